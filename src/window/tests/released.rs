//! A data folder as each release kept it. If these fail, mend the code and never the files.

use std::fs;
use std::path::Path;

use super::folder::Folder;
use crate::round::{GameKind, Journey, Origin, Record};
use crate::store::Settings;
use crate::store::scores::{RoundResult, Seconds};
use crate::window::journey::Earned;
use crate::window::navigation::{Dialog, Go};
use crate::window::play::{ResumeRound, StartRound, Stopwatch};

const FIRST: &str = "ba6bd3b";
const SECOND: &str = "8b8f89a";
const THIRD: &str = "862d001";

fn released(commit: &str) -> Folder {
    let folder = Folder::empty();
    let kept = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/released").join(commit);
    for file in fs::read_dir(kept).unwrap() {
        let file = file.unwrap();
        fs::copy(file.path(), folder.file(file.file_name().to_str().unwrap())).unwrap();
    }
    folder
}

#[test]
fn every_score_reads_and_every_record_replays_to_its_points() {
    for (commit, count) in [(FIRST, 34), (SECOND, 42), (THIRD, 44)] {
        let folder = released(commit);
        let scores = folder.scores();
        assert_eq!((scores.rows.len(), scores.unreadable_count), (count, 0));
        for score in &scores.rows {
            let record: Record = score.record.parse().unwrap();
            let replayed = record.check().unwrap();
            assert_eq!(replayed.points, score.points);
            assert_eq!(Some(RoundResult::from(replayed.outcome)), score.result);
            assert_eq!(replayed.assisted, score.assisted);
            assert_eq!(record.to_string(), &*score.record);
            assert_eq!(record.code.rules.mode(), score.mode);
        }
    }
}

#[test]
fn both_rounds_resume_the_unscored_one_is_scored_once_and_the_settings_are_kept() {
    let folder = released(FIRST);
    for run in 0..2 {
        let mut game = folder.title();
        let settings = game.world().resource::<Settings>().clone();
        let introduced = ["wumpus", "rivals", "hunt"].map(String::from).into();
        let name = "Robin".to_owned();
        // Resuming a round notes its game as the latest chosen.
        let kinds = if run == 0 { Vec::new() } else { settings.kinds.clone() };
        let kept = Settings {
            name,
            volume: 35,
            interface_scale: 110,
            introduced,
            kinds,
            ..Settings::default()
        };
        assert_eq!(settings, kept);
        game.click_first("Continue");
        assert_eq!(game.expect("Snowballs: 18").commands(), "1x1.stay.3x2");
        game.open_dialog(Dialog::Menu).press(Go::TITLE).press_any::<ResumeRound>();
        assert_eq!(game.expect("Pits marked: 1 of 10").points(), -10);
        assert!(game.commands().ends_with("s.pit-0x0.hint"));
        assert_eq!(game.close()[34..], ["Robin 5 wumpus win assisted"]);
    }
}

#[test]
fn two_players_keep_their_stars_and_resume_with_their_time() {
    let players =
        [("Mara", "Stars: 34 of 273", "0x1"), ("Morgan", "Stars: 36 of 180", "s.w.n.hint")];
    for (name, stars, commands) in players {
        let mut game = released(SECOND).title();
        game.world().resource_mut::<Settings>().name = name.to_owned();
        game.wait_for(stars, |game| game.shows(stars));
        game.press_any::<ResumeRound>().expect(&format!("{name} · 0:06"));
        assert_eq!(game.commands(), commands);
    }
}

#[test]
fn a_round_that_the_console_left_is_scored_once() {
    let folder = released(SECOND);
    for _run in 0..2 {
        assert_eq!(folder.title().close()[42..], ["Tom 3 wumpus quit"]);
    }
}

#[test]
fn the_third_releases_players_keep_their_stars() {
    for (name, stars) in [("Robin", 33), ("Morgan", 20)] {
        let mut game = released(THIRD).title();
        game.world().resource_mut::<Settings>().name = name.to_owned();
        let earned = game.rest().world().resource::<Earned>();
        let totals = GameKind::ALL.map(|game| earned.total(&Journey::of(game).stops)[0]);
        assert_eq!(totals[0] + totals[1], stars, "{name}");
    }
}

#[test]
fn the_third_releases_rounds_resume_with_their_time() {
    for (name, record, seconds) in [
        ("Robin", "S0F-WH2-WJE:1x1", 17),
        ("Morgan", "KSN-FYJ-7F1:hint.s.w.n", 9),
        ("Morgan", "V2K-DZW-1CK:2x2.undo.2x3", 12),
    ] {
        let (code, commands) = record.split_once(':').unwrap();
        let mut game = released(THIRD).title();
        game.world().resource_mut::<Settings>().name = name.to_owned();
        game.send(StartRound { code: code.parse().unwrap(), origin: Origin::Unknown });
        assert_eq!(game.commands(), commands);
        assert_eq!(game.world().resource::<Stopwatch>().seconds(), Some(Seconds(seconds)));
    }
}
