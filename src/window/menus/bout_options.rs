//! The collection's page of bouts: whom to fight, and with which options.

use bevy_egui::egui::{Slider, Ui};

use super::Guides;
use crate::round::{Mode, Rules};
use crate::snowball::SnowballRules;
use crate::window::panels::{GameUi, Spoken};
use crate::window::play::{Choices, Choose};
use crate::window::theme::form::{stepper, switch};
use crate::window::theme::widgets::{self, Button, soft};
use crate::window::theme::{self, layout};

pub(super) fn show(ui: &mut Ui, rules: SnowballRules, choices: &Choices, guides: &Guides) {
    layout::columns(ui, 2, 280.0, |ui, column| {
        theme::inset(ui).show(ui, |ui| {
            if column == 0 {
                show_opponents(ui, rules, choices, guides);
            } else {
                show_options(ui, rules);
            }
        });
    });
}

fn show_opponents(ui: &mut Ui, rules: SnowballRules, choices: &Choices, guides: &Guides) {
    let offer = |mode: Mode| {
        let offer = choices.in_mode(mode);
        Button::choice(mode.facts().label, offer == Rules::Snowball(rules)).sends(Choose(offer))
    };
    widgets::row(ui, Mode::ALL.into_iter().filter(|mode| mode.is_bout()).map(offer));
    let chosen = Rules::Snowball(rules);
    ui.label(soft((guides.of(chosen.mode()).blurb)(chosen)));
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
    ui.edit_node(slider.id, |node| node.set_label("Snowballs"));
    ui.note_focusable(&slider, true);
    widgets::ring_if_focused(ui, &slider);
    rules.parting_shots =
        switch(ui, "Parting shots", old.parting_shots).unwrap_or(old.parting_shots);
    ui.label(soft("With parting shots, a target still throws on the turn that you hit it. Scores compare only between rounds with the same options."));
    let plain = Rules::Snowball(SnowballRules::against(old.opponents));
    widgets::row(ui, [Button::new("Reset the options").sends(Choose(plain))]);
    if rules != old {
        ui.send(Choose(Rules::Snowball(rules)));
    }
}
