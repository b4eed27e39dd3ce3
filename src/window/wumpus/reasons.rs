//! An explanation as pictures: letters on the board, and its sentences and ways in the panel.

use bevy_egui::egui::{Align2, Color32, Rect, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::numbers::wash;
use crate::grid::{Direction, Position};
use crate::window::board::{Board, heading};
use crate::window::theme::widgets::{self, soft, strong};
use crate::window::theme::{self, Picture, marks};
use crate::wumpus::{
    Explanation, Finding, Hint, Lettered, Plan, ProofStep, RoomSet, Seen, Source, Way,
};

/// More ways than this are counted, and not drawn.
const MOST_DRAWN: usize = 6;

/// An explanation, put in letters once.
#[derive(Clone)]
pub(crate) struct Reasons {
    pub heading: String,
    why: Explanation,
    lettered: Lettered,
    shot: Option<(Position, Direction)>,
}

impl Reasons {
    /// `heading` is given the letter of the room that it settles.
    pub fn new(why: &Explanation, heading: impl FnOnce(&str) -> String) -> Self {
        let lettered = why.in_letters();
        Self {
            heading: heading(lettered.letter(why.room).unwrap_or_default()),
            why: why.clone(),
            lettered,
            shot: None,
        }
    }

    pub fn of_plan(hint: &Hint) -> Self {
        match hint.plan {
            Plan::Enter(_) => Self::new(&hint.why, |room| format!("Go to {room}")),
            Plan::Shoot { from, way } => {
                let mut reasons = Self::new(&hint.why, |_| String::new());
                let heading = format!("Shoot {way} from {}", reasons.lettered.name(from));
                Self { heading, shot: Some((from, way)), ..reasons }
            }
        }
    }

    pub fn headed(self, lead: &str) -> Self {
        Self { heading: format!("{lead}. {}", self.heading), ..self }
    }

    pub fn is_shot(&self) -> bool {
        self.shot.is_some()
    }

    pub fn has_clues(&self) -> bool {
        !self.why.clues().is_empty()
    }

    pub fn light_clues(&self, ui: &Ui, board: Board) {
        wash(ui, board, self.why.clues(), theme::GOLD);
        for clue in self.why.clues().iter() {
            marks::outline(ui.painter(), board.cell(clue), theme::GOLD);
        }
    }

    /// Lights the clues, sketches the pits that they prove, and labels each room that is named.
    pub fn paint(&self, ui: &Ui, board: Board, seen: &Seen) {
        if let Some((from, way)) = self.shot {
            line_of_flight(ui, board, seen, from, way, Some(self.why.room));
        }
        let pits = self.why.pits();
        for pit in
            pits.iter().filter(|&pit| seen.marks[pit].is_none() && !seen.entered.contains(pit))
        {
            Picture::MarkPit.paint_at(ui, board.cell(pit).scale_from_center(0.7));
        }
        self.light_clues(ui, board);
        let (word, colour) = match self.why.finding {
            Finding::Safe => ("Safe", theme::MINT),
            Finding::Pit => ("Pit", theme::CORAL),
            Finding::Wumpus => ("Wumpus", theme::CORAL),
            Finding::Gold => ("Gold", theme::GOLD),
        };
        marks::callout(ui.painter(), board.cell(self.why.room), word, colour, Align2::CENTER_TOP);
        for &(room, ref letter) in &self.lettered.letters {
            let is_bare =
                seen.marks[room].is_none() && !(seen.entered | pits | seen.slain).contains(room);
            let (spot, share) = if is_bare { ([0.5, 0.55], 0.34) } else { ([0.24, 0.78], 0.24) };
            let size = (board.unit() * share).clamp(11.0, 24.0);
            marks::pill(
                ui.painter(),
                board.spot(room, spot),
                letter,
                size,
                [theme::TEXT, theme::INK],
            );
        }
    }

    /// The last step first, since a player who sees its grounds needs no more.
    pub fn show(&self, ui: &mut Ui, seen: &Seen) {
        self.show_conclusion(ui, seen);
        self.show_grounds(ui, seen);
    }

    pub fn show_conclusion(&self, ui: &mut Ui, seen: &Seen) {
        if let Some((last, sentence)) = self.why.steps.last().zip(self.lettered.sentences.last()) {
            ui.label(sentence);
            self.draw_ways(ui, seen, last);
        }
    }

    pub fn show_grounds(&self, ui: &mut Ui, seen: &Seen) {
        let Some((_, grounds)) = self.why.steps.split_last() else { return };
        if !grounds.is_empty() {
            ui.label(strong("How you know", 13.0).color(theme::SOFT));
        }
        for (step, sentence) in grounds.iter().zip(&self.lettered.sentences) {
            ui.label(soft(sentence));
            self.draw_ways(ui, seen, step);
        }
    }

    /// Each way as a little map, side by side.
    fn draw_ways(&self, ui: &mut Ui, seen: &Seen, step: &ProofStep) {
        if step.ways.is_empty() {
            return;
        }
        let Some(origin) = step.clues.iter().next() else { return };
        let rooms = step.ways.iter().fold(step.clues, |rooms, way| rooms | way.rooms());
        let place = |room| {
            let (across, down) = seen.geometry().offset(origin, room);
            vec2(across.into(), down.into()).to_pos2()
        };
        let bounds = Rect::from_points(&rooms.iter().map(place).collect::<Vec<_>>());
        let cells = bounds.size() + vec2(1.0, 1.0);
        let most_across = if cells.x > 5.0 || step.ways.len() == 4 { 2 } else { 3 };
        let across = step.ways.len().min(most_across);
        let map_width = widgets::share(ui, across) - 2.0;
        let unit = (map_width / cells.x).min(110.0 / cells.y).clamp(8.0, 24.0).floor();
        let (drawn, undrawn) = step.ways.split_at(step.ways.len().min(MOST_DRAWN));
        for row in drawn.chunks(across) {
            ui.horizontal(|ui| {
                for &way in row {
                    let (map, response) =
                        ui.allocate_exact_size(cells * unit + vec2(2.0, 2.0), Sense::hover());
                    widgets::describe(&response, || "One way".to_owned());
                    ui.painter().rect_filled(map, 3, theme::NIGHT);
                    for room in rooms.iter() {
                        let corner = map.min + vec2(1.0, 1.0) + (place(room) - bounds.min) * unit;
                        let cell = Rect::from_min_size(corner, Vec2::splat(unit)).shrink(0.5);
                        self.draw_room(ui, cell, seen, step, way, room);
                    }
                }
            });
        }
        if !undrawn.is_empty() {
            ui.label(soft(format!("and {} more like these", undrawn.len())));
        }
    }

    fn draw_room(
        &self,
        ui: &Ui,
        cell: Rect,
        seen: &Seen,
        step: &ProofStep,
        way: Way,
        room: Position,
    ) {
        let painter = ui.painter();
        let font = theme::bold(cell.width() * 0.68);
        let is_settled = step.settles.rooms().contains(room);
        let is_lair = step
            .point
            .sources()
            .iter()
            .any(|source| matches!(source, Source::Stench(at, _) if *at == room));
        let is_pit = way.pits.contains(room);
        let is_clue = step.clues.contains(room);
        let is_entered = seen.entered.contains(room);
        let is_clear = way.clear.contains(room) || is_entered;
        let fill = if is_pit {
            theme::CORAL
        } else if is_clue && is_entered {
            theme::GOLD
        } else if is_clear && is_settled {
            theme::MINT
        } else if is_clear {
            theme::SOFT
        } else {
            theme::BUTTON
        };
        painter.rect_filled(cell, 2, fill);

        let number = if is_clue { seen.clues[room].and_then(|clue| clue.number) } else { None };
        if is_pit {
            painter.circle_filled(cell.center(), cell.width() * 0.4, theme::INK);
        } else if is_lair && number.is_none() {
            Picture::StenchStrong.paint_at(ui, cell);
        }

        let text = if let Some(number) = number {
            Some(number.to_string())
        } else if is_settled && let Some(letter) = self.lettered.letter(room) {
            Some(letter.to_owned())
        } else if is_pit && seen.rules.facts().is_deep(room) {
            Some("2".to_owned())
        } else {
            None
        };
        if let Some(text) = text {
            let ink = if is_pit { Color32::WHITE } else { theme::INK };
            painter.text(cell.center(), Align2::CENTER_CENTER, text, font, ink);
        }
        if is_settled {
            painter.rect_stroke(cell, 2, Stroke::new(1.0, theme::TEXT), StrokeKind::Inside);
        }
    }
}

/// As far as the `target`, or as far as an arrow can fly.
pub(super) fn line_of_flight(
    ui: &Ui,
    board: Board,
    seen: &Seen,
    from: Position,
    way: Direction,
    target: Option<Position>,
) {
    let mut rooms: Vec<Position> = seen.geometry().ray(from, way).collect();
    if let Some(last) = rooms.iter().position(|&room| Some(room) == target) {
        rooms.truncate(last + 1);
    }
    wash(ui, board, rooms.iter().copied().collect::<RoomSet>(), theme::GOLD);
    let half = heading(way) * board.unit() / 2.0;
    let last_reach = if target.is_some() { -0.6 } else { 0.6 };
    // Room by room, since a line that wraps is in two parts.
    for (index, &room) in rooms.iter().enumerate() {
        let is_last = index + 1 == rooms.len();
        let reach: f32 = if is_last { last_reach } else { 1.0 };
        let ends = [board.centre(room) - half, board.centre(room) + half * reach];
        for (width, colour) in [(5.0, theme::INK), (3.0, theme::GOLD)] {
            let dash = board.unit() / 8.0;
            ui.painter().extend(Shape::dashed_line(
                &ends,
                Stroke::new(width, colour),
                dash * 1.15,
                dash * 0.85,
            ));
        }
        if is_last {
            marks::arrow(ui.painter(), ends[1], way, (board.unit() * 0.35).max(16.0), theme::GOLD);
        }
    }
}
