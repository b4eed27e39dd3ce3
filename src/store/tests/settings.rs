//! The settings file.

use std::sync::atomic::Ordering;

use proptest::prelude::*;

use super::*;

#[test]
fn two_windows_each_keep_the_settings_that_they_changed() {
    let folder = TempDir::new().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| SettingsFile::open(&store_in(&folder)).0);
    let introduced = |mode: &str| Settings { introduced: vec![mode.into()], ..Settings::default() };
    first.keep(&Settings { volume: 10, ..introduced("hunt") }).unwrap();
    second.keep(&Settings { muted: true, ..introduced("pack") }).unwrap();
    let both = vec!["pack".into(), "hunt".into()];
    let expected = Settings { volume: 10, muted: true, introduced: both, ..Settings::default() };
    assert_eq!(SettingsFile::open(&store_in(&folder)).0.saved(), &expected);
}

#[test]
fn one_bad_setting_costs_only_itself_and_is_named() {
    let long = format!("name = '{}'", "x".repeat(4_000_000));
    for (bad, cause) in [
        (&b"volume = 300"[..], "line 3: volume must be a number from 0 to 100, not \"300\""),
        (b"full_screen = 'yes'", "line 3: full_screen must be true or false"),
        (b"volume = ", "line 3: "),
        (b"full_screen false", "line 3: "),
        (b"oops", "line 3: "),
        (b"name = \"\"\"Kit", "line 3: "),
        (b"modes = ['hunt'", "line 3: "),
        (b"muted = false", "line 3: duplicate key"),
        (b"name = 'Zo\xeb'", "line 3: it is not UTF-8 text"),
        (long.as_bytes(), "line 3: name must be a short text"),
    ] {
        let folder = TempDir::new().unwrap();
        let bytes = [b"version = 1\nmuted = true\n", bad, b"\ntaught = true\n"].concat();
        fs::write(folder.path().join("settings.toml"), &bytes).unwrap();
        let (file, damage) = SettingsFile::open(&store_in(&folder));
        let message = damage.unwrap().unwrap().to_string();
        assert!(message.contains(cause) && !message.contains('`'), "{message}");
        assert_eq!(file.saved(), &Settings { muted: true, taught: true, ..Settings::default() });
        assert_eq!(fs::read(folder.path().join("settings.damaged-1.txt")).unwrap(), bytes);
        let (again, damage) = SettingsFile::open(&store_in(&folder));
        assert!(again.saved() == file.saved() && damage.unwrap().is_none());
    }
}

#[test]
fn a_list_over_several_lines_outlasts_a_stray_one_and_a_notice_says_when_nothing_did() {
    for (text, introduced, notice) in [
        ("oops\nintroduced = [\n  'hunt',\n  'fox',\n]\n", 2, "The rest was kept"),
        ("version = 1\noops\n", 0, "Nothing could be kept"),
    ] {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("settings.toml"), text).unwrap();
        let (file, damage) = SettingsFile::open(&store_in(&folder));
        assert_eq!(file.saved().introduced.len(), introduced);
        assert!(damage.unwrap().unwrap().to_string().contains(notice));
    }
}

#[test]
fn damage_is_copied_aside_once_however_often_the_write_after_it_fails() {
    let memory = Memory::default();
    let store = Store::new(memory.clone());
    let (mut file, _) = SettingsFile::open(&store);
    let damage = || memory.documents.lock().unwrap().insert("settings.toml".into(), "oops".into());
    let names = || memory.documents.lock().unwrap().keys().cloned().collect::<Vec<_>>();
    damage();
    memory.is_full.store(true, Ordering::SeqCst);
    file.keep(&Settings { volume: 1, ..Settings::default() }).unwrap_err();
    assert_eq!(names(), ["settings.toml"]);
    memory.is_full.store(false, Ordering::SeqCst);
    for volume in 1..4 {
        damage();
        assert!(file.keep(&Settings { volume, ..Settings::default() }).unwrap().is_some());
    }
    assert_eq!(names(), ["settings.damaged-1.txt", "settings.toml"]);
}

proptest! {
    #![proptest_config(crate::properties::seeded())]

    #[test]
    fn settings_read_back(name in "\\PC{0,40}", volume in 0..=100_u8, muted: bool) {
        let (folder, settings) = (TempDir::new().unwrap(), Settings { name, volume, muted, ..Settings::default() });
        SettingsFile::open(&store_in(&folder)).0.keep(&settings).unwrap();
        let (file, problem) = SettingsFile::open(&store_in(&folder));
        prop_assert_eq!((file.saved(), problem.unwrap().is_none()), (&settings, true));
    }

    #[test]
    fn any_settings_text_gives_usable_settings(text in "(version = 1\n)?((volume|interface_scale) = -?[0-9]{1,3}\n)?\\PC{0,6}") {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("settings.toml"), text).unwrap();
        let (file, _) = SettingsFile::open(&store_in(&folder));
        prop_assert!(file.saved().volume <= 100 && Settings::SCALES.contains(&file.saved().interface_scale));
    }
}
