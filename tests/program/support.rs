//! Runs the program in a data folder of its own.

use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;
use snowball_wumpus::{Position, SnowballFight, SnowballRules};
use tempfile::TempDir;

/// Classic seed 0, whose gold is four steps away and whose pit is one step down:
///
/// ```text
/// U . . . .
/// P . P . P
/// . . G . .
/// W . . P .
/// P P P . .
/// ```
pub const CAVE: &str = "W00-000-034";
pub const TO_THE_GOLD: &str = "l k k l";

pub struct Home(pub TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn text(&self, name: &str) -> String {
        std::fs::read_to_string(self.file(name)).unwrap_or_default()
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_snowball-wumpus"));
        command.args(arguments.split_whitespace()).arg("--data-dir").arg(self.0.path());
        command.current_dir(self.0.path());
        for variable in ["DISPLAY", "WAYLAND_DISPLAY", "RUST_LOG"] {
            command.env_remove(variable);
        }
        command
    }

    pub fn run(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Output {
        assert_cmd::Command::from_std(self.command(arguments)).write_stdin(input).output().unwrap()
    }

    /// Standard output, of a run that must succeed.
    pub fn say(&self, arguments: &str, input: &str) -> String {
        let output = self.run(arguments, input);
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn scores(&self) -> Vec<Value> {
        serde_json::from_str(&self.say("scores --json", "")).unwrap()
    }

    /// Each score as "name points mode result".
    pub fn results(&self) -> Vec<String> {
        let brief = |score: &Value| {
            ["name", "points", "mode", "result"]
                .map(|key| score[key].to_string().replace('"', ""))
                .join(" ")
        };
        self.scores().iter().map(brief).collect()
    }
}

/// Throws that hit a target every turn, found by trying each cell, with the round that they give.
pub fn perfect_throws(rules: SnowballRules, seed: u32) -> (Vec<Position>, SnowballFight) {
    let after = |throws: &[Position]| {
        let mut fight = SnowballFight::with_rules(rules, seed);
        for &cell in throws {
            fight.throw(cell).unwrap();
        }
        fight
    };
    let mut throws = Vec::new();
    while after(&throws).outcome().is_none() {
        let cells = (0..25).map(|index| Position::new(index % 5, index / 5));
        let tries = cells.map(|cell| [&throws[..], &[cell]].concat());
        throws = tries.max_by_key(|throws| after(throws).hits()).unwrap();
    }
    let fight = after(&throws);
    (throws, fight)
}
