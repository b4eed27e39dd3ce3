//! A daily's result as a text to post. It holds no cell, room or code.

use bevy::ecs::world::World;

use super::first_try::FirstTry;
use crate::round::{DailyKind, Playable, Record, Round, Rules};
use crate::snowball::{Roundup, SureShot};
use crate::store::scores::{RoundResult, Score};
use crate::words::counted;
use crate::wumpus::{Command, Wumpus};

/// A cave's moves are told in so many equal parts.
const STRETCHES: usize = 8;

impl FirstTry {
    /// `streak` is the one that this day ends.
    pub fn share_text(&self, streak: usize) -> String {
        let daily = self.daily;
        let mut result = match daily.kind {
            DailyKind::Match => vec![self.points().in_words()],
            _ => vec!["⭐".repeat(self.stars().0)],
        };
        result.extend(self.seconds().map(|seconds| seconds.to_string()));
        if daily.kind != DailyKind::Match {
            result.extend(self.rounds[0].rules().map(Rules::title));
        }
        let is_cheated = daily.kind == DailyKind::Cave && self.is_success() && self.stars().0 == 0;
        result.extend(is_cheated.then(|| "cave shown".to_owned()));
        result.extend(self.is_late.then(|| "late".to_owned()));
        result.retain(|part| !part.is_empty());
        let mut lines = vec![
            format!("Snowball & Wumpus · {} {}", daily.name(), daily.date.year()),
            result.join(" · "),
            self.trail.get_or_init(|| self.rounds.iter().map(trail).collect()).clone(),
        ];
        if streak > 1 {
            lines.push(format!("🔥 {}", counted(streak, "day", "days")));
        }
        lines.join("\n")
    }
}

/// How a round went, as a row of emoji.
fn trail(score: &Score) -> String {
    let ending = match (score.mode.is_bout(), score.result) {
        (true, Some(RoundResult::Win)) => "🟩",
        (true, Some(RoundResult::Loss)) => "🟥",
        (true, Some(RoundResult::Tie)) => "🟨",
        (false, Some(RoundResult::Win)) => "🏆",
        (false, Some(RoundResult::Loss)) => "💥",
        _ => "🏳️",
    };
    let course = score.record.parse().ok().and_then(|record: Record| match record.code.rules {
        Rules::Snowball(_) => None,
        Rules::SureShot(_) => sure_shot_trail(&record),
        Rules::Roundup(_) => roundup_trail(&record),
        Rules::Wumpus(_) => Some(cave_trail(&record)),
    });
    course.unwrap_or_default() + ending
}

fn throw_sign(hits: usize) -> &'static str {
    ["⬜", "🟦", "🟩", "🟨"][hits.min(3)]
}

fn sure_shot_trail(record: &Record) -> Option<String> {
    let seen = Round::<SureShot>::restore(&mut World::new(), record).ok()?.seen;
    Some(seen.turns.iter().map(|turn| throw_sign(turn.targets_hit().count())).collect())
}

/// The throws that stand, after the count of those that were taken back.
fn roundup_trail(record: &Record) -> Option<String> {
    let seen = Round::<Roundup>::restore(&mut World::new(), record).ok()?.seen;
    let mut trail = if seen.undos > 0 { format!("↩️×{} ", seen.undos) } else { String::new() };
    trail += &"💡".repeat(seen.hints().min(3));
    for (earlier, &throw) in seen.throws.iter().enumerate() {
        trail += throw_sign(seen.herd_after(earlier).on(throw).len());
    }
    Some(trail)
}

/// Green for a stretch that went smoothly, yellow for second thoughts, and a bulb for help.
fn cave_trail(record: &Record) -> String {
    let commands: Vec<Command> =
        record.commands.iter().copied().filter_map(Wumpus::command).collect();
    let is_help = |command: &Command| Wumpus::recorded(*command).is_help();
    let is_rubbing_out = |command: &Command| matches!(command, Command::Mark(_, None));
    let sign = |stretch: &[Command]| {
        if stretch.iter().any(is_help) {
            "💡"
        } else if stretch.iter().any(is_rubbing_out) {
            "🟨"
        } else {
            "🟩"
        }
    };
    commands.chunks(commands.len().div_ceil(STRETCHES).max(1)).map(sign).collect()
}
