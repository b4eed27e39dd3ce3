//! The score file as people save it, and what is derived from it.

use std::fs;

use jiff::civil::date;
use proptest::prelude::*;
use tempfile::TempDir;

use super::date::When;
use super::read::read;
use super::*;

use crate::round::{Code, Mode, Origin};
use crate::store::Unfinished;

const HEADER: &str = "name\tpoints\tmode\tresult\tassisted\tdate\trecord\tseconds\torigin\tstars\n";

fn looked_once(name: &str, seed: u32) -> Finished {
    let record = format!("{}:look", Code::deal(Mode::Wumpus.default_rules(), seed));
    Unfinished {
        name: name.parse().unwrap(),
        record: record.parse().unwrap(),
        seconds: Some(Seconds(75)),
        origin: Origin::Daily(date(2026, 12, 25)),
    }
    .end_now()
}

fn file_with(bytes: &[u8]) -> (TempDir, ScoreFile) {
    let folder = TempDir::new().unwrap();
    let file = ScoreFile::in_folder(folder.path());
    fs::write(file.path(), bytes).unwrap();
    (folder, file)
}

fn pairs(scores: &Scores) -> Vec<(&str, i64)> {
    scores.rows.iter().map(|score| (score.name.as_str(), score.points.0)).collect()
}

#[test]
fn the_same_two_scores_read_from_every_form() {
    for text in [
        "name,points\n\"Smith, Jo\",1200\nKit,-7",
        "\"Points\" ; \"NAME\"\r\n\"1.200\";\"Smith, Jo\"\r\n;\r\n−7 ; Kit;\r\n",
        "sep=|\rid|Score|Player\r1|1 200|Smith, Jo\r\r2|(7)|Kit\r",
        "Name        Points\n----        ------\nSmith, Jo   1,200\nKit         -7.00\n",
        "name, points, mode\n\"Smith, Jo\", \"1,200\", WUMPUS\nKit, '-7,\n",
        "Smith, Jo：１２００\nKit，－７",
        "Smith, Jo: 1200 Points\nKit - -7\n\u{1a}",
        "Smith, Jo\t1200\twumpus\twin\nname\tpoints\nKit: -7 pts\n",
        "Name: Smith, Jo, Points: 1,200\nround=2 player=Kit score=-7 result=died",
        "Player: Smith, Jo\r\n\r\nScore: 1200\r\nPLAYER : Kit;\r\nPoints : -7 pts\r\n",
        "Smith, Jo\r\n1200\r\n\r\nKit\r\n-7\r\n",
        "points;name\n1200;Smith, Jo\n\u{feff}name\tpoints\nKit\t-7\n",
    ] {
        let scores = read(text.as_bytes());
        assert_eq!(pairs(&scores), [("Smith, Jo", 1200), ("Kit", -7)], "{text}");
        assert_eq!(scores.unreadable, [], "{text}");
        assert!(scores.rows.iter().all(|score| score.mode == Mode::Wumpus));
    }
}

#[test]
fn a_bad_line_is_reported_by_number_and_cause() {
    let long = format!("{}\t1", "x".repeat(4_000_001));
    for (line, cause) in [
        (&b"Zo\xeb\t28"[..], "not UTF-8 text"),
        (b"K\0i\0t\0\t\x001\0", "not UTF-8 text"),
        (b"Kit\t1.000", "points column holds \"1.000\""),
        (b"Kit\t2.5", "points column"),
        (b"Kit\t99999999999999999999", "points column"),
        (b"Kit\t5\tchess", "mode column holds \"chess\""),
        (b"Kit\t5\thunt\tmaybe", "result column"),
        (b"\t5", "name cannot be empty"),
        (b"\"Kit\t5", "not a name followed by points"),
        (b"Total\t36\t\t", "spreadsheet's total"),
        (b"Saved at 18:30", "two ways"),
        (b"Family scores 2026", "two ways"),
        (b"Robin: 1,5", "not a name followed by points"),
        (b"Score: 540", "a score and no player"),
        (b"Player: Kit", "a player and no score"),
        (b"Player: Kit; Score: 1; Score: 2", "two ways"),
        (b"High score: 540", "label or a sentence"),
        (b"kit scored 25", "label or a sentence"),
        (b"1. Kit: 25", "label or a sentence"),
        (b"Kit escaped carrying 25 points", "two ways"),
        (b"Kit, 3, 15", "not a name followed by points"),
        (b"Kit | 3 | 15", "not a name followed by points"),
        (long.as_bytes(), "limit of 4 MB"),
    ] {
        let scores = read(&[HEADER.as_bytes(), line, b"\nSam\t3\n"].concat());
        let reports: Vec<String> = scores.unreadable.iter().map(ToString::to_string).collect();
        assert_eq!(pairs(&scores), [("Sam", 3)], "{cause}");
        assert!(
            reports.len() == 1 && reports[0].starts_with("line 2 ") && reports[0].contains(cause),
            "{reports:?}"
        );
    }
}

#[test]
fn neither_half_of_a_cell_with_a_line_break_becomes_a_score() {
    let scores = read(format!("{HEADER}\"Zoë\nSmith\"\t28\nJo\"e\t3\n").as_bytes());
    assert_eq!((pairs(&scores), scores.unreadable_count), (vec![("Jo\"e", 3)], 2));
}

#[test]
fn scores_that_stand_above_their_players_are_given_to_nobody() {
    let scores = read(b"Score: 5\nPlayer: Kit\nScore: 7\nPlayer: Sam\nLudwig van Dijk 3");
    assert_eq!((pairs(&scores), scores.unreadable_count), (vec![("Ludwig van Dijk", 3)], 4));
}

#[test]
fn a_line_alone_is_a_name_only_if_it_looks_like_one_and_its_points_come_next() {
    for text in [
        "High scores\n210",
        "Kit went home\n210",
        "210\nKit\n95\nSam",
        "Kit\n= ? =\n210",
        "1;Kit;25",
    ] {
        assert_eq!(pairs(&read(text.as_bytes())), [], "{text}");
    }
}

#[test]
fn an_origin_is_added_under_a_header_of_its_own_and_older_lines_have_none() {
    let old = "name\tpoints\tmode\tresult\tassisted\tdate\trecord\tseconds\nSam\t3\twumpus\twin\tno\t\t\t9\n";
    let (_folder, file) = file_with(old.as_bytes());
    file.append(&looked_once("Kit", 1)).unwrap();
    let text = fs::read_to_string(file.path()).unwrap();
    assert!(
        text.starts_with(&format!("{old}{HEADER}"))
            && text.ends_with("\t75\tdaily 2026-12-25\t0\n")
    );
    let origins: Vec<Origin> = file.load().unwrap().rows.iter().map(|score| score.origin).collect();
    assert_eq!(origins, [Origin::Unknown, Origin::Daily(date(2026, 12, 25))]);
}

#[test]
fn a_date_is_used_only_when_it_has_one_meaning() {
    for (text, shown) in [
        ("2026-03-04 18:30", "2026-03-04 18:30"),
        ("04.03.2026 18:30", "2026-03-04 18:30"),
        ("25/03/2026 6:30 PM", "2026-03-25 18:30"),
        ("3/25/26 18:30", "2026-03-25 18:30"),
        ("4/4/2026", "2026-04-04 00:00"),
        ("March 4, 2026", "2026-03-04 00:00"),
        ("04/03/2026 18:30", "ambiguous date"),
        ("last Tuesday", "unreadable date"),
        ("", ""),
    ] {
        let scores = read(format!("name;points;date\nKit;5;{text}").as_bytes());
        assert_eq!(scores.rows[0].date.text(), shown);
    }
    assert_eq!(When::parse("2026-03-04T19:30:00+01:00"), When::parse("2026-03-04T18:30:00Z"));
}

#[test]
fn an_append_keeps_the_old_bytes_and_their_encoding() {
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    let old: [Vec<u8>; 4] = [
        utf16("\u{feff}Zoë: 28", u16::to_be_bytes),
        utf16("\u{feff}name;points\r\nZoë;28\r\n", u16::to_le_bytes),
        [&b"R\xe9my: 1\n"[..], "Zoë: 28\n".as_bytes()].concat(),
        format!("{HEADER}Zoë\t28\nKit\t").into(),
    ];
    for old in old {
        let (_folder, file) = file_with(&old);
        file.append(&looked_once("李雷", 1)).unwrap();
        assert!(fs::read(file.path()).unwrap().starts_with(&old));
        assert_eq!(pairs(&file.load().unwrap()), [("Zoë", 28), ("李雷", -2)]);
    }
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    for (name, written) in [
        ("=1+1", "'=1+1"),
        ("-Kit", "'-Kit"),
        ("@a", "'@a"),
        ("+a", "'+a"),
        ("'Tis", "''Tis"),
        ("\"=1\"", "\"\"\"=1\"\"\""),
    ] {
        let (_folder, file) = file_with(b"");
        file.append(&looked_once(name, 1)).unwrap();
        let text = fs::read_to_string(file.path()).unwrap();
        assert!(text.starts_with(&format!("{HEADER}{written}\t-2\twumpus\tquit\tno\t")), "{text}");
    }
}

#[test]
fn a_second_try_at_a_code_is_assisted() {
    let (_folder, file) = file_with(b"");
    for (name, seed) in [("Kit", 1), ("Sam", 1), ("Kit", 2), ("Kit", 1)] {
        file.append(&looked_once(name, seed)).unwrap();
    }
    let assisted: Vec<bool> =
        file.load().unwrap().rows.iter().map(|score| score.assisted).collect();
    assert_eq!(assisted, [false, false, false, true]);
}

#[test]
fn an_oversized_file_is_refused_unread() {
    let (_folder, file) = file_with(b"");
    fs::File::create(file.path()).unwrap().set_len(256_000_001).unwrap();
    assert!(file.load().unwrap_err().to_string().contains("limit of 256 MB"));
    assert!(file.append(&looked_once("Kit", 1)).is_err());
}

#[test]
fn an_append_never_takes_the_file_past_its_limit() {
    let (_folder, file) = file_with(b"Kit: 1\n");
    fs::File::options().write(true).open(file.path()).unwrap().set_len(255_999_990).unwrap();
    assert!(file.append(&looked_once("Kit", 1)).unwrap_err().to_string().contains("is full"));
    assert_eq!(pairs(&file.load().unwrap()), [("Kit", 1)]);
}

proptest! {
    #![proptest_config(crate::properties::seeded())]

    #[test]
    fn any_name_reads_back_after_any_file(
        name in "[=+@'\",;: -]{0,3}\\PC{1,20}|name|points|score|name[,;: ]points[,;: ]?|sep=",
        old in prop::collection::vec("\\PC{0,12}|[\t\n\r;,\"]|name|points|-?[0-9]{1,3}", 0..25),
    ) {
        prop_assume!(name.parse::<crate::round::Name>().is_ok());
        let (_folder, file) = file_with(old.concat().as_bytes());
        let before = file.load().unwrap();
        file.append(&looked_once(&name, 1)).unwrap();
        let expected = [pairs(&before), vec![(name.trim(), -2)]].concat();
        let after = file.load().unwrap();
        prop_assert_eq!(pairs(&after), expected);
    }

    #[test]
    fn any_bytes_read_without_garbled_names(bytes in prop::collection::vec(prop_oneof![any::<u8>(), 48..59_u8], 0..80)) {
        prop_assert!(read(&bytes).rows.iter().all(|score| !score.name.as_str().contains(char::REPLACEMENT_CHARACTER)));
    }
}

#[test]
fn best_lists_hold_unassisted_wins_of_one_kind_with_the_quicker_then_the_shorter_first() {
    let [easy, snowball] =
        [Mode::Hunt, Mode::Snowball].map(|mode| Code::deal(mode.default_rules(), 1));
    let rows = read(
        format!(
            "{HEADER}A\t100\thunt\twin\tno\t\t{easy}:n.n.n\nA\t100\thunt\twin\tno\t\t{easy}:n.n\n\
             A\t900\thunt\twin\tyes\t\t{easy}:n\nA\t30\tsnowball\tloss\tno\t\t{snowball}:0x0\n\
             A\t40\tsnowball\twin\tno\t\t{snowball}:0x0\nA: 7"
        )
        .as_bytes(),
    )
    .rows;
    let lists = best_lists(&rows, &[0, 1, 2, 3, 4, 5]);
    assert_eq!(lists, [(snowball.rules, vec![4]), (easy.rules, vec![1, 0])]);
    let timed = [Score { seconds: Some(Seconds(9)), ..rows[0].clone() }, rows[1].clone()];
    assert_eq!(best_lists(&timed, &[0, 1]), [(easy.rules, vec![0, 1])]);
}

#[test]
fn a_label_can_name_the_owner_of_its_points_but_not_what_earned_them() {
    let scores = read(b"Score for Kit: 20\npoints for mo = 5\nFinal score for Mary Ann: -7");
    assert_eq!(pairs(&scores), [("Kit", 20), ("mo", 5), ("Mary Ann", -7)]);
    for text in [
        "Points for gold: 10",
        "Points for killing the wumpus: 50",
        "Score for round 3: 20",
        "High score for Kit: 20",
        "Score for today: 20",
    ] {
        assert_eq!(pairs(&read(text.as_bytes())), [], "{text}");
    }
}

#[test]
fn no_name_takes_its_points_from_beyond_a_line_that_was_not_read() {
    for text in
        ["Name: Wren\nNew game\n0", "Player: Wren\nLevel: 3\nScore: 9", "Wren\nname,points\n9"]
    {
        assert_eq!(pairs(&read(text.as_bytes())), [], "{text}");
    }
}

#[test]
fn the_programs_own_appends_keep_its_reading_equal_to_the_file() {
    let (folder, file) = file_with(b"Kit: 1");
    file.current().unwrap();
    for (name, seed) in [("Kit", 1), ("=Sam", 1), ("Kit", 1)] {
        file.append(&looked_once(name, seed)).unwrap();
        assert_eq!(file.current().unwrap().rows, file.load().unwrap().rows);
    }
    ScoreFile::in_folder(folder.path()).append(&looked_once("Mo", 2)).unwrap();
    file.append(&looked_once("Mo", 2)).unwrap();
    let rows = &file.current().unwrap().rows;
    assert_eq!((rows.len(), rows[5].assisted), (6, true));
}

#[test]
fn a_copy_holds_the_scores_that_the_file_is_still_owed_once_each() {
    let (_folder, file) = file_with(b"");
    let rounds = [looked_once("Kit", 1), looked_once("Sam", 2)];
    file.append(&rounds[0]).unwrap();
    assert_eq!(pairs(&read(&file.copy_with(rounds.iter()).unwrap())), [("Kit", -2), ("Sam", -2)]);
    assert_eq!(file.load().unwrap().rows.len(), 1);
}
