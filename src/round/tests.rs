//! Codes, records and names: their round trips, their faults, and the deals pinned for good.

use bevy::ecs::world::World;
use jiff::civil::date;
use proptest::prelude::*;

use super::code::CodeError;
use super::*;
use crate::game::Game;
use crate::grid::Size;
use crate::snowball::{Opponents, SnowballRules};
use crate::wumpus::{CaveRules, Level};

fn any_code() -> impl Strategy<Value = Code> {
    let opponents =
        prop::sample::select(vec![Opponents::Random, Opponents::Rivals, Opponents::Pack]);
    let custom = (opponents, 3..=12_u8, 1..=8_u8, 1..=99_u8, any::<bool>()).prop_map(
        |(opponents, size, targets, snowballs, parting_shots)| {
            Rules::Snowball(SnowballRules {
                opponents,
                size: Size(size),
                targets,
                snowballs,
                parting_shots,
            })
        },
    );
    let hunts = Level::ALL.map(|level| Rules::Cave(CaveRules::Hunt(level)));
    let plain = prop::sample::select([&Mode::ALL.map(Mode::default_rules)[..], &hunts].concat());
    (prop_oneof![custom, plain], any::<u32>()).prop_map(|(rules, seed)| Code { rules, seed })
}

const TOKEN: &str =
    "[nesw]|[0-4]x[0-4]|stay|hint|odds|look|cheat|shoot-[nesw]|(pit|safe|wumpus|clear)-[0-4]x[0-4]";

proptest! {
    #![proptest_config(crate::properties::seeded())]

    #[test]
    fn a_code_reads_back_in_any_case_and_spacing(code in any_code()) {
        let text = code.to_string();
        let sloppy = format!(" {} ", text.to_lowercase().replace('-', "  ").replace('0', "o").replace('1', "l"));
        prop_assert_eq!(text.parse(), Ok(code));
        prop_assert_eq!(sloppy.parse(), Ok(code));
    }

    #[test]
    fn one_wrong_or_swapped_character_is_caught(code in any_code(), at in 0..11_usize, with in "[2-9A-HJKMNP-TV-Z]") {
        let right: Vec<u8> = code.to_string().replace('-', "").into();
        let (at, mut wrong, mut swapped) = (at % (right.len() - 1), right.clone(), right.clone());
        wrong[at] = with.as_bytes()[0];
        swapped.swap(at, at + 1);
        for typed in [wrong, swapped].into_iter().filter(|typed| *typed != right) {
            prop_assert_eq!(String::from_utf8(typed).unwrap().parse::<Code>(), Err(CodeError::Mistyped));
        }
    }

    #[test]
    fn a_record_reads_back_and_replays_the_same_round(code in any_code(), tokens in prop::collection::vec(TOKEN, 0..40)) {
        let mut world = World::new();
        let mut round = Round::deal(&mut world, code);
        for command in tokens.iter().filter_map(|token| Command::parse(code.rules.game(), token)) {
            let _ = round.apply(&mut world, command);
        }
        let record: Record = round.record.to_string().to_uppercase().parse().unwrap();
        prop_assert_eq!(&record, &round.record);
        prop_assert_eq!(Round::restore(&mut world, &record).unwrap().seen, round.seen);
    }

    #[test]
    fn whatever_parses_prints_back_as_itself(code in any_code(), text in "\\PC{0,40}|[0-9A-Z]{9}|[a-z0-9x.-]{0,30}") {
        for text in [text.clone(), format!("{code}:{text}")] {
            if let Ok(record) = text.parse::<Record>() {
                prop_assert_eq!(record.to_string().parse(), Ok(record));
            }
            if let Ok(name) = text.parse::<Name>() {
                prop_assert_eq!(name.as_str(), text.trim());
            }
        }
    }
}

#[test]
fn each_fault_is_named() {
    let code = Code::deal(Mode::Snowball.default_rules(), 7);
    let too_long = format!("{code}:{}", "n.".repeat(Record::MOST_COMMANDS + 1));
    for (text, words) in [
        ("S00-000".to_owned(), "9 or 12 letters and digits, and this has 6"),
        ("S00-000-0U0".to_owned(), "no character 'U'"),
        ("S00-000-000".to_owned(), "mistyped"),
        (format!("{code}:2x2.look"), "command 2 of the record, \"look\", is not a command"),
        (format!("{code}:n"), "command 1 of the record, \"n\", is illegal. Throw first."),
        (format!("{code}:5x0"), "no cell at column 5, row 0"),
        (too_long, "100000 commands"),
    ] {
        let fault = text.parse().and_then(|record| Round::check(&record)).unwrap_err().to_string();
        assert!(fault.contains(words), "{fault}");
    }
}

#[test]
fn a_name_is_1_to_32_characters_without_controls() {
    assert_eq!("  李雷 ".parse::<Name>().unwrap().as_str(), "李雷");
    assert!("雷".repeat(32).parse::<Name>().is_ok());
    assert_eq!("雷".repeat(33).parse::<Name>(), Err(NameError::TooLong(33)));
    assert_eq!(" \t".parse::<Name>(), Err(NameError::Empty));
    assert_eq!("a\tb".parse::<Name>(), Err(NameError::Control));
}

/// All that a code decides, short of the player's own choices.
fn fingerprint(code: Code) -> String {
    let mut world = World::new();
    let mut round = Round::deal(&mut world, code);
    for token in ["cheat", "0x0", "e", "1x2", "s", "2x1", "w", "0x2", "2x2"] {
        let command = Command::parse(code.rules.game(), token);
        if let Some(command) = command.filter(|c| c.snowball().is_some() || token == "cheat") {
            let _ = round.apply(&mut world, command);
        }
    }
    match &round.seen {
        Seen::Cave(seen) => seen.letters(|room| seen.map[room]).replace(' ', "").replace('\n', "/"),
        Seen::Snowball(seen) => {
            let shots = seen.turns.iter().flat_map(|turn| &turn.shots).map(|shot| shot.at);
            let cells = [seen.player]
                .into_iter()
                .chain(crate::snowball::target_positions(&world))
                .chain(shots);
            cells.map(|cell| cell.token()).collect::<Vec<_>>().join(" ")
                + &format!(" ={}", seen.points())
        }
    }
}

/// Players hold these codes. If this fails, mend the code and never the table.
#[test]
fn a_code_deals_the_same_round_for_ever() {
    let golden = include_str!("../../tests/data/golden-deals.tsv");
    assert!(golden.lines().count() >= 20);
    for line in golden.lines() {
        let code: Code = line.split('\t').next().unwrap().parse().unwrap();
        assert_eq!(format!("{code}\t{}\t{}\t{}", code.rules, code.seed, fingerprint(code)), line);
    }
}

#[test]
fn a_date_has_the_same_daily_rounds_for_everyone() {
    let codes =
        |game, date| Daily { game, date }.codes().iter().map(Code::to_string).collect::<Vec<_>>();
    assert_eq!(
        codes(GameKind::Snowball, date(2026, 12, 25)),
        ["SCY-CEY-FM7", "SJ7-TQM-2JK", "STH-1RY-MMV", "SJQ-P7G-YY9", "SWB-XCF-937"]
    );
    assert_eq!(codes(GameKind::Cave, date(2026, 12, 25)), ["M2Y-359-0GA"]);
    assert_ne!(
        codes(GameKind::Cave, date(2026, 12, 26)),
        codes(GameKind::Cave, date(2026, 12, 25))
    );
}
