//! A record on the board, with its review beside it and a slider below.

use bevy_egui::egui::{self, Panel, Ui};

use super::{end_card, layout};
use crate::game::Game;
use crate::round::{Review, Seen};
use crate::window::draw::Canvas;
use crate::window::draw::widgets::{self, Button};
use crate::window::state::{Action, Replay};
use crate::window::{cave, fight};

pub(super) fn show(ui: &mut Ui, canvas: &mut Canvas, replay: &mut Replay) {
    let result =
        replay.last.outcome().map_or("Not finished.".to_owned(), |outcome| outcome.to_string());
    let whose = format!("Review · {result} {} points", replay.last.points());
    layout::top_bar(ui, canvas, ("Back", Action::Back), replay.record.code, &whose);
    layout::bar(Panel::bottom("transport"), layout::strip())
        .show(ui, |ui| transport(ui, canvas, replay));

    replay.lens = layout::side_panel(ui, |ui| {
        layout::bar(Panel::bottom("review buttons"), Default::default())
            .show(ui, |ui| buttons(ui, canvas, replay));
        match (&replay.playback.shown, &replay.review) {
            (Seen::Snowball(seen), Review::Snowball(review)) => {
                return fight::review_panel(ui, canvas, replay, seen, review);
            }
            (Seen::Cave(seen), Review::Cave(review)) => {
                cave::review_panel(ui, replay, seen, review)
            }
            _ => {}
        }
        replay.lens
    });
    let shown = &replay.playback.shown;
    let secrets = if replay.shows_hidden { ", with what was hidden from you" } else { "" };
    let prompt =
        end_card::cause(shown).unwrap_or_else(|| match (replay.stop(), replay.last_stop()) {
            (stop, last) if stop == last => "The record ends here".to_owned(),
            (stop, last) => format!("Before choice {} of {last}{secrets}", stop + 1),
        });
    let prompt = replay.lens.turn.map_or(prompt, fight::looking_back);
    let room = layout::room_under_prompt(ui, canvas, &prompt);
    match (shown, &replay.review) {
        (Seen::Snowball(seen), Review::Snowball(review)) => {
            fight::scene_in_review(ui, canvas, room, replay, seen, review);
        }
        (Seen::Cave(seen), Review::Cave(review)) => {
            cave::scene_in_review(ui, canvas, room, replay, seen, review);
        }
        _ => {}
    }
}

fn transport(ui: &mut Ui, canvas: &mut Canvas, replay: &Replay) {
    const BUTTON: f32 = 132.0;
    ui.horizontal(|ui| {
        let mut step = replay.stop();
        let back = ui.add(Button::new("Step back").key("Left").wide(BUTTON));
        canvas.act_if(&back, || Action::Seek(step.saturating_sub(1)));
        ui.spacing_mut().slider_width = (ui.available_width() - BUTTON - 18.0).max(20.0);
        ui.add_space(6.0);
        let slider = ui.add(egui::Slider::new(&mut step, 0..=replay.last_stop()).show_value(false));
        if slider.changed() {
            canvas.actions.push(Action::Seek(step));
        }
        ui.add_space(6.0);
        let on = ui.add(Button::primary("Step on").key("Right").wide(BUTTON));
        canvas.lead_with(ui, &on);
        canvas.act_if(&on, || Action::Seek(replay.stop() + 1));
    });
}

fn buttons(ui: &mut Ui, canvas: &mut Canvas, replay: &Replay) {
    ui.add_space(6.0);
    let practise = ui.add(Button::new("Try that turn again").key("T").wide(ui.available_width()));
    canvas.act_if(&practise, || Action::Practise);
    ui.horizontal(|ui| {
        let width = widgets::share(ui, 2);
        let hidden = ui.add(
            Button::new(if replay.shows_hidden { "Hide secrets" } else { "Show secrets" })
                .key("H")
                .wide(width),
        );
        canvas.act_if(&hidden, || Action::ToggleHidden);
        widgets::copy_button(ui, "Copy record", &replay.record.to_string(), width);
    });
    ui.add_space(2.0);
}
