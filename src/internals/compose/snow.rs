//! Composing roundups.

use super::climb::Brief;
use crate::grid::{Position, Size};
use crate::level::Level;
use crate::random::Stream;
use crate::snowball::roundup::{Herd, Member, RoundupLayout};
use crate::snowball::{Animal, Cells, Ground};

const MOST_TREES: usize = 5;
const MOST_ICE: usize = 7;

#[derive(Clone, Debug, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct SnowBrief {
    pub size: u8,
    /// How many are to be hit.
    pub animals: usize,
    /// The ids of those that it may have.
    pub kinds: Vec<String>,
    /// The ids of the animals and grounds that it must have, and that must matter.
    pub needs: Vec<String>,
    pub par: usize,
    pub most_lines: usize,
    pub most_greed: f64,
    /// So that an early day of the week is not hard by accident.
    pub least_greed: f64,
    pub least_quiet: usize,
}

/// The least that `master` asks.
impl Default for SnowBrief {
    fn default() -> Self {
        Self {
            size: 5,
            animals: 5,
            kinds: ["penguin", "rabbit", "frog", "bear", "cat"].map(String::from).into(),
            needs: Vec::new(),
            par: 4,
            most_lines: 1,
            most_greed: 0.0,
            least_greed: 0.0,
            least_quiet: 2,
        }
    }
}

impl SnowBrief {
    fn needs(&self, id: &str) -> bool {
        self.needs.iter().any(|need| need == id)
    }

    fn quarry_kinds(&self) -> Vec<Animal> {
        let is_wanted = |animal: &Animal| {
            let is_listed =
                self.kinds.iter().any(|id| id == animal.id()) || self.needs(animal.id());
            is_listed && animal.is_quarry() && *animal != Animal::Fox
        };
        Animal::ALL.into_iter().filter(is_wanted).collect()
    }

    pub fn check(&self) -> Result<(), String> {
        let is_animal = |id: &str| Animal::ALL[1..].iter().any(|animal| animal.id() == id);
        let is_known =
            |id: &&String| is_animal(id) || [Ground::ICE, Ground::DEEP_SNOW].contains(&id.as_str());
        if let Some(id) = self.kinds.iter().chain(&self.needs).find(|id| !is_known(id)) {
            return Err(format!("{id:?} is no animal or ground of a roundup"));
        }
        let is_within_limits = (4..=6).contains(&self.size)
            && (1..=RoundupLayout::MOST_QUARRY).contains(&self.animals)
            && (1..=RoundupLayout::MOST_PAR).contains(&self.par)
            && !self.quarry_kinds().is_empty();
        if is_within_limits { Ok(()) } else { Err("it is beyond a roundup's limits".to_owned()) }
    }

    pub fn layout(&self, herd: Herd, level: Level) -> RoundupLayout {
        RoundupLayout { level, herd, par: self.par }
    }
}

fn pieces(herd: &Herd) -> Vec<(Animal, Position)> {
    herd.members().iter().map(|member| (member.animal, member.cell)).collect()
}

fn without(cells: Cells, gone: Position) -> Cells {
    cells.iter().filter(|&cell| cell != gone).collect()
}

fn free_cell(herd: &Herd, rng: &mut Stream) -> Position {
    let is_free = |&cell: &Position| herd.on(cell).is_empty() && !herd.ground.ice.contains(cell);
    let free: Vec<Position> = herd.ground.open_cells().iter().filter(is_free).collect();
    // A board that is full has an animal on its first cell, or a tree, and that change is lost.
    if free.is_empty() { Position::default() } else { rng.pick(&free) }
}

impl Brief for SnowBrief {
    type Sketch = Herd;

    fn first_sketch(&self, rng: &mut Stream) -> Herd {
        let is_deep = self.needs(Ground::DEEP_SNOW);
        let mut herd =
            Herd::new(Ground { is_deep, ..Ground::plain(Size(self.size), Cells::NONE) }, []);
        let kinds = self.quarry_kinds();
        let mut animals: Vec<Animal> =
            Animal::ALL.into_iter().filter(|kind| self.needs(kind.id())).collect();
        while animals.iter().filter(|animal| animal.is_quarry()).count() < self.animals {
            animals.push(rng.pick(&kinds));
        }
        for animal in animals {
            let placed = (animal, free_cell(&herd, rng));
            herd = Herd::new(herd.ground, pieces(&herd).into_iter().chain([placed]));
        }
        herd
    }

    fn changed(&self, herd: Herd, rng: &mut Stream) -> Option<Herd> {
        let mut ground = herd.ground;
        let mut animals = pieces(&herd);
        let free = free_cell(&herd, rng);
        let one = rng.below(animals.len());
        let change_one_of = |cells: Cells, most, rng: &mut Stream| {
            let all: Vec<Position> = cells.iter().collect();
            match rng.below(3) {
                0 if !all.is_empty() => without(cells, rng.pick(&all)),
                1 if !all.is_empty() => without(cells, rng.pick(&all)).with(free),
                _ if all.len() < most => cells.with(free),
                _ => cells,
            }
        };
        match rng.below(10) {
            0 | 1 if animals[one].0.is_quarry() => animals[one].0 = rng.pick(&self.quarry_kinds()),
            2..=4 => ground.trees = change_one_of(ground.trees, MOST_TREES, rng),
            5 | 6 if self.needs(Ground::ICE) => {
                ground.ice = change_one_of(ground.ice, MOST_ICE, rng)
            }
            _ => animals[one].1 = free,
        }
        let is_free = herd.on(free).is_empty()
            && herd.ground.is_open(free)
            && !herd.ground.ice.contains(free);
        Some(Herd::new(ground, animals)).filter(|&next| is_free && next != herd)
    }

    fn shortfall(&self, herd: &Herd) -> f64 {
        const MOST_GRADED: usize = 40;
        if let Some(par) = herd.par(self.par - 1) {
            return 30.0 + (self.par - par) as f64;
        }
        let lines = herd.lines(self.par, MOST_GRADED);
        if lines.is_empty() {
            return 40.0;
        }
        if lines.len() == MOST_GRADED {
            return 29.0;
        }
        let layout = self.layout(*herd, Level::default());
        let difficulty = herd.difficulty(&lines);
        let idle = self.needs.iter().filter(|id| !layout.turns_on(id, &lines)).count();
        (lines.len() as f64 / self.most_lines as f64).ln().max(0.0)
            + 2.0 * (difficulty.greed - self.most_greed).max(0.0)
            + 2.0 * (self.least_greed - difficulty.greed).max(0.0)
            + 2.0 * self.least_quiet.saturating_sub(difficulty.quiet) as f64
            + 3.0 * idle as f64
    }

    fn plainer(&self, herd: Herd) -> Vec<Herd> {
        let ground = herd.ground;
        let fewer_trees =
            ground.trees.iter().map(|tree| Ground { trees: without(ground.trees, tree), ..ground });
        let less_ice =
            ground.ice.iter().map(|ice| Ground { ice: without(ground.ice, ice), ..ground });
        fewer_trees.chain(less_ice).map(|ground| Herd::new(ground, pieces(&herd))).collect()
    }
}

/// Its grades, and its first line throw by throw, for whoever chooses among many.
pub(super) fn notes(layout: &RoundupLayout) -> String {
    let lines = layout.lines();
    let difficulty = layout.herd.difficulty(&lines);
    let mut notes = format!(
        "par {}, {} lines, greed {:.2}, quiet {}",
        layout.par,
        lines.len(),
        difficulty.greed,
        difficulty.quiet
    );
    let mut herd = layout.herd;
    for &throw in &lines[0] {
        let after = herd.after(throw);
        let quiet = if after.cells().len() > herd.greediest().0 { " quiet" } else { "" };
        let effect = |member: &Member| match after.member(member.target) {
            None => Some(format!("{} hit", member.animal.id())),
            Some(moved) if moved == *member => {
                let is_held = member.animal.blocked_way(after.ground, member.cell, throw).is_some();
                is_held.then(|| format!("{} {} held", member.animal.id(), member.cell.token()))
            }
            Some(moved) => Some(format!(
                "{} {}>{}",
                member.animal.id(),
                member.cell.token(),
                moved.cell.token()
            )),
        };
        let effects: Vec<String> = herd.members().iter().filter_map(effect).collect();
        notes += &format!(" | {}{quiet}: {}", throw.token(), effects.join(", "));
        herd = after;
    }
    notes
}
