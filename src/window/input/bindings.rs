//! The one table of what keys mean. The handlers, the buttons' key caps and F1 all read it.

use bevy::prelude::*;

use super::intent::Intent;
use super::keys::Key;
use crate::window::navigation::{Dialog, KeyContext};

/// Some keys that belong together, each with its intent.
pub(crate) struct Binding {
    keys: Vec<(Key, Intent)>,
    label: String,
    help: Option<String>,
    /// A climb refuses it, and so does not list it.
    is_aid: bool,
    /// It acts again and again while its key is held.
    repeats: bool,
}

pub(crate) fn binding(key: Key, intent: impl Into<Intent>) -> Binding {
    Binding::of([(key, intent)])
}

impl Binding {
    pub fn of(keys: impl IntoIterator<Item = (Key, impl Into<Intent>)>) -> Self {
        let keys: Vec<_> = keys.into_iter().map(|(key, intent)| (key, intent.into())).collect();
        let label = match &keys[..] {
            [(Key::Arrow(_), _), _, _, _] => "Arrows".to_owned(),
            [(first, _), _, _, _, .., (last, _)] => format!("{first} to {last}"),
            _ => keys.iter().map(|(key, _)| key.to_string()).collect::<Vec<_>>().join(" "),
        };
        Self { keys, label, help: None, is_aid: false, repeats: false }
    }

    pub fn and(mut self, other: Self) -> Self {
        self.keys.extend(other.keys);
        Self { label: format!("{}, {}", self.label, other.label), ..self }
    }

    /// The keys that every program has for undoing, which repeat while they are held.
    pub fn undo(intent: impl Into<Intent>) -> Self {
        let intent = intent.into();
        let keys = vec![(Key::Typed('z'), intent.clone()), (Key::Control('z'), intent)];
        Self { keys, label: "Z".to_owned(), help: None, is_aid: false, repeats: true }
    }

    pub fn aid(self) -> Self {
        Self { is_aid: true, ..self }
    }

    /// Lists it under F1.
    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }
}

type Condition = Box<dyn Fn(&KeyContext) -> bool + Send + Sync>;

/// Later groups come before earlier ones.
#[derive(Resource, Default)]
pub(crate) struct Bindings(Vec<(Condition, Vec<Binding>)>);

impl Bindings {
    fn active(&self, now: &KeyContext) -> impl DoubleEndedIterator<Item = &Vec<Binding>> {
        self.0.iter().filter(move |(when, _)| when(now)).map(|(_, group)| group)
    }

    pub fn keys(&self, now: &KeyContext) -> impl Iterator<Item = &(Key, Intent)> {
        self.active(now).rev().flatten().flat_map(|binding| &binding.keys)
    }

    pub(super) fn intent(&self, now: &KeyContext, key: Key) -> Option<Intent> {
        let fits = |bound| bound == key || bound == Key::AnyTyped && matches!(key, Key::Typed(_));
        self.keys(now).find(|(bound, _)| fits(*bound)).map(|(_, intent)| intent.clone())
    }

    pub(super) fn intent_when_held(&self, now: &KeyContext, key: Key) -> Option<Intent> {
        let repeating = self.active(now).flatten().filter(|binding| binding.repeats);
        let (_, intent) =
            repeating.flat_map(|binding| &binding.keys).find(|(bound, _)| *bound == key)?;
        Some(intent.clone())
    }

    /// The keys' names, and what they do.
    pub fn help(&self, now: &KeyContext) -> impl Iterator<Item = (&str, &str)> {
        let bindings =
            self.active(now).flatten().filter(|binding| !(binding.is_aid && now.is_climb));
        bindings.filter_map(|binding| Some((binding.label.as_str(), binding.help.as_deref()?)))
    }

    /// What to say about a key that means nothing here.
    pub(super) fn refusal(&self, now: &KeyContext, stray: char) -> String {
        let allowed: Vec<&str> = self.help(now).map(|(keys, _)| keys).collect();
        let key =
            if stray.is_alphanumeric() { Key::Typed(stray).to_string() } else { "That key".into() };
        format!("{key} does nothing. Use {} or F1.", allowed.join(", "))
    }
}

pub(crate) trait Bind {
    /// For keys that hold with a dialog open too.
    fn bind_in_dialogs(
        &mut self,
        when: impl Fn(&KeyContext) -> bool + Send + Sync + 'static,
        bindings: impl IntoIterator<Item = Binding>,
    ) -> &mut Self;

    fn bind(
        &mut self,
        when: impl Fn(&KeyContext) -> bool + Send + Sync + 'static,
        bindings: impl IntoIterator<Item = Binding>,
    ) -> &mut Self {
        self.bind_in_dialogs(move |now| now.dialog == Dialog::None && when(now), bindings)
    }
}

impl Bind for App {
    fn bind_in_dialogs(
        &mut self,
        when: impl Fn(&KeyContext) -> bool + Send + Sync + 'static,
        bindings: impl IntoIterator<Item = Binding>,
    ) -> &mut Self {
        let group = (Box::new(when) as Condition, bindings.into_iter().collect());
        self.world_mut().resource_mut::<Bindings>().0.push(group);
        self
    }
}
