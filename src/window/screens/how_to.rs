//! The how-to-play card: a mode's goal in three pictures, and its keys.

use bevy_egui::egui::{self, Align2, Color32, Rect, Sense, Ui, Vec2, vec2};

use crate::grid::{Position, Size};
use crate::round::Mode;
use crate::window::draw::art::Picture;
use crate::window::draw::widgets::{self, Button, soft, strong};
use crate::window::draw::{Canvas, theme};
use crate::window::state::Action;

/// A heading, a little board of three rows, and what it shows. See `tile` for the letters.
type Panel = (&'static str, &'static str, &'static str);

const THROW: Panel = (
    "Throw",
    "....../.F..*./......",
    "Targets hide on the left grid. Hit them all before your snowballs run out: 10 points a hit, and 1 for each snowball left.",
);
const LISTEN: Panel = (
    "Listen",
    "111233/1*1233/111233",
    "“Way too close” is 1 cell away, “I heard it hit” 2 cells, “Missed by a mile” 3 or more. Each target then says which way it steps.",
);

fn panels(mode: Mode) -> [Panel; 3] {
    match mode {
        Mode::Snowball => [
            THROW,
            LISTEN,
            (
                "Survive",
                ",#,,,,/,,,Y,,/,,,,,#",
                "Each target left throws at a random cell of your grid. One hit and you lose. No cell is safer, so be quick.",
            ),
        ],
        Mode::Rivals => [
            THROW,
            LISTEN,
            (
                "Dodge",
                ",#,,,,/,,,Y,,/,,,,,#",
                "Each target hears how near its own snowball came, and aims better. Step to where they expect you least.",
            ),
        ],
        Mode::Pack => [
            THROW,
            LISTEN,
            (
                "Dodge",
                ",#,,,,/,,,Y,,/,,,,,#",
                "The targets hear how near all their snowballs came, and close in fast. Step to where they expect you least.",
            ),
        ],
        Mode::Wumpus => [
            (
                "Find the gold",
                "??????/?U__G?/??????",
                "Step onto the gold to win. Every step that you survive earns 5 points. A safe path always exists.",
            ),
            (
                "Look first",
                "?__P??/?_U_??/?___??",
                "A step shows only the room that you enter. A look shows the eight around you, for 2 points.",
            ),
            (
                "Stay alive",
                "??????/?PU_W?/??????",
                "A pit or the wumpus ends the round. The wumpus never moves.",
            ),
        ],
        Mode::Hunt => [
            (
                "Count the draught",
                "oaaa??/oaPa??/oaaa??",
                "A room's number counts the pits in the eight rooms around it. Reasoning is always enough.",
            ),
            (
                "Follow the stench",
                "??fsf?/?fsZsf/??fsf?",
                "It is strong one step from the wumpus, and faint at two steps. The wumpus sleeps on the gold, far from your first room.",
            ),
            (
                "Shoot, then collect",
                "??????/U>P?Z?/??????",
                "Your one arrow flies straight, over pits. Miss and you lose. Hit, then walk onto the gold.",
            ),
        ],
    }
}

fn keys(mode: Mode) -> &'static [(&'static str, &'static str)] {
    match mode {
        Mode::Wumpus => &[
            ("I J K L, arrows", "move"),
            ("V", "look, for 2 points"),
            ("C", "show all, for 5"),
            ("R", "new cave"),
            ("N", "new player"),
            ("Q", "quit to the title"),
        ],
        Mode::Hunt => &[
            ("I J K L, arrows, click", "move"),
            ("E", "visit all rooms beside a 0"),
            ("M, right click", "mark rooms"),
            ("F", "aim, then Enter to fire"),
            ("H", "hint, for 10 points"),
            ("C", "show all, for 50 points"),
        ],
        _ => &[
            ("Arrows, Enter", "aim and throw"),
            ("I J K L, Space", "move or stay"),
            ("H", "hint (assisted)"),
            ("O, P", "possible, percent (assisted)"),
            ("0 to 7, A", "one target, or all"),
            ("Page Down, Up", "earlier turns"),
        ],
    }
}

pub(super) fn show(ui: &mut Ui, canvas: &mut Canvas, mode: &mut Mode) {
    let names = ["Snowball Fight", "Rivals", "Pack", "Classic cave", "The hunt"];
    let tabs: Vec<_> = Mode::ALL.into_iter().zip(names).collect();
    *mode = widgets::choices(ui, *mode, &tabs).unwrap_or(*mode);
    ui.columns(3, |columns| {
        for (ui, (heading, board, text)) in columns.iter_mut().zip(panels(*mode)) {
            ui.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                ui.set_min_height(214.0);
                ui.set_max_width(ui.available_width() - 8.0);
                diagram(ui, canvas, board);
                ui.label(strong(heading, 16.0).color(theme::GOLD));
                ui.label(egui::RichText::new(text).size(13.5));
            });
        }
    });
    theme::inset().show(ui, |ui| {
        ui.columns(3, |columns| {
            for (index, (key, meaning)) in keys(*mode).iter().enumerate() {
                columns[index % 3].horizontal(|ui| {
                    ui.label(strong(*key, 12.5).color(theme::ICE));
                    ui.label(soft(*meaning).size(12.5));
                });
            }
        });
    });
    let close = ui.add(Button::primary("Got it").key("Enter").wide(ui.available_width()));
    canvas.lead_with(ui, &close);
    canvas.act_if(&close, || Action::CloseDialog);
}

/// The ground, what stands on it, and what is written on it.
fn tile(letter: char) -> (Picture, Option<Picture>, &'static str) {
    let (snow, yard, floor) = (Picture::Field(0), Picture::Yard(0), Picture::Floor(0));
    match letter {
        '.' => (snow, None, ""),
        'F' => (snow, Some(Picture::Target(0)), ""),
        '*' => (snow, Some(Picture::Splat), ""),
        '1' => (snow, None, "1"),
        '2' => (snow, None, "2"),
        '3' => (snow, None, "3+"),
        ',' => (yard, None, ""),
        '#' => (yard, Some(Picture::Splat), ""),
        'Y' => (yard, Some(Picture::Player), ""),
        '_' => (floor, None, ""),
        'o' => (floor, None, "0"),
        'a' => (floor, None, "1"),
        'U' => (floor, Some(Picture::Explorer), ""),
        'G' => (floor, Some(Picture::Gold), ""),
        'P' => (floor, Some(Picture::Pit), ""),
        'W' => (floor, Some(Picture::Wumpus), ""),
        'Z' => (floor, Some(Picture::WumpusAsleep), ""),
        'f' => (floor, Some(Picture::StenchFaint), ""),
        's' => (floor, Some(Picture::StenchStrong), ""),
        '>' => (floor, Some(Picture::Arrow), ""),
        _ => (Picture::Rock(0), None, ""),
    }
}

fn diagram(ui: &mut Ui, canvas: &mut Canvas, board: &str) {
    const COLUMNS: Size = Size(6);
    let unit = (ui.available_width() / 6.0).floor();
    let (rect, _) = ui.allocate_exact_size(vec2(6.0, 3.0) * unit, Sense::hover());
    for (index, letter) in board.chars().filter(|&letter| letter != '/').enumerate() {
        let Position { column, row } = COLUMNS.cell(index);
        let cell = Rect::from_min_size(
            rect.min + vec2(column.into(), row.into()) * unit,
            Vec2::splat(unit),
        );
        let (ground, figure, text) = tile(letter);
        let tint = if letter == '2' { theme::RULED_OUT } else { Color32::WHITE };
        for picture in std::iter::once(ground).chain(figure) {
            canvas.image(ui, picture, cell.size()).tint(tint).paint_at(ui, cell);
        }
        ui.painter().text(
            cell.center(),
            Align2::CENTER_CENTER,
            text,
            theme::bold(16.0),
            theme::INK,
        );
    }
}
