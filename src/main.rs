//! The `snowball-wumpus` program.

fn main() -> std::process::ExitCode {
    snowball_wumpus::run()
}
