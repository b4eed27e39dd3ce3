//! The mountain or the shaft: a ledge for each rung, the climber, and the flags.

use std::ops::Range;

use bevy_egui::egui::{Align2, Color32, Id, Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};

use super::standing::Standing;
use crate::climb::Climb;
use crate::round::GameKind;
use crate::window::board::hop;
use crate::window::panels::GameUi;
use crate::window::theme::widgets::legible;
use crate::window::theme::{self, Picture, marks};

/// The ledges in view. Ledge 0 is the foot, and a climber stands on the last one cleared.
struct Ladder {
    rect: Rect,
    game: GameKind,
    ledges: Range<usize>,
    /// From one ledge to the next, in points.
    rise: f32,
}

impl Ladder {
    fn new(rect: Rect, climb: Climb) -> Self {
        let count = ((rect.height() / 50.0) as usize).clamp(4, 10);
        let first = climb.cleared.saturating_sub(count / 3);
        Self {
            rect,
            game: climb.game,
            ledges: first..first + count,
            rise: rect.height() / (count as f32 + 0.9),
        }
    }

    /// The middle of a ledge's top. Between two whole numbers it is on the way from one to the next.
    fn spot(&self, ledge: f32) -> Pos2 {
        let along = ledge - self.ledges.start as f32;
        let y = match self.game {
            GameKind::Snowball => self.rect.bottom() - (along + 0.75) * self.rise,
            GameKind::Wumpus => self.rect.top() + (along + 1.15) * self.rise,
        };
        let side = (ledge * std::f32::consts::PI).cos();
        pos2(self.rect.center().x - side * (1.15 * self.rise).min(self.rect.width() / 5.0), y)
    }

    fn ledge_width(&self) -> f32 {
        (1.75 * self.rise).min(self.rect.width() / 3.0)
    }

    /// Where a word stands beside a ledge, toward the picture's edge, and by which of its ends.
    fn beside(&self, ledge: usize, lines_down: f32) -> (Pos2, Align2) {
        let (outward, anchor) = if ledge.is_multiple_of(2) {
            (-1.0, Align2::RIGHT_CENTER)
        } else {
            (1.0, Align2::LEFT_CENTER)
        };
        (
            self.spot(ledge as f32)
                + vec2(outward * (self.ledge_width() / 2.0 + 4.0), lines_down * 18.0),
            anchor,
        )
    }

    fn name(&self, ui: &Ui, ledge: usize, lines_down: f32, words: &str, colours: [Color32; 2]) {
        let size =
            ui.painter().layout_no_wrap(words.to_owned(), theme::bold(12.0), theme::INK).size();
        let (at, anchor) = self.beside(ledge, lines_down);
        marks::tag(
            ui.painter(),
            anchor.anchor_size(at, size + vec2(11.0, 0.0)).center(),
            words,
            12.0,
            colours,
        );
    }
}

pub(super) fn paint(ui: &mut Ui, rect: Rect, standing: &Standing, is_still: bool) {
    let climb = standing.climb;
    let (backdrop, ledge, figure) = match climb.game {
        GameKind::Snowball => (Picture::Mountain, Picture::SnowLedge, Picture::Player),
        GameKind::Wumpus => (Picture::Shaft, Picture::CaveLedge, Picture::Explorer),
    };
    ui.set_clip_rect(rect);
    ui.cover(rect);
    if !ui.is_high_contrast() {
        // In steps, so that dragging the window's edge does not repaint it every frame.
        let side = (rect.size().max_elem() / 50.0).ceil() * 50.0;
        backdrop.paint_at(ui, Rect::from_center_size(rect.center(), Vec2::splat(side)));
    }
    let ladder = Ladder::new(rect, climb);
    paint_rope(ui, &ladder, climb.cleared);
    for number in ladder.ledges.clone() {
        paint_ledge(ui, &ladder, number, ledge, climb.cleared);
    }
    if let Some((name, best)) = &standing.household_best {
        paint_flag(ui, &ladder, *best, Picture::HouseholdFlag, &legible(name.as_str()));
    }
    if standing.best > 0 {
        paint_flag(ui, &ladder, standing.best, Picture::OwnFlag, "Your best");
    }
    let pace = if is_still { 0.0 } else { 0.45 };
    let along = ui.ctx().animate_value_with_time(
        Id::new(("climber", climb.number)),
        climb.cleared as f32,
        pace,
    );
    let foot = ladder.spot(along) + vec2(-0.12, 0.1 - 0.5 * hop(along.fract())) * ladder.rise;
    figure.paint_at(ui, Align2::CENTER_BOTTOM.anchor_size(foot, Vec2::splat(1.2 * ladder.rise)));
}

/// Solid as far as the climber has come, and dotted beyond.
fn paint_rope(ui: &Ui, ladder: &Ladder, cleared: usize) {
    for ledge in ladder.ledges.clone() {
        let ends = [ladder.spot(ledge as f32), ladder.spot(ledge as f32 + 1.0)];
        for (edge, colour) in [(1.5, theme::INK), (0.0, theme::ROAD)] {
            if ledge < cleared {
                ui.painter().line_segment(ends, Stroke::new(3.5 + 2.0 * edge, colour));
            } else {
                ui.painter().extend(Shape::dotted_line(&ends, colour, 11.0, 1.8 + edge));
            }
        }
    }
}

fn paint_ledge(ui: &Ui, ladder: &Ladder, number: usize, picture: Picture, cleared: usize) {
    let size = vec2(1.0, 0.375) * ladder.ledge_width();
    let rect =
        Align2::CENTER_TOP.anchor_size(ladder.spot(number as f32) - vec2(0.0, 0.2 * size.y), size);
    picture.paint_at(ui, rect);
    let Some(before) = number.checked_sub(1) else { return };
    let ink = if number == cleared + 1 { theme::GOLD_LIT } else { theme::TEXT };
    let font = theme::bold((0.42 * size.y).round());
    ui.painter().text(rect.lerp_inside([0.5, 0.62]), Align2::CENTER_CENTER, number, font, ink);
    let level = Climb::level_after(before);
    if before == 0 || Climb::level_after(before - 1) != level {
        ladder.name(ui, number, 0.7, level.facts().label, [theme::PANEL, theme::SOFT]);
    }
}

/// One that is out of sight stands at the picture's edge, with its number.
fn paint_flag(ui: &Ui, ladder: &Ladder, ledge: usize, picture: Picture, whose: &str) {
    let (colour, aside) =
        if picture == Picture::OwnFlag { (theme::GOLD, 0.2) } else { (theme::ICE, -0.42) };
    let size = vec2(0.6, 0.9) * ladder.rise;
    if ladder.ledges.contains(&ledge) {
        let foot = ladder.spot(ledge as f32) + vec2(aside * ladder.ledge_width(), 2.0);
        picture.paint_at(ui, Align2::LEFT_BOTTOM.anchor_size(foot, size));
        ladder.name(ui, ledge, -0.7, whose, [colour, theme::INK]);
        return;
    }
    let at = ladder.rect.shrink(0.6 * ladder.rise).clamp(ladder.spot(ledge as f32));
    let at = pos2(ladder.rect.center().x + aside.signum() * 0.36 * ladder.rect.width(), at.y);
    picture.paint_at(ui, Rect::from_center_size(at, size * 0.8));
    marks::tag(
        ui.painter(),
        at + vec2(0.0, 0.5 * size.y),
        &format!("{whose}: {ledge}"),
        12.0,
        [colour, theme::INK],
    );
}
