//! What comes from the page: links, the Back button, typed text, a file, and being hidden.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{EguiInput, egui};

use super::page;
use crate::round::Record;
use crate::store::Settings;
use crate::window::Opening;
use crate::window::input::InputQueue;
use crate::window::navigation::{Dialog, Go, Location, Navigation};
use crate::window::platform::egui_pass::{begin_pass, mend_input};
use crate::window::platform::sleep::{TimeAway, read_the_clock};
use crate::window::play::Stopwatch;
use crate::window::saving::{Import, Notices, ReceiveReplies};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Typed>()
        .add_systems(First, (note_hidden.before(read_the_clock), receive.before(ReceiveReplies)))
        .add_systems(Update, pass_text_on.after(mend_input).before(begin_pass));
}

/// All that the page's own text field holds, when that has just changed.
#[derive(Resource, Default)]
struct Typed(Option<String>);

fn note_hidden(mut away: ResMut<TimeAway>, mut stopwatch: ResMut<Stopwatch>) {
    away.0 = Duration::from_secs_f64(page::seconds_hidden());
    stopwatch.is_window_hidden = page::is_hidden();
}

fn receive(
    navigation: Navigation,
    mut queue: ResMut<InputQueue>,
    mut notices: ResMut<Notices>,
    mut settings: ResMut<Settings>,
    mut typed: ResMut<Typed>,
    mut commands: Commands,
) {
    while let Some(news) = page::next_news() {
        match news.kind().as_str() {
            "link" => match Record::from_link(&news.text()) {
                Ok(record) if record.is_begun() => {
                    commands.insert_resource(Opening::Replay(record))
                }
                Ok(record) => commands.insert_resource(Opening::Play(record.code, None)),
                Err(fault) => notices.tell(format!("That link opens no round: {fault}")),
            },
            "back" => queue.send(way_back(&navigation)),
            "typed" => typed.0 = Some(news.text()),
            "file" => commands.trigger(Import(news.bytes())),
            "left full screen" => settings.full_screen = false,
            _ => notices.tell(news.text()),
        }
    }
}

fn way_back(navigation: &Navigation) -> Go {
    match *navigation.location {
        _ if navigation.now().dialog != Dialog::None => Go::CloseDialog,
        Location::Round(..) => navigation.location.home(),
        _ => Go::Back,
    }
}

/// As if the player had selected all of egui's field, and typed over it.
fn pass_text_on(mut typed: ResMut<Typed>, mut input: Single<&mut EguiInput>) {
    // The canvas gives the focus to the page's field, and egui's must keep its own.
    input.focused = true;
    let Some(text) = typed.0.take() else { return };
    let key = |key, modifiers| egui::Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers,
    };
    let replacement = if text.is_empty() {
        key(egui::Key::Backspace, default())
    } else {
        egui::Event::Text(text)
    };
    input.events.splice(..0, [key(egui::Key::A, egui::Modifiers::COMMAND), replacement]);
}
