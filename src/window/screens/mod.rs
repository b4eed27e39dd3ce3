//! Lays out whichever screen and dialog the session is on.

mod daily;
mod dialogs;
mod end_card;
mod how_to;
mod layout;
mod play;
mod player_page;
mod replay;
mod score_table;
mod scores;
mod settings;
mod title;

use bevy_egui::egui::{self, Ui};

use super::draw::art::Picture;
use super::draw::widgets::Button;
use super::draw::{Canvas, theme};
use super::state::{Action, Desk, Screen, Session};
use crate::round::GameKind;

pub(super) fn show(ui: &mut Ui, session: &mut Session, canvas: &mut Canvas) {
    let window = ui.max_rect();
    if session.dialog.is_some() {
        ui.disable();
    }
    notices(ui, canvas, &session.desk);
    let Session { screen, desk, setup, score_view, .. } = session;
    let game = match screen {
        Screen::Title => {
            title::show(ui, canvas, desk, setup);
            None
        }
        Screen::Scores => {
            scores::show(ui, canvas, desk, score_view);
            None
        }
        Screen::Play(sitting) => {
            play::show(ui, canvas, desk, sitting);
            Some(sitting.round.record.code.rules.game())
        }
        Screen::Replay(replay) => {
            replay::show(ui, canvas, replay);
            Some(replay.record.code.rules.game())
        }
    };
    let backdrop = match game {
        None => Picture::Title,
        Some(GameKind::Snowball) => Picture::SnowBackdrop,
        Some(GameKind::Cave) => Picture::CaveBackdrop,
    };
    canvas.backdrop(backdrop, window);
    dialogs::show(ui.ctx(), canvas, session);
}

/// Trouble with the files, in a bar that pushes the screen aside so that it hides nothing.
fn notices(ui: &mut Ui, canvas: &mut Canvas, desk: &Desk) {
    if desk.save_failure.is_none() && desk.notices.is_empty() {
        return;
    }
    let frame = egui::Frame::new().fill(theme::CORAL).inner_margin(8);
    layout::bar(egui::Panel::bottom("notices"), frame).show(ui, |ui| {
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Min), |ui| {
            canvas.act_if(&ui.add(Button::new("Dismiss").key("F6")), || Action::DismissNotices);
            if desk.save_failure.is_some() {
                canvas.act_if(&ui.add(Button::new("Retry").key("F5")), || Action::Retry);
            }
            ui.vertical(|ui| {
                for notice in desk.save_failure.iter().chain(desk.notices.iter().rev().take(3)) {
                    ui.colored_label(theme::INK, notice);
                }
            });
        });
    });
}
