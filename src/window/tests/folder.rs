//! A data folder of a test's own.

use std::path::PathBuf;
use std::rc::Rc;

use tempfile::TempDir;

use super::driver::Game;
use crate::round::Mode;
use crate::snowball::Animal;
use crate::store::scores::{ScoreFile, Scores};
use crate::store::{DataFolder, Memory};
use crate::window::Launch;

#[derive(Clone)]
pub struct Folder(Rc<TempDir>);

impl Folder {
    pub fn empty() -> Self {
        Self(Rc::new(TempDir::new().unwrap()))
    }

    /// Of Kit, who has already seen the how-to-play cards, and takes every step by hand.
    pub fn familiar() -> Self {
        Self::introduced_to(&Mode::ALL.map(Mode::id))
    }

    /// The same, with the animals' cards too.
    pub fn well_read() -> Self {
        Self::introduced_to(&[&Mode::ALL.map(Mode::id)[..], &Animal::ALL.map(Animal::id)].concat())
    }

    fn introduced_to(cards: &[&str]) -> Self {
        let folder = Self::empty();
        let settings =
            format!("version = 1\nname = 'Kit'\nintroduced = {cards:?}\nauto_explore = false");
        std::fs::write(folder.file("settings.toml"), settings).unwrap();
        folder
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn with_setting(self, line: &str) -> Self {
        let settings = std::fs::read_to_string(self.file("settings.toml")).unwrap();
        let key = line.split(' ').next().unwrap();
        let others = settings.lines().filter(|old| old.split(' ').next() != Some(key));
        let lines: Vec<&str> = others.chain([line]).collect();
        std::fs::write(self.file("settings.toml"), lines.join("\n")).unwrap();
        self
    }

    /// Its settings, in storage that is no folder.
    pub fn in_memory(&self) -> Memory {
        let memory = Memory::default();
        let settings = std::fs::read(self.file("settings.toml")).unwrap();
        memory.documents.lock().unwrap().insert("settings.toml".to_owned(), settings);
        memory
    }

    pub fn scores(&self) -> Scores {
        ScoreFile::in_folder(self.0.path()).load().unwrap()
    }

    pub fn open(&self, launch: Launch) -> Game {
        Game::start(self, DataFolder::impatient(self.0.path()), true, launch)
    }

    pub fn title(&self) -> Game {
        self.open(Launch::Title)
    }

    pub fn play(&self, code: &str) -> Game {
        self.open(Launch::Play(code.parse().unwrap(), None))
    }

    /// Each score as "name points mode result", with "assisted" where it was.
    pub fn results(&self) -> Vec<String> {
        let rows = self.scores().rows.into_iter();
        rows.map(|score| {
            let assisted = if score.assisted { " assisted" } else { "" };
            format!(
                "{} {} {} {}{assisted}",
                score.name,
                score.points,
                score.mode.id(),
                score.result_id()
            )
        })
        .collect()
    }
}
