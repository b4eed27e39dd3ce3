//! What comes from another copy of the game: links, and a file of scores.

use bevy_egui::egui::{Color32, Pos2, Shape};

use super::CAVE;
use super::driver::Game;
use super::folder::Folder;
use crate::store::Settings;
use crate::window::navigation::Go;
use crate::window::saving::OpenScoreFile;
use crate::window::theme;

const RELEASED: &str = include_str!("../../../tests/data/released/862d001/GameScores.txt");

impl Game {
    fn open_file(&mut self, text: &str, answer: &str) -> &mut Self {
        self.send(OpenScoreFile(text.into())).wait_for(answer, |game| game.shows(answer));
        self
    }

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
fn scores_are_shown_before_they_are_added_and_then_listed() {
    let folder = Folder::familiar();
    let mut game = folder.title();
    game.press(Go::SCORES).open_file("Mo 7\noops?\n", "1 score, new player");
    game.expect("Line 2 was not read");
    assert_eq!(folder.results(), [""; 0]);
    game.click("Add 1 score")
        .wait_for("the new row", |game| game.shows("1, Mo, Classic cave, Points: 7"));
    game.expect("Added 1 score.");
    assert_eq!(game.close(), ["Mo 7 wumpus "]);
}

#[test]
fn enter_does_not_make_players_of_a_shopping_list() {
    let mut game = Folder::familiar().title();
    game.open_file("Milk 2\nEggs 12\n", "Check the names").expect("Milk").expect("Eggs");
    assert_eq!(game.keys("Enter").place(), "Title");
    assert_eq!(game.close(), [""; 0]);
}

#[test]
fn a_name_in_another_case_goes_to_the_known_player_unless_it_is_kept_apart() {
    for (choice, result) in [("As Kit", "Kit 7 wumpus "), ("As kit", "kit 7 wumpus ")] {
        let mut game = Folder::familiar().title();
        game.open_file("kit 7\n", "As Kit").click(choice).click("Add 1 score");
        assert_eq!(game.close(), [result]);
    }
}

#[test]
fn a_new_device_goes_on_as_the_player_who_came_in_and_a_used_one_does_not() {
    let used = Folder::familiar();
    used.play(CAVE).keys("l");
    for (folder, player) in
        [(Folder::empty(), "Morgan"), (Folder::familiar(), "Morgan"), (used, "Kit")]
    {
        let mut game = folder.title();
        game.open_file(RELEASED, "Robin")
            .keys("Enter")
            .wait_for("the news", |game| game.shows("Added"));
        assert_eq!(game.world().resource::<Settings>().name, player);
    }
}

#[test]
fn a_file_with_nothing_new_asks_nothing_and_only_a_sound_one_is_good_news() {
    for (file, words, colour) in [
        ("Mo 7\n", "here already", theme::MINT),
        ("Mo 7\noops?\n", "Line 2 was not read", theme::CORAL),
        ("", "holds no score", theme::CORAL),
    ] {
        let folder = Folder::familiar();
        std::fs::write(folder.file("GameScores.txt"), "Mo 7\n").unwrap();
        let mut game = folder.title();
        game.open_file(file, words);
        assert_eq!(game.colour_at(Pos2::new(2.0, 690.0)), Some(colour), "{file:?}");
        assert!(!game.click("Dismiss").shows(words));
    }
}
