//! Entry points for the benchmarks, the composers and the fuzzers. Nothing here is promised to last.

mod caves;
mod compose;
mod fuzz;
mod journeys;
mod scores;
mod snow;
mod steps;

pub use caves::{Cave, Followed};
pub use compose::compose;
pub use fuzz::{fuzz_code, fuzz_console, fuzz_layout, fuzz_record, fuzz_scores};
pub use journeys::Shipped;
pub use scores::{follow_scores, long_history, open_scores};
pub use snow::{Glades, Paddocks, random_rounds, snowball_hints};
pub use steps::Kind;

/// Is handed each piece of work that a benchmark should time.
pub type Timer<'a> = &'a mut dyn FnMut(&mut dyn FnMut());
