//! The ids by which a screen reader knows the nodes.
//!
//! egui gives a widget the same id whenever it is shown. But AT-SPI takes a node that has once gone
//! for dead, and Orca never speaks of it again. So a node gets a new id each time that it appears.

use std::collections::HashMap;

use bevy_egui::egui::accesskit::{
    ActionData, ActionRequest, Node, NodeId, Role, TextSelection, TreeUpdate,
};

#[derive(Default)]
pub(super) struct Aliases {
    /// By egui's id, for the nodes of the last pass.
    current: HashMap<NodeId, Alias>,
    given: u64,
}

struct Alias {
    id: NodeId,
    identity: Identity,
}

/// egui gives one screen's first button the id of the last screen's. It is another button, and a
/// reader should not hear that the old one has been renamed.
#[derive(PartialEq)]
struct Identity(Role, Option<String>);

impl Identity {
    fn of(node: &Node) -> Self {
        Self(node.role(), node.label().filter(|_| node.role() == Role::Button).map(str::to_owned))
    }
}

impl Aliases {
    /// Gives every node but the `root` its alias.
    pub fn rename(&mut self, update: &mut TreeUpdate, root: NodeId) {
        let mut earlier = std::mem::take(&mut self.current);
        for (own, node) in update.nodes.iter().filter(|(own, _)| *own != root) {
            let identity = Identity::of(node);
            let id = match earlier.remove(own) {
                Some(alias) if alias.identity == identity => alias.id,
                _ => {
                    self.given += 1;
                    NodeId(self.given)
                }
            };
            self.current.insert(*own, Alias { id, identity });
        }
        let alias = |own: NodeId| self.current.get(&own).map_or(own, |alias| alias.id);
        for (id, node) in &mut update.nodes {
            *id = alias(*id);
            rename_links(node, alias);
        }
        update.focus = alias(update.focus);
    }

    /// Gives a reader's request egui's own ids again.
    pub fn translate(&self, request: &mut ActionRequest) {
        request.target_node = self.original(request.target_node);
        if let Some(ActionData::SetTextSelection(selection)) = &mut request.data {
            rename_ends(selection, |id| self.original(id));
        }
    }

    fn original(&self, id: NodeId) -> NodeId {
        self.current.iter().find(|(_, alias)| alias.id == id).map_or(id, |(&own, _)| own)
    }
}

/// All the ways in which one of egui's nodes names another. AccessKit panics on a link that leads nowhere.
fn rename_links(node: &mut Node, alias: impl Fn(NodeId) -> NodeId + Copy) {
    let all = |ids: &[NodeId]| ids.iter().copied().map(alias).collect::<Vec<_>>();
    node.set_children(all(node.children()));
    if !node.labelled_by().is_empty() {
        node.set_labelled_by(all(node.labelled_by()));
    }
    if let Some(next) = node.next_on_line() {
        node.set_next_on_line(alias(next));
    }
    if let Some(previous) = node.previous_on_line() {
        node.set_previous_on_line(alias(previous));
    }
    if let Some(mut selection) = node.text_selection().copied() {
        rename_ends(&mut selection, alias);
        node.set_text_selection(selection);
    }
}

fn rename_ends(selection: &mut TextSelection, rename: impl Fn(NodeId) -> NodeId) {
    for end in [&mut selection.anchor, &mut selection.focus] {
        end.node = rename(end.node);
    }
}
