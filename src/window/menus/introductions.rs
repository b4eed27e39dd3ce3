//! Cards that show once, when the player first meets a twist or an animal.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::store::Settings;
use crate::window::input::{Bind, InputQueue, Key, binding};
use crate::window::navigation::{Dialog, Focus, Go, Whereabouts};

pub(super) fn plugin(app: &mut App) {
    let is_card = |dialog| matches!(dialog, Dialog::Twist(_) | Dialog::Nature(_));
    app.bind_in_dialogs(move |now| is_card(now.dialog), [binding(Key::AnyTyped, Go::CloseDialog)])
        .bind_in_dialogs(
            move |now| is_card(now.dialog) && now.focus == Focus::Nothing,
            [binding(Key::Enter, Go::CloseDialog)],
        );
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
