//! The ids by which a screen reader knows the nodes.
//!
//! egui gives a widget the same id whenever it is shown. But AT-SPI takes a node that has once gone
//! for dead, and Orca never speaks of it again. So a node gets a new id each time that it appears.

use std::collections::HashMap;

use bevy_egui::egui::accesskit::{Node, NodeId, Role, TreeUpdate};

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
            node.set_children(node.children().iter().copied().map(alias).collect::<Vec<_>>());
        }
        update.focus = alias(update.focus);
    }

    /// egui's id for the node that a reader means. The root has its own, and one that has gone has none.
    pub fn original(&self, id: NodeId) -> Option<NodeId> {
        self.current.iter().find(|(_, alias)| alias.id == id).map(|(&own, _)| own)
    }
}
