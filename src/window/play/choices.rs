//! The mode, level and options last chosen for each game and each mode.

use bevy::prelude::*;

use crate::level::Level;
use crate::round::{GameKind, Mode, Rules};
use crate::store::Settings;

pub(super) fn plugin(app: &mut App) {
    let settings = app.world().resource::<Settings>();
    let level = |name| Level::named(name).unwrap_or_default();
    let hunt = Mode::Hunt.on(level(&settings.level));
    let mut choices = Choices(vec![
        hunt.with_twists(settings.twist.parse().unwrap_or_default()).unwrap_or(hunt),
        Mode::SureShot.on(level(&settings.sureshot_level)),
        Mode::Wumpus.default_rules(),
        Mode::Snowball.default_rules(),
    ]);
    for mode in settings.modes.iter().filter_map(|name| Mode::from_name(name)) {
        choices.choose(choices.in_mode(mode));
    }
    app.insert_resource(choices).add_observer(choose);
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

    /// The mode as it was last chosen. The bouts share their options.
    pub fn in_mode(&self, mode: Mode) -> Rules {
        let is_kin =
            |rules: &&Rules| rules.mode() == mode || rules.mode().is_bout() && mode.is_bout();
        match self.0.iter().rfind(is_kin) {
            Some(&last) if mode.is_bout() => mode.default_rules().with_options_of(last),
            last => last.copied().unwrap_or(mode.default_rules()),
        }
    }

    fn choose(&mut self, rules: Rules) {
        self.0.retain(|old| old.mode() != rules.mode());
        self.0.push(rules);
    }
}

fn choose(choice: On<Choose>, mut choices: ResMut<Choices>, mut settings: ResMut<Settings>) {
    choices.choose(choice.0);
    let current = choices.0.iter().filter(|&&rules| choices.of(rules.game()) == rules);
    settings.modes = current.map(|rules| rules.mode().name().to_owned()).collect();
    let level = |mode| choices.in_mode(mode).level().unwrap_or_default().facts().name.to_owned();
    settings.level = level(Mode::Hunt);
    settings.sureshot_level = level(Mode::SureShot);
    settings.twist = choices.in_mode(Mode::Hunt).twists().to_string();
}
