//! Reading and writing `config.toml`.

mod read;
#[cfg(test)]
mod tests;
mod write;

use std::io::{self, Read};

pub(crate) use read::load_settings;
pub(crate) use write::save_setting;

use crate::lines::as_utf8;

fn text_of(bytes: &[u8]) -> io::Result<String> {
    let mut utf8 = Vec::new();
    as_utf8(bytes)?.read_to_end(&mut utf8)?;
    let text = String::from_utf8_lossy(&utf8).replace("\r\n", "\n");
    Ok(text.split_inclusive('\n').map(without_typography).collect())
}

/// Text that was copied from a web page has no-break spaces and curly quotes. Comments keep theirs.
fn without_typography(line: &str) -> String {
    let (setting, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
    let plain = setting.chars().map(|symbol| match symbol {
        '“' | '”' | '‘' | '’' => '"',
        _ if symbol.is_whitespace() && !symbol.is_ascii() => ' ',
        _ => symbol,
    });
    plain.chain(comment.chars()).collect()
}

fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

const LARGEST_FILE: u64 = 1_000_000;
