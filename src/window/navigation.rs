//! Which screen and dialog are in view, and the way back from them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::input::{Bind, Intent, Key, binding};
use crate::game::Outcome;
use crate::round::{Code, GameKind, Mode, Name, Record};
use crate::snowball::sureshot::Animal;
use crate::wumpus::Twist;

pub(super) fn plugin(app: &mut App) {
    use Dialog::{Menu, None};
    app.init_state::<Screen>()
        .init_state::<Dialog>()
        .add_sub_state::<Stage>()
        .insert_resource(Place::Plain(Screen::Title))
        .add_observer(go)
        .add_observer(ask)
        .bind(|_| true, [binding(Key::Escape, Go::Back)])
        .bind(
            |now| matches!(now.screen, Screen::Title | Screen::Play),
            [binding(Key::Escape, Go::Open(Menu))],
        )
        .bind_in_dialogs(|now| now.dialog != None, [binding(Key::Escape, Go::CloseDialog)]);
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Screen {
    #[default]
    Title,
    FreePlay(GameKind),
    Journey(GameKind),
    Scores,
    Play,
    Review,
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Play)]
pub(super) enum Stage {
    #[default]
    Playing,
    /// The rules have ended the round, and the picture is still on its way there.
    Ending,
    EndCard(Outcome),
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Dialog {
    #[default]
    None,
    Menu,
    Settings,
    HowTo,
    Options,
    Twists,
    /// The card of one twist.
    Twist(Twist),
    /// A mode in one sentence, for a journey.
    Brief(Mode),
    Cast,
    /// The card of one animal.
    Nature(Animal),
    /// Draws nothing, and holds all input until the round is dealt.
    Dealing,
    Daily(GameKind),
    /// Shows the [`Question`].
    Ask,
    Name(Naming),
    /// A chapter's end, by its place on the journey in view.
    Celebration(usize),
}

/// What follows once a player is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Naming {
    Only,
    Play(Code),
    /// The round in view ends, and another of its kind begins.
    NextRound,
}

/// A screen with all that it needs to open. The resource is the one in view.
///
/// Rounds are kept as records, since the world holds one at a time.
#[derive(Resource, Clone, Debug, PartialEq)]
pub(super) enum Place {
    /// One that needs nothing more.
    Plain(Screen),
    Round(Record, Stakes),
    /// After so many commands, or wherever its review has most to say.
    Review(Record, Option<usize>),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Stakes {
    /// Neither kept nor scored.
    Practice,
    Scored {
        name: Name,
        /// The player has had this code before, so the round counts as assisted.
        is_second_try: bool,
    },
}

impl Place {
    pub fn record(&self) -> Option<&Record> {
        match self {
            Self::Plain(_) => None,
            Self::Round(record, _) | Self::Review(record, _) => Some(record),
        }
    }

    pub fn code(&self) -> Option<Code> {
        self.record().map(|record| record.code)
    }

    /// Whose round is in view, if it will be scored.
    pub fn player(&self) -> Option<&Name> {
        if let Self::Round(_, Stakes::Scored { name, .. }) = self { Some(name) } else { None }
    }

    pub fn is_practice(&self) -> bool {
        matches!(self, Self::Round(_, Stakes::Practice))
    }

    /// To the round in view as it stood after so many commands, as practice.
    pub fn practice_from(&self, commands: usize) -> Option<Go> {
        let practice = Self::Round(self.record()?.opening(commands), Stakes::Practice);
        Some(if self.is_practice() { Go::Instead(practice) } else { Go::Visit(practice) })
    }

    pub fn is_second_try(&self) -> bool {
        matches!(self, Self::Round(_, Stakes::Scored { is_second_try: true, .. }))
    }

    pub fn screen(&self) -> Screen {
        match *self {
            Self::Plain(screen) => screen,
            Self::Round(..) => Screen::Play,
            Self::Review(..) => Screen::Review,
        }
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
pub(super) enum Go {
    /// With no way back.
    To(Place),
    Visit(Place),
    /// With the same way back.
    Instead(Place),
    Back,
    Open(Dialog),
    CloseDialog,
}

impl Go {
    pub const TITLE: Self = Self::To(Place::Plain(Screen::Title));
    pub const SCORES: Self = Self::Visit(Place::Plain(Screen::Scores));
}

fn go(
    go: On<Go>,
    mut way_back: Local<Vec<Place>>,
    mut here: ResMut<Place>,
    mut screen: ResMut<NextState<Screen>>,
    mut stage: ResMut<NextState<Stage>>,
    mut dialog: ResMut<NextState<Dialog>>,
) {
    *here = match &*go {
        &Go::Open(opened) => return dialog.set(opened),
        Go::CloseDialog => return dialog.set(Dialog::None),
        Go::Back => way_back.pop().unwrap_or(Place::Plain(Screen::Title)),
        Go::To(place) => {
            way_back.clear();
            place.clone()
        }
        Go::Instead(place) => place.clone(),
        Go::Visit(place) => {
            way_back.push(here.clone());
            place.clone()
        }
    };
    // Even from a screen to itself, so that one round is cleared away for the next.
    screen.set(here.screen());
    stage.set(Stage::Playing);
    dialog.set(Dialog::None);
}

/// Asks before something that cannot be undone.
#[derive(Event, Resource, Clone, Debug, PartialEq)]
pub(super) struct Question {
    pub title: &'static str,
    pub text: String,
    pub warning: Option<&'static str>,
    /// The first is the one that Enter gives. Cancel is always offered too.
    pub answers: Vec<(&'static str, Intent)>,
}

fn ask(question: On<Question>, mut commands: Commands) {
    commands.insert_resource(question.clone());
    commands.trigger(Go::Open(Dialog::Ask));
}

/// All that decides what a key means.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Situation {
    pub screen: Screen,
    pub dialog: Dialog,
    pub stage: Option<Stage>,
    /// Of the round in view.
    pub mode: Option<Mode>,
    pub is_practice: bool,
    pub focus: Focus,
}

/// What egui's keyboard focus is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Focus {
    #[default]
    Nothing,
    Widget,
    TextField,
}

impl Situation {
    /// In the middle of a scored round of `mode`.
    pub fn playing(mode: Mode) -> Self {
        Self { screen: Screen::Play, stage: Some(Stage::Playing), mode: Some(mode), ..default() }
    }

    pub fn is_playing(&self) -> bool {
        self.stage == Some(Stage::Playing)
    }

    pub fn shows_end_card(&self) -> bool {
        matches!(self.stage, Some(Stage::EndCard(_)))
    }
}

#[derive(SystemParam)]
pub(super) struct Whereabouts<'w> {
    pub place: Res<'w, Place>,
    screen: Res<'w, State<Screen>>,
    dialog: Res<'w, State<Dialog>>,
    stage: Option<Res<'w, State<Stage>>>,
}

impl Whereabouts<'_> {
    /// As if no widget had the keyboard.
    pub fn now(&self) -> Situation {
        Situation {
            screen: **self.screen,
            dialog: **self.dialog,
            stage: self.stage.as_deref().map(|stage| **stage),
            mode: self.place.code().map(|code| code.rules.mode()),
            is_practice: self.place.is_practice(),
            focus: Focus::Nothing,
        }
    }
}
