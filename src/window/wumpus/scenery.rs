//! Each twist is a place, with its own art and light.

use bevy_egui::egui::Color32;

use crate::window::theme::Picture;
use crate::wumpus::{Twist, Twists};

pub(super) struct Scenery {
    pub title: &'static str,
    pub backdrop: Picture,
    pub emblem: Picture,
    pub floor: fn(u8) -> Picture,
    /// Tints the lantern and the dark rock.
    pub light: Color32,
    pub frame: Color32,
    /// Its card's little board. See `guides::sketch` for the letters.
    pub example: &'static str,
}

impl Scenery {
    pub fn of(twist: Twist) -> Self {
        use Picture::*;
        let place = |title, backdrop, emblem, floor, light: u32, frame: u32, example| {
            let [light, frame] = [light, frame].map(crate::window::theme::hex);
            Self { title, backdrop, emblem, floor, light, frame, example }
        };
        let floor = |floor: fn(u8) -> Picture| floor;
        match twist {
            Twist::Brood => place(
                "Brood",
                BroodBackdrop,
                BroodEmblem,
                floor(BroodFloor),
                0xC8FFB0,
                0x36502F,
                "sf__fs/ZsffsZ/sf__fs",
            ),
            Twist::Twins => place(
                "Twins",
                TwinsBackdrop,
                TwinsEmblem,
                TwinsFloor,
                0xFFC8D2,
                0x6A3550,
                "PP___P/_____P/__PP__",
            ),
            Twist::Flood => place(
                "Flood",
                FloodBackdrop,
                FloodEmblem,
                FloodFloor,
                0xA8F4FF,
                0x1B5260,
                "01~1~0/~1P100/011~00",
            ),
            Twist::Wrap => place(
                "Wrap",
                WrapBackdrop,
                WrapEmblem,
                WrapFloor,
                0xF0C4FF,
                0x542F7A,
                "110001/P10001/110001",
            ),
            Twist::Deep => place(
                "Deep",
                DeepBackdrop,
                DeepEmblem,
                DeepFloor,
                0xFFD8C4,
                0x5E3226,
                "111222/1P12D2/111222",
            ),
            Twist::Echo => place(
                "Echo",
                EchoBackdrop,
                EchoEmblem,
                EchoFloor,
                0xC0E0FF,
                0x2C4670,
                "??e???/Pe4eeP/??P???",
            ),
            Twist::Gusty => place(
                "Gusty",
                GustyBackdrop,
                GustyEmblem,
                GustyFloor,
                0xFFE6BC,
                0x6A4630,
                "___P__/_1__1_/_____P",
            ),
        }
    }

    /// The twist's rule, in words that point at the board.
    pub fn rule(twist: Twist) -> &'static str {
        match twist {
            Twist::Deep => "A pit under red rock with chevrons is deep, and counts 2 in a draught.",
            Twist::Gusty => {
                "A 1 means 0 or 2 pits: every draught is wrong by exactly one, up or down."
            }
            _ => twist.facts().rule,
        }
    }

    /// Water shows on the board by itself, so a mix with it takes the other twist's look.
    pub fn of_all(twists: Twists) -> Option<Self> {
        twists.iter().max_by_key(|&twist| twist != Twist::Flood).map(Self::of)
    }
}
