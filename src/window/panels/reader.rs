//! What the game tells a screen reader, beyond what egui knows of its widgets.

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Live, Node, Role};
use bevy_egui::egui::{Id, Response, Ui};

use super::description::{Describer, Remarks};
use super::{Layer, RootUi};
use crate::window::input::Refuse;
use crate::window::navigation::{Dialog, Screen};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ScreenReader>()
        .init_resource::<Unspoken>()
        .add_observer(|said: On<Announce>, mut unspoken: ResMut<Unspoken>| {
            unspoken.of_the_round.push(said.0.clone())
        })
        .add_observer(|why: On<Refuse>, mut unspoken: ResMut<Unspoken>| {
            unspoken.refusals.push(why.0.clone())
        })
        .add_observer(|_: On<RepeatNotes>, mut unspoken: ResMut<Unspoken>| {
            unspoken.repeats_notes = true
        })
        .add_systems(OnExit(Screen::Play), |mut unspoken: ResMut<Unspoken>| {
            unspoken.of_the_round.clear()
        })
        .add_systems(Update, hand_over.after(Layer::Begin).before(Layer::Notices));
}

/// The platform sets this.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum ScreenReader {
    /// Nothing is described, which saves the work.
    #[default]
    Absent,
    /// A page cannot tell whether one is running, so it is always described.
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code))]
    Possible,
    Running,
}

/// Something to be said once about the round in view, such as what a turn came to.
#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct Announce(pub String);

/// Has the notes in view said again, unless there is something new to say.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct RepeatNotes;

#[derive(Resource, Default)]
struct Unspoken {
    /// These wait for any dialog to close, or a round's opening would be lost under its first card.
    of_the_round: Vec<String>,
    refusals: Vec<String>,
    repeats_notes: bool,
}

fn hand_over(
    ui: Res<RootUi>,
    reader: Res<ScreenReader>,
    dialog: Res<State<Dialog>>,
    mut unspoken: ResMut<Unspoken>,
) {
    let mut lines = Vec::new();
    if *dialog == Dialog::None {
        lines.append(&mut unspoken.of_the_round);
    }
    lines.append(&mut unspoken.refusals);
    let repeats_notes = std::mem::take(&mut unspoken.repeats_notes);
    if *reader != ScreenReader::Absent {
        // egui ignores a plugin that it has already.
        ui.ctx().add_plugin(Describer::default());
        Remarks::edit(ui.ctx(), |remarks| {
            remarks.lines = lines;
            remarks.repeats_notes = repeats_notes;
        });
    }
}

pub(crate) trait Spoken {
    /// Changes what is said of a widget, or of a `Ui` by its `unique_id`.
    fn edit_node(&self, id: Id, edit: impl FnOnce(&mut Node));
    /// Makes this `Ui` a dialog, a list or the like.
    fn set_role(&self, role: Role, name: &str);
    /// Each line of text in this `Ui` is announced when it first appears.
    fn announce_changes(&self);
    /// Where the reader's focus should be while `holder` has the keyboard, or with None while no
    /// widget has. The arrow keys move such a place without egui's knowing.
    fn lead_reader_to(&self, target: Id, holder: Option<&Response>);
}

impl Spoken for Ui {
    fn edit_node(&self, id: Id, edit: impl FnOnce(&mut Node)) {
        self.ctx().accesskit_node_builder(id, edit);
    }

    fn set_role(&self, role: Role, name: &str) {
        self.edit_node(self.unique_id(), |node| {
            node.set_role(role);
            if !name.is_empty() {
                node.set_label(name);
            }
        });
    }

    fn announce_changes(&self) {
        self.edit_node(self.unique_id(), |node| node.set_live(Live::Polite));
    }

    fn lead_reader_to(&self, target: Id, holder: Option<&Response>) {
        let focused = self.memory(|memory| memory.focused());
        if self.is_enabled() && focused == holder.map(|holder| holder.id) {
            Remarks::edit(self.ctx(), |remarks| remarks.focus = Some(target.accesskit_id()));
        }
    }
}
