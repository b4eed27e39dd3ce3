//! Entry points for the benchmarks and the fuzzers. Nothing here is promised to last.

use std::hint::black_box;

use crate::console::{self, Terminal};
use crate::game::{BareGame, Standing};
use crate::random::{Purpose, Stream};
use crate::round::{Code, Mode, Record, Rules};
use crate::simulate::{Simulation, Strategy};
use crate::snowball::{self, Snowball};
use crate::store::scores::{best_lists, read};
use crate::wumpus::{self, Wumpus};
use crate::wumpus::{Hint, Level, WumpusRules};

/// Is handed each piece of work that a benchmark should time.
pub type Timer<'a> = &'a mut dyn FnMut(&mut dyn FnMut());

const EXPERT: WumpusRules = WumpusRules::Hunt(Level::Expert);

pub fn random_rounds(games: u64) -> u64 {
    let rules = Mode::Snowball.default_rules();
    Simulation { rules, strategy: Strategy::Random, games, seed: 1, review: false }.run(|| {}).wins
}

/// Every hint of a round on the largest board, against eight aiming targets.
pub fn snowball_hints(seed: u32, time: Timer) {
    let rules = snowball::SnowballRules {
        opponents: [snowball::Opponents::Rivals, snowball::Opponents::Pack][seed as usize % 2],
        size: crate::grid::Size::LARGEST,
        targets: 8,
        snowballs: 99,
        parting_shots: false,
    };
    let mut game = BareGame::<Snowball>::new(rules, seed);
    let mut whim = Stream::new(seed, Purpose::SimulatedPlayer, 0);
    while game.seen.outcome().is_none() {
        time(&mut || drop(black_box(snowball::Advice::new(&game.seen).why_throw())));
        game.apply(Strategy::Coach.in_snowball(&game.seen, &mut whim)).expect("the coach is legal");
    }
}

pub fn deal_expert(seed: u32) -> u32 {
    Code::deal(Rules::Wumpus(EXPERT), seed).seed
}

/// Every hint of an expert cave, then its review.
pub fn cave_hints(seed: u32, time_hint: Timer, time_review: Timer) {
    let seed = deal_expert(seed);
    let (mut game, mut played) = (BareGame::<Wumpus>::new(EXPERT, seed), Vec::new());
    while game.seen.outcome().is_none() {
        let mut hint = None;
        time_hint(&mut || hint = Hint::new(&game.seen));
        for command in hint.expect("a vetted cave always has a hint").commands(&game.seen) {
            game.apply(command).expect("hints are legal");
            played.push(command);
        }
    }
    time_review(&mut || drop(black_box(wumpus::Review::of(EXPERT, seed, played.iter().copied()))));
}

/// Reads a score file and ranks it, as the score panel does. Returns what stays in memory.
pub fn open_scores(bytes: &[u8]) -> (usize, impl Sized + use<>) {
    let scores = read(bytes);
    black_box(best_lists(&scores.rows, &(0..scores.rows.len()).collect::<Vec<_>>()));
    (scores.rows.len(), scores)
}

pub fn fuzz_code(text: &str) {
    if let Ok(code) = text.parse::<Code>() {
        assert_eq!(code.to_string().parse(), Ok(code));
    }
}

/// The first byte picks a valid code to go before the rest, since few random ones pass the check.
pub fn fuzz_record(bytes: &[u8]) {
    let Some((code, rest)) = some_code(bytes) else { return };
    let text = String::from_utf8_lossy(rest);
    for record in [text.parse::<Record>(), format!("{code}:{text}").parse()].into_iter().flatten() {
        assert_eq!(record.to_string().parse().as_ref(), Ok(&record));
        if record.check().is_ok() {
            console::print_replay(&mut std::io::sink(), &record).expect("a sink takes anything");
        }
    }
}

/// Whatever reads as a score must read the same once the game has written it.
pub fn fuzz_scores(bytes: &[u8]) {
    for score in read(bytes).rows {
        black_box(score.date.text());
        let again = read(format!("name\tpoints\tmode\tresult\tassisted\n{score}").as_bytes()).rows;
        let again = again.first().map(|read| (&read.name, read.points, read.mode, read.result));
        assert_eq!(again, Some((&score.name, score.points, score.mode, score.result)));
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
    let rules = Mode::ALL[usize::from(first) % Mode::ALL.len()].default_rules();
    Some((Code::deal(rules, first.into()), rest))
}
