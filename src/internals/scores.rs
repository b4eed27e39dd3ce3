//! Work on the score file.

use std::hint::black_box;

use bevy::ecs::world::World;
use jiff::tz::TimeZone;

use super::Timer;
use crate::dailies::{Almanac, DailyBook, Matching};
use crate::game::Standing;
use crate::random::{Purpose, Stream};
use crate::round::{Code, Daily, DailyKind, Playable, Record, Round, Rules};
use crate::simulate::Strategy;
use crate::snowball::{Roundup, Snowball, SureShot};
use crate::store::scores::{COLUMNS, RoundResult, best_lists, read};
use crate::wumpus::Wumpus;

/// Reads a score file and ranks it, as the score panel does. Returns what stays in memory.
pub fn open_scores(bytes: &[u8]) -> (usize, impl Sized + use<>) {
    let scores = read(bytes);
    black_box(best_lists(&scores.rows, &(0..scores.rows.len()).collect::<Vec<_>>()));
    (scores.rows.len(), scores)
}

/// The score file of Kit, who has played every daily for so many days up to yesterday. No row has an origin.
pub fn daily_history(days: usize) -> String {
    let mut file = COLUMNS[..8].join("\t") + "\n";
    let earlier = std::iter::successors(today().yesterday().ok(), |day| day.yesterday().ok());
    for daily in earlier.take(days).flat_map(Daily::all_on) {
        for record in daily.codes().into_iter().map(coached) {
            let summary = record.check().expect("the coach is legal");
            let (mode, result) =
                (record.code.rules.mode().name(), RoundResult::from(summary.outcome).word());
            file += &format!(
                "Kit\t{}\t{mode}\t{result}\tno\t{}T12:00:00Z\t{record}\t60\n",
                summary.points, daily.date
            );
        }
    }
    file
}

/// From a score file's bytes to Kit's streak: first as on starting, then as after each round.
pub fn count_streak(bytes: &[u8], time: Timer) -> usize {
    let mut almanac = Almanac::default();
    let mut streak = 0;
    for _ in 0..2 {
        time(&mut || {
            let rows = read(bytes).rows;
            let mut matching = Matching::new(&almanac, &rows, today());
            while !matching.step(&mut almanac) {}
            let daily = Daily { kind: DailyKind::Puzzle, date: today() };
            streak = DailyBook::new(&rows, &almanac).streak(daily, &rows[0].name);
        });
    }
    streak
}

fn today() -> jiff::civil::Date {
    TimeZone::system().to_datetime(jiff::Timestamp::now()).date()
}

fn coached(code: Code) -> Record {
    fn play<G: Playable>(
        code: Code,
        choose: impl Fn(&G::Seen, &mut Stream) -> Vec<G::Command>,
    ) -> Record {
        let mut world = World::new();
        let mut round = Round::<G>::deal(&mut world, code);
        let mut rng = Stream::new(code.seed, Purpose::SimulatedPlayer, 0);
        while round.seen.outcome().is_none() {
            for command in choose(&round.seen, &mut rng) {
                assert!(round.play(&mut world, command).is_ok(), "the coach is legal");
            }
        }
        round.record
    }
    let coach = Strategy::Coach;
    match code.rules {
        Rules::Snowball(_) => {
            play::<Snowball>(code, |seen, rng| vec![coach.in_snowball(seen, rng)])
        }
        Rules::SureShot(_) => {
            play::<SureShot>(code, |seen, rng| vec![coach.in_sureshot(seen, rng)])
        }
        Rules::Roundup(_) => play::<Roundup>(code, |seen, rng| vec![coach.in_roundup(seen, rng)]),
        Rules::Wumpus(_) => play::<Wumpus>(code, |seen, rng| coach.in_wumpus(seen, rng)),
    }
}
