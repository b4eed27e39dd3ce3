//! Best lists and best times, derived from the score file.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::score::Score;
use super::seconds::Seconds;
use crate::round::Rules;

const BEST_LIST_LENGTH: usize = 10;

/// For each mode and its options, the indices in `rows` of the best unassisted wins.
pub(crate) fn best_lists(rows: &[Score], among: &[usize]) -> Vec<(Rules, Vec<usize>)> {
    let mut lists: HashMap<Rules, Vec<usize>> = HashMap::new();
    for &index in among.iter().filter(|&&index| rows[index].is_win() && !rows[index].assisted) {
        if let Some(rules) = rows[index].kind() {
            lists.entry(rules).or_default().push(index);
        }
    }
    let rank = |&index: &usize| {
        let Score { points, seconds, turns, .. } = rows[index];
        (Reverse(points), seconds.unwrap_or(Seconds(u32::MAX)), turns.unwrap_or(usize::MAX), index)
    };
    let mut lists: Vec<_> = lists.into_iter().collect();
    for (_, list) in &mut lists {
        list.sort_unstable_by_key(rank);
        list.truncate(BEST_LIST_LENGTH);
    }
    lists.sort_by_cached_key(|(rules, _)| {
        (rules.mode(), rules.level(), rules.size().0, rules.to_string())
    });
    lists
}
