//! Free play: any mode, level and option of one game, or a friend's code.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui, vec2};

use super::Guides;
use crate::round::{Origin, Record, Rules};
use crate::window::navigation::{Dialog, Go, Screen};
use crate::window::panels::{GameUi, Layer, RootUi};
use crate::window::play::{Choices, Choose, DealRound, StartRound, Watch};
use crate::window::theme::widgets::Activate;
use crate::window::theme::widgets::{self, Button, legible, sentence, soft};
use crate::window::theme::{self, layout};

const BUTTON: f32 = 130.0;
/// A longer record opens as soon as it is pasted, since laying it out would take gigabytes.
const LONGEST_TYPED_CODE: usize = 2000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Layer::Screen));
}

#[derive(Default)]
struct CodeForm {
    typed: String,
    fault: Option<String>,
}

fn show(
    mut ui: ResMut<RootUi>,
    screen: Res<State<Screen>>,
    choices: Res<Choices>,
    guides: Res<Guides>,
    mut form: Local<CodeForm>,
) {
    let Screen::FreePlay(game) = **screen else { return };
    let rules = choices.of(game);
    let size = vec2(660.0, 300.0 + 34.0 * game.modes().count() as f32);
    let card = Align2::CENTER_CENTER.align_size_within_rect(size, ui.available_rect_before_wrap());
    ui.set_title("Free play");
    layout::card(&mut ui, card, 16.0, |ui| {
        ui.horizontal(|ui| {
            ui.add(Button::new("Back").sends(Go::Back));
            ui.add_space(6.0);
            ui.heading(format!("{}: free play", game.title()));
        });
        ui.add_space(4.0);
        for mode in game.modes() {
            let offer = choices.in_mode(mode);
            let button = Button::choice(mode.facts().label, offer == rules).sends(Choose(offer));
            explained(ui, button, &(guides.of(mode).blurb)(offer));
        }
        ui.separator();
        ui.allocate_ui(vec2(ui.available_width(), 72.0), |ui| {
            ui.set_min_height(72.0);
            options(ui, rules, &guides);
        });
        widgets::row(
            ui,
            [Button::primary("Play")
                .sends(DealRound { rules, origin: Origin::Free })
                .leading(true)],
        );
        ui.separator();
        form.show(ui);
    });
}

/// A button, and in one line what it is.
fn explained(ui: &mut Ui, button: Button, line: &str) {
    ui.horizontal(|ui| {
        ui.add(button.wide(BUTTON));
        ui.label(soft(line));
    });
}

fn options(ui: &mut Ui, rules: Rules, guides: &Guides) {
    let levels = rules
        .mode()
        .levels()
        .map(|(level, plain)| (plain.with_options_of(rules), level.facts().label));
    let levels: Vec<_> = levels.collect();
    if !levels.is_empty()
        && let Some(picked) = widgets::choices(ui, rules, &levels)
    {
        ui.send(Choose(picked));
    }
    if let Some((label, line)) = guides.of(rules.mode()).options {
        explained(
            ui,
            Button::new(label(rules)).sends(Go::Open(Dialog::Options(rules.mode()))),
            line,
        );
    }
}

impl CodeForm {
    fn show(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            let hint = "A friend's code or record";
            let width = ui.available_width() - 62.0;
            let (field, pasted) =
                widgets::text_field(ui, &mut self.typed, hint, width, LONGEST_TYPED_CODE);
            if field.changed() {
                self.fault = None;
            }
            let go = ui.add(Button::new("Go").wide(56.0));
            if go.activated() || widgets::entered(ui, &field) || pasted.is_some() {
                self.fault = None;
                match Record::legal(pasted.as_ref().unwrap_or(&self.typed)) {
                    Ok(record) if record.is_begun() => ui.send(Watch(record)),
                    Ok(record) => {
                        ui.send(StartRound { code: record.code, origin: Origin::Unknown })
                    }
                    Err(fault) => {
                        self.fault = Some(sentence(fault));
                        field.request_focus();
                    }
                }
            }
        });
        if let Some(fault) = &self.fault {
            ui.colored_label(theme::CORAL, legible(fault));
        }
    }
}
