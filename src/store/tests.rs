//! Unfinished rounds and settings, through crashes, second windows and damage.

use std::fs;

use proptest::prelude::*;
use tempfile::TempDir;

use super::scores::{Finished, ScoreFile};
use super::*;
use crate::round::{Code, GameKind, Mode};

fn round(mode: Mode, commands: &str) -> Unfinished {
    let record = format!("{}:{commands}", Code::deal(mode.default_rules(), 1));
    Unfinished { name: "Zoë \"Z\"".parse().unwrap(), record: record.parse().unwrap() }
}

fn open(folder: &TempDir) -> Ledger {
    let (ledger, problems) = Ledger::open(folder.path());
    assert!(problems.is_empty(), "{problems:?}");
    ledger
}

#[test]
fn one_round_of_each_game_is_kept() {
    let folder = TempDir::new().unwrap();
    let rounds =
        [round(Mode::Hunt, "hint"), round(Mode::Pack, "odds"), round(Mode::Wumpus, "look")];
    let mut ledger = open(&folder);
    rounds.iter().for_each(|round| ledger.keep(round.clone()).unwrap());
    drop(ledger);
    let ledger = open(&folder);
    assert_eq!(ledger.unfinished(GameKind::Snowball), Some(&rounds[1]));
    assert_eq!(ledger.unfinished(GameKind::Cave), Some(&rounds[2]));
}

#[test]
fn a_round_is_scored_once_wherever_the_process_died() {
    for steps_done in 1..=3 {
        let folder = TempDir::new().unwrap();
        let (scores, mut ledger) = (ScoreFile::in_folder(folder.path()), open(&folder));
        let Unfinished { name, record } = round(Mode::Wumpus, "look");
        ledger.keep(round(Mode::Wumpus, "look")).unwrap();
        let finished = Finished::now(name, record);
        ledger.end(finished.clone());
        match steps_done {
            1 => ledger.save(),
            2 => ledger.save().and(scores.append(&finished)),
            _ => ledger.settle(&scores),
        }
        .unwrap();
        drop(ledger);
        for _restart in 0..2 {
            let mut ledger = open(&folder);
            ledger.settle(&scores).unwrap();
            assert_eq!(
                (scores.load().unwrap().rows.len(), ledger.unfinished(GameKind::Cave)),
                (1, None)
            );
        }
    }
}

#[test]
fn a_score_that_cannot_be_written_waits_for_a_retry_or_a_restart() {
    let folder = TempDir::new().unwrap();
    let (scores, mut ledger) = (ScoreFile::in_folder(folder.path()), open(&folder));
    fs::create_dir(scores.path()).unwrap();
    let Unfinished { name, record } = round(Mode::Wumpus, "look");
    ledger.end(Finished::now(name, record));
    assert!(ledger.settle(&scores).unwrap_err().to_string().contains("GameScores.txt"));
    ledger.keep(round(Mode::Wumpus, "cheat")).unwrap();
    drop(ledger);
    fs::remove_dir(scores.path()).unwrap();
    open(&folder).settle(&scores).unwrap();
    assert_eq!(scores.load().unwrap().rows[0].points.0, -2);
}

#[test]
fn a_second_window_keeps_rounds_of_its_own() {
    let folder = TempDir::new().unwrap();
    let mut first = open(&folder);
    first.keep(round(Mode::Wumpus, "look")).unwrap();
    let mut second = open(&folder);
    assert_eq!(second.unfinished(GameKind::Cave), None);
    second.keep(round(Mode::Wumpus, "cheat")).unwrap();
    drop((first, second));
    let (first, second) = (open(&folder), open(&folder));
    assert_eq!(first.unfinished(GameKind::Cave), Some(&round(Mode::Wumpus, "look")));
    assert_eq!(second.unfinished(GameKind::Cave), Some(&round(Mode::Wumpus, "cheat")));
}

#[test]
fn damaged_and_newer_files_are_reported_and_left_intact() {
    let illegal = format!(
        "version = 1\nvolume = 'x'\n[[unfinished]]\nname = 'Kit'\nrecord = '{}:n'",
        Code::deal(Mode::Snowball.default_rules(), 1)
    );
    for (bytes, cause) in [
        (&b"version = 2\nvolume = 'loud'"[..], "newer version"),
        (b"version = ", "damaged"),
        (b"", "damaged"),
        (b"\xff\x00", "damaged"),
        (illegal.as_bytes(), "damaged"),
    ] {
        let folder = TempDir::new().unwrap();
        let paths = ["settings.toml", "unfinished-1.toml"].map(|name| folder.path().join(name));
        paths.iter().for_each(|path| fs::write(path, bytes).unwrap());
        let (mut settings, bad_settings) = SettingsFile::open(folder.path());
        let (mut ledger, bad_rounds) = Ledger::open(folder.path());
        for problem in [&bad_settings.unwrap(), &bad_rounds[0]] {
            assert!(problem.to_string().contains(cause), "{problem}");
        }
        settings.keep(&Settings { muted: true, ..Settings::default() }).unwrap();
        ledger.keep(round(Mode::Wumpus, "look")).unwrap();
        assert!(paths.iter().all(|path| fs::read(path).unwrap() == bytes));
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
    };
    assert_eq!(SettingsFile::open(folder.path()).0.saved(), &expected);
    let ledger = open(&folder);
    assert!(ledger.has_unscored());
    assert_eq!(ledger.unfinished(GameKind::Cave), Some(&round(Mode::Wumpus, "look")));
}

proptest! {
    #![proptest_config(crate::properties::seeded())]

    #[test]
    fn settings_read_back(name in "\\PC{0,40}", volume in 0..=100_u8, muted: bool) {
        let (folder, settings) = (TempDir::new().unwrap(), Settings { name, volume, muted, ..Settings::default() });
        SettingsFile::open(folder.path()).0.keep(&settings).unwrap();
        let (file, problem) = SettingsFile::open(folder.path());
        prop_assert_eq!((file.saved(), problem.is_none()), (&settings, true));
    }

    #[test]
    fn any_settings_text_gives_usable_settings(text in "(version = 1\n)?((volume|interface_scale) = -?[0-9]{1,3}\n)?\\PC{0,6}") {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("settings.toml"), text).unwrap();
        let (file, _) = SettingsFile::open(folder.path());
        prop_assert!(file.saved().volume <= 100 && Settings::SCALES.contains(&file.saved().interface_scale));
    }
}
