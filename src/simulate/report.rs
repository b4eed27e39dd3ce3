//! A simulation's rates, with 95% confidence intervals.

use std::fmt;

use serde_json::{Value, json};

use super::Simulation;
use crate::game::Outcome;
use crate::snowball::bout::Rating;

const Z_95: f64 = 1.959_964;

#[derive(Clone, Debug)]
pub(crate) struct Results {
    simulation: Simulation,
    pub wins: u64,
    pub losses: u64,
    pub ties: u64,
    turns: u64,
    pub rating: Rating,
    luck_squares: f64,
}

impl Results {
    pub(super) fn new(simulation: Simulation) -> Self {
        let rating = Rating::default();
        Self { simulation, wins: 0, losses: 0, ties: 0, turns: 0, rating, luck_squares: 0.0 }
    }

    pub(super) fn count(&mut self, outcome: Option<Outcome>, turns: usize) {
        match outcome {
            Some(Outcome::Win) => self.wins += 1,
            Some(Outcome::Loss) => self.losses += 1,
            Some(Outcome::Tie) => self.ties += 1,
            None => {}
        }
        self.turns += turns as u64;
    }

    pub(super) fn count_rating(&mut self, rating: Rating) {
        self.rating += rating;
        self.luck_squares += rating.luck * rating.luck;
    }

    fn games(&self) -> f64 {
        self.simulation.games as f64
    }

    /// The share of games that `count` is, and its Wilson interval.
    fn rate(&self, count: u64) -> (f64, [f64; 2]) {
        let games = self.games();
        let z2 = Z_95 * Z_95;
        let rate = count as f64 / games;
        let centre = (count as f64 + z2 / 2.0) / (games + z2);
        let margin = Z_95 * (games * rate * (1.0 - rate) + z2 / 4.0).sqrt() / (games + z2);
        (rate, [(centre - margin).max(0.0), (centre + margin).min(1.0)])
    }

    /// Luck a round, and its margin.
    pub fn luck(&self) -> (f64, f64) {
        let mean = self.rating.luck / self.games();
        let variance = (self.luck_squares / self.games() - mean * mean).max(0.0);
        (mean, Z_95 * (variance / self.games()).sqrt())
    }

    pub fn to_json(&self) -> Value {
        let Simulation { rules, strategy, games, seed, review } = self.simulation;
        let mut report = json!({
            "mode": rules.mode().id(),
            "rules": rules.to_string(),
            "player": strategy.name(),
            "seed": seed,
            "games": games,
            "wins": self.wins,
            "losses": self.losses,
            "ties": self.ties,
            "win_rate": self.rate(self.wins).0,
            "win_rate_95": self.rate(self.wins).1,
            "turns_per_game": self.turns as f64 / self.games(),
        });
        if review {
            report["skill"] = json!(self.rating.skill());
            report["luck_per_game"] = json!(self.luck().0);
            report["luck_margin_95"] = json!(self.luck().1);
        }
        report
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Simulation { rules, strategy, games, seed, review } = self.simulation;
        writeln!(f, "{games} games of {rules}, played by {}, seed {seed}", strategy.name())?;
        for (label, count) in [("Wins", self.wins), ("Losses", self.losses), ("Ties", self.ties)] {
            let (rate, [low, high]) = self.rate(count);
            let [rate, low, high] = [rate, low, high].map(|share| share * 100.0);
            writeln!(f, "{label:7}{count:>10}  {rate:6.2}%  (95% interval {low:.2} to {high:.2})")?;
        }
        write!(f, "Turns a game: {:.2}", self.turns as f64 / self.games())?;
        if review {
            let (luck, margin) = self.luck();
            let skill = self.rating.skill_text();
            write!(f, "\nSkill: {skill}\nLuck a game: {luck:+.3} ± {margin:.3}")?;
        }
        Ok(())
    }
}
