//! Starting and leaving rounds, and what must be asked first.

use bevy::prelude::*;

use super::{Choose, Clock, Dailies, dealing};
use crate::journey::Stop;
use crate::round::{Code, GameKind, Name, Record, Rules};
use crate::store::Settings;
use crate::window::input::{Bind, Intent, Key, binding};
use crate::window::navigation::{Dialog, Go, Naming, Place, Question, Stakes, Whereabouts};
use crate::window::saving::Saving;

pub(super) fn plugin(app: &mut App) {
    let leave_practice = binding(Key::Typed('q'), Leave::ForAnother).help("leave practice");
    app.add_observer(start)
        .add_observer(leave)
        .bind(|now| now.is_playing() && now.is_practice, [leave_practice]);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) enum Start {
    /// These three are the ways in: a code, a kind of round in free play, and a journey's stop.
    Given(Code),
    Free(Rules),
    Stop(Stop),
    /// Asks first for whatever is missing: a name, or leave to end an unfinished round.
    Round(Code),
    Any(Rules),
    As(Name, Naming),
    /// Ends the player's unfinished round of that game as a quit.
    Replacing(Code),
    Resume(GameKind),
}

/// A round that is on ends as a quit. Practice is left for its review, and not for another.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Leave {
    ForAnother,
    ForTitle,
    AskForAnother,
    AskForTitle,
}

fn start(
    start: On<Start>,
    place: Res<Place>,
    dailies: Res<Dailies>,
    mut settings: ResMut<Settings>,
    mut saving: Saving,
    mut commands: Commands,
) {
    let name = settings.name.parse::<Name>().ok();
    let waiting = |game| saving.rounds.waiting(name.as_ref()?, game).cloned();
    match (start.clone(), &name) {
        (Start::Any(rules), _) => dealing::deal(rules, &mut commands),
        (Start::Given(code), _) => {
            settings.on_journey = false;
            commands.trigger(Start::Round(code));
        }
        (Start::Free(rules) | Start::Stop(Stop { rules, .. }), _) => {
            settings.on_journey = matches!(*start, Start::Stop(_));
            commands.trigger(Start::Any(rules));
        }
        (Start::As(name, then), _) => {
            settings.name = name.to_string();
            match (then, place.code()) {
                (Naming::Play(code), _) => commands.trigger(Start::Round(code)),
                (Naming::NextRound, Some(left)) => {
                    place.player().inspect(|player| saving.give_up(player, left));
                    commands.trigger(Start::Any(left.rules));
                }
                _ => commands.trigger(Go::CloseDialog),
            }
        }
        (Start::Round(code), None) => commands.trigger(Go::Open(Dialog::Name(Naming::Play(code)))),
        (Start::Round(code), Some(name)) => match waiting(code.rules.game()) {
            Some(record) if record.code == code => commands.trigger(enter(name, record)),
            Some(record) => {
                // Any round in view has been given up, and must not be there to go back to.
                place.record().inspect(|_| commands.trigger(Go::TITLE));
                commands.trigger(replacing(&record, code, &dailies));
            }
            None => begin(name, code, &mut settings, &mut commands),
        },
        (Start::Replacing(code), Some(name)) => {
            waiting(code.rules.game()).inspect(|record| saving.give_up(name, record.code));
            commands.trigger(Start::Round(code));
        }
        (Start::Resume(game), Some(name)) => {
            waiting(game).into_iter().for_each(|record| commands.trigger(enter(name, record)));
        }
        (Start::Replacing(_) | Start::Resume(_), None) => {}
    }
}

fn enter(name: &Name, record: Record) -> Go {
    Go::To(Place::Round(record, Stakes::Scored { name: name.clone(), is_second_try: false }))
}

fn begin(name: &Name, code: Code, settings: &mut Settings, commands: &mut Commands) {
    commands.trigger(enter(name, Record::new(code)));
    let mode = code.rules.mode();
    // A journey leaves free play's choices alone, and teaches a sentence at a time.
    if !settings.on_journey {
        commands.trigger(Choose(code.rules));
    }
    if !settings.introduced.iter().any(|known| known == mode.name()) {
        settings.introduced.push(mode.name().to_owned());
        commands.trigger(Go::Open(if settings.on_journey {
            Dialog::Brief(mode)
        } else {
            Dialog::HowTo
        }));
    }
}

fn replacing(waiting: &Record, code: Code, dailies: &Dailies) -> Question {
    Question {
        title: "Start a new round?",
        text: format!("{} A new round records that one as a quit.", dailies.describe(waiting)),
        warning: dailies.warning(waiting),
        answers: vec![
            ("Start anew", Start::Replacing(code).into()),
            ("Continue it", Start::Resume(code.rules.game()).into()),
        ],
    }
}

fn leave(
    leave: On<Leave>,
    whereabouts: Whereabouts,
    dailies: Res<Dailies>,
    mut saving: ParamSet<(Saving, Clock)>,
    mut commands: Commands,
) {
    let Place::Round(record, stakes) = &*whereabouts.place else { return };
    let Stakes::Scored { name, .. } = stakes else {
        return commands.trigger(if *leave == Leave::ForTitle { Go::TITLE } else { Go::Back });
    };
    let ask = |title, text: &str, answer: (_, Leave)| Question {
        title,
        text: if record.is_begun() {
            text
        } else {
            "Nothing is played yet, so it leaves no score."
        }
        .to_owned(),
        warning: dailies.warning(record),
        answers: vec![(answer.0, Intent::from(answer.1))],
    };
    match *leave {
        Leave::AskForAnother => {
            let text = "This cave ends as a quit, and a new one is dealt.";
            commands.trigger(ask("Leave this cave?", text, ("New cave", Leave::ForAnother)));
        }
        Leave::AskForTitle => {
            let text = "It ends as a quit. To keep it for later, choose Title screen in the menu.";
            commands.trigger(ask("Give up this round?", text, ("Give up", Leave::ForTitle)));
        }
        Leave::ForTitle | Leave::ForAnother => {
            saving.p1().keep();
            saving.p0().give_up(name, record.code);
            let daily = dailies.holding(record.code).filter(|_| whereabouts.now().shows_end_card());
            // The standing is worked out on a thread, and may not know of this round's end yet.
            let rounds = saving.p0().rounds;
            let is_open = |&code: &Code| !rounds.has_ended(name, code);
            match daily.and_then(|daily| daily.progress.open_codes().find(is_open)) {
                _ if *leave == Leave::ForTitle => commands.trigger(Go::TITLE),
                Some(next) => commands.trigger(Start::Round(next)),
                None => commands.trigger(Start::Any(record.code.rules)),
            }
        }
    }
}
