//! What stands beside and above every board: one of three side panels, and a line of guidance.

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::{ScheduleSystem, SystemParam};
use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::replay::Author;
use super::{Refusal, Replay, RoundHeading, ShownSeen, WindowGame, shows_end_card};
use crate::window::navigation::Screen;
use crate::window::panels::{GameUi, Layer, RootUi};
use crate::window::theme::stage::{self, Guidance};
use crate::window::theme::widgets::soft;
use crate::window::theme::{self, layout};

pub(super) fn plugin(app: &mut App) {
    let panels = (
        SidePanel::Play.run_if(in_state(Screen::Play)).run_if(not(shows_end_card)),
        SidePanel::EndCard.run_if(shows_end_card),
        SidePanel::Review.run_if(in_state(Screen::Review)),
    );
    app.configure_sets(Update, (SidePanel::Prompt, panels).chain().in_set(Layer::Screen));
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
    /// It only says what the panel is to show.
    Prompt,
}

/// What every game's panel may have to say in play.
#[derive(SystemParam)]
pub(crate) struct Remarks<'w> {
    heading: Res<'w, RoundHeading>,
}

impl Remarks<'_> {
    /// The goal, and then a `legend`. That is left out where it would crowd the board, since Help has it.
    pub fn show(&self, ui: &mut Ui, legend: impl FnOnce(&mut Ui)) {
        const ROOMY: f32 = 190.0;
        if let Some(goal) = self.heading.goal {
            ui.label(soft(goal).color(theme::GOLD));
        }
        if !layout::is_compact(ui) || ui.clip_rect().height() > ROOMY {
            legend(ui);
        }
    }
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
        match (G::cause(&self.seen), &self.replay, self.refusal.as_deref()) {
            // A cause speaks to whoever played.
            (Some(_), Some(replay), _) if replay.author != Author::Player => {
                self.say(&replay.result())
            }
            (Some(cause), ..) => self.say(&cause),
            (None, Some(replay), _) => self.say(&replay.caption()),
            (None, None, Some(why)) => {
                stage::set_prompt(&self.ui, Guidance { text: why.to_owned(), is_refusal: true });
            }
            (None, None, None) => self.say(next),
        }
    }

    pub fn is_touch(&self) -> bool {
        self.ui.is_touch()
    }

    pub fn is_compact(&self) -> bool {
        layout::is_compact(&self.ui)
    }

    pub fn say(&self, line: &str) {
        stage::set_prompt(&self.ui, Guidance { text: line.to_owned(), is_refusal: false });
    }
}
