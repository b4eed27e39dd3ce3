//! What holds for every stored file: its version, and being replaced whole.

use super::*;

#[test]
fn a_copy_that_cannot_be_saved_leaves_the_earlier_one_whole() {
    let folder = TempDir::new().unwrap();
    let copy = folder.path().join("copy.txt");
    write_file(&copy, b"first").and(write_file(&copy, b"second")).unwrap();
    fs::create_dir(folder.path().join("copy.txt.tmp")).unwrap();
    assert!(write_file(&copy, b"third").unwrap_err().to_string().contains("copy.txt"));
    assert_eq!(fs::read(&copy).unwrap(), b"second");
}

#[test]
fn an_empty_file_is_no_file_and_a_newer_one_is_reported_and_left_intact() {
    for (text, is_newer) in [("", false), ("version = 2\nvolume = 'loud'", true)] {
        let folder = TempDir::new().unwrap();
        let paths = ["settings.toml", "unfinished-1.toml"].map(|name| folder.path().join(name));
        for path in &paths {
            fs::write(path, text).unwrap();
        }
        let (mut settings, bad_settings) = SettingsFile::open(&store_in(&folder));
        let (mut store, bad_rounds) = RoundStore::open(&store_in(&folder));
        let problems = format!("{bad_settings:?}{bad_rounds:?}");
        assert_eq!(problems.matches("Newer(2)").count(), 2 * usize::from(is_newer), "{problems}");
        settings.keep(&Settings { muted: true, ..Settings::default() }).unwrap();
        keep(&mut store, round(Mode::Wumpus, "look"));
        assert!(paths.iter().all(|path| (fs::read_to_string(path).unwrap() == text) == is_newer));
    }
}

/// Players hold files like these. Later formats must still read them.
#[test]
fn format_1_files_open_whole() {
    let folder = TempDir::new().unwrap();
    let code = Code::deal(Mode::Wumpus.default_rules(), 1);
    let settings = "\u{feff}version = 1\r\nname = 'Kit'\r\nvolume = 30\r\nmuted = true\r\nreduced_motion = true\r\n\
        interface_scale = 120\r\nfull_screen = true\r\nintroduced = ['hunt']\r\ntaught = true\r\n";
    let rounds = format!(
        "version = 1\n[[unfinished]]\nname = 'Zoë \"Z\"'\nrecord = '{code}:look'\n\
         [[unscored]]\nname = 'Kit'\nrecord = '{code}:cheat'\nended = '2026-12-25T10:00:00Z'\n"
    );
    fs::write(folder.path().join("settings.toml"), settings).unwrap();
    fs::write(folder.path().join("unfinished-1.toml"), rounds).unwrap();
    let expected = Settings {
        name: "Kit".into(),
        volume: 30,
        muted: true,
        reduced_motion: true,
        interface_scale: 120,
        full_screen: true,
        introduced: vec!["hunt".into()],
        taught: true,
        ..Settings::default()
    };
    assert_eq!(SettingsFile::open(&store_in(&folder)).0.saved(), &expected);
    let store = open(&folder);
    assert_eq!(store.unscored().count(), 1);
    assert_eq!(
        waiting(&store),
        [Unfinished { seconds: None, origin: Origin::Unknown, ..round(Mode::Wumpus, "look") }]
    );
}
