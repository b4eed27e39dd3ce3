//! A round knows where it came from.

use jiff::civil::date;

use super::folder::Folder;
use super::{CAVE, TO_THE_GOLD};
use crate::round::{GameKind, Origin};
use crate::window::navigation::{Dialog, Go, Location};
use crate::window::play::{ResumeRound, Today};

#[test]
fn a_journeys_round_keeps_its_journey_though_a_daily_was_opened_and_the_game_closed() {
    let folder = Folder::familiar();
    let mut game = folder.title();
    game.open_journey(GameKind::Wumpus).click("The hunt 1").keys("h Esc").press(Go::TITLE);
    game.open_dialog(Dialog::Daily(GameKind::Snowball)).click("Play the daily match");
    game.close();
    let mut game = folder.title();
    game.press_any::<ResumeRound>();
    assert_eq!(game.world().resource::<Location>().origin(), Some(Origin::Journey));
    game.keys("q Enter");
    game.close();
    assert_eq!(folder.scores().rows[0].origin, Origin::Journey);
}

#[test]
fn a_dailys_score_has_its_date() {
    let folder = Folder::familiar();
    let mut game = folder.title();
    game.world().insert_resource(Today(date(2026, 12, 25)));
    game.rest()
        .open_dialog(Dialog::Daily(GameKind::Wumpus))
        .click("Play the daily cave")
        .keys("h q")
        .click("Give up");
    game.close();
    let file = std::fs::read_to_string(folder.file("GameScores.txt")).unwrap();
    assert!(file.ends_with("\tdaily 2026-12-25\t0\n"), "{file}");
}

#[test]
fn a_daily_classic_or_a_code_leaves_the_collections_choices_alone() {
    let folder = Folder::familiar();
    let mut game = folder.title();
    game.world().insert_resource(Today(date(2026, 12, 25)));
    game.click("Collection").click("Hard").click("Play").keys("q Enter").keys("Esc");
    game.open_dialog(Dialog::Daily(GameKind::Wumpus)).click("Play the daily cave").keys("q Enter");
    game.click("Classic").keys("q");
    game.close();
    folder.play(CAVE).keys(TO_THE_GOLD);
    folder.title().click("Collection").expect("9×9, 18 pits");
}

#[test]
fn a_round_that_an_earlier_release_left_on_a_journey_is_still_on_it() {
    for (is_on_journey, origin) in [(true, Origin::Journey), (false, Origin::Unknown)] {
        let folder = Folder::familiar().with_setting(&format!("on_journey = {is_on_journey}"));
        let waiting = "version = 1\n[[unfinished]]\nname = 'Kit'\nrecord = 'E00-000-05G:n'";
        std::fs::write(folder.file("unfinished-1.toml"), waiting).unwrap();
        for _run in 0..2 {
            let mut game = folder.title();
            game.press_any::<ResumeRound>();
            assert_eq!(game.world().resource::<Location>().origin(), Some(origin));
        }
    }
}
