//! Which scores the panel lists, and in what order. Worked out only when something changes.

use super::feed::Feed;
use crate::round::{GameKind, Mode, Name, Record, RecordError, Review};
use crate::snowball::Figures;
use crate::store::scores::{PlayerSummary, Score, Scores, best_lists};

/// The latest rounds that a player's skill and luck are worked out for.
const TREND_ROUNDS: usize = 40;
/// Fewer, where long rounds on large boards would stall the page.
const TREND_CELL_TURNS: usize = 20_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tab {
    #[default]
    Rounds,
    Best,
    Player,
    Problems,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Column {
    /// File order, which is the order they were played in.
    #[default]
    Number,
    Name,
    Points,
    Mode,
    Result,
    Turns,
    Date,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Query {
    pub tab: Tab,
    /// Part of a name, in any case.
    pub player: String,
    pub mode: Option<Mode>,
    pub sort: Column,
    pub ascending: bool,
}

pub(crate) enum Line {
    Heading(String),
    /// The number to show, and the score's place in the file.
    Score(usize, usize),
}

#[derive(Default)]
pub(crate) struct PlayerPage {
    pub name: Option<Name>,
    pub summary: PlayerSummary,
    /// Oldest first.
    pub points: Vec<f64>,
    pub figures: Vec<Figures>,
}

#[derive(Default)]
pub(crate) struct ScoreView {
    pub query: Query,
    pub lines: Vec<Line>,
    pub page: PlayerPage,
    pub selected: usize,
    /// The keyboard moved the selection, so the list should follow it.
    pub follow_selection: bool,
    /// Rows that the keyboard has asked the list of unread lines to scroll by.
    pub problems_scroll: f32,
    answered: Option<(Query, u64)>,
}

impl ScoreView {
    /// `fallback` is whose page to show while the filter names nobody.
    pub fn refresh(&mut self, feed: &Feed, fallback: &str) {
        let asked = Some((self.query.clone(), feed.version));
        if self.answered == asked {
            return;
        }
        let is_new_query = self.answered.as_ref().is_none_or(|(old, _)| *old != self.query);
        self.answered = asked;
        let rows = &feed.scores.rows;
        let wanted = self.query.player.trim().to_lowercase();
        let passes = |score: &Score| {
            self.query.mode.is_none_or(|mode| mode == score.mode)
                && (wanted.is_empty() || score.name.as_str().to_lowercase().contains(&wanted))
        };
        let places: Vec<usize> = (0..rows.len()).filter(|&place| passes(&rows[place])).collect();
        self.lines = match self.query.tab {
            Tab::Rounds => self.sorted(rows, places),
            Tab::Best => ranked(rows, &places),
            Tab::Player => {
                let name = if wanted.is_empty() { fallback } else { &self.query.player };
                self.page = page(places.iter().map(|&place| &rows[place]), name.trim());
                Vec::new()
            }
            Tab::Problems => Vec::new(),
        };
        if is_new_query {
            self.selected = 0;
        }
        self.move_selection(0);
        self.follow_selection = is_new_query;
    }

    pub fn move_selection(&mut self, rows: isize) {
        if self.query.tab == Tab::Problems {
            self.problems_scroll += rows.clamp(-100_000, 100_000) as f32;
        }
        let last = self.lines.len().saturating_sub(1);
        self.selected = self.selected.saturating_add_signed(rows).min(last);
        if let Some(Line::Heading(_)) = self.lines.get(self.selected) {
            self.selected =
                if rows < 0 && self.selected > 0 { self.selected - 1 } else { self.selected + 1 };
        }
        self.follow_selection = true;
    }

    pub fn selected_record(&self, scores: &Scores) -> Option<Result<Record, RecordError>> {
        let Line::Score(_, place) = *self.lines.get(self.selected)? else { return None };
        let record = &scores.rows.get(place)?.record;
        (!record.is_empty()).then(|| record.parse())
    }

    fn sorted(&self, rows: &[Score], mut places: Vec<usize>) -> Vec<Line> {
        match self.query.sort {
            Column::Number => {}
            Column::Name => places.sort_by_cached_key(|&at| rows[at].name.as_str().to_lowercase()),
            Column::Points => places.sort_by_cached_key(|&at| rows[at].points),
            Column::Mode => places.sort_by_cached_key(|&at| {
                (rows[at].mode.name(), rows[at].rules().map(|rules| rules.size().0))
            }),
            Column::Result => places.sort_by_cached_key(|&at| rows[at].result_text()),
            Column::Turns => places.sort_by_cached_key(|&at| rows[at].turns),
            Column::Date => places.sort_by_cached_key(|&at| rows[at].date),
        }
        if !self.query.ascending {
            places.reverse();
        }
        places.into_iter().map(|place| Line::Score(place + 1, place)).collect()
    }
}

fn ranked(rows: &[Score], places: &[usize]) -> Vec<Line> {
    let lists = best_lists(rows, places).into_iter().flat_map(|(rules, list)| {
        let scores = (1..).zip(list).map(|(rank, place)| Line::Score(rank, place));
        std::iter::once(Line::Heading(rules.to_string())).chain(scores)
    });
    lists.collect()
}

/// The page of the player called `name` or, failing that, of whoever played last in `rows`.
fn page<'a>(rows: impl DoubleEndedIterator<Item = &'a Score> + Clone, name: &str) -> PlayerPage {
    let exact = rows.clone().find(|score| score.name.as_str() == name);
    let Some(Score { name, .. }) = exact.or(rows.clone().next_back()) else {
        return PlayerPage::default();
    };
    let rounds = rows.filter(|score| score.name == *name);
    let mut work = 0;
    let mut figures: Vec<Figures> = (rounds.clone().rev())
        .filter(|score| !score.assisted && score.mode.default_rules().game() == GameKind::Snowball)
        .filter_map(|score| score.record.parse::<Record>().ok())
        .take(TREND_ROUNDS)
        .take_while(|record| {
            let has_time = work < TREND_CELL_TURNS;
            work += record.turns() * record.code.rules.size().area();
            has_time
        })
        .filter_map(|record| Review::of(&record).figures())
        .collect();
    figures.reverse();
    PlayerPage {
        name: Some(name.clone()),
        summary: PlayerSummary::of(rounds.clone()),
        points: rounds.map(|score| score.points.0 as f64).collect(),
        figures,
    }
}
