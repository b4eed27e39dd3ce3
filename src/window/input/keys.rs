//! Keys as the games understand them, on any layout.

use std::fmt;

use bevy::ecs::resource::Resource;
use bevy::input::keyboard::{Key as LogicalKey, KeyCode, KeyboardInput};
use bevy::window::WindowEvent;

use crate::grid::Direction;
use crate::move_keys::MOVE_KEYS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    /// A lower-case letter, a digit or a sign.
    Typed(char),
    /// A letter with Ctrl, or with Cmd on a Mac.
    Control(char),
    /// In a binding: whatever is typed.
    AnyTyped,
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
    pub fn arrows<T>(meaning: impl Fn(Direction) -> T) -> [(Self, T); 4] {
        Direction::ALL.map(|way| (Self::Arrow(way), meaning(way)))
    }

    /// I, J, K and L.
    pub fn moves<T>(meaning: impl Fn(Direction) -> T) -> [(Self, T); 4] {
        MOVE_KEYS.each_ref().map(|key| (Self::Typed(key.letter), meaning(key.way)))
    }
}

/// What is printed on it.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Typed(character) => write!(f, "{}", character.to_uppercase()),
            Self::Control(letter) => write!(f, "Ctrl+{}", letter.to_uppercase()),
            Self::Function(number) => write!(f, "F{number}"),
            Self::Arrow(Direction::North) => f.write_str("Up"),
            Self::Arrow(Direction::East) => f.write_str("Right"),
            Self::Arrow(Direction::South) => f.write_str("Down"),
            Self::Arrow(Direction::West) => f.write_str("Left"),
            Self::Escape => f.write_str("Esc"),
            Self::Erase => f.write_str("Del"),
            Self::PageUp => f.write_str("PgUp"),
            Self::PageDown => f.write_str("PgDn"),
            Self::AnyTyped => f.write_str("Any letter"),
            Self::Enter => f.write_str("Enter"),
            Self::Space => f.write_str("Space"),
            Self::Home => f.write_str("Home"),
            Self::End => f.write_str("End"),
            Self::Tab => f.write_str("Tab"),
        }
    }
}

#[derive(Clone)]
pub(super) struct KeyPress {
    pub input: KeyboardInput,
    /// None for a release, and for a key that only widgets know.
    pub key: Option<Key>,
    /// Ctrl, Alt or Cmd was held.
    pub in_chord: bool,
}

#[derive(Resource, Default)]
pub(crate) struct Keyboard {
    chord_keys: Vec<KeyCode>,
    /// The last letter typed was a Latin one.
    is_latin: bool,
}

impl Keyboard {
    /// Returns whether Ctrl, Alt or Cmd was thought to be held.
    pub fn release_chord(&mut self) -> bool {
        !std::mem::take(&mut self.chord_keys).is_empty()
    }

    /// A Mac reports Ctrl+click as the left button. Elsewhere it means nothing, so it may mark too.
    pub(super) fn turns_click_secondary(&self) -> bool {
        self.chord_keys
            .iter()
            .any(|key| matches!(key, KeyCode::ControlLeft | KeyCode::ControlRight))
    }

    /// With Alt too it is no shortcut, but Windows's way of saying AltGr.
    fn holds_control(&self) -> bool {
        let is_alt = |key: &KeyCode| matches!(key, KeyCode::AltLeft | KeyCode::AltRight);
        !self.chord_keys.is_empty() && !self.chord_keys.iter().any(is_alt)
    }

    pub(super) fn follow(&mut self, event: &WindowEvent) -> Option<KeyPress> {
        use LogicalKey::{Alt, Control, Super};
        if let WindowEvent::KeyboardFocusLost(_) = event {
            self.release_chord();
        }
        let WindowEvent::KeyboardInput(input) = event else { return None };
        self.chord_keys.retain(|&held| held != input.key_code);
        let is_press = input.state.is_pressed();
        if is_press && matches!(input.logical_key, Control | Alt | Super) {
            self.chord_keys.push(input.key_code);
        }
        let key = if is_press { self.read(input) } else { None };
        Some(KeyPress { input: input.clone(), key, in_chord: !self.chord_keys.is_empty() })
    }

    fn read(&mut self, input: &KeyboardInput) -> Option<Key> {
        Some(match &input.logical_key {
            LogicalKey::Character(text) => {
                let character = self.typed(text.chars().next()?, input.key_code);
                if self.holds_control() { Key::Control(character) } else { Key::Typed(character) }
            }
            LogicalKey::ArrowUp => Key::Arrow(Direction::North),
            LogicalKey::ArrowRight => Key::Arrow(Direction::East),
            LogicalKey::ArrowDown => Key::Arrow(Direction::South),
            LogicalKey::ArrowLeft => Key::Arrow(Direction::West),
            LogicalKey::Enter => Key::Enter,
            LogicalKey::Space => Key::Space,
            LogicalKey::Escape => Key::Escape,
            LogicalKey::Backspace | LogicalKey::Delete => Key::Erase,
            LogicalKey::Home => Key::Home,
            LogicalKey::End => Key::End,
            LogicalKey::PageUp => Key::PageUp,
            LogicalKey::PageDown => Key::PageDown,
            LogicalKey::Tab => Key::Tab,
            LogicalKey::F1 => Key::Function(1),
            LogicalKey::F2 => Key::Function(2),
            LogicalKey::F3 => Key::Function(3),
            LogicalKey::F4 => Key::Function(4),
            LogicalKey::F5 => Key::Function(5),
            LogicalKey::F6 => Key::Function(6),
            LogicalKey::F7 => Key::Function(7),
            LogicalKey::F8 => Key::Function(8),
            LogicalKey::F9 => Key::Function(9),
            LogicalKey::F10 => Key::Function(10),
            LogicalKey::F11 => Key::Function(11),
            LogicalKey::F12 => Key::Function(12),
            _ => return None,
        })
    }

    /// Letters follow the layout. Only a script with no Latin letters falls back to the key's place.
    fn typed(&mut self, character: char, place: KeyCode) -> char {
        const LAST_LATIN: char = '\u{24f}';
        if character.is_lowercase() || character.is_alphabetic() && character > LAST_LATIN {
            self.is_latin = character <= LAST_LATIN;
        }

        let fallback = match (character, place) {
            ('a'..='z' | 'A'..='Z' | '0'..='9', _) => None,
            // Turkish has an I with no dot where others have I, and a capital with one.
            ('ı' | 'İ', _) => Some('i'),
            // Greek and Hebrew put signs here. So do kinds of Dvorak, where they must stay signs.
            (';' | ':' | '/', KeyCode::KeyQ) | ('\'', KeyCode::KeyW) if !self.is_latin => {
                qwerty_letter(place)
            }
            // AZERTY needs Shift for its digits.
            (..=LAST_LATIN, _) => qwerty_digit(place),
            _ => qwerty_letter(place).or(qwerty_digit(place)),
        };
        fallback.unwrap_or(character).to_ascii_lowercase()
    }
}

fn qwerty_letter(place: KeyCode) -> Option<char> {
    use KeyCode::*;
    let places = [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO,
        KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ];
    ('a'..='z').nth(places.iter().position(|&known| known == place)?)
}

fn qwerty_digit(place: KeyCode) -> Option<char> {
    use KeyCode::*;
    let places = [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
    ('0'..='9').nth(places.iter().position(|&known| known == place)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_read_by_its_letter_or_else_by_its_place() {
        use KeyCode::{Digit1, KeyA, KeyI, KeyL, KeyQ, KeyW};
        for (layout, presses, read) in [
            ("AZERTY", &[('q', KeyA), ('&', Digit1)][..], "q1"),
            ("Dvorak", &[('\'', KeyQ), (',', KeyW)], "',"),
            ("Programmer Dvorak", &[('n', KeyL), (';', KeyQ)], "n;"),
            ("Russian", &[('й', KeyQ), ('Д', KeyL)], "ql"),
            ("Greek", &[(';', KeyQ), ('ς', KeyW), (';', KeyQ)], "qwq"),
            ("Hebrew", &[('/', KeyQ), ('\'', KeyW), ('ך', KeyL)], "qwl"),
            ("Turkish", &[('ı', KeyI), ('I', KeyI), ('İ', KeyCode::Quote)], "iii"),
        ] {
            let mut keyboard = Keyboard::default();
            let typed = presses.iter().map(|&(character, place)| keyboard.typed(character, place));
            assert_eq!(typed.collect::<String>(), read, "{layout}");
        }
    }
}
