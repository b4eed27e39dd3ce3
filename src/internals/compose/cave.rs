//! Composing delves.

use super::climb::Brief;
use crate::game::{BareGame, Standing};
use crate::grid::{Position, Size};
use crate::level::Level;
use crate::random::Stream;
use crate::wumpus::{
    CaveLayout, Effort, Flaw, Geometry, Hint, Pause, RoomFeatures, RoomSet, Twist, Twists, Wumpus,
    WumpusRules,
};

#[derive(Clone, Debug, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct CaveBrief {
    pub size: u8,
    pub pits: usize,
    /// As `--twist` takes it, or empty.
    pub twist: String,
    /// The most clues that a step may take together.
    pub depth: usize,
    /// How often single clues must run out.
    pub pauses: usize,
    /// So that an early day of the week is not hard by accident.
    pub most_pauses: usize,
    /// How often it must need all of its depth.
    pub deep_pauses: usize,
    /// The share of its safe rooms that must be entered before the last of those.
    pub lateness: f64,
    pub needs_joined: bool,
    pub needs_count: bool,
    /// A stench, or a wumpus's room, has to say where a pit is not.
    pub needs_stench: bool,
    /// No wumpus's room may be known before the first move.
    pub hides_wumpus: bool,
}

/// The least that `master` asks.
impl Default for CaveBrief {
    fn default() -> Self {
        Self {
            size: 7,
            pits: 16,
            twist: String::new(),
            depth: 3,
            pauses: 0,
            most_pauses: usize::MAX,
            deep_pauses: 2,
            lateness: 0.5,
            needs_joined: false,
            needs_count: false,
            needs_stench: false,
            hides_wumpus: true,
        }
    }
}

impl CaveBrief {
    fn twists(&self) -> Twists {
        self.twist.parse().unwrap_or_default()
    }

    pub fn check(&self) -> Result<(), String> {
        if !self.twist.is_empty() {
            let twists = self.twist.parse::<Twists>().map_err(|fault| fault.to_string())?;
            WumpusRules::Delve(Level::Easy, Twists::NONE)
                .with_twists(twists)
                .map_err(|fault| fault.to_string())?;
        }
        let is_paired = !self.twists().has(Twist::Twins) || self.pits.is_multiple_of(2);
        if (4..=8).contains(&self.size) && self.pits * 5 <= Size(self.size).area() * 2 && is_paired
        {
            return Ok(());
        }
        Err("a cave is 4 to 8 rooms square, at most two fifths pits, and twins come in pairs"
            .to_owned())
    }

    /// None if it has a lantern that it could do without.
    pub fn layout(&self, cave: CaveLayout, level: Level) -> Option<CaveLayout> {
        let rules = WumpusRules::Delve(level, self.twists());
        let is_spare = self.plainer(cave).iter().any(|plainer| plainer.survey(self.depth).is_ok());
        let CaveLayout { start, lairs, pits, features, .. } = cave;
        (!is_spare).then(|| CaveLayout::new(rules, Size(self.size), start, lairs, pits, features))
    }

    /// None if it breaks a rule of its twists, or has two things in one room.
    fn sketch(
        &self,
        start: Position,
        lairs: RoomSet,
        pits: RoomSet,
        mut features: RoomFeatures,
    ) -> Option<CaveLayout> {
        let rules = WumpusRules::Delve(Level::Easy, self.twists());
        features.flooded = features.flooded - pits - RoomSet::of(start);
        features.lanterns =
            features.lanterns - pits - lairs - features.flooded - RoomSet::of(start);
        let is_apart = (pits & lairs).is_empty() && !(pits | lairs).contains(start);
        let cave = CaveLayout::new(rules, Size(self.size), start, lairs, pits, features);
        // Water hides clues, so a climb that was let would drain it all.
        let is_wet_enough = !self.twists().has(Twist::Flood)
            || features.flooded.len() * 5 >= Size(self.size).area() - self.pits;
        (is_apart && is_wet_enough && cave.check_rules().is_ok()).then_some(cave)
    }

    fn geometry(&self) -> Geometry {
        Geometry { size: Size(self.size), wraps: self.twists().has(Twist::Wrap) }
    }

    /// A room for one pit or, for twins, two rooms side by side.
    fn pit_site(&self, rng: &mut Stream) -> RoomSet {
        let room = rng.cell(Size(self.size));
        if !self.twists().has(Twist::Twins) {
            return RoomSet::of(room);
        }
        RoomSet::of(room) | RoomSet::of(any_of(self.geometry().beside(room), rng))
    }

    /// None if it jams.
    fn try_first_sketch(&self, rng: &mut Stream) -> Option<CaveLayout> {
        let twists = self.twists();
        let mut free: Vec<Position> = Size(self.size).cells().collect();
        let start = rng.take(&mut free);
        let wumpuses = if twists.has(Twist::Brood) { usize::from(self.size / 2).max(2) } else { 1 };
        let lairs = (0..wumpuses).map(|_| rng.take(&mut free)).collect();
        let mut some_rooms = |is_wanted: bool, one_in: usize| -> RoomSet {
            Size(self.size).cells().filter(|_| is_wanted && rng.below(one_in) == 0).collect()
        };
        let features = RoomFeatures {
            flooded: some_rooms(twists.has(Twist::Flood), 4),
            updraughts: some_rooms(twists.has(Twist::Gusty), 2),
            lanterns: some_rooms(true, 3),
        };
        let mut cave = self.sketch(start, lairs, RoomSet::default(), features)?;
        for _ in 0..20 * self.pits {
            if cave.pits.len() == self.pits {
                return Some(cave);
            }
            cave =
                self.sketch(start, lairs, cave.pits | self.pit_site(rng), features).unwrap_or(cave);
        }
        None
    }
}

fn any_of(rooms: RoomSet, rng: &mut Stream) -> Position {
    rng.pick(&rooms.iter().collect::<Vec<_>>())
}

fn toggled(rooms: RoomSet, room: Position) -> RoomSet {
    if rooms.contains(room) { rooms - RoomSet::of(room) } else { rooms | RoomSet::of(room) }
}

impl Brief for CaveBrief {
    type Sketch = CaveLayout;

    fn first_sketch(&self, rng: &mut Stream) -> CaveLayout {
        loop {
            if let Some(cave) = self.try_first_sketch(rng) {
                return cave;
            }
        }
    }

    fn changed(&self, cave: CaveLayout, rng: &mut Stream) -> Option<CaveLayout> {
        let CaveLayout { mut start, mut lairs, mut pits, mut features, .. } = cave;
        let room = any_of(self.geometry().rooms() - pits, rng);
        match rng.below(12) {
            0 => start = room,
            1 => lairs = (lairs - RoomSet::of(any_of(lairs, rng))) | RoomSet::of(room),
            2..=4 => {
                let pit = any_of(pits, rng);
                let gone = if cave.facts.has_twins {
                    self.geometry().within_one(pit)
                } else {
                    RoomSet::of(pit)
                };
                pits = (pits - gone) | self.pit_site(rng);
            }
            5 if cave.facts.is_gusty => features.updraughts = toggled(features.updraughts, room),
            6 if !features.flooded.is_empty() => {
                features.flooded =
                    toggled(toggled(features.flooded, any_of(features.flooded, rng)), room);
            }
            7 | 8 if !features.lanterns.is_empty() => {
                features.lanterns = toggled(features.lanterns, any_of(features.lanterns, rng));
            }
            9 | 10 if !features.lanterns.is_empty() => {
                features.lanterns =
                    toggled(toggled(features.lanterns, any_of(features.lanterns, rng)), room);
            }
            _ => features.lanterns |= RoomSet::of(room),
        }
        let keeps_counts = pits.len() == self.pits && lairs.len() == cave.lairs.len();
        self.sketch(start, lairs, pits, features).filter(|&next| keeps_counts && next != cave)
    }

    fn shortfall(&self, cave: &CaveLayout) -> f64 {
        let rooms = cave.facts.rooms_without_pits() as f64;
        let pauses = match cave.survey(self.depth) {
            Ok(pauses) => pauses,
            Err(Flaw::NeedsGuess { entered, .. }) => return 100.0 - entered as f64,
            Err(_) => return 100.0,
        };
        let deep: Vec<&Pause> =
            pauses.iter().filter(|pause| pause.effort.depth() == self.depth).collect();
        let lateness = deep.last().map_or(0.0, |pause| pause.entered as f64 / rooms);
        let has = |efforts: &[Effort]| pauses.iter().any(|pause| efforts.contains(&pause.effort));
        let missing = [
            self.needs_joined && !has(&[Effort::Joined]),
            self.needs_count && !has(&[Effort::CountAndClue, Effort::CountAndTwo]),
            self.needs_stench && !cave.needs_stench_for_pits(),
            self.hides_wumpus && cave.is_wumpus_known_at_start(),
        ];
        let shortfall = 0.5 * self.pauses.saturating_sub(pauses.len()) as f64
            + 0.5 * pauses.len().saturating_sub(self.most_pauses) as f64
            + 2.0 * self.deep_pauses.saturating_sub(deep.len()) as f64
            + 2.0 * (self.lateness - lateness).max(0.0)
            + 1.5 * missing.into_iter().filter(|&is_missing| is_missing).count() as f64;
        // Fewer lanterns mean more to work out, which leads the climb on where nothing else does.
        if shortfall == 0.0 { 0.0 } else { shortfall + 0.02 * cave.features.lanterns.len() as f64 }
    }

    fn plainer(&self, cave: CaveLayout) -> Vec<CaveLayout> {
        let without = |lantern| {
            let lanterns = cave.features.lanterns - RoomSet::of(lantern);
            CaveLayout { features: RoomFeatures { lanterns, ..cave.features }, ..cave }
        };
        cave.features.lanterns.iter().map(without).collect()
    }
}

/// Each idea that the coach needs, after the count of rooms entered, for whoever chooses among many.
/// A star marks a step that its hint can show only by cases.
pub(super) fn notes(cave: &CaveLayout) -> String {
    let mut notes =
        format!("depth {}, {} rooms", cave.depth().unwrap_or(0), cave.facts.rooms_without_pits());
    if cave.needs_stench_for_pits() {
        notes += ", needs stench";
    }
    let mut game = BareGame::<Wumpus>::set_out(*cave);
    let mut proved = RoomSet::default();
    while game.seen.outcome().is_none()
        && let Some(hint) = Hint::new(&game.seen)
    {
        let mut ideas = Vec::new();
        for step in hint.why.steps.iter().filter(|step| !(step.settles.rooms() - proved).is_empty())
        {
            let star = if step.cases.is_empty() { "" } else { "*" };
            ideas.extend(step.idea().map(|idea| format!("{}{star}", idea.facts().id)));
        }
        for step in &hint.why.steps {
            proved |= step.settles.rooms();
        }
        if !ideas.is_empty() {
            notes += &format!(" | {}: {}", game.seen.entered.len(), ideas.join(" "));
        }
        for command in hint.commands(&game.seen) {
            game.apply(command).expect("hints are legal");
        }
    }
    notes
}
