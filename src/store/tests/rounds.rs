//! Unfinished rounds, and the scores that wait to be written.

use super::*;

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
fn a_hundred_thousand_bad_lines_are_each_counted() {
    let folder = TempDir::new().unwrap();
    let text: String = (0..50_000).map(|n| format!("key{n} = = 1\nkey{n} = 1\n")).collect();
    fs::write(folder.path().join("unfinished-1.toml"), text).unwrap();
    let (_, problems) = RoundStore::open(&store_in(&folder));
    assert!(problems[0].as_ref().unwrap().to_string().contains("; and 99997 more"));
}

#[test]
fn a_draft_that_a_kill_left_goes_at_the_next_start() {
    let folder = TempDir::new().unwrap();
    keep(&mut open(&folder), round(Mode::Wumpus, "look"));
    let draft = folder.path().join("unfinished-1.toml.tmp");
    fs::write(&draft, "version = 1\n[[unfin").unwrap();
    assert_eq!((waiting(&open(&folder)).len(), draft.exists()), (1, false));
}
