//! How far a roundup is from solving itself.
//!
//! A greedy player always makes a throw that leaves the animals on the fewest cells. That is what
//! sweeping the pointer over the board suggests, so a puzzle is good when greed fails in it.

use super::herd::Herd;
use super::search::Line;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Difficulty {
    pub lines: usize,
    /// The chance that a greedy player, who breaks ties at random, wins in par.
    pub greed: f64,
    /// A throw is quiet if another would have left the animals on fewer cells. This is the count in
    /// the line that has fewest.
    pub quiet: usize,
}

impl Herd {
    /// `lines` must be all the lines of its par, as the search gives them.
    pub fn difficulty(&self, lines: &[Line]) -> Difficulty {
        let (greed, quiet) = self.follow(lines, 0);
        Difficulty { lines: lines.len(), greed, quiet }
    }

    /// Greed and quiet throws from here on, for lines that share the `made` throws that led here.
    fn follow(&self, lines: &[Line], made: usize) -> (f64, usize) {
        if self.cells().is_empty() {
            return (1.0, 0);
        }
        let (fewest, ties) = self.greediest();
        let mut greed = 0.0;
        let mut least_quiet = usize::MAX;
        for branch in lines.chunk_by(|one, other| one[made] == other[made]) {
            let after = self.after(branch[0][made]);
            let (later_greed, later_quiet) = after.follow(branch, made + 1);
            let is_quiet = after.cells().len() > fewest;
            if !is_quiet {
                greed += later_greed / ties as f64;
            }
            least_quiet = least_quiet.min(later_quiet + usize::from(is_quiet));
        }
        (greed, least_quiet)
    }

    /// Of the throws that change something: the fewest cells that one leaves, and how many do that.
    pub fn greediest(&self) -> (usize, usize) {
        let mut fewest = usize::MAX;
        let mut ties = 0;
        for throw in self.throws() {
            let after = self.after(throw);
            let cells = after.cells().len();
            if after == *self || cells > fewest {
                continue;
            }
            ties = if cells == fewest { ties + 1 } else { 1 };
            fewest = cells;
        }
        (fewest, ties)
    }
}
