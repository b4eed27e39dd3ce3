//! A cave for a screen reader: its rooms, its turns, and the rooms that a number speaks of.

use bevy::prelude::*;

use super::caught::CaughtGuess;
use super::cave::Scene;
use super::controls::{Control, HeldTool, Tool};
use super::hints;
use super::loss::Loss;
use super::numbers::horned;
use crate::grid::{Grid, Position};
use crate::telling::Told;
use crate::window::board::{CellWords, Cursor, CursorMoved, DescribeCells, Inspect, Reading};
use crate::window::navigation::Stage;
use crate::window::panels::Announce;
use crate::window::play::{AskedHint, SetUp, ShownSeen, in_view};
use crate::window::sets::UpdateSet;
use crate::words::counted;
use crate::wumpus::{Command, Contents, Mark, RoomSet, Seen, Stench, Wumpus, is_overmarked};

pub(super) fn plugin(app: &mut App) {
    let systems = (place_cursor.in_set(UpdateSet::Derive), describe_rooms.in_set(DescribeCells));
    app.init_resource::<LastPlace>()
        .add_observer(|_: On<SetUp<Wumpus>>, mut place: ResMut<LastPlace>| place.0 = None)
        .add_observer(inspect.run_if(in_view::<Wumpus>))
        .add_observer(follow_cursor.run_if(in_view::<Wumpus>))
        .add_systems(Update, systems.run_if(in_view::<Wumpus>));
}

/// Where the player stood in the last frame.
#[derive(Resource, Default)]
struct LastPlace(Option<Position>);

/// With the bow in hand the arrows aim it, as they do with no cursor.
fn follow_cursor(moved: On<CursorMoved>, mut held: ResMut<HeldTool>, mut commands: Commands) {
    match (held.tool, moved.way) {
        (Some(Tool::Bow(_)), Some(way)) => commands.trigger(Control::Toward(way)),
        _ => held.cursor = moved.cell,
    }
}

/// The cursor goes with the player, unless it is being used to read the cave.
fn place_cursor(
    seen: Res<ShownSeen<Wumpus>>,
    reading: Res<Reading>,
    stage: Option<Res<State<Stage>>>,
    mut last: ResMut<LastPlace>,
    mut held: ResMut<HeldTool>,
    mut cursor: Single<&mut Cursor>,
) {
    let is_reading = reading.is_on && stage.is_some();
    let before = last.0.replace(seen.player);
    if before.is_none() || before != Some(seen.player) && !is_reading {
        held.cursor = seen.player;
    }
    if held.is_reading != is_reading {
        held.is_reading = is_reading;
    }
    cursor.cell = held.cursor;
}

fn describe_rooms(
    scene: Scene,
    held: Res<HeldTool>,
    asked: Res<AskedHint<Wumpus>>,
    caught: Res<CaughtGuess>,
    loss: Option<Res<Loss>>,
    board: Single<(&mut CellWords, &mut Cursor)>,
) {
    let (mut words, mut cursor) = board.into_inner();
    let seen = &scene.seen;
    let signs = match loss {
        Some(loss) => loss.signs(seen),
        None if caught.is_shown() => caught.signs(seen),
        None => hints::signs(&asked),
    };
    let broken = held.pencil.broken_numbers(seen);
    let describe = |room| {
        let mut parts: Vec<String> =
            signs.iter().filter(|(at, _)| *at == room).map(|(_, sign)| sign.clone()).collect();
        parts.extend(room_in_words(seen, room, scene.light(room) > 0.0));
        parts.extend(held.pencil.words_for(room).map(str::to_owned));
        if broken.contains(room) {
            parts.push("broken by what is supposed".to_owned());
        }
        if is_in_sights(seen, held.tool, room) {
            parts.push("in the arrow's line".to_owned());
        }
        parts.join(", ")
    };
    words.0 = Some(Grid::from_fn(seen.size(), describe));
    cursor.places = signs.iter().map(|&(room, _)| room).collect();
    if cursor.places.is_empty() {
        cursor.places =
            [seen.player].into_iter().chain((seen.lanterns - seen.entered).iter()).collect();
    }
}

fn is_in_sights(seen: &Seen, tool: Option<Tool>, room: Position) -> bool {
    matches!(tool, Some(Tool::Bow(Some(way))) if seen.geometry().ray(seen.player, way).any(|at| at == room))
}

/// Only what the board shows of it.
fn room_in_words(seen: &Seen, room: Position, is_lit: bool) -> Vec<String> {
    let mut parts = Vec::new();
    let mut say = |part: &str| parts.push(part.to_owned());
    if room == seen.player {
        say("you");
    }
    match seen.map[room].filter(|_| is_lit) {
        _ if seen.slain.contains(room) => say("slain wumpus"),
        _ if (seen.lanterns - seen.entered).contains(room) => say("lantern"),
        Some(Contents::Empty) if seen.clues[room].is_some() => {}
        Some(contents) => say(contents_in_words(contents)),
        None => say("dark"),
    }
    if let Some(clue) = seen.clues[room] {
        say(&format!("{} {}", seen.facts.sense.name().to_lowercase(), clue.number_text()));
        if clue.stench != Stench::None {
            say(&format!("{} stench", clue.stench));
        }
        if is_overmarked(seen, room) {
            say("too many pits marked");
        }
    } else if seen.facts.is_deep(room) {
        say("deep");
    }
    if let Some(mark) = seen.marks[room] {
        say(&format!("marked {}", mark.label()));
    }
    parts
}

fn contents_in_words(contents: Contents) -> &'static str {
    match contents {
        Contents::Empty => "empty",
        Contents::Pit => "pit",
        Contents::Wumpus => "wumpus",
        Contents::Gold => "gold",
    }
}

fn inspect(asked: On<Inspect>, seen: Res<ShownSeen<Wumpus>>, mut commands: Commands) {
    let room = asked.cell;
    let Some(clue) = seen.clues[room] else {
        commands.trigger(Announce(format!("The room at {room} gives no clue.")));
        return;
    };
    let mut lines = vec![format!("{}: {}", seen.facts.sense.name(), clue.number_text())];
    if clue.number.is_some() {
        let pits = seen.marked(|mark| mark == Mark::Pit);
        let unknown = seen.facts.scope(room, pits) - seen.sensed() - seen.slain;
        lines.extend(list("Marked pits", unknown & pits));
        lines
            .extend(list("Dark rooms", unknown - pits).or(Some("No dark room is left".to_owned())));
    }
    lines.extend(list("The stench may come from", horned(&seen, room)));
    commands.trigger(Announce(lines.join("\n")));
}

pub(super) fn list(heading: &str, rooms: RoomSet) -> Option<String> {
    let places: Vec<String> = rooms.iter().map(|room| room.to_string()).collect();
    (!places.is_empty()).then(|| format!("{heading}: {}", places.join("; ")))
}

/// The console draws a map here, which cannot be read aloud.
fn sights(seen: &Seen, rooms: RoomSet) -> String {
    let holding =
        |contents| rooms.iter().filter(|&room| seen.map[room] == Some(contents)).collect();
    let kinds = [("Gold", Contents::Gold), ("Wumpus", Contents::Wumpus), ("Pits", Contents::Pit)];
    let lines: Vec<String> =
        kinds.into_iter().filter_map(|(name, contents)| list(name, holding(contents))).collect();
    if lines.is_empty() { "The rooms around you are empty.".to_owned() } else { lines.join("\n") }
}

pub(super) fn introduce(seen: &Seen) -> String {
    if seen.facts.has_clues {
        return Wumpus::opening(seen);
    }
    format!("You are at {}.\n{}", seen.player, sights(seen, seen.geometry().rooms()))
}

/// One key can take many steps, and only where they end is told.
pub(super) fn tell(before: &Seen, seen: &Seen, commands: &[Command]) -> String {
    let last = commands[commands.len() - 1];
    let new_rooms = (seen.entered - before.entered).len();
    let mut lines = Vec::new();
    // The console's words would send the player for gold that is fetched already.
    if let (Command::Move(_), Some(lair)) = (last, (seen.slain - before.slain).only()) {
        lines.push(format!("Your arrow kills the wumpus at {lair}."));
    }
    match last {
        _ if seen.ending.is_some() => {}
        Command::Look => return sights(seen, seen.geometry().around(seen.player)),
        Command::Cheat => return sights(seen, seen.geometry().rooms()),
        Command::Mark(..) if commands.len() > 1 => {
            return format!("You change {} marks.", commands.len());
        }
        Command::Move(_) if new_rooms > 1 => {
            lines.push(format!("You enter {}.", counted(new_rooms, "new room", "new rooms")));
        }
        _ => {}
    }
    lines.push(Wumpus::narrate(before, seen, last));
    lines.join("\n")
}
