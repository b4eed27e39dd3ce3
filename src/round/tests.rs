//! Codes, records and names: their round trips, their faults, and the deals pinned for good.

use std::fmt::Debug;

use bevy::ecs::world::World;
use jiff::civil::date;
use proptest::prelude::*;

use super::code::CodeError;
use super::*;
use crate::game::Standing;
use crate::grid::Size;
use crate::level::Level;

use super::golden::{self, played};
use crate::snowball::{Cast, Opponents, Roundup, Snowball, SnowballRules, SureShot};
use crate::wumpus::{Twists, Wumpus, WumpusRules};

fn any_code() -> impl Strategy<Value = Code> {
    let opponents =
        prop::sample::select(vec![Opponents::Random, Opponents::Rivals, Opponents::Pack]);
    let custom = (opponents, 3..=12_u8, 1..=8_u8, 1..=99_u8, any::<bool>(), 1..=5_u8).prop_map(
        |(opponents, size, targets, snowballs, parting_shots, lives)| {
            Rules::Snowball(SnowballRules {
                opponents,
                size: Size(size),
                targets,
                snowballs,
                parting_shots,
                lives,
            })
        },
    );
    let caves = Level::SEEDED.into_iter().flat_map(|level| {
        [WumpusRules::Hunt, WumpusRules::Delve].map(|mode| mode(level, Twists::NONE))
    });
    let hunts: Vec<Rules> = caves.flat_map(WumpusRules::kinds).map(Rules::Wumpus).collect();
    let casts = (0..256).filter_map(Cast::from_bits);
    let plain_puzzles = || {
        [Mode::SureShot, Mode::Roundup]
            .map(|mode| Level::SEEDED.map(|level| mode.on(level)))
            .concat()
            .into_iter()
    };
    let puzzles: Vec<Rules> = casts
        .flat_map(|cast| plain_puzzles().filter_map(move |plain| plain.with_cast(cast)))
        .collect();
    let plain =
        prop::sample::select([&Mode::ALL.map(Mode::default_rules)[..], &hunts, &puzzles].concat());
    (prop_oneof![custom, plain], any::<u32>()).prop_map(|(rules, seed)| Code::seeded(rules, seed))
}

const TOKEN: &str = "[nesw]|[0-4]x[0-4]|stay|undo|hint|odds|rub|(cross|[0-7])-[0-4]x[0-4]|look|cheat|(shoot|caught)-[nesw]|(pit|safe|wumpus|maybe|clear|caught)-[0-4]x[0-4]";

fn replays_the_same<G: Playable<Seen: PartialEq + Debug>>(code: Code, tokens: &[String]) {
    let mut world = World::new();
    let round = played::<G>(&mut world, code, tokens);
    let record: Record = round.record.to_string().to_uppercase().parse().unwrap();
    assert_eq!(record, round.record);
    assert_eq!(Round::<G>::restore(&mut world, &record).unwrap().seen, round.seen);
}

proptest! {
    #![proptest_config(crate::properties::seeded())]

    #[test]
    fn a_code_reads_back_in_any_case_and_spacing(code in any_code()) {
        let text = code.to_string();
        let sloppy = format!(" {} ", text.to_lowercase().replace('-', "  ").replace('0', "o").replace('1', "l"));
        prop_assert_eq!(text.parse(), Ok(code));
        prop_assert_eq!(sloppy.parse(), Ok(code));
        prop_assert_eq!(code.rules.to_string().parse(), Ok(code.rules));
    }

    #[test]
    fn one_wrong_or_swapped_character_is_caught(code in any_code(), at in 0..14_usize, with in "[2-9A-HJKMNP-TV-Z]") {
        let right: Vec<u8> = code.to_string().replace('-', "").into();
        let at = at % (right.len() - 1);
        let mut wrong = right.clone();
        let mut swapped = right.clone();
        wrong[at] = with.as_bytes()[0];
        swapped.swap(at, at + 1);
        for typed in [wrong, swapped].into_iter().filter(|typed| *typed != right) {
            prop_assert_eq!(String::from_utf8(typed).unwrap().parse::<Code>(), Err(CodeError::Mistyped));
        }
    }

    #[test]
    fn a_record_reads_back_and_replays_the_same_round(code in any_code(), tokens in prop::collection::vec(TOKEN, 0..40)) {
        match code.rules {
            Rules::Snowball(_) => replays_the_same::<Snowball>(code, &tokens),
            Rules::SureShot(_) => replays_the_same::<SureShot>(code, &tokens),Rules::Roundup(_) => replays_the_same::<Roundup>(code, &tokens),
            Rules::Wumpus(_) => replays_the_same::<Wumpus>(code, &tokens),
        }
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
        ("S00-000".to_owned(), "9 or 12 letters and digits, or 15 with lives, and this has 6"),
        ("S00-000-0U0".to_owned(), "no character 'U'"),
        ("S00-000-000".to_owned(), "mistyped"),
        (format!("{code}:2x2.look"), "command 2 of the record, \"look\", is not a command"),
        (format!("{code}:n"), "command 1 of the record, \"n\", is illegal. Throw first."),
        (format!("{code}:5x0"), "no cell at column 5, row 0"),
        (too_long, "100000 commands"),
    ] {
        let fault = Record::legal(&text).unwrap_err().to_string();
        assert!(fault.contains(words), "{fault}");
    }
}

#[test]
fn the_id_of_a_kind_of_round_refuses_a_word_that_it_does_not_know() {
    for (id, word) in [
        ("hunt, meduim", "meduim"),
        ("hnut", "hnut"),
        ("hunt, easy, gustyy", "gustyy"),
        ("hunt, master", "master"),
        ("wumpus, easy", "easy"),
        ("roundup, easy, owl", "owl"),
        ("pack, 3 lifes", "3 lifes"),
    ] {
        assert!(id.parse::<Rules>().unwrap_err().to_string().contains(word), "{id}");
    }
}

#[test]
fn a_name_is_1_to_32_characters_without_controls() {
    assert_eq!("  李雷 ".parse::<Name>().unwrap().as_str(), "李雷");
    assert!("雷".repeat(32).parse::<Name>().is_ok());
    assert_eq!("雷".repeat(33).parse::<Name>(), Err(NameError::TooLong(33)));
    assert_eq!(" \t".parse::<Name>(), Err(NameError::Empty));
    assert_eq!("a\tb".parse::<Name>(), Err(NameError::Control));
    assert_eq!(" \u{feff}".parse::<Name>(), Err(NameError::Empty));
    assert_eq!("\u{feff} Kit".parse::<Name>().unwrap().as_str(), "Kit");
}

#[test]
fn a_date_has_the_same_daily_rounds_for_everyone() {
    let codes =
        |kind, date| Daily { kind, date }.codes().iter().map(Code::to_string).collect::<Vec<_>>();
    assert_eq!(
        codes(DailyKind::Match, date(2026, 12, 25)),
        ["SCY-CEY-FM7", "SJ7-TQM-2JK", "STH-1RY-MMV", "SJQ-P7G-YY9", "SWB-XCF-937"]
    );
    assert_eq!(codes(DailyKind::Cave, date(2026, 12, 25)), ["M2Y-359-0GA"]);
    assert_eq!(codes(DailyKind::Puzzle, date(2026, 12, 25)), ["CC7-R1R-3VK"]);
    assert_ne!(
        codes(DailyKind::Cave, date(2026, 12, 26)),
        codes(DailyKind::Cave, date(2026, 12, 25))
    );
}

#[test]
fn a_repeated_hint_is_free_and_a_shot_at_a_wall_is_refused_but_stored_records_keep_their_results() {
    let tokens = ["hint", "hint", "n", "n", "shoot-n"];
    let round = played::<Wumpus>(&mut World::new(), "E98-DK8-JAT".parse().unwrap(), &tokens);
    assert_eq!(round.record.to_string(), "E98-DK8-JAT:hint.n.n");
    assert_eq!((round.seen.outcome(), round.seen.points().0), (None, -10));
    let stored: Record = format!("E98-DK8-JAT:{}", tokens.join(".")).parse().unwrap();
    let Summary { outcome, points, .. } = stored.check().unwrap();
    assert_eq!((outcome, points.0), (Some(crate::Outcome::Loss), -20));
}

#[test]
fn skill_is_from_0_to_100_and_none_where_the_choices_hardly_differed() {
    let skill = |text| Snowball::review(&Record::legal(text).unwrap()).unwrap().rating.skill();
    assert_eq!(skill("RT3-QCP-0BZ:2x2"), None);
    assert_eq!(skill("S00-000-0XD:2x2.2x2.2x2"), Some(0.0));
}

#[test]
fn a_step_into_a_pit_in_plain_view_is_a_blunder() {
    let review = Wumpus::review(&Record::legal("WX3-PR2-1DR:s.n.e").unwrap()).unwrap();
    assert_eq!(review.tally(), "1 seen, 1 blunder");
}

/// Players hold these codes, seeds and dates. If this fails, mend the code and never the tables.
#[test]
fn codes_seeds_and_dates_deal_the_same_rounds_for_ever() {
    for (table, lines) in [
        (include_str!("../../tests/data/golden-deals.tsv"), 209),
        (include_str!("../../tests/data/golden-seeds.tsv"), 170),
        (include_str!("../../tests/data/golden-dailies.tsv"), 15),
    ] {
        assert!(table.lines().count() >= lines);
        for line in table.lines() {
            assert_eq!(golden::deal_again(line).as_deref(), Some(line));
        }
    }
}

#[test]
fn a_fresh_hard_delve_hides_its_wumpus_though_a_given_seed_need_not() {
    let rules: Rules = "delve, hard".parse().unwrap();
    let gives_it_away = |code| Wumpus::layout(code).unwrap().is_wumpus_known_at_start();
    assert!((0..20).map(|seed| Code::deal(rules, seed)).any(gives_it_away));
    assert!(!(0..20).map(|seed| Code::deal_fresh(rules, seed)).any(gives_it_away));
}
