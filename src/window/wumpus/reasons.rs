//! An explanation, one deduction at a time: letters on the board, and a sentence in the panel.

use bevy_egui::egui::{Align2, Shape, Stroke, Ui, vec2};

use super::little_maps;
use super::wash::{dot, stripe, wash};
use crate::grid::{Direction, Position};
use crate::window::board::{Board, heading};
use crate::window::input::Intent;
use crate::window::theme::widgets::{self, Button};
use crate::window::theme::{self, Picture, marks};
use crate::wumpus::{Explanation, Finding, Hint, Insight, Lettered, Plan, RoomSet, Seen};

/// Methods take a `page`, which counts on past the last deduction and round to the first.
#[derive(Clone)]
pub(crate) struct Reasons {
    /// What it all comes to.
    pub conclusion: String,
    why: Explanation,
    lettered: Vec<Lettered>,
    shot: Option<(Position, Direction)>,
}

impl Reasons {
    /// `conclusion` is given the letter of the room that it settles.
    pub fn new(why: &Explanation, conclusion: impl FnOnce(&str) -> String) -> Self {
        let steps = 0..why.steps.len();
        let lettered: Vec<Lettered> = steps.map(|step| why.step_in_letters(step)).collect();
        let letter = lettered.last().and_then(|last| last.letter(why.room));
        let conclusion = conclusion(letter.unwrap_or_default());
        Self { conclusion, why: why.clone(), lettered, shot: None }
    }

    pub fn of_plan(hint: &Hint) -> Self {
        let mut reasons = Self::new(&hint.why, |room| format!("Go to {room}"));
        if let Plan::Shoot { from, way } = hint.plan
            && let Some(last) = reasons.lettered.last_mut()
        {
            reasons.conclusion = format!("Shoot {way} from {}", last.name(from));
            reasons.shot = Some((from, way));
        }
        reasons
    }

    pub fn of_insight(insight: &Insight) -> Self {
        Self::new(&insight.why, |room| format!("So {room} is safe"))
    }

    pub fn headed(self, lead: &str) -> Self {
        Self { conclusion: format!("{lead}. {}", self.conclusion), ..self }
    }

    pub fn is_shot(&self) -> bool {
        self.shot.is_some()
    }

    pub fn last_page(&self) -> usize {
        self.why.steps.len() - 1
    }

    fn step_on(&self, page: usize) -> usize {
        page % self.why.steps.len()
    }

    /// The conclusion waits for the last page.
    pub fn heading(&self, page: usize) -> String {
        match self.step_on(page) {
            step if step == self.last_page() => self.conclusion.clone(),
            step => format!("Step {} of {}", step + 1, self.why.steps.len()),
        }
    }

    /// What the button that turns this page says. None if there is no other.
    pub fn onward(&self, page: usize) -> Option<&'static str> {
        match self.last_page() {
            0 => None,
            last if self.step_on(page) == last => Some("Again"),
            _ => Some("Next"),
        }
    }

    pub fn clues(&self, page: usize) -> RoomSet {
        self.why.steps[self.step_on(page)].clues
    }

    /// Its letters, for a screen reader.
    pub fn signs(&self, page: usize) -> Vec<(Position, String)> {
        let letters = self.lettered[self.step_on(page)].letters.iter();
        letters.map(|(room, letter)| (*room, format!("letter {letter}"))).collect()
    }

    pub fn light_clues(&self, ui: &Ui, board: Board, page: usize) {
        for clue in self.clues(page).iter() {
            marks::outline(ui.painter(), board.cell(clue), theme::GOLD);
        }
    }

    /// Lights the step's clues, sketches what is known by then, and labels each room that it names.
    pub fn paint(&self, ui: &Ui, board: Board, seen: &Seen, page: usize) {
        let step = self.step_on(page);
        let is_last = step == self.last_page();
        if is_last && let Some((from, way)) = self.shot {
            line_of_flight(ui, board, seen, from, way, Some(self.why.room));
        }
        for (rooms, shading) in self.why.steps[step].point.groups().into_iter().zip([stripe, dot]) {
            shading(ui, board, rooms);
        }
        let mut pits = RoomSet::default();
        for earlier in &self.why.steps[..=step] {
            pits |= earlier.needs.pits | earlier.settles.pits;
        }
        let clear = self.why.steps[step].needs.clear;
        // Not the mark for a safe room, since a wumpus may sleep in one that has no pit.
        for (rooms, picture) in [(pits, Picture::MarkPit), (clear - seen.slain, Picture::NoPit)] {
            for room in (rooms - seen.sensed() - seen.marked(|_| true)).iter() {
                picture.paint_at(ui, board.cell(room).scale_from_center(0.7));
            }
        }
        self.light_clues(ui, board, page);
        if is_last {
            self.label_finding(ui, board);
        }
        let taken = RoomSet::of(seen.player)
            | seen.sensed()
            | seen.slain
            | seen.marked(|_| true)
            | pits
            | clear;
        for &(room, ref letter) in &self.lettered[step].letters {
            let (spot, share) = if taken.contains(room) {
                // In a small room it overhangs the walls, rather than hide the number.
                let aside = (board.unit() * 0.27)
                    .max((theme::SMALLEST_TYPE + 1.0) * theme::layout::board_scale(ui.ctx()));
                (board.centre(room) + vec2(-aside, aside), 0.24)
            } else {
                (board.spot(room, [0.5, 0.55]), 0.34)
            };
            let size = (board.unit() * share).clamp(theme::SMALLEST_TYPE, 24.0);
            marks::pill(ui.painter(), spot, letter, size, [theme::TEXT, theme::INK]);
        }
    }

    fn label_finding(&self, ui: &Ui, board: Board) {
        let (word, colour) = match self.why.finding {
            Finding::Safe => ("Safe", theme::MINT),
            Finding::NoPit => ("No pit", theme::ICE),
            Finding::NoWumpus => ("No wumpus", theme::ICE),
            Finding::Pit => ("Pit", theme::CORAL),
            Finding::Wumpus => ("Wumpus", theme::CORAL),
            Finding::Gold => ("Gold", theme::GOLD),
        };
        marks::callout(ui.painter(), board.cell(self.why.room), word, colour, Align2::CENTER_TOP);
    }

    pub fn show(&self, ui: &mut Ui, seen: &Seen, page: usize) {
        let step = self.step_on(page);
        let lettered = &self.lettered[step];
        ui.label(lettered.sentences.concat());
        let place = |(room, letter): &(Position, String)| format!("{letter} is at {room}.");
        let mut places: Vec<String> = lettered.letters.iter().map(place).collect();
        let groups = ["Striped", "Dotted"].into_iter().zip(self.why.steps[step].point.groups());
        for (look, rooms) in
            groups.chain([("Clues", self.clues(page))]).filter(|(_, rooms)| !rooms.is_empty())
        {
            let rooms: Vec<String> = rooms.iter().map(|room| room.to_string()).collect();
            places.push(format!("{look}: {}.", rooms.join("; ")));
        }
        widgets::describe_at(ui, ui.cursor().min, &lettered.sentences.concat(), &places.join(" "));
        little_maps::show(ui, seen, &self.why.steps[step], lettered);
    }

    /// With a button of its own, which sends `turn`.
    pub fn show_with_button(&self, ui: &mut Ui, seen: &Seen, page: usize, turn: impl Into<Intent>) {
        self.show(ui, seen, page);
        if let Some(label) = self.onward(page) {
            widgets::row(ui, [Button::new(label).sends(turn)]);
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
