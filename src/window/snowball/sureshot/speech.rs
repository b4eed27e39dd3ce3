//! A sure shot for a screen reader: its cells, and what a throw would tell.

use bevy::prelude::*;

use crate::grid::Grid;
use crate::snowball::sureshot::Glade;
use crate::snowball::{Animal, Band, SureShot};
use crate::window::board::{CellWords, Cursor, DescribeCells, Inspect};
use crate::window::panels::Announce;
use crate::window::play::{AskedHint, ShownSeen, in_view};
use crate::window::snowball::ground::ground_in_words;
use crate::words::{capitalised, counted};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(inspect)
        .add_systems(Update, describe_cells.run_if(in_view::<SureShot>).in_set(DescribeCells));
}

fn describe_cells(
    seen: Res<ShownSeen<SureShot>>,
    asked: Res<AskedHint<SureShot>>,
    board: Single<(&mut CellWords, &mut Cursor)>,
) {
    let (mut words, mut cursor) = board.into_inner();
    let glade = seen.glade();
    let hinted = asked.hint.as_ref().filter(|_| asked.is_spelt_out()).map(|hint| hint.throw);
    let here = |cell| glade.targets().filter(move |(_, places)| places.contains(cell));
    let describe = |cell| {
        let mut parts: Vec<String> =
            (hinted == Some(cell)).then(|| "throw here".to_owned()).into_iter().collect();
        for (animal, places) in here(cell) {
            parts.push(format!(
                "{} {}",
                if places.len() == 1 { "cornered" } else { "maybe" },
                animal.noun()
            ));
        }
        parts.extend(ground_in_words(glade.ground(), cell).map(str::to_owned));
        if parts.is_empty() { "snow".to_owned() } else { parts.join(", ") }
    };
    words.0 = Some(Grid::from_fn(Glade::SIZE, describe));
    let hiding = Glade::SIZE.cells().filter(|&cell| here(cell).next().is_some());
    cursor.places = hinted.map_or_else(|| hiding.collect(), |cell| vec![cell]);
}

fn inspect(asked: On<Inspect>, seen: If<Res<ShownSeen<SureShot>>>, mut commands: Commands) {
    let (glade, throw) = (seen.glade(), asked.cell);
    if glade.trees.contains(throw) {
        commands.trigger(Announce(format!("You cannot throw at {throw}.")));
        return;
    }
    let foretell = |(animal, left): (Animal, usize)| {
        let distance = |cell| Band::between(throw, cell).distance();
        let distances: Vec<&str> = glade.places_of(animal).iter().map(distance).collect();
        let name = capitalised(animal.noun());
        match left {
            0 => format!("{name} would be hit"),
            _ => format!(
                "{name}: {} away. At worst it keeps {}",
                distances.join(", "),
                counted(left, "place", "places")
            ),
        }
    };
    commands.trigger(Announce(glade.at_worst(throw).map(foretell).collect::<Vec<_>>().join("\n")));
}
