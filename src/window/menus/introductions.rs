//! Cards that show once, when the player first meets a mode, a twist or an animal.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::RichText;

use super::{Guide, Guides, diagram};
use crate::store::Settings;
use crate::window::input::{Bind, InputQueue, Key, binding};
use crate::window::navigation::{Dialog, Focus, Go, Whereabouts};
use crate::window::panels::{Layer, RootUi};
use crate::window::theme::layout;
use crate::window::theme::widgets::{self, Button};

pub(super) fn plugin(app: &mut App) {
    let is_card =
        |dialog| matches!(dialog, Dialog::Brief(_) | Dialog::Twist(_) | Dialog::Nature(_));
    app.add_systems(Update, show_brief.in_set(Layer::Dialog))
        .bind_in_dialogs(move |now| is_card(now.dialog), [binding(Key::AnyTyped, Go::CloseDialog)])
        .bind_in_dialogs(
            move |now| is_card(now.dialog) && now.focus == Focus::Nothing,
            [binding(Key::Enter, Go::CloseDialog)],
        );
}

fn show_brief(ui: Res<RootUi>, dialog: Res<State<Dialog>>, guides: Res<Guides>) {
    let Dialog::Brief(mode) = **dialog else { return };
    let Guide { brief: (sentence, lesson), lessons, sketch, .. } = guides.of(mode);
    layout::dialog(&ui, mode.facts().title, layout::DIALOG_WIDTH, |ui| {
        diagram(ui, lessons[*lesson].1, sketch);
        ui.label(RichText::new(*sentence).size(15.5));
        widgets::row(ui, [Button::primary("Got it").sends(Go::CloseDialog).leading(true)]);
    });
}

#[derive(SystemParam)]
pub(crate) struct Introductions<'w> {
    whereabouts: Whereabouts<'w>,
    settings: ResMut<'w, Settings>,
    queue: ResMut<'w, InputQueue>,
}

impl Introductions<'_> {
    /// Opens the first of these cards whose name is new, if a round is on and no dialog is open.
    pub fn offer(&mut self, mut cards: impl Iterator<Item = (&'static str, Dialog)>) {
        let now = self.whereabouts.now();
        let is_new = |(name, _): &(&str, Dialog)| {
            !self.settings.introduced.iter().any(|known| known == name)
        };
        if let Some((name, card)) =
            cards.find(is_new).filter(|_| now.is_playing() && now.dialog == Dialog::None)
        {
            self.settings.introduced.push(name.to_owned());
            // Ahead of any keys, which would otherwise be played by the wrong rules.
            self.queue.send_first(vec![Go::Open(card).into()]);
        }
    }
}
