//! One frame: time moves on, then egui lays out the screen and the scene of sprites.

use std::time::Instant;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::{EguiContext, EguiFullOutput, EguiInput, egui};

use super::draw::fonts::Fonts;
use super::draw::{Canvas, theme};
use super::input::Backlog;
use super::screens;
use super::state::Session;

/// The least room that the screens are laid out for. A smaller window scales them down.
const SMALLEST: Vec2 = Vec2::new(760.0, 540.0);
/// A window larger than this scales everything up.
const ROOMY: Vec2 = Vec2::new(1280.0, 800.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Canvas>();
}

pub(super) fn advance(time: Res<Time<Real>>, mut session: ResMut<Session>) {
    // The first step after a sleep would otherwise be the whole sleep.
    session.advance(time.delta_secs().min(0.07));
}

/// What the egui pass keeps from frame to frame.
pub(super) struct Pass {
    started: Instant,
    fonts: Fonts,
    modifiers: egui::Modifiers,
}

pub(super) fn draw(
    mut pass: Local<Option<Pass>>,
    camera: Single<(&mut EguiContext, &mut EguiInput, &mut EguiFullOutput)>,
    window: Query<&Window>,
    mut session: ResMut<Session>,
    mut canvas: ResMut<Canvas>,
    mut backlog: ResMut<Backlog>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (mut context, mut input, mut output) = camera.into_inner();
    let context = context.get_mut();
    let pass = pass.get_or_insert_with(|| {
        theme::install(context);
        Pass { started: Instant::now(), fonts: Fonts::install(context), modifiers: default() }
    });
    let mut input = input.take();
    // bevy_egui 0.42 sends this every frame, and egui repaints after any event.
    input.events.retain(|event| match event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut pass.modifiers, *now) != *now,
        _ => true,
    });
    // With the last frame's time, the first click after a sleep would look like a long press.
    input.time = Some(pass.started.elapsed().as_secs_f64());
    if let Ok(window) = window.single() {
        // bevy_egui never says that the pointer has left, so its last cell would stay highlighted.
        let is_hovering = context.input(|now| now.pointer.has_pointer() && !now.pointer.any_down());
        if is_hovering && window.cursor_position().is_none() && input.events.is_empty() {
            input.events.push(egui::Event::PointerGone);
        }
        let size = window.size().max(Vec2::ONE);
        let zoom = zoom(size, session.desk.settings.interface_scale);
        context.options_mut(|options| options.zoom_factor = zoom);
        let points = egui::vec2(size.x, size.y) / zoom;
        let points = points.max(egui::vec2(SMALLEST.x, SMALLEST.y));
        input.screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, points));
    }
    if session.take_view_change() {
        canvas.wants_focus = true;
        context.memory_mut(egui::Memory::stop_text_input);
    }
    if std::mem::take(&mut session.drop_focus) {
        context.memory_mut(egui::Memory::stop_text_input);
    }

    let mut actions = Vec::new();
    let drawn = context.run_ui(input, |ui| {
        canvas.begin(ui.ctx());
        screens::show(ui, &mut session, &mut canvas);
        actions.append(&mut canvas.actions);
    });
    pass.fonts.cover(context, &drawn.shapes);
    output.0 = Some(drawn);

    session.view_is_settling = std::mem::take(&mut canvas.focus_pending);
    backlog.resume_with(actions);
    if !context.input(|input| input.pointer.any_down()) {
        session.desk.keep_settings();
    }
    if session.is_moving() || session.is_changing_view() || !backlog.is_empty() {
        redraw.write(RequestRedraw);
    }
}

fn zoom(window: Vec2, interface_scale: u8) -> f32 {
    let wanted = f32::from(interface_scale) / 100.0 * (window / ROOMY).min_element().max(1.0);
    // In steps, so that dragging the window's edge does not redraw every glyph each frame.
    (wanted.min((window / SMALLEST).min_element()) * 20.0 + 0.01).floor().max(4.0) / 20.0
}
