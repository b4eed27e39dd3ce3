//! The dialog in front of the screen: the menu, questions, and the frame for the larger ones.

use bevy_egui::egui::{self, Color32, Context, Ui};

use super::{daily, how_to, settings};
use crate::round::{Code, Mode, Name};
use crate::window::draw::widgets::{self, Button, sentence};
use crate::window::draw::{Canvas, theme};
use crate::window::state::{Action, Desk, Dialog, Place, Question, Screen, Session};
use crate::wumpus::{CaveRules, Command, Level};

pub(super) fn show(context: &Context, canvas: &mut Canvas, session: &mut Session) {
    let mode = session.mode();
    let Session { dialog: Some(dialog), screen, desk, setup, .. } = session else { return };
    let modal = egui::Modal::new(egui::Id::new(dialog.title()))
        .frame(theme::card().inner_margin(18))
        .backdrop_color(Color32::from_black_alpha(150));
    modal.show(context, |ui| {
        ui.set_width(match dialog {
            Dialog::HowTo(_) => 690.0,
            Dialog::Menu => 280.0,
            _ => 390.0,
        });
        ui.spacing_mut().item_spacing.y = 8.0;
        ui.heading(dialog.title());
        match dialog {
            Dialog::Menu => menu(ui, canvas, screen, mode),
            Dialog::Settings => settings::settings(ui, canvas, &mut desk.settings),
            Dialog::Options => settings::options(ui, canvas, &mut setup.fight),
            Dialog::HowTo(mode) => how_to::show(ui, canvas, mode),
            Dialog::Daily(game) => daily::show(ui, canvas, desk.today(*game)),
            Dialog::Ask(question) => ask(ui, canvas, desk, question, mode),
            Dialog::Name { typed, code } => name(ui, canvas, typed, *code),
        }
    });
}

fn menu(ui: &mut Ui, canvas: &mut Canvas, screen: &Screen, mode: Mode) {
    let width = ui.available_width();
    let resume = ui.add(Button::primary("Resume").key("Esc").wide(width));
    canvas.lead_with(ui, &resume);
    canvas.act_if(&resume, || Action::CloseDialog);
    let mut entry = |ui: &mut Ui, label: &str, action| {
        canvas.act_if(&ui.add(Button::new(label).wide(width)), || action);
    };
    entry(ui, "How to play", Action::Open(Dialog::HowTo(mode)));
    entry(ui, "Scores", Action::Visit(Place::Scores));
    entry(ui, "Settings", Action::Open(Dialog::Settings));
    if let Screen::Play(sitting) = screen {
        widgets::copy_button(
            ui,
            "Copy the game code",
            &sitting.round.record.code.to_string(),
            width,
        );
        if sitting.name.is_none() {
            entry(ui, "Leave practice", Action::Back);
        }
        if sitting.is_over() || sitting.name.is_none() {
            entry(ui, "Title screen", Action::ToTitle);
        } else {
            entry(ui, "Title screen (continue later)", Action::ToTitle);
            entry(ui, "Give up this round", Action::Open(Dialog::Ask(Question::Quit)));
        }
    }
    entry(ui, "Exit the game", Action::Exit);
}

fn ask(ui: &mut Ui, canvas: &mut Canvas, desk: &Desk, question: &Question, mode: Mode) {
    let game = match question {
        Question::Replace(code) => code.rules.game(),
        _ => mode.default_rules().game(),
    };
    let (text, yes, action) = match *question {
        Question::Replace(code) => {
            let waiting = desk.waiting(game).unwrap_or_default();
            let text = format!("{waiting} A new round records that one as a quit.");
            (text, "Start anew", Action::Replace(code))
        }
        Question::Restart => (
            "This cave ends as a quit, and a new one is dealt.".to_owned(),
            "New cave",
            Action::PlayAgain,
        ),
        Question::Quit => {
            let text = "It ends as a quit. To keep it for later, choose Title screen in the menu.";
            (text.to_owned(), "Give up", Action::GiveUp)
        }
        Question::Cheat => {
            let cost = -CaveRules::Hunt(Level::Easy).cheat_points();
            let text = format!("It costs {cost} points, and marks the round as assisted.");
            (text, "Show it", Action::Play(Command::Cheat.into()))
        }
    };
    ui.label(text);
    let at_stake = desk.ledger.unfinished(game).map(|round| round.record.code);
    if at_stake.is_some_and(|code| desk.match_of(code).is_some()) {
        ui.colored_label(theme::GOLD, "It is a daily round, and only your first try at it counts.");
    }
    ui.horizontal(|ui| {
        let replaces = matches!(question, Question::Replace(_));
        let width = widgets::share(ui, 2 + usize::from(replaces));
        let yes = ui.add(Button::primary(yes).wide(width));
        canvas.lead_with(ui, &yes);
        canvas.act_if(&yes, || action);
        if replaces {
            canvas
                .act_if(&ui.add(Button::new("Continue it").wide(width)), || Action::Continue(game));
        }
        canvas
            .act_if(&ui.add(Button::new("Cancel").key("Esc").wide(width)), || Action::CloseDialog);
    });
}

fn name(ui: &mut Ui, canvas: &mut Canvas, typed: &mut String, code: Option<Code>) {
    ui.label(match code {
        Some(_) => "Scores are kept by name.",
        None => "A new player starts a new round. Cancel to go on with this one.",
    });
    let field = widgets::text_field(ui, typed, "Type a name", ui.available_width());
    canvas.lead_with(ui, &field);
    let name = typed.parse::<Name>();
    let tried = ui.id().with("tried");
    match &name {
        Err(fault) if !typed.is_empty() || ui.data(|data| data.get_temp(tried)) == Some(true) => {
            ui.colored_label(theme::CORAL, sentence(fault));
        }
        _ => ui.data_mut(|data| data.remove::<bool>(tried)),
    }
    ui.horizontal(|ui| {
        let width = widgets::share(ui, 2);
        if ui.add(Button::primary("Play").key("Enter").wide(width)).clicked()
            || widgets::entered(ui, &field)
        {
            ui.data_mut(|data| data.insert_temp(tried, name.is_err()));
            field.request_focus();
            canvas.actions.extend(name.map(|name| Action::StartAs(name, code)));
        }
        let cancel = ui.add(Button::new("Cancel").key("Esc").wide(width));
        canvas.act_if(&cancel, || Action::CloseDialog);
    });
    // So that the mouse alone is enough.
    if code.is_some() && ui.add(Button::new("Play as Guest").wide(ui.available_width())).clicked() {
        canvas.actions.extend("Guest".parse().map(|name| Action::StartAs(name, code)));
    }
}
