//! Keys as the games understand them, and what each screen does with one.

use bevy::input::keyboard::{Key as LogicalKey, KeyboardInput};

use super::state::{Action, Dialog, Screen, Session};
use super::{cave, fight};
use crate::grid::Direction;
use crate::round::Seen;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    /// A lower-case letter, a digit or a sign.
    Typed(char),
    Arrow(Direction),
    Enter,
    Space,
    Escape,
    Erase,
    Home,
    End,
    PageUp,
    PageDown,
    Tab,
    Function(u8),
}

impl Key {
    pub fn of(input: &KeyboardInput) -> Option<Self> {
        Some(match &input.logical_key {
            LogicalKey::Character(text) => {
                Self::Typed(typed(text.chars().next()?, &format!("{:?}", input.key_code)))
            }
            LogicalKey::ArrowUp => Self::Arrow(Direction::North),
            LogicalKey::ArrowRight => Self::Arrow(Direction::East),
            LogicalKey::ArrowDown => Self::Arrow(Direction::South),
            LogicalKey::ArrowLeft => Self::Arrow(Direction::West),
            LogicalKey::Enter => Self::Enter,
            LogicalKey::Space => Self::Space,
            LogicalKey::Escape => Self::Escape,
            LogicalKey::Backspace | LogicalKey::Delete => Self::Erase,
            LogicalKey::Home => Self::Home,
            LogicalKey::End => Self::End,
            LogicalKey::PageUp => Self::PageUp,
            LogicalKey::PageDown => Self::PageDown,
            LogicalKey::Tab => Self::Tab,
            LogicalKey::F1 => Self::Function(1),
            LogicalKey::F5 => Self::Function(5),
            LogicalKey::F6 => Self::Function(6),
            LogicalKey::F9 => Self::Function(9),
            LogicalKey::F11 => Self::Function(11),
            _ => return None,
        })
    }

    /// An arrow, or one of I, J, K and L.
    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Arrow(way) => Some(way),
            Self::Typed(letter) => Direction::from_key(letter),
            _ => None,
        }
    }
}

/// Letters follow the layout. Only a script with no Latin letters falls back to the key's place.
fn typed(character: char, place: &str) -> char {
    const LAST_LATIN: char = '\u{24f}';
    let by_place = |prefix| place.strip_prefix(prefix).and_then(|name: &str| name.parse().ok());
    let fallback = match character {
        'a'..='z' | 'A'..='Z' | '0'..='9' => None,
        // AZERTY needs Shift for its digits.
        ..=LAST_LATIN => by_place("Digit"),
        _ => by_place("Key").or(by_place("Digit")),
    };
    fallback.unwrap_or(character).to_ascii_lowercase()
}

/// Who a key press is for.
pub(super) enum Binding {
    Act(Action),
    Ignore,
    /// The focused button or text field.
    Widgets,
}

/// What egui's keyboard focus is on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Focus {
    Nothing,
    Widget,
    TextField,
}

pub(super) fn bind(session: &Session, key: Key, focus: Focus) -> Binding {
    let action = match (key, &session.dialog) {
        (Key::Function(5), _) => Action::Retry,
        (Key::Function(6), _) => Action::DismissNotices,
        (Key::Function(9), _) => Action::ToggleMute,
        (Key::Function(11), _) => Action::ToggleFullScreen,
        (Key::Escape, Some(_)) | (Key::Function(1), Some(Dialog::HowTo(_))) => Action::CloseDialog,
        // Someone who starts playing has read enough. The key itself is not a blind move.
        (Key::Typed(_), Some(Dialog::HowTo(_))) => Action::CloseDialog,
        (Key::Function(1), None | Some(Dialog::Menu)) => {
            Action::Open(Dialog::HowTo(session.mode()))
        }
        (_, Some(_)) => return Binding::Widgets,
        (_, None) => return bind_on_screen(&session.screen, key, focus),
    };
    Binding::Act(action)
}

fn bind_on_screen(screen: &Screen, key: Key, focus: Focus) -> Binding {
    let action = match (screen, key) {
        (Screen::Title | Screen::Play(_), Key::Escape) => Some(Action::Open(Dialog::Menu)),
        (_, Key::Escape) => Some(Action::Back),
        (Screen::Title, _) => None,
        (Screen::Scores, Key::Enter) if focus == Focus::Nothing => Some(Action::ReplaySelected),
        (Screen::Scores, _) => rows_moved(key, focus).map(Action::MoveSelection),
        (Screen::Replay(replay), _) => match key {
            Key::Arrow(Direction::West) => Some(Action::Seek(replay.stop().saturating_sub(1))),
            Key::Arrow(Direction::East) => Some(Action::Seek(replay.stop() + 1)),
            Key::Home => Some(Action::Seek(0)),
            Key::End => Some(Action::Seek(usize::MAX)),
            Key::Typed('h') => Some(Action::ToggleHidden),
            Key::Typed('t') => Some(Action::Practise),
            _ => None,
        },
        (Screen::Play(sitting), _) if sitting.is_over() => match key {
            _ if !sitting.card_takes_keys() => return Binding::Ignore,
            Key::Enter if focus == Focus::Nothing => Some(Action::PlayAgain),
            Key::Typed('r') => Some(Action::PlayAgain),
            Key::Typed('n') => Some(Action::Open(Dialog::new_player())),
            Key::Typed('q') => Some(Action::ToTitle),
            Key::PageUp | Key::PageDown => fight::bind(key),
            _ => None,
        },
        (Screen::Play(sitting), _) => {
            let action = match &sitting.round.seen {
                Seen::Snowball(_) => fight::bind(key),
                Seen::Cave(_) if matches!(key, Key::PageUp | Key::PageDown) => {
                    return Binding::Widgets;
                }
                Seen::Cave(seen) => cave::bind(seen, sitting.tool, key),
            };
            return action.map_or(Binding::Ignore, Binding::Act);
        }
    };
    action.map_or(Binding::Widgets, Binding::Act)
}

fn rows_moved(key: Key, focus: Focus) -> Option<isize> {
    match key {
        Key::Arrow(Direction::North) => Some(-1),
        Key::Arrow(Direction::South) => Some(1),
        Key::PageUp => Some(-10),
        Key::PageDown => Some(10),
        Key::Home if focus != Focus::TextField => Some(isize::MIN),
        Key::End if focus != Focus::TextField => Some(isize::MAX),
        _ => None,
    }
}
