//! Puzzles that somebody has written, in the window.

use super::folder::Folder;
use super::roundup::solve;
use crate::round::{Code, GameKind, Layout, Mode, Stars};
use crate::window::journey::Earned;
use crate::window::navigation::{Go, Location};
use crate::window::play::ResumeRound;

fn code(text: &str) -> String {
    Code::from(text.parse::<Layout>().unwrap()).to_string()
}

#[test]
fn a_layout_shows_its_title_and_cards_resumes_and_is_scored_but_counts_for_no_kind() {
    let backstop = code(include_str!("../../../tests/data/layouts/backstop.txt"));
    let folder = Folder::well_read();
    let mut game = folder.play(&backstop);
    assert_eq!(game.place(), "Deep snow");
    game.press(Go::CloseDialog).expect("The backstop");
    assert!(!game.shows(&backstop));
    let at = game.cell(2, 3);
    game.point(at).rest().expect("It leaves a mound").click_at(at);
    game.close();

    let mut game = folder.title();
    game.expect("Waiting: The backstop").press_any::<ResumeRound>();
    solve(game.click_cell(2, 3).expect("A mound lies at")).expect("3 stars earned");
    game.wait_for("the score", |game| !game.folder.results().is_empty());
    let stars = game.world().resource::<Earned>().form_at(Mode::Roundup.default_rules()).stars;
    assert_eq!((stars, folder.scores().rows[0].stars), (Stars::NONE, Some(Stars::ALL)));
    assert_eq!(game.close(), ["Kit 100 roundup win"]);
}

#[test]
fn a_pasted_cave_has_its_own_size_and_its_new_deal_is_of_the_nearest_kind() {
    let hunt = code("hunt\nlevel: master\nU...\n....\n..P.\n...W");
    let mut game = Folder::familiar().title();
    game.open_collection(GameKind::Wumpus).repeat_until(
        |game| game.harness.ctx.text_edit_focused(),
        |game| {
            game.keys("Tab");
        },
    );
    game.paste(&format!("https://example.org/#{hunt}")).keys("Enter");
    assert_eq!(game.expect("Pits marked: 0 of 1").boards()[0].size.0, 4);
    game.keys("r Enter");
    let dealt = game.world().resource::<Location>().code().unwrap();
    assert_eq!(dealt.rules.to_string(), "hunt, expert");
}
