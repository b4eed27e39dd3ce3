//! Tells the page where the player is: for its title, its address, its history and its reloads.

use bevy::prelude::*;

use super::page;
use crate::round::Origin;
use crate::window::Launch;
use crate::window::input::InputQueue;
use crate::window::navigation::{Dialog, Location, Navigation, Screen};
use crate::window::panels::WindowLayout;
use crate::window::platform::{self, egui_pass::end_pass};
use crate::window::play::StartRound;
use crate::window::saving::Notices;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenLink>().add_systems(Update, tell_page.after(end_pass));
}

/// The end of a link that has not led to its round yet, or nothing.
///
/// It stays in the address, and so outlasts a reload, while a name or an answer is being asked for.
/// It must go after that, or a reload would start the round a second time.
#[derive(Resource, Default)]
pub(super) struct OpenLink(pub String);

fn tell_page(
    layout: Res<WindowLayout>,
    navigation: Navigation,
    launch: Option<Res<Launch>>,
    queue: Res<InputQueue>,
    notices: Res<Notices>,
    mut link: ResMut<OpenLink>,
) {
    let now = navigation.now();
    let is_settled = now.dialog == Dialog::None && launch.is_none() && queue.is_empty();
    if is_settled {
        link.0.clear();
    }
    page::follow(&platform::title(&layout), navigation.depth(), &link.0);

    let (round, is_between_rounds) = match &*navigation.location {
        Location::Round(record, attempt) if now.is_playing() => {
            (format!("{} {}", record.code, attempt.origin), !record.is_begun())
        }
        _ => (String::new(), now.screen == Screen::Title),
    };
    page::note_place(&round, is_between_rounds && is_settled && notices.is_empty());
}

/// Reads the words for a round that [`tell_page`] gave before a reload.
pub(super) fn round_to_return_to(words: &str) -> Option<Launch> {
    let (code, origin) = words.split_once(' ')?;
    Some(Launch::Return(StartRound { code: code.parse().ok()?, origin: Origin::read(origin) }))
}
