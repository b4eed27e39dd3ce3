//! The dialog that asks who is playing: one of the known players, or a new name.

use std::collections::HashSet;

use bevy::prelude::*;

use crate::round::{Name, NameError};
use crate::store::Settings;
use crate::window::input::Key;
use crate::window::navigation::{Dialog, Go, Location, Navigation};
use crate::window::panels::{GameUi, Layer, RootUi};
use crate::window::play::{AfterNaming, AskWhoPlays, SetPlayer, warning_on_leaving};
use crate::window::question::Question;
use crate::window::saving::{KeptRounds, ScoreSheet};
use crate::window::theme::widgets::{self, Activate, Button, legible, sentence};
use crate::window::theme::{self, layout};
use bevy::ecs::system::SystemParam;
use bevy_egui::egui::Ui;

/// Beyond these, typing narrows the list.
const MOST_LISTED: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Form>()
        .add_observer(check_name)
        .add_observer(clear_form)
        .add_systems(Update, show.run_if(in_state(Dialog::Player)).in_set(Layer::Dialog));
}

/// Sets the player, after asking if a known one's name differs from this only in its letter case.
#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct ProposeName {
    pub name: Name,
    pub then: AfterNaming,
}

#[derive(Resource, Default)]
struct Form {
    typed: String,
    fault: Option<NameError>,
    /// The known players whose names hold what is typed.
    listed: Option<Vec<Name>>,
}

#[derive(SystemParam)]
struct KnownPlayers<'w> {
    settings: Res<'w, Settings>,
    rounds: Res<'w, KeptRounds>,
    sheet: Res<'w, ScoreSheet>,
}

impl KnownPlayers<'_> {
    /// The latest first. A guest is among them, so that the mouse alone is always enough.
    fn all(&self) -> Vec<Name> {
        let current = self.settings.player();
        let guest = "Guest".parse().ok();
        let scored = self.sheet.rows().iter().rev().map(|score| &score.name);
        let mut met = HashSet::new();
        let mut players = Vec::new();
        for name in current.iter().chain(self.rounds.players()).chain(scored).chain(&guest) {
            if met.insert(name) {
                players.push(name.clone());
            }
        }
        players
    }

    fn matching(&self, typed: &str) -> Vec<Name> {
        let wanted = typed.trim().to_lowercase();
        let fitting =
            self.all().into_iter().filter(|name| name.as_str().to_lowercase().contains(&wanted));
        fitting.take(MOST_LISTED).collect()
    }
}

fn check_name(proposed: On<ProposeName>, players: KnownPlayers, mut commands: Commands) {
    let ProposeName { name, then } = proposed.event().clone();
    let Some(known) = name.twin_among(players.all().iter()).cloned() else {
        commands.trigger(SetPlayer { name, then });
        return;
    };
    let old = legible(known.as_str());
    let new = legible(name.as_str());
    let text = format!("{old} has played here. “{new}” would be a new player, with no stars.");
    let question = Question::new("Is that you?", text)
        .with_answer(format!("I am {old}"), SetPlayer { name: known, then })
        .with_answer("New player", SetPlayer { name, then });
    commands.trigger(question);
}

fn clear_form(_: On<AskWhoPlays>, mut form: ResMut<Form>) {
    *form = default();
}

fn show(
    ui: Res<RootUi>,
    then: Res<AfterNaming>,
    navigation: Navigation,
    players: KnownPlayers,
    mut form: ResMut<Form>,
) {
    let Form { typed, fault, listed } = &mut *form;
    let then = *then;
    layout::dialog(&ui, "Who is playing?", layout::DIALOG_WIDTH, [], |ui| {
        say_what_follows(ui, then, &navigation);
        let width = ui.available_width();
        let (field, overflow) =
            widgets::text_field(ui, typed, "Type a name", width, Settings::LONGEST_TYPED_NAME);
        ui.lead_with(&field);
        if let Some(pasted) = overflow {
            *fault = Some(NameError::TooLong(pasted.chars().count()));
        } else if field.changed() {
            *fault = if typed.trim().is_empty() { None } else { typed.parse::<Name>().err() };
        }
        if let Some(fault) = fault {
            widgets::fault(ui, &sentence(fault));
        } else if ui.is_in_browser() && legible(typed) != *typed {
            let shown = legible(typed.trim());
            let warning = format!(
                "The name is kept as you type it, but the site can show it only as {shown}."
            );
            ui.colored_label(theme::GOLD, warning);
        }

        if field.changed() || players.sheet.is_changed() {
            *listed = None;
        }
        let pick = |name: &Name| {
            Button::new(legible(name.as_str())).sends(SetPlayer { name: name.clone(), then })
        };
        widgets::rows_of(
            ui,
            2,
            listed.get_or_insert_with(|| players.matching(typed)).iter().map(pick),
        );

        let done = if then == AfterNaming::Nothing { "Done" } else { "Play" };
        let buttons =
            [Button::primary(done).key(Key::Enter), Button::new("Cancel").sends(Go::CloseDialog)];
        if widgets::row(ui, buttons)[0].activated() || widgets::entered(ui, &field) {
            field.request_focus();
            match typed.parse() {
                Ok(name) => ui.send(ProposeName { name, then }),
                Err(error) => *fault = Some(error),
            }
        }
    });
}

fn say_what_follows(ui: &mut Ui, then: AfterNaming, navigation: &Navigation) {
    match &*navigation.location {
        _ if then != AfterNaming::NewDeal => {
            ui.label("Scores and stars are kept by name.");
        }
        _ if navigation.now().is_climb => {
            ui.label("This climb waits for its own player.");
        }
        Location::Round(record, attempt) if navigation.now().is_playing() && record.is_begun() => {
            ui.label("This round ends as a quit. Cancel to go on with it.");
            if let Some(warning) = warning_on_leaving(record, attempt.origin) {
                ui.colored_label(theme::GOLD, warning);
            }
        }
        _ => {
            ui.label("A new player starts a new round.");
        }
    }
}
