//! Entry points for the benchmarks and the fuzzers. Nothing here is promised to last.

use std::hint::black_box;

use crate::console::{self, Terminal};
use crate::game::{BareGame, Outcome, Standing};
use crate::journey::{Journey, Progress};
use crate::level::Level;
use crate::random::{Purpose, Stream};
use crate::round::{Code, GameKind, Mode, Record, Rules};
use crate::simulate::{Simulation, Strategy};
use crate::snowball::sureshot::{self, Cast, Puzzle};
use crate::snowball::{self, Snowball, SureShot};
use crate::store::scores::{COLUMNS, Score, best_lists, read};
use crate::wumpus::{self, Wumpus};
use crate::wumpus::{Hint, Twists, WumpusRules};

/// Is handed each piece of work that a benchmark should time.
pub type Timer<'a> = &'a mut dyn FnMut(&mut dyn FnMut());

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
        lives: 3,
    };
    let mut game = BareGame::<Snowball>::new(rules, seed);
    let mut rng = Stream::new(seed, Purpose::SimulatedPlayer, 0);
    while game.seen.outcome().is_none() {
        time(&mut || {
            black_box(snowball::Advice::new(&game.seen).why_throw(|target| target.to_string()));
        });
        game.apply(Strategy::Coach.in_snowball(&game.seen, &mut rng)).expect("the coach is legal");
    }
}

/// A sure shot's level, with a whole cast named.
#[derive(Clone, Copy)]
pub struct Glades(Puzzle);

impl Glades {
    /// Each level's name, and every cast on it.
    pub fn all() -> impl Iterator<Item = (&'static str, Vec<Self>)> {
        Level::ALL.into_iter().map(|level| {
            let plain = Puzzle::on(level);
            let casts = (0..256)
                .filter_map(Cast::from_bits)
                .filter(|cast| cast.len() == plain.facts().targets);
            (
                level.facts().name,
                casts.filter_map(|cast| plain.naming(cast).ok()).map(Self).collect(),
            )
        })
    }

    pub fn deal(self, seed: u32) -> u32 {
        Code::deal(Rules::SureShot(self.0), seed).seed
    }

    /// Plays a dealt glade by the hints, or at random. Returns whether that won in par.
    pub fn play(self, seed: u32, is_coached: bool, time_hint: Timer, time_reply: Timer) -> bool {
        let mut game = BareGame::<SureShot>::new(self.0, seed);
        let mut rng = Stream::new(seed, Purpose::SimulatedPlayer, 0);
        let player = if is_coached { Strategy::Coach } else { Strategy::Random };
        while game.seen.outcome().is_none() {
            time_hint(&mut || {
                black_box(sureshot::Hint::new(&game.seen).map(|hint| hint.why()));
            });
            let throw = player.in_sureshot(&game.seen, &mut rng);
            time_reply(&mut || {
                game.apply(throw).expect("players throw legally");
            });
        }
        game.seen.outcome() == Some(Outcome::Win) && game.seen.over_par() == 0
    }
}

/// A hunt's or a delve's level, with its twists.
#[derive(Clone, Copy)]
pub struct Cave(WumpusRules);

/// What it took to follow the hints through a cave.
#[derive(Default)]
pub struct Followed {
    pub is_won: bool,
    /// Of each hint, in steps.
    pub lengths: Vec<usize>,
    /// The hints that took fresh thought: no room was plainly safe, and no earlier one had cleared it.
    pub deductions: usize,
    pub lanterns: usize,
}

impl Cave {
    pub fn hunts() -> Vec<Self> {
        Self::every_kind(|level| WumpusRules::Hunt(level, Twists::NONE))
    }

    pub fn delves() -> Vec<Self> {
        Self::every_kind(|level| WumpusRules::Delve(level, Twists::NONE))
    }

    fn every_kind(plain: fn(Level) -> WumpusRules) -> Vec<Self> {
        Level::ALL.into_iter().flat_map(|level| plain(level).kinds()).map(Self).collect()
    }

    pub fn open(self, seed: u32) {
        black_box(BareGame::<Wumpus>::new(self.0, seed));
    }

    pub fn name(self) -> String {
        Rules::Wumpus(self.0).to_string()
    }

    pub fn deal(self, seed: u32) -> u32 {
        Code::deal(Rules::Wumpus(self.0), seed).seed
    }

    pub fn follow_hints(self, seed: u32, time_hint: Timer, time_review: Timer) -> Followed {
        let mut game = BareGame::<Wumpus>::new(self.0, seed);
        let mut played = Vec::new();
        let mut proved = wumpus::RoomSet::default();
        let mut followed = Followed { lanterns: game.seen.lanterns.len(), ..Followed::default() };
        while game.seen.outcome().is_none() {
            let mut hint: Option<Hint> = None;
            time_hint(&mut || {
                hint = Hint::new(&game.seen);
                if let Some(hint) = &hint {
                    black_box(hint.why.in_letters());
                }
            });
            let Some(hint) = hint else { break };
            followed.lengths.push(hint.why.steps.len());
            let is_plain = wumpus::route(&game.seen, wumpus::plainly_safe(&game.seen)).is_some();
            if !is_plain
                && hint.why.finding != wumpus::Finding::Gold
                && !proved.contains(hint.why.room)
            {
                followed.deductions += 1;
            }
            if let Some(last) = hint.why.steps.last() {
                proved |= last.settles.clear;
            }
            for command in hint.commands(&game.seen) {
                game.apply(command).expect("hints are legal");
                played.push(command);
            }
        }
        time_review(&mut || {
            black_box(wumpus::Review::of(self.0, seed, played.iter().copied()));
        });
        Followed { is_won: game.seen.is_won(), ..followed }
    }

    /// The hardest round to review: one that cheats, then walks every safe room in any order.
    pub fn review_a_wanderer(self, seed: u32, time_review: Timer) {
        let mut game = BareGame::<Wumpus>::new(self.0, seed);
        let mut played = vec![wumpus::Command::Cheat];
        game.apply(played[0]).expect("a cheat is legal");
        let mut rng = Stream::new(seed, Purpose::SimulatedPlayer, 0);
        loop {
            let seen = &game.seen;
            let empty =
                seen.size().cells().filter(|&room| seen.map[room] == Some(wumpus::Contents::Empty));
            let new = empty.filter(|&room| !seen.entered.contains(room));
            let mut walks: Vec<_> =
                new.filter_map(|room| wumpus::route(seen, wumpus::RoomSet::of(room))).collect();
            if walks.is_empty() || seen.ending.is_some() {
                break;
            }
            for command in rng.take(&mut walks).into_iter().map(wumpus::Command::Move) {
                game.apply(command).expect("the room is empty");
                played.push(command);
            }
        }
        time_review(&mut || {
            black_box(wumpus::Review::of(self.0, seed, played.iter().copied()));
        });
    }
}

/// Each stop of both journeys, with its measure of difficulty over so many rounds.
pub fn difficulties(rounds: u32) -> impl Iterator<Item = (String, String)> {
    let stops = GameKind::ALL.into_iter().flat_map(|game| &Journey::of(game).stops);
    stops.map(move |stop| {
        let share = |count: u64| 100.0 * count as f64 / f64::from(rounds);
        let seeds = (0..rounds).map(|seed| Code::deal(stop.rules, seed).seed);
        let measure = match stop.rules {
            Rules::Snowball(_) => {
                let run = |strategy| {
                    Simulation {
                        rules: stop.rules,
                        strategy,
                        games: rounds.into(),
                        seed: 1,
                        review: false,
                    }
                    .run(|| {})
                };
                format!(
                    "still fails {:.1}%, the coach wins {:.1}%",
                    100.0 - share(run(Strategy::Still).wins),
                    share(run(Strategy::Coach).wins)
                )
            }
            Rules::SureShot(puzzle) => {
                format!(
                    "greed misses par {:.0}%",
                    share(seeds.filter(|&seed| greed_misses_par(puzzle, seed)).count() as u64)
                )
            }
            Rules::Wumpus(rules) => {
                let lengths = seeds.flat_map(|seed| {
                    Cave(rules).follow_hints(seed, &mut |hint| hint(), &mut |_| {}).lengths
                });
                format!(
                    "{:.1} steps of reasoning",
                    lengths.sum::<usize>() as f64 / f64::from(rounds)
                )
            }
        };
        (format!("{}: {}", stop.chapter().title, stop.rules), measure)
    })
}

/// Greed makes any throw that leaves the fewest hiding places at worst.
fn greed_misses_par(puzzle: Puzzle, seed: u32) -> bool {
    let mut game = BareGame::<SureShot>::new(puzzle, seed);
    let mut rng = Stream::new(seed, Purpose::SimulatedPlayer, 0);
    while game.seen.outcome().is_none() {
        let glade = game.seen.glade();
        let fewest = glade.open_cells().iter().map(|cell| glade.places_at_worst(cell)).min();
        let throws: Vec<_> = glade
            .open_cells()
            .iter()
            .filter(|&cell| Some(glade.places_at_worst(cell)) == fewest)
            .collect();
        game.apply(snowball::Command::Throw(rng.pick(&throws))).expect("the cell is open");
    }
    game.seen.over_par() > 0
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
    let header = COLUMNS.join("\t");
    let rows = read(bytes).rows;
    black_box(rows.first().map(|first| Progress::of(&first.name, &rows)));
    let facts = |row: &Score| (row.name.clone(), row.points, row.mode, row.result, row.seconds);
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
    let larger = [Rules::Snowball(lives), Mode::SureShot.on(Level::Hard)];
    let kinds: Vec<Rules> =
        Mode::ALL.map(Mode::default_rules).into_iter().chain(larger).chain(easy_twists).collect();
    let rules = kinds[usize::from(first) % kinds.len()];
    Some((Code::deal(rules, first.into()), rest))
}
