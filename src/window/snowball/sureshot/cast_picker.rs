//! The dialog that names the animals that must appear.

use bevy::prelude::*;

use super::guide;
use crate::game::counted;
use crate::round::{Mode, Rules};
use crate::snowball::sureshot::{Animal, Cast};
use crate::window::navigation::{Dialog, Go};
use crate::window::panels::{Layer, RootUi};
use crate::window::play::{Choices, Choose};
use crate::window::theme::widgets::{self, Button, soft};
use crate::window::theme::{Picture, layout};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.run_if(in_state(Dialog::Cast)).in_set(Layer::Dialog));
}

fn show(ui: Res<RootUi>, choices: Res<Choices>) {
    let Rules::SureShot(puzzle) = choices.in_mode(Mode::SureShot) else { return };
    let (named, room) = (puzzle.named(), puzzle.facts().targets);
    let choose = |cast| Choose(Rules::SureShot(puzzle.naming(cast).unwrap_or(puzzle)));
    layout::dialog(&ui, "Animals", layout::DIALOG_WIDTH, |ui| {
        let level = puzzle.level.facts().label;
        ui.label(soft(format!(
            "{level} has {}. Any that you do not choose are drawn.",
            counted(room, "animal")
        )));
        for animal in Animal::ALL {
            // In a full cast, a new one takes the first one's place.
            let leaving = named.iter().next().filter(|_| !named.has(animal) && named.len() == room);
            let next = leaving.into_iter().fold(named.toggled(animal), Cast::toggled);
            widgets::illustrated(ui, Picture::Face(animal.target()), 34.0, |ui| {
                ui.add(
                    Button::choice(guide::title(animal), named.has(animal))
                        .sends(choose(next))
                        .wide(84.0),
                );
                ui.label(soft(guide::habit(animal)));
            });
        }
        let any = Button::new("Any animals").sends(choose(Cast::NONE));
        widgets::row(ui, [Button::primary("Done").sends(Go::CloseDialog).leading(true), any]);
    });
}
