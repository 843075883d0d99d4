//! The `completions` command, which prints a shell completion script. `clap_complete` generates the
//! script, and this module patches one bug in its bash output and one in its fish output.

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
        // `clap_complete`'s bash script writes the hyphen in the program's name as `__subcmd__` in
        // some places and as `__` in others, so it never recognises a subcommand. Use `__`
        // everywhere.
        Shell::Bash => script.replace(&name.replace('-', "__subcmd__"), &name.replace('-', "__")),
        // The generated fish script has a function that checks whether a subcommand has been typed.
        // That function fails when the last flag has no value yet, and fish then doesn't offer the
        // flag's choices. Make the function return 0 ("no subcommand") in that case.
        Shell::Fish => script.replace("    or return\n", "    or return 0\n"),
        _ => script.into_owned(),
    }
}
