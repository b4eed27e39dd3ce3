//! What stands beside and above every board: one of three side panels, and a line of guidance.

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::{ScheduleSystem, SystemParam};
use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::replay::Author;
use super::{Refusal, Replay, ShownSeen, WindowGame, shows_end_card};
use crate::window::navigation::Screen;
use crate::window::panels::{GameUi, Layer, RootUi};
use crate::window::theme::{self, layout, widgets};

pub(super) fn plugin(app: &mut App) {
    let panels = (
        SidePanel::Play.run_if(in_state(Screen::Play)).run_if(not(shows_end_card)),
        SidePanel::EndCard.run_if(shows_end_card),
        SidePanel::Review.run_if(in_state(Screen::Review)),
    );
    app.configure_sets(Update, (panels, SidePanel::Prompt).chain().in_set(Layer::Screen));
}

/// A game's four systems. Only one of the first three runs in a frame.
pub(crate) struct Panels {
    pub play: ScheduleConfigs<ScheduleSystem>,
    pub end_card: ScheduleConfigs<ScheduleSystem>,
    pub review: ScheduleConfigs<ScheduleSystem>,
    pub prompt: ScheduleConfigs<ScheduleSystem>,
}

impl Panels {
    pub(super) fn in_their_sets(self) -> ScheduleConfigs<ScheduleSystem> {
        let systems = (
            self.play.in_set(SidePanel::Play),
            self.end_card.in_set(SidePanel::EndCard),
            self.review.in_set(SidePanel::Review),
            self.prompt.in_set(SidePanel::Prompt),
        );
        systems.into_configs()
    }
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum SidePanel {
    Play,
    EndCard,
    Review,
    /// Centred in the room that the panel leaves.
    Prompt,
}

/// The part of a panel that scrolls. Why the last input did nothing comes first, and then `news`,
/// such as a hint. Both are brought into sight.
pub(crate) fn notes(
    ui: &mut Ui,
    refusal: &Refusal,
    news: impl FnOnce(&mut Ui),
    rest: impl FnOnce(&mut Ui),
) {
    widgets::scrolling(ui, "notes", |ui| {
        layout::in_sight(ui, |ui| {
            if let Some(message) = refusal.as_deref()
                && !layout::is_narrow(ui)
            {
                widgets::note(ui, theme::CORAL, "Not that", |ui| {
                    ui.label(message);
                });
            }
            news(ui);
        });
        rest(ui);
    });
}

#[derive(SystemParam)]
pub(crate) struct Prompt<'w, G: WindowGame> {
    pub seen: Res<'w, ShownSeen<G>>,
    ui: Res<'w, RootUi>,
    replay: Option<Res<'w, Replay>>,
    refusal: Res<'w, Refusal>,
}

impl<G: WindowGame> Prompt<'_, G> {
    /// Says what to do `next`, unless the round is over or under review.
    pub fn guide(&self, next: &str) {
        match (G::cause(&self.seen), &self.replay) {
            // A cause speaks to whoever played.
            (Some(_), Some(replay)) if replay.author != Author::Player => {
                self.say(&replay.result())
            }
            (Some(cause), _) => self.say(&cause),
            (None, Some(replay)) => self.say(&replay.caption()),
            // A note would scroll a narrow window's buttons from under the finger.
            (None, None) => match self.refusal.as_deref() {
                Some(why) if layout::is_narrow(&self.ui) => {
                    layout::prompt(&self.ui, why, theme::CORAL);
                }
                _ => self.say(next),
            },
        }
    }

    pub fn is_touch(&self) -> bool {
        self.ui.is_touch()
    }

    pub fn say(&self, line: &str) {
        layout::prompt(&self.ui, line, theme::TEXT);
    }
}
