//! The best move against targets that aim, and why.

use super::aim::{self, Suspicions};
use super::belief::{Belief, chance_of_any, percent};
use super::odds::Odds;
use super::rules::Opponents;
use super::seen::Seen;
use super::throws::{best_cell, throw_values};
use crate::grid::{Direction, Position};
use crate::random::{Purpose, Stream};
use crate::snowball::Shot;

/// Imagined volleys behind each estimate of the risk one turn later.
const VOLLEYS: usize = 24;
/// What the volley after next counts for, since some throwers will be out by then.
const LATER: f64 = 0.7;

/// One move that is open to the player.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Dodge {
    /// No direction means staying.
    pub way: Option<Direction>,
    pub to: Position,
    /// The chance of being hit there, if every remaining target throws.
    pub risk: f64,
    /// What the coach keeps low: the risks of the next two volleys, after its own next throw.
    pub(super) danger: f64,
    /// The part of that from the next volley.
    danger_now: f64,
    /// The move with the least risk now, if that is another.
    passed_over: Option<PassedOver>,
}

#[derive(Clone, Copy, Debug)]
struct PassedOver {
    way: Option<Direction>,
    risk: f64,
    /// It stays the safer even with the next throw counted, so it loses on the volley after.
    is_dead_end: bool,
}

/// "staying", "moving North".
pub(super) fn doing(way: Option<Direction>) -> String {
    way.map_or("staying".to_owned(), |way| format!("moving {way}"))
}

impl Dodge {
    pub fn why(&self) -> String {
        let action = self.way.map_or("Stay".to_owned(), |way| format!("Move {way}"));
        let risk = percent(self.risk);
        let Some(other) = self.passed_over else {
            return format!("{action}: the {risk} risk of a hit there is the lowest within reach.");
        };
        let catch = if other.is_dead_end {
            "from there you would have fewer safe cells to step to afterwards"
        } else {
            "this move's risk comes from targets that your throw may well hit first"
        };
        format!(
            "{action}: the risk there is {risk}, but it is the safest once your next throw \
             and the volley after are counted. The risk of {} is {}, but {catch}.",
            doing(other.way),
            percent(other.risk),
        )
    }
}

pub(super) fn best(seen: &Seen, odds: &Odds) -> Dodge {
    least_dangerous(&options(seen, odds))
}

pub(super) fn least_dangerous(options: &[Dodge]) -> Dodge {
    *options.iter().min_by(|a, b| a.danger.total_cmp(&b.danger)).expect("staying is always open")
}

/// Staying and each legal step, weighed.
pub(super) fn options(seen: &Seen, odds: &Odds) -> Vec<Dodge> {
    let size = seen.rules.size;
    let suspicions = Suspicions::of(seen);
    // A target that the next throw will probably hit is little threat, however well it aims.
    let throw = best_cell(&throw_values(seen, odds, seen.player));
    let survival: Vec<f64> = odds.targets.iter().map(|(_, belief)| 1.0 - belief[throw]).collect();
    let throws_next = |survival: f64| if seen.rules.parting_shots { 1.0 } else { survival };
    // Every option faces the same imagined volleys, so that chance does not pick among them.
    let volleys = imagine_volleys(&suspicions);
    let can_take_a_hit = seen.lives_left() > 1;

    let weigh = |to: Position| {
        let threats = suspicions.0.iter().zip(&survival);
        let now = chance_of_any(threats.map(|((_, aim), &alive)| throws_next(alive) * aim[to]));
        let later: f64 = volleys
            .iter()
            .map(|aims| {
                let shots = suspicions
                    .0
                    .iter()
                    .zip(aims)
                    .map(|((target, _), &at)| Shot::new(*target, at, to));
                // On the last life, what comes after a hit does not matter.
                let volley: Vec<Shot> =
                    shots.filter(|shot| can_take_a_hit || shot.at != to).collect();
                later_risk(seen.rules.opponents, &suspicions, &survival, &volley, to)
            })
            .sum();
        let later = if seen.snowballs_left() > 1 { later / VOLLEYS as f64 } else { 0.0 };
        let goes_on = if can_take_a_hit { 1.0 } else { 1.0 - now };
        Dodge {
            way: size.way_between(seen.player, to),
            to,
            risk: suspicions.risk(to, |_| true),
            danger: now + goes_on * LATER * later,
            danger_now: now,
            passed_over: None,
        }
    };
    let mut options: Vec<Dodge> = aim::reach(size, seen.player).map(weigh).collect();
    let least = *options.iter().min_by(|a, b| a.risk.total_cmp(&b.risk)).expect("staying is open");
    for option in options.iter_mut().filter(|option| option.risk > least.risk + 1e-9) {
        let is_dead_end = least.danger_now <= option.danger_now;
        option.passed_over = Some(PassedOver { way: least.way, risk: least.risk, is_dead_end });
    }
    options
}

/// A fixed sample of where each target may throw, so that a hint never changes its mind.
fn imagine_volleys(suspicions: &Suspicions) -> Vec<Vec<Position>> {
    let mut volleys = vec![Vec::new(); VOLLEYS];
    for (target, belief) in &suspicions.0 {
        let mut rng = Stream::new(0, Purpose::Coach, *target);
        let mut slices: Vec<usize> = (0..VOLLEYS).collect();
        for volley in &mut volleys {
            let slice = rng.take(&mut slices);
            let fraction = (slice as f64 + 0.5) / VOLLEYS as f64;
            volley.push(belief.draw(fraction));
        }
    }
    volleys
}

/// The lowest risk within reach of `standing`, once the targets have heard `volley` land.
fn later_risk(
    opponents: Opponents,
    suspicions: &Suspicions,
    survival: &[f64],
    volley: &[Shot],
    standing: Position,
) -> f64 {
    // A pack shares one belief.
    let minds = if opponents == Opponents::Pack { 1 } else { suspicions.0.len() };
    let heard: Vec<Belief> = suspicions
        .0
        .iter()
        .take(minds)
        .map(|(target, belief)| {
            let mut belief = belief.clone();
            aim::hear(&mut belief, *target, opponents, volley);
            belief
        })
        .collect();
    let risk_at = |cell| {
        let threats = heard.iter().map(|belief| aim::odds_after_move(belief, cell)).cycle();
        chance_of_any(threats.zip(survival).map(|(odds, alive)| odds * alive))
    };
    aim::reach(heard[0].size(), standing).map(risk_at).fold(1.0, f64::min)
}
