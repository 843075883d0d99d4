//! Tests of the source code itself. The bridge game's core must follow style rules, such as short
//! functions and no `else`. Every module must import only from the layers below it.

use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};

/// Returns the path and text of each source file under `path`, leaving out test code.
fn sources(path: &str) -> Vec<(PathBuf, String)> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path);
    if path.file_stem().is_some_and(|name| name == "tests" || name == "harness") {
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
        ["bridge/domain", "bridge/plain", "bridge/text/report.rs"].into_iter().flat_map(sources)
    {
        assert_eq!(Breaches::of(&source), [""; 0], "{}", path.display());
        let reads_lines = source.contains("lines.read(") || source.contains("stdin");
        assert_eq!(reads_lines, path.ends_with("input_view.rs"), "{}", path.display());
    }
}

/// The modules inside each game, from the highest layer to the lowest. A module may import from
/// those listed after it, but not from those before it.
const GAME_LAYERS: [&str; 11] = [
    "commands", "tui", "plain", "syntax", "picture", "control", "text", "session", "analysis",
    "solver", "domain",
];
const SHARED_LAYERS: [&str; 10] = [
    "cli",
    "terminal",
    "ui",
    "storage",
    "lines",
    "interruption",
    "settings",
    "seed",
    "streak",
    "i18n",
];

/// The Rust paths, such as `crate::ui::Page`, that a source file mentions in its imports or its
/// code. Each path is a list of its segments.
#[derive(Default)]
struct Paths(Vec<Vec<String>>);

impl Paths {
    fn add_tree(&mut self, prefix: &[String], tree: &syn::UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            syn::UseTree::Path(path) => self.add_tree(&with(&path.ident), &path.tree),
            syn::UseTree::Group(group) => {
                group.items.iter().for_each(|it| self.add_tree(prefix, it));
            }
            syn::UseTree::Name(name) => self.0.push(with(&name.ident)),
            syn::UseTree::Rename(rename) => self.0.push(with(&rename.ident)),
            syn::UseTree::Glob(_) => self.0.push(prefix.to_vec()),
        }
    }

    /// Returns the Rust paths that `source` mentions. `module` is the file's own module, and is
    /// used to turn `super` and `crate` into absolute paths that start with `::`.
    fn absolute(module: &[String], source: &str) -> Vec<String> {
        let mut paths = Self::default();
        paths.visit_file(&syn::parse_file(source).unwrap());
        let resolve = |path: Vec<String>| match path.iter().take_while(|it| *it == "super").count()
        {
            0 if path[0] == "crate" => format!("::{}", path[1..].join("::")),
            0 => path.join("::"),
            up => format!("::{}", [&module[..module.len() - up], &path[up..]].concat().join("::")),
        };
        paths.0.into_iter().map(resolve).collect()
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, import: &syn::ItemUse) {
        self.add_tree(&[], &import.tree);
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.0.push(path.segments.iter().map(|it| it.ident.to_string()).collect());
        visit::visit_path(self, path);
    }
}

/// Whether code in the module `layer` may refer to `path`. `game` is the game that the module
/// belongs to, or `None` for a shared module.
fn is_allowed(game: Option<&str>, layer: &str, path: &str) -> bool {
    let is_among =
        |paths: &[&str]| paths.iter().any(|it| format!("{path}::").starts_with(&format!("{it}::")));
    let from =
        |layers: &[&str], name| layers.iter().skip_while(|it| **it != layer).any(|it| *it == name);
    let points_down = match (game, &path.split("::").collect::<Vec<_>>()[..]) {
        (Some(game), ["", first, second, ..]) if *first == game => from(&GAME_LAYERS, *second),
        (Some(_), ["", first, ..]) => SHARED_LAYERS.contains(first),
        (None, ["", first, ..]) => from(&SHARED_LAYERS, *first),
        _ => true,
    };
    let draws = is_among(&["::ui", "::terminal", "ratatui", "crossterm"]);
    let does_io = is_among(&["::storage", "::cli", "::lines", "std::fs", "std::io", "std::env"]);
    points_down
        && match layer {
            "domain" | "solver" => {
                !draws
                    && !does_io
                    && !is_among(&["::i18n", "::settings", "serde", "jiff", "std::time"])
            }
            "analysis" => !draws && !does_io && !is_among(&["::i18n", "::settings"]),
            "plain" | "text" | "syntax" | "picture" | "control" | "session" | "storage" => !draws,
            "ui" => !does_io && !is_among(&["crossterm"]),
            "settings" | "seed" | "streak" | "i18n" => !draws && !does_io,
            _ => true,
        }
}

#[test]
fn the_import_check_finds_each_kind_of_breach() {
    let source = "use super::super::{tui::A, domain::B}; use crate::{bridge, ui::C, seed}; fn f() { std::fs::read(); }";
    let paths = Paths::absolute(&["voltorb", "analysis", "hint"].map(String::from), source);
    let breaches: Vec<_> =
        paths.iter().filter(|path| !is_allowed(Some("voltorb"), "analysis", path)).collect();
    assert_eq!(breaches, ["::voltorb::tui::A", "::bridge", "::ui::C", "std::fs::read"]);
}

#[test]
fn imports_point_one_way() {
    for (file, source) in sources("") {
        let below_src = file
            .strip_prefix(concat!(env!("CARGO_MANIFEST_DIR"), "/src"))
            .unwrap()
            .with_extension("");
        let module: Vec<String> =
            below_src.iter().map(|it| it.display().to_string()).filter(|it| it != "mod").collect();
        let (game, layer) = match &module.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["lib" | "voltorb" | "bridge"] | ["bin", _] | [_, "build"] => continue,
            [game @ ("voltorb" | "bridge"), layer, ..] => (Some(*game), *layer),
            layers => (None, layers[0]),
        };
        assert!(
            game.map_or(&SHARED_LAYERS[..], |_| &GAME_LAYERS).contains(&layer),
            "{layer} has no place"
        );
        for path in Paths::absolute(&module, &source) {
            assert!(is_allowed(game, layer, &path), "{} uses {path}", file.display());
        }
        let text = source.to_lowercase().replace("voltorb-bridge", "");
        let mut words = text.split(|it: char| !it.is_alphabetic());
        let of_a_game =
            words.find(|word| ["voltorb", "bridge", "card", "clue", "pane"].contains(word));
        assert!(game.is_some() || of_a_game.is_none(), "{} mentions {of_a_game:?}", file.display());
    }
}
