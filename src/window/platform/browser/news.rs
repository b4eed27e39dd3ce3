//! What comes from the page: links, the Back button, typed text, a file, and how saving went.

use bevy::prelude::*;
use bevy_egui::egui::accesskit::Action;
use bevy_egui::{EguiInput, egui};

use super::place::{self, OpenLink};
use super::{mirror, page, storage};
use crate::round::Record;
use crate::store::Settings;
use crate::window::Launch;
use crate::window::input::InputQueue;
use crate::window::navigation::Navigation;
use crate::window::panels::Copied;
use crate::window::platform::egui_pass::{begin_pass, mend_input};
use crate::window::saving::{self, Notices, OpenScoreFile, ReceiveReplies};
use crate::window::theme::widgets::sentence;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Typed>()
        .add_observer(go_out)
        .add_systems(First, receive.before(ReceiveReplies))
        .add_systems(Update, pass_text_on.after(mend_input).before(begin_pass));
}

/// All that the page's own text field holds, when that has just changed.
#[derive(Resource, Default)]
struct Typed(Option<String>);

/// The browser's Back button.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct GoOut;

/// Takes `&mut World` since taking the game over replaces the resources that later news changes.
fn receive(world: &mut World) {
    while let Some(news) = page::next_news() {
        match news.kind().as_str() {
            "link" => open_link(world, news.text()),
            "return" => {
                if let Some(launch) = place::round_to_return_to(&news.text()) {
                    world.insert_resource(launch);
                }
            }
            "back" => world.resource_mut::<InputQueue>().send(GoOut),
            "typed" => world.resource_mut::<Typed>().0 = Some(news.text()),
            "click" => mirror::request(world, Action::Click, &news.text()),
            "focus" => mirror::request(world, Action::Focus, &news.text()),
            "file" => world.trigger(OpenScoreFile(news.bytes())),
            "copied" => world.resource_mut::<Copied>().0 = Some(news.text().into()),
            "left full screen" => world.resource_mut::<Settings>().full_screen = false,
            "taken over" => take_over(world),
            "not saved" => world.resource_mut::<Notices>().trouble = Some(news.text()),
            "saved" => world.resource_mut::<Notices>().trouble = None,
            _ => world.resource_mut::<Notices>().tell(news.text()),
        }
    }
}

fn open_link(world: &mut World, link: String) {
    match Record::from_link(&link) {
        Ok(record) => {
            let launch = if record.is_begun() {
                Launch::Replay(record)
            } else {
                Launch::Play(record.code, None)
            };
            world.insert_resource(launch);
            world.insert_resource(OpenLink(link));
        }
        Err(fault) => {
            let notice = format!("That link opens no round. {}", sentence(fault));
            world.resource_mut::<Notices>().tell(notice);
        }
    }
}

fn take_over(world: &mut World) {
    // Full screen belongs to this tab, whatever the other one stored.
    let full_screen = world.resource::<Settings>().full_screen;
    saving::reopen(world, &storage::open());
    world.resource_mut::<Settings>().full_screen = full_screen;
}

fn go_out(_: On<GoOut>, navigation: Navigation, mut commands: Commands) {
    commands.trigger(navigation.way_out());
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
