//! Runs egui by hand, before the sprites, which are fitted to the room that the panels leave.

use bevy::asset::AssetEventSystems;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy_egui::egui::{self, Id, LayerId, Ui, UiBuilder};
use bevy_egui::render::EGUI_SHADER_HANDLE;
use bevy_egui::{
    EguiContext, EguiContextSettings, EguiFullOutput, EguiGlobalSettings, EguiInput, EguiPlugin,
    EguiPostUpdateSet, PrimaryEguiContext,
};

use crate::window::panels::{Page, RootUi, ShownScale, WindowLayout};
use crate::window::sets::UpdateSet;
use crate::window::theme;
use crate::window::theme::layout::{self, Device};

/// One picture's worth of updates.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Frame;

/// egui moves the focus at the end of a pass, so that pass drew it in its old place.
#[derive(Resource)]
struct FocusMoved;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Frame, update).main_mut().update_schedule = Some(Frame.intern());
    app.insert_resource(EguiGlobalSettings { auto_create_primary_context: false, ..default() })
        .add_plugins(EguiPlugin { bindless_mode_array_size: None })
        .add_systems(Startup, (install_shader, spawn_camera, install_theme).chain())
        .add_systems(
            Update,
            (mend_input, begin_pass).chain().after(UpdateSet::Derive).before(UpdateSet::Panels),
        )
        .add_systems(Update, (end_pass, follow_zoom).in_set(UpdateSet::Output));
    // Otherwise a new glyph may reach the GPU only after the frame that shows it.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
}

/// Runs `Main` again when the focus has moved, which spares drawing a stale picture. On the title
/// screen a key shows after 41 ms, against 93 ms without this.
fn update(world: &mut World) {
    world.run_schedule(Main);
    if world.remove_resource::<FocusMoved>().is_some() {
        world.run_schedule(Main);
    }
}

fn install_shader(mut shaders: ResMut<Assets<Shader>>) -> Result {
    let shader = Shader::from_wgsl(include_str!("egui.wgsl"), "egui.wgsl");
    Ok(shaders.insert(&EGUI_SHADER_HANDLE, shader)?)
}

fn spawn_camera(mut commands: Commands) {
    let lens =
        OrthographicProjection { viewport_origin: Vec2::Y, ..OrthographicProjection::default_2d() };
    commands.spawn((
        (
            Camera2d,
            Projection::Orthographic(lens),
            Msaa::Off,
            Tonemapping::None,
            DebandDither::Disabled,
        ),
        (PrimaryEguiContext, EguiContextSettings { run_manually: true, ..default() }),
    ));
}

fn install_theme(mut context: Single<&mut EguiContext>, mut commands: Commands) {
    commands.insert_resource(theme::install(context.get_mut()));
}

/// Makes the world's units egui's points, from the top left corner.
fn follow_zoom(layout: Res<WindowLayout>, mut projection: Single<&mut Projection>) {
    if layout.is_changed()
        && let Projection::Orthographic(lens) = &mut **projection
    {
        lens.scale = layout.zoom.recip();
    }
}

/// Works around bevy_egui 0.42.
pub(super) fn mend_input(
    camera: Single<(&mut EguiContext, &mut EguiInput)>,
    window: Single<&Window>,
    time: Res<Time<Real>>,
    mut modifiers: Local<egui::Modifiers>,
) {
    let (mut context, mut input) = camera.into_inner();
    // It sends this every frame, and egui repaints after any event.
    input.events.retain(|event| match event {
        egui::Event::ModifiersChanged(now) => {
            let has_changed = *modifiers != *now;
            *modifiers = *now;
            has_changed
        }
        _ => true,
    });
    // It passes a trackpad's physical pixels on as points.
    for event in &mut input.events {
        if let egui::Event::MouseWheel { unit: egui::MouseWheelUnit::Point, delta, .. } = event {
            *delta /= window.scale_factor();
        }
    }
    // With the last frame's time, the first click after a sleep would look like a long press.
    input.time = Some(time.startup().elapsed().as_secs_f64());
    // It never says that the pointer has left, so the last button would stay lit.
    let is_hovering =
        context.get_mut().input(|now| now.pointer.has_pointer() && !now.pointer.any_down());
    if is_hovering && window.cursor_position().is_none() && input.events.is_empty() {
        input.events.push(egui::Event::PointerGone);
    }
}

pub(super) fn begin_pass(
    camera: Single<(&mut EguiContext, &mut EguiInput)>,
    window: Query<&Window>,
    page: Option<Res<Page>>,
    scale: Res<ShownScale>,
    mut root: ResMut<RootUi>,
) {
    let (mut context, mut input) = camera.into_inner();
    let context = context.get_mut();
    /// A window can be dragged smaller than this, and then shows only a part.
    const LEAST: egui::Vec2 = egui::vec2(140.0, 100.0);
    let size = window.single().map_or(LEAST, |window| egui::vec2(window.width(), window.height()));
    let device = match page {
        None => Device::Desktop,
        Some(page) if page.is_handheld => Device::Handheld,
        Some(_) => Device::Browser,
    };
    let zoom = layout::zoom(size, scale.0, device);
    context.options_mut(|options| options.zoom_factor = zoom);
    let whole = egui::Rect::from_min_size(egui::Pos2::ZERO, (size / zoom).max(LEAST));
    context.begin_pass(egui::RawInput { screen_rect: Some(whole), ..input.take() });
    let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(whole);
    root.0 = Some(Ui::new(context.clone(), Id::new("root"), builder));
}

pub(super) fn end_pass(
    camera: Single<(&mut EguiContext, &mut EguiFullOutput)>,
    mut commands: Commands,
) {
    let (mut context, mut output) = camera.into_inner();
    let context = context.get_mut();
    let focus = context.memory(egui::Memory::focused);
    output.0 = Some(context.end_pass());
    if context.memory(egui::Memory::focused) != focus {
        commands.insert_resource(FocusMoved);
    }
}
