//! The dialog that names the animals that must appear.

use bevy::prelude::*;

use crate::game::counted;
use crate::round::{Mode, Rules};
use crate::snowball::{Animal, Cast};
use crate::window::navigation::Dialog;
use crate::window::panels::{Layer, RootUi};
use crate::window::play::{Choices, Pick, Picker};
use crate::window::snowball::natures;
use crate::window::theme::{Picture, layout};

pub(super) fn plugin(app: &mut App) {
    let is_open = in_state(Dialog::Options(Mode::SureShot));
    app.add_systems(Update, show.run_if(is_open).in_set(Layer::Dialog));
}

fn show(ui: Res<RootUi>, choices: Res<Choices>) {
    let Rules::SureShot(puzzle) = choices.in_mode(Mode::SureShot) else { return };
    let named = puzzle.named();
    let room = puzzle.facts().targets;
    let with_cast = |cast| Rules::SureShot(puzzle.naming(cast).unwrap_or(puzzle));
    let pick = |animal: Animal| {
        let mut cast = named.toggled(animal);
        // In a full cast, a new one takes the first one's place.
        if cast.len() > room
            && let Some(first) = named.iter().next()
        {
            cast = cast.toggled(first);
        }
        Pick {
            picture: Picture::Face(animal.target()),
            label: natures::title(animal),
            rule: natures::habit(animal),
            is_picked: named.has(animal),
            rules: with_cast(cast),
        }
    };
    let level = puzzle.level.facts().label;
    let animals = counted(room, "animal");
    let picker = Picker {
        title: "Animals",
        width: layout::DIALOG_WIDTH,
        explanation: &format!("{level} has {animals}. Any that you do not choose are drawn."),
        picks: Animal::ALL.map(pick).into(),
        none: ("Any animals", with_cast(Cast::NONE)),
    };
    picker.show(&ui);
}
