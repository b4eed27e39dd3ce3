//! The egui pass. Its systems read the game and draw; all that they change goes out as intents.

mod aliases;
mod arrows;
mod description;
mod pass;
mod reader;

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::{self, Rect, Ui};
pub(super) use pass::{GameUi, LAST_FOCUSED, Page, TextField, interface_scale};
use pass::{Pass, pass};
pub(super) use reader::{Announce, RepeatNotes, ScreenReader, Spoken};

use super::input::{Bindings, InputQueue, Pointer, ViewStatus};
use super::navigation::{Dialog, Focus, KeyContext, Navigation};
use super::sets::UpdateSet;
use crate::store::Settings;

pub(super) fn plugin(app: &mut App) {
    use Layer::{Bars, Begin, Dialog, Effects, End, Fit, Notices, Overlay, Screen};
    let layers = (Begin, Notices, Bars, Screen, Fit, Overlay, Effects, Dialog, End).chain();
    app.init_resource::<RootUi>()
        .init_resource::<WindowLayout>()
        .init_resource::<ActiveField>()
        .init_resource::<Copied>()
        .add_plugins(reader::plugin)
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

/// Asks the platform to copy a text, or to share it.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct PassOn(pub String);

/// The text that the platform last succeeded in copying.
#[derive(Resource, Default)]
pub(super) struct Copied(pub Option<Arc<str>>);

/// The text field that has the keyboard.
#[derive(Resource, Default)]
pub(super) struct ActiveField(pub Option<TextField>);

/// What the platform and the settings make of every pass.
#[derive(SystemParam)]
struct Surroundings<'w> {
    page: Option<Res<'w, Page>>,
    copied: Res<'w, Copied>,
    scale: Res<'w, ShownScale>,
    settings: Res<'w, Settings>,
    reader: Res<'w, ScreenReader>,
}

fn begin(
    mut ui: ResMut<RootUi>,
    navigation: Navigation,
    bindings: Res<Bindings>,
    Surroundings { page, copied, scale, settings, reader }: Surroundings,
    pointer: Res<Pointer>,
    mut view: ResMut<ViewStatus>,
    mut opener: Local<Option<egui::Id>>,
) {
    let earlier = pass(ui.ctx(), std::mem::take);
    arrows::move_focus(&ui, &earlier.focusable);
    let now = navigation.now();
    let is_new_moment = view.is_undrawn || navigation.location.is_changed();
    // When a menu's dialog closes, the keyboard goes back to the widget that had it before.
    let mut returns_to = None;
    if navigation.location.is_changed() || navigation.location.code().is_some() {
        *opener = None;
    } else if now.dialog == Dialog::None && view.is_undrawn && earlier.has_dialog {
        returns_to = opener.take();
    } else if now.dialog == Dialog::None {
        *opener = ui.memory(egui::Memory::focused);
    }
    if view.is_undrawn {
        view.is_undrawn = false;
        ui.memory_mut(egui::Memory::stop_text_input);
    }
    if now.dialog != Dialog::None {
        ui.disable();
    }
    let beneath = KeyContext { dialog: Dialog::None, ..now };
    // A mouse that happens to lie over the board must not carry off a reader's cursor.
    let ignores_pointer = *reader == ScreenReader::Running && view.focus == Focus::Board;
    let fresh = Pass {
        keys: bindings.keys(&now).cloned().collect(),
        keys_beneath: bindings.keys(&beneath).cloned().collect(),
        pointer_has_moved: pointer.has_moved && !ignores_pointer,
        is_touch: pointer.is_touch,
        last_tap: pointer.last_tap().map(|at| egui::pos2(at.x, at.y) / ui.ctx().zoom_factor()),
        page: page.as_deref().cloned(),
        copied: copied.0.clone(),
        wants_focus: ui.memory(egui::Memory::focused).is_none(),
        returns_to,
        has_dialog: now.dialog != Dialog::None,
        scale: f32::from(scale.0) / 100.0,
        is_high_contrast: settings.is_contrast_high(),
        moment: earlier.moment + u64::from(is_new_moment),
        underlay: Some(ui.painter().add(egui::Shape::Noop)),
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
    let ended = pass(&context, std::mem::take);
    let Pass { mut sent, covered, title, is_settling, is_tap_spent, field, .. } = ended;
    // The next pass begins by moving the focus among these.
    let carried = Pass {
        focusable: ended.focusable,
        moment: ended.moment,
        has_dialog: ended.has_dialog,
        ..default()
    };
    pass(&context, |pass| *pass = carried);
    active_field.0 = field;
    let name = title.clone().unwrap_or("Title screen".to_owned());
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
        Some(_) if ended.is_board_focused => Focus::Board,
        Some(_) => Focus::Widget,
    };
    // A widget that lets the keyboard go leaves it to the leading one, on the next pass.
    view.is_settling = is_settling || focus == Focus::Nothing && view.focus != Focus::Nothing;
    view.focus = focus;
    description::Remarks::edit(&context, |remarks| {
        remarks.title = name;
        remarks.is_settling = view.needs_a_frame();
    });
    // Dialogs are placed, and faces chosen, by the sizes of the pass before.
    if layout.window != context.viewport_rect() {
        redraw.write(RequestRedraw);
    }
    layout.set_if_neq(WindowLayout {
        window: context.viewport_rect(),
        zoom: context.zoom_factor(),
        pixels_per_point: context.pixels_per_point(),
        covered,
        title: ended.covering_title.or(title),
    });
}
