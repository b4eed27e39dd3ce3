//! The dialog that picks a hunt's twist, or a mix of two.

use bevy::prelude::*;

use super::scenery::Scenery;
use crate::level::Level;
use crate::round::{GameKind, Mode, Rules};
use crate::window::navigation::Dialog;
use crate::window::panels::{Layer, RootUi};
use crate::window::play::{Choices, Pick, Picker};
use crate::wumpus::{Twist, Twists, WumpusRules};

pub(super) fn plugin(app: &mut App) {
    let is_open = in_state(Dialog::Options(Mode::Hunt));
    app.add_systems(Update, show.run_if(is_open).in_set(Layer::Dialog));
}

fn show(ui: Res<RootUi>, choices: Res<Choices>) {
    let rules = choices.of(GameKind::Wumpus);
    let chosen = rules.twists();
    let with_twists = |twists| {
        let hardest_twisted = Rules::Wumpus(WumpusRules::Hunt(Level::Hard, twists));
        rules.with_twists(twists).unwrap_or(hardest_twisted)
    };
    let pick = |twist| {
        let scenery = Scenery::of(twist);
        let next = chosen.toggled(twist);
        let plus = if next.iter().count() > 1 { "+ " } else { "" };
        Pick {
            picture: scenery.emblem,
            label: format!("{plus}{}", scenery.title),
            rule: Scenery::rule(twist),
            is_picked: chosen.has(twist),
            rules: with_twists(next),
        }
    };
    let picker = Picker {
        title: "Twists",
        width: 600.0,
        explanation: "Each changes one rule of the hunt, on Easy, Medium or Hard. A plus marks those that mix with your choice.",
        picks: Twist::ALL.map(pick).into(),
        none: ("No twist", with_twists(Twists::NONE)),
    };
    picker.show(&ui);
}
