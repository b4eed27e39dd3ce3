//! The entities and resources of a cave.

use bevy::ecs::prelude::*;
use bevy::ecs::system::SystemParam;

use super::command::Mark;
use super::event::{Contents, Event};
use super::layout::CaveLayout;
use super::room_set::RoomSet;
use crate::game::{clear_pieces, deal_piece};
use crate::grid::{Grid, Hit, Player, Position};

/// What a piece other than the player is.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occupant {
    Pit,
    Wumpus,
    Gold,
}

/// Which entities lie in each room, the uppermost first.
#[derive(Resource)]
pub(super) struct Rooms(pub Grid<Vec<Entity>>);

#[derive(Resource)]
pub(super) struct CaveState {
    pub player: Entity,
    pub over: bool,
    pub arrows: usize,
    pub marks: Grid<Option<Mark>>,
    pub entered: RoomSet,
    pub events: Vec<Event>,
}

pub(super) fn place(world: &mut World, layout: &CaveLayout) {
    clear_pieces(world);
    let mut rooms = Grid::filled(layout.facts.geometry.size, Vec::new());
    let kinds = [
        (layout.pits, Occupant::Pit),
        (layout.lairs, Occupant::Wumpus),
        (layout.gold, Occupant::Gold),
    ];
    for (places, occupant) in kinds {
        for room in places.iter() {
            rooms[room].push(deal_piece(world, (room, occupant)));
        }
    }
    let player = deal_piece(world, (layout.start, Player));
    rooms[layout.start].push(player);
    world.insert_resource(layout.facts);
    world.insert_resource(layout.features);
    world.insert_resource(Rooms(rooms));
    world.insert_resource(CaveState {
        player,
        over: false,
        arrows: layout.facts.arrows,
        marks: Grid::filled(layout.facts.geometry.size, None),
        entered: RoomSet::of(layout.start),
        events: Vec::new(),
    });
}

/// Looks rooms up, for the systems.
#[derive(SystemParam)]
pub(super) struct Cave<'w, 's> {
    pub rooms: ResMut<'w, Rooms>,
    occupants:
        Query<'w, 's, (&'static Occupant, &'static mut Hit, &'static Position), Without<Player>>,
}

impl Cave<'_, '_> {
    pub fn contents(&self, room: Position) -> Contents {
        shown(self.occupants.iter_many(&self.rooms.0[room]).map(|(kind, hit, _)| (kind, hit)))
    }

    pub fn map(&self) -> Grid<Contents> {
        Grid::from_fn(self.rooms.0.size(), |room| self.contents(room))
    }

    /// The rooms of every piece of one kind whose `Hit` passes the test.
    pub fn rooms_of(&self, wanted: Occupant, passes: impl Fn(Hit) -> bool) -> RoomSet {
        let pieces =
            self.occupants.iter().filter(|&(&kind, &hit, _)| kind == wanted && passes(hit));
        pieces.map(|(.., &room)| room).collect()
    }

    /// Hits the uppermost thing in `room` that is not hit yet.
    pub fn strike(&mut self, room: Position) {
        let mut here = self.occupants.iter_many_mut(&self.rooms.0[room]);
        while let Some((_, mut hit, _)) = here.fetch_next() {
            if !hit.0 {
                hit.0 = true;
                return;
            }
        }
    }
}

fn shown<'a>(occupants: impl Iterator<Item = (&'a Occupant, &'a Hit)>) -> Contents {
    // A slain wumpus lets its gold show, and gold that is taken is gone.
    let mut present = occupants.filter(|&(&kind, hit)| kind == Occupant::Pit || !hit.0);
    present.next().map_or(Contents::Empty, |(occupant, _)| match occupant {
        Occupant::Pit => Contents::Pit,
        Occupant::Wumpus => Contents::Wumpus,
        Occupant::Gold => Contents::Gold,
    })
}

/// What every room really holds. Only for the library's map, never for advice.
pub(in crate::wumpus) fn true_map(world: &World) -> Grid<Contents> {
    let rooms = &world.resource::<Rooms>().0;
    let parts = |&piece: &Entity| world.get::<Occupant>(piece).zip(world.get::<Hit>(piece));
    Grid::from_fn(rooms.size(), |room| shown(rooms[room].iter().filter_map(parts)))
}
