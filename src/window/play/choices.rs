//! The kind of round last chosen in the collection, for each mode.

use bevy::prelude::*;

use crate::level::Level;
use crate::round::{GameKind, Mode, Rules};
use crate::store::Settings;
use crate::window::saving::Reopened;

pub(super) fn plugin(app: &mut App) {
    let choices = of_settings(app.world().resource::<Settings>());
    app.insert_resource(choices).add_observer(choose).add_observer(read_again);
}

fn read_again(_: On<Reopened>, settings: Res<Settings>, mut choices: ResMut<Choices>) {
    *choices = of_settings(&settings);
}

fn of_settings(settings: &Settings) -> Choices {
    let mut choices = of_earlier_releases(settings);
    for rules in settings.kinds.iter().filter_map(|kind| kind.parse().ok()) {
        choices.choose(rules);
    }
    choices
}

/// With none of their keys, these are the defaults.
fn of_earlier_releases(settings: &Settings) -> Choices {
    let level = |name| Level::from_id(name).unwrap_or_default();
    let hunt = Mode::Hunt.on(level(&settings.level));
    let mut choices = Choices(vec![
        hunt.with_twists(settings.twist.parse().unwrap_or_default()).unwrap_or(hunt),
        Mode::SureShot.on(level(&settings.sureshot_level)),
        Mode::Roundup.default_rules(),
    ]);
    for mode in settings.modes.iter().filter_map(|name| Mode::from_id(name)) {
        // The classic cave is not in the collection, but says which game was the latest.
        choices.choose(if mode == Mode::Wumpus {
            choices.of(mode.game())
        } else {
            choices.in_mode(mode)
        });
    }
    choices
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Choose(pub Rules);

/// At most one for each mode, the latest last. Each game has at least one.
#[derive(Resource)]
pub(crate) struct Choices(Vec<Rules>);

impl Choices {
    pub fn latest(&self) -> Rules {
        self.0[self.0.len() - 1]
    }

    pub fn of(&self, game: GameKind) -> Rules {
        *self.0.iter().rfind(|rules| rules.game() == game).expect("every game has a mode")
    }

    pub fn last_bout(&self) -> Option<Rules> {
        self.0.iter().copied().rfind(|rules| rules.mode().is_bout())
    }

    /// The mode as it was last chosen. The bouts share their options.
    pub fn in_mode(&self, mode: Mode) -> Rules {
        match (mode.default_rules(), self.last_bout()) {
            (Rules::Snowball(plain), Some(Rules::Snowball(last))) => {
                Rules::Snowball(last.with_opponents(plain.opponents))
            }
            (plain, _) => {
                self.0.iter().copied().find(|rules| rules.mode() == mode).unwrap_or(plain)
            }
        }
    }

    fn choose(&mut self, rules: Rules) {
        self.0.retain(|old| old.mode() != rules.mode());
        self.0.push(rules);
    }
}

fn choose(choice: On<Choose>, mut choices: ResMut<Choices>, mut settings: ResMut<Settings>) {
    choices.choose(choice.0);
    settings.kinds = choices.0.iter().map(Rules::to_string).collect();
}
