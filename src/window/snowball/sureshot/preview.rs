//! What a throw would do: each hiding place's distance, and where its animal would go.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Stroke, Ui, vec2};

use crate::grid::Position;
use crate::snowball::sureshot::Glade;
use crate::snowball::{Animal, Band, SureShot};
use crate::window::board::Board;
use crate::window::panels::RootUi;
use crate::window::play::ShownSeen;
use crate::window::snowball::aim::{self, AimPreview};
use crate::window::snowball::natures::{arrow, stopped};
use crate::window::snowball::places::HidingPlaces;
use crate::window::theme::{self, INK, marks};

pub(super) fn paint_aim(
    ui: Res<RootUi>,
    seen: Res<ShownSeen<SureShot>>,
    places: Res<HidingPlaces>,
    aiming: AimPreview<SureShot>,
    board: Single<&Board>,
) {
    let glade = seen.glade();
    if let Some(throw) = aiming.considered().filter(|&cell| !glade.trees.contains(cell)) {
        paint(&ui, **board, &places, glade, throw);
    }
}

pub(super) fn paint(ui: &Ui, board: Board, places: &HidingPlaces, glade: Glade, throw: Position) {
    let painter = ui.painter();
    aim::paint_rings(painter, board, throw);
    let hiding =
        || glade.targets().flat_map(|(animal, cells)| cells.iter().map(move |cell| (animal, cell)));
    let spot = |animal: Animal, cell| {
        let (offset, width) = places.spot(animal.target(), cell).unwrap_or_default();
        (board.centre(cell) + offset * board.unit(), width * board.unit())
    };
    for (animal, from) in hiding().filter(|&(_, from)| from != throw) {
        let (centre, width) = spot(animal, from);
        if let Some(way) = animal.blocked_way(glade.ground(), from, throw) {
            stopped(ui, centre, way, board.unit() * (0.5 + 0.5 * width / board.unit()), animal);
        }
        let ends = animal
            .choices()
            .iter()
            .filter_map(|&step| animal.moves(glade.ground(), from, throw, step));
        for to in ends.filter(|&to| to != from) {
            let along = (board.centre(to) - centre).normalized();
            let start = centre + along * width * 0.42;
            // A fox's steps are its own to choose, so they are only hinted at.
            let end = if animal == Animal::Fox {
                start + along * board.unit() * 0.2
            } else {
                board.centre(to) - along * board.unit() * 0.1
            };
            arrow(painter, [start, end], board.unit(), animal);
        }
    }
    for (animal, from) in hiding() {
        let (centre, width) = spot(animal, from);
        let band = Band::between(throw, from);
        let is_sure = glade.places_of(animal).sole().is_some();
        match band {
            Band::Hit if is_sure => marks::tag(
                painter,
                centre + vec2(0.0, width * 0.38),
                "Sure hit",
                13.0,
                [theme::GOLD, INK],
            ),
            Band::Hit => marks::tag(
                painter,
                centre + vec2(0.0, width * 0.45),
                "Rules this out",
                theme::SMALLEST_TYPE,
                [INK, theme::TEXT],
            ),
            _ => {
                let at = centre + vec2(0.42, -0.38) * width.min(board.unit() * 0.8);
                let radius = (board.unit() * 0.12).clamp(9.5, 14.0);
                painter.circle(at, radius, theme::RING, Stroke::new(1.5, Color32::WHITE));
                painter.text(
                    at,
                    Align2::CENTER_CENTER,
                    band.distance(),
                    theme::bold(radius * 1.2),
                    theme::TEXT,
                );
            }
        }
    }
}
