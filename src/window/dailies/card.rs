//! A game's dailies on one day, beside a calendar of the others.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use jiff::civil::Date;

use super::standings::Standings;
use super::{PlayDaily, calendar, next_round};
use crate::round::{Daily, DailyKind, GameKind};
use crate::store::Unfinished;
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
    let date = in_view.0.unwrap_or(today.0).min(today.0);
    let puzzle = Daily { kind: DailyKind::puzzle_of(game), date };
    layout::dialog(&ui, "Daily", 660.0, |ui| {
        layout::columns(ui, 2, |ui, column| {
            if column == 1 {
                if let Some(picked) = calendar::show(ui, puzzle, today.0, &standings) {
                    ui.send(DayInView(Some(picked)));
                }
                return;
            }
            ui.label(strong(date.strftime("%A %-d %B %Y").to_string(), 15.0));
            let note = if date == today.0 {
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
        let is_played = standings.own(puzzle).is_some();
        widgets::row(ui, [Button::new("Close").sends(Go::CloseDialog).leading(is_played)]);
    });
}

fn is_waiting(daily: Daily, standings: &Standings, rounds: &KeptRounds) -> bool {
    let is_of_it = |round: &Unfinished| Daily::of(round.origin, round.record.code) == Some(daily);
    standings.player.as_ref().is_some_and(|name| rounds.latest(name, is_of_it).is_some())
}

fn show_puzzle(ui: &mut Ui, daily: Daily, standings: &Standings, rounds: &KeptRounds) {
    widgets::note(ui, theme::GOLD, &daily.rules().title(), |ui| {
        standings.table(daily).show(ui);
        let title = daily.kind.title().to_lowercase();
        let play = match standings.own(daily) {
            _ if is_waiting(daily, standings, rounds) => {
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
        standings.table(daily).show(ui);
        if next_round(daily, standings, rounds).is_some() {
            let is_waiting = is_waiting(daily, standings, rounds);
            let label =
                if is_waiting { "Continue the daily match" } else { "Play the daily match" };
            widgets::row(ui, [Button::new(label).sends(PlayDaily(daily))]);
        }
    });
}
