//! Opens the editor, or runs a command.

fn main() -> std::process::ExitCode {
    mazewright::cli::main()
}
