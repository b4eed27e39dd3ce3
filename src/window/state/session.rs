//! The screen and dialog in view, and the way back from them.

use std::path::Path;

use bevy::prelude::*;

use super::{Action, Desk, Replay, ScoreView, Sitting};
use crate::round::{Code, GameKind, Mode, Name, Record, Rules};
use crate::snowball::SnowballRules;
use crate::window::sound::Sound;
use crate::wumpus::{CaveRules, Level};

/// What the command line asked to see first.
pub(crate) enum Opening {
    Title,
    Play(Code, Option<Name>),
    Replay(Record),
}

pub(crate) enum Screen {
    Title,
    Play(Box<Sitting>),
    Replay(Box<Replay>),
    Scores,
}

/// A screen that is not in view. Rounds wait as records, since the world holds one at a time.
#[derive(Clone, Debug)]
pub(crate) enum Place {
    Title,
    Scores,
    /// No name means unscored practice.
    Round(Option<Name>, Record),
    /// At a step, or wherever its review has most to say.
    Replay(Record, Option<usize>),
}

#[derive(Clone, Debug)]
pub(crate) enum Question {
    /// Starting this round would end an unfinished one.
    Replace(Code),
    Restart,
    Quit,
    Cheat,
}

#[derive(Clone, Debug)]
pub(crate) enum Dialog {
    Menu,
    Settings,
    HowTo(Mode),
    Options,
    Daily(GameKind),
    Ask(Question),
    /// Asks who will play the code or, with none, the next round of the mode in play.
    Name {
        typed: String,
        code: Option<Code>,
    },
}

impl Dialog {
    pub fn new_player() -> Self {
        Self::Name { typed: String::new(), code: None }
    }
}

/// The choices on the title screen.
pub(crate) struct Setup {
    pub fight: SnowballRules,
    pub cave: CaveRules,
    pub level: Level,
    pub code: String,
    pub problem: Option<String>,
    pub last_game: GameKind,
}

impl Setup {
    pub fn rules(&self, game: GameKind) -> Rules {
        match game {
            GameKind::Snowball => Rules::Snowball(self.fight),
            GameKind::Cave => Rules::Cave(self.cave),
        }
    }

    pub(super) fn follow(&mut self, rules: Rules) {
        match rules {
            Rules::Snowball(rules) => self.fight = rules,
            Rules::Cave(rules) => self.cave = rules,
        }
        if let CaveRules::Hunt(level) = self.cave {
            self.level = level;
        }
        (self.last_game, self.problem) = (rules.game(), None);
    }
}

#[derive(Resource)]
pub(crate) struct Session {
    pub screen: Screen,
    pub dialog: Option<Dialog>,
    pub desk: Desk,
    pub setup: Setup,
    pub score_view: ScoreView,
    pub sounds: Vec<Sound>,
    pub exiting: bool,
    /// The keyboard should leave whatever widget has it.
    pub drop_focus: bool,
    /// A new view is drawn, but its first widget does not have the keyboard yet.
    pub view_is_settling: bool,
    view_changed: bool,
    pub(super) way_back: Vec<Place>,
}

impl Session {
    pub fn open(folder: &Path) -> Self {
        Self {
            screen: Screen::Title,
            dialog: None,
            desk: Desk::open(folder),
            setup: Setup {
                fight: SnowballRules::default(),
                cave: CaveRules::Classic,
                level: Level::Easy,
                code: String::new(),
                problem: None,
                last_game: GameKind::Snowball,
            },
            score_view: ScoreView::default(),
            sounds: Vec::new(),
            exiting: false,
            drop_focus: false,
            view_is_settling: false,
            view_changed: true,
            way_back: Vec::new(),
        }
    }

    pub fn begin(&mut self, world: &mut World, opening: Opening) {
        let action = match opening {
            Opening::Title => return,
            Opening::Play(code, Some(name)) => Action::StartAs(name, Some(code)),
            Opening::Play(code, None) => Action::Start(code),
            Opening::Replay(record) => Action::Visit(Place::Replay(record, None)),
        };
        self.carry_out(world, action);
    }

    pub fn advance(&mut self, seconds: f32) {
        let still = self.desk.settings.reduced_motion;
        match &mut self.screen {
            Screen::Play(sitting) => {
                self.view_changed |= sitting.advance(seconds, still, &mut self.sounds);
            }
            Screen::Replay(replay) => replay.playback.advance(seconds, still, &mut self.sounds),
            Screen::Title | Screen::Scores => {}
        }
        self.desk.refresh();
    }

    pub fn is_moving(&self) -> bool {
        match &self.screen {
            Screen::Play(sitting) => !sitting.playback.is_idle(),
            Screen::Replay(replay) => !replay.playback.is_idle(),
            Screen::Title | Screen::Scores => false,
        }
    }

    /// Input waits while this holds, so that it reaches the view that it was meant for.
    pub fn is_changing_view(&self) -> bool {
        self.view_changed || self.view_is_settling
    }

    pub fn take_view_change(&mut self) -> bool {
        std::mem::take(&mut self.view_changed)
    }

    /// The mode in view or, in the menus, the one last chosen.
    pub fn mode(&self) -> Mode {
        match &self.screen {
            Screen::Play(sitting) => sitting.round.record.code.rules,
            Screen::Replay(replay) => replay.record.code.rules,
            Screen::Title | Screen::Scores => self.setup.rules(self.setup.last_game),
        }
        .mode()
    }

    /// For the window's title.
    pub fn place_name(&self) -> Option<String> {
        let name = match (&self.dialog, &self.screen) {
            (Some(dialog), _) => dialog.title(),
            (None, Screen::Title) => return None,
            (None, Screen::Scores) => "Scores",
            (None, Screen::Replay(_)) => "Review",
            (None, Screen::Play(sitting)) => return Some(sitting.title()),
        };
        Some(name.to_owned())
    }

    pub(super) fn show(&mut self, screen: Screen) {
        (self.screen, self.dialog, self.view_changed) = (screen, None, true);
    }

    pub(super) fn set_dialog(&mut self, dialog: Option<Dialog>) {
        (self.dialog, self.view_changed) = (dialog, true);
    }

    pub(super) fn here(&self) -> Place {
        match &self.screen {
            Screen::Title => Place::Title,
            Screen::Scores => Place::Scores,
            Screen::Play(sitting) => {
                Place::Round(sitting.name.clone(), sitting.round.record.clone())
            }
            Screen::Replay(replay) => Place::Replay(replay.record.clone(), Some(replay.step())),
        }
    }
}

impl Dialog {
    pub fn title(&self) -> &'static str {
        match self {
            Self::Menu => "Menu",
            Self::Settings => "Settings",
            Self::HowTo(_) => "How to play",
            Self::Options => "Snowball options",
            Self::Daily(GameKind::Snowball) => "Daily match",
            Self::Daily(GameKind::Cave) => "Daily cave",
            Self::Ask(Question::Replace(_)) => "Start a new round?",
            Self::Ask(Question::Restart) => "Leave this cave?",
            Self::Ask(Question::Quit) => "Give up this round?",
            Self::Ask(Question::Cheat) => "Show the whole cave?",
            Self::Name { .. } => "Who is playing?",
        }
    }
}
