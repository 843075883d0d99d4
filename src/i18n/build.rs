//! The build script. It compiles `assets/words` in, and declares each message with its arguments,
//! so that `say!` with a wrong name or argument doesn't build.
//!
//! Two crates do this too, and neither fits: i18n-embed-fl needs a settings file at the top of the
//! package, and fluent-static takes arguments by position, so a reworded message can swap them.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser::parse;

type Arguments = BTreeSet<String>;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/words");
    let mut messages = BTreeMap::<String, Arguments>::new();
    let mut code = "pub(super) const FILES: &[(&str, &str)] = &[\n".to_owned();
    for folder in sorted_paths(Path::new("assets/words"))? {
        let language = folder.file_name().unwrap_or_default().display();
        for path in sorted_paths(&folder)? {
            let text = fs::read_to_string(&path)?;
            let file = parse(text.as_str()).map_err(|(_, errors)| {
                let line = text[..errors[0].pos.start].matches('\n').count() + 1;
                format!("{}, line {line}: {}", path.display(), errors[0])
            })?;
            for entry in file.body {
                if let Entry::Message(message) = entry {
                    let arguments = messages.entry(message.id.name.to_owned()).or_default();
                    message.value.iter().for_each(|value| add_pattern(value, arguments));
                }
            }
            writeln!(code, "(\"{language}\", {text:?}),")?;
        }
    }
    code += "];\npub(crate) enum Signature {\n";
    for (name, arguments) in messages {
        let fields: Vec<_> = arguments.iter().map(|name| format!("{name}: ()")).collect();
        writeln!(code, "{name} {{ {} }},", fields.join(", "))?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("words.rs"), code + "}\n")?)
}

fn sorted_paths(folder: &Path) -> io::Result<BTreeSet<PathBuf>> {
    let mut paths = BTreeSet::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        // Editors and file managers leave files of their own.
        if path.is_dir() || path.extension().is_some_and(|extension| extension == "ftl") {
            paths.insert(path);
        }
    }
    Ok(paths)
}

fn add_pattern(pattern: &Pattern<&str>, arguments: &mut Arguments) {
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                add_inline(inline, arguments);
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                add_inline(selector, arguments);
                for variant in variants {
                    add_pattern(&variant.value, arguments);
                }
            }
        }
    }
}

fn add_inline(inline: &InlineExpression<&str>, arguments: &mut Arguments) {
    match inline {
        InlineExpression::VariableReference { id } => _ = arguments.insert(id.name.to_owned()),
        InlineExpression::FunctionReference { arguments: call, .. } => {
            call.positional.iter().for_each(|inner| add_inline(inner, arguments));
        }
        _ => {}
    }
}
