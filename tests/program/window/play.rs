//! Whole rounds of each game, to their end cards and the score file.

use snowball_wumpus::{Direction, Opponents, Outcome, Position, SnowballFight, SnowballRules};

use super::desktop::{Desktop, eventually, pause};
use super::screen::{BUTTON, CAVE_FRAME, FIELD, PRIMARY, WARNING, WIN, YARD};
use crate::support::{CAVE, TO_THE_GOLD, perfect_throws};

/// Easy seed 0:
///
/// ```text
/// W . . . .
/// . . . U .
/// . . . . .
/// . . P . P
/// P P P . .
/// ```
const HUNT: &str = "E00-000-05G";

#[test]
fn snowball_fight_is_won_by_clicks() {
    let desktop = Desktop::new();
    let game = desktop.open("play snowball --seed 7 --name Kit");
    game.reach("How to play");
    game.press(PRIMARY, 0);
    game.reach("Snowball Fight");
    let (field, (throws, _)) = (game.board(FIELD), perfect_throws(SnowballRules::default(), 7));
    let first_hit = field.cell(5, throws[0]);
    let hidden = game.screen().crop(first_hit);
    assert!(hidden.iter().all(|&[_, _, blue]| blue > 100), "only snow shows before a throw");
    throws.iter().for_each(|&cell| game.click(field.cell(5, cell).centre()));

    game.reach_end("You win!");
    let screen = game.at_rest();
    assert!(
        screen.has_banner(WIN) && screen.board(FIELD) == Some(field),
        "the card leaves the board in view"
    );
    assert!(screen.crop(first_hit).iter().any(|&[_, _, blue]| blue < 100), "the target shows");
    game.expect_results(&["Kit 47 snowball win"]);
    game.keys("Return");
    game.reach("Snowball Fight");
    assert_eq!(desktop.home.text("output.log"), "", "a normal run prints nothing");
}

#[test]
fn the_classic_cave_is_won_and_lost_by_keys_from_the_title_screen() {
    let desktop = Desktop::new();
    let game = desktop.open("");
    game.type_text("Quinn Clark");
    game.keys("Tab");
    game.type_text(&format!("{}\n", CAVE.to_lowercase()));
    game.reach("How to play");
    game.keys("Return");
    let cave = game.board(CAVE_FRAME);
    let floor = |column, row| cave.cell(5, Position::new(column, row)).at(0.3, 0.5);
    let screen = game.screen();
    assert!(screen.brightness(floor(1, 1)) > 90 && screen.brightness(floor(4, 4)) < 60);

    game.keys("i x Right K Down L");
    game.reach_end("You win!");
    let screen = game.at_rest();
    assert!(screen.has_banner(WIN) && screen.brightness(floor(4, 4)) > 70, "the cave is revealed");
    game.keys("q");
    game.reach("Title");
    drop(game);

    let game = desktop.open(&format!("play {CAVE}"));
    game.keys("v k");
    game.reach_end("You lose.");
    assert!(game.screen().has_banner(WARNING));
    game.keys("r v q");
    game.reach("Title");
    game.expect_results(&[
        "Quinn Clark 20 wumpus win",
        "Quinn Clark -2 wumpus loss",
        "Quinn Clark -2 wumpus quit",
    ]);
}

#[test]
fn the_classic_cave_is_played_by_mouse_alone() {
    let desktop = Desktop::new();
    let game = desktop.open(&format!("play {CAVE}"));
    game.reach("Who is playing?");
    game.press(BUTTON, -1);
    game.reach("How to play");
    game.press(PRIMARY, 0);
    game.reach("Hunt the Wumpus");
    // After Menu, Copy and Help come Up, Down, Left, Right and Look.
    for button in [7, 6, 4] {
        game.press(BUTTON, button);
    }
    game.expect_commands("look.e.s");
    let cave = game.board(CAVE_FRAME);
    for (column, row) in [(4, 4), (1, 2), (2, 2)] {
        game.click(cave.cell(5, Position::new(column, row)).centre());
    }
    game.reach_end("You win!");
    game.press(BUTTON, -2);
    game.reach("Scores");
    game.expect_results(&["Guest 18 wumpus win"]);
}

#[test]
fn an_aiming_mode_is_played_reviewed_and_practised() {
    let desktop = Desktop::new().familiar();
    let game = desktop.open("play pack --seed 7");
    let mut twin =
        SnowballFight::with_rules(SnowballRules::default().with_opponents(Opponents::Pack), 7);
    game.keys("Left Left Up Up Return h p");
    twin.throw(Position::new(0, 0)).unwrap();
    twin.step(Direction::East).unwrap();
    game.click(game.board(YARD).cell(5, twin.player()).centre());
    game.expect_commands("0x0.hint.odds.e");
    while twin.outcome().is_none() {
        twin.throw(Position::new(0, 0)).unwrap();
        game.keys("Return");
    }
    assert_eq!(twin.outcome(), Some(Outcome::Loss));
    game.reach_end("You lose.");

    game.keys("Tab Return");
    game.reach("Review");
    let opening = game.at_rest();
    game.keys("Right");
    game.see("the next step", |screen| (*screen != opening).then_some(()));
    game.keys("Left");
    game.see("the first step again", |screen| (*screen == opening).then_some(()));
    game.keys("End t");
    game.reach("Practice");
    game.keys("Left Left Up Up Return");
    game.reach_end("You lose.");
    game.keys("Return");
    game.reach("Review");
    game.expect_results(&[&format!("Kit {} pack loss", twin.points())]);
    assert_eq!(desktop.home.scores()[0]["assisted"], true);
}

#[test]
fn a_hunt_is_won_and_another_is_lost() {
    let desktop = Desktop::new().familiar();
    let game = desktop.open(&format!("play {HUNT}"));
    let cave = game.board(CAVE_FRAME);
    let room = |column, row| cave.cell(5, Position::new(column, row)).centre();
    // Q, R and C only ask. A step onto a pit mark is refused, and an aim can be cancelled.
    game.keys("q Escape r Escape c Escape m Left p Escape j f Down Escape");
    game.expect_commands("pit-2x1");
    game.point(room(2, 1));
    game.xdotool("click 3");
    game.expect_commands("pit-2x1.safe-2x1");
    game.keys("e");
    game.click(room(3, 0));
    game.keys("f Left Return");
    game.click(room(0, 0));
    game.reach_end("You win!");
    assert!(game.screen().has_banner(WIN));
    drop(game);

    let game = desktop.open(&format!("play {HUNT}"));
    game.keys("f Right Return");
    game.reach_end("You lose.");
    game.keys("Tab Return");
    game.reach("Review");
    game.expect_results(&["Kit 100 hunt win", "Kit 0 hunt loss"]);
}

#[test]
fn keys_pressed_before_the_end_card_shows_cannot_dismiss_it() {
    let desktop = Desktop::new().familiar();
    let game = desktop.open(&format!("play {CAVE}"));
    game.keys(&format!("{TO_THE_GOLD} Return Return space r q n"));
    game.reach_end("You win!");
    pause(1.0);
    assert_eq!(game.place().unwrap(), "You win!");
}

#[test]
fn the_daily_match_runs_five_rounds_and_gives_a_result_to_copy() {
    let desktop = Desktop::new().familiar();
    let game = desktop.open("");
    game.keys("Tab Return");
    game.reach("Daily match");
    for round in 1..=5 {
        game.keys("Return");
        game.reach("Snowball Fight");
        // A long burst would run into the end card, and start the next round unseen.
        while desktop.home.scores().len() < round {
            let before = desktop.home.text("unfinished-1.toml");
            game.keys("Return");
            eventually("a throw", || {
                let is_over = desktop.home.scores().len() == round;
                (is_over || desktop.home.text("unfinished-1.toml") != before).then_some(())
            });
        }
        eventually("the end card", || game.place().filter(|place| place != "Snowball Fight"));
        pause(0.4);
    }
    game.keys("q Tab Return");
    game.reach("Daily match");
    game.press(BUTTON, 0);
    let total: i64 =
        desktop.home.scores().iter().map(|score| score["points"].as_i64().unwrap()).sum();
    let result = game.clipboard();
    assert!(
        result.contains(&format!("\n{total} points: ")) && result.ends_with("Streak: 1 day"),
        "{result}"
    );
}
