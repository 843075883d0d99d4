//! The `completions` command: `clap_complete`'s scripts, with two of their faults mended.

use std::io::{self, Write};

use clap::{Args, Command};
use clap_complete::Shell;

use super::arguments::{one_of, translated};
use super::text::Text;

const SHELLS: [Shell; 4] = [Shell::Bash, Shell::Zsh, Shell::Fish, Shell::PowerShell];

#[derive(Args)]
#[command(about = translated(Text::Completions))]
pub(super) struct Arguments {
    #[arg(value_parser = one_of(SHELLS, name_of), help = SHELLS.map(name_of).join(", "))]
    shell: Shell,
}

fn name_of(shell: Shell) -> &'static str {
    match shell {
        Shell::Zsh => "zsh",
        Shell::Fish => "fish",
        Shell::PowerShell => "powershell",
        _ => "bash",
    }
}

pub(super) fn run(program: Command, arguments: &Arguments) -> io::Result<()> {
    io::stdout().write_all(script(arguments.shell, program).as_bytes())
}

fn script(shell: Shell, mut program: Command) -> String {
    let name = program.get_name().to_owned();
    let mut bytes = Vec::new();
    clap_complete::generate(shell, &mut program, &name, &mut bytes);
    let script = String::from_utf8_lossy(&bytes);
    match shell {
        // The bash script escapes the hyphen in the program's name in two different ways, and so
        // never recognises a subcommand. Make the two agree.
        Shell::Bash => script.replace(&name.replace('-', "__subcmd__"), &name.replace('-', "__")),
        // The fish script takes a flag that still lacks its value for a subcommand, and so doesn't
        // offer that flag's choices. Returning 0 tells it that no subcommand has been typed.
        Shell::Fish => script.replace("    or return\n", "    or return 0\n"),
        _ => script.into_owned(),
    }
}
