//! The one description of the screen, which a desktop's reader and the page's mirror both get.
//!
//! egui makes a node for every widget, and for every `Ui` around one. At the end of each pass this
//! takes out the nodes that say nothing, leaves only the dialog if one is open, and adds the one
//! live region through which everything is announced.

use std::collections::HashMap;

use bevy_egui::egui::accesskit::{Live, Node, NodeId, Role, TreeUpdate};
use bevy_egui::egui::{Context, Event, FullOutput, Id, Plugin, RawInput};

use super::aliases::Aliases;

/// Orca 43, which Debian 12 has, hears no live region outside a browser. But it speaks a new
/// description of whatever has the focus, so on Linux an announcement is given as that.
const ANNOUNCES_BY_FOCUS: bool = cfg!(target_os = "linux");

/// Orca reads a dialog's labels as well as its description, in the order of their places on the
/// screen, and leaves out the short ones. So on Linux they are made one label, with no description.
const JOINS_A_DIALOGS_LABELS: bool = cfg!(target_os = "linux");

/// What the pass has to add to egui's tree.
#[derive(Clone, Default)]
pub(super) struct Remarks {
    pub lines: Vec<String>,
    pub focus: Option<NodeId>,
    /// The screen's name.
    pub title: String,
    /// Another pass follows at once, and the keyboard may be on no widget until then.
    pub is_settling: bool,
    pub repeats_notes: bool,
}

impl Remarks {
    pub fn edit<R>(context: &Context, edit: impl FnOnce(&mut Self) -> R) -> R {
        context.data_mut(|data| edit(data.get_temp_mut_or_default(Id::NULL)))
    }
}

#[derive(Default)]
pub(super) struct Describer {
    /// The lines that asked to be announced in the last pass, and so have been.
    news: Vec<String>,
    dialogs_news: Vec<String>,
    announcement: String,
    /// What had the focus when the announcement was made, for as long as it keeps it.
    messenger: Option<NodeId>,
    /// What is to be announced once the screen has settled.
    waiting: Vec<String>,
    last: Option<TreeUpdate>,
    dialog: Option<NodeId>,
    aliases: Aliases,
}

impl Plugin for Describer {
    fn debug_name(&self) -> &'static str {
        "describer"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        for event in &mut input.events {
            if let Event::AccessKitActionRequest(request) = event {
                self.aliases.translate(request);
            }
        }
    }

    fn output_hook(&mut self, context: &Context, output: &mut FullOutput) {
        let mut remarks = Remarks::edit(context, std::mem::take);
        let Some(update) = &mut output.platform_output.accesskit_update else { return };
        self.waiting.append(&mut remarks.lines);
        match &self.last {
            // A reader would speak of whatever the focus passed through, and say the news twice.
            Some(last) if remarks.is_settling => update.clone_from(last),
            _ => {
                self.describe(update, remarks);
                self.last = Some(update.clone());
            }
        }
    }
}

impl Describer {
    fn describe(&mut self, update: &mut TreeUpdate, remarks: Remarks) {
        let Remarks { focus, title, repeats_notes, .. } = remarks;
        let mut lines = std::mem::take(&mut self.waiting);
        let Some(root_id) = update.tree.as_ref().map(|tree| tree.root) else { return };
        let mut walk = Walk { raw: update.nodes.drain(..).collect(), ..Walk::default() };
        let Some(mut root) = walk.raw.remove(&root_id) else { return };
        let dialog =
            walk.raw.iter().find(|(_, node)| node.role() == Role::Dialog).map(|(&id, _)| id);
        walk.joins_labels = JOINS_A_DIALOGS_LABELS && dialog.is_some();
        let mut children = Vec::new();
        for child in dialog.map_or(root.children().to_vec(), |dialog| vec![dialog]) {
            walk.keep(child, false, &mut children);
        }

        // What a dialog hides has been said, and is no news when it comes back.
        let said = if dialog.is_some() { &mut self.dialogs_news } else { &mut self.news };
        // A dialog that has just opened is read whole, its notes too.
        if std::mem::replace(&mut self.dialog, dialog) == dialog || dialog.is_none() {
            lines.extend(walk.news.iter().filter(|line| !said.contains(line)).cloned());
        }
        if repeats_notes && lines.is_empty() {
            lines.clone_from(&walk.news);
        }
        *said = std::mem::take(&mut walk.news);
        self.announce(&lines);
        let mut status = Node::new(Role::Status);
        if !ANNOUNCES_BY_FOCUS {
            status.set_live(Live::Polite);
        }
        status.set_label(self.announcement.as_str());
        let status_id = Id::new("announcement").accesskit_id();
        children.push(status_id);

        root.set_children(children);
        root.set_label(title);
        update.nodes = walk.kept;
        update.nodes.extend([(status_id, status), (root_id, root)]);
        let wanted = focus.unwrap_or(update.focus);
        let is_there = update.nodes.iter().any(|&(id, _)| id == wanted);
        update.focus = if is_there { wanted } else { dialog.unwrap_or(root_id) };
        if ANNOUNCES_BY_FOCUS {
            self.describe_focus(update, !lines.is_empty());
        }
        self.aliases.rename(update, root_id);
    }

    fn describe_focus(&mut self, update: &mut TreeUpdate, is_new: bool) {
        self.messenger =
            Some(update.focus).filter(|&focus| is_new || self.messenger == Some(focus));
        if let Some((_, node)) = update.nodes.iter_mut().find(|(id, _)| Some(*id) == self.messenger)
        {
            node.set_description(self.announcement.as_str());
        }
    }

    fn announce(&mut self, lines: &[String]) {
        if lines.is_empty() {
            return;
        }
        let mut text = sentences(lines);
        // A reader speaks only a change, and the same refusal can come twice in a row.
        if text == self.announcement {
            text.push('\u{a0}');
        }
        self.announcement = text;
    }
}

/// Each line ends as a sentence does, so that a reader pauses there.
fn sentences(lines: &[String]) -> String {
    let ended = |line: &str| {
        let stop = if line.ends_with(['.', '!', '?']) { "" } else { "." };
        format!("{line}{stop}")
    };
    lines.iter().flat_map(|text| text.lines()).map(ended).collect::<Vec<_>>().join(" ")
}

#[derive(Default)]
struct Walk {
    raw: HashMap<NodeId, Node>,
    kept: Vec<(NodeId, Node)>,
    news: Vec<String>,
    /// The text of every label that is kept.
    prose: Vec<String>,
    joins_labels: bool,
}

impl Walk {
    /// Adds a node to `siblings` or, if it says nothing, its children in its place.
    fn keep(&mut self, id: NodeId, is_live: bool, siblings: &mut Vec<NodeId>) {
        let Some(mut node) = self.raw.remove(&id) else { return };
        let is_live = is_live || node.live().is_some();
        let mut children = Vec::new();
        for &child in node.children() {
            self.keep(child, is_live, &mut children);
        }
        let words = node.label().or(node.value()).unwrap_or_default();
        let is_silent = match node.role() {
            Role::GenericContainer | Role::Unknown | Role::ScrollBar | Role::Splitter => true,
            Role::Label | Role::Image => words.is_empty(),
            _ => false,
        };
        if is_silent {
            siblings.append(&mut children);
            return;
        }
        if node.role() == Role::Label {
            self.prose.push(words.to_owned());
            if is_live {
                self.news.push(words.to_owned());
            }
            if self.joins_labels {
                siblings.append(&mut children);
                return;
            }
        }
        // The keyboard lands on a button, and the reader would say no more than that.
        if node.role() == Role::Dialog && !self.prose.is_empty() {
            if self.joins_labels {
                children.insert(0, self.add_prose_of(&node));
            } else {
                node.set_description(sentences(&self.prose));
            }
        }
        node.clear_live();
        node.set_children(children);
        self.kept.push((id, node));
        siblings.push(id);
    }

    fn add_prose_of(&mut self, dialog: &Node) -> NodeId {
        let mut label = Node::new(Role::Label);
        label.set_value(sentences(&self.prose));
        if let Some(bounds) = dialog.bounds() {
            label.set_bounds(bounds);
        }
        let id = Id::new(("prose", dialog.label())).accesskit_id();
        self.kept.push((id, label));
        id
    }
}
