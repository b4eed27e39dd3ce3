//! The journal of a round at the console.

use super::*;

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
