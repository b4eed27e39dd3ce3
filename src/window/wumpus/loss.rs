//! After a lost hunt: the step that could be proved, and a way to go on with the puzzle.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui};

use super::reasons::{Reasons, line_of_flight};
use crate::game::Outcome;
use crate::round::{Mode, Playable};
use crate::window::board::Board;
use crate::window::input::{Bind, Key, binding};
use crate::window::navigation::{Place, Screen, Stage};
use crate::window::panels::RootUi;
use crate::window::play::{Reviewed, ShownSeen};
use crate::window::theme::widgets::{self, Button};
use crate::window::theme::{self, marks};
use crate::wumpus::{Command, Seen, Wumpus};

const LOST: Stage = Stage::EndCard(Outcome::Loss);

pub(super) fn plugin(app: &mut App) {
    let keys = [
        binding(Key::Typed('t'), AfterLoss::GoOn),
        binding(Key::Typed('c'), AfterLoss::ToggleWholeCave),
    ];
    app.add_observer(answer)
        .add_systems(OnEnter(LOST), look_back)
        .add_systems(OnExit(Screen::Play), |mut commands: Commands| {
            commands.remove_resource::<Loss>()
        })
        .bind(|now| now.stage == Some(LOST) && now.mode == Some(Mode::Hunt), keys);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum AfterLoss {
    /// From one step before, as practice.
    GoOn,
    ToggleWholeCave,
}

#[derive(Resource)]
pub(super) struct Loss {
    provable: Option<Reasons>,
    pub shows_whole_cave: bool,
}

fn look_back(review: If<Res<Reviewed<Wumpus>>>, mut commands: Commands) {
    if let Some(lesson) = &review.lesson {
        commands.insert_resource(Loss {
            provable: lesson
                .hint
                .as_ref()
                .map(|hint| Reasons::of_plan(hint).headed("A safe way was open")),
            shows_whole_cave: false,
        });
    }
}

fn answer(
    answer: On<AfterLoss>,
    place: Res<Place>,
    mut loss: If<ResMut<Loss>>,
    mut commands: Commands,
) {
    let practice = place.record().and_then(|record| place.practice_from(record.commands.len() - 1));
    match *answer {
        AfterLoss::ToggleWholeCave => loss.shows_whole_cave ^= true,
        AfterLoss::GoOn => practice.into_iter().for_each(|go| commands.trigger(go)),
    }
}

impl Loss {
    pub fn show(&self, ui: &mut Ui, seen: &Seen) {
        let whole =
            if self.shows_whole_cave { "Hide the cave again" } else { "Show the whole cave" };
        widgets::row(ui, [Button::new("Go on from one step before").sends(AfterLoss::GoOn)]);
        widgets::row(ui, [Button::new(whole).sends(AfterLoss::ToggleWholeCave)]);
        if let Some(reasons) = &self.provable {
            widgets::note(ui, theme::GOLD, &reasons.heading, |ui| reasons.show(ui, seen));
        }
    }
}

pub(super) fn paint(
    ui: Res<RootUi>,
    loss: If<Res<Loss>>,
    place: Res<Place>,
    seen: Res<ShownSeen<Wumpus>>,
    board: Single<&Board>,
) {
    match place.record().and_then(|record| Wumpus::command(*record.commands.last()?)) {
        Some(Command::Shoot(_)) if loss.provable.as_ref().is_some_and(Reasons::is_shot) => {}
        Some(Command::Shoot(way)) => line_of_flight(&ui, **board, &seen, seen.player, way, None),
        _ => {
            let room = board.cell(seen.player);
            marks::callout(ui.painter(), room, "Lost here", theme::CORAL, Align2::CENTER_BOTTOM);
        }
    }
    loss.provable.iter().for_each(|reasons| reasons.paint(&ui, **board, &seen));
}
