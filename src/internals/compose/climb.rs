//! What both composers share: improving a sketch one change at a time, and then tidying it.

use crate::random::Stream;

/// What is wanted of a puzzle.
pub(super) trait Brief {
    type Sketch: Copy;

    /// Any that keeps the rules, however poor.
    fn first_sketch(&self, rng: &mut Stream) -> Self::Sketch;
    /// With one thing moved, added or taken away. None if that broke a rule.
    fn changed(&self, sketch: Self::Sketch, rng: &mut Stream) -> Option<Self::Sketch>;
    /// How far it is from what is wanted. At 0 it is there.
    fn shortfall(&self, sketch: &Self::Sketch) -> f64;
    /// Each sketch that has one thing fewer.
    fn plainer(&self, sketch: Self::Sketch) -> Vec<Self::Sketch>;
}

/// None if so many `changes` do not meet the brief. Another start is then more promising.
pub(super) fn compose<B: Brief>(brief: &B, changes: usize, rng: &mut Stream) -> Option<B::Sketch> {
    let mut sketch = brief.first_sketch(rng);
    let mut shortfall = brief.shortfall(&sketch);
    for _ in 0..changes {
        if shortfall == 0.0 {
            return Some(tidied(brief, sketch));
        }
        let Some(next) = brief.changed(sketch, rng) else { continue };
        let next_shortfall = brief.shortfall(&next);
        // An equal one is taken too, since most changes matter only together with a later one.
        if next_shortfall <= shortfall {
            (sketch, shortfall) = (next, next_shortfall);
        }
    }
    None
}

/// Without whatever the brief can do without, since a clean board is a better puzzle.
fn tidied<B: Brief>(brief: &B, mut sketch: B::Sketch) -> B::Sketch {
    while let Some(plainer) =
        brief.plainer(sketch).into_iter().find(|plainer| brief.shortfall(plainer) == 0.0)
    {
        sketch = plainer;
    }
    sketch
}
