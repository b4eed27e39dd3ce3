//! The journeys in the window: the stars earned, the map, and what leads from stop to stop.

mod celebration;
mod leg;
mod map;
mod trail;

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Rect, Ui, vec2};
pub(super) use leg::{GoOn, Leg};

use super::Step;
use super::background::{self, Background};
use super::saving::ScoreSheet;
use super::theme::Picture;
use crate::journey::{Progress, Stars, Tally};
use crate::round::Name;
use crate::store::Settings;

/// A long score file shows what has been found so soon, and then at least so often.
const REPORTS: [Duration; 2] = [Duration::from_millis(60), Duration::from_millis(500)];

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((background::plugin::<Earned>, map::plugin, leg::plugin, celebration::plugin))
        .add_systems(Update, count_stars.in_set(Step::Derive));
}

/// By the player whose name is set.
#[derive(Resource, Default, Deref)]
pub(super) struct Earned(Progress);

fn count_stars(
    settings: Res<Settings>,
    sheet: Res<ScoreSheet>,
    mut counted_for: Local<Option<Name>>,
    tally: Local<Arc<Mutex<Tally>>>,
    mut background: Background,
) {
    let name = settings.name.parse::<Name>().ok();
    if std::mem::replace(&mut *counted_for, name.clone()) == name && !sheet.is_changed() {
        return;
    }
    let (Some(name), Some(scores), tally) = (name, sheet.scores.clone(), tally.clone()) else {
        return;
    };
    background.work_out(move |hand_in| {
        let Ok(mut tally) = tally.lock() else { return };
        let (mut progress, mut reported) = (Progress::default(), Instant::now());
        let [mut wait, longest] = REPORTS;
        for (stop, stars) in tally.count(&name, &scores.rows) {
            progress.earn(stop, stars);
            if reported.elapsed() > wait {
                (reported, wait) = (Instant::now(), longest.min(wait * 2));
                if !hand_in(Earned(progress.clone())) {
                    return;
                }
            }
        }
        hand_in(Earned(progress));
    });
}

/// Three stars in a row, each `side` wide.
fn paint_stars(ui: &Ui, centre: Pos2, side: f32, earned: Stars) {
    for star in 0..Stars::ALL.0 {
        let at = centre + vec2((star as f32 - 1.0) * side * 0.92, 0.0);
        let picture = if star < earned.0 { Picture::Star } else { Picture::StarEmpty };
        picture.paint_at(ui, Rect::from_center_size(at, vec2(side, side)));
    }
}
