//! Layouts as people type them, their codes, and what is refused.

use proptest::prelude::*;

use super::*;
use crate::game::{Game, Outcome};
use crate::level::Level;
use crate::round::code::CodeError;
use crate::round::{Code, Mode, Playable, Record, RecordError};
use crate::snowball::Roundup;
use crate::wumpus::Wumpus;

const BACKSTOP: &str = include_str!("../../../tests/data/layouts/backstop.txt");
const ALL: [&str; 4] = [
    BACKSTOP,
    include_str!("../../../tests/data/layouts/rink.txt"),
    include_str!("../../../tests/data/layouts/hunt.txt"),
    include_str!("../../../tests/data/layouts/delve.txt"),
];

fn layout(text: &str) -> Layout {
    text.parse().unwrap()
}

#[test]
fn each_example_prints_as_it_was_typed_and_its_code_holds_all_of_it() {
    for text in ALL {
        assert_eq!(layout(text).to_string(), text);
        let code: Code = Code::from(layout(text)).to_string().parse().unwrap();
        assert_eq!(code.layout().unwrap().to_string(), text);
    }
}

#[test]
fn the_rules_example_is_won_by_its_one_line_and_earns_its_level() {
    for (level, points) in [("easy", 100), ("master", 1600)] {
        let code = Code::from(layout(&format!("{BACKSTOP}level: {level}")));
        let summary = Record::legal(&format!("{code}:2x3.1x4.2x4")).unwrap().check().unwrap();
        assert_eq!((summary.outcome, summary.points.0), (Some(Outcome::Win), points));
        let roundup = Roundup::layout(code).unwrap();
        assert_eq!((roundup.par, roundup.lines().len()), (3, 1));
    }
}

#[test]
fn a_layout_reads_the_same_however_it_was_saved() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    for text in ALL {
        let recased = |change: fn(&str) -> String| {
            let line =
                |line: &str| if line.starts_with("title") { line.into() } else { change(line) };
            text.lines().map(line).collect::<Vec<_>>().join("\n")
        };
        let variants: [Vec<u8>; 10] = [
            format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
            utf16(&format!("\u{feff}{}", text.replace('\n', "\r\n"))),
            text.replace('\n', "\r").into(),
            text.replace(' ', "\t").into(),
            text.replace(' ', "\u{a0}").into(),
            format!("\n# Mine\n  {}", text.replace('\n', " \n\n  ")).into(),
            recased(str::to_uppercase).into(),
            recased(str::to_lowercase).into(),
            recased(|line| line.replace(' ', "")).into(),
            recased(|line| line.replace(' ', "").replace("...", "…")).into(),
        ];
        for bytes in variants {
            assert_eq!(Layout::from_file(&bytes), Ok(layout(text)), "{bytes:?}");
        }
    }
}

#[test]
fn a_bad_layout_gets_its_line_and_cause() {
    let too_wide = format!("hunt/{}", format!("{}/", ".".repeat(300)).repeat(300));
    for (text, line, cause) in [
        ("", 1, "begins with its mode"),
        ("/sureshot/....", 2, "not with \"sureshot\""),
        ("roundup/title: A", 2, "the board is missing"),
        ("roundup/level: meduim", 2, "\"meduim\" is not a level"),
        ("roundup/level: easy/Level: hard", 3, "given twice"),
        ("roundup/twist: echo", 2, "not a key of a roundup"),
        ("roundup/snow: wet", 2, "can only be deep"),
        ("roundup/title: A\u{7}", 2, "no control characters"),
        ("roundup/..../.x../..../....", 3, "\"x\" is not one of a roundup's symbols"),
        ("roundup/.../.b../..../....", 2, "this row is 3 wide, and the others 4"),
        ("roundup/..../.b../....", 4, "4 wide and 3 high"),
        ("roundup/.../.b./...", 2, "4 to 6 cells square"),
        ("roundup/..../.d../..../....", 2, "this one has 0"),
        ("roundup/rrrr/rrrr/r.../....", 2, "this one has 9"),
        ("roundup/dddd/db../..../....", 2, "at most 4 puppies"),
        ("roundup/bbb./bbb./..../....", 2, "cannot be won in 5 throws"),
        (too_wide.as_str(), 2, "too large"),
        ("hunt/U../.../..U", 2, "one first room"),
        ("hunt/U../.../W.W", 2, "this one has 2"),
        ("hunt/U../.L./..W", 3, "belongs in a delve"),
        ("delve/U../.../~.W", 4, "needs the line \"twist: flood\""),
        ("delve/U../.+../..W", 3, "needs the line \"twist: gusty\""),
        ("delve/twist: twins/U../..P/..W", 4, "exactly one other"),
        ("delve/twist: echo, deep/U../.../..W", 3, "would change nothing"),
        ("delve/U.W/P../.P.", 4, "cut off the room at column 0, row 2"),
        ("delve/UP./.../..W", 3, "needs a guess"),
    ] {
        let fault = text.replace('/', "\n").parse::<Layout>().unwrap_err();
        assert!(fault.line == line && fault.cause.contains(cause), "{text}: {fault}");
    }
}

#[test]
fn a_link_is_refused_if_its_code_lies_about_par_or_its_cave_needs_a_guess() {
    let Puzzle::Roundup(roundup) = layout(BACKSTOP).puzzle else { unreachable!() };
    let liar = Layout::untitled(Puzzle::Roundup(RoundupLayout { par: 2, ..roundup }));
    let unfair = Layout::unvetted("delve\nUP.\n...\n..W", None).unwrap();
    for (layout, cause) in [(liar, "not the true one"), (unfair, "needs a guess")] {
        let link = format!("Try https://example.org/#{}!", Code::from(layout));
        assert!(Record::from_link(&link).unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn a_layouts_code_is_found_in_a_line_of_chat_and_is_refused_when_cut_short() {
    let code = Code::from(layout(BACKSTOP));
    let text = code.to_string();
    let found = Record::from_link(&format!("yellow-ish one: {}, have fun", text.to_lowercase()));
    assert_eq!(found, Ok(Record::new(code)));
    for length in 9..text.len() {
        assert!(Record::from_link(&text[..length]).is_err(), "{length}");
    }
    assert_eq!("Y00000-000".parse::<Record>(), Err(RecordError::Code(CodeError::Mistyped)));
}

/// What a seed deals, spelled out.
fn any_layout() -> impl Strategy<Value = Layout> {
    let kinds = [Mode::Roundup, Mode::Hunt, Mode::Delve].map(Mode::variations).concat();
    let title = "(\\PC{1,12}( \\PC{1,12})?)?";
    (prop::sample::select(kinds), any::<bool>(), any::<u32>(), title).prop_map(
        |(kind, is_medium, seed, title)| {
            let kind = kind.on(Level::Medium).filter(|_| is_medium).unwrap_or(kind);
            let code = Code::deal(kind, seed);
            let cave = Wumpus::layout(code).map(Puzzle::Cave);
            let puzzle = cave.or(Roundup::layout(code).map(Puzzle::Roundup)).unwrap();
            let title = title.replace(char::REPLACEMENT_CHARACTER, "");
            layout(&format!("{}title: {title}", Layout::untitled(puzzle)))
        },
    )
}

proptest! {
    #![proptest_config(crate::properties::seeded())]

    #[test]
    fn every_dealt_puzzle_is_fair_as_a_layout_and_reads_back_from_its_text_and_code(
        layout in any_layout(),
        at in 1..200_usize,
    ) {
        prop_assert_eq!(layout.to_string().parse(), Ok(layout.clone()));
        let code = Code::from(layout);
        let mut text: Vec<u8> = code.to_string().replace('-', "").into();
        prop_assert_eq!(String::from_utf8_lossy(&text).to_lowercase().parse(), Ok(code));
        let at = 1 + at % (text.len() - 1);
        text[at] = if text[at] == b'7' { b'8' } else { b'7' };
        prop_assert_eq!(String::from_utf8_lossy(&text).parse::<Code>(), Err(CodeError::Mistyped));
    }

    #[test]
    fn any_digits_read_as_a_layout_that_reads_back_or_as_none(digits in prop::collection::vec(0..32_u8, 0..40)) {
        if let Some(Ok(layout)) = Layout::from_digits(&digits) {
            prop_assert_eq!(Layout::from_digits(&layout.to_digits()), Some(Ok(layout)));
        }
    }
}

#[test]
fn a_dealt_cave_gives_the_same_clues_once_it_is_spelled_out() {
    for kind in Mode::Delve.variations() {
        let rules = Wumpus::rules(kind).unwrap();
        let dealt = Wumpus::deal(rules, Code::deal(kind, 3).seed().unwrap());
        let text = Layout::untitled(Puzzle::Cave(dealt)).to_string();
        let Puzzle::Cave(read) = layout(&text).puzzle else { unreachable!() };
        for room in (dealt.facts.geometry.rooms() - dealt.pits).iter() {
            assert_eq!(read.clue(room), dealt.clue(room), "{text}");
        }
    }
}
