//! What spares the player fetching: exploring, forced pits, lining up, and caught guesses.

use super::*;
use crate::game::Standing;
use crate::grid::{Direction, Position};

#[test]
fn exploring_follows_the_marks_but_plain_safety_ignores_them() {
    let mut game = enter(EASY, "U . . . .  . . . . .  . P . P .  . . . . .  P P W P .");
    while let Some(steps) = explore(&game.seen) {
        for way in steps {
            game.apply(Command::Move(way)).unwrap();
        }
    }
    assert_eq!(game.seen.entered.len(), 10);
    play(&mut game, "pit-1x2");
    assert!(explore(&game.seen).is_some());
    assert!(plainly_safe(&game.seen).is_empty());
}

#[test]
fn a_number_with_no_room_to_spare_forces_its_pits() {
    let mut game = enter(EASY, "U . . . .  . . . . .  P P . . .  . . . . P  P . . P W");
    let number = Position::new(0, 1);
    play(&mut game, "s");
    assert!(forced_pits(&game.seen, number).is_empty());
    play(&mut game, "e n");
    assert_eq!(forced_pits(&game.seen, number).len(), 2);
    play(&mut game, "pit-0x2");
    assert_eq!(forced_pits(&game.seen, number).only(), Some(Position::new(1, 2)));
}

#[test]
fn lining_up_takes_the_shortest_walk_through_entered_rooms() {
    let mut game = enter(EASY, HUNT);
    play(&mut game, "s e s");
    let lair = Position::new(4, 0);
    let (walk, way) = line_up(&game.seen, lair).unwrap();
    assert_eq!((walk.len(), way), (3, Direction::East));
    assert_eq!(line_up(&game.seen, Position::new(4, 4)), None);
}

#[test]
fn a_caught_guess_counts_as_a_hint_and_comes_with_a_cave_in_which_it_kills() {
    let mut game = enter(EASY, HUNT);
    play(&mut game, "e e");
    let room = Position::new(3, 1);
    assert!(!is_guess(&game.seen, Risk::Enter(Position::new(1, 1))));
    assert!(is_guess(&game.seen, Risk::Enter(room)));
    let cave = fatal_cave(&game.seen, Risk::Enter(room)).unwrap();
    assert!((cave.pits | cave.lairs).contains(room) && cave.pits.len() == 5);
    play(&mut game, "caught-3x1 caught-s");
    assert_eq!((game.seen.points().0, game.seen.assisted()), (-20, true));
    // From another room it is another shot, but the same step.
    play(&mut game, "w");
    assert_eq!(game.seen.caught, [Risk::Enter(room)]);
    assert_eq!(
        game.apply("caught-9x9".parse().unwrap()),
        Err(CaveRefusal::NoSuchRoom(Position::new(9, 9)))
    );
}
