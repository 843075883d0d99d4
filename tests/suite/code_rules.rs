//! The bridge's code rules, and the directions in which modules may import.

use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};

/// The files under `path`, without their tests.
fn sources(path: &str) -> Vec<(PathBuf, String)> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path);
    if path.file_stem().is_some_and(|name| name == "tests") {
        return Vec::new();
    }
    if let Ok(entries) = std::fs::read_dir(&path) {
        entries.flat_map(|entry| sources(entry.unwrap().path().to_str().unwrap())).collect()
    } else {
        let text = std::fs::read_to_string(&path).unwrap();
        vec![(path, text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned())]
    }
}

#[derive(Default)]
struct Breaches {
    found: Vec<String>,
    function: String,
    depth: usize,
}

impl Breaches {
    fn of(source: &str) -> Vec<String> {
        let mut breaches = Self::default();
        breaches.visit_file(&syn::parse_file(source).unwrap());
        breaches.found
    }

    fn require(&mut self, holds: bool, breach: &str) {
        self.found.extend((!holds).then(|| format!("{}: {breach}", self.function)));
    }

    fn check_function(&mut self, signature: &syn::Signature, body: &syn::Block) {
        self.function = signature.ident.to_string();
        let braces = body.brace_token.span;
        self.require(
            braces.close().start().line - braces.open().start().line <= 11,
            "over 10 lines",
        );
        self.require(
            signature.inputs.len() - usize::from(signature.receiver().is_some()) <= 3,
            "over 3 parameters",
        );
        self.visit_block(body);
    }
}

impl Visit<'_> for Breaches {
    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.check_function(&function.sig, &function.block);
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        self.check_function(&function.sig, &function.block);
    }

    fn visit_local_init(&mut self, init: &syn::LocalInit) {
        self.require(init.diverge.is_none(), "else");
        visit::visit_local_init(self, init);
    }

    fn visit_expr(&mut self, expression: &syn::Expr) {
        use syn::Expr::{ForLoop, If, Loop, Match, While};
        self.require(!matches!(expression, If(it) if it.else_branch.is_some()), "else");
        let nests =
            usize::from(matches!(expression, If(_) | Match(_) | While(_) | ForLoop(_) | Loop(_)));
        self.depth += nests;
        self.require(nests == 0 || self.depth <= 2, "nested over 2 deep");
        visit::visit_expr(self, expression);
        self.depth -= nests;
    }
}

#[test]
fn the_check_finds_each_kind_of_breach() {
    let source = format!(
        "fn f(a: u8, b: u8, c: u8, d: u8) {{ loop {{ loop {{ if a {{}} else {{}} }} }} {} }}",
        "\n".repeat(12)
    );
    assert_eq!(
        Breaches::of(&source),
        ["f: over 10 lines", "f: over 3 parameters", "f: else", "f: nested over 2 deep"]
    );
}

#[test]
fn the_bridge_keeps_its_code_rules() {
    for (path, source) in
        ["bridge/domain", "bridge/line", "bridge/report.rs"].into_iter().flat_map(sources)
    {
        assert_eq!(Breaches::of(&source), [""; 0], "{}", path.display());
        let reads_lines = source.contains("lines.read(") || source.contains("stdin");
        assert_eq!(reads_lines, path.ends_with("input_view.rs"), "{}", path.display());
    }
}

#[test]
fn imports_point_one_way() {
    let outside_world =
        ["ratatui", "crossterm", "serde", "jiff", "std::fs", "std::io", "std::time", "std::env"];
    let games = ["crate::voltorb", "crate::bridge"];
    let shared = ["cli", "storage", "terminal", "language.rs", "lines.rs", "message.rs", "seed.rs"];
    let check = |folder: &str, is_allowed: &dyn Fn(&str) -> bool| {
        for (path, source) in sources(folder) {
            let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
            for name in code.flat_map(|line| {
                line.split(|symbol: char| !symbol.is_alphanumeric() && !"_:".contains(symbol))
            }) {
                // A grouped import would hide what it names.
                assert!(name != "crate::" && is_allowed(name), "{} uses {name}", path.display());
            }
        }
    };
    let is_among = |name: &str, paths: &[&str]| paths.iter().any(|path| name.starts_with(path));
    for folder in shared {
        check(folder, &|name| !is_among(name, &games));
    }
    check("voltorb", &|name| !is_among(name, &games[1..]));
    check("bridge", &|name| !is_among(name, &games[..1]));
    for (folder, own) in [
        ("bridge/domain", "crate::bridge::domain"),
        ("voltorb/domain", "crate::voltorb::domain"),
        ("voltorb/solver", "crate::voltorb::domain"),
    ] {
        let is_own = |name: &str| {
            !name.starts_with("crate::") || is_among(name, &[own, "crate::seed::Stream"])
        };
        check(folder, &|name| {
            is_own(name)
                && !is_among(name, &outside_world)
                && (folder.ends_with("solver") || !name.starts_with("super::super"))
        });
    }
}
