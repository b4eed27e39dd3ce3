//! The dialog that says what another score file would add, and for whom, before it is added.

use std::collections::BTreeSet;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::round::Name;
use crate::store::Settings;
use crate::store::scores::{Arrival, Proposal, Scores};
use crate::window::navigation::{Dialog, Go, Navigation};
use crate::window::panels::{GameUi, Layer, RootUi};
use crate::window::saving::{Import, Imported, KeptRounds, Notices, Proposed, ScoreSheet};
use crate::window::theme::widgets::{self, Button, legible, sentence, soft, strong};
use crate::window::theme::{self, layout};
use crate::words::counted;

const DIALOG: Dialog = Dialog::Custom("bringing in");
/// Beyond these, players are only counted, unless there is a choice to make about them.
const MOST_LISTED: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask)
        .add_observer(choose_owner)
        .add_observer(agree)
        .add_observer(report)
        .add_systems(Update, show.run_if(in_state(DIALOG)).in_set(Layer::Dialog));
}

#[derive(Resource)]
struct Form {
    proposal: Arc<Proposal>,
    /// Names that stay as they are written, though a known player's differs only in its case.
    kept_apart: BTreeSet<Name>,
    /// Whoever is playing here has nothing of their own yet, as on a new device.
    is_player_new: bool,
}

impl Form {
    fn new_scores(&self) -> usize {
        self.proposal.arrivals.iter().map(|arrival| arrival.outcome(&self.kept_apart).1).sum()
    }

    /// The latest player of the file, if the present one would be left with no scores.
    fn successor(&self, present: Option<Name>) -> Option<&Name> {
        let mut owners =
            self.proposal.arrivals.iter().map(|arrival| arrival.outcome(&self.kept_apart).0);
        let gains_scores = owners.clone().any(|owner| Some(owner) == present.as_ref());
        owners.next().filter(|_| self.is_player_new && !gains_scores)
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
struct ChooseOwner {
    written: Name,
    is_kept_apart: bool,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct Agree;

fn ask(
    proposed: On<Proposed>,
    navigation: Navigation,
    settings: Res<Settings>,
    sheet: Res<ScoreSheet>,
    rounds: Res<KeptRounds>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let proposal = proposed.0.clone();
    let incoming = &proposal.incoming;
    if proposal.arrivals.is_empty() {
        let news = if incoming.rows.is_empty() {
            "That file holds no score, so nothing has changed."
        } else {
            "Every score in that file is here already."
        };
        match unread_lines(incoming) {
            Some(unread) => notices.tell(format!("{news} {unread}")),
            None if incoming.rows.is_empty() => notices.tell(news.to_owned()),
            None => notices.confirm(news.to_owned()),
        }
        return;
    }
    let has_played = |name: Name| {
        sheet.rows().iter().any(|score| score.name == name)
            || rounds.players().any(|player| *player == name)
    };
    let is_player_new =
        !settings.player().is_some_and(has_played) && navigation.round_underneath().is_none();
    commands.insert_resource(Form { proposal, kept_apart: BTreeSet::new(), is_player_new });
    commands.trigger(Go::Open(DIALOG));
}

fn choose_owner(choice: On<ChooseOwner>, mut form: If<ResMut<Form>>) {
    if choice.is_kept_apart {
        form.kept_apart.insert(choice.written.clone());
    } else {
        form.kept_apart.remove(&choice.written);
    }
}

fn agree(_: On<Agree>, form: If<Res<Form>>, mut commands: Commands) {
    commands.trigger(Import(form.proposal.rows(&form.kept_apart)));
    commands.trigger(Go::CloseDialog);
}

fn report(
    imported: On<Imported>,
    form: If<Res<Form>>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
) {
    let mut news = format!("Added {}.", counted(imported.0, "score", "scores"));
    if let Some(name) = form.successor(settings.player()) {
        settings.set_player(name);
        news += &format!(" You are playing as {name}.");
    }
    notices.offer = None;
    notices.confirm(news);
}

fn show(ui: Res<RootUi>, form: Res<Form>, settings: Res<Settings>) {
    let Proposal { incoming, arrivals } = &*form.proposal;
    let new_scores = form.new_scores();
    // A shopping list reads as names and points too, and a score cannot be taken out again.
    let is_ours = incoming.rows.iter().any(|score| score.code.is_some());
    let button = |label: &str, leads| {
        if leads { Button::primary(label).leading(true) } else { Button::new(label) }
    };
    let add = button(&format!("Add {}", counted(new_scores, "score", "scores")), is_ours);
    let buttons = [add.sends(Agree), button("Cancel", !is_ours).sends(Go::CloseDialog)];
    layout::dialog(&ui, "Bring these scores in?", layout::DIALOG_WIDTH, buttons, |ui| {
        let mut unlisted = 0;
        for (index, arrival) in arrivals.iter().enumerate() {
            if index < MOST_LISTED || arrival.twin.is_some() {
                ui.push_id(index, |ui| show_arrival(ui, arrival, &form.kept_apart));
            } else {
                unlisted += 1;
            }
        }
        if unlisted > 0 {
            ui.label(format!("And {}.", counted(unlisted, "more player", "more players")));
        }
        if new_scores < incoming.rows.len() {
            let known = counted(incoming.rows.len() - new_scores, "score", "scores");
            ui.label(soft(format!("Here already: {known}.")));
        }
        if let Some(unread) = unread_lines(incoming) {
            ui.colored_label(theme::CORAL, legible(&unread));
        }
        if let Some(name) = form.successor(settings.player()) {
            ui.label(format!("You will go on as {}.", legible(name.as_str())));
        }
        if !is_ours {
            ui.colored_label(theme::GOLD, "This game did not write that file. Check the names.");
        }
    });
}

fn show_arrival(ui: &mut Ui, arrival: &Arrival, kept_apart: &BTreeSet<Name>) {
    let (owner, new_scores) = arrival.outcome(kept_apart);
    let is_kept_apart = *owner == arrival.name;
    let scores = counted(new_scores, "score", "scores");
    let gain =
        if is_kept_apart && !arrival.is_known { format!("{scores}, new player") } else { scores };
    theme::inset(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_wrapped(|ui| {
            ui.label(strong(legible(owner.as_str()), 15.0));
            ui.label(soft(gain));
        });
        let Some((twin, _)) = &arrival.twin else { return };
        let [as_twin, as_written] =
            [twin, &arrival.name].map(|name| format!("As {}", legible(name.as_str())));
        let choices = [(false, as_twin.as_str()), (true, as_written.as_str())];
        if let Some(is_kept_apart) = widgets::choices(ui, is_kept_apart, &choices) {
            ui.send(ChooseOwner { written: arrival.name.clone(), is_kept_apart });
        }
    });
}

fn unread_lines(scores: &Scores) -> Option<String> {
    const LISTED: usize = 3;
    let mut sentences: Vec<String> = scores.unreadable.iter().take(LISTED).map(sentence).collect();
    if scores.unreadable_count > LISTED {
        sentences.push(format!("In all, {} lines were not read.", scores.unreadable_count));
    }
    (!sentences.is_empty()).then(|| sentences.join(" "))
}
