//! Delves in the window.

use super::aids::seen;
use super::folder::Folder;
use crate::move_keys::MoveKey;
use crate::round::{Code, Rules};
use crate::window::play::ResumeRound;
use crate::wumpus::{Command, Hint};

fn code(kind: &str) -> String {
    Code::deal(kind.parse::<Rules>().unwrap(), 1).to_string()
}

#[test]
fn a_delve_counts_its_rooms_down_resumes_and_is_scored_and_reviewed() {
    for kind in ["delve, easy", "delve, medium, brood, gusty", "delve, expert, twins, wrap"] {
        let folder = Folder::familiar().with_setting("auto_explore = true");
        let mut game = folder.play(&code(kind));
        let left = seen(game.press_until("Enter", "Hunt the Wumpus")).rooms_left().unwrap();
        game.expect(&format!("Rooms left: {left}")).keys("h");
        game.close();
        let mut game = folder.title();
        game.press_any::<ResumeRound>().repeat_until(
            |game| game.place() == "You win!",
            |game| {
                let now = seen(game);
                let key = |way| MoveKey::of(way).letter;
                // One at a time, since each move may set off steps of its own.
                game.keys(&match Hint::new(&now).unwrap().commands(&now)[0] {
                    Command::Move(way) => key(way).to_string(),
                    Command::Shoot(way) => format!("f {} Enter", key(way)),
                    other => panic!("{other:?}"),
                });
            },
        );
        game.expect("You entered every room").click("Review").keys("End").expect("proved moves.");
        assert!(game.close()[0].ends_with("delve win assisted"), "{kind}");
    }
}

#[test]
fn a_kill_fetches_its_gold_and_leaves_the_player_where_they_shot_from() {
    for explores in [true, false] {
        let folder = Folder::familiar().with_setting(&format!("auto_explore = {explores}"));
        let mut game = folder.play(&code("delve, medium, brood"));
        game.press_until("Enter", "Hunt the Wumpus");
        let mut fetched = 0;
        while game.place() != "You win!" {
            let before = seen(&mut game);
            match Hint::new(&before).unwrap().commands(&before)[0] {
                Command::Shoot(way) => {
                    let after = seen(game.keys(&format!("f {} Enter", MoveKey::of(way).letter)));
                    if after.ending.is_none() {
                        assert_eq!(after.player, before.player);
                        fetched += ((after.slain - before.slain) & after.entered).len();
                    }
                }
                Command::Move(way) => _ = game.keys(&MoveKey::of(way).letter.to_string()),
                other => panic!("{other:?}"),
            }
        }
        assert!(fetched > 0);
    }
}

#[test]
fn a_lost_delve_explains_itself_and_goes_on() {
    let mut game = Folder::familiar().play(&code("delve, easy"));

    game.repeat_until(
        |game| game.place() == "You lose.",
        |game| {
            game.keys("Up Left Down Down Right Right");
        },
    );
    assert_eq!(game.keys("t").place(), "Practice");
}
