//! Keys and clicks: none lost, none misread, none reaching the wrong place.

use snowball_wumpus::Position;

use super::desktop::{Desktop, pause};
use super::screen::{BUTTON, FIELD, PRIMARY};
use crate::support::CAVE;

#[test]
fn forty_keys_with_no_delay_all_take_effect_in_order() {
    let desktop = Desktop::new().familiar();
    let game = desktop.open(&format!("play {CAVE}"));
    game.keys(&"l l j k i j v v ".repeat(5));
    game.expect_commands(&["e.e.w.s.n.w.look.look"; 5].join("."));
}

#[test]
fn a_name_is_never_read_as_commands_and_cancelling_leaves_the_round_untouched() {
    let desktop = Desktop::new().familiar();
    let game = desktop.open(&format!("play {CAVE}"));
    game.type_text("lnQuinn Clark");
    game.keys("Escape ctrl+k ctrl+c j");
    game.expect_commands("e.w");
    game.type_text("n\nQuinn Clark\nvq");
    game.expect_results(&["Kit 10 wumpus quit", "Quinn Clark -2 wumpus quit"]);
}

#[test]
fn letter_keys_follow_the_layout() {
    // X key codes: 46 is QWERTY's L and 55 its V. Dvorak has L at 33 and V at 60.
    for (layout, right_and_look, quit) in
        [("fr", "46 55", "38"), ("us dvorak", "33 60", "53"), ("ru", "46 55", "24")]
    {
        let desktop = Desktop::new().familiar();
        assert!(desktop.tool("setxkbmap").args(layout.split(' ')).status().unwrap().success());
        let game = desktop.open(&format!("play {CAVE}"));
        game.keys(right_and_look);
        game.expect_commands("e.look");
        game.keys(quit);
        game.expect_results(&["Kit 3 wumpus quit"]);
    }
}

#[test]
fn clicks_on_panels_frames_and_dialogs_never_reach_the_board() {
    let desktop = Desktop::new().familiar();
    let game = desktop.open("play snowball --seed 7");
    let field = game.board(FIELD);
    for at in
        [(field.left - 5, field.top + 5), (field.left + 5, field.top - 5), (1000, 640), (500, 20)]
    {
        game.click(at);
    }
    game.keys("F1");
    game.reach("How to play");
    game.click(field.at(0.1, 0.5));
    game.click(field.at(0.9, 0.3));
    // The button that closes the card lies over the board too.
    let close = game.at_rest().patches(PRIMARY)[0].at(0.1, 0.5);
    assert!(close.0 < field.left + field.width && close.1 < field.top + field.height);
    game.click(close);
    game.reach("Snowball Fight");
    game.click(field.cell(5, Position::new(0, 0)).centre());
    game.expect_commands("0x0");
}

#[test]
fn the_first_held_click_after_five_idle_seconds_lands() {
    let desktop = Desktop::new().familiar();
    let game = desktop.open(&format!("play {CAVE}"));
    game.point(game.at_rest().patches(BUTTON)[7].centre());
    pause(5.0);
    game.xdotool("mousedown 1 sleep 0.12 mouseup 1");
    game.expect_commands("look");
}

#[test]
fn the_copy_button_copies_the_code() {
    let desktop = Desktop::new().familiar();
    let game = desktop.open(&format!("play {CAVE}"));
    game.press(BUTTON, 1);
    assert_eq!(game.clipboard(), CAVE);
}
