//! Composes puzzles to order, and prints each as one line of a list:
//!
//! ```sh
//! cargo run --no-default-features --features internals --bin compose -- ORDERS.toml [--notes]
//! ```
//!
//! With `--notes`, each is followed by a comment on how it is solved, to help in choosing.

use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (path, has_notes) = match &arguments[..] {
        [path] => (path, false),
        [path, flag] if flag == "--notes" => (path, true),
        _ => {
            eprintln!("usage: compose ORDERS.toml [--notes]");
            return ExitCode::from(2);
        }
    };
    let print = |line: &str, notes: &str| {
        println!("{line}");
        if has_notes {
            println!("# {notes}");
        }
    };
    let orders = std::fs::read_to_string(path).map_err(|fault| fault.to_string());
    match orders.and_then(|orders| snowball_wumpus::internals::compose(&orders, print)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(fault) => {
            eprintln!("{path}: {fault}");
            ExitCode::FAILURE
        }
    }
}
