//! The dialog that asks before something that cannot be undone.

use bevy::prelude::*;

use super::input::{InputQueue, Intent};
use super::navigation::{Dialog, Go};
use super::panels::{Layer, RootUi};
use super::theme::widgets::Button;
use super::theme::{self, layout};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask)
        .add_observer(answer)
        .add_systems(Update, show.run_if(in_state(Dialog::Question)).in_set(Layer::Dialog));
}

/// Trigger it to ask it.
#[derive(Event, Resource, Clone, Debug, PartialEq)]
pub(super) struct Question {
    title: &'static str,
    text: String,
    warning: Option<&'static str>,
    answers: Vec<(String, Intent)>,
    enter_cancels: bool,
}

impl Question {
    pub fn new(title: &'static str, text: impl Into<String>) -> Self {
        Self { title, text: text.into(), warning: None, answers: Vec::new(), enter_cancels: false }
    }

    pub fn with_warning(self, warning: Option<&'static str>) -> Self {
        Self { warning, ..self }
    }

    /// For a question that the player cannot have expected, which a second Enter must not answer.
    pub fn cancel_first(self) -> Self {
        Self { enter_cancels: true, ..self }
    }

    /// The first is the one that Enter gives. Cancel is always offered too.
    pub fn with_answer(mut self, label: impl Into<String>, intent: impl Into<Intent>) -> Self {
        self.answers.push((label.into(), intent.into()));
        self
    }
}

fn ask(question: On<Question>, mut commands: Commands) {
    commands.insert_resource(question.clone());
    commands.trigger(Go::Open(Dialog::Question));
}

/// Closes the dialog, and then carries this out.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct CloseThen(pub Intent);

fn answer(answer: On<CloseThen>, mut queue: ResMut<InputQueue>) {
    queue.send_first(vec![Go::CloseDialog.into(), answer.0.clone()]);
}

fn show(ui: Res<RootUi>, question: Res<Question>) {
    let leader = if question.enter_cancels { question.answers.len() } else { 0 };
    let button = |index: usize, label: &str| {
        if index == leader { Button::primary(label).leading(true) } else { Button::new(label) }
    };
    let mut buttons = Vec::new();
    for (index, (label, intent)) in question.answers.iter().enumerate() {
        buttons.push(button(index, label).sends(CloseThen(intent.clone())));
    }
    buttons.push(button(buttons.len(), "Cancel").sends(Go::CloseDialog));
    layout::dialog(&ui, question.title, layout::DIALOG_WIDTH, buttons, |ui| {
        ui.label(&question.text);
        if let Some(warning) = question.warning {
            ui.colored_label(theme::GOLD, warning);
        }
    });
}
