//! Copying a text, and showing it instead when the clipboard does not take it.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::EguiClipboard;

use super::window::is_wayland;
use crate::window::panels::{Copied, PassOn};
use crate::window::saving::Notices;

/// Of a text that is shown in the bar of notices.
const MOST_CHARACTERS: usize = 600;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy);
}

fn copy(
    text: On<PassOn>,
    mut clipboard: ResMut<EguiClipboard>,
    mut copied: ResMut<Copied>,
    mut notices: ResMut<Notices>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let PassOn(text) = text.event();
    clipboard.set_text(text);
    // bevy_egui only logs a failure, so the text is read back. Wayland takes it a moment later.
    if is_wayland() || clipboard.get_text().as_ref() == Some(text) {
        copied.0 = Some(text.as_str().into());
    } else {
        copied.0 = None;
        let shown: String = text.chars().take(MOST_CHARACTERS).collect();
        let rest = if shown.len() < text.len() { "..." } else { "" };
        notices.tell(format!("The clipboard did not take this: {shown}{rest}"));
    }
    redraw.write(RequestRedraw);
}
