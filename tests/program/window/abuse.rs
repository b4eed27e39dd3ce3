//! Seeded random clicks, keys and resizes. `ABUSE_EVENTS` and `ABUSE_SEED` make a longer run.

use std::collections::BTreeMap;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::desktop::{Desktop, Game, eventually, pause};
use super::reader::Reader;

const KEYS: &str = "i j k l i j k l Up Down Left Right Return Return Return Tab Tab shift+Tab space Escape \
    v c r n q h e f m p s w o a t 0 1 7 x Home End Prior Next BackSpace F1 F8 F6 F9 ctrl+a ctrl+v";
const SIZES: [(usize, usize); 7] =
    [(800, 600), (800, 600), (1120, 700), (1280, 800), (900, 780), (320, 200), (9, 5)];

/// Entities: two boards of 144 tiles, eight faces on each cell of one, and the pieces.
const LARGEST_ROUND: u32 = 1600;
const SMALLEST_BOARD: u32 = 25;

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().unwrap())
}

fn expect_clean_exit(game: &mut Game) {
    let status = eventually("the process to end", || game.process.0.try_wait().unwrap());
    assert!(status.success(), "{}", game.desktop.home.text("output.log"));
}

#[test]
fn random_input_never_crashes_sticks_or_piles_anything_up() {
    abuse(&Desktop::new().familiar(), None);
}

/// AccessKit panics on a description that does not hold together.
#[test]
fn random_input_does_no_more_harm_with_a_reader_running() {
    let desktop = Desktop::new().familiar();
    abuse(&desktop, Some(&Reader::start(&desktop)));
}

/// Each count of entities in the log, with the window's title at the time.
fn entity_counts(log: &str) -> impl Iterator<Item = (u32, &str)> {
    log.lines().filter_map(|line| line.split_once("entities: ")).map(|(_, entry)| {
        let (count, title) = entry.split_once(" at ").unwrap();
        (count.parse().unwrap(), title)
    })
}

fn counts_without_boards(log: &str) -> Vec<u32> {
    let has_no_board = |title: &str| title == "Snowball & Wumpus" || title.starts_with("Scores");
    entity_counts(log).filter(|(_, title)| has_no_board(title)).map(|(count, _)| count).collect()
}

fn abuse(desktop: &Desktop, reader: Option<&Reader>) {
    let (events, seed) = (setting("ABUSE_EVENTS", 500), setting("ABUSE_SEED", 1));
    let mut luck = Xoshiro256PlusPlus::seed_from_u64(seed);
    let open = || {
        let mut command = desktop.command("");
        command.env("RUST_LOG", "off,snowball_wumpus=debug").env("NO_COLOR", "1");
        if let Some(reader) = reader {
            command.env("DBUS_SESSION_BUS_ADDRESS", &reader.session_address);
        }
        desktop.open_with(command)
    };
    let (mut game, mut size) = (open(), (1120, 700));
    let (mut visits, mut memory) = (BTreeMap::<String, u32>::new(), Vec::new());
    let at_start = game.resident_megabytes();
    let keys: Vec<&str> = KEYS.split_whitespace().collect();
    for event in 1..=4 * events {
        // Timing steers the walk, so it goes on until it has left a board often enough to show a leak.
        if event > events && counts_without_boards(&desktop.home.text("output.log")).len() >= 3 {
            break;
        }
        let Some(place) = game.place() else {
            expect_clean_exit(&mut game);
            *visits.entry("(left by Exit)".into()).or_default() += 1;
            (game, size) = (open(), (1120, 700));
            continue;
        };
        // Keeping off the Exit buttons lets one process live long enough to show a leak.
        let has_exit = place == "Title" || place == "Menu";
        let (key, roll) = (*keys.choose(&mut luck).unwrap(), luck.random_range(0..100));
        let (across, down) = (luck.random::<f32>(), luck.random::<f32>());
        let on_exit = has_exit && down > 0.58 && (place == "Menu" || across > 0.6);
        let words = match roll {
            0..2 => {
                size = *SIZES.choose(&mut luck).unwrap();
                format!("windowmove {0} 0 0 windowsize {0} {1} {2}", game.window, size.0, size.1)
            }
            2..55 if !on_exit => {
                let (x, y) = ((across * size.0 as f32) as usize, (down * size.1 as f32) as usize);
                let button = [1, 1, 1, 1, 1, 1, 3, 4, 5].choose(&mut luck).unwrap();
                format!("mousemove --window {} {x} {y} click {button}", game.window)
            }
            _ if has_exit && matches!(key, "Down" | "Up" | "shift+Tab") => "key Escape".to_owned(),
            _ => format!("key {key}"),
        };
        desktop.try_xdotool(&words);
        *visits.entry(place).or_default() += 1;
        if event % (events / 10) == 0 && game.is_running() {
            memory.push(game.resident_megabytes());
        }
    }

    pause(1.0);
    if !game.is_running() {
        expect_clean_exit(&mut game);
        game = open();
    }
    game.resize(800, 600);
    eventually("Esc to lead to the menu", || {
        game.keys("Escape");
        pause(0.5);
        game.place().filter(|place| place == "Menu")
    });
    let log = desktop.home.text("output.log");
    let counts: Vec<u32> = entity_counts(&log).map(|(count, _)| count).collect();
    let without_boards = counts_without_boards(&log);
    let peaks: Vec<u32> =
        counts.chunks(counts.len().div_ceil(10)).map(|part| *part.iter().max().unwrap()).collect();
    println!(
        "Events by screen: {visits:?}\nMegabytes by tenth: {memory:?}\nEntities by tenth: {peaks:?}"
    );
    assert!(!log.contains("panicked"), "{log}");
    assert!(visits.len() >= 5, "{visits:?}");
    // Observers are entities too.
    assert!(peaks.iter().all(|&peak| peak < counts[0] + LARGEST_ROUND), "{peaks:?}");
    assert!(without_boards.len() >= 3, "{without_boards:?}");
    assert!(
        without_boards.iter().all(|&count| count < counts[0] + SMALLEST_BOARD),
        "{without_boards:?}"
    );
    // Larger windows and other screens need more pictures, but the count of those is fixed.
    assert!(
        memory.len() >= 5 && memory.iter().all(|&megabytes| megabytes < at_start + 120),
        "{at_start} {memory:?}"
    );
}
