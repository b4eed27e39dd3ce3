//! What comes from another copy of the game: links, and a file of scores.

use bevy_egui::egui::{Color32, Pos2, Shape};

use super::CAVE;
use super::driver::Game;
use super::folder::Folder;
use crate::window::saving::Import;
use crate::window::theme;

impl Game {
    /// Of the topmost rectangle that is filled there.
    fn colour_at(&self, at: Pos2) -> Option<Color32> {
        self.harness.output().shapes.iter().rev().find_map(|clipped| match &clipped.shape {
            Shape::Rect(shape) if shape.rect.contains(at) && shape.fill.is_opaque() => {
                Some(shape.fill)
            }
            _ => None,
        })
    }
}

#[test]
fn the_code_field_takes_a_link() {
    let mut game = Folder::familiar().title();
    game.click("Collection")
        .click("Go")
        .paste(&format!("https://example.org/game/#{CAVE}:e"))
        .keys("Enter");
    assert_eq!((game.place().as_str(), game.commands().as_str()), ("Review", "e"));
}

#[test]
fn scores_that_are_brought_in_are_reported_and_listed() {
    let mut game = Folder::familiar().title();
    game.click("Scores").send(Import(b"Mo 7\noops?\n".to_vec()));
    game.wait_for("the new row", |game| game.shows("1 Mo 7"));
    game.expect("Added 1 score, and had 0 already. Its line 2 was not read");
    assert_eq!(game.close(), ["Mo 7 wumpus "]);
}

#[test]
fn only_a_file_that_was_brought_in_whole_gets_the_colour_of_good_news() {
    for (file, words, colour) in [
        ("Mo 7\n", "Added 1 score", theme::MINT),
        ("Mo 7\noops?\n", "Added 1 score", theme::CORAL),
        ("", "holds no score", theme::CORAL),
    ] {
        let mut game = Folder::familiar().title();
        game.send(Import(file.into())).wait_for("the notice", |game| game.shows(words));
        assert_eq!(game.colour_at(Pos2::new(2.0, 690.0)), Some(colour), "{file:?}");
        assert!(!game.click("Dismiss").shows(words));
    }
}
