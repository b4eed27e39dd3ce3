//! The two Snowball boards and everyone on them, at a moment of the playback.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Ui, Vec2, pos2, vec2};

use super::clues::Clues;
use crate::game::{Game, Outcome};
use crate::grid::Position;
use crate::round;
use crate::snowball::{Band, Event, Seen};
use crate::window::draw::art::Picture;
use crate::window::draw::board::{Board, BoardId, hop, pop};
use crate::window::draw::stage::{Figure, Role};
use crate::window::draw::{Canvas, marks, theme};
use crate::window::sound::Sound;
use crate::window::state::{Cue, Lens, Motion, Moving};

const CAPTION: f32 = 26.0;
const GAP: f32 = 12.0;

pub(crate) fn cue(event: &Event) -> Cue {
    match event {
        Event::Thrown(_) => Cue(Motion::Throw, Some(Sound::Throw)),
        Event::Reported { band: Band::Hit, .. } => Cue(Motion::Splat, Some(Sound::Hit)),
        Event::Reported { .. } | Event::TargetMoved { .. } => {
            Cue(Motion::Splat, Some(Sound::Splat))
        }
        Event::ReturnFire { .. } | Event::MoveOpened => Cue(Motion::Volley, Some(Sound::Volley)),
        Event::PlayerMoved(_) => Cue(Motion::Step, Some(Sound::Step)),
        Event::HintGiven | Event::OddsGiven => Cue(Motion::None, Some(Sound::Hint)),
        Event::Revealed { .. } => Cue(Motion::Finale, None),
        Event::Ended(Outcome::Win) => Cue(Motion::Finale, Some(Sound::Win)),
        Event::Ended(Outcome::Loss) => Cue(Motion::Finale, Some(Sound::Lose)),
        Event::Ended(Outcome::Tie) => Cue(Motion::Finale, Some(Sound::Tie)),
    }
}

pub(super) struct Scene<'a> {
    pub seen: &'a Seen,
    pub moving: Option<Moving<'a>>,
    pub lens: Lens,
    /// In a replay: where the targets really are.
    pub hidden: Option<&'a [Position]>,
}

#[derive(Clone, Copy)]
pub(super) struct Boards {
    pub field: Board,
    pub yard: Board,
}

impl Boards {
    /// Side by side. Where room is short the field, which carries the clues, gets more of it.
    fn fit(seen: &Seen, room: Rect, pixels_per_point: f32) -> Self {
        let (width, height) = (room.width() - GAP, room.height() - CAPTION);
        let field = height.min(width * if seen.rules.targets_aim() { 0.56 } else { 0.6 });
        let yard = field.min(width - field);
        let left = room.center().x - (field + GAP + yard) / 2.0;
        let fit = |id, left: f32, side: f32| {
            let centre = pos2(left + side / 2.0, room.center().y + CAPTION / 2.0);
            let room = Rect::from_center_size(centre, Vec2::splat(side));
            Board::fit(id, seen.rules.size, room, pixels_per_point)
        };
        Self {
            field: fit(BoardId::Field, left, field),
            yard: fit(BoardId::Yard, left + field + GAP, yard),
        }
    }
}

pub(crate) fn looking_back(turn: usize) -> String {
    format!("Looking back at turn {}", turn + 1)
}

/// Draws the boards as they stood after an earlier `turn`.
pub(super) fn look_back(
    ui: &Ui,
    canvas: &mut Canvas,
    room: Rect,
    seen: &Seen,
    lens: Lens,
    turn: usize,
) {
    Scene { seen: &seen.as_of(turn), moving: None, lens, hidden: None }.draw(ui, canvas, room);
}

impl Scene<'_> {
    pub fn draw(&self, ui: &Ui, canvas: &mut Canvas, room: Rect) -> Boards {
        let boards = Boards::fit(self.seen, room, canvas.pixels_per_point);
        let (painter, clues) = (ui.painter(), Clues::new(self.seen, self.lens));
        boards.field.lay(canvas, painter, |cell, n| (Picture::Field(n), clues.field_tint(cell)));
        boards.yard.lay(canvas, painter, |cell, n| (Picture::Yard(n), clues.yard_tint(cell)));
        caption(painter, boards.field, "Where they hide");
        caption(painter, boards.yard, "Where you stand");

        self.splats(canvas, boards);
        self.targets(canvas, boards.field);
        self.player(canvas, boards.yard);
        self.snowballs(canvas, boards);
        clues.paint(painter, boards, self.during(Motion::Throw).is_none());
        boards
    }

    fn during(&self, motion: Motion) -> Option<Moving<'_>> {
        self.moving.filter(|moving| moving.motion == motion)
    }

    fn progress(&self, motion: Motion) -> f32 {
        self.during(motion).map_or(1.0, |moving| moving.progress)
    }

    fn playing(&self) -> impl Iterator<Item = Event> {
        self.moving.iter().flat_map(|moving| moving.events).filter_map(|event| match event {
            round::Event::Snowball(event) => Some(*event),
            round::Event::Cave(_) => None,
        })
    }

    fn splats(&self, canvas: &mut Canvas, Boards { field, yard }: Boards) {
        let Some(turn) = self.seen.turns.last() else { return };
        let splat = |board: Board, cell| Figure::new(Picture::Splat, board.cell(cell)).scaled(0.86);
        canvas
            .figures
            .push(splat(field, turn.throw).scaled(pop(self.progress(Motion::Splat) * 2.0)));
        canvas.figures.extend(turn.shots.iter().map(|shot| splat(yard, shot.at)));
        for event in self.playing() {
            if let Event::ReturnFire { at, .. } = event {
                let growth = (self.progress(Motion::Volley) - VOLLEY_LANDS) / (1.0 - VOLLEY_LANDS);
                canvas.figures.push(splat(yard, at).scaled(pop(growth)));
            }
        }
    }

    fn targets(&self, canvas: &mut Canvas, field: Board) {
        let seen = self.seen;
        let place = |target: u8| {
            let index = usize::from(target);
            seen.located[index].or(self.hidden.map(|hidden| hidden[index]))
        };
        let just_hit =
            |target| seen.turns.last().is_some_and(|t| t.targets_hit().any(|n| n == target));
        let is_prominent = |target| seen.outcome().is_some() || just_hit(target);
        for target in 0..seen.rules.targets {
            let Some(cell) = place(target) else { continue };
            let sharing: Vec<u8> =
                (0..seen.rules.targets).filter(|&n| place(n) == Some(cell)).collect();
            let rank = sharing.iter().filter(|&&other| other < target).count() as f32;
            let across = (rank + 0.5) / sharing.len() as f32 - 0.5;
            // While play goes on the cell's odds need the room, so only a fresh hit fills it.
            let (scale, offset) = match (is_prominent(target), sharing.len()) {
                (true, 1) => (0.96, Vec2::ZERO),
                (true, _) => (0.7, vec2(across * 0.8, across * 0.4)),
                (false, _) => (0.5, vec2(across * 0.6 + 0.24, -0.24)),
            };
            let entrance = match seen.is_hit(target) {
                true if just_hit(target) => self.progress(Motion::Splat),
                false if self.hidden.is_none() => self.progress(Motion::Finale) * 2.0,
                _ => 1.0,
            };
            let lift = vec2(0.0, -0.25 * hop(entrance.min(1.0)));
            let figure = |picture| {
                let figure = Figure::new(picture, field.cell(cell)).scaled(scale * pop(entrance));
                figure.moved((offset + lift) * field.unit())
            };
            canvas.figures.push(figure(Picture::Target(target)).playing(Role::Target(target)));
            if seen.is_hit(target) {
                canvas.figures.push(figure(Picture::Dizzy));
            }
        }
    }

    fn player(&self, canvas: &mut Canvas, yard: Board) {
        let (seen, finale) = (self.seen, self.progress(Motion::Finale));
        let was_hit = seen.turns.last().is_some_and(|turn| turn.player_hit());
        let mut figure = match seen.outcome() {
            _ if was_hit => Figure::new(Picture::PlayerHit, yard.cell(seen.player))
                .turned((finale * 18.0).sin() * (1.0 - finale) * 0.4),
            Some(Outcome::Win) => Figure::new(Picture::PlayerCheer, yard.cell(seen.player))
                .moved(vec2(0.0, -0.3 * yard.unit() * hop((finale * 2.0).fract()))),
            _ => Figure::new(Picture::Player, yard.cell(seen.player))
                .turned(-0.25 * hop(self.progress(Motion::Throw))),
        };
        for event in self.playing() {
            if let Event::PlayerMoved(to) = event {
                let progress = self.progress(Motion::Step);
                let lift = vec2(0.0, -0.12 * yard.unit() * hop(progress));
                figure =
                    figure.moved((yard.centre(to) - yard.centre(seen.player)) * progress + lift);
            }
        }
        canvas.figures.push(figure.playing(Role::Player));
    }

    fn snowballs(&self, canvas: &mut Canvas, Boards { field, yard }: Boards) {
        for event in self.playing() {
            let (from, to, progress) = match event {
                Event::Thrown(cell) => (
                    yard.centre(self.seen.player),
                    field.centre(cell),
                    self.progress(Motion::Throw),
                ),
                // From the fence, since a throw from the target's own cell would give it away.
                Event::ReturnFire { target, at } => {
                    let along = (f32::from(target) + 0.5) / f32::from(self.seen.rules.targets);
                    let progress = self.progress(Motion::Volley) / VOLLEY_LANDS;
                    (field.rect.lerp_inside(vec2(1.0, along)), yard.centre(at), progress)
                }
                _ => continue,
            };
            if progress < 1.0 {
                arc(canvas, from, to, progress, (field.unit() * 0.36).max(16.0));
            }
        }
    }
}

/// The share of the volley's motion that its snowballs spend in the air.
const VOLLEY_LANDS: f32 = 0.72;

fn arc(canvas: &mut Canvas, from: Pos2, to: Pos2, progress: f32, width: f32) {
    let ground = Rect::from_center_size(from.lerp(to, progress), Vec2::splat(width));
    let height = hop(progress) * (40.0 + from.distance(to) * 0.18);
    let ball = Figure::new(Picture::Snowball, ground).moved(vec2(0.0, -height));
    canvas.figures.extend([
        Figure::new(Picture::Disc, ground).tinted(theme::INK).faded(0.2).scaled(0.7),
        ball.scaled(1.0 + 0.4 * hop(progress)).turned(progress * 7.0),
    ]);
}

fn caption(painter: &Painter, board: Board, text: &str) {
    let at = Align2::CENTER_TOP.pos_in_rect(&board.rect) - vec2(0.0, Board::FRAME + 13.0);
    let colours: [Color32; 2] = [theme::FRAMES[board.id as usize], theme::TEXT];
    marks::pill(painter, at, text, 14.0, colours);
}
