//! Why a throw lost a roundup, where a short reason exists.

use std::collections::HashSet;

use super::herd::{Herd, Member};
use super::search::Line;
use crate::grid::Position;
use crate::snowball::{Animal, Stride};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DeadEnd {
    /// So many animals of one kind, which never share a cell, and fewer snowballs.
    Loners { animal: Animal, count: usize, snowballs: usize },
    /// It hit an animal that, in every line, waits for another to join it.
    TooSoon { hit: Animal, awaited: Animal },
    /// It parted two who shared a cell, and who are hit together in every line.
    Parted(Animal, Animal),
    /// Its mound covers a cell that every line throws at later.
    MoundInTheWay,
    /// It left an animal that has to share a snowball, and can reach nobody in time.
    Stranded(Animal),
    /// The last snowball is left, and the puppy stands with the animals.
    PuppyInTheWay,
    /// The last snowball is left, and the animals stand on so many cells.
    Scattered(usize),
}

impl DeadEnd {
    /// `lines` are the ways to win from `before`, and none of them begins with `throw`.
    pub(super) fn of(before: &Herd, throw: Position, lines: &[Line]) -> Option<Self> {
        let after = before.after(throw);
        let snowballs = lines.first()?.len() - 1;
        let hits: Vec<Vec<Vec<Member>>> = lines.iter().map(|line| before.hits(line)).collect();
        let always_shares = |one: Member, is_partner: &dyn Fn(&Member) -> bool| {
            let has_both = |hit: &Vec<Member>| hit.contains(&one) && hit.iter().any(is_partner);
            hits.iter().all(|line| line.iter().any(has_both))
        };

        let (stride, count) = after.loners();
        if count > snowballs && snowballs > 0 && count > 1 {
            let animal = with_stride(&after, stride)?;
            return Some(Self::Loners { animal, count, snowballs });
        }
        for one in before.quarry() {
            for other in before.quarry().filter(|&other| other != one) {
                if !always_shares(one, &|member| *member == other) {
                    continue;
                }
                match (after.member(one.target), after.member(other.target)) {
                    (None, Some(_)) => {
                        return Some(Self::TooSoon { hit: one.animal, awaited: other.animal });
                    }
                    (Some(here), Some(there))
                        if one.cell == other.cell && here.cell != there.cell =>
                    {
                        return Some(Self::Parted(one.animal, other.animal));
                    }
                    _ => {}
                }
            }
        }
        if !after.ground.is_open(throw) && lines.iter().all(|line| line.contains(&throw)) {
            return Some(Self::MoundInTheWay);
        }
        match (snowballs, after.cells().len()) {
            (0, _) => return None,
            (1, 1) => return Some(Self::PuppyInTheWay),
            (1, cells) => return Some(Self::Scattered(cells)),
            _ => {}
        }
        let is_stranded = |one: &Member| {
            always_shares(*one, &|other| other != one)
                && after.member(one.target).is_some_and(|one| !can_meet(&after, one, snowballs - 1))
        };
        // In deep snow, where an animal can get to depends on everybody's mounds.
        let stranded = before.quarry().find(|one| !after.ground.is_deep && is_stranded(one));
        stranded.map(|one| Self::Stranded(one.animal))
    }
}

fn with_stride(herd: &Herd, stride: Stride) -> Option<Animal> {
    herd.quarry().map(|member| member.animal).find(|animal| animal.facts().stride == stride)
}

/// Whether so many throws can bring `one` to the same cell as any other animal.
fn can_meet(herd: &Herd, one: Member, throws: usize) -> bool {
    let ground = herd.ground;
    for other in herd.quarry().filter(|&other| other != one) {
        let mut pairs = HashSet::from([(one.cell, other.cell)]);
        for _ in 0..throws {
            for (here, there) in pairs.clone() {
                for splash in ground.open_cells().iter().filter(|&at| at != here && at != there) {
                    let here = one.animal.startled(ground, here, splash);
                    pairs.insert((here, other.animal.startled(ground, there, splash)));
                }
            }
        }
        if pairs.iter().any(|(here, there)| here == there) {
            return true;
        }
    }
    false
}
