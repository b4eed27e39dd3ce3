//! Finding a button by the intent that it sends, so that a test outlives a change of its label.

use std::any::Any;

use bevy_egui::egui::{Id, Rect, Ui};

use super::driver::Game;
use crate::round::GameKind;
use crate::window::input::Intent;
use crate::window::navigation::{Dialog, Go, Location, Screen};

/// Those of the latest pass that drew any, and the number of that pass.
#[derive(Clone, Default)]
struct Drawn(u64, Vec<(Intent, Rect)>);

pub(crate) fn note_button(ui: &Ui, intent: &Intent, rect: Rect) {
    let pass = ui.ctx().cumulative_pass_nr();
    ui.data_mut(|data| {
        let drawn: &mut Drawn = data.get_temp_mut_or_default(Id::NULL);
        if drawn.0 != pass {
            *drawn = Drawn(pass, Vec::new());
        }
        drawn.1.push((intent.clone(), rect));
    });
}

impl Game {
    /// Clicks the button that sends this. Of several, the one drawn last, as a dialog's are.
    #[track_caller]
    pub fn press(&mut self, intent: impl Into<Intent>) -> &mut Self {
        let intent = intent.into();
        self.press_where(|sent| *sent == intent)
    }

    /// The same, for any event of one type.
    #[track_caller]
    pub fn press_any<E: Any>(&mut self) -> &mut Self {
        self.press_where(Intent::is_a::<E>)
    }

    #[track_caller]
    fn press_where(&mut self, is_wanted: impl Fn(&Intent) -> bool) -> &mut Self {
        let Drawn(_, buttons) =
            self.harness.ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default();
        let found = buttons.iter().rfind(|(intent, _)| is_wanted(intent));
        self.click_at(
            found.unwrap_or_else(|| panic!("no such button among {buttons:?}")).1.center(),
        )
    }

    #[track_caller]
    pub fn open_dialog(&mut self, dialog: Dialog) -> &mut Self {
        self.press(Go::Open(dialog))
    }

    #[track_caller]
    pub fn open_journey(&mut self, game: GameKind) -> &mut Self {
        self.press(Go::Visit(Location::Screen(Screen::Journey(game))))
    }

    #[track_caller]
    pub fn open_collection(&mut self, game: GameKind) -> &mut Self {
        self.press(Go::Visit(Location::Screen(Screen::Collection(game))))
    }
}
