//! The keyboard goes where it points.

use bevy_egui::egui::Rect;
use egui_kittest::kittest::Queryable;

use super::driver::Game;
use super::folder::Folder;
use crate::round::GameKind;
use crate::window::navigation::{Dialog, Go};
use crate::window::panels::ShownScale;
use crate::window::play::AskWhoPlays;

fn focused(game: &Game) -> Rect {
    let node = game.harness.query_all_by(|node| node.is_focused()).last();
    node.expect("a widget has the keyboard").rect()
}

/// The middle of each row that Down comes to, from the top one.
fn rows_going_down(game: &mut Game) -> Vec<i32> {
    for _ in 0..12 {
        game.keys("Up");
    }
    let mut rows = Vec::new();
    while rows.last() != Some(&(focused(game).center().y as i32)) {
        let row = focused(game).center().y as i32;
        for key in ["Right", "Right", "Right", "Left", "Left", "Left", "Left"] {
            assert_eq!(focused(game.keys(key)).center().y as i32, row, "{key} left its row");
        }
        rows.push(row);
        game.keys("Down");
    }
    rows
}

#[test]
fn in_the_settings_down_visits_every_row_and_left_and_right_keep_to_theirs() {
    let mut game = Folder::familiar().title();
    assert_eq!(rows_going_down(game.open_dialog(Dialog::Settings)).len(), 10);
}

#[test]
fn among_the_players_down_visits_the_field_each_row_of_names_and_the_buttons() {
    let folder = Folder::familiar();
    std::fs::write(folder.file("GameScores.txt"), "Ann 1\nBo 2\nCy 3\n").unwrap();
    assert_eq!(rows_going_down(folder.title().press_any::<AskWhoPlays>()).len(), 5);
}

#[test]
fn right_visits_each_of_the_collections_tabs_and_stays_among_them() {
    let mut game = Folder::familiar().title();
    game.open_collection(GameKind::Snowball);
    for key in ["Up"; 4].into_iter().chain(["Left"; 2]) {
        game.keys(key);
    }
    for tab in ["Sure shot", "Roundup", "Bouts", "Bouts"] {
        assert!(game.has_keyboard(tab), "{tab}");
        game.keys("Right");
    }
}

#[test]
fn scores_sort_by_the_modes_names_as_they_are_shown() {
    let folder = Folder::familiar();
    let rows = "name,points,mode\nA,1,wumpus\nA,2,hunt\nA,3,snowball\nA,4,delve\nA,5,pack\n";
    std::fs::write(folder.file("GameScores.txt"), rows).unwrap();
    let mut game = folder.title();
    let labels = game.press(Go::SCORES).click("Sort by Round").labels();
    let mode_of = |row: &String| Some(row.split_once(" A, ")?.1.to_lowercase());
    let modes: Vec<String> = labels.iter().filter_map(mode_of).collect();
    assert!(modes.len() == 5 && modes.is_sorted(), "{modes:?}");
}

#[test]
fn the_scale_changes_only_once_the_pointer_has_left_its_buttons() {
    let mut game = Folder::familiar().title();
    game.open_dialog(Dialog::Settings)
        .click("Interface scale: more than 100%")
        .click("Interface scale: more than 110%")
        .expect("120%");
    assert_eq!(*game.world().resource::<ShownScale>(), ShownScale(100));
    let elsewhere = game.find("Volume");
    assert_eq!(*game.point(elsewhere).rest().world().resource::<ShownScale>(), ShownScale(120));
}
