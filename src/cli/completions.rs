//! `mazewright completions`.

use anyhow::Result;
use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::Cli;
use super::output::print_all;

/// Print a script that completes commands and flags in a shell
#[derive(Args)]
#[command(after_help = "Examples:
  mazewright completions bash > ~/.local/share/bash-completion/completions/mazewright
  mazewright completions zsh > ~/.zfunc/_mazewright
  mazewright completions fish > ~/.config/fish/completions/mazewright.fish
  mazewright completions powershell >> $PROFILE")]
pub struct Completions {
    /// The shell to complete in
    shell: Shell,
}

impl Completions {
    pub(super) fn execute(self) -> Result<()> {
        // By way of memory, since the generator panics where its reader leaves early.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "mazewright", &mut script);
        print_all(String::from_utf8(script)?)
    }
}
