//! The `master` puzzles. They are composed ahead of time, and ship as lists in `assets/master/`.
//!
//! A drawn puzzle's code holds its whole layout, so the lists may change in any release.

use super::code::Code;
use super::layout::Layout;
use super::mode::Mode;
use super::rules::Rules;
use crate::random::{Purpose, Stream};

/// Far more than it takes to come upon the rarest twist.
const MOST_DRAWS: usize = 10_000;

/// Each puzzle as a line, with `/` for each line break of its layout.
pub(crate) fn list(mode: Mode) -> Vec<&'static str> {
    let text = match mode {
        Mode::Roundup => include_str!("../../assets/master/roundups.txt"),
        Mode::Delve => include_str!("../../assets/master/delves.txt"),
        _ => "",
    };
    text.lines().collect()
}

pub(crate) fn read(line: &str) -> Layout {
    Layout::unvetted(&line.replace('/', "\n"), None).expect("a test reads every list")
}

/// Each try draws one puzzle, turns it some way, and gives it if it has the right twist.
pub(super) fn draws(rules: Rules, seed: u32) -> impl Iterator<Item = Option<Code>> {
    let list = list(rules.mode());
    let mut rng = Stream::new(seed, Purpose::Master, 0);
    (0..MOST_DRAWS).map(move |_| {
        let layout = read(rng.pick(&list));
        (layout.rules() == rules).then(|| layout.turned(rng.below(Layout::SYMMETRIES)).into())
    })
}
