//! Verdicts, hints and Explore, on rounds in which they once said the wrong thing.

use bevy::ecs::world::World;

use crate::grid::{Direction, Position};
use crate::level::Level;
use crate::round::{Code, Mode, Playable, Record, Round};
use crate::wumpus::*;

struct Cave {
    world: World,
    round: Round<Wumpus>,
}

impl Cave {
    fn new(record: &str) -> Self {
        let mut world = World::new();
        let round = Round::restore(&mut world, &record.parse().unwrap()).unwrap();
        Self { world, round }
    }

    fn play(&mut self, command: Command) {
        self.round.play(&mut self.world, command).unwrap();
    }

    fn explore(&mut self) -> &Seen {
        while let Some(steps) = explore(&self.round.seen).filter(|_| !self.round.seen.is_won()) {
            for way in steps {
                self.play(Command::Move(way));
            }
        }
        &self.round.seen
    }
}

#[test]
fn a_step_that_only_the_joining_of_the_rooms_proves_is_proved() {
    let record: Record = "J8J-6DG-Z80-G6J:n.s.s".parse().unwrap();
    assert_eq!(Wumpus::review(&record).unwrap().judged.last().unwrap().verdict, Verdict::Proved);
}

#[test]
fn every_cave_that_is_offered_against_a_step_in_a_delve_has_its_rooms_joined() {
    let (mut caves, mut undecided) = (0, 0);
    for rules in Mode::Delve.variations().into_iter().filter_map(|rules| rules.on(Level::Expert)) {
        let seen = Cave::new(&Code::seeded(rules, 1).to_string()).round.seen;
        let geometry = seen.geometry();
        for risk in Direction::ALL
            .into_iter()
            .filter_map(|way| geometry.step(seen.start, way))
            .map(Risk::Enter)
        {
            undecided += usize::from(judge(&seen, risk) == Verdict::Undecided);
            let Some(cave) = fatal_cave(&seen, risk) else { continue };
            let open = geometry.rooms() - cave.pits;
            assert_eq!(geometry.reachable(seen.start, open), open, "{rules}");
            caves += 1;
        }
    }
    assert!(caves > 30 && undecided == 0, "{caves} caves, {undecided} undecided");
}

#[test]
fn a_hint_does_not_sell_the_player_their_own_mark() {
    let mut cave = Cave::new("KSN-FYJ-7F1");
    let lair = Position::new(4, 6);
    assert_eq!(Hint::new(cave.explore()).unwrap().why.room, lair);
    cave.play(Command::Mark(lair, Some(Mark::Wumpus)));
    let Plan::Enter(room) = Hint::new(&cave.round.seen).unwrap().plan else { panic!("a shot") };
    cave.play(Command::Mark(room, Some(Mark::Safe)));
    assert!(Hint::new(&cave.round.seen).is_some());
}

#[test]
fn where_explore_stops_no_hint_clears_a_room_by_one_number_alone() {
    let mut cave = Cave::new("JTA-Y2M-E80-838");
    while let Some(hint) = Hint::new(cave.explore()).filter(|_| !cave.round.seen.is_won()) {
        if let (Plan::Enter(_), [step]) = (hint.plan, &hint.why.steps[..]) {
            assert_ne!(step.point.sources().len(), 1, "{}", hint.why);
        }
        for command in hint.commands(&cave.round.seen) {
            cave.play(command);
        }
    }
    assert!(cave.round.seen.is_won());
}

#[test]
fn with_every_pit_marked_and_the_wumpus_slain_explore_clears_the_cave() {
    for rules in Mode::Delve.variations() {
        let code = Code::deal(rules, 1).to_string();
        let map = Cave::new(&format!("{code}:cheat")).round.seen.map;
        let mut cave = Cave::new(&code);
        for (pit, _) in map.iter().filter(|(_, contents)| **contents == Some(Contents::Pit)) {
            cave.play(Command::Mark(pit, Some(Mark::Pit)));
        }
        while cave.round.seen.arrows_left() > 0 {
            for command in Hint::new(&cave.round.seen).unwrap().commands(&cave.round.seen) {
                cave.play(command);
            }
        }
        assert!(cave.explore().is_won(), "{code}");
    }
}
