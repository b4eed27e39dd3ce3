//! Every teaching picture of the caves obeys the rules that it is shown for.

use super::*;
use crate::grid::{Direction, Position};
use crate::level::Level;
use crate::wumpus::Stench;

/// Three rows of six letters. Beyond its edges lie only safe rooms, unless the edges join.
struct Example<'a> {
    letters: &'a str,
    twists: Twists,
}

type Room = (i32, i32);

impl Example<'_> {
    fn rooms() -> impl Iterator<Item = Room> {
        (0..3).flat_map(|row| (0..6).map(move |column| (column, row)))
    }

    fn at(&self, (mut column, mut row): Room) -> Option<char> {
        if self.twists.has(Twist::Wrap) {
            (column, row) = (column.rem_euclid(6), row.rem_euclid(3));
        }
        let line = self.letters.split('/').nth(row.try_into().ok()?)?;
        line.chars().nth(column.try_into().ok()?)
    }

    fn is_pit(&self, room: Room) -> bool {
        matches!(self.at(room), Some('P' | 'D'))
    }

    fn along((column, row): Room, way: Direction, steps: i32) -> Room {
        let (across, down) = way.offset();
        (column + i32::from(across) * steps, row + i32::from(down) * steps)
    }

    fn true_number(&self, room: Room) -> usize {
        if self.twists.has(Twist::Echo) {
            let is_open = |&next: &Room| self.at(next).is_some() && !self.is_pit(next);
            let line =
                |way| (1..6).map(|steps| Self::along(room, way, steps)).take_while(is_open).count();
            return Direction::ALL.into_iter().map(line).sum();
        }
        let around =
            (-1..=1).flat_map(|down| (-1..=1).map(move |across| (room.0 + across, room.1 + down)));
        around
            .map(|next| usize::from(self.is_pit(next)) + usize::from(self.at(next) == Some('D')))
            .sum()
    }

    fn stench(&self, room: Room) -> Stench {
        let lairs = Self::rooms().filter(|&lair| self.at(lair) == Some('Z'));
        let position = |(column, row): Room| Position::new(column as u8, row as u8);
        let cave = Wumpus::rules(Mode::Hunt.on(Level::Hard)).unwrap().facts().geometry;
        Stench::at(cave, position(room), lairs.map(position).collect())
    }

    fn faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        for room in Self::rooms() {
            let letter = self.at(room).unwrap();
            let beside = Direction::ALL.map(|way| Self::along(room, way, 1));
            let is_right = match letter {
                '0'..='9' => {
                    let error = self.true_number(room).abs_diff(letter as usize - '0' as usize);
                    error == usize::from(self.twists.has(Twist::Gusty))
                }
                'P' | 'D' => {
                    let is_deep = self.twists.has(Twist::Deep) && (room.0 + room.1) % 2 == 1;
                    let twins = beside.iter().filter(|&&next| self.is_pit(next)).count();
                    let may_hide_twin = beside.iter().any(|&next| self.at(next) == Some('?'));
                    let is_paired = twins == 1 || twins == 0 && may_hide_twin;
                    is_deep == (letter == 'D') && (is_paired || !self.twists.has(Twist::Twins))
                }
                's' => self.stench(room) == Stench::Strong,
                'f' => self.stench(room) == Stench::Faint,
                'c' | 'L' => self.is_joined_to_the_explorer(room),
                _ => true,
            };
            if !is_right {
                faults.push(format!(
                    "{letter} at {room:?} of {} under {:?}",
                    self.letters, self.twists
                ));
            }
        }
        faults
    }

    fn is_joined_to_the_explorer(&self, room: Room) -> bool {
        let mut reached = vec![room];
        let mut next = 0;
        while let Some(&from) = reached.get(next) {
            for to in Direction::ALL.map(|way| Self::along(from, way, 1)) {
                if Self::rooms().any(|inside| inside == to)
                    && !self.is_pit(to)
                    && !reached.contains(&to)
                {
                    reached.push(to);
                }
            }
            next += 1;
        }
        reached.iter().any(|&room| self.at(room) == Some('U'))
    }
}

#[test]
fn every_lesson_and_card_obeys_the_rules_of_every_kind_that_shows_it() {
    let mut faults = Vec::new();
    for guide in [CLASSIC, HUNT, DELVE] {
        for rules in guide.mode.variations().into_iter().chain([guide.mode.default_rules()]) {
            for Lesson(_, letters, _) in (guide.lessons)(rules) {
                faults.extend(Example { letters, twists: rules.twists() }.faults());
            }
        }
    }
    for twist in Twist::ALL {
        faults.extend(
            Example { letters: Scenery::of(twist).example, twists: Twists::of(&[twist]) }.faults(),
        );
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_check_sees_rooms_that_are_walled_off_and_numbers_that_are_wrong() {
    let faults = |letters| Example { letters, twists: Twists::NONE }.faults().len();
    assert_eq!((faults("U_cPcc/_PccPL/cccPcc"), faults("0111??/02P1??/0111??")), (5, 1));
}
