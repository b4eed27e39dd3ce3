//! What the fuzzers call.

use std::hint::black_box;

use crate::console::{self, Terminal};
use crate::game::Outcome;
use crate::journey::Progress;
use crate::level::Level;
use crate::round::{Code, Layout, Mode, Record, Rules};
use crate::simulate::coached;
use crate::snowball;
use crate::store::scores::{COLUMNS, Score, read};
use crate::wumpus::{Twists, WumpusRules};

pub fn fuzz_code(text: &str) {
    // Few texts pass the check, so each is also tried with the last character that makes it pass.
    let mended = ('0'..='9').chain('A'..='Z').map(|last| format!("{text}{last}"));
    for code in mended.chain([text.to_owned()]).filter_map(|text| text.parse::<Code>().ok()) {
        assert_eq!(code.to_string().parse(), Ok(code));
        black_box(code.layout().map(Layout::vet));
    }
    if let Ok(record) = Record::from_link(text) {
        assert_eq!(Record::from_link(&format!("https://example.org/#{record}")), Ok(record));
    }
}

/// Whatever reads as a layout must read the same from its own text, and from its code.
pub fn fuzz_layout(bytes: &[u8]) {
    let Ok(layout) = Layout::from_file(bytes) else { return };
    assert_eq!(layout.to_string().parse().as_ref(), Ok(&layout));
    let code = Code::from(layout);
    assert_eq!(Record::from_link(&format!("https://example.org/#{code}")), Ok(Record::new(code)));
    assert_eq!(coached(code).check().map(|summary| summary.outcome), Ok(Some(Outcome::Win)));
}

/// The first byte picks a valid code to go before the rest, since few random ones pass the check.
pub fn fuzz_record(bytes: &[u8]) {
    let Some((code, rest)) = some_code(bytes) else { return };
    let text = String::from_utf8_lossy(rest);
    let linked = Record::from_link(&format!("#{code}{text}")).ok();
    let typed = [text.parse().ok(), format!("{code}:{text}").parse().ok()];
    for record in typed.into_iter().chain([linked]).flatten() {
        assert_eq!(record.to_string().parse().as_ref(), Ok(&record));
        if record.check().is_ok() {
            console::print_replay(&mut std::io::sink(), &record).expect("a sink takes anything");
        }
    }
}

/// Whatever reads as a score must read the same once the game has written it.
pub fn fuzz_scores(bytes: &[u8]) {
    let header = COLUMNS.join("\t");
    let rows = read(bytes).rows;
    black_box(rows.first().map(|first| Progress::of(&first.name, &rows)));
    let facts =
        |row: &Score| (row.name.clone(), row.points, row.mode, row.result, row.seconds, row.stars);
    for score in rows {
        black_box(score.date.text());
        let again = read(format!("{header}\n{score}").as_bytes()).rows;
        assert_eq!(again.first().map(facts), Some(facts(&score)));
    }
}

pub fn fuzz_console(bytes: &[u8]) {
    let Some((code, mut input)) = some_code(bytes) else { return };
    let mut output = Vec::new();
    console::play(&mut Terminal::new(&mut input, &mut output, false), code, None, None)
        .expect("memory takes anything");
    let output = String::from_utf8(output).expect("the console prints text");
    assert!(output.lines().last().is_some_and(|line| line.starts_with("Points: ")));
}

fn some_code(bytes: &[u8]) -> Option<(Code, &[u8])> {
    let (&first, rest) = bytes.split_first()?;
    let easy_twists =
        Twists::for_hunts().map(|twists| Rules::Wumpus(WumpusRules::Hunt(Level::Easy, twists)));
    let lives = snowball::SnowballRules { lives: 3, ..Default::default() };
    let larger =
        [Rules::Snowball(lives), Mode::SureShot.on(Level::Hard), Mode::Roundup.on(Level::Hard)];
    let kinds: Vec<Rules> = Mode::ALL
        .map(Mode::default_rules)
        .into_iter()
        .chain(larger)
        .chain(easy_twists)
        .chain(Mode::Delve.variations())
        .chain(Mode::Roundup.variations())
        .collect();
    let rules = kinds[usize::from(first) % kinds.len()];
    Some((Code::deal(rules, first.into()), rest))
}
