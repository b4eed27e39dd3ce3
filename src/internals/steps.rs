//! The single steps of dealing and of counting stars. A browser runs them on the page's own thread.

use super::Timer;
use super::scores::coached_row;
use crate::journey::{StarCount, Verdicts};
use crate::level::Level;
use crate::round::{Mode, Rules};
use crate::store::scores::{COLUMNS, read};

/// A puzzle's level, with its twists or animals.
#[derive(Clone, Copy)]
pub struct Kind(Rules);

impl Kind {
    /// Each puzzle mode's name, and all its kinds in the collection.
    pub fn by_mode() -> Vec<(&'static str, Vec<Self>)> {
        let mut modes = Vec::new();
        for mode in Mode::ALL.into_iter().filter(|mode| mode.default_rules().level().is_some()) {
            let levels =
                |rules: Rules| Level::SEEDED.into_iter().filter_map(move |on| rules.on(on));
            modes.push((
                mode.id(),
                mode.variations().into_iter().flat_map(levels).map(Self).collect(),
            ));
        }
        modes
    }

    pub fn name(self) -> String {
        self.0.to_string()
    }

    /// Deals a round, has the coach win it, and counts its stars. Returns its row of a score file.
    pub fn deal_and_count(self, seed: u32, time_dealing: Timer, time_counting: Timer) -> String {
        let mut tries = self.0.try_fresh_deals(seed);
        let mut found = None;
        let code = loop {
            time_dealing(&mut || found = tries.next().flatten());
            if let Some(code) = found {
                break code;
            }
        };
        let row = coached_row(code, jiff::civil::date(2027, 1, 1));
        let rows = read(format!("{}\n{row}", COLUMNS[..8].join("\t")).as_bytes()).rows;
        let mut count = StarCount::new(&rows[0].name, &rows);
        let mut verdicts = Verdicts::default();
        while !count.is_done() {
            time_counting(&mut || {
                count.step(&rows, &mut verdicts);
            });
        }
        row
    }
}
