//! The dialog that picks a hunt's twist, or a mix of two.

use bevy::prelude::*;

use super::scenery::Scenery;
use crate::level::Level;
use crate::round::{GameKind, Mode};
use crate::window::navigation::Dialog;
use crate::window::panels::{Layer, RootUi};
use crate::window::play::{Choices, Pick, Picker};
use crate::wumpus::{Twist, Twists};

pub(super) fn plugin(app: &mut App) {
    let is_open =
        in_state(Dialog::Options(Mode::Hunt)).or_else(in_state(Dialog::Options(Mode::Delve)));
    app.add_systems(Update, show.run_if(is_open).in_set(Layer::Dialog));
}

fn show(ui: Res<RootUi>, choices: Res<Choices>) {
    let rules = choices.of(GameKind::Wumpus);
    let chosen = rules.twists();
    let with_twists =
        |twists| rules.with_twists(twists).or(rules.mode().on(Level::Hard).with_twists(twists));
    let pick = |twist| {
        let scenery = Scenery::of(twist);
        let mix = Some(chosen.toggled(twist)).filter(|&mix| with_twists(mix).is_some());
        let next = mix.unwrap_or(Twists::of(&[twist]));
        let plus = if next.iter().count() > 1 { "+ " } else { "" };
        Pick {
            picture: scenery.emblem,
            label: format!("{plus}{}", scenery.title),
            rule: Scenery::rule(chosen, twist),
            is_picked: chosen.has(twist),
            rules: with_twists(next).unwrap_or(rules),
        }
    };
    let picker = Picker {
        title: "Twists",
        width: 600.0,
        explanation: "Each changes one rule. A plus marks those that mix with your choice.",
        picks: Twist::ALL.map(pick).into(),
        none: ("No twist", with_twists(Twists::NONE).unwrap_or(rules)),
    };
    picker.show(&ui);
}
