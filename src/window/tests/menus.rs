//! Finding the way around, and the screens that are not a round.

use super::folder::Folder;
use super::*;
use crate::round::{GameKind, Mode};
use crate::store::Settings;
use crate::window::board::Board;
use crate::window::navigation::{Dialog, Go, Location};
use crate::window::play::AskWhoPlays;
use crate::window::play::Choices;

#[test]
fn a_new_player_gets_to_a_round_by_mouse_alone_and_is_shown_how_once() {
    let mut game = Folder::empty().title();
    assert_eq!(game.click("Classic").place(), "Who is playing?");
    assert_eq!(game.click("Guest").place(), "How to play");
    assert_eq!(game.expect("Find the gold").press(Go::CloseDialog).place(), "Hunt the Wumpus");
    assert_eq!(game.click("Quit this round").click("Classic").place(), "Hunt the Wumpus");
}

#[test]
fn a_new_player_gets_to_a_round_by_keyboard_alone() {
    let mut game = Folder::empty().title();
    assert_eq!(game.keys("Tab Enter").paste("Quinn Clark").keys("Enter").place(), "How to play");
    game.keys("Enter").expect("Quinn Clark · Classic");
}

#[test]
fn back_retraces_the_way_and_boards_leave_with_their_screen() {
    let mut game = Folder::familiar().play(CAVE);
    game.keys(TO_THE_GOLD)
        .press(Go::SCORES)
        .wait_for("the score", |game| game.shows("Kit, Classic cave, Points: 20, win"));
    assert_eq!(game.count::<bevy::prelude::With<Board>>(), 0);
    assert_eq!(game.keys("Down Enter").place(), "Review");
    assert_eq!(game.keys("Right Right t").place(), "Practice");
    game.keys("q").expect("Before choice 3 of 4");
    for place in ["Scores", "You win!", "Menu", "You win!"] {
        assert_eq!(game.keys("Esc").place(), place);
    }
    assert_eq!(game.keys("q").place(), "Title");
    assert_eq!(game.count::<bevy::prelude::With<crate::grid::Piece>>(), 0);
}

#[test]
fn how_to_play_has_a_page_with_every_key_for_each_mode_and_enter_closes_it_after_a_click() {
    let mut game = Folder::familiar().title();
    game.keys("F1");
    for (mode, keys) in Mode::ALL.into_iter().zip([
        "give up",
        "0 to 7, A",
        "PgDn PgUp",
        "hint",
        "restart",
        "look, for 2 points",
        "hint",
        "undo a mark",
    ]) {
        game.click("Other modes").click(mode.facts().title).expect(keys);
    }
    assert_eq!(game.keys("Enter").place(), "Title");
}

#[test]
fn settings_and_the_kinds_last_played_are_kept_between_runs() {
    let folder = Folder::familiar();
    let mut game = folder.title();
    game.open_collection(GameKind::Snowball).click("Sure shot").click("Expert").click("Play");
    game.press_until("Enter", "Snowball Fight")
        .keys("q Enter")
        .click("Bouts")
        .click("Pack")
        .keys("Esc");
    game.click("Collection")
        .click("Hard")
        .click("Play")
        .press_until("Enter", "Hunt the Wumpus")
        .keys("q Enter")
        .keys("Esc");
    game.keys("F9")
        .open_dialog(Dialog::Settings)
        .click("Interface scale: more than 100%")
        .click("Interface scale: more than 110%");
    game.close();
    let mut game = folder.title();
    let settings = game.world().resource::<Settings>();
    assert_eq!((settings.muted, settings.interface_scale), (true, 120));
    game.open_collection(GameKind::Snowball)
        .expect("Parting shots")
        .click("Sure shot")
        .expect("3 animals in 4 throws");
    game.keys("Esc").click("Collection").expect("9×9, 18 pits").keys("Enter").expect("hunt, hard");
}

#[test]
fn the_choices_of_an_earlier_release_lead_the_collection() {
    let folder = Folder::familiar().with_setting("level = 'hard'").with_setting("twist = 'echo'");
    let mut game = folder.with_setting("modes = ['pack', 'wumpus']").title();
    game.click("Collection").expect("9×9").expect("Echo");
    assert_eq!(
        game.world().resource::<Choices>().of(GameKind::Wumpus).label(),
        "The hunt, hard, echo"
    );
    game.keys("Esc").open_collection(GameKind::Snowball).click("Play").expect("Kit · Pack");
}

#[test]
fn options_carry_from_mode_to_mode_and_into_the_round() {
    let mut game = Folder::familiar().title();
    game.open_collection(GameKind::Snowball)
        .click("Bouts")
        .click("Snowballs: less than 20")
        .click("Parting shots: On")
        .click("Rivals");
    game.click("Play").expect("Rivals, 5×5, 3 targets, 19 snowballs, parting shots");
}

#[test]
fn the_code_field_takes_a_code_or_a_record_of_any_length_and_names_a_fault() {
    let mut game = Folder::familiar().title();
    game.click("Collection").click("Go").expect("A code has 9 or 12 letters and digits");
    game.paste(&"x".repeat(4_000_000)).expect("this one is longer");
    assert_eq!(game.paste(&format!("{CAVE}:{}", "look.".repeat(3000))).place(), "Review");
    game.keys("Esc").click("Go").paste(&CAVE.to_lowercase()).keys("Enter");
    assert_eq!(game.world().resource::<Location>().code(), CAVE.parse().ok());
}

#[test]
fn a_name_field_refuses_what_is_no_name_and_says_why() {
    let mut game = Folder::empty().title();
    game.click("Who is playing?")
        .paste(&"x".repeat(4_000_000))
        .expect("at most 32 characters, and this has 4000000");
    assert_eq!(game.world().resource::<Settings>().name, "");
    game.paste("\u{feff}").keys("Enter");
    assert_eq!(game.expect("A name cannot be empty.").place(), "Who is playing?");
}

#[test]
fn the_score_list_sorts_filters_reports_and_follows_the_file() {
    let folder = Folder::familiar();
    let mut game = folder.title();
    game.press(Go::SCORES).expect("No rounds yet");
    let piled = format!("Z{}", "\u{301}".repeat(30));
    std::fs::write(
        folder.file("GameScores.txt"),
        format!("Kit: 5\nSam: 9\nnonsense\n{piled}: 1\n"),
    )
    .unwrap();
    game.wait_for("the outside edit", |game| game.shows("2, Sam, Classic cave, Points: 9"));
    game.expect("3, Z\u{301}\u{301}\u{301}, Classic cave, Points: 1").click("Sort by Points");
    let rows: Vec<String> =
        game.labels().into_iter().filter(|label| label.contains(" Classic cave,")).collect();
    assert!(rows[0].contains("Sam") && rows[1].contains("Kit"), "{rows:?}");
    game.click("Mode: All modes").click("The hunt").expect("No round matches");
    game.click("1 line not read").expect("Line 3 was not read");
}

#[test]
fn the_collection_has_the_players_stars_and_best_time_for_each_kind() {
    let folder = Folder::familiar();
    let lines = [
        format!("Kit\t100\thunt\twin\tno\t\t{HUNT}:n.w.w.shoot-w.w\t95"),
        format!("Sam\t100\thunt\twin\tno\t\t{HUNT}:n.w.w.shoot-w.w\t5"),
        "Kit\t300\tsureshot\twin\tno\t\tC00-000-0CJ:1x1.2x3.4x2.4x1.3x4\t30".to_owned(),
    ];
    std::fs::write(folder.file("GameScores.txt"), lines.join("\n")).unwrap();
    let mut game = folder.title();
    game.click("Collection").wait_for("the stars", |game| game.shows("Best: 3 stars"));
    game.expect("Best 1:35").expect("usually 1:35").click("Echo").expect("Best: 0 stars");
    game.keys("Esc").open_collection(GameKind::Snowball).click("Sure shot").click("Hard");
    game.expect("Best: 1 star").click("Frog").expect("Best: 1 star");
    game.click("Frog").click("Cat").expect("Best: 0 stars");
}

#[test]
fn a_known_name_in_another_letter_case_is_offered() {
    for (answer, name) in [("I am Kit", "Kit"), ("New player", "KIT")] {
        let mut game = Folder::familiar().title();
        assert_eq!(
            game.press_any::<AskWhoPlays>().paste("KIT").keys("Enter").place(),
            "Is that you?"
        );
        game.click(answer).expect(&format!("Player: {name}"));
    }
}
