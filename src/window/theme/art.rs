//! The SVG pictures, embedded, and painted at whatever size they are shown.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use bevy_egui::egui::mutex::Mutex;
use bevy_egui::egui::{self, Id, Rect, TextureHandle, Ui, Vec2};
use resvg::tiny_skia::{Pixmap, PixmapMut, Transform};
use resvg::usvg;

/// Names each picture's file, or its files where it comes in numbered variants.
macro_rules! pictures {
    ($($one:ident $file:literal,)* ; $($many:ident $stem:literal [$($number:literal)*],)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Picture { $($one,)* $($many(u8),)* }

        impl Picture {
            #[cfg(test)]
            pub const ALL: &[Self] = &[$(Self::$one,)* $($(Self::$many($number),)*)*];

            /// Pictures with variants are tiles, but for the animals, the backdrops and the landmarks.
            pub fn is_tile(self) -> bool {
                matches!(self, Self::Water | Self::DeepRock | Self::LanternFloor $(| Self::$many(_))*) && !matches!(self, Self::Target(_) | Self::Animal(_) | Self::Face(_) | Self::ChapterPaddock(_) | Self::SnowLandmark(_) | Self::CaveLandmark(_))
            }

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
    SnowMap "journeys/snowfield",
    CaveMap "journeys/cave",
    Star "journeys/star",
    StarEmpty "journeys/star-empty",
    Lock "journeys/lock",
    Mountain "climb/mountain",
    Shaft "climb/shaft",
    SnowLedge "climb/snow-ledge",
    CaveLedge "climb/cave-ledge",
    OwnFlag "climb/flag-own",
    HouseholdFlag "climb/flag-household",
    PlainGround "plain/ground",
    PlainRock "plain/rock",
    PlainDeepRock "plain/deep-rock",
    PlainWater "plain/water",
    PlainIce "plain/ice",
    PlainLantern "plain/lantern",
    SnowBackdrop "snowball/backdrop",
    SnowCard "snowball/card",
    Dizzy "snowball/dizzy",
    Player "snowball/player",
    PlayerHit "snowball/player-hit",
    PlayerCheer "snowball/player-cheer",
    Snowball "snowball/snowball",
    Splat "snowball/splat",
    Glade "snowball/glade",
    Paddock "snowball/paddock",
    Sparkle "snowball/sparkle",
    Tree "snowball/tree",
    Snooze "snowball/snooze",
    BearAsleep "snowball/bear-asleep",
    Mound "snowball/mound",
    SnowCap "snowball/snow-cap",
    Heart "snowball/heart",
    HeartLost "snowball/heart-lost",
    CaveBackdrop "wumpus/backdrop",
    CaveCard "wumpus/card",
    Pit "wumpus/pit",
    Gold "wumpus/gold",
    Wumpus "wumpus/wumpus",
    WumpusRage "wumpus/wumpus-rage",
    WumpusRoar "wumpus/wumpus-roar",
    WumpusAsleep "wumpus/wumpus-asleep",
    WumpusSlain "wumpus/wumpus-slain",
    Explorer "wumpus/explorer",
    ExplorerScared "wumpus/explorer-scared",
    ExplorerCheer "wumpus/explorer-cheer",
    Arrow "wumpus/arrow",
    Glow "wumpus/glow",
    MarkPit "wumpus/mark-pit",
    MarkSafe "wumpus/mark-safe",
    NoPit "wumpus/no-pit",
    MarkWumpus "wumpus/mark-wumpus",
    Draught "wumpus/draught",
    StenchFaint "wumpus/stench-faint",
    StenchStrong "wumpus/stench-strong",
    MarkMaybe "wumpus/mark-maybe",
    DelveBackdrop "wumpus/delve/backdrop",
    Coin "wumpus/delve/coin",
    Lantern "wumpus/delve/lantern",
    LanternFloor "wumpus/delve/lantern-floor",
    Water "wumpus/twists/water",
    DeepPit "wumpus/twists/deep-pit",
    DeepRock "wumpus/twists/deep-rock",
    Tunnel "wumpus/twists/tunnel",
    BroodBackdrop "wumpus/twists/brood-backdrop",
    BroodEmblem "wumpus/twists/brood-emblem",
    TwinsBackdrop "wumpus/twists/twins-backdrop",
    TwinsEmblem "wumpus/twists/twins-emblem",
    FloodBackdrop "wumpus/twists/flood-backdrop",
    FloodEmblem "wumpus/twists/flood-emblem",
    WrapBackdrop "wumpus/twists/wrap-backdrop",
    WrapEmblem "wumpus/twists/wrap-emblem",
    DeepBackdrop "wumpus/twists/deep-backdrop",
    DeepEmblem "wumpus/twists/deep-emblem",
    EchoBackdrop "wumpus/twists/echo-backdrop",
    EchoEmblem "wumpus/twists/echo-emblem",
    GustyBackdrop "wumpus/twists/gusty-backdrop",
    GustyEmblem "wumpus/twists/gusty-emblem",
    ;
    Target "snowball/target" [0 1 2 3 4 5 6 7],
    Animal "snowball/target" [0 1 2 3 4 5 6 7 8],
    Face "snowball/face" [0 1 2 3 4 5 6 7 8],
    ChapterPaddock "snowball/paddock" [0 1 2 3 4 5 6 7 8 9],
    Ice "snowball/ice" [0 1],
    DeepSnow "snowball/deep" [0 1],
    SnowLandmark "journeys/snow" [0 1 2 3 4 5 6 7 8 9],
    CaveLandmark "journeys/cave" [0 1 2 3 4 5 6 7 8 9 10 11],
    Field "snowball/tile" [0 1 2 3],
    Yard "snowball/yard" [0 1 2 3],
    Floor "wumpus/floor" [0 1 2 3],
    Rock "wumpus/dark" [0 1 2],
    DelveFloor "wumpus/delve/floor" [0 1],
    BroodFloor "wumpus/twists/brood-floor" [0 1],
    TwinsFloor "wumpus/twists/twins-floor" [0 1],
    FloodFloor "wumpus/twists/flood-floor" [0 1],
    WrapFloor "wumpus/twists/wrap-floor" [0 1],
    DeepFloor "wumpus/twists/deep-floor" [0 1],
    EchoFloor "wumpus/twists/echo-floor" [0 1],
    GustyFloor "wumpus/twists/gusty-floor" [0 1],
}

impl Picture {
    /// In the puzzles numbers are distances, so an animal there is its target without the badge.
    fn svg(self) -> String {
        match self.source().split_once("<!-- Number badge") {
            Some((figure, _)) if matches!(self, Self::Animal(_)) => format!("{figure}</svg>"),
            _ => self.source().to_owned(),
        }
    }

    /// A tile is then one flat colour in a strong outline. Other pictures stay as they are.
    pub fn in_high_contrast(self) -> Self {
        match self {
            Self::Rock(_) => Self::PlainRock,
            Self::DeepRock => Self::PlainDeepRock,
            Self::Water => Self::PlainWater,
            Self::Ice(_) => Self::PlainIce,
            Self::LanternFloor => Self::PlainLantern,
            _ if self.is_tile() => Self::PlainGround,
            _ => self,
        }
    }

    pub fn paint(self, size: [u32; 2]) -> Pixmap {
        let mut painting = self.begin_painting(size);
        painting.paint_rows(size[1]);
        painting.pixmap
    }

    pub fn begin_painting(self, [width, height]: [u32; 2]) -> Painting {
        let tree = usvg::Tree::from_str(&self.svg(), &Default::default(), &Default::default());
        Painting {
            tree: tree.expect("a test parses every picture"),
            pixmap: Pixmap::new(width, height).expect("callers ask for at least one pixel"),
            rows_done: 0,
        }
    }

    /// A number from 0 to 1 that is this picture's own.
    pub fn batch(self) -> f32 {
        f32::from(BuildHasherDefault::<DefaultHasher>::default().hash_one(self) as u16) / 65_536.0
    }

    /// For use inside the egui layer, painted at the size that it is shown.
    pub fn image(self, ui: &Ui, size: Vec2) -> egui::Image<'static> {
        type Textures = Arc<Mutex<Gallery<TextureHandle>>>;
        let textures =
            ui.data_mut(|data| data.get_temp_mut_or_default::<Textures>(Id::NULL).clone());
        let mut textures = textures.lock();
        textures.frame = ui.ctx().cumulative_pass_nr();
        textures.window = ui.ctx().viewport_rect().size() * ui.pixels_per_point();
        let texture = textures.get(self, size * ui.pixels_per_point(), |size| {
            let pixmap = self.paint(size);
            let size = [pixmap.width() as usize, pixmap.height() as usize];
            let image = egui::ColorImage::from_rgba_premultiplied(size, pixmap.data());
            ui.ctx().load_texture(format!("{self:?}"), image, egui::TextureOptions::LINEAR)
        });
        egui::Image::from_texture((texture.id(), size))
    }

    pub fn paint_at(self, ui: &Ui, rect: Rect) {
        self.image(ui, rect.size()).paint_at(ui, rect);
    }
}

/// A picture that is painted from the top down, so that a large one can take several frames.
pub(crate) struct Painting {
    tree: usvg::Tree,
    pub pixmap: Pixmap,
    rows_done: u32,
}

impl Painting {
    /// Returns whether it is finished.
    pub fn paint_rows(&mut self, most: u32) -> bool {
        let (width, height) = (self.pixmap.width(), self.pixmap.height());
        let rows = most.min(height - self.rows_done);
        let source = self.tree.size();
        let fit =
            Transform::from_scale(width as f32 / source.width(), height as f32 / source.height());
        let bytes = &mut self.pixmap.data_mut()[(4 * width * self.rows_done) as usize..];
        if let Some(mut band) = PixmapMut::from_bytes(bytes, width, rows) {
            resvg::render(&self.tree, fit.post_translate(0.0, -(self.rows_done as f32)), &mut band);
        }
        self.rows_done += rows;
        self.rows_done == height
    }
}

/// Painted pictures, by size in pixels.
pub(crate) struct Gallery<T> {
    /// Each with the frame that last used it.
    painted: HashMap<(Picture, [u32; 2]), (T, u64)>,
    frame: u64,
    /// In pixels.
    window: Vec2,
}

impl<T> Default for Gallery<T> {
    fn default() -> Self {
        Self { painted: HashMap::new(), frame: 0, window: Vec2::ZERO }
    }
}

impl<T> Gallery<T> {
    /// Kept besides the pictures in use: about one backdrop and a board's worth of tiles and pieces.
    fn spare_pixels(&self) -> u32 {
        (2.5 * self.window.x * self.window.y).max(2e6) as u32
    }

    pub fn next_frame(&mut self, window_pixels: Vec2) {
        self.frame += 1;
        self.window = window_pixels;
    }

    pub fn size_for(pixels: Vec2) -> [u32; 2] {
        [pixels.x, pixels.y].map(|side| (side.round() as u32).clamp(1, 4096))
    }

    pub fn has(&self, picture: Picture, pixels: Vec2) -> bool {
        self.painted.contains_key(&(picture, Self::size_for(pixels)))
    }

    pub fn get(&mut self, picture: Picture, pixels: Vec2, paint: impl FnOnce([u32; 2]) -> T) -> &T {
        let size = Self::size_for(pixels);
        if !self.painted.contains_key(&(picture, size)) {
            let is_in_use = |used: u64| used + 1 >= self.frame;
            let spare = self.painted.iter().filter(|(_, (_, used))| !is_in_use(*used));
            let pixels = spare.map(|((_, [width, height]), _)| width * height);
            if pixels.fold(0, u32::saturating_add) > self.spare_pixels() {
                self.painted.retain(|_, (_, used)| is_in_use(*used));
            }
        }
        let paint = || (paint(size), 0);
        let (painted, used) = self.painted.entry((picture, size)).or_insert_with(paint);
        *used = self.frame;
        painted
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gallery_keeps_what_is_in_use_and_little_else() {
        let mut gallery = Gallery::default();
        let large = Vec2::splat(1000.0);
        let mut paintings = 0;
        for &picture in Picture::ALL {
            gallery.next_frame(Vec2::new(1120.0, 700.0));
            gallery.get(picture, large, |_| ());
            gallery.get(Picture::Title, large * 3.0, |_| paintings += 1);
            assert!(gallery.painted.len() <= 5);
        }
        assert_eq!(paintings, 1);
    }

    #[test]
    fn a_backdrop_outlasts_a_visit_to_another_screen_at_any_scale() {
        for scale in [1.0, 2.0, 3.0] {
            let window = Vec2::new(1120.0, 700.0) * scale;
            let mut gallery = Gallery::default();
            let mut paintings = 0;
            for picture in [Picture::Title, Picture::Glade, Picture::Star, Picture::Title] {
                for _frame in 0..3 {
                    gallery.next_frame(window);
                    gallery.get(picture, window, |_| paintings += 1);
                }
            }
            assert_eq!(paintings, 3, "at {scale}");
        }
    }

    #[test]
    fn a_picture_painted_in_bands_has_no_seams() {
        let mut painting = Picture::CaveBackdrop.begin_painting([320, 200]);
        assert_eq!((1..10).find(|_| painting.paint_rows(64)), Some(4));
        let whole = Picture::CaveBackdrop.paint([320, 200]);
        let pairs = painting.pixmap.data().iter().zip(whole.data());
        assert!(pairs.filter(|(a, b)| a.abs_diff(**b) > 24).count() < 100);
    }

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
