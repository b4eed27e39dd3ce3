//! Which of a computer's graphics adapters to ask for.

use std::fs::DirEntry;
use std::path::Path;

use bevy::render::settings::PowerPreference;

/// A laptop's own graphics are plenty, and its second card would cost battery. But on a Linux
/// desktop the built-in graphics may be wired to no screen.
pub(super) fn preference() -> PowerPreference {
    if cfg!(target_os = "linux") && !has_battery(Path::new("/sys/class/power_supply")) {
        PowerPreference::HighPerformance
    } else {
        PowerPreference::LowPower
    }
}

/// A wireless mouse's battery is listed too, under another name.
fn has_battery(supplies: &Path) -> bool {
    let is_battery = |supply: DirEntry| supply.file_name().to_string_lossy().starts_with("BAT");
    supplies.read_dir().is_ok_and(|supplies| supplies.flatten().any(is_battery))
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_computers_own_battery_makes_it_a_laptop() {
        let supplies = tempfile::tempdir().unwrap();
        for (supply, is_laptop) in [("AC", false), ("hidpp_battery_0", false), ("BAT0", true)] {
            std::fs::create_dir(supplies.path().join(supply)).unwrap();
            assert_eq!(super::has_battery(supplies.path()), is_laptop, "{supply}");
        }
    }
}
