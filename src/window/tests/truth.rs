//! The game says only what is true, and its help tells the player something new.

use super::aids::seen;
use super::driver::Game;
use super::folder::Folder;
use super::{CAVE, HUNT, TO_THE_GOLD};
use crate::grid::Position;
use crate::round::{GameKind, Record};
use crate::window::Launch;
use crate::window::navigation::{Dialog, Go};
use crate::window::play::Watch;
use crate::window::wumpus::horned;
use crate::wumpus::{Risk, RoomSet, fatal_cave, sweep};

fn review(folder: &Folder, record: &str) -> Game {
    folder.open(Launch::Replay(Record::legal(record).unwrap()))
}

#[test]
fn a_roundup_does_not_promise_enough_snowballs_where_a_splash_can_part_animals() {
    let mut game = Folder::well_read().play("V2K-DZW-1CK");
    game.click_cell(0, 2)
        .click_cell(2, 3)
        .expect("a splash can part")
        .keys("h")
        .expect("cannot be won");
    assert!(!game.shows("enough snowballs"));
}

#[test]
fn a_preview_marks_a_move_that_a_wall_or_a_tree_stops() {
    let mut game = Folder::well_read().play("V2K-DZW-1CK");
    let world = game.world();
    let herd =
        world.resource::<crate::window::play::ActiveRound<crate::snowball::Roundup>>().seen.herd();
    let mut marked = 0;
    for throw in herd.throws() {
        let after = herd.after(throw);
        let is_stopped = herd.members().iter().any(|member| {
            let is_startled = (1..=2).contains(&member.cell.distance(throw));
            is_startled
                && member.animal.id() != "bear"
                && after.member(member.target) == Some(*member)
        });
        let at = game.cell(throw.column, throw.row);
        assert_eq!(game.point(at).rest().shows("is blocked"), is_stopped, "{throw}");
        marked += usize::from(is_stopped);
    }
    assert!(marked > 0);
}

#[test]
fn a_certain_death_is_not_called_a_guess() {
    let mut game = Folder::familiar().with_setting("catch_guesses = true").play(HUNT);
    game.keys("e f Down Enter").expect("That would lose");
    assert!(!game.shows("guess"));
}

#[test]
fn a_caught_guess_is_sketched_with_only_the_rooms_that_its_argument_needs() {
    let mut game = Folder::well_read().play("E1D-STK-AR0-26A");
    let seen = seen(game.press_until("Enter", "Hunt the Wumpus").keys("e"));
    let shot = Risk::Shoot(crate::grid::Direction::South);
    assert!(fatal_cave(&seen, shot).unwrap().needed_for(&seen, shot).pits.is_empty());
    let mut left_out = 0;
    for room in (seen.geometry().beside_any(seen.entered) - seen.entered).iter() {
        let Some(cave) = fatal_cave(&seen, Risk::Enter(room)) else { continue };
        let needed = cave.needed_for(&seen, Risk::Enter(room));
        let scopes = seen.sensed().iter().map(|number| seen.facts.scope(number, cave.pits));
        let related = scopes
            .filter(|scope| scope.contains(room))
            .fold(RoomSet::of(room), |all, scope| all | scope);
        assert!(((needed.pits | needed.lairs) - related).is_empty());
        left_out += (cave.pits - needed.pits).len();
    }
    assert!(left_out > 0);
}

#[test]
fn no_room_has_both_a_green_dot_and_horns_and_none_with_a_dot_can_hold_the_wumpus() {
    let mut game = Folder::familiar().play("EM5-3CS-NB0");
    let pit = game.keys("e").click_cell(2, 1).cell(2, 0);
    let seen = seen(game.pause().point(pit).tap(pit, bevy::prelude::MouseButton::Right).rest());
    let number = Position::new(2, 1);
    let dots = sweep(&seen, RoomSet::of(number));
    assert!(!dots.is_empty() && (dots & horned(&seen, number)).is_empty());
    for room in dots.iter() {
        assert!(fatal_cave(&seen, Risk::Enter(room)).is_none_or(|cave| !cave.lairs.contains(room)));
    }
}

#[test]
fn a_replay_says_whose_it_is() {
    let folder = Folder::familiar();
    let record = format!("{CAVE}:e.s.s.e");
    let mut game = review(&folder, &record);
    assert!(!game.keys("End").expect("Someone won.").shows("You "));
    drop(game);
    folder
        .open(Launch::Play(CAVE.parse().unwrap(), "Sam".parse().ok()))
        .press_until("Enter", "Hunt the Wumpus")
        .keys(TO_THE_GOLD)
        .click("Review")
        .expect("You won.");
    let mut game = folder.open(Launch::Play(HUNT.parse().unwrap(), "Kit".parse().ok()));
    game.send(Go::TITLE).send(Watch(record.parse().unwrap())).expect("Sam won.").expect("Sam made");
}

#[test]
fn the_review_of_a_won_cave_opens_at_the_guess_that_cost_its_stars() {
    let record =
        "FV4-490-1VG:n.w.w.e.e.w.w.shoot-s.s.w.w.e.e.s.s.s.w.e.n.w.e.e.e.n.s.s.n.w.w.n.n.w.w.s";
    review(&Folder::familiar(), record)
        .expect("The next shot: gamble")
        .expect("Next mistake")
        .expect("Slip: 1");
}

#[test]
fn a_roundups_review_counts_only_throws_however_many_were_taken_back() {
    let record = format!("V2K-DZW-1CK:{}0x2", "2x2.undo.".repeat(49_000));
    review(&Folder::well_read(), &record).expect("of 49001");
}

#[test]
fn a_second_player_gets_cards_and_guidance_of_their_own_and_the_first_keeps_theirs() {
    let folder = Folder::familiar().with_setting("taught = true");
    let play_as = |name: &str| folder.open(Launch::Play(HUNT.parse().unwrap(), name.parse().ok()));
    let mut game = play_as("Sam");
    assert_eq!(game.place(), "How to play");
    game.keys("Enter").expect("Learning the cave");
    drop(game);
    for (name, is_guided) in [("Kit", false), ("Sam", true)] {
        let mut game = play_as(name);
        assert_eq!(
            (game.place().as_str(), game.shows("Learning the cave")),
            ("Hunt the Wumpus", is_guided)
        );
    }
}

#[test]
fn f1_on_a_map_opens_that_games_page_and_over_a_dialog_leads_back_to_it() {
    let mut game = Folder::familiar().title();
    game.open_journey(GameKind::Wumpus).keys("F1").expect("Follow the stench").keys("Esc Esc");
    game.open_journey(GameKind::Snowball).keys("F1").expect("Too few snowballs").keys("Esc Esc");
    assert_eq!(game.open_dialog(Dialog::Settings).keys("F1").place(), "How to play");
    assert_eq!(game.keys("F1").place(), "Settings");
}

#[test]
fn the_notebook_leads_back_to_the_page_of_help_that_opened_it() {
    let mut game = Folder::familiar().title();
    game.keys("F1").click("Other modes").click("Delve").click("Your notebook");
    game.keys("Esc").expect("Enter every safe room");
    assert!(!game.keys("Esc").keys("F1").shows("Enter every safe room"));
}
