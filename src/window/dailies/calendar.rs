//! A month of one daily puzzle, with the player's result on each day.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{
    Align2, Color32, CursorIcon, Label, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, vec2,
};
use jiff::civil::Date;

use super::standings::Standings;
use crate::dailies::FirstTry;
use crate::round::Daily;
use crate::window::panels::Spoken;
use crate::window::theme::widgets::{self, Activate, Button, soft, strong};
use crate::window::theme::{self, Picture, layout, marks};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const HEADING: f32 = 20.0;

#[derive(Clone, Copy)]
enum DayMark {
    Won,
    WonLate,
    NotWon,
}

impl DayMark {
    const ALL: [Self; 3] = [Self::Won, Self::WonLate, Self::NotWon];

    fn of(first: &FirstTry) -> Self {
        match (first.is_success(), first.is_late) {
            (true, false) => Self::Won,
            (true, true) => Self::WonLate,
            (false, _) => Self::NotWon,
        }
    }

    fn facts(self) -> (&'static str, Color32) {
        match self {
            Self::Won => ("won", theme::MINT),
            Self::WonLate => ("won late", theme::ICE),
            Self::NotWon => ("not won", theme::CORAL),
        }
    }

    /// So that colour alone never carries the result.
    fn paint_sign(self, ui: &Ui, rect: Rect) {
        match self {
            Self::Won => Picture::Star.paint_at(ui, rect),
            Self::WonLate => {
                ui.painter().circle_filled(rect.center(), 3.0, theme::INK);
            }
            Self::NotWon => {
                marks::cross(ui.painter(), rect.shrink(4.0), Stroke::new(1.5, theme::INK))
            }
        }
    }
}

/// The month of the daily in view. Returns a day that has just been picked, which is `last` at most.
pub(super) fn show(ui: &mut Ui, in_view: Daily, last: Date, standings: &Standings) -> Option<Date> {
    let mut picked = show_months(ui, in_view.date, last);
    let first = in_view.date.first_of_month();
    let unit = ui.available_width() / 7.0;
    let size = vec2(unit, layout::finger(ui).unwrap_or(40.0));
    // Always six weeks high, so that the buttons stay under the pointer from month to month.
    let (grid, _) =
        ui.allocate_exact_size(vec2(7.0 * size.x, HEADING + 6.0 * size.y), Sense::hover());
    for (column, name) in (0_u8..).zip(WEEKDAYS) {
        let at = grid.min + vec2((f32::from(column) + 0.5) * unit, HEADING / 2.0);
        let name = if unit < 30.0 { &name[..1] } else { name };
        ui.painter().text(at, Align2::CENTER_CENTER, name, theme::plain(12.0), theme::SOFT);
    }
    let days = std::iter::successors(Some(first), |day| day.tomorrow().ok());
    for (place, date) in (first.weekday().to_monday_zero_offset()..)
        .zip(days.take_while(|day| day.month() == first.month()))
    {
        let corner =
            grid.min + vec2(f32::from(place % 7), f32::from(place / 7)) * size + vec2(0.0, HEADING);
        let cell = Rect::from_min_size(corner, size);
        if date > last {
            ui.painter().text(
                cell.center(),
                Align2::CENTER_CENTER,
                date.day(),
                theme::plain(13.0),
                theme::FAINT,
            );
            continue;
        }
        let mark = standings.own(Daily { date, ..in_view }).map(DayMark::of);
        if show_day(ui, cell, date, mark, date == in_view.date).activated() {
            picked = Some(date);
        }
    }
    show_key(ui);
    picked
}

fn show_key(ui: &mut Ui) {
    ui.horizontal_wrapped(|ui| {
        for mark in DayMark::ALL {
            let (meaning, fill) = mark.facts();
            let (swatch, _) = ui.allocate_exact_size(Vec2::splat(18.0), Sense::hover());
            ui.painter().rect_filled(swatch, 4, fill);
            mark.paint_sign(ui, swatch.shrink(2.0));
            // Each day says its own result, and read aloud these would pass for three more.
            let label = ui.label(soft(meaning));
            ui.edit_node(label.id, |node| node.set_role(Role::GenericContainer));
            ui.add_space(6.0);
        }
    });
}

fn show_months(ui: &mut Ui, date: Date, last: Date) -> Option<Date> {
    let earlier = date.first_of_month().yesterday().ok().filter(|&day| day >= Daily::FIRST_DAY);
    let later = date.last_of_month().tomorrow().ok().filter(|&day| day <= last);
    let later = later.map(|day| day.last_of_month().min(last));
    let side = Button::height(ui);
    let turn = |ui: &mut Ui, sign, name, to: Option<Date>| {
        let Some(to) = to else {
            ui.allocate_space(Vec2::splat(side));
            return None;
        };
        ui.add(Button::new(sign).named(name).wide(side)).activated().then_some(to)
    };
    let row = ui.horizontal(|ui| {
        let back = turn(ui, "‹", "Earlier", earlier);
        let size = vec2(ui.available_width() - side - ui.spacing().item_spacing.x, side);
        let month = date.strftime(if size.x < 130.0 { "%b %Y" } else { "%B %Y" }).to_string();
        ui.add_sized(size, Label::new(strong(month, 14.0)));
        back.or(turn(ui, "›", "Later", later))
    });
    row.inner
}

fn show_day(ui: &Ui, reach: Rect, date: Date, mark: Option<DayMark>, is_in_view: bool) -> Response {
    let response = ui.interact(reach, ui.id().with(date), Sense::click());
    let cell = reach.shrink(reach.width() / 22.0);
    let (fill, ink) = match mark {
        Some(mark) => (mark.facts().1, theme::INK),
        None if response.hovered() => (theme::BUTTON_LIT, theme::TEXT),
        None => (theme::INSET, theme::TEXT),
    };
    ui.painter().rect(cell, 7, fill, theme::edge(ui), StrokeKind::Inside);
    if is_in_view {
        ui.painter().rect_stroke(cell, 7, Stroke::new(3.0, theme::GOLD), StrokeKind::Middle);
    }
    ui.painter().text(
        cell.center(),
        Align2::CENTER_CENTER,
        date.day(),
        theme::bold(14.0_f32.min(cell.width() * 0.6)),
        ink,
    );
    if let Some(mark) = mark {
        mark.paint_sign(
            ui,
            Rect::from_center_size(cell.right_top() + vec2(-7.0, 7.0), Vec2::splat(14.0)),
        );
    }
    widgets::show_focus(ui, &response);
    widgets::describe_button(&response, || date.to_string());
    ui.edit_node(response.id, |node| {
        node.set_toggled(is_in_view.into());
        node.set_description(format!(
            "{}, {}",
            date.strftime("%A"),
            mark.map_or("not played", |mark| mark.facts().0)
        ));
    });
    response.on_hover_cursor(CursorIcon::PointingHand)
}
