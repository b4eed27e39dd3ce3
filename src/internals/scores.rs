//! Work on the score file.

use std::hint::black_box;

use crate::store::scores::{best_lists, read};

/// Reads a score file and ranks it, as the score panel does. Returns what stays in memory.
pub fn open_scores(bytes: &[u8]) -> (usize, impl Sized + use<>) {
    let scores = read(bytes);
    black_box(best_lists(&scores.rows, &(0..scores.rows.len()).collect::<Vec<_>>()));
    (scores.rows.len(), scores)
}
