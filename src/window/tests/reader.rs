//! The game as a screen reader meets it.

use bevy::prelude::State;
use bevy_egui::egui::accesskit::Role;
use egui_kittest::kittest::{NodeT, Queryable};

use super::driver::Game;
use super::folder::Folder;
use super::{CAVE, HUNT, SNOWBALL};
use crate::round::{GameKind, Journey};
use crate::window::navigation::{Dialog, Stage};
use crate::window::panels::ScreenReader;
use crate::window::play::{AskWhoPlays, StartRound};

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
    assert!(
        game.announcement()
            .starts_with("You are at column 0, row 0. Pits: column 0, row 1. Arrows read")
    );
    let [first, second] = [(); 2].map(|()| game.keys("i").announcement());
    assert!(first != second && first.trim() == second.trim(), "{first}");
    assert!(game.keys("l k k l").announcement().starts_with("You win! Points. 20."));
    let window = game.harness.root().accesskit_node().label();
    assert_eq!(window.as_deref(), Some("Hunt the Wumpus"), "a reader speaks a new name too");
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

#[test]
fn a_node_that_comes_back_has_an_id_that_no_node_had_before() {
    let mut game = with_a_reader(Some(HUNT));
    let focused = |game: &Game| game.harness.get_by(|node| node.is_focused()).accesskit_node().id();
    let (first, name) = (focused(&game), game.focus());
    assert_eq!(focused(game.keys("Down Up")), first);
    assert_ne!(focused(game.keys("Esc Esc")), first);
    assert_eq!(game.focus(), name);
}

#[test]
fn a_rounds_opening_waits_for_its_first_card_to_close() {
    let mut game = Folder::familiar().with_setting("introduced = []").title();
    game.world().insert_resource(ScreenReader::Running);
    game.send(StartRound { code: HUNT.parse().unwrap(), origin: Default::default() });
    assert_eq!(game.rest().announcement(), "");
    assert!(game.shows("G. next place of note."));
    assert!(game.keys("Enter").announcement().starts_with("The cave is 5 rooms square"));
}

#[test]
fn a_reader_that_starts_under_a_dialog_gets_the_cursor_so_that_no_arrow_walks() {
    let mut game = Folder::familiar().with_setting("introduced = []").play(HUNT);
    game.world().insert_resource(ScreenReader::Running);
    assert_eq!(game.rest().keys("Enter").keys("Down").commands(), "");
    assert_eq!(game.focus(), "dark; column 3, row 2");
}

#[test]
fn the_bow_is_aimed_by_the_arrows_and_each_tool_speaks() {
    let mut game = with_a_reader(Some(HUNT));
    assert!(
        game.keys("f").announcement().starts_with("Aim with an arrow key, from column 3, row 1.")
    );
    assert_eq!(
        game.keys("Right").announcement(),
        "Aiming East, through column 4, row 1. Enter shoots."
    );
    assert_eq!(game.keys("Esc").announcement(), "The bow is put away.");
    let supposed = game.keys("u").keys("Down p").announcement();
    assert!(
        supposed.starts_with(
            "At column 3, row 2, supposed a pit. That breaks the number at: column 3, row 1."
        ),
        "{supposed}"
    );
    assert!(game.keys("Up").focus().contains("broken by what is supposed"));
    assert_eq!(game.keys("Esc f Right Enter").place(), "You lose.");
}

#[test]
fn a_hint_that_is_asked_for_again_is_said_again() {
    let mut game = with_a_reader(Some(HUNT));
    let whole = game.keys("h h").announcement();
    assert_ne!(game.keys("d").announcement(), whole);
    assert_eq!(game.keys("h").announcement(), whole);
}

#[test]
fn a_menus_dialog_gives_the_keyboard_back_to_the_button_that_opened_it() {
    let mut game = with_a_reader(None);
    game.repeat_until(
        |game| game.focus() == "Settings",
        |game| {
            game.keys("Tab");
        },
    );
    assert_eq!(game.keys("Enter").focus(), "Done");
    assert_eq!(game.keys("Esc").focus(), "Settings");
}

#[test]
fn enter_walks_to_a_number_and_only_space_finishes_it() {
    let mut game = with_a_reader(Some(HUNT));
    game.keys("Down Enter");
    assert_eq!(game.keys("Enter").announcement(), "You are here already.");
    assert_eq!(game.keys("Up Enter").commands(), "s.n");
    assert_ne!(game.keys("Space").commands(), "s.n");
}

#[test]
fn a_text_fields_selection_leads_to_its_text() {
    let mut game = with_a_reader(None);
    game.press_any::<AskWhoPlays>().paste("Robin");
    let field = game.harness.get_by_role(Role::TextInput);
    assert!(field.accesskit_node().text_selection().is_some());
    assert!(field.accesskit_node().document_range().text().contains("Robin"));
}

#[test]
fn a_look_tells_of_all_eight_rooms() {
    let mut game = with_a_reader(Some(CAVE));
    assert_eq!(game.keys("l").keys("v").announcement(), "Pits: column 0, row 1; column 2, row 1.");
    assert!(game.keys("k").keys("v").announcement().starts_with("Gold: column 2, row 2."));
    assert!(game.keys("k l").announcement().contains("Points. 16."));
}

#[test]
fn under_the_cursor_a_sure_shots_line_is_told_and_not_played() {
    let mut game = with_a_reader(Some("C00-000-0CJ"));
    game.keys("h").burst("h").frame();
    game.frame();
    assert!(game.announcement().starts_with("The best line: column "), "{}", game.announcement());
    assert_eq!(game.keys("Enter").commands().matches('x').count(), 1);
}

#[test]
fn another_modes_help_and_the_list_of_scores_are_announced() {
    let mut game = with_a_reader(None);
    game.keys("F1").click("Other modes").click("Delve");
    assert!(
        game.announcement().starts_with("Delve. Enter every safe room."),
        "{}",
        game.announcement()
    );
    assert_eq!(game.keys("Esc").click("Scores").rest().announcement(), "0 rounds.");
}

#[test]
fn the_board_keeps_the_keyboard_while_the_last_turn_plays_out() {
    let mut game = with_a_reader(Some(CAVE));
    game.burst("k");
    for _ in 0..4 {
        game.frame();
    }
    assert_eq!(**game.world().resource::<State<Stage>>(), Stage::Ending);
    assert!(game.focus().contains("; column 0, row "), "{}", game.focus());
    assert_eq!(game.rest().focus(), "New deal");
}

#[test]
fn a_mouse_over_the_board_leaves_a_readers_cursor_where_it_is() {
    let mut game = with_a_reader(Some(SNOWBALL));
    let (before, corner) = (game.focus(), game.cell(0, 0));
    assert_eq!(game.point(corner).rest().focus(), before);
    let other = game.cell(1, 0);
    game.keys("x").point(other).rest();
    assert!(game.keys("Tab").focus().ends_with("column 1, row 0"), "{}", game.focus());
}
