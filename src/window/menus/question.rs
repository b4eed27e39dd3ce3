//! The dialog that asks before something that cannot be undone.

use bevy::prelude::*;

use crate::window::navigation::{Dialog, Go, Question};
use crate::window::panels::{GameUi, Layer, RootUi};
use crate::window::theme::widgets::{self, Button};
use crate::window::theme::{self, layout};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.run_if(in_state(Dialog::Ask)).in_set(Layer::Dialog));
}

fn show(ui: Res<RootUi>, question: Res<Question>) {
    let Question { title, text, warning, answers } = &*question;
    layout::dialog(&ui, title, layout::DIALOG_WIDTH, |ui| {
        ui.label(text);
        warning.inspect(|warning| drop(ui.colored_label(theme::GOLD, *warning)));
        let buttons = answers.iter().enumerate().map(|(rank, &(label, _))| match rank {
            0 => Button::primary(label).leading(true),
            _ => Button::new(label),
        });
        let buttons =
            widgets::row(ui, buttons.chain([Button::new("Cancel").sends(Go::CloseDialog)]));
        for (_, (_, answer)) in buttons.iter().zip(answers).filter(|(button, _)| button.clicked()) {
            ui.send(Go::CloseDialog);
            ui.send(answer.clone());
        }
    });
}
