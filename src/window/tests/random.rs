//! Seeded random keys and clicks, far more than a real window has time for.

use bevy::ecs::resource::IsResource;
use bevy::ecs::system::SystemIdMarker;
use bevy::prelude::*;
use bevy_egui::egui::pos2;

use super::folder::Folder;
use crate::random::{Purpose, Stream};
use crate::window::navigation::Go;

const KEYS: &str = "i j k l i j k l Up Down Left Right Enter Enter Enter Tab Space Esc \
    v c r n q h e f m p s w o a t 0 1 7 x Home End PgUp PgDn F1 F5 F6";

/// Resources and cached systems are entities too, and some come only with their first use.
type Lasting = (Without<IsResource>, Without<SystemIdMarker>);

#[test]
fn random_input_never_crashes_and_leaves_no_entity_behind() {
    let mut game = Folder::familiar().title();
    let mut luck = Stream::new(1, Purpose::SimulatedPlayer, 0);
    let at_start = game.count::<Lasting>();
    let keys: Vec<&str> = KEYS.split_whitespace().collect();
    let mut places = std::collections::BTreeSet::new();
    for event in 1..=6000 {
        let at = pos2(luck.below(1120) as f32, luck.below(700) as f32);
        match luck.below(10) {
            0..4 => {
                game.point(at).tap(
                    at,
                    luck.pick(&[MouseButton::Left, MouseButton::Left, MouseButton::Right]),
                );
            }
            4..8 => {
                game.burst(luck.pick(&keys)).frame();
            }
            8 => {
                game.burst(luck.pick(&keys));
            }
            _ => {
                game.pause();
            }
        }
        places.insert(game.place());
        if event % 200 == 0 {
            game.rest().send(Go::TITLE);
            assert_eq!(game.count::<Or<(With<Transform>, With<crate::grid::Piece>)>>(), 0);
            assert_eq!(game.count::<Lasting>(), at_start);
        }
    }
    assert!(places.len() >= 12, "{places:?}");
}
