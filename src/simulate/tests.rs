//! Simulated players against the reference rates.

use super::*;
use crate::round::Mode;

fn run(rules: Rules, strategy: Strategy, games: u64, review: bool) -> Results {
    Simulation { rules, strategy, games, seed: 1, review }.run(|| {})
}

/// Within 3.5 standard errors, plus the reference's own rounding and error.
fn assert_near(count: u64, games: u64, percent: f64) {
    let rate = count as f64 / games as f64;
    let expected = percent / 100.0;
    let margin = 3.5 * (expected * (1.0 - expected) / games as f64).sqrt() + 0.001;
    assert!((rate - expected).abs() < margin, "{rate} is not {expected}");
}

#[test]
fn random_and_still_players_win_at_the_reference_rates() {
    const GAMES: u64 = 30_000;
    let random = run(Mode::Snowball.default_rules(), Strategy::Random, GAMES, false);
    for (count, percent) in [(random.wins, 6.9), (random.losses, 77.8), (random.ties, 15.3)] {
        assert_near(count, GAMES, percent);
    }
    for (mode, percent) in [(Mode::Snowball, 70.9), (Mode::Rivals, 45.5), (Mode::Pack, 29.1)] {
        assert_near(run(mode.default_rules(), Strategy::Still, GAMES, false).wins, GAMES, percent);
    }
    let parting =
        Rules::Snowball(crate::snowball::SnowballRules::default().with_parting_shots(true));
    let parting = run(parting, Strategy::Still, GAMES, false);
    assert_near(parting.wins, GAMES, 62.8);
    assert_near(parting.ties, GAMES, 2.8);
}

#[test]
fn the_coach_beats_the_reference_dodger() {
    for (mode, percent) in [(Mode::Rivals, 64.5), (Mode::Pack, 44.2)] {
        let report = run(mode.default_rules(), Strategy::Coach, 4000, false);
        assert!(report.wins as f64 / 40.0 > percent, "{report}");
    }
}

#[test]
fn with_three_lives_still_matches_the_reference_and_the_coach_beats_its_dodger() {
    for (opponents, size, targets, still, dodger) in [
        (crate::snowball::Opponents::Rivals, 5, 3, 94.8, 97.8),
        (crate::snowball::Opponents::Pack, 5, 3, 89.4, 92.5),
        (crate::snowball::Opponents::Rivals, 7, 4, 82.2, 94.0),
        (crate::snowball::Opponents::Pack, 7, 4, 58.7, 72.1),
    ] {
        let size = crate::grid::Size(size);
        let rules = Rules::Snowball(crate::snowball::SnowballRules {
            opponents,
            size,
            targets,
            lives: 3,
            ..Default::default()
        });
        assert_near(run(rules, Strategy::Still, 4000, false).wins, 4000, still);
        let coach = run(rules, Strategy::Coach, 1500, false);
        assert!(coach.wins as f64 / 15.0 > dodger, "{coach}");
    }
}

#[test]
fn skill_separates_the_players_and_luck_favours_none() {
    for (mode, games) in [(Mode::Snowball, 4000), (Mode::Rivals, 600)] {
        let [random, still, coach] =
            [Strategy::Random, Strategy::Still, Strategy::Coach].map(|player| {
                let report = run(mode.default_rules(), player, games, true);
                let (luck, margin) = report.luck();
                assert!(luck.abs() < 1.7 * margin, "{report}");
                report.rating.skill().unwrap()
            });
        assert!(random.abs() < 5.0 && (50.0..98.0).contains(&still), "{random} {still}");
        assert!((coach - 100.0).abs() < 1e-6, "{coach}");
    }
}
