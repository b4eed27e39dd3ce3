//! Each mode to its end card and the score file, and rounds that outlast the process.

use std::process::Command;

use snowball_wumpus::{Position, SnowballRules};

use super::desktop::{Desktop, eventually, pause};
use super::screen::{CAVE_FRAME, FIELD};
use crate::support::{CAVE, TO_THE_GOLD, perfect_throws};

#[test]
fn snowball_fight_is_won_by_clicks_and_a_double_click_throws_once() {
    let desktop = Desktop::new();
    let game = desktop.open("play snowball --seed 7 --name Kit");
    game.reach("How to play");
    game.keys("Return");
    game.reach("Snowball Fight");
    let (field, (throws, _)) = (game.board(FIELD), perfect_throws(SnowballRules::default(), 7));
    let first_hit = field.cell(5, throws[0]);
    let hidden = game.screen().crop(first_hit);
    assert!(hidden.iter().all(|&[_, _, blue]| blue > 100), "only snow shows before a throw");
    game.point(first_hit.centre());
    game.xdotool("click --repeat 2 --delay 60 1");
    for &cell in &throws[1..] {
        game.click(field.cell(5, cell).at(0.3, 0.3));
    }

    game.reach("You win!");
    let screen = game.at_rest();
    assert_eq!(screen.board(FIELD), Some(field), "the card leaves the board in view");
    assert!(screen.crop(first_hit).iter().any(|&[_, _, blue]| blue < 100), "the target shows");
    game.expect_results(&["Kit 47 snowball win"]);
    assert_eq!(desktop.home.text("output.log"), "", "a normal run prints nothing");
}

#[test]
fn the_classic_cave_is_won_from_the_title_screen_and_is_dark_until_then() {
    let desktop = Desktop::new();
    let game = desktop.open("");
    game.keys("Tab Tab Tab Tab Return");
    game.reach("Collection");
    game.keys("shift+Tab shift+Tab");
    game.type_text(&format!("{}\n", CAVE.to_lowercase()));
    game.reach("Who is playing?");
    game.type_text("Quinn Clark\n");
    game.reach("How to play");
    game.keys("Return");
    let cave = game.board(CAVE_FRAME);
    let floor = |column, row| cave.cell(5, Position::new(column, row)).at(0.3, 0.5);
    let screen = game.screen();
    assert!(screen.brightness(floor(1, 1)) > 90 && screen.brightness(floor(4, 4)) < 60);
    game.keys(TO_THE_GOLD);
    game.reach("You win!");
    assert!(game.at_rest().brightness(floor(4, 4)) > 70, "the cave is revealed");
    game.expect_results(&["Quinn Clark 20 wumpus win"]);
}

#[test]
fn the_other_modes_play_to_their_ends() {
    let desktop = Desktop::new().familiar();
    for (arguments, keys, end) in [
        ("play RT3-QCP-0BZ", "Return", "You lose."),
        ("play pack --seed 7 --snowballs 1", "Left Left Up Up Return", "It is a tie."),
        ("play E00-000-05G", "Up Left f Left Return Left Left", "You win!"),
        ("play F00-000-0SG", "Left", "You lose."),
        ("play AYT-ZEM-PSN", "Left Left Up Return Right Right Return", "You win!"),
        ("play NWJ-Q2B-M2N", "Left Down Return Right Right Right Up Up Return", "You win!"),
    ] {
        let game = desktop.open(arguments);
        game.keys(keys);
        game.reach(end);
    }
    let results = [
        "Kit 0 rivals loss",
        "Kit 0 pack tie",
        "Kit 100 hunt win",
        "Kit 0 delve loss",
        "Kit 100 sureshot win",
        "Kit 100 roundup win",
    ];
    assert_eq!(desktop.home.results(), results);
}

#[test]
fn a_round_outlasts_a_kill_ctrl_c_and_the_close_button_and_is_scored_once() {
    let desktop = Desktop::new().familiar();
    let game = desktop.open(&format!("play {CAVE}"));
    game.keys("l");
    game.expect_commands("e");
    drop(game);

    let mut game = desktop.open(&format!("play {CAVE}"));
    game.keys("k");
    game.expect_commands("e.s");
    game.at_rest();
    assert!(
        Command::new("kill")
            .args(["-INT", &game.process.0.id().to_string()])
            .status()
            .unwrap()
            .success()
    );
    assert!(eventually("Ctrl+C to end it", || game.process.0.try_wait().unwrap()).success());

    let mut game = desktop.open(&format!("play {CAVE}"));
    game.keys("k l");
    game.xdotool("sleep 0.2 key alt+F4");
    assert!(eventually("the window to close", || game.process.0.try_wait().unwrap()).success());
    desktop.open("").expect_results(&["Kit 20 wumpus win"]);
}

#[test]
fn a_sleep_counts_as_time_so_the_first_key_after_an_end_card_works() {
    let desktop = Desktop::new().familiar();
    let game = desktop.open(&format!("play {CAVE}"));
    game.keys("l k k");
    game.at_rest();
    pause(3.0);
    game.keys("l");
    game.reach("You win!");
    game.expect_results(&["Kit 20 wumpus win"]);
    assert!(desktop.home.scores()[0]["seconds"].as_u64() >= Some(3));
    pause(2.0);
    game.keys("Return");
    game.reach("Hunt the Wumpus");
}

#[test]
fn sigterm_with_a_score_that_cannot_be_saved_exits_with_1() {
    let desktop = Desktop::new().familiar();
    let mut game = desktop.open(&format!("play {CAVE}"));
    for name in ["GameScores.txt", "unfinished-1.toml"] {
        std::fs::create_dir(desktop.home.file(name)).unwrap();
    }
    game.keys(TO_THE_GOLD);
    game.reach("You win!");
    assert!(Command::new("kill").arg(game.process.0.id().to_string()).status().unwrap().success());
    let status = eventually("the process to end", || game.process.0.try_wait().unwrap());
    assert_eq!(status.code(), Some(1));
}
