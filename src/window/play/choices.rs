//! The mode, level and options last chosen for each game.

use bevy::prelude::*;

use crate::round::{GameKind, Mode, Rules};
use crate::store::Settings;
use crate::wumpus::{Level, Twists};

pub(super) fn plugin(app: &mut App) {
    let settings = app.world().resource::<Settings>();
    let level = Level::ALL.into_iter().find(|level| level.facts().name == settings.level);
    let mut choices = Choices {
        chosen: vec![Mode::Snowball.default_rules()],
        level: level.unwrap_or_default(),
        twists: settings.twist.parse().unwrap_or_default(),
    };
    for mode in settings.modes.iter().filter_map(|name| Mode::from_name(name)) {
        choices.choose(choices.in_mode(mode));
    }
    app.insert_resource(choices).add_observer(choose);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Choose(pub Rules);

#[derive(Resource)]
pub(crate) struct Choices {
    /// At most one for each game, the latest last. Never empty.
    chosen: Vec<Rules>,
    /// Kept while a mode with no levels is chosen.
    level: Level,
    twists: Twists,
}

impl Choices {
    pub fn latest(&self) -> Rules {
        self.chosen[self.chosen.len() - 1]
    }

    pub fn of(&self, game: GameKind) -> Rules {
        let classic = game.modes().map(Mode::default_rules);
        let mut rules = self.chosen.iter().copied().chain(classic);
        rules.find(|rules| rules.game() == game).expect("every game has a mode")
    }

    /// The mode, with the options and level chosen so far.
    pub fn in_mode(&self, mode: Mode) -> Rules {
        let on_level = mode.levels().find(|&(level, _)| level == self.level);
        let rules = on_level.map_or(mode.default_rules(), |(_, rules)| rules);
        rules.with_twists(self.twists).unwrap_or(rules.with_options_of(self.of(mode.game())))
    }

    fn choose(&mut self, rules: Rules) {
        self.chosen.retain(|old| old.game() != rules.game());
        self.chosen.push(rules);
        if let Some(level) = rules.level() {
            (self.level, self.twists) = (level, rules.twists());
        }
    }
}

fn choose(choice: On<Choose>, mut choices: ResMut<Choices>, mut settings: ResMut<Settings>) {
    choices.choose(choice.0);
    settings.modes = choices.chosen.iter().map(|rules| rules.mode().name().to_owned()).collect();
    settings.level = choices.level.facts().name.to_owned();
    settings.twist = choices.twists.to_string();
}
