//! A data folder as the first release kept it. If these fail, mend the code and never the files.

use std::fs;

use super::driver::Folder;
use crate::round::Record;
use crate::store::Settings;
use crate::store::scores::{RoundResult, ScoreFile};

fn released() -> Folder {
    let folder = Folder::empty();
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/released")).unwrap() {
        let file = file.unwrap();
        fs::copy(file.path(), folder.file(file.file_name().to_str().unwrap())).unwrap();
    }
    folder
}

#[test]
fn every_score_reads_and_every_record_replays_to_its_points() {
    let folder = released();
    let scores = ScoreFile::in_folder(&folder.file("")).load().unwrap();
    assert_eq!((scores.rows.len(), scores.unreadable_count), (34, 0));
    for score in &scores.rows {
        let record: Record = score.record.parse().unwrap();
        let replayed = record.check().unwrap();
        assert_eq!(
            (replayed.points, Some(RoundResult::from(replayed.outcome)), replayed.assisted),
            (score.points, score.result, score.assisted)
        );
        assert_eq!(
            (record.to_string().as_str(), record.code.rules.mode()),
            (&*score.record, score.mode)
        );
    }
}

#[test]
fn both_rounds_resume_the_unscored_one_is_scored_once_and_the_settings_are_kept() {
    let folder = released();
    for _run in 0..2 {
        let mut game = folder.title();
        let settings = game.world().resource::<Settings>().clone();
        let introduced = ["wumpus", "rivals", "hunt"].map(String::from).into();
        let name = "Robin".to_owned();
        assert_eq!(
            settings,
            Settings { name, volume: 35, interface_scale: 110, introduced, ..Settings::default() }
        );
        assert_eq!(game.keys("Enter").expect("Snowballs: 18").commands(), "1x1.stay.3x2");
        game.click("Menu").click("Title screen (continue later)").click("Continue");
        assert!(
            game.expect("Pits marked: 1 of 10")
                .expect("Points: -10")
                .commands()
                .ends_with("s.pit-0x0.hint")
        );
        assert_eq!(game.close()[34..], ["Robin 5 wumpus win assisted"]);
    }
}
