//! What every review has: a top bar, a slider, and the buttons of its panel.

use bevy::prelude::*;
use bevy_egui::egui::{Panel, Ui};

use super::replay::{Author, Practise, Replay, Seek, ToggleSecrets};
use super::timeline;
use super::top_bar::{self, Titles};
use crate::window::navigation::Go;
use crate::window::panels::{GameUi, RootUi};
use crate::window::theme::layout;
use crate::window::theme::stage::RoundPanel;
use crate::window::theme::widgets::{self, Button, CopyLabels};

pub(super) fn bars(mut ui: ResMut<RootUi>, replay: Res<Replay>) {
    let code = replay.record.code;
    let (way_out, mut status) = match replay.author {
        Author::Coach => ("To the climb", "The way".to_owned()),
        _ => ("Back", format!("Review · {}", replay.result())),
    };
    if code.rules.level().is_none() {
        status += &format!(" {}", replay.summary.points.in_words());
    }
    ui.set_title("Review");
    let titles = Titles { title: None, player: None, status: vec![status] };
    top_bar::show(&mut ui, Button::new(way_out).sends(Go::Back), code, titles);
    if !layout::is_compact(&ui) {
        layout::strip(Panel::bottom("transport"), &mut ui, |ui| transport(ui, &replay));
    }
}

/// Those that go before the slider, and the one that goes after it.
fn steps(replay: &Replay) -> (Vec<Button>, Button) {
    let mut earlier = vec![Button::new("Step back").sends(Seek::Back)];
    if replay.mistakes().next().is_some() {
        earlier.push(Button::new("Next mistake").sends(Seek::NextMistake));
    }
    let is_shown = replay.author == Author::Coach && replay.moment == replay.last_moment();
    let on = if is_shown {
        Button::primary("To the climb").sends(Go::Back)
    } else {
        Button::primary("Step on").sends(Seek::On)
    };
    (earlier, on.leading(true))
}

fn transport(ui: &mut Ui, replay: &Replay) {
    const BUTTON: f32 = 138.0;
    let (earlier, on) = steps(replay);
    ui.horizontal(|ui| {
        for button in earlier {
            ui.add(button.wide(BUTTON));
        }
        ui.add_space(6.0);
        timeline::show(ui, replay, (ui.available_width() - BUTTON - 12.0).max(20.0));
        ui.add_space(6.0);
        ui.add(on.wide(BUTTON));
    });
}

/// Around a game's own parts. Where room is short, the `verdict` comes before the `standing`.
pub(crate) fn review_panel(
    ui: &mut Ui,
    replay: &Replay,
    standing: impl FnOnce(&mut Ui),
    verdict: impl FnOnce(&mut Ui),
    rest: impl FnOnce(&mut Ui),
) {
    let again = Button::new("Try that turn again").sends(Practise);
    let secrets = replay.secrets.map(|is_shown| {
        Button::new(if is_shown { "Hide secrets" } else { "Show secrets" }).sends(ToggleSecrets)
    });
    let labels = CopyLabels { copy: "Copy record", share: "Share record" };
    let others =
        secrets.into_iter().chain([Button::copying(ui, labels, &ui.link_to(&replay.text))]);
    let panel = RoundPanel::default().news(verdict);
    if !layout::is_compact(ui) {
        panel.head(standing).rest(rest).actions([again]).actions(others).show(ui);
        return;
    }
    let (earlier, on) = steps(replay);
    let below = |ui: &mut Ui| {
        standing(ui);
        widgets::row(ui, [again].into_iter().chain(others));
        rest(ui);
    };
    let slider = |ui: &mut Ui| timeline::show(ui, replay, ui.available_width());
    panel.head(slider).rest(below).actions(earlier).actions([on]).show(ui);
}
