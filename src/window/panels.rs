//! The egui pass. Its systems read the game and draw; all that they change goes out as intents.

use std::ops::{Deref, DerefMut};

use bevy::prelude::*;
use bevy_egui::egui::{self, Context, Id, Pos2, Rect, Response, Ui};

use super::Step;
use super::input::{Bindings, InputQueue, Intent, Key, Pointer, Readiness};
use super::navigation::{Dialog, Focus, Situation, Whereabouts};

pub(super) fn plugin(app: &mut App) {
    use Layer::{Begin, Dialog, End, Fit, Notices, Overlay, Screen};
    let layers = (Begin, Notices, Screen, Fit, Overlay, Dialog, End).chain();
    app.init_resource::<RootUi>()
        .init_resource::<Layout>()
        .configure_sets(Update, layers.in_set(Step::Panels))
        .add_systems(Update, (begin.in_set(Begin), end.in_set(End)));
}

/// The parts of the pass, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Layer {
    Begin,
    Notices,
    Screen,
    /// Boards take the room that the screen's panels leave.
    Fit,
    /// Marks over the boards.
    Overlay,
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
pub(super) struct Layout {
    pub window: Rect,
    /// Points to a logical pixel are one over this.
    pub zoom: f32,
    pub pixels_per_point: f32,
    /// Areas of panels and boards, which the backdrop leaves out.
    pub covered: Vec<Rect>,
    /// For the window's title.
    pub place_name: Option<String>,
}

impl Default for Layout {
    fn default() -> Self {
        Self {
            window: Rect::ZERO,
            zoom: 1.0,
            pixels_per_point: 1.0,
            covered: vec![],
            place_name: None,
        }
    }
}

/// What widgets share during a pass. It lives in egui's memory, so that each needs only its `Ui`.
#[derive(Clone, Default)]
struct Pass {
    keys: Vec<(Key, Intent)>,
    pointer_has_moved: bool,
    wants_focus: bool,
    is_settling: bool,
    sent: Vec<Intent>,
    covered: Vec<Rect>,
    place_name: Option<String>,
}

fn pass<R>(context: &Context, work: impl FnOnce(&mut Pass) -> R) -> R {
    context.data_mut(|data| work(data.get_temp_mut_or_default(Id::NULL)))
}

pub(super) trait GameUi {
    fn send(&self, intent: impl Into<Intent>);
    /// The key that does the same as `intent` here.
    fn key_for(&self, intent: &Intent) -> Option<Key>;
    /// Gives this widget the keyboard whenever nothing else has it.
    fn lead_with(&self, response: &Response);
    /// Where in `rect` the player is pointing.
    fn pointed(&self, rect: Rect) -> Option<Pos2>;
    fn cover(&self, rect: Rect);
    fn name_place(&self, name: impl ToString);
}

impl GameUi for Ui {
    fn send(&self, intent: impl Into<Intent>) {
        pass(self.ctx(), |pass| pass.sent.push(intent.into()));
    }

    fn key_for(&self, intent: &Intent) -> Option<Key> {
        pass(self.ctx(), |pass| {
            pass.keys.iter().find(|(_, bound)| bound == intent).map(|(key, _)| *key)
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
        let is_on =
            pass(self.ctx(), |pass| pass.pointer_has_moved) && self.rect_contains_pointer(rect);
        self.ctx().pointer_hover_pos().filter(|_| is_on)
    }

    fn cover(&self, rect: Rect) {
        pass(self.ctx(), |pass| pass.covered.push(rect));
    }

    fn name_place(&self, name: impl ToString) {
        pass(self.ctx(), |pass| pass.place_name = Some(name.to_string()));
    }
}

fn begin(
    mut ui: ResMut<RootUi>,
    whereabouts: Whereabouts,
    bindings: Res<Bindings>,
    pointer: Res<Pointer>,
    mut view: ResMut<Readiness>,
) {
    let now = whereabouts.now();
    if std::mem::take(&mut view.is_undrawn) {
        ui.memory_mut(egui::Memory::stop_text_input);
    }
    if now.dialog != Dialog::None {
        ui.disable();
    }
    // The screen under a dialog keeps its key caps.
    let beneath = Situation { dialog: Dialog::None, ..now };
    let fresh = Pass {
        keys: bindings.keys(&now).chain(bindings.keys(&beneath)).cloned().collect(),
        pointer_has_moved: pointer.has_moved,
        wants_focus: ui.memory(egui::Memory::focused).is_none(),
        ..default()
    };
    pass(ui.ctx(), |pass| *pass = fresh);
}

fn end(
    mut ui: ResMut<RootUi>,
    pointer: Res<Pointer>,
    mut view: ResMut<Readiness>,
    mut queue: ResMut<InputQueue>,
    mut layout: ResMut<Layout>,
) {
    let context = ui.ctx().clone();
    ui.0 = None;
    let Pass { sent, covered, place_name, is_settling, .. } = pass(&context, std::mem::take);
    if !(pointer.has_slipped()
        && context.input(|input| input.pointer.any_down() || input.pointer.any_released()))
    {
        queue.send_first(sent);
    }
    let focus = match context.memory(egui::Memory::focused) {
        None => Focus::Nothing,
        Some(_) if context.text_edit_focused() => Focus::TextField,
        Some(_) => Focus::Widget,
    };
    // A widget that lets the keyboard go leaves it to the leading one, on the next pass.
    view.is_settling = is_settling || focus == Focus::Nothing && view.focus != Focus::Nothing;
    view.focus = focus;
    let (window, zoom) = (context.viewport_rect(), context.zoom_factor());
    layout.set_if_neq(Layout {
        window,
        zoom,
        pixels_per_point: context.pixels_per_point(),
        covered,
        place_name,
    });
}
