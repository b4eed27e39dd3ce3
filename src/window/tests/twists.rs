//! Twists, hints as pictures, sweeping and going on after a loss.

use super::driver::{Game, MOST_TRIES};
use super::folder::Folder;
use super::*;
use crate::level::Level;
use crate::round::{Code, Rules};
use crate::window::play::{ActiveRound, AskForHint, ResumeRound};

use crate::grid::Position;
use crate::window::theme;
use crate::wumpus::{Command, Hint, Plan, Seen, Twists, Wumpus, WumpusRules};
use bevy_egui::egui::{Color32, Shape};

fn twisted(twists: &str) -> String {
    Code::deal(Rules::Wumpus(WumpusRules::Hunt(Level::Medium, twists.parse().unwrap())), 1)
        .to_string()
}

fn seen(game: &mut Game) -> Seen {
    game.world().resource::<ActiveRound<Wumpus>>().seen.clone()
}

#[test]
fn every_twist_and_mix_is_won_by_its_hints_then_scored_and_reviewed() {
    for twists in Twists::for_hunts() {
        let mut game = Folder::familiar().play(&twisted(&twists.to_string()));
        for twist in twists.iter() {
            assert_eq!(
                game.expect(twist.facts().rule.split(' ').next_back().unwrap())
                    .place()
                    .to_lowercase(),
                twist.facts().id
            );
            game.keys("Enter");
        }
        for _ in 0..MOST_TRIES {
            if game.place() == "You win!" {
                break;
            }
            let hint = Hint::new(&seen(&mut game)).unwrap();
            game.keys("h h");
            let (Plan::Enter(room) | Plan::Shoot { from: room, .. }) = hint.plan;
            // By keys, since a click on a number would sweep it.
            let key = |way| crate::move_keys::MoveKey::of(way).letter;
            let keys = hint.commands(&seen(&mut game)).into_iter().map(|command| match command {
                Command::Move(way) => key(way).to_string(),
                Command::Shoot(way) => format!("f {} Enter", key(way)),
                other => panic!("{other:?}"),
            });
            let after = seen(game.keys(&keys.collect::<Vec<_>>().join(" ")));
            // A shot may go on to fetch the gold.
            assert!(after.player == room || after.slain.contains(after.player));
        }
        assert_eq!(
            game.click("Review").keys("End").expect("proved moves.").place(),
            "Review",
            "{twists}"
        );
        assert!(game.close()[0].ends_with("hunt win assisted"));
    }
}

#[test]
fn a_mix_is_picked_in_the_collection_kept_introduced_once_and_resumed() {
    let folder = Folder::familiar();
    let mut game = folder.title();
    game.click("Collection").click("Twins").click("Echo");
    assert_eq!(game.expect("Pits lie in pairs").click("Play").place(), "Twins");
    assert_eq!(game.keys("j").place(), "Echo");
    assert_eq!(
        game.keys("Enter").expect("hunt, easy, twins, echo").expect("Pits lie in pairs").commands(),
        ""
    );
    game.keys("h");
    game.close();
    let mut game = folder.title();
    assert_eq!(
        game.click("Collection")
            .expect("Pits lie in pairs")
            .keys("Esc")
            .press_any::<ResumeRound>()
            .expect("Echo: ")
            .place(),
        "Hunt the Wumpus"
    );
}

#[test]
fn a_hint_first_lights_its_clues_then_gives_the_step_at_no_further_cost() {
    let mut game = Folder::familiar().play(&twisted("wrap"));
    game.keys("Enter").keys("e h").expect("Start from the outlined rooms");
    assert_eq!(game.points(), -10);
    assert!(!game.shows("is safe"));
    game.press(AskForHint).expect("The 1 allows at most 1 pit in the striped rooms.");
    assert_eq!(game.expect("Go to B").points(), -10);
    assert!(!game.shows("costs a star"), "asking again is free");
    assert!(!game.shows("One way"), "an argument needs no list of cases");
}

#[test]
fn a_click_on_a_ghost_walks_through_the_edge() {
    let mut game = Folder::familiar().play(&twisted("wrap"));
    let (board, start) = (game.keys("Enter").boards()[0], seen(&mut game).player);
    assert_eq!(start.row, 6);
    game.click_at(board.centre(start) + [0.0, board.unit()].into());
    assert_eq!((game.commands().as_str(), seen(&mut game).player.row), ("s", 0));
}

#[test]
fn a_click_on_a_satisfied_number_enters_its_other_rooms_and_a_wrong_mark_kills() {
    for (mark, end) in [("Down Right", "Hunt the Wumpus"), ("Left", "You lose.")] {
        let mut game = Folder::familiar().play(HUNT);
        game.keys("Down Left Left Space").expect("Mark this number's pits first");
        game.keys(&format!("m {mark} p Esc")).click_cell(1, 2);
        assert_eq!(game.place(), end);
        assert!(seen(&mut game).entered.len() > 4);
    }
}

#[test]
fn a_maybe_mark_blocks_nothing() {
    let mut game = Folder::familiar().play(HUNT);
    assert_eq!(game.keys("m Left y Esc j").commands(), "maybe-2x1.w");
}

#[test]
fn a_long_walk_takes_under_a_second_of_the_games_clock() {
    let mut game = Folder::familiar().play(WIDE_HUNT);
    game.burst("e");
    let frames = (1..MOST_TRIES).find(|_| !game.frame()).unwrap();
    assert!(seen(&mut game).steps > 25 && frames < 20, "{frames} frames of 50 ms");
}

/// What the cave has painted on a room, with its colour.
fn painted(game: &mut Game, room: Position) -> Vec<(String, Color32)> {
    let cell = game.boards()[0].cell(room);
    let mut texts = Vec::new();
    for clipped in &game.harness.output().shapes {
        if let Shape::Text(text) = &clipped.shape
            && cell.contains(text.visual_bounding_rect().center())
        {
            texts.push((text.galley.text().to_owned(), text.fallback_color));
        }
    }
    texts
}

#[test]
fn the_cave_paints_each_entered_rooms_number_and_no_other() {
    let mut game = Folder::familiar().play(WIDE_HUNT);
    let seen = seen(game.keys("e"));
    assert!(seen.entered.len() > 20);
    for (room, clue) in seen.clues.iter() {
        let texts: Vec<String> =
            painted(&mut game, room).into_iter().map(|(text, _)| text).collect();
        assert_eq!(texts, Vec::from_iter(clue.map(|clue| clue.number_text())), "{room}");
    }
}

#[test]
fn a_number_with_too_many_marks_stands_out() {
    let mut game = Folder::familiar().play(HUNT);
    let room = Position::new(2, 2);
    game.keys("Down Left Left m Down p Esc");
    assert_ne!(painted(&mut game, room)[0].1, theme::INK);
    game.keys("m Down Right p Right p Esc");
    assert_eq!(painted(&mut game, room)[0].1, theme::INK);
}
