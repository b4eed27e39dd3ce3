//! The way on in a roundup: first who must meet, then the throw. From a dead position, the way back.

use std::fmt;

use super::herd::Member;
use super::seen::Seen;
use crate::game::{Standing, capitalised, counted, listed};
use crate::grid::Position;
use crate::snowball::Animal;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Hint {
    Onward {
        /// The groups that will be hit together.
        meetings: Vec<Vec<Member>>,
        throw: Position,
    },
    /// By so many throws, to the latest position that can be won.
    GoBack(usize),
}

impl Hint {
    /// None once the round is won.
    pub fn new(seen: &Seen) -> Option<Self> {
        if seen.outcome().is_some() {
            return None;
        }
        let line_after = |throws| seen.herd_after(throws).line(seen.par - throws);
        let made = seen.throws.len();
        let Some(line) = line_after(made) else {
            return (1..=made).find(|back| line_after(made - back).is_some()).map(Self::GoBack);
        };
        let mut meetings = seen.herd().hits(&line);
        meetings.retain(|hit| hit.len() > 1);
        Some(Self::Onward { meetings, throw: line[0] })
    }

    /// The first stage, for a board on which each group is marked.
    pub fn nudge(&self) -> String {
        self.nudge_with(by_kind)
    }

    fn nudge_with(&self, names: fn(&[Member]) -> Vec<String>) -> String {
        let meetings = match self {
            Self::GoBack(throws) => {
                return format!(
                    "This cannot be won any more. Go back {}.",
                    counted(*throws, "throw")
                );
            }
            Self::Onward { meetings, .. } if meetings.is_empty() => {
                return "Nobody else has to meet.".to_owned();
            }
            Self::Onward { meetings, .. } => meetings,
        };
        let say = |group: &Vec<Member>| {
            let names = capitalised(&listed(&names(group)));
            let have_met = group.iter().all(|member| member.cell == group[0].cell);
            format!("{names} must {}.", if have_met { "be hit together" } else { "meet" })
        };
        meetings.iter().map(say).collect::<Vec<_>>().join(" ")
    }
}

/// "two penguins" and "a bear".
fn by_kind(group: &[Member]) -> Vec<String> {
    let mut names = Vec::new();
    for animal in Animal::ALL {
        let name = animal.name();
        match group.iter().filter(|member| member.animal == animal).count() {
            0 => {}
            1 => names.push(format!("a {name}")),
            2 => names.push(format!("two {name}s")),
            count => names.push(counted(count, name)),
        }
    }
    names
}

fn by_cell(group: &[Member]) -> Vec<String> {
    group.iter().map(|member| format!("the {member}")).collect()
}

/// Both stages, in coordinates.
impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.nudge_with(by_cell))?;
        if let Self::Onward { throw, .. } = self {
            write!(f, "\nThrow at {throw}.")?;
        }
        Ok(())
    }
}
