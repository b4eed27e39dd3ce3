//! A screenshot, and finding a board in it by its frame, as an eye would.

use snowball_wumpus::Position;

pub type Colour = [u8; 3];

pub const FIELD: Colour = [0x2F, 0x4C, 0x7E];
pub const YARD: Colour = [0x1B, 0x55, 0x5C];
pub const CAVE_FRAME: Colour = [0x4B, 0x3A, 0x5E];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub left: usize,
    pub top: usize,
    pub width: usize,
    pub height: usize,
}

impl Area {
    /// A point from (0, 0) at the top left to (1, 1).
    pub fn at(self, across: f32, down: f32) -> (usize, usize) {
        (
            self.left + (self.width as f32 * across) as usize,
            self.top + (self.height as f32 * down) as usize,
        )
    }

    pub fn centre(self) -> (usize, usize) {
        self.at(0.5, 0.5)
    }

    pub fn cell(self, cells: usize, cell: Position) -> Self {
        let offset = |line: u8| usize::from(line) * self.width / cells;
        let side = self.width / cells;
        Self {
            left: self.left + offset(cell.column),
            top: self.top + offset(cell.row),
            width: side,
            height: side,
        }
    }
}

#[derive(PartialEq)]
pub struct Screen {
    pub width: usize,
    pub height: usize,
    pixels: Vec<Colour>,
}

impl Screen {
    pub fn from_ppm(bytes: &[u8]) -> Self {
        let parts: Vec<&[u8]> = bytes.splitn(5, u8::is_ascii_whitespace).collect();
        let number = |part| std::str::from_utf8(part).unwrap().parse().unwrap();
        Self {
            width: number(parts[1]),
            height: number(parts[2]),
            pixels: parts[4].as_chunks().0.to_vec(),
        }
    }

    fn is(&self, index: usize, colour: Colour) -> bool {
        self.pixels[index].iter().zip(colour).all(|(have, want)| have.abs_diff(want) <= 2)
    }

    pub fn brightness(&self, (x, y): (usize, usize)) -> u32 {
        self.pixels[y * self.width + x].iter().map(|&channel| u32::from(channel)).sum::<u32>() / 3
    }

    pub fn crop(&self, area: Area) -> Vec<Colour> {
        let rows = self.pixels.chunks(self.width).skip(area.top).take(area.height);
        rows.flat_map(|row| &row[area.left..area.left + area.width]).copied().collect()
    }

    /// The bounds of each patch of one colour that is too solid to be text or a line, in reading
    /// order.
    fn patches(&self, colour: Colour) -> Vec<Area> {
        let (mut seen, mut patches) = (vec![false; self.pixels.len()], Vec::new());
        for start in 0..self.pixels.len() {
            let (mut edge, mut patch) = (vec![start], Vec::new());
            while let Some(index) = edge.pop() {
                if index < seen.len() && !seen[index] && self.is(index, colour) {
                    seen[index] = true;
                    patch.push((index % self.width, index / self.width));
                    edge.extend([
                        index + 1,
                        index.wrapping_sub(1),
                        index + self.width,
                        index.wrapping_sub(self.width),
                    ]);
                }
            }
            if patch.len() > 600 {
                let span = |of: fn(&(usize, usize)) -> usize| {
                    let (low, high) =
                        (patch.iter().map(of).min().unwrap(), patch.iter().map(of).max().unwrap());
                    (low, high - low + 1)
                };
                let ((left, width), (top, height)) = (span(|p| p.0), span(|p| p.1));
                if patch.len() > 5 * (width + height) {
                    patches.push(Area { left, top, width, height });
                }
            }
        }
        patches
    }

    /// The cells inside the frame of this colour.
    pub fn board(&self, frame: Colour) -> Option<Area> {
        let outer = self
            .patches(frame)
            .into_iter()
            .filter(|area| area.height > 100)
            .max_by_key(|area| area.width)?;
        let bottom = outer.top + outer.height;
        // Only the right side has no writing on it.
        let beyond = bottom.checked_sub(outer.width / 2)? * self.width + outer.left + outer.width;
        let border = (1..).take_while(|back| self.is(beyond - back, frame)).count();
        // In the middle of a resize the frame may be cut off.
        if outer.height + 2 < outer.width {
            return None;
        }
        let side = outer.width.checked_sub(2 * border)?;
        Some(Area {
            left: outer.left + border,
            top: bottom.checked_sub(border + side)?,
            width: side,
            height: side,
        })
    }
}
