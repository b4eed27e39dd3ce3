//! Unfinished rounds and settings, through crashes, second windows and damage.

use std::fs;

use proptest::prelude::*;
use tempfile::TempDir;

use super::scores::Seconds;
use super::scores::{Finished, ScoreFile};
use super::*;
use crate::round::{Code, Mode};

fn round(mode: Mode, commands: &str) -> Unfinished {
    let record = format!("{}:{commands}", Code::deal(mode.default_rules(), 1));
    Unfinished {
        name: "Zoë \"Z\"".parse().unwrap(),
        record: record.parse().unwrap(),
        seconds: Some(Seconds(75)),
    }
}

fn open(folder: &TempDir) -> RoundStore {
    let (store, problems) = RoundStore::open(folder.path());
    assert!(problems.is_empty(), "{problems:?}");
    store
}

fn keep(store: &mut RoundStore, round: Unfinished) {
    store.keep(round);
    store.save().unwrap();
}

fn waiting(store: &RoundStore) -> Vec<Unfinished> {
    store.unfinished().cloned().collect()
}

fn ended(Unfinished { name, record, seconds }: Unfinished) -> Finished {
    Finished::now(name, record, seconds)
}

#[test]
fn each_players_rounds_are_kept_at_their_latest_command() {
    let folder = TempDir::new().unwrap();
    let kits = Unfinished { name: "Kit".parse().unwrap(), ..round(Mode::Wumpus, "cheat") };
    let rounds = [
        round(Mode::Wumpus, "look"),
        round(Mode::Pack, "odds"),
        kits,
        round(Mode::Wumpus, "look.look"),
    ];
    let mut store = open(&folder);
    rounds.iter().for_each(|round| keep(&mut store, round.clone()));
    drop(store);
    assert_eq!(waiting(&open(&folder)), rounds[1..]);
}

#[test]
fn a_round_is_scored_once_wherever_the_process_died() {
    for steps_done in 1..=3 {
        let folder = TempDir::new().unwrap();
        let (scores, mut store) = (ScoreFile::in_folder(folder.path()), open(&folder));
        keep(&mut store, round(Mode::Wumpus, "look"));
        store.end(ended(round(Mode::Wumpus, "look")));
        store.save().unwrap();
        if steps_done > 1 {
            store.score(&scores).unwrap();
        }
        if steps_done > 2 {
            store.save().unwrap();
        }
        drop(store);
        for _restart in 0..2 {
            let mut store = open(&folder);
            store.score(&scores).and(store.save()).unwrap();
            assert_eq!((scores.load().unwrap().rows.len(), waiting(&store)), (1, vec![]));
        }
    }
}

#[test]
fn a_score_that_cannot_be_written_waits_for_a_retry_or_a_restart() {
    let folder = TempDir::new().unwrap();
    let (scores, mut store) = (ScoreFile::in_folder(folder.path()), open(&folder));
    fs::create_dir(scores.path()).unwrap();
    store.end(ended(round(Mode::Wumpus, "look")));
    assert!(store.score(&scores).unwrap_err().to_string().contains("GameScores.txt"));
    keep(&mut store, round(Mode::Wumpus, "cheat"));
    drop(store);
    fs::remove_dir(scores.path()).unwrap();
    open(&folder).score(&scores).unwrap();
    assert_eq!(scores.load().unwrap().rows[0].points.0, -2);
}

#[test]
fn a_second_window_keeps_rounds_of_its_own_and_the_next_window_takes_all() {
    let folder = TempDir::new().unwrap();
    let scores = ScoreFile::in_folder(folder.path());
    let mut first = open(&folder);
    keep(&mut first, round(Mode::Wumpus, "look"));
    let mut second = open(&folder);
    assert_eq!(waiting(&second), []);
    second.end(ended(round(Mode::Hunt, "cheat")));
    keep(&mut second, round(Mode::Pack, "odds"));
    drop((first, second));

    let mut next = open(&folder);
    assert_eq!(waiting(&next), [round(Mode::Wumpus, "look"), round(Mode::Pack, "odds")]);
    next.score(&scores).unwrap();
    assert_eq!(scores.load().unwrap().rows[0].points.0, -50);
}

#[test]
fn two_windows_each_keep_the_settings_that_they_changed() {
    let folder = TempDir::new().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| SettingsFile::open(folder.path()).0);
    let introduced = |mode: &str| Settings { introduced: vec![mode.into()], ..Settings::default() };
    first.keep(&Settings { volume: 10, ..introduced("hunt") }).unwrap();
    second.keep(&Settings { muted: true, ..introduced("pack") }).unwrap();
    let both = vec!["pack".into(), "hunt".into()];
    let expected = Settings { volume: 10, muted: true, introduced: both, ..Settings::default() };
    assert_eq!(SettingsFile::open(folder.path()).0.saved(), &expected);
}

#[test]
fn one_bad_setting_costs_only_itself_and_is_named() {
    let long = format!("name = '{}'", "x".repeat(4_000_000));
    for (bad, cause) in [
        (&b"volume = 300"[..], "line 3: volume must be a number from 0 to 100, not \"300\""),
        (b"full_screen = 'yes'", "line 3: full_screen must be true or false"),
        (b"volume = ", "line 3: "),
        (b"name = 'Zo\xeb'", "line 3: it is not UTF-8 text"),
        (long.as_bytes(), "line 3: name must be a short text"),
    ] {
        let folder = TempDir::new().unwrap();
        let bytes = [b"version = 1\nmuted = true\n", bad, b"\ntaught = true\n"].concat();
        fs::write(folder.path().join("settings.toml"), &bytes).unwrap();
        let (file, damage) = SettingsFile::open(folder.path());
        let message = damage.unwrap().unwrap().to_string();
        assert!(message.contains(cause) && !message.contains('`'), "{message}");
        assert_eq!(file.saved(), &Settings { muted: true, taught: true, ..Settings::default() });
        assert_eq!(fs::read(folder.path().join("settings.damaged-1.txt")).unwrap(), bytes);
        let (again, damage) = SettingsFile::open(folder.path());
        assert!(again.saved() == file.saved() && damage.unwrap().is_none());
    }
}

#[test]
fn one_bad_round_costs_only_itself_and_is_named() {
    let folder = TempDir::new().unwrap();
    let [bad, good] = [round(Mode::Snowball, "n"), round(Mode::Wumpus, "look")];
    let entry = |round: &Unfinished| format!("[[unfinished]]\n{}", toml::to_string(round).unwrap());
    let text = format!("version = 1\n{}{}", entry(&bad), entry(&good));
    fs::write(folder.path().join("unfinished-1.toml"), &text).unwrap();
    let (store, problems) = RoundStore::open(folder.path());
    let message = problems[0].as_ref().unwrap().to_string();
    assert!(message.contains("line 2: command 1 of the record"), "{message}");
    assert_eq!(fs::read_to_string(folder.path().join("unfinished-1.damaged-1.txt")).unwrap(), text);
    drop(store);
    assert_eq!(waiting(&open(&folder)), [good]);
}

#[test]
fn an_empty_file_is_no_file_and_a_newer_one_is_reported_and_left_intact() {
    for (text, is_newer) in [("", false), ("version = 2\nvolume = 'loud'", true)] {
        let folder = TempDir::new().unwrap();
        let paths = ["settings.toml", "unfinished-1.toml"].map(|name| folder.path().join(name));
        paths.iter().for_each(|path| fs::write(path, text).unwrap());
        let (mut settings, bad_settings) = SettingsFile::open(folder.path());
        let (mut store, bad_rounds) = RoundStore::open(folder.path());
        let problems = format!("{bad_settings:?}{bad_rounds:?}");
        assert_eq!(problems.matches("Newer(2)").count(), 2 * usize::from(is_newer), "{problems}");
        settings.keep(&Settings { muted: true, ..Settings::default() }).unwrap();
        keep(&mut store, round(Mode::Wumpus, "look"));
        assert!(paths.iter().all(|path| (fs::read_to_string(path).unwrap() == text) == is_newer));
    }
}

#[test]
fn a_consoles_round_is_scored_once_it_is_abandoned_and_only_once() {
    let folder = TempDir::new().unwrap();
    let scores = ScoreFile::in_folder(folder.path());
    let Unfinished { name, record, .. } = round(Mode::Wumpus, "look.cheat");
    let [mut killed, mut unlucky] = [(); 2].map(|()| Journal::new(folder.path(), name.clone()));
    killed.keep(&record.opening(1)).and(unlucky.keep(&record)).unwrap();
    let points_after_sweep = || {
        assert!(Journal::sweep(&scores).is_empty());
        scores.load().unwrap().rows.iter().map(|score| score.points.0).collect::<Vec<_>>()
    };
    assert_eq!(points_after_sweep(), [0; 0]);

    fs::create_dir(scores.path()).unwrap();
    unlucky.score(&record).unwrap_err();
    fs::remove_dir(scores.path()).unwrap();
    drop(killed);
    assert_eq!(points_after_sweep(), [-2]);
    drop(unlucky);
    assert_eq!([points_after_sweep(), points_after_sweep()], [[-2, -7]; 2]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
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
    assert_eq!(SettingsFile::open(folder.path()).0.saved(), &expected);
    let store = open(&folder);
    assert!(store.has_unscored());
    assert_eq!(waiting(&store), [Unfinished { seconds: None, ..round(Mode::Wumpus, "look") }]);
}

proptest! {
    #![proptest_config(crate::properties::seeded())]

    #[test]
    fn settings_read_back(name in "\\PC{0,40}", volume in 0..=100_u8, muted: bool) {
        let (folder, settings) = (TempDir::new().unwrap(), Settings { name, volume, muted, ..Settings::default() });
        SettingsFile::open(folder.path()).0.keep(&settings).unwrap();
        let (file, problem) = SettingsFile::open(folder.path());
        prop_assert_eq!((file.saved(), problem.unwrap().is_none()), (&settings, true));
    }

    #[test]
    fn any_settings_text_gives_usable_settings(text in "(version = 1\n)?((volume|interface_scale) = -?[0-9]{1,3}\n)?\\PC{0,6}") {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("settings.toml"), text).unwrap();
        let (file, _) = SettingsFile::open(folder.path());
        prop_assert!(file.saved().volume <= 100 && Settings::SCALES.contains(&file.saved().interface_scale));
    }
}
