//! The collection: a mode, a level and a few switches make a kind of round, which Play deals.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Sense, Ui, vec2};

use super::code_form::CodeForm;
use super::{Guides, bout_options};
use crate::journey::Form;
use crate::level::Level;
use crate::round::{GameKind, Mode, Origin, Rules};
use crate::window::journey::Earned;
use crate::window::navigation::{Go, Screen};
use crate::window::panels::{GameUi, Layer, RootUi};
use crate::window::play::{Cards, Choices, Choose, DealRound};
use crate::window::theme::widgets::{self, Button, soft, strong};
use crate::window::theme::{self, layout, stars};
use crate::words::capitalised;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Layer::Screen));
}

#[derive(SystemParam)]
struct Collection<'w> {
    choices: Res<'w, Choices>,
    guides: Res<'w, Guides>,
    cards: Res<'w, Cards>,
    earned: Res<'w, Earned>,
}

fn show(
    mut ui: ResMut<RootUi>,
    screen: Res<State<Screen>>,
    collection: Collection,
    mut form: Local<CodeForm>,
) {
    let Screen::Collection(game) = **screen else { return };
    let chosen = collection.choices.of(game);
    ui.set_title("Collection");
    layout::page(&mut ui, vec2(660.0, 520.0), |ui| {
        layout::page_heading(ui, Button::new("Back").sends(Go::Back), game.title(), None);
        let play = Button::primary("Play")
            .described(chosen.to_string())
            .sends(DealRound { rules: chosen, origin: Origin::Free });
        layout::above_buttons(ui, "collection", [play.leading(true)], |ui| {
            collection.show_tabs(ui, chosen);
            match chosen {
                Rules::Snowball(rules) => {
                    bout_options::show(ui, rules, &collection.choices, &collection.guides)
                }
                _ => collection.show_puzzle(ui, chosen),
            }
            ui.add_space(6.0);
            form.show(ui);
        });
    });
}

impl Collection<'_> {
    fn show_tabs(&self, ui: &mut Ui, chosen: Rules) {
        let puzzles = chosen.game().modes().filter(|mode| mode.default_rules().level().is_some());
        let mut tabs: Vec<(Rules, &str)> =
            puzzles.map(|mode| (self.choices.in_mode(mode), mode.facts().label)).collect();
        if chosen.game() == GameKind::Snowball {
            tabs.push((
                self.choices.last_bout().unwrap_or(Mode::Snowball.default_rules()),
                "Bouts",
            ));
        }
        if let Some(picked) = widgets::choices(ui, chosen, &tabs) {
            ui.send(Choose(picked));
        }
    }

    fn show_puzzle(&self, ui: &mut Ui, chosen: Rules) {
        let mode = chosen.mode();
        let level = |&level: &Level| {
            let rules = chosen.on(level).unwrap_or(mode.on(level));
            Button::choice(level.facts().label, rules == chosen).sends(Choose(rules))
        };
        ui.add_space(4.0);
        widgets::row(ui, mode.facts().levels.iter().map(level));
        ui.add_space(4.0);
        let switch = |(id, label, toggled): (&str, &str, Rules)| {
            let is_on = chosen.extras().any(|extra| extra == id);
            Button::choice(capitalised(label), is_on)
                .with_emblem(self.cards[id].emblem)
                .sends(Choose(toggled))
        };
        widgets::rows_of(ui, 5, chosen.switches().into_iter().map(switch));
        ui.add_space(4.0);
        theme::inset(ui).show(ui, |ui| {
            ui.set_width(ui.available_width());
            show_form(ui, self.earned.form_at(chosen));
            ui.label((self.guides.of(mode).blurb)(chosen));
            for id in chosen.extras() {
                ui.label(soft(self.cards[id].sentence));
            }
        });
    }
}

fn show_form(ui: &mut Ui, form: Form) {
    ui.horizontal_wrapped(|ui| {
        let (rect, row) = ui.allocate_exact_size(vec2(88.0, 30.0), Sense::hover());
        stars::paint_row(ui, rect.center(), 30.0, form.stars);
        widgets::describe(&row, || format!("Best: {}", form.stars));
        if let Some((best, usual)) = form.best_time.zip(form.usual_time) {
            ui.label(strong(format!("Best {best}"), 14.0));
            ui.label(soft(format!("usually {usual}")));
        }
    });
}
