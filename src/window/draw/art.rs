//! The SVG pictures, embedded, and painted at whatever size they are shown.

use std::collections::HashMap;

use bevy_egui::egui::Vec2;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

/// Names each picture's file, or its files where it comes in numbered variants.
macro_rules! pictures {
    ($($one:ident $file:literal,)* ; $($many:ident $stem:literal [$($number:literal)*],)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Picture { $($one,)* $($many(u8),)* }

        impl Picture {
            #[cfg(test)]
            const ALL: &[Self] = &[$(Self::$one,)* $($(Self::$many($number),)*)*];

            fn source(self) -> &'static str {
                match self {
                    $(Self::$one => include_str!(concat!("../../../assets/", $file, ".svg")),)*
                    $(Self::$many(variant) => {
                        let all = [$(include_str!(concat!("../../../assets/", $stem, "-", $number, ".svg"))),*];
                        all[usize::from(variant) % all.len()]
                    })*
                }
            }
        }
    };
}

pictures! {
    Icon "icon",
    Logo "logo",
    Title "title",
    Disc "disc",
    SnowBackdrop "snow/backdrop",
    SnowCard "snow/card",
    Dizzy "snow/dizzy",
    Player "snow/player",
    PlayerHit "snow/player-hit",
    PlayerCheer "snow/player-cheer",
    Snowball "snow/snowball",
    Splat "snow/splat",
    CaveBackdrop "cave/backdrop",
    CaveCard "cave/card",
    Pit "cave/pit",
    Gold "cave/gold",
    Wumpus "cave/wumpus",
    WumpusRoar "cave/wumpus-roar",
    WumpusAsleep "cave/wumpus-asleep",
    WumpusSlain "cave/wumpus-slain",
    Explorer "cave/explorer",
    ExplorerScared "cave/explorer-scared",
    ExplorerCheer "cave/explorer-cheer",
    Arrow "cave/arrow",
    Glow "cave/glow",
    MarkPit "cave/mark-pit",
    MarkSafe "cave/mark-safe",
    MarkWumpus "cave/mark-wumpus",
    Draught "cave/draught",
    StenchFaint "cave/stench-faint",
    StenchStrong "cave/stench-strong",
    ;
    Target "snow/target" [0 1 2 3 4 5 6 7],
    Field "snow/tile" [0 1 2 3],
    Yard "snow/yard" [0 1 2 3],
    Floor "cave/floor" [0 1 2 3],
    Rock "cave/dark" [0 1 2],
}

impl Picture {
    pub fn paint(self, [width, height]: [u32; 2]) -> Pixmap {
        let tree = usvg::Tree::from_str(self.source(), &Default::default(), &Default::default());
        let tree = tree.expect("a test parses every picture");
        let mut pixmap = Pixmap::new(width, height).expect("callers ask for at least one pixel");
        let fit = Transform::from_scale(
            width as f32 / tree.size().width(),
            height as f32 / tree.size().height(),
        );
        resvg::render(&tree, fit, &mut pixmap.as_mut());
        pixmap
    }
}

/// Painted pictures, by size in pixels.
pub(crate) struct Gallery<T> {
    /// Each with the frame that last used it.
    painted: HashMap<(Picture, [u32; 2]), (T, u64)>,
    frame: u64,
}

impl<T> Default for Gallery<T> {
    fn default() -> Self {
        Self { painted: HashMap::new(), frame: 0 }
    }
}

impl<T> Gallery<T> {
    /// Sizes kept of one picture, besides any in use: enough for two boards and a panel.
    const SPARE_SIZES: usize = 3;

    pub fn next_frame(&mut self) {
        self.frame += 1;
    }

    pub fn get(&mut self, picture: Picture, pixels: Vec2, load: impl FnOnce(Pixmap) -> T) -> &T {
        let size = [pixels.x, pixels.y].map(|side| (side.round() as u32).clamp(1, 4096));
        if !self.painted.contains_key(&(picture, size)) {
            let sizes = self.painted.keys().filter(|(known, _)| *known == picture).count();
            if sizes >= Self::SPARE_SIZES || size[0] > 512 {
                self.painted
                    .retain(|(known, _), (_, used)| *known != picture || *used == self.frame);
            }
        }
        let paint = || (load(picture.paint(size)), 0);
        let (painted, used) = self.painted.entry((picture, size)).or_insert_with(paint);
        *used = self.frame;
        painted
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_picture_paints_something_of_its_own() {
        let mut painted = std::collections::HashSet::new();
        for &picture in Picture::ALL {
            let pixmap = picture.paint([48, 48]);
            assert!(pixmap.pixels().iter().any(|pixel| pixel.alpha() > 64), "{picture:?} is blank");
            assert!(painted.insert(pixmap.take()), "{picture:?} repeats another");
        }
    }
}
