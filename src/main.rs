//! The `yut` command.

fn main() -> std::process::ExitCode {
    yut_kata::run_command_line()
}
