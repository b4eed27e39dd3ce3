//! The game in a browser: a canvas, no threads and no files.

mod news;
mod page;
mod storage;

use std::process::ExitCode;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::settings::PowerPreference;
use bevy::window::WindowResolution;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use bevy_egui::{EguiFullOutput, egui};
use wasm_bindgen::prelude::*;

use super::egui_pass::end_pass;
use super::{engine, sound};
use crate::round::golden;
use crate::store::scores::ScoreFile;
use crate::store::{Settings, Store};
use crate::window::audio::{self, Sound};
use crate::window::input::Pointer;
use crate::window::jobs::JobRunner;
use crate::window::navigation::{Dialog, Navigation, Screen};
use crate::window::panels::{ActiveField, PageAddress, WindowLayout};
use crate::window::saving::{Exported, PickScoreFile};
use crate::window::{Opening, add_game};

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
    page::start(&wake);
    wake.forget();

    let runner = JobRunner { waker: Arc::new(page::wake), has_threads: false };
    add_game(&mut app, Store::new(storage::LocalStorage), runner, Opening::Title);
    app.add_plugins((super::plugin, news::plugin, plugin)).run();
    ExitCode::SUCCESS
}

/// For the site's tests, which check that this build deals as every other does.
#[wasm_bindgen(js_name = dealAgain)]
pub fn deal_again(golden_line: &str) -> Option<String> {
    golden::deal_again(golden_line)
}

fn plugin(app: &mut App) {
    // A page may go to full screen only when the player asks.
    app.world_mut().resource_mut::<Settings>().full_screen = false;
    let mut pointer = app.world_mut().resource_mut::<Pointer>();
    pointer.trusts_focusing_clicks = true;
    pointer.is_touch = page::is_touch_screen();
    let output = (follow_game, place_field, copy, play.run_if(sound::is_audible));
    app.insert_resource(PageAddress(page::address()))
        .add_observer(|_: On<PickScoreFile>| page::pick_file(ScoreFile::MOST_BYTES as f64))
        .add_observer(|exported: On<Exported>| page::save_file(ScoreFile::NAME, &exported.0))
        .add_systems(Update, output.after(end_pass));
}

fn follow_game(layout: Res<WindowLayout>, navigation: Navigation, settings: Res<Settings>) {
    let now = navigation.now();
    page::follow(&super::title(&layout), now.screen != Screen::Title || now.dialog != Dialog::None);
    page::set_full_screen(settings.full_screen);
    page::drawn();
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

fn copy(output: Single<&EguiFullOutput>) {
    for command in output.0.iter().flat_map(|output| &output.platform_output.commands) {
        if let egui::OutputCommand::CopyText(text) = command {
            page::copy(text);
        }
    }
}

fn play(mut sounds: MessageReader<Sound>, settings: Res<Settings>) {
    for sound in sound::due(&mut sounds) {
        page::play(&sound.samples(), audio::RATE.get(), sound::loudness(&settings));
    }
}
