//! The egui pass. Its systems read the game and draw; all that they change goes out as intents.

mod arrows;

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use arrows::Focusable;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::{self, Context, Id, Pos2, Rect, Response, Ui};

use super::input::{Bindings, Guard, InputQueue, Intent, Key, Pointer, ViewStatus};
use super::navigation::{Dialog, Focus, KeyContext, Navigation};
use super::sets::UpdateSet;

pub(super) fn plugin(app: &mut App) {
    use Layer::{Bars, Begin, Dialog, Effects, End, Fit, Notices, Overlay, Screen};
    let layers = (Begin, Notices, Bars, Screen, Fit, Overlay, Effects, Dialog, End).chain();
    app.init_resource::<RootUi>()
        .init_resource::<WindowLayout>()
        .init_resource::<ActiveField>()
        .init_resource::<Copied>()
        .configure_sets(Update, layers.in_set(UpdateSet::Panels))
        .add_systems(Update, (begin.in_set(Begin), end.in_set(End)));
}

/// The parts of the pass, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Layer {
    Begin,
    Notices,
    /// Along the top and the foot of a round.
    Bars,
    Screen,
    /// Boards take the room that the screen's panels leave.
    Fit,
    /// Marks over the boards.
    Overlay,
    /// What moves over those marks.
    Effects,
    Dialog,
    End,
}

/// The whole window, for the length of the pass. The platform, or a test, puts it here.
#[derive(Resource, Default)]
pub(super) struct RootUi(pub Option<Ui>);

impl Deref for RootUi {
    type Target = Ui;

    fn deref(&self) -> &Ui {
        self.0.as_ref().expect("panels are drawn during the pass")
    }
}

impl DerefMut for RootUi {
    fn deref_mut(&mut self) -> &mut Ui {
        self.0.as_mut().expect("panels are drawn during the pass")
    }
}

/// What the last pass made of the window, in egui's points.
#[derive(Resource, Clone, PartialEq)]
pub(super) struct WindowLayout {
    pub window: Rect,
    /// Points to a logical pixel are one over this.
    pub zoom: f32,
    pub pixels_per_point: f32,
    /// Areas of panels and boards, which the backdrop leaves out.
    pub covered: Vec<Rect>,
    /// For the window's title.
    pub title: Option<String>,
}

impl Default for WindowLayout {
    fn default() -> Self {
        Self { window: Rect::ZERO, zoom: 1.0, pixels_per_point: 1.0, covered: vec![], title: None }
    }
}

/// The interface scale that the screens are drawn at, in percent. It follows the setting.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(super) struct ShownScale(pub u8);

/// The web page that the game is on. Only a browser has this.
#[derive(Resource, Clone)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
pub(super) struct Page {
    pub address: String,
    /// Texts go to the phone's share sheet, and not to the clipboard.
    pub can_share: bool,
    /// The intent that explains installing, where the browser erases a site that is not installed.
    pub install_help: Option<Intent>,
}

/// Asks the platform to copy a text, or to share it.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct PassOn(pub String);

/// The text that the platform last succeeded in copying.
#[derive(Resource, Default)]
pub(super) struct Copied(pub Option<Arc<str>>);

/// The text field that has the keyboard.
#[derive(Resource, Default)]
pub(super) struct ActiveField(pub Option<TextField>);

#[derive(Clone)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
pub(super) struct TextField {
    pub rect: Rect,
    pub hint: String,
    pub text: String,
}

/// What widgets share during a pass. It lives in egui's memory, so that each needs only its `Ui`.
#[derive(Clone, Default)]
struct Pass {
    keys: Vec<(Key, Intent)>,
    /// The screen under a dialog keeps its key caps.
    keys_beneath: Vec<(Key, Intent)>,
    pointer_has_moved: bool,
    is_touch: bool,
    last_tap: Option<Pos2>,
    page: Option<Page>,
    copied: Option<Arc<str>>,
    field: Option<TextField>,
    wants_focus: bool,
    is_settling: bool,
    sent: Vec<(Intent, Guard)>,
    /// A finger's tap has pressed a button.
    is_tap_spent: bool,
    focusable: Vec<Focusable>,
    covered: Vec<Rect>,
    title: Option<String>,
}

fn pass<R>(context: &Context, work: impl FnOnce(&mut Pass) -> R) -> R {
    context.data_mut(|data| work(data.get_temp_mut_or_default(Id::NULL)))
}

pub(super) trait GameUi {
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
        pass(self.ctx(), |pass| pass.covered.push(rect));
    }

    fn set_title(&self, name: impl ToString) {
        pass(self.ctx(), |pass| pass.title = Some(name.to_string()));
    }
}

fn begin(
    mut ui: ResMut<RootUi>,
    navigation: Navigation,
    bindings: Res<Bindings>,
    page: Option<Res<Page>>,
    copied: Res<Copied>,
    pointer: Res<Pointer>,
    mut view: ResMut<ViewStatus>,
) {
    let earlier = pass(ui.ctx(), std::mem::take);
    arrows::move_focus(&ui, &earlier.focusable);
    let now = navigation.now();
    if view.is_undrawn {
        view.is_undrawn = false;
        ui.memory_mut(egui::Memory::stop_text_input);
    }
    if now.dialog != Dialog::None {
        ui.disable();
    }
    let beneath = KeyContext { dialog: Dialog::None, ..now };
    let fresh = Pass {
        keys: bindings.keys(&now).cloned().collect(),
        keys_beneath: bindings.keys(&beneath).cloned().collect(),
        pointer_has_moved: pointer.has_moved,
        is_touch: pointer.is_touch,
        last_tap: pointer.last_tap().map(|at| egui::pos2(at.x, at.y) / ui.ctx().zoom_factor()),
        page: page.as_deref().cloned(),
        copied: copied.0.clone(),
        wants_focus: ui.memory(egui::Memory::focused).is_none(),
        ..default()
    };
    pass(ui.ctx(), |pass| *pass = fresh);
}

fn end(
    mut ui: ResMut<RootUi>,
    mut pointer: ResMut<Pointer>,
    mut view: ResMut<ViewStatus>,
    mut queue: ResMut<InputQueue>,
    mut layout: ResMut<WindowLayout>,
    mut active_field: ResMut<ActiveField>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let context = ui.ctx().clone();
    ui.0 = None;
    let Pass { mut sent, covered, title, is_settling, is_tap_spent, field, focusable, .. } =
        pass(&context, std::mem::take);
    // The next pass begins by moving the focus among these.
    pass(&context, |pass| pass.focusable = focusable);
    active_field.0 = field;
    let is_clicking =
        context.input(|input| input.pointer.any_down() || input.pointer.any_released());
    sent.retain(|&(_, guard)| !(is_clicking && pointer.has_slipped(guard)));
    queue.send_first(sent.into_iter().map(|(intent, _)| intent).collect());
    if is_tap_spent {
        pointer.forget_tap();
    }
    let focus = match context.memory(egui::Memory::focused) {
        None => Focus::Nothing,
        Some(_) if context.text_edit_focused() => Focus::TextField,
        Some(_) => Focus::Widget,
    };
    // A widget that lets the keyboard go leaves it to the leading one, on the next pass.
    view.is_settling = is_settling || focus == Focus::Nothing && view.focus != Focus::Nothing;
    view.focus = focus;
    // Dialogs are placed, and faces chosen, by the sizes of the pass before.
    if layout.window != context.viewport_rect() {
        redraw.write(RequestRedraw);
    }
    layout.set_if_neq(WindowLayout {
        window: context.viewport_rect(),
        zoom: context.zoom_factor(),
        pixels_per_point: context.pixels_per_point(),
        covered,
        title,
    });
}
