//! Imports point one way, so that each part can be read knowing only those below it.

use std::fs;
use std::path::{Path, PathBuf};

/// From the ground up. A module may import only those that come before it.
#[rustfmt::skip]
const WINDOW: &[&str] = &[
    "sets", "jobs", "navigation", "input", "panels", "theme", "question", // the ground
    "audio", "board", "saving", // parts
    "play", // a round
    "dailies", "journey", "menus", "opening", // around a round
    "snowball", "wumpus", // the games
    "platform",
];
const WUMPUS: &[&str] = &["rules", "solver", "game", "explain", "game_world"];

fn sources(module: &Path) -> Vec<PathBuf> {
    if !module.is_dir() {
        return vec![module.with_extension("rs")];
    }
    let entries = fs::read_dir(module).unwrap().map(|entry| entry.unwrap().path());
    let is_source =
        |path: &PathBuf| path.is_dir() || path.extension().is_some_and(|kind| kind == "rs");
    entries.filter(is_source).flat_map(|path| sources(&path)).collect()
}

fn folder(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(name)
}

/// Whether `text` holds `start`, and then `name` as a whole word or within a list in braces.
fn imports(text: &str, start: &str, name: &str) -> bool {
    text.match_indices(start).any(|(at, _)| {
        let is_whole_path = !text[..at].ends_with("::");
        let rest = &text[at + start.len()..];
        let named = match rest.strip_prefix('{') {
            Some(list) => list.split(';').next().unwrap_or_default().split(',').collect(),
            None => vec![rest],
        };
        is_whole_path && named.iter().any(|path| words(path).next() == Some(name))
    })
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|word| !word.is_empty())
}

fn upward_imports(parent: &str, floors: &[&str]) -> Vec<String> {
    let root = folder(parent);
    let mut found = Vec::new();
    for (floor, module) in floors.iter().enumerate() {
        for file in sources(&root.join(module)) {
            let text = fs::read_to_string(&file).unwrap();
            let parts = file.strip_prefix(&root).unwrap().components().count();
            let depth = parts - usize::from(file.ends_with("mod.rs"));
            let starts = [format!("crate::{parent}::"), "super::".repeat(depth)];
            for above in &floors[floor + 1..] {
                if starts.iter().any(|start| imports(&text, start, above)) {
                    found.push(format!("{} imports {above}", file.display()));
                }
            }
        }
    }
    found
}

#[test]
fn the_windows_modules_import_only_from_below() {
    assert_eq!(upward_imports("window", WINDOW), [""; 0]);
}

#[test]
fn the_caves_rules_need_no_solver_and_its_solver_no_explanations() {
    assert_eq!(upward_imports("wumpus", WUMPUS), [""; 0]);
}

#[test]
fn the_check_sees_an_import_that_points_up() {
    assert!(!upward_imports("window", &["play", "saving"]).is_empty());
    assert!(!upward_imports("wumpus", &["solver", "rules"]).is_empty());
}

#[test]
fn every_module_of_the_window_has_a_floor() {
    for entry in fs::read_dir(folder("window")).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        assert!(WINDOW.contains(&module) || ["mod", "tests"].contains(&module), "{module}");
    }
}

#[test]
fn the_shell_names_no_twist_or_animal() {
    // The theme lists every picture, and so is left out.
    for module in ["navigation", "input", "panels", "question", "board", "saving", "play"] {
        for file in sources(&folder("window").join(module)) {
            let text = fs::read_to_string(&file).unwrap();
            let named =
                words(&text).find(|word| ["Twist", "Twists", "Animal", "Cast"].contains(word));
            assert_eq!(named, None, "{}", file.display());
        }
    }
}
