//! A game's dailies on one day, beside a calendar of the others.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use jiff::civil::Date;

use super::standings::Standings;
use super::{PlayDaily, calendar, next_round};
use crate::round::{Daily, DailyKind, GameKind};
use crate::window::navigation::{Dialog, Go};
use crate::window::panels::{GameUi, Layer, RootUi};
use crate::window::play::Today;
use crate::window::saving::KeptRounds;
use crate::window::theme::widgets::{self, Button, soft, strong};
use crate::window::theme::{self, layout};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DayInView>()
        .add_observer(turn_to)
        .add_systems(Update, show.in_set(Layer::Dialog));
    for game in GameKind::ALL {
        app.add_systems(OnEnter(Dialog::Daily(game)), turn_to_today);
    }
}

/// None is today, whichever day that comes to be.
#[derive(Event, Resource, Clone, Copy, Debug, Default, PartialEq)]
struct DayInView(Option<Date>);

fn turn_to(day: On<DayInView>, mut in_view: ResMut<DayInView>) {
    *in_view = *day;
}

fn turn_to_today(mut in_view: ResMut<DayInView>) {
    in_view.0 = None;
}

fn show(
    ui: Res<RootUi>,
    dialog: Res<State<Dialog>>,
    standings: Res<Standings>,
    today: Res<Today>,
    in_view: Res<DayInView>,
    rounds: Res<KeptRounds>,
) {
    let Dialog::Daily(game) = **dialog else { return };
    let on = |date| Daily { kind: DailyKind::puzzle_of(game), date };
    // Tomorrow's is there only for a player who has come to it by a friend's link.
    let is_begun = |&day: &Date| {
        standings.own(on(day)).is_some() || standings.waiting(on(day), &rounds).is_some()
    };
    let last = today.0.tomorrow().ok().filter(is_begun).unwrap_or(today.0);
    let date = in_view.0.unwrap_or(today.0).min(last);
    let puzzle = on(date);
    let close =
        Button::new("Close").sends(Go::CloseDialog).leading(standings.own(puzzle).is_some());
    layout::dialog(&ui, "Daily", 660.0, [close], |ui| {
        layout::columns(ui, 2, 280.0, |ui, column| {
            if column == 1 {
                if let Some(picked) = calendar::show(ui, puzzle, last, &standings) {
                    ui.send(DayInView((picked != today.0).then_some(picked)));
                }
                return;
            }
            ui.label(strong(date.strftime("%A %-d %B %Y").to_string(), 15.0));
            let note = if date >= today.0 {
                "The same for everyone. Your first try counts."
            } else {
                "A past day. A first try now is marked as late."
            };
            ui.label(soft(note));
            show_puzzle(ui, puzzle, &standings, &rounds);
            if game == GameKind::Snowball {
                show_match(ui, Daily { kind: DailyKind::Match, date }, &standings, &rounds);
            }
        });
    });
}

fn show_puzzle(ui: &mut Ui, daily: Daily, standings: &Standings, rounds: &KeptRounds) {
    widgets::note(ui, theme::GOLD, &daily.codes()[0].rules.title(), |ui| {
        standings.table(daily, rounds).show(ui);
        let title = daily.kind.title().to_lowercase();
        let play = match standings.own(daily) {
            _ if standings.waiting(daily, rounds).is_some() => {
                Button::primary(format!("Continue the {title}")).leading(true)
            }
            None => Button::primary(format!("Play the {title}")).leading(true),
            Some(_) => Button::new("Play it again"),
        };
        widgets::row(ui, [play.sends(PlayDaily(daily))]);
    });
}

fn show_match(ui: &mut Ui, daily: Daily, standings: &Standings, rounds: &KeptRounds) {
    widgets::note(ui, theme::ICE, "The match: five classic rounds", |ui| {
        standings.table(daily, rounds).show(ui);
        if next_round(daily, standings, rounds).is_some() {
            let is_waiting = standings.waiting(daily, rounds).is_some();
            let label =
                if is_waiting { "Continue the daily match" } else { "Play the daily match" };
            widgets::row(ui, [Button::new(label).sends(PlayDaily(daily))]);
        }
    });
}
