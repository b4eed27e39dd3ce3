//! The dialog that picks a hunt's twist, or a mix of two.

use bevy::prelude::*;

use super::scenery::Scenery;
use crate::level::Level;
use crate::round::{GameKind, Rules};
use crate::window::navigation::{Dialog, Go};
use crate::window::panels::{Layer, RootUi};
use crate::window::play::{Choices, Choose};
use crate::window::theme::layout;
use crate::window::theme::widgets::{self, Button, soft};
use crate::wumpus::{Twist, Twists, WumpusRules};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.run_if(in_state(Dialog::Twists)).in_set(Layer::Dialog));
}

fn show(ui: Res<RootUi>, choices: Res<Choices>) {
    let rules = choices.of(GameKind::Wumpus);
    let (chosen, hardest) = (rules.twists(), Level::Hard);
    let choose = |twists| {
        Choose(
            rules.with_twists(twists).unwrap_or(Rules::Wumpus(WumpusRules::Hunt(hardest, twists))),
        )
    };
    layout::dialog(&ui, "Twists", 600.0, |ui| {
        ui.label(soft("Each changes one rule of the hunt, on Easy, Medium or Hard. A plus marks those that mix with your choice."));
        for twist in Twist::ALL {
            let (scenery, next) = (Scenery::of(twist), chosen.toggled(twist));
            let label =
                format!("{}{}", if next.iter().count() > 1 { "+ " } else { "" }, scenery.title);
            widgets::illustrated(ui, scenery.emblem, 38.0, |ui| {
                ui.add(Button::choice(label, chosen.has(twist)).sends(choose(next)).wide(92.0));
                ui.label(soft(Scenery::rule(twist)));
            });
        }
        let none = Button::new("No twist").sends(choose(Twists::NONE));
        widgets::row(ui, [Button::primary("Done").sends(Go::CloseDialog).leading(true), none]);
    });
}
