//! The collection: each mode's kinds as a grid, with the player's stars and best time in each cell.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Align2, CursorIcon, Panel, Rect, Response, Sense, Ui, vec2};

use super::code_form::CodeForm;
use super::{Guides, bout_options};
use crate::level::Level;
use crate::round::{GameKind, Mode, Origin, Rules};
use crate::window::journey::{Earned, paint_stars};
use crate::window::navigation::{Go, Screen};
use crate::window::panels::{GameUi, Layer, RootUi};
use crate::window::play::{Cards, Choices, Choose, DealRound};
use crate::window::theme::widgets::{self, Activate, Button, soft};
use crate::window::theme::{self, layout, marks};
use crate::words::{capitalised, counted};

const ROW: f32 = 46.0;
const SCROLL_BAR: f32 = 12.0;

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
    let height = if game == GameKind::Snowball { 590.0 } else { 760.0 };
    let card = layout::page(&ui, vec2(760.0, height));
    ui.set_title("Collection");
    layout::card(&mut ui, card, 16.0, |ui| {
        ui.horizontal(|ui| {
            ui.add(Button::new("Back").sends(Go::Back));
            ui.add_space(6.0);
            ui.heading(game.title());
        });
        collection.show_tabs(ui, chosen);
        layout::bar(Panel::bottom("code form"), default()).show(ui, |ui| {
            ui.add_space(6.0);
            form.show(ui);
        });
        match chosen {
            Rules::Snowball(rules) => {
                bout_options::show(ui, rules, &collection.choices, &collection.guides)
            }
            _ => collection.show_grid(ui, chosen),
        }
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

    fn show_grid(&self, ui: &mut Ui, chosen: Rules) {
        // In a narrow window a row's name stands above its cells.
        let is_narrow = layout::is_narrow(ui);
        let (about, names) = if is_narrow { (108.0, 0.0) } else { (56.0, 0.28) };
        let (about, _) = ui.allocate_exact_size(vec2(ui.available_width(), about), Sense::hover());
        let width = ui.available_width() - SCROLL_BAR;
        let (header, _) = ui.allocate_exact_size(vec2(width, 18.0), Sense::hover());
        for (level, cell) in level_cells(chosen.mode(), header, names) {
            ui.painter().text(
                cell.center(),
                Align2::CENTER_CENTER,
                level.facts().label,
                theme::bold(14.0),
                theme::SOFT,
            );
        }
        let mut pointed = None;
        let mut focused = None;
        widgets::scrolling(ui, chosen.mode().id(), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for variation in chosen.mode().variations() {
                let above = is_narrow.then(|| ui.allocate_space(vec2(width, 32.0)).1);
                let (_, row) = ui.allocate_space(vec2(width, ROW));
                self.paint_row_name(ui, above.unwrap_or(row), variation);
                for (level, cell) in level_cells(chosen.mode(), row, names) {
                    let Some(rules) = variation.on(level) else { continue };
                    let response = self.show_cell(ui, cell.shrink(3.0), rules);
                    if rules == chosen {
                        ui.lead_with(&response);
                    }
                    if !ui.is_touch() && ui.pointed(cell).is_some() {
                        pointed = Some(rules);
                    } else if !ui.is_touch() && response.has_focus() {
                        focused = Some(rules);
                    }
                }
            }
        });
        self.explain(ui, about, pointed.or(focused).unwrap_or(chosen));
    }

    fn paint_row_name(&self, ui: &Ui, row: Rect, variation: Rules) {
        const EMBLEM: f32 = 30.0;
        if !ui.is_rect_visible(row) {
            return;
        }
        let mut at = row.left_center();
        for emblem in variation.extras().filter_map(|name| self.cards[name].emblem) {
            emblem.paint_at(ui, Align2::LEFT_CENTER.anchor_size(at, vec2(EMBLEM, EMBLEM)));
            at.x += EMBLEM;
        }
        ui.painter().text(
            at + vec2(6.0, 0.0),
            Align2::LEFT_CENTER,
            row_name(variation),
            theme::bold(14.0),
            theme::TEXT,
        );
    }

    fn show_cell(&self, ui: &Ui, cell: Rect, rules: Rules) -> Response {
        let response = ui.interact(cell, ui.id().with(rules.to_string()), Sense::click());
        let (stars, time) = self.earned.best_among(rules);
        let time = time.map(|time| time.to_string());
        let fill = match stars.0 {
            _ if response.hovered() => theme::BUTTON_LIT,
            0 => theme::INSET,
            _ => theme::BUTTON,
        };
        ui.painter().rect_filled(cell, 8, fill);
        match &time {
            None => paint_stars(ui, cell.center(), 20.0, stars),
            Some(time) => {
                paint_stars(ui, cell.center() - vec2(0.0, 8.0), 20.0, stars);
                ui.painter().text(
                    cell.center() + vec2(0.0, 10.0),
                    Align2::CENTER_CENTER,
                    time,
                    theme::bold(12.5),
                    theme::TEXT,
                );
            }
        }
        if !ui.is_touch() {
            widgets::show_focus(ui, &response);
        } else if self.choices.of(rules.game()) == rules {
            marks::outline(ui.painter(), cell, theme::GOLD);
        }
        widgets::describe(&response, || rules.title());
        if stars.0 > 0 {
            let words = format!(
                "{}: {} {}",
                rules.title(),
                counted(stars.0, "star", "stars"),
                time.unwrap_or_default()
            );
            widgets::describe_at(ui, cell.min, &words, &words);
        }
        if response.activated() {
            ui.send(Choose(rules));
            // A finger's first tap shows what the kind is.
            if !ui.is_touch() || self.choices.of(rules.game()) == rules {
                ui.send(DealRound { rules, origin: Origin::Free });
            }
        }
        response.on_hover_cursor(CursorIcon::PointingHand)
    }

    /// The kind that is pointed at, and the rule of each of its twists or animals.
    fn explain(&self, ui: &mut Ui, rect: Rect, rules: Rules) {
        let mut ui = ui.new_child(bevy_egui::egui::UiBuilder::new().max_rect(rect));
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.label((self.guides.of(rules.mode()).blurb)(rules));
        for name in rules.extras() {
            ui.label(soft(self.cards[name].sentence));
        }
    }
}

/// What is left of a row beside the share that its name takes.
fn level_cells(mode: Mode, row: Rect, name_share: f32) -> impl Iterator<Item = (Level, Rect)> {
    let names = row.width() * name_share;
    let levels = mode.facts().levels;
    let size = vec2((row.width() - names) / levels.len() as f32, row.height());
    let cell = move |column: u8| {
        Rect::from_min_size(row.min + vec2(names + f32::from(column) * size.x, 0.0), size)
    };
    levels.iter().copied().zip((0..).map(cell))
}

fn row_name(variation: Rules) -> String {
    let names: Vec<String> = variation.extra_labels().map(capitalised).collect();
    match variation.game() {
        _ if !names.is_empty() => names.join(" + "),
        GameKind::Snowball => "Any animals".to_owned(),
        GameKind::Wumpus => "No twist".to_owned(),
    }
}
