//! After a lost hunt or delve: why it was lost, the step that could be proved, and a way to go on with the puzzle.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::death::Death;
use super::reasons::{Reasons, line_of_flight};
use crate::game::Outcome;
use crate::grid::Position;
use crate::round::{Mode, Playable};
use crate::window::board::Board;
use crate::window::input::{Bind, Key, binding};
use crate::window::navigation::{Location, Screen, Stage};
use crate::window::panels::RootUi;
use crate::window::play::{ActiveReview, ShownSeen};
use crate::window::theme::widgets::{self, Button};
use crate::window::theme::{self, marks};
use crate::wumpus::{Command, Seen, Wumpus};

const LOST: Stage = Stage::EndCard(Outcome::Loss);

pub(super) fn plugin(app: &mut App) {
    let keys = [
        binding(Key::Typed('t'), AfterLoss::GoOn),
        binding(Key::Typed('h'), AfterLoss::ToggleSafeWay),
        binding(Key::Typed('c'), AfterLoss::ToggleWholeCave),
    ];
    app.add_observer(answer)
        .add_systems(OnEnter(LOST), look_back)
        .add_systems(OnExit(Screen::Play), |mut commands: Commands| {
            commands.remove_resource::<Loss>()
        })
        .bind(
            |now| now.stage == Some(LOST) && matches!(now.mode, Some(Mode::Hunt | Mode::Delve)),
            keys,
        );
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum AfterLoss {
    /// From one step before, as practice.
    GoOn,
    ToggleSafeWay,
    ToggleWholeCave,
    TurnPage,
}

#[derive(Resource)]
pub(super) struct Loss {
    death: Option<Death>,
    safe_way: Option<Reasons>,
    /// In place of the death, since both at once would crowd the board.
    shows_safe_way: bool,
    /// A climb shows the safe way unasked, and offers only to try the rung again.
    is_climb: bool,
    /// Of the reasoning in view.
    page: usize,
    pub shows_whole_cave: bool,
}

fn look_back(
    review: If<Res<ActiveReview<Wumpus>>>,
    location: Res<Location>,
    mut commands: Commands,
) {
    let Some(hindsight) = &review.lesson else { return };
    let safe_way = |hint| Reasons::of_plan(hint).headed("A safe way was open");
    let is_climb = location.climb().is_some();
    commands.insert_resource(Loss {
        death: Death::new(hindsight),
        safe_way: hindsight.hint.as_ref().map(safe_way),
        shows_safe_way: is_climb && hindsight.hint.is_some(),
        is_climb,
        page: 0,
        shows_whole_cave: false,
    });
}

fn answer(
    answer: On<AfterLoss>,
    location: Res<Location>,
    mut loss: If<ResMut<Loss>>,
    mut commands: Commands,
) {
    let practice =
        location.record().and_then(|record| location.practice_from(record.commands.len() - 1));
    match *answer {
        AfterLoss::ToggleWholeCave => loss.shows_whole_cave = !loss.shows_whole_cave,
        AfterLoss::ToggleSafeWay => {
            loss.shows_safe_way = !loss.shows_safe_way;
            loss.page = 0;
        }
        AfterLoss::TurnPage => loss.page += 1,
        AfterLoss::GoOn => {
            if let Some(practice) = practice {
                commands.trigger(practice);
            }
        }
    }
}

impl Loss {
    fn safe_way_in_view(&self) -> Option<&Reasons> {
        if self.shows_safe_way { self.safe_way.as_ref() } else { None }
    }

    /// The rooms that are picked out on the board, each with what is shown on it.
    pub fn signs(&self, seen: &Seen) -> Vec<(Position, String)> {
        match (self.safe_way_in_view(), &self.death) {
            (Some(reasons), _) => reasons.signs(self.page),
            (None, Some(death)) if !self.shows_whole_cave => death.signs(seen, self.page),
            _ => Vec::new(),
        }
    }

    pub fn show(&self, ui: &mut Ui, seen: &Seen) {
        if let Some(reasons) = self.safe_way_in_view() {
            widgets::note(ui, theme::GOLD, &reasons.heading(self.page), |ui| {
                reasons.show_with_button(ui, seen, self.page, AfterLoss::TurnPage);
            });
        } else if let Some(death) = &self.death {
            widgets::note(ui, theme::CORAL, &death.heading(self.page), |ui| {
                death.show(ui, seen, self.page, AfterLoss::TurnPage);
            });
        }
        self.show_buttons(ui);
    }

    fn show_buttons(&self, ui: &mut Ui) {
        if !self.is_climb {
            widgets::row(ui, [Button::new("Go on from one step before").sends(AfterLoss::GoOn)]);
        }
        let mut views = Vec::new();
        if self.safe_way.is_some() {
            let safe_way = Button::choice("The safe way", self.shows_safe_way);
            views.push(safe_way.sends(AfterLoss::ToggleSafeWay));
        }
        let whole = Button::choice("The whole cave", self.shows_whole_cave);
        views.push(whole.sends(AfterLoss::ToggleWholeCave));
        widgets::row(ui, views);
    }
}

pub(super) fn paint(
    ui: Res<RootUi>,
    loss: If<Res<Loss>>,
    location: Res<Location>,
    seen: Res<ShownSeen<Wumpus>>,
    board: Single<&Board>,
) {
    match location.record().and_then(|record| Wumpus::command(*record.commands.last()?)) {
        Some(Command::Shoot(_)) if loss.safe_way_in_view().is_some_and(Reasons::is_shot) => {}
        Some(Command::Shoot(way)) => line_of_flight(&ui, **board, &seen, seen.player, way, None),
        _ => marks::outline(ui.painter(), board.cell(seen.player), theme::CORAL),
    }
    if let Some(reasons) = loss.safe_way_in_view() {
        reasons.paint(&ui, **board, &seen, loss.page);
    } else if let Some(death) = &loss.death
        && !loss.shows_whole_cave
    {
        death.paint(&ui, **board, &seen, loss.page);
    }
}
