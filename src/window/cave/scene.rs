//! The cave and everything in it, at a moment of the playback.

use bevy_egui::egui::{Align2, Color32, Painter, Rect, Ui, vec2};

use crate::grid::{Grid, Position};
use crate::round;
use crate::window::draw::art::Picture;
use crate::window::draw::board::{Board, BoardId, heading, hop, pop};
use crate::window::draw::stage::{Figure, Role};
use crate::window::draw::{Canvas, marks, theme};
use crate::window::sound::Sound;
use crate::window::state::{Cue, Motion, Moving};
use crate::wumpus::{Clue, Contents, Ending, Event, Mark, Occupant, Seen, Stench};

/// Entered rooms fade to this, far from the lantern.
pub(crate) const DIMMEST_FLOOR: Color32 = Color32::from_rgb(205, 198, 215);
/// Rooms that were seen but never entered.
const GLIMPSED_FLOOR: Color32 = Color32::from_rgb(150, 142, 185);
const LIT_ROCK: Color32 = Color32::WHITE;
const DARK_ROCK: Color32 = Color32::from_rgb(185, 180, 200);

pub(crate) fn cue(event: &Event) -> Cue {
    match event {
        Event::Stepped { .. } | Event::Sensed(_) => Cue(Motion::Step, Some(Sound::Step)),
        Event::Looked(_) | Event::Cheated(_) => Cue(Motion::Light, Some(Sound::Look)),
        Event::HintGiven => Cue(Motion::None, Some(Sound::Hint)),
        Event::Marked(..) => Cue(Motion::None, Some(Sound::Chalk)),
        Event::ArrowFlew { .. } => Cue(Motion::Arrow, Some(Sound::Arrow)),
        Event::WumpusSlain(_) => Cue(Motion::Kill, Some(Sound::Kill)),
        Event::Ended(Ending::FoundGold) => Cue(Motion::Finale, Some(Sound::Gold)),
        Event::Ended(Ending::Fell) => Cue(Motion::Finale, Some(Sound::Fall)),
        Event::Ended(Ending::Eaten) => Cue(Motion::Finale, Some(Sound::Eaten)),
        Event::Ended(Ending::Missed) => Cue(Motion::Finale, Some(Sound::Miss)),
        Event::Revealed(_) => Cue(Motion::Finale, None),
    }
}

pub(super) fn mark_picture(mark: Mark) -> Picture {
    [Picture::MarkPit, Picture::MarkSafe, Picture::MarkWumpus][mark as usize]
}

pub(super) fn stench_picture(stench: Stench) -> Option<Picture> {
    [None, Some(Picture::StenchFaint), Some(Picture::StenchStrong)][stench as usize]
}

pub(super) struct Scene<'a> {
    pub seen: &'a Seen,
    pub moving: Option<Moving<'a>>,
    /// In a replay: what every room really holds.
    pub hidden: Option<&'a Grid<Contents>>,
}

impl Scene<'_> {
    pub fn draw(&self, ui: &Ui, canvas: &mut Canvas, room: Rect) -> Board {
        let seen = self.seen;
        let board = Board::fit(BoardId::Cave, seen.size(), room, canvas.pixels_per_point);
        board.lay(canvas, ui.painter(), |room, variant| self.tile(room, variant));
        let stride = self.stride(board);
        let glow = Figure::new(Picture::Glow, board.cell(seen.player)).moved(stride);
        let flare = hop(self.progress(Motion::Light));
        let is_out = matches!(seen.ending, Some(Ending::Fell | Ending::Eaten));
        let strength =
            if is_out { 1.0 - self.progress(Motion::Finale) } else { 0.55 + 0.45 * flare };
        canvas.figures.push(glow.scaled(2.4 + 1.8 * flare).faded(strength));

        for room in seen.size().cells() {
            self.occupant(canvas, board, room);
            if let Some(mark) = seen.marks[room].filter(|_| seen.ending.is_none()) {
                let figure = Figure::new(mark_picture(mark), board.cell(room));
                canvas.figures.push(figure.scaled(if self.known(room).is_some() {
                    0.45
                } else {
                    0.7
                }));
            }
        }
        self.explorer(canvas, board, stride);
        for (room, clue) in seen.clues.iter() {
            clue.iter().for_each(|&clue| self.clue(canvas, ui.painter(), board, room, clue));
        }
        self.arrow(canvas, board);
        board
    }

    fn progress(&self, motion: Motion) -> f32 {
        self.moving.filter(|moving| moving.motion == motion).map_or(1.0, |moving| moving.progress)
    }

    fn playing(&self) -> impl Iterator<Item = &Event> {
        self.moving.iter().flat_map(|moving| moving.events).filter_map(|event| match event {
            round::Event::Cave(event) => Some(event),
            round::Event::Snowball(_) => None,
        })
    }

    fn known(&self, room: Position) -> Option<Contents> {
        self.seen.map[room].or(self.hidden.map(|hidden| hidden[room]))
    }

    /// From 0 in the dark to 1. New light spreads outward from the explorer.
    fn light(&self, room: Position) -> f32 {
        let is_new =
            |before: &round::Seen| matches!(before, round::Seen::Cave(b) if b.map[room].is_none());
        match self.moving {
            _ if self.known(room).is_none() => 0.0,
            Some(moving) if self.hidden.is_none() && is_new(moving.before) => {
                let reach = if moving.motion == Motion::Finale { 0.7 } else { 0.5 };
                let delay =
                    f32::from(room.steps_to(self.seen.player)) / f32::from(2 * self.seen.size().0);
                ((moving.progress - delay * reach) / (1.0 - reach)).clamp(0.0, 1.0)
            }
            _ => 1.0,
        }
    }

    fn tile(&self, room: Position, variant: u8) -> (Picture, Color32) {
        let (seen, light) = (self.seen, self.light(room));
        let dusk = (f32::from(room.steps_to(seen.player)) / 4.0).min(1.0);
        if light <= 0.0 {
            return (Picture::Rock(variant % 3), LIT_ROCK.lerp_to_gamma(DARK_ROCK, dusk));
        }
        let far = if seen.entered.contains(room) { DIMMEST_FLOOR } else { GLIMPSED_FLOOR };
        let near = if seen.entered.contains(room) { Color32::WHITE } else { DIMMEST_FLOOR };
        let near = if seen.rules.is_hunt() && !seen.entered.contains(room) { far } else { near };
        let lit = near.lerp_to_gamma(far, dusk);
        (Picture::Floor(variant), Color32::from_rgb(50, 55, 120).lerp_to_gamma(lit, light))
    }

    /// How far the explorer has come on the step that is playing.
    fn stride(&self, board: Board) -> bevy_egui::egui::Vec2 {
        let progress = self.progress(Motion::Step);
        let step = self.playing().find_map(|event| match *event {
            Event::Stepped { to, .. } => Some(board.centre(to) - board.centre(self.seen.player)),
            _ => None,
        });
        step.map_or(vec2(0.0, 0.0), |step| {
            step * progress - vec2(0.0, 0.1 * board.unit() * hop(progress))
        })
    }

    fn occupant(&self, canvas: &mut Canvas, board: Board, room: Position) {
        let (seen, finale) = (self.seen, self.progress(Motion::Finale));
        let figure = |picture| Figure::new(picture, board.cell(room)).scaled(0.92);
        let is_awake = matches!(seen.ending, Some(Ending::Eaten | Ending::Missed));
        let (figure, occupant) = match self.known(room) {
            None | Some(Contents::Empty) => return,
            Some(Contents::Pit) => (figure(Picture::Pit), Occupant::Pit),
            Some(Contents::Gold) if seen.slain == Some(room) && seen.ending.is_none() => (
                figure(Picture::WumpusSlain).scaled(pop(self.progress(Motion::Kill))),
                Occupant::Wumpus,
            ),
            Some(Contents::Gold) if room == seen.player => (
                figure(Picture::Gold).scaled(0.8).moved(vec2(0.16, 0.08) * board.unit()),
                Occupant::Gold,
            ),
            Some(Contents::Gold) => (figure(Picture::Gold), Occupant::Gold),
            Some(Contents::Wumpus) if is_awake => {
                let roar = figure(Picture::WumpusRoar).scaled(1.05 + 0.6 * hop(finale));
                (roar.turned((finale * 22.0).sin() * 0.1 * (1.0 - finale)), Occupant::Wumpus)
            }
            Some(Contents::Wumpus) if seen.rules.is_hunt() => {
                (figure(Picture::WumpusAsleep), Occupant::Wumpus)
            }
            Some(Contents::Wumpus) => (figure(Picture::Wumpus), Occupant::Wumpus),
        };
        canvas.figures.push(figure.faded(self.light(room)).playing(Role::Occupant(occupant, room)));
    }

    fn explorer(&self, canvas: &mut Canvas, board: Board, stride: bevy_egui::egui::Vec2) {
        let finale = self.progress(Motion::Finale);
        let figure = |picture| Figure::new(picture, board.cell(self.seen.player)).scaled(0.92);
        let figure = match self.seen.ending {
            None => figure(Picture::Explorer).moved(stride),
            Some(Ending::FoundGold) => {
                let lift = vec2(-0.16, -0.3 * hop((finale * 2.0).fract()));
                figure(Picture::ExplorerCheer).moved(lift * board.unit())
            }
            // Small but still there, so that the revealed cave shows where it ended.
            Some(Ending::Fell) => {
                figure(Picture::ExplorerScared).scaled(1.0 - 0.6 * finale).turned(finale * 8.8)
            }
            Some(Ending::Eaten) => figure(Picture::ExplorerScared)
                .scaled(1.0 - finale * finale)
                .moved(vec2(-0.45 * hop(finale) * board.unit(), 0.0)),
            Some(Ending::Missed) => figure(Picture::ExplorerScared)
                .turned((finale * 30.0).sin() * 0.12 * (1.0 - finale)),
        };
        canvas.figures.push(figure.playing(Role::Player));
    }

    fn clue(
        &self,
        canvas: &mut Canvas,
        painter: &Painter,
        board: Board,
        room: Position,
        clue: Clue,
    ) {
        if self.seen.map[room] != Some(Contents::Empty) {
            return;
        }
        if let Some(picture) = stench_picture(clue.stench) {
            canvas.figures.push(Figure::new(picture, board.spot(room, [0.78, 0.24], 0.42)));
        }
        let number = clue.draught.to_string();
        if room == self.seen.player {
            let size = (board.unit() * 0.24).max(11.0);
            let corner = board.cell(room).left_top() + vec2(size, size) * 0.75;
            marks::pill(painter, corner, &number, size, [theme::ICE, theme::INK]);
        } else {
            // A zero matters least, so it steps back.
            let font = match clue.draught {
                0 => theme::plain((board.unit() * 0.24).round().max(11.0)),
                _ => theme::bold(board.unit() * 0.5),
            };
            painter.text(board.centre(room), Align2::CENTER_CENTER, number, font, theme::INK);
        }
    }

    fn arrow(&self, canvas: &mut Canvas, board: Board) {
        for event in self.playing() {
            if let Event::ArrowFlew { way, to } = *event {
                let flight = (board.centre(to) - board.centre(self.seen.player))
                    * self.progress(Motion::Arrow);
                let arrow = Figure::new(Picture::Arrow, board.cell(self.seen.player));
                canvas.figures.push(arrow.turned(heading(way).angle()).moved(flight));
            }
        }
    }
}
