//! The dialog of Snowball Fight's options.

use bevy::prelude::*;
use bevy_egui::egui::Slider;

use crate::round::{GameKind, Rules};
use crate::snowball::SnowballRules;
use crate::window::navigation::{Dialog, Go};
use crate::window::panels::{GameUi, Layer, RootUi};
use crate::window::play::{Choices, Choose};
use crate::window::theme::form::{stepper, switch};
use crate::window::theme::layout;
use crate::window::theme::widgets::{self, Button, soft};

pub(super) fn plugin(app: &mut App) {
    let is_open =
        |dialog: Res<State<Dialog>>| matches!(**dialog, Dialog::Options(mode) if mode.is_bout());
    app.add_systems(Update, show.run_if(is_open).in_set(Layer::Dialog));
}

fn show(ui: Res<RootUi>, choices: Res<Choices>) {
    let Rules::Snowball(old) = choices.of(GameKind::Snowball) else { return };
    layout::dialog(&ui, "Snowball options", layout::DIALOG_WIDTH, |ui| {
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
        widgets::show_focus(ui, &slider);
        rules.parting_shots =
            switch(ui, "Parting shots", old.parting_shots).unwrap_or(old.parting_shots);
        if rules != old {
            ui.send(Choose(Rules::Snowball(rules)));
        }
        ui.label(soft(
            "With parting shots, a target still throws on the turn that you hit it. \
             Scores compare only between rounds with the same options.",
        ));
        let reset = Button::new("Reset")
            .sends(Choose(Rules::Snowball(SnowballRules::against(old.opponents))));
        widgets::row(ui, [Button::primary("Done").sends(Go::CloseDialog).leading(true), reset]);
    });
}
