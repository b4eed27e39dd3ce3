//! Reads which of the crate's files import which, from their `use` lines.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Such as `["window", "play", "start"]`. It may go on to name an item.
pub(super) type ModulePath = Vec<String>;

/// Every module but the tests, with its text.
pub(super) struct Sources(pub BTreeMap<ModulePath, String>);

impl Sources {
    pub fn read() -> Self {
        let mut sources = Self(BTreeMap::new());
        sources.add_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
        sources
    }

    fn add_folder(&mut self, folder: &Path, module: &[String]) {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
            if name.ends_with("tests") || ["floors", "properties", "main"].contains(&name.as_str())
            {
                continue;
            }
            let own = if name == "mod" || name == "lib" { Vec::new() } else { vec![name] };
            let own = [module, &own].concat();
            if path.is_dir() {
                self.add_folder(&path, &own);
            } else if path.extension().is_some_and(|kind| kind == "rs") {
                let text = fs::read_to_string(&path).unwrap();
                self.0.insert(own, text.split("\nmod tests {").next().unwrap().to_owned());
            }
        }
    }

    /// The files that define what a module imports for its own use.
    pub fn imports_of(&self, module: &ModulePath) -> BTreeSet<ModulePath> {
        let own = self.uses(module).into_iter().filter(|(is_public, _)| !is_public);
        own.map(|(_, path)| self.home_of(&path)).filter(|home| home != module).collect()
    }

    /// Each path that a module imports from this crate, and whether it passes that on.
    fn uses(&self, module: &ModulePath) -> Vec<(bool, ModulePath)> {
        let text = &self.0[module];
        let mut uses = Vec::new();
        for (at, _) in text.match_indices("use ") {
            let lead = text[..at].rsplit('\n').next().unwrap().trim();
            let is_visibility = lead.starts_with("pub") && !lead.contains(' ');
            if !lead.is_empty() && !is_visibility {
                continue;
            }
            for path in expand(text[at + 4..].split(';').next().unwrap()) {
                let mut absolute = module.clone();
                for part in path.split("::") {
                    match part {
                        "crate" => absolute.clear(),
                        "super" => absolute.truncate(absolute.len() - 1),
                        "self" => {}
                        _ => absolute.push(part.to_owned()),
                    }
                }
                uses.push((!lead.is_empty(), absolute));
            }
        }
        uses
    }

    /// The module that defines an item, however often it has been passed on.
    fn home_of(&self, path: &[String]) -> ModulePath {
        let length =
            (0..=path.len()).rfind(|&length| self.0.contains_key(&path[..length])).unwrap();
        let module = path[..length].to_vec();
        let passes_on = |(is_public, from): &(bool, ModulePath)| {
            *is_public && from.last() == path.get(length) && from != path
        };
        match self.uses(&module).into_iter().find(passes_on) {
            Some((_, from)) => self.home_of(&from),
            None => module,
        }
    }
}

/// `a::{b, c::{d, e}}` as three paths.
fn expand(tree: &str) -> Vec<String> {
    let Some((stem, list)) = tree.split_once('{') else {
        return tree.split_whitespace().next().map(String::from).into_iter().collect();
    };
    let mut depth = 0;
    let ends_branch = |character| {
        match character {
            '{' => depth += 1,
            '}' => depth -= 1,
            _ => {}
        }
        character == ',' && depth == 0
    };
    let branches = list[..list.rfind('}').unwrap()].split(ends_branch);
    branches.flat_map(expand).map(|path| format!("{}{path}", stem.trim())).collect()
}
