//! The `completions` command, which prints a shell completion script. `clap_complete` generates the
//! script, and this module patches one bug in its bash output and one in its fish output.

use std::io::{self, Write};

use clap::{Args, Command};
use clap_complete::Shell as Generator;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::arguments::{one_of, translated};
use crate::i18n::say;
use crate::settings::names_of;

#[derive(Clone, Copy, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Shell {
    Bash,
    Zsh,
    Fish,
    Powershell,
}

#[derive(Args)]
#[command(about = translated(say!(cli_completions)))]
pub(super) struct Arguments {
    #[arg(value_parser = one_of::<Shell>(), help = names_of::<Shell>().join(", "))]
    shell: Shell,
}

pub(super) fn run(program: Command, arguments: &Arguments) -> io::Result<()> {
    io::stdout().write_all(script(arguments.shell, program).as_bytes())
}

fn script(shell: Shell, mut program: Command) -> String {
    let name = program.get_name().to_owned();
    let mut bytes = Vec::new();
    let generator = match shell {
        Shell::Bash => Generator::Bash,
        Shell::Zsh => Generator::Zsh,
        Shell::Fish => Generator::Fish,
        Shell::Powershell => Generator::PowerShell,
    };
    clap_complete::generate(generator, &mut program, &name, &mut bytes);
    let script = String::from_utf8_lossy(&bytes);
    match shell {
        // `clap_complete`'s bash script writes the hyphen in the program's name as `__subcmd__` in
        // some places and as `__` in others, so it never recognises a subcommand. Use `__`
        // everywhere.
        Shell::Bash => script.replace(&name.replace('-', "__subcmd__"), &name.replace('-', "__")),
        // fish's "no subcommand yet" function fails while the last flag lacks its value, and the
        // flag's choices are then not offered.
        Shell::Fish => script.replace("    or return\n", "    or return 0\n"),
        Shell::Zsh | Shell::Powershell => script.into_owned(),
    }
}
