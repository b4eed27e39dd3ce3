//! The settings.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use crate::store::Settings;
use crate::window::audio::Sound;
use crate::window::input::{Bind, Key, binding};
use crate::window::navigation::{Dialog, Go};
use crate::window::panels::{GameUi, Layer, RootUi, ShownScale};
use crate::window::sets::UpdateSet;
use crate::window::theme::form::{stepper, switch};
use crate::window::theme::layout;
use crate::window::theme::widgets::{Button, soft};

pub(super) fn plugin(app: &mut App) {
    let keys =
        [binding(Key::Function(9), Change::Mute), binding(Key::Function(11), Change::FullScreen)];
    let scale = ShownScale(app.world().resource::<Settings>().interface_scale);
    let show_scale = show_scale.run_if(not(in_state(Dialog::Settings)));
    app.insert_resource(scale)
        .add_observer(change)
        .add_systems(
            Update,
            (show_scale.in_set(UpdateSet::Derive), redraw_at_new_scale.after(UpdateSet::Panels)),
        )
        .add_systems(Update, show.run_if(in_state(Dialog::Settings)).in_set(Layer::Dialog))
        .bind_in_dialogs(|_| true, keys);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) enum Change {
    Volume(u8),
    Scale(u8),
    /// These switch on or off.
    Mute,
    ReducedMotion,
    HighContrast,
    Clock,
    AutoExplore,
    CatchGuesses,
    FullScreen,
}

fn change(change: On<Change>, mut settings: ResMut<Settings>, mut sounds: MessageWriter<Sound>) {
    match *change {
        Change::Volume(volume) => {
            settings.volume = volume;
            sounds.write(Sound::Hint);
        }
        Change::Scale(scale) => settings.interface_scale = scale,
        Change::Mute => settings.muted = !settings.muted,
        Change::ReducedMotion => {
            let is_on = settings.is_motion_reduced();
            settings.set_reduced_motion(!is_on);
        }
        Change::HighContrast => {
            let is_on = settings.is_contrast_high();
            settings.set_high_contrast(!is_on);
        }
        Change::Clock => settings.show_clock = !settings.show_clock,
        Change::AutoExplore => settings.auto_explore = !settings.auto_explore,
        Change::CatchGuesses => settings.catch_guesses = !settings.catch_guesses,
        Change::FullScreen => settings.full_screen = !settings.full_screen,
    }
}

fn show_scale(settings: Res<Settings>, mut shown: ResMut<ShownScale>) {
    shown.set_if_neq(ShownScale(settings.interface_scale));
}

fn redraw_at_new_scale(shown: Res<ShownScale>, mut redraw: MessageWriter<RequestRedraw>) {
    if shown.is_changed() {
        redraw.write(RequestRedraw);
    }
}

fn show(ui: Res<RootUi>, settings: Res<Settings>, mut shown_scale: ResMut<ShownScale>) {
    let done = Button::primary("Done").sends(Go::CloseDialog).leading(true);
    layout::dialog(&ui, "Settings", layout::DIALOG_WIDTH, [done], |ui| {
        if layout::is_compact(ui) {
            ui.spacing_mut().item_spacing.y = 3.0;
        }
        let (mute, full_screen) = if ui.is_touch() {
            ("Mute", "Full screen")
        } else {
            ("Mute (F9)", "Full screen (F11)")
        };
        let mut changes = vec![
            stepper(ui, "Volume", settings.volume, Settings::VOLUMES, 10, "%").map(Change::Volume),
            switch(ui, mute, settings.muted).map(|_| Change::Mute),
            switch(ui, "Reduced motion", settings.is_motion_reduced())
                .map(|_| Change::ReducedMotion),
            switch(ui, "High contrast", settings.is_contrast_high()).map(|_| Change::HighContrast),
            switch(ui, "Clock during play", settings.show_clock).map(|_| Change::Clock),
            switch(ui, "Take plainly safe steps", settings.auto_explore)
                .map(|_| Change::AutoExplore),
            switch(ui, "Catch my guesses", settings.catch_guesses).map(|_| Change::CatchGuesses),
            switch(ui, full_screen, settings.full_screen).map(|_| Change::FullScreen),
        ];
        let scale = settings.interface_scale;
        let row = ui.scope(|ui| stepper(ui, "Interface scale", scale, Settings::SCALES, 10, "%"));
        changes.push(row.inner.map(Change::Scale));
        // A new scale would move the button from under a hand that is still pressing it.
        if !ui.is_touch() && ui.pointed(row.response.rect.expand(4.0)).is_none() {
            shown_scale.set_if_neq(ShownScale(scale));
        }
        for change in changes.into_iter().flatten() {
            ui.send(change);
        }
        ui.label(soft(
            "A caught guess counts as a hint. A new scale shows when you leave its buttons.",
        ));
    });
}
