//! A roundup's hints and review in sentences. The reasoning behind them returns only facts.

use std::fmt;

use super::dead_end::DeadEnd;
use super::herd::Member;
use super::hint::{Hint, Meeting};
use super::review::Judged;
use crate::snowball::{Animal, Stride};
use crate::words::{capitalised, counted, listed};

impl Hint {
    /// The first stage, for a board on which the meeting's cell and its animals are marked.
    pub fn nudge(&self) -> String {
        self.nudge_with(by_kind, |_| "the marked cell".to_owned())
    }

    fn nudge_with(&self, names: fn(&[Member]) -> String, place: fn(&Meeting) -> String) -> String {
        let meeting = match self {
            Self::GoBack(throws) => {
                let throws = counted(*throws, "throw", "throws");
                return format!("This cannot be won any more. Go back {throws}.");
            }
            Self::Onward { meeting: None, .. } => return "Nobody else has to meet.".to_owned(),
            Self::Onward { meeting: Some(meeting), .. } => meeting,
        };
        let Meeting { cell, group, is_last, is_forced } = meeting;
        let place = place(meeting);
        let all = names(group);
        let (still, others): (Vec<Member>, Vec<Member>) =
            group.iter().partition(|member| member.animal.facts().stride == Stride::Still);
        if group.iter().all(|member| member.cell == *cell) {
            return format!("{} are together, and can be hit where they stand.", capitalised(&all));
        }
        if let [sleeper] = still[..] {
            let (sleeper, others) = (sleeper.animal.noun(), names(&others));
            return if *is_forced {
                format!("The {sleeper} cannot move, so {others} must meet it on {place}.")
            } else {
                format!("The {sleeper} cannot move, but {others} can meet it on {place}.")
            };
        }
        match (is_last, is_forced) {
            (true, true) => format!("Work backwards: the last snowball must hit {all} on {place}."),
            (true, false) => format!("Work backwards: the last snowball can hit {all} on {place}."),
            (false, true) => format!("Work backwards: {all} must meet on {place}."),
            (false, false) => format!("Work backwards: {all} can meet on {place}."),
        }
    }
}

/// "2 penguins and the bear".
fn by_kind(group: &[Member]) -> String {
    let mut names = Vec::new();
    for animal in Animal::ALL {
        let [one, many] = animal.facts().nouns;
        match group.iter().filter(|member| member.animal == animal).count() {
            0 => {}
            1 => names.push(format!("the {one}")),
            count => names.push(counted(count, one, many)),
        }
    }
    listed(&names)
}

fn by_cell(group: &[Member]) -> String {
    let name = |member: &Member| format!("the {} at {}", member.animal.noun(), member.cell);
    listed(&group.iter().map(name).collect::<Vec<_>>())
}

/// Both stages, in coordinates.
impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.nudge_with(by_cell, |meeting| meeting.cell.to_string()))?;
        if let Self::Onward { throw, .. } = self {
            write!(f, "\nThrow at {throw}.")?;
        }
        Ok(())
    }
}

impl fmt::Display for DeadEnd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Loners { animal, count, snowballs } => {
                let [_, many] = animal.facts().nouns;
                let snowballs = counted(snowballs, "snowball", "snowballs");
                write!(f, "It left {count} {many}, which never share a cell, for {snowballs}.")
            }
            Self::TooSoon { hit, awaited } if hit == awaited => {
                write!(f, "It hit the {} too soon: another had to join it first.", hit.noun())
            }
            Self::TooSoon { hit, awaited } => {
                let (hit, awaited) = (hit.noun(), awaited.noun());
                write!(f, "It hit the {hit} too soon: the {awaited} had to share that snowball.")
            }
            Self::Parted(one, other) if one == other => {
                write!(f, "It parted two {} that were together already.", one.facts().nouns[1])
            }
            Self::Parted(one, other) => {
                let (one, other) = (one.noun(), other.noun());
                write!(f, "It parted the {one} and the {other}, which were together already.")
            }
            Self::MoundInTheWay => f.write_str("Its mound covers a cell that a later throw needs."),
            Self::Stranded(animal) => {
                write!(f, "It left the {} where it could meet nobody in time.", animal.noun())
            }
            Self::PuppyInTheWay => f.write_str("It brought the puppy onto the last cell to hit."),
            Self::Scattered(cells) => {
                write!(f, "It left the animals on {cells} cells, with one snowball to go.")
            }
        }
    }
}

impl Judged {
    pub fn heading(&self) -> String {
        if self.made == self.best {
            format!("Throw {} kept the win in reach", self.turn)
        } else {
            format!("Throw {} led to a dead end", self.turn)
        }
    }
}

impl fmt::Display for Judged {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, at {}.", self.heading(), self.made)?;
        if let Some(reason) = self.reason {
            write!(f, " {reason}")?;
        }
        if self.made != self.best {
            write!(f, " A throw at {} would have done.", self.best)?;
        }
        Ok(())
    }
}
