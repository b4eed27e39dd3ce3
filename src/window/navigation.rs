//! Which screen and dialog are in view, and the way back from them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::Outcome;
use crate::round::{Code, GameKind, Mode, Name, Origin, Record, Stop};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_state::<Dialog>()
        .add_sub_state::<Stage>()
        .insert_resource(Location::Screen(Screen::Title))
        .init_resource::<Trail>()
        .init_resource::<DialogBeneath>()
        .add_observer(go);
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Screen {
    #[default]
    Title,
    Collection(GameKind),
    Journey(GameKind),
    Climb(GameKind),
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
    Notebook,
    Question,
    Player,
    Daily(GameKind),

    /// One of the cards that the games register, by its name.
    Card(&'static str),
    /// One that a plugin above keeps to itself, by a name of its choosing.
    Custom(&'static str),
    /// Draws nothing, and holds all input until the round is dealt.
    Dealing,
}

/// A screen with all that it needs to open. The resource is the one in view.
///
/// Rounds are kept as records, since the world holds one at a time.
#[derive(Resource, Clone, Debug, PartialEq)]
pub(super) enum Location {
    /// One that needs nothing more.
    Screen(Screen),
    /// A round that is kept while it waits, and scored.
    Round(Record, Attempt),
    /// Neither kept nor scored. Entered from a round's end card, it has that round's origin.
    Practice(Record, Option<Origin>),
    /// After so many commands, or wherever its review has most to say.
    Review(Record, Option<usize>),
}

/// Whose round it is, and how they came to it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Attempt {
    pub name: Name,
    pub origin: Origin,
    /// With one, the round counts as assisted.
    pub spoiler: Option<Spoiler>,
}

/// How a player has seen a round's deal before.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Spoiler {
    EarlierTry,
    Replay,
}

impl Location {
    pub fn screen(&self) -> Screen {
        match *self {
            Self::Screen(screen) => screen,
            Self::Round(..) | Self::Practice(..) => Screen::Play,
            Self::Review(..) => Screen::Review,
        }
    }

    pub fn record(&self) -> Option<&Record> {
        match self {
            Self::Screen(_) => None,
            Self::Round(record, _) | Self::Practice(record, _) | Self::Review(record, _) => {
                Some(record)
            }
        }
    }

    pub fn code(&self) -> Option<Code> {
        self.record().map(|record| record.code)
    }

    /// None unless a round is in view that will be scored.
    pub fn attempt(&self) -> Option<&Attempt> {
        if let Self::Round(_, attempt) = self { Some(attempt) } else { None }
    }

    pub fn player(&self) -> Option<&Name> {
        self.attempt().map(|attempt| &attempt.name)
    }

    pub fn spoiler(&self) -> Option<Spoiler> {
        self.attempt()?.spoiler
    }

    pub fn origin(&self) -> Option<Origin> {
        match self {
            Self::Round(_, attempt) => Some(attempt.origin),
            Self::Practice(_, origin) => *origin,
            Self::Screen(_) | Self::Review(..) => None,
        }
    }

    /// The stop that the round in view was begun from.
    pub fn stop(&self) -> Option<Stop> {
        Stop::of(self.code()?, self.origin()?)
    }

    pub fn is_at_a_chosen_stop(&self) -> bool {
        self.stop().is_some_and(|stop| stop.puzzle.is_some())
    }

    /// The number of the climb whose rung is being played. Practice is no part of one.
    pub fn climb(&self) -> Option<u32> {
        self.attempt()?.origin.climb()
    }

    pub fn is_practice(&self) -> bool {
        matches!(self, Self::Practice(..))
    }

    /// The screen that the round in view was picked on.
    pub fn home(&self) -> Go {
        let screen = match (self.origin(), self.code()) {
            (Some(Origin::Journey), Some(code)) => Screen::Journey(code.rules.game()),
            (Some(Origin::Climb(_)), Some(code)) => Screen::Climb(code.rules.game()),
            (Some(Origin::Free), Some(code)) if code.rules.level().is_some() => {
                Screen::Collection(code.rules.game())
            }
            _ => Screen::Title,
        };
        Go::To(Self::Screen(screen))
    }

    /// To the round in view as it stood after so many commands, as practice.
    pub fn practice_from(&self, commands: usize) -> Option<Go> {
        let practice = Self::Practice(self.record()?.up_to(commands), self.origin());
        Some(if self.is_practice() { Go::Instead(practice) } else { Go::Visit(practice) })
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
pub(super) enum Go {
    /// With no way back.
    To(Location),
    /// With a way back to here.
    Visit(Location),
    /// With the same way back.
    Instead(Location),
    Back,
    Open(Dialog),
    /// Closing it brings back the dialog that is open now.
    OpenOver(Dialog),
    CloseDialog,
}

impl Go {
    pub const TITLE: Self = Self::To(Location::Screen(Screen::Title));

    pub const SCORES: Self = Self::Visit(Location::Screen(Screen::Scores));

    /// What a button that leads to a round's home says. None for the title screen.
    pub fn home_name(&self) -> Option<&'static str> {
        match self {
            Self::To(Location::Screen(Screen::Journey(_))) => Some("Map"),
            Self::To(Location::Screen(Screen::Climb(_))) => Some("The climb"),
            Self::To(Location::Screen(Screen::Collection(_))) => Some("Collection"),
            _ => None,
        }
    }
}

/// The places that [`Go::Back`] returns to, the next one last.
#[derive(Resource, Default, Deref, DerefMut)]
struct Trail(Vec<Location>);

/// The dialog that the open one lies over.
#[derive(Resource, Default)]
pub(super) struct DialogBeneath(pub Dialog);

#[derive(SystemParam)]
struct Dialogs<'w> {
    open: Res<'w, State<Dialog>>,
    next: ResMut<'w, NextState<Dialog>>,
    beneath: ResMut<'w, DialogBeneath>,
}

fn go(
    go: On<Go>,
    mut trail: ResMut<Trail>,
    mut here: ResMut<Location>,
    mut screen: ResMut<NextState<Screen>>,
    mut stage: ResMut<NextState<Stage>>,
    dialogs: Dialogs,
) {
    let Dialogs { open: open_dialog, next: mut dialog, mut beneath } = dialogs;
    let covered = std::mem::take(&mut beneath.0);
    *here = match go.event().clone() {
        Go::Open(opened) => {
            dialog.set(opened);
            return;
        }
        Go::OpenOver(opened) => {
            beneath.0 = **open_dialog;
            dialog.set(opened);
            return;
        }
        Go::CloseDialog => {
            dialog.set(covered);
            return;
        }
        Go::Back => trail.pop().unwrap_or(Location::Screen(Screen::Title)),
        Go::To(there) => {
            trail.clear();
            there
        }
        Go::Instead(there) => there,
        Go::Visit(there) => {
            trail.push(here.clone());
            there
        }
    };
    // Even from a screen to itself, so that one round is cleared away for the next.
    screen.set(here.screen());
    stage.set(Stage::Playing);
    dialog.set(Dialog::None);
}

/// All that decides what a key means.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct KeyContext {
    pub screen: Screen,
    pub dialog: Dialog,
    pub stage: Option<Stage>,
    /// Of the round in view.
    pub mode: Option<Mode>,
    pub is_practice: bool,
    pub is_climb: bool,
    pub focus: Focus,
}

/// What egui's keyboard focus is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Focus {
    #[default]
    Nothing,
    Widget,
    /// Its cursor is out, and takes the arrow keys.
    Board,
    TextField,
}

impl KeyContext {
    /// In the middle of a scored round of `mode`.
    pub fn playing(mode: Mode) -> Self {
        Self { screen: Screen::Play, stage: Some(Stage::Playing), mode: Some(mode), ..default() }
    }

    pub fn is_playing(&self) -> bool {
        self.stage == Some(Stage::Playing)
    }

    /// A round is in view, with no dialog over it.
    pub fn is_in_round(&self) -> bool {
        self.screen == Screen::Play && self.dialog == Dialog::None
    }

    pub fn shows_end_card(&self) -> bool {
        matches!(self.stage, Some(Stage::EndCard(_)))
    }
}

#[derive(SystemParam)]
pub(super) struct Navigation<'w> {
    pub location: Res<'w, Location>,
    pub beneath: Res<'w, DialogBeneath>,
    trail: Res<'w, Trail>,
    screen: Res<'w, State<Screen>>,
    dialog: Res<'w, State<Dialog>>,
    stage: Option<Res<'w, State<Stage>>>,
}

impl Navigation<'_> {
    /// The scored round that is in view, or that the way back leads to.
    pub fn round_underneath(&self) -> Option<(&Record, &Attempt)> {
        match self.trail.first().unwrap_or(&self.location) {
            Location::Round(record, attempt) => Some((record, attempt)),
            _ => None,
        }
    }

    /// The round, scored or not, from which the screen in view was visited.
    pub fn played_just_before(&self) -> Option<&Record> {
        self.trail.last().filter(|place| place.screen() == Screen::Play)?.record()
    }

    /// Whether the review in view shows the way through a rung that was lost.
    pub fn shows_the_way(&self) -> bool {
        matches!(self.trail.last(), Some(Location::Screen(Screen::Climb(_))))
    }

    /// One level out, as a browser's Back button goes.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn way_out(&self) -> Go {
        match *self.location {
            _ if *self.dialog != Dialog::None => Go::CloseDialog,
            Location::Round(..) => self.location.home(),
            _ => Go::Back,
        }
    }

    /// How often [`way_out`](Self::way_out) must be taken to reach the title screen.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn depth(&self) -> usize {
        let outermost = self.trail.first().unwrap_or(&self.location);
        let to_title = match outermost {
            Location::Screen(Screen::Title) => 0,
            Location::Round(..) if outermost.home() != Go::TITLE => 2,
            _ => 1,
        };
        let is_shown = |dialog: &Dialog| !matches!(dialog, Dialog::None | Dialog::Dealing);
        to_title
            + self.trail.len()
            + [**self.dialog, self.beneath.0].into_iter().filter(is_shown).count()
    }

    /// As if no widget had the keyboard.
    pub fn now(&self) -> KeyContext {
        KeyContext {
            screen: **self.screen,
            dialog: **self.dialog,
            stage: self.stage.as_deref().map(|stage| **stage),
            mode: self.location.code().map(|code| code.rules.mode()),
            is_practice: self.location.is_practice(),
            is_climb: self.location.climb().is_some(),
            focus: Focus::Nothing,
        }
    }
}
