//! What a bout's boards show: faces, pencil marks, lives, and the review's grades.

use bevy::prelude::*;

use super::SNOWBALL;
use super::driver::Game;
use super::folder::Folder;
use crate::grid::{Position, Size};
use crate::round::{Code, Record, Rules};
use crate::snowball::bout::Odds;
use crate::snowball::{Opponents, Snowball, SnowballRules, Target};
use crate::window::Launch;
use crate::window::play::ActiveRound;
use crate::window::snowball::Face;

fn places(game: &mut Game) -> Vec<(u8, Vec<Position>)> {
    Odds::of(&game.world().resource::<ActiveRound<Snowball>>().seen).places().collect()
}

fn is_standing(game: &mut Game, target: u8) -> bool {
    let world = game.world();
    world
        .query::<(&Target, &Visibility)>()
        .iter(world)
        .any(|(own, look)| own.0 == target && look != Visibility::Hidden)
}

fn bout(rules: SnowballRules, seed: u32) -> String {
    Code::deal(Rules::Snowball(rules), seed).to_string()
}

#[test]
fn faces_show_just_where_each_target_can_be_and_a_cornered_one_stands() {
    let mut cornered = 0;
    for seed in 0..4 {
        let mut game =
            Folder::familiar().play(&bout(SnowballRules { lives: 5, ..default() }, seed));
        assert_eq!(game.faces(0), []);
        for (column, row) in [(1, 1), (3, 3), (3, 0)] {
            for (target, places) in places(game.click_cell(column, row)) {
                let is_cornered = places.len() == 1;
                cornered += usize::from(is_cornered);
                assert_eq!(is_standing(&mut game, target), is_cornered);
                assert_eq!(game.faces(target), if is_cornered { vec![] } else { places });
            }
        }
    }
    assert!(cornered > 0);
}

#[test]
fn ruled_out_places_melt_unless_motion_is_reduced() {
    for (setting, most) in [("", 25), ("reduced_motion = true", 14)] {
        let mut game = Folder::familiar().with_setting(setting).play(SNOWBALL);
        let mut counts = Vec::new();
        game.burst("Left Left Up Up Enter");
        game.repeat_until(|game| !game.frame(), |game| counts.push(game.faces(0).len()));
        assert_eq!((counts.iter().max(), counts.last()), (Some(&most), Some(&14)), "{setting}");
    }
}

#[test]
fn a_crowded_board_shows_one_target_at_a_time() {
    let rules = SnowballRules { size: Size(12), targets: 8, ..default() };
    let mut game = Folder::familiar().play(&bout(rules, 1));
    let in_view = |game: &mut Game| {
        (0..8).filter(|&target| !game.faces(target).is_empty()).collect::<Vec<u8>>()
    };
    assert_eq!(in_view(game.click_cell(6, 6).expect("Where the penguin can be")), [1]);
    assert_eq!(in_view(game.click("The owl")), [4]);
}

#[test]
fn pencil_marks_need_the_faces_off_and_outlast_the_window_unassisted() {
    let folder = Folder::familiar();
    let mut game = folder.play(SNOWBALL);
    game.keys("m").expect("Choose Off first").keys("o Right Down m 1 Left m Up m m");
    assert_eq!(
        (game.commands().as_str(), game.shows("· assisted")),
        ("cross-2x2.1-1x2.1-1x1.1-1x1", false)
    );
    game.close();
    let mut game = folder.play(SNOWBALL);
    assert_eq!(game.keys("o").faces(1), [Position::new(1, 2)]);
    assert_eq!(game.keys("Erase").faces(1), []);
}

#[test]
fn lives_show_on_the_board_and_the_last_one_ends_the_round() {
    let rules =
        SnowballRules { lives: 3, snowballs: 99, ..SnowballRules::against(Opponents::Pack) };
    let mut game = Folder::familiar().play(&bout(rules, 12));
    game.expect("Lives: 3 of 3").keys("Left Left Up Up Enter").expect("Riskier");
    for left in ["Lives: 2 of 3", "Lives: 1 of 3", "Lives: 0 of 3"] {
        game.repeat_until(
            |game| game.shows(left),
            |game| {
                assert_eq!(game.place(), "Snowball Fight");
                game.keys("Enter");
            },
        );
    }
    assert_eq!(game.place(), "You lose.");
}

#[test]
fn a_review_opens_on_the_worst_choice_and_n_goes_to_the_next_worst() {
    let record = Record::legal("P00-000-300-0JM-A0X:0x0.stay.4x4.w.4x4.stay.2x2.stay.1x1").unwrap();
    let mut game = Folder::familiar().open(Launch::Replay(record));
    game.expect("Before choice 9 of 9").expect("Blunder").expect("(100% to hit)").expect("Good: 1");
    assert!(!game.keys("n").shows("Before choice 9 of 9"));
    game.expect("Best was");
}

#[test]
fn a_likelier_face_is_larger() {
    let mut compared = 0;
    for seed in 0..6 {
        let mut game =
            Folder::familiar().play(&bout(SnowballRules { lives: 5, ..default() }, seed));
        game.click_cell(1, 1);
        let world = game.world();
        let odds = Odds::of(&world.resource::<ActiveRound<Snowball>>().seen);
        // Alone in view, so that no cell is shared.
        let Some((target, belief)) = odds.targets.first().cloned() else { continue };
        let world = game.keys(&target.to_string()).world();
        let mut faces = world.query::<(&Face, &Transform, &Visibility)>();
        let shown = faces
            .iter(world)
            .filter(|&(face, _, look)| face.target == target && look != Visibility::Hidden);
        let sizes: Vec<(f64, f32)> =
            shown.map(|(face, at, _)| (belief[face.cell], at.scale.x)).collect();
        for (&(chance, size), &(less, smaller)) in
            sizes.iter().flat_map(|a| sizes.iter().map(move |b| (a, b)))
        {
            if chance > 1.9 * less {
                assert!(size > 1.3 * smaller, "{chance}: {size}, {less}: {smaller}");
                compared += 1;
            }
        }
    }
    assert!(compared > 0);
}

#[test]
fn the_safest_step_is_marked_unassisted_and_classic_urges_none() {
    let mut game = Folder::familiar()
        .play(&bout(SnowballRules { lives: 5, ..SnowballRules::against(Opponents::Pack) }, 12));
    assert!(!game.keys("Enter").expect("Safest: column").expect("Step with").shows("· assisted"));
    let mut game = Folder::familiar().play(SNOWBALL);
    game.keys("Enter").expect("Your throw");
    assert!(!game.shows("Stay") && !game.shows("Step with"));
    assert_eq!(game.keys("l").commands(), "1x1.e");
}
