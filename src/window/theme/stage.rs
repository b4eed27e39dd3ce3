//! The layout of a round: a bar, the room for its boards, and one panel. [`Room`] says where each goes.
//!
//! ```text
//!  Desk                Upright      Sideways
//!  +-------------+     +-------+    +-------+-------+
//!  | bar         |     | bar   |    |       | bar   |
//!  +-------+-----+     +-------+    | board +-------+
//!  | board |panel|     | board |    |       | panel |
//!  +-------+-----+     +-------+    +-------+-------+
//!                      | panel |
//!                      +-------+
//! ```

use bevy_egui::egui::{Color32, Frame, Id, Label, Margin, Panel, Rect, Ui, UiBuilder, vec2};

use super::button::Button;
use super::layout::{bar, paint_card, strip, strip_margin};
use super::room::{Room, board_scale, is_compact};
use super::rows::ButtonRows;
use super::widgets::strong;
use super::{labels, marks, scroll};
use crate::window::panels::interface_scale;
use crate::window::theme;

/// The room above a desk's board for its line of guidance.
const PROMPT: f32 = 44.0;
/// Two lines of it, in a panel.
const PROMPT_IN_PANEL: f32 = 38.0;
/// The share of its size that an upright board keeps, however much the panel has to say.
const LEAST_BOARD: f32 = 0.58;
/// Of the height, a board keeps no more than this share against the panel.
const MOST_KEPT: f32 = 0.6;
const NOTES: &str = "notes";

/// What one part of the layout leaves for the next, in egui's memory.
#[derive(Clone, Default)]
struct Stage {
    /// The boards' width for each unit of their height.
    aspect: f32,
    /// What the bar has left of a sideways layout's column.
    column: Option<Rect>,
    prompt: Option<Guidance>,
}

#[derive(Clone)]
pub(crate) struct Guidance {
    pub text: String,
    pub is_refusal: bool,
}

impl Guidance {
    fn colour(&self) -> Color32 {
        if self.is_refusal { theme::CORAL } else { theme::TEXT }
    }
}

fn stage<R>(ui: &Ui, work: impl FnOnce(&mut Stage) -> R) -> R {
    ui.data_mut(|data| work(data.get_temp_mut_or_default(Id::NULL)))
}

/// Comes first. `aspect` is the width that the boards would like for each unit of height.
pub(crate) fn top_bar(ui: &mut Ui, aspect: f32, contents: impl FnOnce(&mut Ui)) {
    let mut column = None;
    if Room::of(ui) == Room::Sideways {
        let room = ui.available_size();
        // With larger type the column grows less than its words do, or it would crush the board.
        let least = (0.55 * room.x).min(290.0 / interface_scale(ui.ctx()).max(1.0).sqrt());
        let width = (room.x - aspect * room.y).clamp(least, 420.0);
        strip(Panel::right("column").exact_size(width), ui, |ui| {
            let whole = ui.max_rect();
            contents(ui);
            column = Some(whole.with_min_y(ui.cursor().top()));
            ui.expand_to_include_rect(whole);
        });
    } else {
        strip(Panel::top("top bar"), ui, contents);
    }
    stage(ui, |stage| *stage = Stage { aspect, column, prompt: None });
}

/// Gives the next panel its line of guidance.
pub(crate) fn set_prompt(ui: &Ui, guidance: Guidance) {
    stage(ui, |stage| stage.prompt = Some(guidance));
}

/// What the bar and the panel leave.
pub(crate) fn board_room(ui: &Ui) -> Rect {
    let left = ui.available_rect_before_wrap();
    if is_compact(ui) { left } else { left.shrink(8.0).with_min_y(left.top() + PROMPT) }
}

type Part<'a> = Box<dyn FnOnce(&mut Ui) + 'a>;

/// All that stands by a board, from the top down. Only `news` and `rest` scroll.
#[derive(Default)]
pub(crate) struct RoundPanel<'a> {
    head: Option<Part<'a>>,
    news: Option<Part<'a>>,
    rest: Option<Part<'a>>,
    actions: Vec<Vec<Button>>,
    hides_prompt: bool,
    rest_in_sight: f32,
}

/// What a panel's parts took in the last pass.
#[derive(Clone, Copy, Default, PartialEq)]
struct Heights {
    head: f32,
    news: f32,
    foot: f32,
}

impl<'a> RoundPanel<'a> {
    pub fn head(self, head: impl FnOnce(&mut Ui) + 'a) -> Self {
        Self { head: Some(Box::new(head)), ..self }
    }

    /// What must be read now, such as a hint. An upright board gives way to it.
    pub fn news(self, news: impl FnOnce(&mut Ui) + 'a) -> Self {
        Self { news: Some(Box::new(news)), ..self }
    }

    pub fn rest(self, rest: impl FnOnce(&mut Ui) + 'a) -> Self {
        Self { rest: Some(Box::new(rest)), ..self }
    }

    /// Adds a row of buttons at the foot. Where room is short, all rows run together into one.
    pub fn actions(mut self, row: impl IntoIterator<Item = Button>) -> Self {
        self.actions.push(row.into_iter().collect());
        self
    }

    /// Where room is short the news then stands in the prompt's place, unless that is a refusal.
    pub fn hiding_prompt(self, hides_prompt: bool) -> Self {
        Self { hides_prompt, ..self }
    }

    /// So much of the top of `rest` counts as news. Being fixed, it never moves the board.
    pub fn keeping_in_sight(self, rest_in_sight: f32) -> Self {
        Self { rest_in_sight, ..self }
    }

    pub fn show(self, ui: &mut Ui) {
        let Stage { aspect, column, prompt } = stage(ui, std::mem::take);
        let memory = Id::new("panel's heights");
        let before: Heights = ui.data(|data| data.get_temp(memory)).unwrap_or_default();
        let in_panel = prompt
            .clone()
            .filter(|prompt| is_compact(ui) && (prompt.is_refusal || !self.hides_prompt));
        let inside = column.unwrap_or_else(|| match Room::of(ui) {
            Room::Desk => take_side(ui),
            _ => {
                let prompt = if self.hides_prompt { 0.0 } else { PROMPT_IN_PANEL };
                let notes = (before.news + self.rest_in_sight.max(prompt)).max(PROMPT_IN_PANEL);
                take_foot(ui, aspect, before.head + notes + before.foot)
            }
        });
        let heights = self.fill(
            &mut ui.new_child(UiBuilder::new().max_rect(inside).id_salt("panel")),
            in_panel,
            before,
        );
        if heights != before {
            ui.data_mut(|data| data.insert_temp(memory, heights));
            scroll::rewind(ui, NOTES);
            ui.ctx().request_repaint();
        }
        if let Some(prompt) = prompt.filter(|_| !is_compact(ui)) {
            paint_banner(ui, &prompt);
        }
    }

    fn fill(self, ui: &mut Ui, prompt: Option<Guidance>, before: Heights) -> Heights {
        let Self { head, news, rest, actions, .. } = self;
        if is_compact(ui) {
            ui.spacing_mut().item_spacing.y = 3.0;
        }
        let foot = foot(ui, actions);
        let whole = ui.max_rect();
        let mut heights = Heights { foot: foot.height(ui) + ui.spacing().item_spacing.y, ..before };
        let notes = |ui: &mut Ui| {
            if let Some(prompt) = prompt {
                ui.add(Label::new(strong(&prompt.text, 13.0).color(prompt.colour())).wrap());
            }
            let height = height_of(ui, news);
            height_of(ui, rest);
            height
        };
        if whole.height() < before.head + heights.foot + PROMPT_IN_PANEL {
            scroll::scrolling(ui, NOTES, |ui| {
                heights.head = height_of(ui, head);
                foot.show(ui);
                heights.news = notes(ui);
            });
            return heights;
        }
        heights.head = height_of(ui, head);
        let foot_top = whole.bottom() - foot.height(ui);
        let middle = whole.with_min_y(ui.cursor().top()).with_max_y(whole.bottom() - heights.foot);
        scroll::scrolling(&mut ui.new_child(UiBuilder::new().max_rect(middle)), NOTES, |ui| {
            heights.news = notes(ui);
        });
        foot.show(&mut ui.new_child(
            UiBuilder::new().max_rect(whole.with_min_y(foot_top)).id(Id::new("actions")),
        ));
        heights
    }
}

fn foot(ui: &Ui, actions: Vec<Vec<Button>>) -> ButtonRows {
    if is_compact(ui) {
        return ButtonRows::new(ui, actions.into_iter().flatten(), usize::MAX);
    }
    let rows = actions.into_iter().map(|row| ButtonRows::new(ui, row, usize::MAX));
    rows.fold(ButtonRows::new(ui, [], 1), ButtonRows::and)
}

fn height_of(ui: &mut Ui, part: Option<Part>) -> f32 {
    let top = ui.cursor().top();
    if let Some(part) = part {
        part(ui);
    }
    (ui.cursor().top() - top).round()
}

/// Returns the inside of a card at the right.
fn take_side(ui: &mut Ui) -> Rect {
    let room = ui.available_rect_before_wrap();
    let width = (room.width() * 0.275).clamp(304.0, 340.0);
    paint_card(ui, room.shrink(8.0).with_min_x(room.right() - width));
    let frame = Frame::new().inner_margin(Margin { left: 12, right: 19, top: 19, bottom: 19 });
    bar(Panel::right("side panel"), frame).exact_size(width).show(ui, claim).inner
}

/// All the height that the boards leave, or more if the panel `needs` it.
fn take_foot(ui: &mut Ui, aspect: f32, needs: f32) -> Rect {
    let room = ui.available_size();
    let boards = (room.x / aspect).min(room.y);
    let needs = needs + strip_margin(ui).sum().y + 6.0;
    // With larger type the panel could never show everything, and scrolls instead.
    let least = (LEAST_BOARD * boards / board_scale(ui.ctx())).min(boards).min(MOST_KEPT * room.y);
    let height = needs.clamp(room.y - boards, room.y - least);
    strip(Panel::bottom("lower panel").exact_size(height), ui, claim)
}

fn claim(ui: &mut Ui) -> Rect {
    ui.set_min_size(ui.available_size());
    ui.max_rect()
}

fn paint_banner(ui: &Ui, prompt: &Guidance) {
    let left = ui.available_rect_before_wrap();
    let centre = left.center_top() + vec2(0.0, 22.0);
    let room = left.width() - 44.0;
    let width =
        ui.painter().layout_no_wrap(prompt.text.clone(), theme::bold(16.0), theme::INK).size().x;
    let size = (16.0 * room / width).clamp(12.0, 16.0).floor();
    marks::banner(ui.painter(), centre, &prompt.text, size, room + 12.0, prompt.colour());
    labels::describe_at(ui, centre, "prompt", &prompt.text);
}
