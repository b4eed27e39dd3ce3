//! Buttons that fill a row between them, and take more rows where they must.

use bevy_egui::egui::{Response, Ui};

use super::activate::Activate;
use super::button::Button;
use super::room::is_compact;

/// The width of each of `count` widgets that fill a row.
pub(crate) fn share(ui: &Ui, count: usize) -> f32 {
    let gaps = ui.spacing().item_spacing.x * (count as f32 - 1.0);
    ((ui.available_width() - gaps) / count as f32).floor().max(1.0)
}

/// Measured and ready to show.
pub(super) struct ButtonRows(Vec<Vec<Button>>);

impl ButtonRows {
    /// As few rows as there is room for, all about as full. No label is ever cut short.
    pub fn new(ui: &Ui, buttons: impl IntoIterator<Item = Button>, most_in_a_row: usize) -> Self {
        let mut buttons: Vec<Button> = buttons.into_iter().collect();
        let mut count = buttons.len().min(most_in_a_row).max(1);
        let needs =
            |buttons: &[Button]| buttons.iter().map(|button| button.least_width(ui)).collect();
        let fit = |needs: &Vec<f32>, count| needs.chunks(count).all(|row| spare(ui, row) >= 0.0);
        let mut widths: Vec<f32> = needs(&buttons);
        if !fit(&widths, count) {
            buttons = buttons.into_iter().map(Button::in_small_type).collect();
            widths = needs(&buttons);
        }
        let mut rows = buttons.len().div_ceil(count);
        while count > 1 && !fit(&widths, count) {
            rows += 1;
            count = buttons.len().div_ceil(rows);
        }
        let mut buttons = buttons.into_iter();
        let sized = |needs: &[f32]| {
            let extra = spare(ui, needs) / needs.len() as f32;
            let equal = needs.iter().sum::<f32>() / needs.len() as f32 + extra;
            let are_alike = needs.iter().all(|&need| need <= equal);
            let width = |need: f32| (if are_alike { equal } else { need + extra }).floor().max(1.0);
            needs.iter().zip(&mut buttons).map(|(&need, button)| button.wide(width(need))).collect()
        };
        Self(widths.chunks(count).map(sized).collect())
    }

    pub fn and(mut self, below: Self) -> Self {
        self.0.extend(below.0);
        self
    }

    pub fn height(&self, ui: &Ui) -> f32 {
        let of_row =
            |row: &Vec<Button>| row.iter().map(|button| button.size(ui).y).fold(0.0, f32::max);
        let gap = ui.spacing().item_spacing.y;
        (self.0.iter().map(|row| of_row(row) + gap).sum::<f32>() - gap).max(0.0)
    }

    pub fn show(self, ui: &mut Ui) -> Vec<Response> {
        let mut responses = Vec::new();
        for row in self.0 {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = gap(ui);
                responses.extend(row.into_iter().map(|button| ui.add(button)));
            });
        }
        responses
    }
}

fn gap(ui: &Ui) -> f32 {
    if is_compact(ui) { 3.0 } else { 6.0 }
}

/// What a row of buttons with these `needs` leaves of the width.
fn spare(ui: &Ui, needs: &[f32]) -> f32 {
    ui.available_width() - needs.iter().sum::<f32>() - gap(ui) * (needs.len() as f32 - 1.0)
}

pub(crate) fn row(ui: &mut Ui, buttons: impl IntoIterator<Item = Button>) -> Vec<Response> {
    rows_of(ui, usize::MAX, buttons)
}

pub(crate) fn rows_of(
    ui: &mut Ui,
    most: usize,
    buttons: impl IntoIterator<Item = Button>,
) -> Vec<Response> {
    ButtonRows::new(ui, buttons, most).show(ui)
}

/// A row of choices. Returns the one just picked.
pub(crate) fn choices<T: Copy + PartialEq>(
    ui: &mut Ui,
    current: T,
    options: &[(T, &str)],
) -> Option<T> {
    let buttons = options.iter().map(|&(value, label)| Button::choice(label, value == current));
    let mut picked = None;
    for (response, &(value, _)) in row(ui, buttons).iter().zip(options) {
        if response.activated() {
            picked = Some(value);
        }
    }
    picked
}
