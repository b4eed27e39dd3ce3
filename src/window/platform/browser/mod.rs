//! The game in a browser: a canvas, no threads and no files.

mod clock;
mod keeping;
mod mirror;
mod news;
mod page;
mod place;
mod storage;

use std::process::ExitCode;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use bevy::render::settings::PowerPreference;
use bevy::window::WindowResolution;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use clock::ClockSaver;
use wasm_bindgen::prelude::*;

use super::egui_pass::end_pass;
use super::{engine, sound};
use crate::store::scores::ScoreFile;
use crate::store::{Settings, SystemWishes};
use crate::window::audio::{self, Sound};
use crate::window::board::Lens;
use crate::window::input::{Buzz, Pointer};
use crate::window::jobs::JobRunner;
use crate::window::panels::{ActiveField, Page, PassOn, WindowLayout};
use crate::window::saving::{Exported, PickScoreFile};
use crate::window::{Launch, add_game};

/// Starts the game in the page's canvas, and returns at once.
pub fn run() -> ExitCode {
    let canvas = Window {
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        // Otherwise the first frame is laid out and painted for a window of Bevy's choosing.
        resolution: WindowResolution::new(page::width(), page::height()),
        // The page does this itself, and leaves the browser its own shortcuts.
        prevent_default_event_handling: false,
        ..default()
    };
    let mut app = App::new();
    engine::add(&mut app, engine::plugins(canvas, PowerPreference::LowPower));

    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let wake = Closure::<dyn Fn()>::new(move || {
        // It fails only once the game has stopped.
        let _ = proxy.send_event(WinitUserEvent::WakeUp);
    });
    let clock = ClockSaver::default();
    app.insert_resource(clock.clone());
    let save_clock = Closure::<dyn Fn()>::new(move || clock.save());
    page::start(&wake, &save_clock);
    // The page calls them for as long as it lives.
    wake.forget();
    save_clock.forget();

    let runner = JobRunner { waker: Arc::new(page::wake), has_threads: false };
    add_game(&mut app, storage::open(), runner, Launch::Title);
    app.add_plugins((super::plugin, news::plugin, clock::plugin, place::plugin))
        .add_plugins((keeping::plugin, mirror::plugin, plugin))
        .run();
    ExitCode::SUCCESS
}

fn plugin(app: &mut App) {
    // A page may go to full screen only when the player asks.
    app.world_mut().resource_mut::<Settings>().full_screen = false;
    let mut pointer = app.world_mut().resource_mut::<Pointer>();
    pointer.trusts_focusing_clicks = true;
    pointer.is_touch = page::is_touch_screen();
    let this_page = Page {
        address: page::address(),
        is_handheld: page::is_touch_screen(),
        can_share: page::can_share(),
        install_help: keeping::install_help(),
    };
    // Left to itself, Bevy would stop in silence and leave its last picture standing.
    let on_graphics_fault = RenderErrorHandler(|_, _, _| {
        page::recover_graphics();
        RenderErrorPolicy::StopRendering
    });
    let output = (follow_full_screen, place_field, claim_pinches, play.run_if(sound::is_audible));
    app.insert_resource(this_page)
        .insert_resource(on_graphics_fault)
        .add_observer(|_: On<Buzz>| page::buzz())
        .add_observer(|text: On<PassOn>| page::pass_on(&text.0))
        .add_observer(|_: On<PickScoreFile>| page::pick_file(ScoreFile::MOST_BYTES as f64))
        .add_observer(|exported: On<Exported>| page::save_file(ScoreFile::NAME, &exported.0))
        .add_systems(PreUpdate, follow_system)
        .add_systems(Update, output.after(end_pass));
}

fn follow_system(mut settings: ResMut<Settings>) {
    let wishes = SystemWishes {
        reduced_motion: page::wants_reduced_motion(),
        high_contrast: page::wants_high_contrast(),
    };
    if settings.system != wishes {
        settings.system = wishes;
    }
}

/// Anywhere but in a cave, two fingers zoom the page as they do any other.
fn claim_pinches(lenses: Query<(), With<Lens>>) {
    page::claim_pinches(!lenses.is_empty());
}

fn follow_full_screen(settings: Res<Settings>) {
    page::set_full_screen(settings.full_screen);
}

/// Only a field of the page's own brings up a phone's keyboard, or takes a paste.
fn place_field(field: Res<ActiveField>, layout: Res<WindowLayout>) {
    match &field.0 {
        Some(field) => {
            let rect = field.rect * layout.zoom;
            page::show_field(
                rect.left(),
                rect.top(),
                rect.width(),
                rect.height(),
                &field.hint,
                &field.text,
            );
        }
        None => page::hide_field(),
    }
}

fn play(mut sounds: MessageReader<Sound>, settings: Res<Settings>) {
    for sound in sound::due(&mut sounds) {
        page::play(&sound.samples(), audio::RATE.get(), sound::loudness(&settings));
    }
}
