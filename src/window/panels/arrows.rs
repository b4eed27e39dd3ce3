//! Where an arrow key moves the keyboard's focus.
//!
//! egui picks the nearest widget within a cone, by their centres. Among wide and narrow widgets that
//! skips rows, and leaves a row sideways. Here the focus goes to what lies straight ahead.

use bevy_egui::egui::{Id, Key, Rangef, Rect, Ui};

use crate::grid::Direction;

/// A widget that can take the keyboard.
#[derive(Clone, Copy, Debug)]
pub(super) struct Focusable {
    pub id: Id,
    pub rect: Rect,
    /// The same for all widgets that scroll together.
    pub clip: Rect,
    /// A text field or a slider, which has a use of its own for Left and Right.
    pub keeps_sideways: bool,
}

/// Takes any arrow key that moves the focus. `widgets` are those of the pass before.
pub(super) fn move_focus(ui: &Ui, widgets: &[Focusable]) {
    let focused = ui.memory(|memory| memory.focused());
    let Some(here) = widgets.iter().find(|widget| Some(widget.id) == focused) else { return };
    for (key, way) in [
        (Key::ArrowUp, Direction::North),
        (Key::ArrowRight, Direction::East),
        (Key::ArrowDown, Direction::South),
        (Key::ArrowLeft, Direction::West),
    ] {
        if here.keeps_sideways && is_sideways(way) {
            continue;
        }
        if ui.input_mut(|input| input.consume_key(Default::default(), key)) {
            let next = neighbour(here, way, widgets).unwrap_or(here).id;
            ui.memory_mut(|memory| {
                memory.move_focus(bevy_egui::egui::FocusDirection::None);
                memory.request_focus(next);
            });
        }
    }
}

fn is_sideways(way: Direction) -> bool {
    matches!(way, Direction::East | Direction::West)
}

fn neighbour<'a>(here: &Focusable, way: Direction, all: &'a [Focusable]) -> Option<&'a Focusable> {
    let mut best = None;
    for other in all.iter().filter(|other| other.id != here.id) {
        let (from, to) = (here.rect, other.rect);
        let ahead = match way {
            Direction::North => from.top() - to.bottom(),
            Direction::East => to.left() - from.right(),
            Direction::South => to.top() - from.bottom(),
            Direction::West => from.left() - to.right(),
        };
        let (ours, theirs): (Rangef, Rangef) = if is_sideways(way) {
            (from.y_range(), to.y_range())
        } else {
            (from.x_range(), to.x_range())
        };
        let is_in_line = ours.intersection(theirs).span() > 1.0;
        if ahead < -1.0 || is_sideways(way) && !is_in_line {
            continue;
        }
        // A row that is scrolled out of sight lies beyond the widgets below its list, yet comes first.
        let is_in_sight = here.clip.intersects(to) && other.clip.intersects(to);
        let is_in_another_list = other.clip != here.clip && !is_in_sight;
        let aside = (ours.center() - theirs.center()).abs();
        let remoteness = (is_in_another_list, !is_in_line, ahead.round() as i32, aside as i32);
        if best.is_none_or(|(least, _)| remoteness < least) {
            best = Some((remoteness, other));
        }
    }
    best.map(|(_, widget)| widget)
}
