//! A month of one daily puzzle, with the player's result on each day.

use bevy_egui::egui::{
    Align2, CursorIcon, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, vec2,
};
use jiff::civil::Date;

use super::standings::Standings;
use crate::dailies::FirstTry;
use crate::round::Daily;
use crate::window::theme::widgets::{self, Activate, Button, soft};
use crate::window::theme::{self, Picture, marks};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const HEADING: f32 = 20.0;

/// The month of the daily in view. Returns a day that has just been picked.
pub(super) fn show(
    ui: &mut Ui,
    in_view: Daily,
    today: Date,
    standings: &Standings,
) -> Option<Date> {
    let mut picked = show_months(ui, in_view.date, today);
    let first = in_view.date.first_of_month();
    let unit = (ui.available_width() / 7.0).floor();
    let size = vec2(unit, unit.clamp(Button::FINGER, 44.0));
    // Always six weeks high, so that the buttons stay under the pointer from month to month.
    let (grid, _) =
        ui.allocate_exact_size(vec2(7.0 * size.x, HEADING + 6.0 * size.y), Sense::hover());
    for (column, name) in (0_u8..).zip(WEEKDAYS) {
        let at = grid.min + vec2((f32::from(column) + 0.5) * unit, HEADING / 2.0);
        ui.painter().text(at, Align2::CENTER_CENTER, name, theme::plain(12.0), theme::SOFT);
    }
    let days = std::iter::successors(Some(first), |day| day.tomorrow().ok());
    for (place, date) in (first.weekday().to_monday_zero_offset()..)
        .zip(days.take_while(|day| day.month() == first.month()))
    {
        let corner =
            grid.min + vec2(f32::from(place % 7), f32::from(place / 7)) * size + vec2(0.0, HEADING);
        let cell = Rect::from_min_size(corner, size).shrink(2.0);
        if date > today {
            ui.painter().text(
                cell.center(),
                Align2::CENTER_CENTER,
                date.day(),
                theme::plain(14.0),
                theme::BUTTON_LIT,
            );
            continue;
        }
        let own = standings.own(Daily { date, ..in_view });
        if show_day(ui, cell, date, own, date == in_view.date).activated() {
            picked = Some(date);
        }
    }
    ui.label(soft(if in_view.is_varied() {
        "Easy on Monday, and hardest on Sunday."
    } else {
        "Before 27 December 2026, all days were alike."
    }));
    picked
}

fn show_months(ui: &mut Ui, date: Date, today: Date) -> Option<Date> {
    const BUTTON: f32 = 72.0;
    let earlier = date.first_of_month().yesterday().ok();
    let later = date
        .last_of_month()
        .tomorrow()
        .ok()
        .map(|day| day.last_of_month().min(today))
        .filter(|day| day.month() != date.month());
    let row = ui.horizontal(|ui| {
        let mut picked = None;
        if ui.add(Button::new("Earlier").wide(BUTTON)).activated() {
            picked = earlier;
        }
        let size =
            vec2(ui.available_width() - BUTTON - ui.spacing().item_spacing.x, Button::height(ui));
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            date.strftime("%B %Y"),
            theme::bold(15.0),
            theme::TEXT,
        );
        if later.is_some() && ui.add(Button::new("Later").wide(BUTTON)).activated() {
            picked = later;
        }
        picked
    });
    row.inner
}

fn show_day(ui: &Ui, cell: Rect, date: Date, own: Option<&FirstTry>, is_in_view: bool) -> Response {
    let response = ui.interact(cell, ui.id().with(date), Sense::click());
    let (fill, ink) = match own {
        Some(first) if first.is_success() && !first.is_late => (theme::MINT, theme::INK),
        Some(first) if first.is_success() => (theme::ICE, theme::INK),
        Some(_) => (theme::CORAL, theme::INK),
        None if response.hovered() => (theme::BUTTON_LIT, theme::TEXT),
        None => (theme::INSET, theme::TEXT),
    };
    ui.painter().rect_filled(cell, 7, fill);
    if is_in_view {
        ui.painter().rect_stroke(cell, 7, Stroke::new(2.5, theme::GOLD), StrokeKind::Middle);
    }
    ui.painter().text(cell.center(), Align2::CENTER_CENTER, date.day(), theme::bold(14.0), ink);
    // A sign too, so that colour alone never carries the result.
    let sign = Rect::from_center_size(cell.right_top() + vec2(-8.0, 8.0), Vec2::splat(14.0));
    match own {
        Some(first) if first.is_success() && !first.is_late => Picture::Star.paint_at(ui, sign),
        Some(first) if first.is_success() => {
            ui.painter().circle_filled(sign.center(), 3.0, ink);
        }
        Some(_) => marks::cross(ui.painter(), sign.shrink(4.0), Stroke::new(1.5, ink)),
        None => {}
    }
    widgets::show_focus(ui, &response);
    widgets::describe(&response, || date.to_string());
    response.on_hover_cursor(CursorIcon::PointingHand)
}
