//! Whether the system asks for reduced motion or high contrast. It is asked once, on starting.

use bevy::prelude::*;

use crate::store::{Settings, SystemWishes};
use crate::window::jobs::{Job, JobRunner, JobStep};

pub(super) fn plugin(app: &mut App) {
    let job = app.world().resource::<JobRunner>().start(|| JobStep::Done(ask()));
    app.insert_resource(Asking(job)).add_systems(First, take_answer);
}

#[derive(Resource)]
struct Asking(Job<SystemWishes>);

fn take_answer(mut asking: ResMut<Asking>, mut settings: ResMut<Settings>) {
    if let Some(wishes) = asking.0.poll().filter(|&wishes| wishes != settings.system) {
        settings.system = wishes;
    }
}

/// Whether a command prints just this. A system that lacks the command asks for nothing.
#[cfg(unix)]
fn prints(command: [&str; 4], answer: &str) -> bool {
    let output = std::process::Command::new(command[0]).args(&command[1..]).output();
    output.is_ok_and(|output| output.stdout.trim_ascii() == answer.as_bytes())
}

#[cfg(all(unix, not(target_os = "macos")))]
fn ask() -> SystemWishes {
    let has = |schema, key, value| prints(["gsettings", "get", schema, key], value);
    SystemWishes {
        reduced_motion: has("org.gnome.desktop.interface", "enable-animations", "false"),
        high_contrast: has("org.gnome.desktop.a11y.interface", "high-contrast", "true"),
    }
}

#[cfg(target_os = "macos")]
fn ask() -> SystemWishes {
    let is_on = |key| prints(["defaults", "read", "com.apple.universalaccess", key], "1");
    SystemWishes { reduced_motion: is_on("reduceMotion"), high_contrast: is_on("increaseContrast") }
}

#[cfg(windows)]
fn ask() -> SystemWishes {
    use windows_sys::Win32::UI::Accessibility::{HCF_HIGHCONTRASTON, HIGHCONTRASTW};
    use windows_sys::Win32::UI::WindowsAndMessaging::{
        SPI_GETCLIENTAREAANIMATION, SPI_GETHIGHCONTRAST, SystemParametersInfoW,
    };
    let size = size_of::<HIGHCONTRASTW>() as u32;
    let mut contrast =
        HIGHCONTRASTW { cbSize: size, dwFlags: 0, lpszDefaultScheme: std::ptr::null_mut() };
    let mut animates: i32 = 1;
    // SAFETY: each call is given a place of the type that it writes. One that fails writes nothing.
    unsafe {
        SystemParametersInfoW(SPI_GETHIGHCONTRAST, size, (&raw mut contrast).cast(), 0);
        SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, (&raw mut animates).cast(), 0);
    }
    SystemWishes {
        reduced_motion: animates == 0,
        high_contrast: contrast.dwFlags & HCF_HIGHCONTRASTON != 0,
    }
}
