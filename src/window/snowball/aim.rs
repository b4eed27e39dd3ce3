//! Where the next snowball will go, by keyboard or by pointer, and the distances from there.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Color32, CursorIcon, Painter, Pos2, Rect, Stroke, StrokeKind};

use super::{Field, OnTheField};
use crate::grid::{Direction, Position};
use crate::round::GameKind;
use crate::window::board::{Board, CellClick, Cursor, CursorMoved};
use crate::window::input::{Bind, Binding, Key, Pointer, Press, binding};
use crate::window::navigation::{KeyContext, Stage};
use crate::window::panels::{GameUi, RootUi};
use crate::window::play::{Controls, Leave, Playback};
use crate::window::sets::UpdateSet;
use crate::window::theme::{self, marks};

pub(super) fn plugin(app: &mut App) {
    let is_on = |now: &KeyContext| {
        now.is_playing() && now.mode.is_some_and(|mode| mode.game() == GameKind::Snowball)
    };
    let throw = Binding::of(Key::arrows(Aiming::Step)).and(binding(Key::Enter, Aiming::Throw));
    let quit = binding(Key::Typed('q'), Leave::AskForHome).help("give up");
    app.init_resource::<Aim>()
        .add_systems(Update, lead_cursor.in_set(UpdateSet::Derive))
        .bind(is_on, [throw.help("aim and throw")])
        .bind(move |now| is_on(now) && !now.is_practice, [quit]);
}

#[derive(Resource, Default)]
pub(super) struct Aim {
    pub cell: Position,
    by: Option<AimedBy>,
}

/// What has moved the aim since the last throw.
#[derive(Clone, Copy, PartialEq)]
enum AimedBy {
    Keys,
    Pointer,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) enum Aiming {
    Step(Direction),
    PointAt(Position),
    /// The pointer has left the field.
    PointAway,
    Throw,
}

impl Aim {
    pub fn resting(cell: Position) -> Self {
        Self { cell, by: None }
    }

    /// As if by the keys.
    pub fn held(cell: Position) -> Self {
        Self { cell, by: Some(AimedBy::Keys) }
    }
}

pub(super) fn answer<G: OnTheField>(
    aiming: On<Aiming>,
    field: Single<&Board, With<Field>>,
    mut aim: ResMut<Aim>,
    mut controls: Controls<G>,
) {
    match *aiming {
        Aiming::PointAt(cell) => *aim = Aim { cell, by: Some(AimedBy::Pointer) },
        Aiming::PointAway => aim.by = None,
        Aiming::Step(way) => {
            *aim = Aim::held(field.size.step(aim.cell, way).unwrap_or(aim.cell));
            controls.clear_refusal();
        }
        Aiming::Throw => {
            aim.by = None;
            controls.play(G::THROW(aim.cell));
        }
    }
}

pub(super) fn click(click: On<CellClick>, mut aim: ResMut<Aim>, mut commands: Commands) {
    // A finger that lingers is looking at what the throw would do.
    if click.press == Some(Press::Long) {
        *aim = Aim::held(click.cell);
    }
    if click.button != MouseButton::Left {
        return;
    }
    let is_aimed_there = aim.cell == click.cell && aim.by.is_some();
    if click.tap.is_some() && !is_aimed_there {
        *aim = Aim::held(click.cell);
    } else if click.tap.is_some() || !click.is_repeat {
        aim.cell = click.cell;
        commands.trigger(Aiming::Throw);
    }
}

pub(super) fn follow_cursor(moved: On<CursorMoved>, mut aim: ResMut<Aim>) {
    *aim = Aim::held(moved.cell);
}

/// The field's cursor and the aim are one.
fn lead_cursor(aim: Res<Aim>, mut cursor: Single<&mut Cursor, With<Field>>) {
    cursor.cell = aim.cell;
}

pub(super) fn follow_pointer<G: OnTheField>(
    ui: Res<RootUi>,
    aiming: AimPreview<G>,
    field: Single<&Board, With<Field>>,
    mut last_seen_at: Local<Option<Pos2>>,
) {
    let aim = &aiming.aim;
    let at = ui.ctx().pointer_hover_pos();
    let has_moved = at != *last_seen_at;
    *last_seen_at = at;
    let is_by_pointer = aim.by == Some(AimedBy::Pointer);
    if !aiming.playback.is_imagining() {
        marks::reticle(ui.painter(), field.cell(aim.cell), theme::RETICLE);
    }
    // A finger aims by its taps alone.
    if ui.is_touch() {
        return;
    }
    match field.pointed(&ui) {
        Some(cell) => {
            ui.ctx().set_cursor_icon(CursorIcon::Crosshair);
            if has_moved && (cell != aim.cell || !is_by_pointer && aiming.playback.is_idle()) {
                ui.send(Aiming::PointAt(cell));
            }
        }
        None if is_by_pointer => ui.send(Aiming::PointAway),
        None => {}
    }
}

#[derive(SystemParam)]
pub(super) struct AimPreview<'w, G: OnTheField> {
    aim: Res<'w, Aim>,
    pointer: Res<'w, Pointer>,
    playback: Res<'w, Playback<G>>,
    stage: Option<Res<'w, State<Stage>>>,
}

impl<G: OnTheField> AimPreview<'_, G> {
    /// The throw that the player is weighing up, if any.
    pub fn considered(&self) -> Option<Position> {
        let is_on = self.stage.as_deref().is_some_and(|stage| *stage == Stage::Playing);
        let is_aiming = is_on && self.playback.is_idle() && self.aim.by.is_some();
        is_aiming.then_some(self.aim.cell)
    }

    /// For a finger, until its first throw, and whenever it has aimed.
    pub fn advice_on_tapping(&self, has_thrown: bool) -> Option<&'static str> {
        match self.considered() {
            _ if !self.pointer.is_touch => None,
            Some(_) => Some("Tap that cell again to throw"),
            None if has_thrown => None,
            None => Some("Tap a cell to aim, and again to throw"),
        }
    }

    /// Warms the snow of the rings around that throw.
    pub fn tint(&self, cell: Position) -> Color32 {
        match self.considered().map(|throw| throw.distance(cell)) {
            Some(1) => Color32::WHITE.lerp_to_gamma(theme::HOT, 0.42),
            Some(2) => Color32::WHITE.lerp_to_gamma(theme::HOT, 0.18),
            _ => Color32::WHITE,
        }
    }
}

/// The cells within so many of `centre`.
pub(super) fn square(field: Board, centre: Position, cells: f32) -> Rect {
    field.cell(centre).expand(cells * field.unit())
}

/// The cells 1 and 2 away from a throw.
pub(super) fn paint_rings(painter: &Painter, field: Board, throw: Position) {
    for ring in [1.0, 2.0].map(|cells| square(field, throw, cells)) {
        let line = Stroke::new(2.5, theme::RING);
        painter.with_clip_rect(field.rect).rect_stroke(ring, 0, line, StrokeKind::Middle);
    }
}
