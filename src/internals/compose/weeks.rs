//! Composing dailies: the same seven orders week after week, each under a changing feature.

use serde::Deserialize;

use super::order::{Order, Register};
use crate::random::{Purpose, Stream};
use crate::round::{Code, GameKind, Journey, Mode, Rules, master};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Weekday {
    order: Order,
    /// The ids of the twists, animals or grounds that it goes through. An empty one adds nothing.
    features: Vec<String>,
    /// Kinds of round that are dealt in its place, in every other week.
    #[serde(default)]
    guests: Vec<String>,
}

/// Gives `deliver` a code for each of so many days, beginning on the first of the `weekdays`.
pub(super) fn compose(
    weekdays: &[Weekday],
    days: usize,
    mut deliver: impl FnMut(Code),
) -> Result<(), String> {
    let mut register = shipped_elsewhere();
    for (day, weekday) in weekdays.iter().cycle().take(days).enumerate() {
        let week = day / weekdays.len();
        let mut rng = Stream::new(day as u32, Purpose::Composer, 2);
        let code = weekday.compose(week, &mut register, &mut rng);
        deliver(code.map_err(|cause| format!("day {}: {cause}", day + 1))?);
    }
    Ok(())
}

impl Weekday {
    fn compose(
        &self,
        week: usize,
        register: &mut Register,
        rng: &mut Stream,
    ) -> Result<Code, String> {
        if week % 2 == 1 && !self.guests.is_empty() {
            let kind = &self.guests[week / 2 % self.guests.len()];
            let rules: Rules = kind.parse().map_err(|_| format!("{kind:?} is no kind of round"))?;
            return Ok(Code::deal_fresh(rules, rng.seed()));
        }
        let order = match self.features.iter().cycle().nth(week) {
            Some(feature) if !feature.is_empty() => self.order.clone().featuring(feature),
            _ => self.order.clone(),
        };
        order.fill(register, rng).map(Code::from)
    }
}

fn shipped_elsewhere() -> Register {
    let mut register = Register::default();
    for stop in GameKind::ALL.into_iter().flat_map(|game| &Journey::of(game).stops) {
        if let Some(layout) = stop.puzzle.and_then(Code::layout) {
            register.add(layout);
        }
    }
    for line in [Mode::Roundup, Mode::Delve].into_iter().flat_map(master::list) {
        register.add(&master::read(line));
    }
    register
}
