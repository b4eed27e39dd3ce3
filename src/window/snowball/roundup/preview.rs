//! What a throw would do: who is hit, where the others go, and who would meet.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Rect, Ui};

use super::animals::Perch;
use crate::grid::Position;
use crate::snowball::Roundup;
use crate::snowball::roundup::{Herd, Hint, Member};
use crate::window::board::Board;
use crate::window::panels::RootUi;
use crate::window::play::{AskedHint, Playback, ShownSeen};
use crate::window::snowball::aim::{self, AimPreview};
use crate::window::snowball::natures;
use crate::window::theme::{self, Picture, marks, widgets};

pub(super) fn paint_aim(
    ui: Res<RootUi>,
    seen: Res<ShownSeen<Roundup>>,
    aiming: AimPreview<Roundup>,
    board: Single<&Board>,
) {
    let herd = seen.herd();
    if seen.snowballs_left() > 0
        && let Some(throw) = aiming.considered()
        && herd.ground.is_open(throw)
    {
        paint(&ui, **board, herd, throw);
    }
}

pub(super) fn paint(ui: &Ui, board: Board, herd: Herd, throw: Position) {
    let painter = ui.painter();
    let unit = board.unit();
    if let Some(puppy) = herd.bystander_on(throw) {
        let words = format!("Not the {}!", puppy.animal.noun());
        marks::tag(
            painter,
            board.spot(throw, [0.5, 0.88]),
            &words,
            13.0,
            [theme::CORAL, theme::INK],
        );
        return;
    }
    let after = herd.after(throw);
    aim::paint_rings(painter, board, throw);
    if !after.ground.is_open(throw) {
        let cell = board.cell(throw);
        Picture::Mound
            .image(ui, cell.size())
            .tint(Color32::from_white_alpha(150))
            .paint_at(ui, cell);
        widgets::describe_at(ui, cell.center(), "mound", "It leaves a mound");
    }
    for &member in herd.members() {
        if let Some(way) = member.animal.blocked_way(after.ground, member.cell, throw) {
            let start = board.centre(member.cell) + Perch::of(herd, member).offset * unit;
            natures::stopped(ui, start, way, unit, member.animal);
        }
    }
    for to in after.members() {
        let Some(from) = herd.member(to.target).filter(|from| from.cell != to.cell) else {
            continue;
        };
        let start = board.centre(from.cell) + Perch::of(herd, from).offset * unit;
        let along = (board.centre(to.cell) - start).normalized();
        // Toward the side that it comes from, where it hides nobody who stands there.
        let is_shared = after.on(to.cell).len() + herd.on(to.cell).len() > 1;
        let end = board.centre(to.cell) - along * unit * if is_shared { 0.27 } else { 0.0 };
        natures::arrow(
            painter,
            [start + along * unit * 0.25, end - along * unit * 0.19],
            unit,
            from.animal,
        );
        Picture::Face(from.animal.target())
            .paint_at(ui, Rect::from_center_size(end, egui::Vec2::splat(unit * 0.42)));
    }
    for cell in after.cells().iter() {
        let meeting: Vec<Member> = after.quarry().filter(|member| member.cell == cell).collect();
        let came_from = |target| herd.member(target).map(|member| member.cell);
        if meeting.iter().any(|member| came_from(member.target) != came_from(meeting[0].target)) {
            // Those who arrive on the splash come after the snowball.
            let when = if cell == throw { "Then " } else { "" };
            let words = format!("{when}{} meet", meeting.len());
            marks::outline(painter, board.cell(cell), theme::MINT);
            marks::tag(
                painter,
                board.spot(cell, [0.5, 0.0]),
                &words,
                13.0,
                [theme::MINT, theme::INK],
            );
            widgets::describe_at(
                ui,
                board.centre(cell),
                &cell.token(),
                &format!("They meet at {cell}"),
            );
        }
    }
    let word = match herd.on(throw).len() {
        0 => return,
        1 => "Hit".to_owned(),
        count => format!("Hits {count}"),
    };
    marks::tag(painter, board.spot(throw, [0.5, 0.88]), &word, 13.0, [theme::GOLD, theme::INK]);
}

pub(super) fn paint_hint(
    ui: Res<RootUi>,
    asked: Res<AskedHint<Roundup>>,
    playback: Res<Playback<Roundup>>,
    board: Single<&Board>,
) {
    let Some(Hint::Onward { meeting, throw }) = &asked.hint else { return };
    if !playback.is_idle() {
        return;
    }
    if asked.is_spelt_out() {
        marks::callout(
            ui.painter(),
            board.cell(*throw),
            "Throw here",
            theme::GOLD,
            Align2::CENTER_TOP,
        );
        return;
    }
    let Some(meeting) = meeting else { return };
    for member in meeting.group.iter().filter(|member| member.cell != meeting.cell) {
        marks::outline(ui.painter(), board.cell(member.cell), theme::ICE);
    }
    let word = if meeting.is_last { "Last throw" } else { "Meet here" };
    marks::callout(
        ui.painter(),
        board.cell(meeting.cell),
        word,
        theme::GOLD,
        Align2::CENTER_BOTTOM,
    );
}
