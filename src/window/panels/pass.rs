//! What any widget can ask of the game, or tell it, through its `Ui` alone.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::layers::ShapeIdx;
use bevy_egui::egui::{self, Context, Id, Pos2, Rect, Response, Shape, Ui};

use super::arrows::Focusable;
use crate::window::input::{Guard, Intent, Key};

/// The web page that the game is on. Only a browser has this.
#[derive(Resource, Clone)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
pub(crate) struct Page {
    pub address: String,
    /// It is on a phone or a tablet.
    pub is_handheld: bool,
    /// Texts go to the phone's share sheet, and not to the clipboard.
    pub can_share: bool,
    /// The intent that explains installing, where the browser erases a site that is not installed.
    pub install_help: Option<Intent>,
}

#[derive(Clone)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
pub(crate) struct TextField {
    pub rect: Rect,
    pub hint: String,
    pub text: String,
}

/// In egui's memory: the widget that was last brought into sight for having the keyboard.
pub(crate) const LAST_FOCUSED: &str = "last focused";

/// What widgets share during a pass. It lives in egui's memory, so that each needs only its `Ui`.
#[derive(Clone, Default)]
pub(super) struct Pass {
    pub keys: Vec<(Key, Intent)>,
    /// The screen under a dialog keeps its key caps.
    pub keys_beneath: Vec<(Key, Intent)>,
    pub pointer_has_moved: bool,
    pub is_touch: bool,
    pub last_tap: Option<Pos2>,
    pub page: Option<Page>,
    pub copied: Option<Arc<str>>,
    pub field: Option<TextField>,
    pub wants_focus: bool,
    /// The widget that had the keyboard before the dialog that has just closed.
    pub returns_to: Option<Id>,
    pub has_dialog: bool,
    pub is_settling: bool,
    pub sent: Vec<(Intent, Guard)>,
    /// A finger's tap has pressed a button.
    pub is_tap_spent: bool,
    pub focusable: Vec<Focusable>,
    pub covered: Vec<Rect>,
    pub title: Option<String>,
    pub covering_title: Option<String>,
    /// The interface scale, where 1 is 100%.
    pub scale: f32,
    pub is_high_contrast: bool,
    /// It changes with each screen, dialog and turn.
    pub moment: u64,
    /// The place kept for shapes that lie under all the panels.
    pub underlay: Option<ShapeIdx>,
    /// The widget that has the keyboard is a board.
    pub is_board_focused: bool,
}

pub(super) fn pass<R>(context: &Context, work: impl FnOnce(&mut Pass) -> R) -> R {
    context.data_mut(|data| work(data.get_temp_mut_or_default(Id::NULL)))
}

/// The player's interface scale, with 1 for 100%.
pub(crate) fn interface_scale(context: &Context) -> f32 {
    pass(context, |pass| pass.scale)
}

pub(crate) trait GameUi {
    fn send(&self, intent: impl Into<Intent>);
    /// For a button that has just been pressed.
    fn send_from_button(&self, intent: Intent, guard: Guard);
    /// Lets the arrow keys lead to this widget. With `keeps_sideways`, Left and Right are its own.
    fn note_focusable(&self, response: &Response, keeps_sideways: bool);
    /// The key that does the same as `intent` here.
    fn key_for(&self, intent: &Intent) -> Option<Key>;
    /// Gives this widget the keyboard whenever nothing else has it.
    fn lead_with(&self, response: &Response);
    /// Where in `rect` the player is pointing.
    fn pointed(&self, rect: Rect) -> Option<Pos2>;
    /// The player last used a finger, which can point only by tapping.
    fn is_touch(&self) -> bool;
    /// Those words for a mouse, and "Tap" for a finger.
    fn point_at(&self) -> &'static str {
        if self.is_touch() { "Tap" } else { "Point at" }
    }
    fn page(&self) -> Option<Page>;
    fn is_in_browser(&self) -> bool {
        self.page().is_some()
    }
    fn has_copied(&self, text: &str) -> bool;
    /// A link to a code or a record in a browser, and otherwise just that.
    fn link_to(&self, round: impl ToString) -> String;
    fn note_field(&self, field: TextField);
    fn cover(&self, rect: Rect);
    fn set_title(&self, name: impl ToString);
    /// For a dialog or a result. Only the title bar shows it, or a reader would say it twice.
    fn cover_title(&self, name: impl ToString);

    fn is_high_contrast(&self) -> bool;
    fn moment(&self) -> u64;
    /// Paints over the sprites, but under the panels, even those that are drawn already.
    fn underlay(&self, shapes: Vec<Shape>);
    fn note_board_focus(&self);
}

impl GameUi for Ui {
    fn send(&self, intent: impl Into<Intent>) {
        pass(self.ctx(), |pass| pass.sent.push((intent.into(), Guard::default())));
    }

    fn send_from_button(&self, intent: Intent, guard: Guard) {
        pass(self.ctx(), |pass| {
            pass.sent.push((intent, guard));
            pass.is_tap_spent = true;
        });
    }

    fn note_focusable(&self, response: &Response, keeps_sideways: bool) {
        if self.is_enabled() && !self.is_sizing_pass() {
            let Response { id, rect, .. } = *response;
            let widget = Focusable { id, rect, clip: self.clip_rect(), keeps_sideways };
            pass(self.ctx(), |pass| pass.focusable.push(widget));
            if pass(self.ctx(), |pass| pass.returns_to) == Some(id) {
                response.request_focus();
                self.ctx().request_repaint();
            }
        }
    }

    fn key_for(&self, intent: &Intent) -> Option<Key> {
        pass(self.ctx(), |pass| {
            let keys = if self.is_enabled() { &pass.keys } else { &pass.keys_beneath };
            keys.iter().find(|(_, bound)| bound == intent).map(|(key, _)| *key)
        })
    }

    fn lead_with(&self, response: &Response) {
        let is_free = pass(self.ctx(), |pass| pass.wants_focus)
            && self.memory(egui::Memory::focused).is_none();
        if is_free && self.is_sizing_pass() {
            pass(self.ctx(), |pass| pass.is_settling = true);
        } else if is_free && self.is_enabled() {
            response.request_focus();
            // It was not asked for, so it must not scroll the view away from its top.
            self.data_mut(|data| data.insert_temp(Id::new(LAST_FOCUSED), response.id));
            self.ctx().request_repaint();
        }
    }

    fn pointed(&self, rect: Rect) -> Option<Pos2> {
        if self.is_touch() {
            let in_sight = rect.intersect(self.clip_rect());
            return pass(self.ctx(), |pass| pass.last_tap)
                .filter(|&tap| self.is_enabled() && in_sight.contains(tap));
        }
        let has_moved = pass(self.ctx(), |pass| pass.pointer_has_moved);
        if has_moved && self.rect_contains_pointer(rect) {
            self.ctx().pointer_hover_pos()
        } else {
            None
        }
    }

    fn is_touch(&self) -> bool {
        pass(self.ctx(), |pass| pass.is_touch)
    }

    fn page(&self) -> Option<Page> {
        pass(self.ctx(), |pass| pass.page.clone())
    }

    fn has_copied(&self, text: &str) -> bool {
        pass(self.ctx(), |pass| pass.copied.as_deref() == Some(text))
    }

    fn link_to(&self, round: impl ToString) -> String {
        match self.page() {
            Some(page) => format!("{}#{}", page.address, round.to_string()),
            None => round.to_string(),
        }
    }

    fn note_field(&self, field: TextField) {
        pass(self.ctx(), |pass| pass.field = Some(field));
    }

    fn cover(&self, rect: Rect) {
        let in_sight = rect.intersect(self.clip_rect());
        pass(self.ctx(), |pass| pass.covered.push(in_sight));
    }

    fn set_title(&self, name: impl ToString) {
        pass(self.ctx(), |pass| pass.title = Some(name.to_string()));
    }

    fn cover_title(&self, name: impl ToString) {
        pass(self.ctx(), |pass| pass.covering_title = Some(name.to_string()));
    }

    fn is_high_contrast(&self) -> bool {
        pass(self.ctx(), |pass| pass.is_high_contrast)
    }

    fn moment(&self) -> u64 {
        pass(self.ctx(), |pass| pass.moment)
    }

    fn underlay(&self, shapes: Vec<Shape>) {
        if let Some(place) = pass(self.ctx(), |pass| pass.underlay) {
            self.painter().set(place, shapes);
        }
    }

    fn note_board_focus(&self) {
        pass(self.ctx(), |pass| pass.is_board_focused = true);
    }
}
