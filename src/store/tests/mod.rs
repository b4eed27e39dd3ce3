//! Unfinished rounds and settings, through crashes, second windows and damage.

use std::fs;
use std::sync::atomic::Ordering;

use proptest::prelude::*;
use tempfile::TempDir;

use super::scores::{ScoreFile, Seconds};
use super::*;
use crate::round::{Code, Mode, Origin};

fn round(mode: Mode, commands: &str) -> Unfinished {
    let record = format!("{}:{commands}", Code::deal(mode.default_rules(), 1));
    Unfinished {
        name: "Zoë \"Z\"".parse().unwrap(),
        record: record.parse().unwrap(),
        seconds: Some(Seconds(75)),
        origin: Origin::Daily(jiff::civil::date(2026, 12, 25)),
    }
}

fn store_in(folder: &TempDir) -> Store {
    DataFolder::impatient(folder.path())
}

fn open(folder: &TempDir) -> RoundStore {
    let (store, problems) = RoundStore::open(&store_in(folder));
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
    for round in &rounds {
        keep(&mut store, round.clone());
    }
    drop(store);
    assert_eq!(waiting(&open(&folder)), rounds[1..]);
}

#[test]
fn a_round_is_scored_once_wherever_the_process_died() {
    for steps_done in 1..=3 {
        let folder = TempDir::new().unwrap();
        let (scores, mut store) = (ScoreFile::in_folder(folder.path()), open(&folder));
        keep(&mut store, round(Mode::Wumpus, "look"));
        store.end(round(Mode::Wumpus, "look").end_now());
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
    store.end(round(Mode::Wumpus, "look").end_now());
    assert!(store.score(&scores).unwrap_err().to_string().contains("GameScores.txt"));
    keep(&mut store, round(Mode::Wumpus, "cheat"));
    drop(store);
    fs::remove_dir(scores.path()).unwrap();
    open(&folder).score(&scores).unwrap();
    assert_eq!(scores.load().unwrap().rows[0].points.0, -2);
}

#[test]
fn a_round_that_was_scored_on_a_disk_too_full_to_strike_it_out_does_not_wait_again() {
    let folder = TempDir::new().unwrap();
    let scores = ScoreFile::in_folder(folder.path());
    let start = || {
        let mut store = open(&folder);
        store.follow_scores(&scores.load().unwrap().rows);
        store
    };
    for tries in 1..=2 {
        keep(&mut start(), round(Mode::Wumpus, "look"));
        let mut store = start();
        assert_eq!(waiting(&store).len(), 1, "an earlier try's score does not end this one");
        // Only the score is written.
        store.end(round(Mode::Wumpus, "look.cheat").end_now());
        store.score(&scores).unwrap();
        drop(store);
        assert_eq!((waiting(&start()), scores.load().unwrap().rows.len()), (vec![], tries));
    }
}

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
fn a_second_window_keeps_rounds_of_its_own_and_the_next_window_takes_all() {
    let folder = TempDir::new().unwrap();
    let scores = ScoreFile::in_folder(folder.path());
    let mut first = open(&folder);
    keep(&mut first, round(Mode::Wumpus, "look"));
    let mut second = open(&folder);
    assert_eq!(waiting(&second), []);
    second.end(round(Mode::Hunt, "cheat").end_now());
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
fn one_bad_round_costs_only_itself_and_is_named() {
    let folder = TempDir::new().unwrap();
    let [bad, good] = [round(Mode::Snowball, "n"), round(Mode::Wumpus, "look")];
    let entry = |round: &Unfinished| format!("[[unfinished]]\n{}", toml::to_string(round).unwrap());
    let text = format!("version = 1\n{}{}", entry(&bad), entry(&good));
    fs::write(folder.path().join("unfinished-1.toml"), &text).unwrap();
    let (store, problems) = RoundStore::open(&store_in(&folder));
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

#[test]
fn a_consoles_round_is_scored_once_it_is_abandoned_and_only_once() {
    let folder = TempDir::new().unwrap();
    let scores = ScoreFile::in_folder(folder.path());
    let Unfinished { name, record, .. } = round(Mode::Wumpus, "look.cheat");
    let [mut killed, mut unlucky] =
        [(); 2].map(|()| Journal::new(folder.path(), &name, record.code));
    killed.keep(&record.up_to(1)).and(unlucky.keep(&record)).unwrap();
    let points_after_sweep = || {
        assert!(Journal::sweep(&store_in(&folder)).is_empty());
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

#[test]
fn a_stray_line_anywhere_among_the_rounds_costs_none_of_them() {
    let rounds = [round(Mode::Wumpus, "look"), round(Mode::Pack, "odds")];
    let unscored = round(Mode::Hunt, "cheat").end_now();
    let mut text = "version = 1\n".to_owned();
    for round in &rounds {
        text += &format!("[[unfinished]]\n{}", toml::to_string(round).unwrap());
    }
    text += &format!("[[unscored]]\n{}", toml::to_string(&unscored).unwrap());
    let lines: Vec<&str> = text.lines().collect();
    let mut damaged = vec![(2, text.replacen("[[unfinished]]", "[[unfinished", 1))];
    for stray in ["oops", "full_screen false", "\"\"\"", "x = [", "\0\0", "]"] {
        for at in 0..=lines.len() {
            damaged.push((at + 1, [&lines[..at], &[stray], &lines[at..]].concat().join("\n")));
        }
    }
    for (line, text) in damaged {
        let memory = Memory::default();
        memory.documents.lock().unwrap().insert("unfinished-1.toml".into(), text.clone().into());
        let (store, problems) = RoundStore::open(&Store::new(memory));
        let message = problems[0].as_ref().unwrap().to_string();
        assert!(
            message.contains(&format!(": line {line}: ")) && !message.contains("; line"),
            "{message}"
        );
        assert!(waiting(&store) == rounds && store.unscored().count() == 1, "{text}");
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
fn a_hundred_thousand_bad_lines_are_each_counted() {
    let folder = TempDir::new().unwrap();
    let text: String = (0..50_000).map(|n| format!("key{n} = = 1\nkey{n} = 1\n")).collect();
    fs::write(folder.path().join("unfinished-1.toml"), text).unwrap();
    let (_, problems) = RoundStore::open(&store_in(&folder));
    assert!(problems[0].as_ref().unwrap().to_string().contains("; and 99997 more"));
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

#[test]
fn a_draft_that_a_kill_left_goes_at_the_next_start() {
    let folder = TempDir::new().unwrap();
    keep(&mut open(&folder), round(Mode::Wumpus, "look"));
    let draft = folder.path().join("unfinished-1.toml.tmp");
    fs::write(&draft, "version = 1\n[[unfin").unwrap();
    assert_eq!((waiting(&open(&folder)).len(), draft.exists()), (1, false));
}

#[test]
fn a_consoles_round_that_is_cut_off_scores_its_whole_commands() {
    let code = Code::deal(Mode::Hunt.default_rules(), 1);
    for (commands, scored, notice) in [
        (":hint.cheat.s", Some(":hint.cheat"), "cut off. The rest was kept"),
        (":hint.che\0\0\0", Some(":hint"), "cut off. The rest was kept"),
        (":hint.oops.cheat.", Some(":hint"), "not a command of this mode. The rest was kept"),
        (":hi", None, "cut off. Nothing could be kept"),
    ] {
        let folder = TempDir::new().unwrap();
        let text = format!("1\tKit\t2026-12-25T10:00:00Z\t{code}{commands}");
        fs::write(folder.path().join("console-a.round"), text).unwrap();
        let damage = Journal::sweep(&store_in(&folder))[0].to_string();
        assert!(damage.contains(notice), "{damage}");
        let rows = ScoreFile::in_folder(folder.path()).load().unwrap().rows;
        let records: Vec<String> = rows.iter().map(|score| score.record.to_string()).collect();
        assert_eq!(records, Vec::from_iter(scored.map(|commands| format!("{code}{commands}"))));
    }
}

#[test]
fn a_console_counts_what_was_glimpsed_and_keeps_its_own_time_whatever_the_wall_clock_says() {
    let folder = TempDir::new().unwrap();
    let store = store_in(&folder);
    let Unfinished { name, record, .. } = round(Mode::Wumpus, "look");
    let mut glimpses = Glimpses::default();
    glimpses.add(Glimpse {
        name: Some(name.clone()),
        code: record.code,
        seconds: Seconds(600),
        watched: true,
    });
    glimpses.save(&store).unwrap();
    Journal::new(folder.path(), &name, record.code).score(&record).unwrap();
    // The clock was put on by an hour during these 7 seconds.
    let text = format!("1\tKit\t2026-12-25T10:00:00Z\t{record}.\t2026-12-25T11:00:07Z\t7");
    fs::write(folder.path().join("console-a.round"), text).unwrap();
    assert!(Journal::sweep(&store).is_empty());
    let rows = ScoreFile::new(&store).load().unwrap().rows;
    assert!(rows[0].assisted && rows[0].seconds >= Some(Seconds(600)));
    assert_eq!((rows[1].assisted, rows[1].seconds), (false, Some(Seconds(7))));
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
