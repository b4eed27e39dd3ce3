//! Every puzzle that ships with the game, graded again: the journeys' and the `master` lists'.

use std::collections::HashSet;

use crate::game::{BareGame, Standing};
use crate::level::Level;
use crate::round::{Code, GameKind, Journey, Layout, Mode, Playable, Puzzle, Rules, Stop, master};
use crate::snowball::roundup::RoundupLayout;
use crate::snowball::{Roundup, sureshot};
use crate::wumpus::{CaveLayout, Hint, Twist, Wumpus};

fn snowfield() -> Vec<(Stop, RoundupLayout)> {
    let path = Journey::of(GameKind::Snowball).path();
    path.map(|stop| (stop, Roundup::layout(stop.puzzle.unwrap()).unwrap())).collect()
}

fn cave() -> Vec<(Stop, CaveLayout)> {
    let path = Journey::of(GameKind::Wumpus).path();
    path.map(|stop| (stop, Wumpus::layout(stop.puzzle.unwrap()).unwrap())).collect()
}

fn coach_clears(cave: CaveLayout) -> bool {
    let mut game = BareGame::<Wumpus>::set_out(cave);
    while game.seen.outcome().is_none()
        && let Some(hint) = Hint::new(&game.seen)
    {
        for command in hint.commands(&game.seen) {
            game.apply(command).unwrap();
        }
    }
    game.seen.is_won()
}

#[test]
fn every_stop_is_fair_has_a_title_of_its_own_and_a_code_that_leads_back_to_it() {
    let mut titles = HashSet::new();
    for &stop in GameKind::ALL.into_iter().flat_map(|game| &Journey::of(game).stops) {
        let here = stop.journey().stops.iter().filter(|other| other.place == stop.place);
        assert!(here.count() <= 2, "the map has room for one side stop");
        let Some(code) = stop.puzzle else {
            assert!(stop.is_side && stop.rules.mode().is_bout());
            continue;
        };
        assert!(!stop.title.is_empty() && titles.insert(stop.title), "{}", stop.name());
        assert_eq!(Stop::holding(code.to_string().parse().unwrap()), Some(stop));
        match (code.layout(), code.rules, code.seed()) {
            (Some(layout), ..) => {
                assert_eq!(layout.to_string().parse().ok().as_ref(), Some(layout))
            }
            (_, Rules::SureShot(rules), Some(seed)) => {
                assert!(!sureshot::has_shortcut(rules, seed))
            }
            _ => panic!("{} is no layout and no sure shot", stop.name()),
        }
    }
}

/// A stop's stars are found by its code, so this pins the stops and the form of a layout's code.
#[test]
fn no_stops_code_has_changed() {
    for line in include_str!("../../tests/data/stop-codes.tsv").lines() {
        let (code, title) = line.split_once('\t').unwrap();
        let stop =
            Stop::holding(code.parse().unwrap()).unwrap_or_else(|| panic!("{title} has gone"));
        assert_eq!((stop.puzzle.unwrap().to_string().as_str(), stop.title), (code, title));
    }
}

#[test]
fn each_released_stop_is_still_there_or_has_an_heir_of_its_own() {
    let released = include_str!("../../tests/data/released-stops.txt");
    assert_eq!(released.lines().count(), 100);
    for kind in released.lines().map(|line| line.parse::<Rules>().unwrap()) {
        let is_heir = |stop: &&Stop| match stop.puzzle {
            Some(_) => stop.heir_of == Some(kind),
            None => stop.rules == kind,
        };
        assert_eq!(Journey::of(kind.game()).stops.iter().filter(is_heir).count(), 1, "{kind}");
    }
}

#[test]
fn the_snowfield_brings_in_one_thing_a_chapter_which_matters_in_all_its_puzzles() {
    let subjects = ["rabbit", "bear", "cat", "penguin", "frog", "owl", "ice", "puppy", "deep-snow"];
    for (stop, roundup) in snowfield() {
        let Some(subject) = subjects.get(stop.chapter) else { continue };
        assert!(roundup.turns_on(subject, &roundup.lines()), "{}", stop.title);
        assert!(stop.number() != "1" || roundup.par == 2, "{}", stop.title);
    }
    for stop in &Journey::of(GameKind::Snowball).stops {
        let later = subjects.get(stop.chapter + 1..).unwrap_or_default();
        let shown = stop.puzzle.map(Code::subjects).unwrap_or_default();
        assert!(!shown.iter().any(|subject| later.contains(subject)), "{}", stop.title);
    }
}

#[test]
fn most_of_the_snowfield_resists_greed_and_each_puzzle_has_its_idea() {
    let stops = snowfield();
    let grades: Vec<_> = stops.iter().map(|(_, roundup)| roundup.difficulty()).collect();
    let resistant = grades.iter().filter(|grade| grade.greed <= 0.1).count();
    let twice_quiet = grades.iter().filter(|grade| grade.quiet >= 2).count();
    assert!(stops.len() >= 54 && resistant >= 32 && twice_quiet >= 10, "{resistant} {twice_quiet}");
    let ideas: HashSet<&str> = stops.iter().map(|(stop, _)| stop.idea).collect();
    assert!(ideas.len() == stops.len() && !ideas.contains(""));
}

#[test]
fn the_cave_has_a_chapter_for_each_twist_deep_caves_and_telling_stenches() {
    let stops = cave();
    let mut met = Vec::new();
    for &(stop, cave) in &stops {
        assert!(coach_clears(cave), "{}", stop.title);
        let new: Vec<&str> = stop.rules.extras().filter(|twist| !met.contains(twist)).collect();
        assert!(new.len() <= usize::from(stop.number() == "1"), "{}", stop.title);
        met.extend(new);
    }
    assert_eq!(met.len(), Twist::ALL.len());
    let delves = || stops.iter().filter(|(stop, _)| stop.rules.mode() == Mode::Delve);
    let deep = delves().filter(|(_, cave)| cave.depth() == Ok(3)).count();
    let smelly = delves().filter(|(_, cave)| cave.needs_stench_for_pits()).count();
    assert!(delves().count() >= 48 && deep >= 10 && smelly >= 12, "{deep} {smelly}");
}

#[test]
fn every_master_puzzle_is_what_the_level_promises_and_none_comes_twice() {
    for mode in [Mode::Roundup, Mode::Delve] {
        let mut known = HashSet::new();
        assert!(master::list(mode).len() >= 400);
        for line in master::list(mode) {
            let layout = master::read(line);
            assert_eq!(
                (layout.rules().mode(), layout.rules().level()),
                (mode, Some(Level::Master))
            );
            assert!(!known.contains(line), "{line}");
            known.extend((0..Layout::SYMMETRIES).map(|symmetry| layout.turned(symmetry).to_line()));
            assert!(is_masterly(layout.puzzle), "{line}");
        }
    }
}

fn is_masterly(puzzle: Puzzle) -> bool {
    match puzzle {
        Puzzle::Roundup(roundup) => {
            let lines = roundup.lines();
            let quarry = roundup.herd.members().iter().filter(|one| one.animal.is_quarry());
            (5..=6).contains(&quarry.count())
                && (4..=5).contains(&roundup.par)
                && lines.len() == 1
                && roundup.herd.difficulty(&lines).quiet >= 2
        }
        Puzzle::Cave(cave) => {
            let pauses = cave.survey(3).unwrap();
            let deep: Vec<_> = pauses.iter().filter(|pause| pause.effort.depth() == 3).collect();
            (7..=8).contains(&cave.facts.geometry.size.0)
                && deep.len() >= 2
                && 2 * deep[deep.len() - 1].entered >= cave.facts.rooms_without_pits()
                && !cave.is_wumpus_known_at_start()
        }
    }
}

#[test]
fn master_deals_every_twist_turned_some_way_and_still_fair() {
    for twist in Twist::ALL {
        let rules: Rules = format!("delve, master, {}", twist.facts().id).parse().unwrap();
        for code in (0..2).map(|seed| Code::deal(rules, seed)) {
            assert_eq!(code.rules, rules);
            assert!(is_masterly(code.layout().unwrap().puzzle), "{code}");
            assert!(coach_clears(Wumpus::layout(code).unwrap()), "{code}");
        }
    }
}
