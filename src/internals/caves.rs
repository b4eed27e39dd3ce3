//! Dealing, hints and reviews in the caves.

use std::hint::black_box;

use super::Timer;
use crate::game::{BareGame, Standing};
use crate::level::Level;
use crate::random::{Purpose, Stream};
use crate::round::{Code, Rules};
use crate::wumpus::{self, Hint, Twists, Wumpus, WumpusRules};

/// A hunt's or a delve's level, with its twists.
#[derive(Clone, Copy)]
pub struct Cave(pub(super) WumpusRules);

/// What it took to follow the hints through a cave.
#[derive(Default)]
pub struct Followed {
    pub is_won: bool,
    /// The hints that took fresh thought: no room was plainly safe, and no earlier one had cleared it.
    pub deductions: usize,
    /// Those of them that fell back on listing cases.
    pub by_cases: usize,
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
        Level::SEEDED.into_iter().flat_map(|level| plain(level).kinds()).map(Self).collect()
    }

    pub fn open(self, seed: u32) {
        black_box(BareGame::<Wumpus>::new(self.0, seed));
    }

    pub fn name(self) -> String {
        Rules::Wumpus(self.0).to_string()
    }

    pub fn deal(self, seed: u32) -> u32 {
        Code::deal_fresh(Rules::Wumpus(self.0), seed)
            .seed()
            .expect("these levels are dealt by seed")
    }

    pub fn follow_hints(self, seed: u32, time_hint: Timer, time_review: Timer) -> Followed {
        follow_hints(wumpus::CaveLayout::deal(self.0, seed), time_hint, time_review)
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
            black_box(wumpus::Review::of(
                wumpus::CaveLayout::deal(self.0, seed),
                played.iter().copied(),
            ));
        });
    }
}

pub(super) fn follow_hints(
    layout: wumpus::CaveLayout,
    time_hint: Timer,
    time_review: Timer,
) -> Followed {
    let mut game = BareGame::<Wumpus>::set_out(layout);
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

        let is_plain = wumpus::route(&game.seen, wumpus::plainly_safe(&game.seen)).is_some();
        if !is_plain && hint.why.finding != wumpus::Finding::Gold && !proved.contains(hint.why.room)
        {
            followed.deductions += 1;
            followed.by_cases +=
                usize::from(hint.why.steps.iter().any(|step| !step.cases.is_empty()));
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
        let review = wumpus::Review::of(layout, played.iter().copied());
        let mut finder = wumpus::InsightFinder::new(layout, played.clone(), &review);
        while finder.step() {}
        black_box(finder.insights);
    });
    Followed { is_won: game.seen.is_won(), ..followed }
}
