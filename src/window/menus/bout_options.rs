//! The collection's page of bouts: whom to fight, and with which options.

use bevy_egui::egui::{Slider, Ui};

use super::Guides;
use crate::round::{Mode, Origin, Rules};
use crate::snowball::SnowballRules;
use crate::window::panels::GameUi;
use crate::window::play::{Choices, Choose, DealRound};
use crate::window::theme::form::{stepper, switch};
use crate::window::theme::widgets::{self, Button, soft};
use crate::window::theme::{self, layout};

pub(super) fn show(ui: &mut Ui, rules: SnowballRules, choices: &Choices, guides: &Guides) {
    widgets::scrolling(ui, "bouts", |ui| {
        ui.add_space(6.0);
        layout::columns(ui, 2, |ui, column| {
            theme::inset().inner_margin(12).show(ui, |ui| {
                if !layout::is_narrow(ui) {
                    ui.set_min_height(290.0);
                }
                if column == 0 {
                    show_opponents(ui, rules, choices, guides);
                } else {
                    show_options(ui, rules);
                }
            });
        });
        ui.add_space(6.0);
        let play = DealRound { rules: Rules::Snowball(rules), origin: Origin::Free };
        let reset = Choose(Rules::Snowball(SnowballRules::against(rules.opponents)));
        widgets::row(
            ui,
            [
                Button::primary("Play").sends(play).leading(true),
                Button::new("Reset the options").sends(reset),
            ],
        );
    });
}

fn show_opponents(ui: &mut Ui, rules: SnowballRules, choices: &Choices, guides: &Guides) {
    for mode in Mode::ALL.into_iter().filter(|mode| mode.is_bout()) {
        let offer = choices.in_mode(mode);
        let button = Button::choice(mode.facts().label, offer == Rules::Snowball(rules));
        widgets::row(ui, [button.sends(Choose(offer))]);
        ui.label(soft((guides.of(mode).blurb)(offer)));
        ui.add_space(14.0);
    }
}

fn show_options(ui: &mut Ui, old: SnowballRules) {
    let mut rules = old;
    for (label, value, range) in [
        ("Grid size", &mut rules.size.0, SnowballRules::SIZES),
        ("Targets", &mut rules.targets, SnowballRules::TARGETS),
        ("Lives", &mut rules.lives, SnowballRules::LIVES),
        ("Snowballs", &mut rules.snowballs, SnowballRules::SNOWBALLS),
    ] {
        *value = stepper(ui, label, *value, range, 1, "").unwrap_or(*value);
    }
    ui.spacing_mut().slider_width = ui.available_width();
    let slider =
        ui.add(Slider::new(&mut rules.snowballs, SnowballRules::SNOWBALLS).show_value(false));
    ui.note_focusable(&slider, true);
    widgets::ring_if_focused(ui, &slider);
    rules.parting_shots =
        switch(ui, "Parting shots", old.parting_shots).unwrap_or(old.parting_shots);
    ui.label(soft("With parting shots, a target still throws on the turn that you hit it. Scores compare only between rounds with the same options."));
    if rules != old {
        ui.send(Choose(Rules::Snowball(rules)));
    }
}
