//! Cards of one picture and one sentence, each shown when the player first meets its subject.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};

use crate::round::{Mode, Origin};
use crate::store::Settings;
use crate::window::input::{Bind, Key, binding};
use crate::window::navigation::{Dialog, Focus, Go, KeyContext, Location, Screen};
use crate::window::panels::{Layer, RootUi};
use crate::window::saving::ScoreSheet;
use crate::window::theme::widgets::{self, Button};
use crate::window::theme::{Picture, layout};

pub(super) fn plugin(app: &mut App) {
    let is_card = |now: &KeyContext| matches!(now.dialog, Dialog::Card(_));
    app.init_resource::<Cards>()
        .add_systems(OnEnter(Screen::Play), introduce)
        .add_systems(OnEnter(Dialog::None), introduce.run_if(in_state(Screen::Play)))
        .add_systems(Update, show.in_set(Layer::Dialog))
        // Someone who starts playing has read enough. The key itself is not a blind move.
        .bind_in_dialogs(is_card, [binding(Key::AnyTyped, Go::CloseDialog)])
        .bind_in_dialogs(
            move |now| is_card(now) && now.focus == Focus::Nothing,
            [binding(Key::Enter, Go::CloseDialog)],
        );
}

pub(crate) struct Card {
    pub title: String,
    pub picture: Box<dyn Fn(&mut Ui) + Send + Sync>,
    pub sentence: &'static str,
    /// Stands beside the sentence.
    pub emblem: Option<Picture>,
}

/// Each game adds its own, under the names that the command line has for their subjects.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Cards(HashMap<&'static str, Card>);

/// Opens the first card that the round in view needs, before its board is drawn or a key is played.
fn introduce(
    location: Res<Location>,
    sheet: Res<ScoreSheet>,
    mut next_dialog: ResMut<NextState<Dialog>>,
    mut settings: ResMut<Settings>,
) {
    let Some(code) = location.code() else { return };
    // A round may open as a dialog closes, which runs this twice.
    if !matches!(*next_dialog, NextState::Unchanged) {
        return;
    }
    let mode = code.rules.mode().id();
    // A chapter of the snowfield shows its new thing on a small board, and that needs no card.
    let is_shown_by_play = location.stop().is_some() && code.rules.mode() == Mode::Roundup;
    let extras = if is_shown_by_play { Vec::new() } else { code.subjects() };
    let mut subjects = std::iter::once(mode).chain(extras);
    // Somebody whose scores came from another device has met things that no card has shown here.
    let player = settings.player();
    let own_scores = sheet.rows().iter().filter(|score| Some(&score.name) == player.as_ref());
    let has_played = |subject: &str| {
        let mut codes = own_scores.clone().filter_map(|score| score.code);
        codes.any(|code| code.rules.mode().id() == subject || code.subjects().contains(&subject))
    };
    let is_new = |subject: &&str| {
        !settings.introduced.iter().any(|known| known == subject) && !has_played(subject)
    };
    let Some(subject) = subjects.find(is_new) else { return };
    settings.introduced.push(subject.to_owned());
    // A journey or a climb teaches a sentence at a time. Anywhere else a new mode gets its whole page.
    let is_whole_page =
        subject == mode && !matches!(location.origin(), Some(Origin::Journey | Origin::Climb(_)));
    let dialog = if is_whole_page { Dialog::HowTo } else { Dialog::Card(subject) };
    next_dialog.set(dialog);
}

fn show(ui: Res<RootUi>, dialog: Res<State<Dialog>>, cards: Res<Cards>) {
    let Dialog::Card(name) = **dialog else { return };
    let card = &cards[name];
    let done = Button::primary("Got it").sends(Go::CloseDialog).leading(true);
    layout::dialog(&ui, &card.title, layout::DIALOG_WIDTH, [done], |ui| {
        (card.picture)(ui);
        let sentence = |ui: &mut Ui| {
            ui.label(RichText::new(card.sentence).size(15.5));
        };
        match card.emblem {
            Some(emblem) => widgets::illustrated(ui, emblem, 48.0, sentence),
            None => sentence(ui),
        }
    });
}
