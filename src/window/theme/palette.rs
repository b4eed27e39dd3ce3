//! Every colour of the interface and the boards. The pictures in `assets/` have their own.

use bevy_egui::egui::Color32;

pub const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub const NIGHT: Color32 = hex(0x141B30);
pub const PANEL: Color32 = hex(0x1E2A44);
pub const INSET: Color32 = hex(0x2A3959);
pub const BUTTON: Color32 = hex(0x33466F);
pub const BUTTON_LIT: Color32 = hex(0x3D5288);

pub const TEXT: Color32 = hex(0xFFF8EA);
pub const SOFT: Color32 = hex(0xC3D0E8);
/// For what cannot be picked yet.
pub const FAINT: Color32 = hex(0xABB8D3);
pub const INK: Color32 = hex(0x161D30);

pub const GOLD: Color32 = hex(0xFFC247);
pub const GOLD_LIT: Color32 = hex(0xFFD680);
pub const MINT: Color32 = hex(0x7FE3B5);
pub const CORAL: Color32 = hex(0xFFA291);
pub const ICE: Color32 = hex(0xA5DBFF);
pub const PENCIL: Color32 = hex(0xDDB0FF);
pub const RING: Color32 = hex(0x7A4306);
pub const RETICLE: Color32 = hex(0xD62F3C);

/// Tints the snow of a cell where no target can be.
pub const RULED_OUT: Color32 = hex(0xC0CCE2);
/// Tints a cell of the yard that a target may throw at.
pub const THREATENED: Color32 = hex(0xFFCDBE);
/// Tints the riskiest cell within reach.
pub const DANGER: Color32 = hex(0xF2705E);
/// Tints the likeliest cell.
pub const HOT: Color32 = hex(0xFFC46B);

/// Entered rooms fade to this, far from the lantern.
pub const DIMMEST_FLOOR: Color32 = hex(0xEAE6F0);
/// Rooms that were seen but never entered.
pub const GLIMPSED_FLOOR: Color32 = hex(0x827CA5);
pub const UNLIT_FLOOR: Color32 = hex(0x323778);
pub const DARK_ROCK: Color32 = hex(0xB9B4C8);
/// The share of its light that a copy of a room keeps on the far edge, and that in high contrast.
pub const GHOST_LIGHT: f32 = 0.18;
pub const PLAIN_GHOST_LIGHT: f32 = 0.07;
/// A room's number from 1 up, and then round again.
pub const NUMBERS: [Color32; 6] =
    [hex(0x0A36A0), hex(0x0A4D1A), hex(0x860C14), hex(0x54169C), hex(0x6B2D00), hex(0x004A54)];
pub const DIMMED_NUMBER: Color32 = hex(0x463E38);

/// A journey's path, and the tint of a landmark that is still locked.
pub const ROAD: Color32 = hex(0xF3D9A4);
pub const UNREACHED: Color32 = hex(0xB4B9CC);

/// Where the edges of a cave join.
pub const SEAM: Color32 = hex(0xC77DE8);
pub const FIELD_FRAME: Color32 = hex(0x2F4C7E);
pub const YARD_FRAME: Color32 = hex(0x1B555C);
pub const CAVE_FRAME: Color32 = hex(0x4B3A5E);
/// By the number of a target, or of an animal.
pub const TARGETS: [Color32; 9] = [
    hex(0xC24E0C),
    hex(0x2563D0),
    hex(0xC2358A),
    hex(0x1F7F47),
    hex(0x7348C4),
    hex(0x85542F),
    hex(0xC62F2F),
    hex(0x0E7C86),
    hex(0x8A6508),
];
