//! Each twist is a place, with its own art and light.

use bevy_egui::egui::Color32;

use crate::window::theme::{Picture, hex};
use crate::wumpus::{Goal, Twist, Twists, WumpusRules};

pub(super) struct Scenery {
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
    /// Of a delve with no twist.
    const MINE: Self = Self {
        backdrop: Picture::DelveBackdrop,
        emblem: Picture::Lantern,
        floor: Picture::DelveFloor,
        light: hex(0xE4ECF4),
        frame: hex(0x3B4654),
        example: "",
    };

    pub fn of(twist: Twist) -> Self {
        match twist {
            Twist::Brood => Self {
                backdrop: Picture::BroodBackdrop,
                emblem: Picture::BroodEmblem,
                floor: Picture::BroodFloor,
                light: hex(0xC8FFB0),
                frame: hex(0x36502F),
                example: "sf__fs/ZsffsZ/sf__fs",
            },
            Twist::Twins => Self {
                backdrop: Picture::TwinsBackdrop,
                emblem: Picture::TwinsEmblem,
                floor: Picture::TwinsFloor,
                light: hex(0xFFC8D2),
                frame: hex(0x6A3550),
                example: "PP___P/_____P/__PP__",
            },
            Twist::Flood => Self {
                backdrop: Picture::FloodBackdrop,
                emblem: Picture::FloodEmblem,
                floor: Picture::FloodFloor,
                light: hex(0xA8F4FF),
                frame: hex(0x1B5260),
                example: "01~1~0/~1P100/011~00",
            },
            Twist::Wrap => Self {
                backdrop: Picture::WrapBackdrop,
                emblem: Picture::WrapEmblem,
                floor: Picture::WrapFloor,
                light: hex(0xF0C4FF),
                frame: hex(0x542F7A),
                example: "110001/P10001/110001",
            },
            Twist::Deep => Self {
                backdrop: Picture::DeepBackdrop,
                emblem: Picture::DeepEmblem,
                floor: Picture::DeepFloor,
                light: hex(0xFFD8C4),
                frame: hex(0x5E3226),
                example: "111222/1P12D2/111222",
            },
            Twist::Echo => Self {
                backdrop: Picture::EchoBackdrop,
                emblem: Picture::EchoEmblem,
                floor: Picture::EchoFloor,
                light: hex(0xC0E0FF),
                frame: hex(0x2C4670),
                example: "??e???/Pe4eeP/??P???",
            },
            Twist::Gusty => Self {
                backdrop: Picture::GustyBackdrop,
                emblem: Picture::GustyEmblem,
                floor: Picture::GustyFloor,
                light: hex(0xFFE6BC),
                frame: hex(0x6A4630),
                example: "___P__/_1__1_/_____P",
            },
        }
    }

    /// The rule of one of `twists`, in words that point at the board.
    pub fn rule(twists: Twists, twist: Twist) -> &'static str {
        match twist {
            Twist::Deep => "A pit under rock with red chevrons is deep, and counts 2 in a draught.",
            Twist::Gusty if !twists.has(Twist::Echo) && !twists.has(Twist::Deep) => {
                "A 1 means 0 or 2 pits: every draught is wrong by exactly one, up or down."
            }
            _ => twists.rule(twist),
        }
    }

    /// Water shows on the board by itself, so a mix with it takes the other twist's look.
    pub fn of_cave(rules: WumpusRules) -> Option<Self> {
        match rules.twists().iter().max_by_key(|&twist| twist != Twist::Flood) {
            Some(twist) => Some(Self::of(twist)),
            None if rules.facts().goal == Goal::EveryRoom => Some(Self::MINE),
            None => None,
        }
    }
}
