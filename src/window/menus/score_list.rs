//! Which scores the panel lists, and in what order. Worked out only when something changes.

use bevy::prelude::*;

use crate::grid::Direction;
use crate::round::{Mode, Record};

use crate::store::scores::{Score, best_lists};
use crate::window::input::{Bind, DropFocus, Key, binding};
use crate::window::navigation::{Focus, KeyContext, Screen};
use crate::window::play::Watch;
use crate::window::saving::{Notices, ScoreSheet};
use crate::window::sets::UpdateSet;

pub(super) fn plugin(app: &mut App) {
    let on_scores = |now: &KeyContext| now.screen == Screen::Scores;
    let by = |(key, rows)| binding(key, Browse::Move(rows));
    let (up, down) = (Key::Arrow(Direction::North), Key::Arrow(Direction::South));
    app.init_resource::<ScoreList>()
        .add_observer(browse)
        .add_systems(Update, refresh.run_if(in_state(Screen::Scores)).in_set(UpdateSet::Derive))
        .bind(on_scores, [(up, -1), (down, 1), (Key::PageUp, -10), (Key::PageDown, 10)].map(by))
        .bind(
            move |now| on_scores(now) && now.focus != Focus::TextField,
            [(Key::Home, isize::MIN), (Key::End, isize::MAX)].map(by),
        )
        .bind(
            move |now| on_scores(now) && now.focus == Focus::Nothing,
            [binding(Key::Enter, Browse::Replay)],
        );
}

#[derive(Event, Clone, Debug, PartialEq)]
pub(super) enum Browse {
    Ask(Filter),
    Move(isize),
    Select(usize),
    Replay,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Tab {
    #[default]
    Rounds,
    Best,
    Problems,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Column {
    /// File order, which is the order they were played in.
    #[default]
    Number,
    Name,
    Stars,
    Points,
    Mode,
    Result,
    Turns,
    Time,
    Date,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Filter {
    pub tab: Tab,
    /// Part of a name, in any case.
    pub player: String,
    pub mode: Option<Mode>,
    pub sort: Column,
    pub ascending: bool,
}

pub(super) enum Entry {
    Heading(String),
    /// The number to show, and the score's index in the file.
    Score(usize, usize),
}

#[derive(Resource, Default)]
pub(super) struct ScoreList {
    pub filter: Filter,
    pub lines: Vec<Entry>,

    pub selected: usize,
    /// The filter that the lines were made for.
    answered: Option<Filter>,
}

fn browse(
    browse: On<Browse>,
    sheet: Res<ScoreSheet>,
    mut list: ResMut<ScoreList>,

    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    match browse.clone() {
        Browse::Ask(filter) => {
            list.filter = filter;
            list.selected = 0;
        }
        Browse::Select(line) => list.selected = line,
        Browse::Move(rows) => {
            list.move_selection(&sheet, rows);
            // The keyboard leaves whatever widget has it, so that Enter replays.
            commands.trigger(DropFocus);
        }
        Browse::Replay => match list.selected_record(sheet.rows()).map(Record::legal) {
            Some(Ok(record)) => commands.trigger(Watch(record)),
            Some(Err(fault)) => notices.tell(format!("That round cannot be replayed: {fault}")),
            None => {}
        },
    }
}

fn refresh(sheet: Res<ScoreSheet>, mut list: ResMut<ScoreList>) {
    if list.answered.as_ref() == Some(&list.filter) && !sheet.is_changed() {
        return;
    }
    list.answered = Some(list.filter.clone());
    let rows = sheet.rows();
    let filter = list.filter.clone();
    let wanted = filter.player.trim().to_lowercase();
    let passes = |score: &Score| {
        filter.mode.is_none_or(|mode| mode == score.mode)
            && (wanted.is_empty() || score.name.as_str().to_lowercase().contains(&wanted))
    };
    let indices: Vec<usize> = (0..rows.len()).filter(|&index| passes(&rows[index])).collect();
    list.lines = match filter.tab {
        Tab::Rounds => list.sorted(rows, indices),
        Tab::Best => ranked(rows, &indices),

        Tab::Problems => Vec::new(),
    };
    list.move_selection(&sheet, 0);
}

impl ScoreList {
    fn move_selection(&mut self, sheet: &ScoreSheet, rows: isize) {
        let count = match self.filter.tab {
            Tab::Problems => sheet.scores.as_ref().map_or(0, |scores| scores.unreadable.len()),

            Tab::Rounds | Tab::Best => self.lines.len(),
        };
        self.selected = self.selected.saturating_add_signed(rows).min(count.saturating_sub(1));
        if let Some(Entry::Heading(_)) = self.lines.get(self.selected) {
            self.selected =
                if rows < 0 && self.selected > 0 { self.selected - 1 } else { self.selected + 1 };
        }
    }

    fn selected_record<'a>(&self, rows: &'a [Score]) -> Option<&'a str> {
        let Entry::Score(_, index) = *self.lines.get(self.selected)? else { return None };
        let record: &str = &rows.get(index)?.record;
        if record.is_empty() { None } else { Some(record) }
    }

    fn sorted(&self, rows: &[Score], mut indices: Vec<usize>) -> Vec<Entry> {
        match self.filter.sort {
            Column::Number => {}
            Column::Name => indices.sort_by_cached_key(|&at| rows[at].name.as_str().to_lowercase()),
            Column::Stars => indices.sort_by_cached_key(|&at| (rows[at].stars, rows[at].is_win())),
            Column::Points => indices.sort_by_cached_key(|&at| rows[at].points),
            Column::Mode => indices.sort_by_cached_key(|&at| rows[at].mode_title().to_lowercase()),
            Column::Result => indices.sort_by_cached_key(|&at| rows[at].result_label()),
            Column::Turns => indices.sort_by_cached_key(|&at| rows[at].turns),
            Column::Time => indices.sort_by_cached_key(|&at| rows[at].seconds),
            Column::Date => indices.sort_by_cached_key(|&at| rows[at].date),
        }
        if !self.filter.ascending {
            indices.reverse();
        }
        indices.into_iter().map(|index| Entry::Score(index + 1, index)).collect()
    }
}

fn ranked(rows: &[Score], indices: &[usize]) -> Vec<Entry> {
    let mut lines = Vec::new();
    for (rules, list) in best_lists(rows, indices) {
        lines.push(Entry::Heading(rules.title()));
        for (rank, index) in (1..).zip(list) {
            lines.push(Entry::Score(rank, index));
        }
    }
    lines
}
