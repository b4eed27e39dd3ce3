//! Imports point one way, so that each part can be read knowing only those below it.

mod imports;

use std::collections::{BTreeMap, BTreeSet};

use imports::{ModulePath, Sources};

/// From the ground up. A module may import those on lower floors, and none on its own.
type Floors = &'static [&'static [&'static str]];

const CRATE: Floors = &[
    &["grid", "grade", "level", "words"],
    &["game", "random", "move_keys"],
    &["snowball", "wumpus"],
    &["round"],
    &["store", "telling"],
    &["journey", "dailies", "climb"],
    &["console", "simulate"],
    &["window", "internals"],
    &["cli"],
];
#[rustfmt::skip]
const WINDOW: Floors = &[
    &["sets", "jobs", "navigation"], &["input"], &["panels"], &["theme"], &["question"], // the ground
    &["audio", "board", "saving"], // parts
    &["play"], // a round
    &["dailies", "journey", "climb"], &["menus"], &["launch"], // around a round
    &["snowball", "wumpus"], // the games
    &["platform"],
];
const WUMPUS: Floors = &[&["rules"], &["solver"], &["game"], &["explain", "game_world"]];

/// The imports among a parent's modules that do not point down its floors.
fn misplaced(parent: &[&str], floors: Floors) -> Vec<String> {
    let sources = Sources::read();
    let child = |path: &ModulePath| {
        let name = path.get(parent.len()).filter(|_| path[..parent.len()] == *parent)?.clone();
        let floor = floors.iter().position(|floor| floor.contains(&name.as_str()));
        Some((floor.unwrap_or_else(|| panic!("{name} has no floor")), name))
    };
    let mut found = Vec::new();
    for module in sources.0.keys() {
        let Some((floor, name)) = child(module) else { continue };
        for (other_floor, other) in sources.imports_of(module).iter().filter_map(child) {
            if other != name && other_floor >= floor {
                found.push(format!("{} imports {other}", module.join("::")));
            }
        }
    }
    found
}

#[test]
fn imports_point_down_the_floors_and_the_two_games_stay_apart() {
    assert_eq!(misplaced(&[], CRATE), [""; 0]);
    assert_eq!(misplaced(&["window"], WINDOW), [""; 0]);
    assert_eq!(misplaced(&["wumpus"], WUMPUS), [""; 0]);
}

#[test]
fn the_check_sees_an_import_that_points_up_or_sideways() {
    assert!(
        !misplaced(&["wumpus"], &[&["solver", "game", "explain", "game_world"], &["rules"]])
            .is_empty()
    );
    assert!(
        !misplaced(&["wumpus"], &[&["rules", "solver"], &["game"], &["explain", "game_world"]])
            .is_empty()
    );
}

#[test]
fn neither_games_window_code_imports_the_other_games_rules() {
    let sources = Sources::read();
    for (game, other) in [("snowball", "wumpus"), ("wumpus", "snowball")] {
        for module in sources.0.keys().filter(|path| path.len() > 1 && path[1] == game) {
            let is_others = |path: &ModulePath| path.iter().any(|part| part == other);
            assert!(!sources.imports_of(module).iter().any(is_others), "{module:?}");
        }
    }
}

/// A folder's `mod.rs` and its files may know each other. No other files may.
#[test]
fn no_files_import_each_other_in_a_circle() {
    let sources = Sources::read();
    let mut left: BTreeMap<ModulePath, BTreeSet<ModulePath>> = BTreeMap::new();
    for module in sources.0.keys() {
        let mut imports = sources.imports_of(module);
        imports.retain(|other| !other.starts_with(module) && !module.starts_with(other));
        left.insert(module.clone(), imports);
    }
    // A file that imports none of those that are left is in no circle, and can go.
    while let Some((free, _)) =
        left.iter().find(|(_, imports)| imports.iter().all(|other| !left.contains_key(other)))
    {
        left.remove(&free.clone());
    }
    assert_eq!(left.into_keys().map(|module| module.join("::")).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_windows_shell_names_no_twist_or_animal() {
    // The theme lists every picture, and so is left out.
    let shell = ["navigation", "input", "panels", "question", "board", "saving", "play"];
    for (module, text) in Sources::read().0 {
        if module.len() > 1 && module[0] == "window" && shell.contains(&module[1].as_str()) {
            let mut words = text.split(|letter: char| !letter.is_alphanumeric());
            let named = words.find(|word| ["Twist", "Twists", "Animal", "Cast"].contains(word));
            assert_eq!(named, None, "{module:?}");
        }
    }
}
