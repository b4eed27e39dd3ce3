//! Help is about the round in view.

use super::driver::Game;
use super::folder::Folder;
use crate::level::Level;
use crate::round::{Code, Rules};
use crate::wumpus::WumpusRules;

fn twisted(twist: &str) -> Game {
    let rules = Rules::Wumpus(WumpusRules::Hunt(Level::Easy, twist.parse().unwrap()));
    let mut game = Folder::familiar().play(&Code::deal(rules, 1).to_string());
    game.press_until("Enter", "Hunt the Wumpus");
    game
}

#[test]
fn a_twist_changes_what_f1_and_the_legend_teach() {
    for twist in ["echo", "gusty"] {
        let mut game = twisted(twist);
        assert!(!game.shows("Numbers count pits"), "{twist}");
        assert!(!game.keys("F1").shows("counts the pits in the eight"), "{twist}");
    }
    twisted("wrap").expect("Numbers count pits").keys("F1").expect("counts the pits in the eight");
}
