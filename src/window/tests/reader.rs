//! The game as a screen reader meets it.

use bevy_egui::egui::accesskit::Role;
use egui_kittest::kittest::{NodeT, Queryable};

use super::driver::Game;
use super::folder::Folder;
use super::{CAVE, HUNT, SNOWBALL};
use crate::round::{GameKind, Journey};
use crate::window::navigation::Dialog;
use crate::window::panels::ScreenReader;
use crate::window::play::StartRound;

fn with_a_reader(code: Option<&str>) -> Game {
    let mut game = Folder::well_read().with_setting("taught = true").title();
    game.world().insert_resource(ScreenReader::Running);
    if let Some(code) = code {
        game.send(StartRound { code: code.parse().unwrap(), origin: Default::default() });
    }
    game.rest();
    game
}

impl Game {
    fn announcement(&self) -> String {
        self.harness.get_by_role(Role::Status).accesskit_node().label().unwrap_or_default()
    }

    fn focus(&self) -> String {
        let focused = self.harness.get_by(|node| node.is_focused());
        focused.accesskit_node().label().unwrap_or_default()
    }

    fn names_of(&self, role: Role) -> Vec<String> {
        self.harness
            .query_all_by_role(role)
            .map(|node| node.accesskit_node().label().unwrap_or_default())
            .collect()
    }
}

#[test]
fn a_cursor_reads_a_cave_without_moving_the_player_and_enter_walks() {
    let mut game = with_a_reader(Some(HUNT));
    assert!(game.announcement().starts_with("The cave is 5 rooms square and has 5 pits."));
    assert_eq!(game.focus(), "you, draught 0; column 3, row 1");
    assert_eq!(
        [Role::Grid, Role::Row, Role::GridCell].map(|role| game.names_of(role).len()),
        [1, 5, 25]
    );
    assert_eq!(game.keys("Down").focus(), "dark; column 3, row 2");
    assert_eq!(game.commands(), "");
    assert_eq!(
        game.keys("Enter").announcement(),
        "You are at column 3, row 2. Draught: 2. Stench: none."
    );
    assert!(game.keys("d").announcement().contains("Dark rooms: column 2, row 1; column 4, row 1"));
    assert_eq!(game.keys("Down Left p").focus(), "dark, marked pit; column 2, row 3");
    assert_eq!(game.keys("x").keys("Up").commands(), "s.pit-2x3.n");
}

#[test]
fn a_reader_that_starts_in_mid_round_hears_how_it_stands_and_then_each_turn() {
    let mut game = Folder::well_read().play(HUNT);
    game.world().insert_resource(ScreenReader::Running);
    assert!(game.rest().announcement().starts_with("The cave is 5 rooms square"));
    assert!(game.keys("k").announcement().starts_with("You are at column 3, row 2."));
}

#[test]
fn a_cell_says_nothing_that_the_board_does_not_show() {
    let mut game = with_a_reader(Some(HUNT));
    let dark = |game: &Game| {
        game.names_of(Role::GridCell).iter().filter(|name| name.starts_with("dark;")).count()
    };
    assert_eq!(dark(&game), 24);
    assert_eq!(game.keys("k k l").place(), "You lose.");
    assert_eq!(dark(&game), 21);
}

#[test]
fn a_hint_is_announced_a_stage_at_a_time_and_its_letters_can_be_found() {
    let mut game = with_a_reader(Some(HUNT));
    assert!(game.keys("h").announcement().ends_with("They are at column 3, row 1."));
    assert!(game.keys("h").announcement().contains("A is at column"));
    assert!(game.keys("g").focus().starts_with("letter "));
}

#[test]
fn a_refusal_is_announced_each_time_and_the_result_once() {
    let mut game = with_a_reader(Some(CAVE));
    assert_eq!(game.announcement(), "You are at column 0, row 0. Pits: column 0, row 1.");
    let [first, second] = [(); 2].map(|()| game.keys("i").announcement());
    assert!(first != second && first.trim() == second.trim(), "{first}");
    assert_eq!(game.keys("l k k l").announcement(), "You win!");
    assert_eq!(game.focus(), "New deal");
}

#[test]
fn one_key_says_what_a_throw_would_do() {
    let mut game = with_a_reader(Some("V2K-DZW-1CK"));
    assert!(!game.keys("g").focus().starts_with("snow"));
    assert!(game.keys("d").announcement().contains("would be hit"));
    assert!(game.keys("Enter").announcement().contains(" is hit."));
    let mut game = with_a_reader(Some(SNOWBALL));
    assert!(game.keys("Enter").announcement().contains("target 2"));
    assert_eq!(game.names_of(Role::Grid), ["The field", "Your yard"]);
}

#[test]
fn tab_leads_from_the_board_to_a_rounds_buttons_and_a_reader_can_press_a_cell() {
    let mut game = with_a_reader(Some(HUNT));
    game.repeat_until(
        |game| game.focus() == "Hint, costs a star",
        |game| {
            game.keys("Tab");
        },
    );
    assert_eq!(game.keys("Enter").commands(), "hint");
    game.harness.get_by_label("dark; column 3, row 0").click_accesskit();
    assert_eq!(game.rest().rest().commands(), "hint.n");
}

#[test]
fn a_dialog_is_all_that_there_is_while_it_is_open() {
    let mut game = with_a_reader(None);
    game.open_dialog(Dialog::Settings);
    assert_eq!(
        (game.names_of(Role::Dialog), game.focus()),
        (vec!["Settings".to_owned()], "Done".to_owned())
    );
    assert!(!game.shows("Journey") && game.shows("High contrast: On"));
}

#[test]
fn a_map_is_a_list_of_stops_and_the_focus_is_on_the_one_that_is_picked() {
    let mut game = with_a_reader(None);
    let stops = &Journey::of(GameKind::Wumpus).stops;
    assert_eq!(game.open_journey(GameKind::Wumpus).names_of(Role::ListItem).len(), stops.len());
    assert_eq!(game.focus(), stops[0].name());
    assert_eq!(game.keys("Right").focus(), stops[1].name());
}
