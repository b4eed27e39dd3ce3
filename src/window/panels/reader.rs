//! What the game tells a screen reader, beyond what egui knows of its widgets.

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Live, Node, Role};
use bevy_egui::egui::{Id, Response, Ui};

use super::description::{Describer, Remarks};
use super::{Layer, RootUi};
use crate::window::input::Refuse;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ScreenReader>()
        .init_resource::<Unspoken>()
        .add_observer(|said: On<Announce>, mut lines: ResMut<Unspoken>| {
            lines.0.push(said.0.clone())
        })
        .add_observer(|why: On<Refuse>, mut lines: ResMut<Unspoken>| lines.0.push(why.0.clone()))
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

/// Something to be said once, such as what a turn came to.
#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct Announce(pub String);

#[derive(Resource, Default)]
struct Unspoken(Vec<String>);

fn hand_over(ui: Res<RootUi>, reader: Res<ScreenReader>, mut unspoken: ResMut<Unspoken>) {
    let lines = std::mem::take(&mut unspoken.0);
    if *reader != ScreenReader::Absent {
        // egui ignores a plugin that it has already.
        ui.ctx().add_plugin(Describer::default());
        Remarks::edit(ui.ctx(), |remarks| remarks.lines = lines);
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
