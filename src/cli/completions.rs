//! Completion scripts: `clap_complete`'s, with two of its faults mended.

use clap::Command;
use clap_complete::Shell;

pub(super) fn script(shell: Shell, mut command: Command) -> String {
    let (name, mut bytes) = (command.get_name().to_owned(), Vec::new());
    clap_complete::generate(shell, &mut command, &name, &mut bytes);
    let script = String::from_utf8_lossy(&bytes);
    match shell {
        // The hyphen in the program's name is spelt in two ways, so no subcommand is recognised.
        Shell::Bash => script.replace(&name.replace('-', "__subcmd__"), &name.replace('-', "__")),
        // A flag that still lacks its value is taken for a subcommand, so its choices don't show.
        Shell::Fish => script.replace("    or return\n", "    or return 0\n"),
        _ => script.into_owned(),
    }
}
