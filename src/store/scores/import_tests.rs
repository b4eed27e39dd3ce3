//! Bringing another file's scores in.

use std::collections::BTreeSet;

use super::read::read;
use super::*;
use crate::round::Name;
use crate::store::{Memory, Store};

const RELEASED: &str = include_str!("../../../tests/data/released/862d001/GameScores.txt");

fn file_with(text: &str) -> ScoreFile {
    let memory = Memory::default();
    memory.documents.lock().unwrap().insert(ScoreFile::NAME.to_owned(), text.into());
    ScoreFile::new(&Store::new(memory))
}

fn bring_in(file: &ScoreFile, text: &str) -> usize {
    file.import(&read(text.as_bytes()).rows).unwrap()
}

fn name(text: &str) -> Name {
    text.parse().unwrap()
}

/// With each line's date put through `rewrite`, and commas for tabs.
fn from_a_spreadsheet(text: &str, rewrite: impl Fn(&str) -> String) -> String {
    let line = |line: &str| {
        let field = |field: &str| if field.ends_with('Z') { rewrite(field) } else { field.into() };
        line.split('\t').map(field).collect::<Vec<_>>().join(",") + "\r\n"
    };
    text.lines().map(line).collect()
}

#[test]
fn only_the_rows_that_are_missing_are_added_and_equal_ones_are_counted() {
    let file = file_with("Kit 10\nSam 5\n");
    let other = "Kit 10\nKit 10\nwhat a game that was\nMo 7\n";
    assert_eq!(bring_in(&file, other), 2);
    let names: Vec<Name> = file.load().unwrap().rows.into_iter().map(|score| score.name).collect();
    assert_eq!(names, ["Kit", "Sam", "Kit", "Mo"].map(name));

    let before = file.bytes().unwrap();
    assert!(before.starts_with(b"Kit 10\nSam 5\n"));
    assert_eq!((bring_in(&file, other), file.bytes().unwrap()), (0, before));
}

#[test]
fn released_scores_come_in_whole_and_no_formula_comes_with_them() {
    let file = file_with("");
    bring_in(&file, RELEASED);
    assert_eq!(file.load().unwrap().rows, read(RELEASED.as_bytes()).rows);

    bring_in(&file, "name\tpoints\tresult\trecord\n=Kit\t5\twin\t=1+1\n");
    assert!(file.bytes().unwrap().ends_with(b"'=Kit\t5\twumpus\twin\tno\t\t\t\t\t\n"));
}

#[test]
fn a_copy_that_a_spreadsheet_has_saved_adds_nothing() {
    let text = format!("{RELEASED}Mo\t7\twumpus\twin\tno\t2026-03-04T18:30:45Z\t\t\t\n");
    let file = file_with(&text);
    let rewrites: [fn(&str) -> String; 5] = [
        |date| date.replace('Z', ""),
        |date| date[..16].replace('T', " "),
        |date| date[..10].to_owned(),
        |date| date.replace('Z', "+13:00"),
        |_| "04/03/2026 18:30".to_owned(),
    ];
    for rewrite in rewrites {
        let copy = from_a_spreadsheet(&text, rewrite);
        assert_eq!(read(copy.as_bytes()).rows.len(), file.load().unwrap().rows.len());
        assert_eq!(bring_in(&file, &copy), 0, "{}", rewrite("2026-03-04T18:30:45Z"));
    }
    assert_eq!(bring_in(&file, "name,points,result,date\nMo,7,win,2026-03-09"), 1);
}

#[test]
fn a_proposal_says_who_gains_what_and_offers_a_known_player_for_their_twin() {
    let present = read(b"Kit 10\nSam 5\n").rows;
    let proposal = Proposal::new(b"kit 10\nkit 3\nSam 5\nMo 7\nJo 2\n", &present, &[name("Jo")]);
    let arrival =
        |who, new_scores, is_known, twin| Arrival { name: name(who), new_scores, is_known, twin };
    let expected = [
        arrival("Jo", 1, true, None),
        arrival("Mo", 1, false, None),
        arrival("kit", 2, false, Some((name("Kit"), 1))),
    ];
    assert_eq!(proposal.arrivals, expected);
    assert_eq!(proposal.rows(&BTreeSet::new())[1].name, name("Kit"));
    assert_eq!(proposal.rows(&BTreeSet::from([name("kit")]))[1].name, name("kit"));
}
