//! Snowball Fight's controls, pieces and playback.

use bevy::prelude::*;

use super::driver::Game;
use super::folder::Folder;
use super::*;
use crate::grid::{Hit, Position};
use crate::round::{Code, Mode};
use crate::snowball::{Target, target_positions};
use crate::window::board::Tile;
use crate::window::play::Shown;

/// Each target's `Hit`, whether it is shown as hit, and whether its sprite can be seen.
fn targets(game: &mut Game) -> Vec<[bool; 3]> {
    let world = game.world();
    let mut query = world.query_filtered::<(&Target, &Hit, &Shown, &Visibility), With<Sprite>>();
    let mut all: Vec<_> = query.iter(world).collect();
    all.sort_by_key(|(target, ..)| target.0);
    all.iter()
        .map(|(_, hit, shown, look)| [hit.0, shown.is_hit, *look != Visibility::Hidden])
        .collect()
}

fn tiles(game: &mut Game) -> Vec<Entity> {
    let world = game.world();
    world.query_filtered::<Entity, With<Tile>>().iter(world).collect()
}

#[test]
fn a_hit_target_is_its_own_sprite_and_shows_only_when_the_snowball_lands() {
    let mut game = Folder::familiar().play(SNOWBALL);
    let (dealt, Position { column, row }) = (tiles(&mut game), target_positions(game.world())[0]);
    assert_eq!((dealt.len(), targets(&mut game)), (50, vec![[false; 3]; 3]));
    let at = game.cell(column, row);
    game.point(at)
        .tap(at, MouseButton::Left)
        .expect("Your snowball is away")
        .expect("Hits: 0 of 3");
    assert_eq!(targets(&mut game)[0], [true, false, false]);
    game.repeat_until(
        |game| game.shows("Hits: 1 of 3"),
        |game| {
            game.frame();
        },
    );
    assert_eq!(targets(&mut game)[0], [true; 3]);
    game.rest().expect("***SPLAT*** You hit target 0!");
    assert_eq!(tiles(&mut game), dealt);
}

#[test]
fn new_input_brings_the_picture_up_to_date_at_once() {
    let mut game = Folder::familiar().play(SNOWBALL);
    game.burst("Left Left Up Up Enter").frame();
    game.expect("Snowballs: 20").burst("l").frame();
    game.expect("Snowballs: 19").expect("target 2: I heard it hit.");
    assert_eq!(game.commands(), "0x0.e");
}

#[test]
fn a_round_is_won_by_clicks_and_enter_starts_the_next() {
    let mut game = Folder::familiar().play(SNOWBALL);
    for target in 0..3 {
        let Position { column, row } = target_positions(game.world())[target];
        game.click_cell(column, row);
    }
    assert_eq!(game.expect("Snowballs left: 17 × 1").place(), "You win!");
    assert_eq!(game.keys("Enter").place(), "Snowball Fight");
    assert_eq!(
        (targets(&mut game), game.close()),
        (vec![[false; 3]; 3], vec!["Kit 47 snowball win".into()])
    );
}

#[test]
fn the_yard_takes_one_step_after_each_throw_and_says_why_not() {
    let mut game = Folder::familiar().play(SNOWBALL);
    let yard = game.boards()[1];
    let at = |column, row| yard.centre(Position::new(column, row));
    game.click_at(at(1, 1)).expect("Throw first").click_cell(0, 0);
    game.click_at(at(4, 4))
        .expect("You can move one cell")
        .keys("j")
        .expect("A wall blocks the way West");
    game.keys("x").expect("X does nothing. Use Arrows, Enter, Q, I J K L").click_at(at(1, 1));
    assert_eq!((game.commands().as_str(), game.shows("Not that")), ("0x0.e", false));
}

#[test]
fn a_hint_takes_the_aim_and_it_and_the_percentages_are_recorded_once() {
    let mut game = Folder::familiar().play(SNOWBALL);
    game.keys("o").expect("pencil a cross").keys("o 1").expect("Where the penguin can be");
    assert!(!game.shows("Kit · assisted"));
    game.keys("p p p h h")
        .expect("Throw at column 1, row 1")
        .expect("Kit · assisted")
        .keys("Enter");
    assert_eq!(game.commands(), "odds.hint.1x1");
    game.keys("q Enter").click_first("Classic").expect("Faces: where each might be");
}

#[test]
fn an_aiming_round_is_reviewed_and_practised_and_practice_is_not_scored() {
    let mut game = Folder::familiar().play(&Code::deal(Mode::Pack.default_rules(), 7).to_string());
    let lose = |game: &mut Game| {
        game.repeat_until(
            |game| game.place() == "You lose.",
            |game| {
                game.click_cell(0, 0);
            },
        );
    };
    lose(&mut game);
    game.click("Review").keys("Home").expect("Best was column 1, row 1");
    assert_eq!(targets(&mut game), [[false, false, true]; 3]);
    assert_eq!(targets(game.keys("h")), [[false; 3]; 3]);
    game.keys("Right").expect("Turn 1").keys("Left").expect("Before choice 1 of").keys("End t");
    assert_eq!(game.place(), "Practice");
    lose(&mut game);
    assert_eq!(game.keys("Enter").place(), "Review");
    assert_eq!(game.close().len(), 1);
}

#[test]
fn the_end_card_counts_in_good_english_and_judges_no_skill_on_one_throw() {
    let mut game = Folder::familiar().play("RT3-QCP-0BZ");
    game.click_cell(2, 2).expect("out of 1 throw.").expect("Skill: too soon to say");
}

#[test]
fn no_cell_is_called_safe_while_one_target_is_in_view() {
    let mut game = Folder::familiar().play("R00-000-1RF");
    game.click_cell(1, 1).expect("Safe").keys("1").expect("The penguin may aim here");
    assert!(!game.shows("Safe"));
    game.keys("p").expect("Your risk from the penguin").keys("a").expect("Your risk of a hit");
}
