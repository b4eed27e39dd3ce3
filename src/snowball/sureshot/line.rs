//! Best play to the end: each throw, and the worst answer that it can get.

use super::glade::Glade;
use super::search::Search;
use crate::grid::Position;
use crate::snowball::{Event, Report};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ply {
    pub throw: Position,
    pub reports: Vec<Report>,
}

/// It stops short where the snowballs run out.
pub(crate) fn best_line(mut glade: Glade, snowballs: usize) -> Vec<Ply> {
    let mut search = Search::new(&glade);
    let mut line = Vec::new();
    while line.len() < snowballs
        && let Some(throw) = search.best_throw(glade)
    {
        let answers = search.luckiest(glade, throw, snowballs - line.len() - 1);
        let mut reports = Vec::new();
        for (slot, answer) in answers.into_iter().enumerate() {
            if !glade.places[slot].is_empty() {
                reports.push(Report {
                    target: glade.animals[slot].target(),
                    band: answer.band,
                    moved: answer.step,
                });
            }
        }
        glade = glade.after(throw, &reports);
        line.push(Ply { throw, reports });
    }
    line
}

impl Ply {
    /// Those that the turn would give.
    pub fn events(&self) -> Vec<Event> {
        let mut events = vec![Event::Thrown(self.throw)];
        for &Report { target, band, .. } in &self.reports {
            events.push(Event::Reported { target, band });
        }
        for &Report { target, moved, .. } in &self.reports {
            events.extend(moved.map(|way| Event::TargetMoved { target, way }));
        }
        events
    }
}
