//! Everything that a key, a click or a button can ask for, and the one place that does it.

use bevy::ecs::world::World;

use super::{Dialog, Overlay, Place, Question, Replay, Screen, Session, Sitting};
use crate::game::{Game, Outcome};
use crate::grid::Position;
use crate::round::{Code, Command, GameKind, Name, Record, RecordError, Rules};
use crate::window::draw::board::BoardId;
use crate::window::sound::Sound;
use crate::window::{cave, fight};
use crate::wumpus::{CaveRules, Level};

#[derive(Clone, Debug)]
pub(crate) enum Action {
    Play(Command),
    Click {
        board: BoardId,
        cell: Position,
        secondary: bool,
    },
    Fight(fight::Control),
    Cave(cave::Control),
    /// A key that means nothing here, with what to say about it.
    Refuse(String),

    /// Asks first for whatever is missing: a name, or leave to end an unfinished round.
    Start(Code),
    /// With no code, the next round of the mode in play.
    StartAs(Name, Option<Code>),
    /// Ends any unfinished round of that game as a quit.
    Replace(Code),
    Continue(GameKind),
    PlayAgain,
    GiveUp,
    /// Leaves the round to be continued later.
    ToTitle,

    Open(Dialog),
    CloseDialog,
    Visit(Place),
    Back,
    Seek(usize),
    ToggleHidden,
    Practise,
    MoveSelection(isize),
    ReplaySelected,

    Retry,
    DismissNotices,
    ToggleMute,
    SampleVolume,
    ToggleFullScreen,
    Exit,
}

impl Session {
    pub fn carry_out(&mut self, world: &mut World, action: Action) {
        match action {
            Action::Play(_)
            | Action::Click { .. }
            | Action::Fight(_)
            | Action::Cave(_)
            | Action::Refuse(_) => self.play(world, action),

            Action::Start(code) => self.start(world, code),
            Action::StartAs(name, code) => {
                self.desk.settings.name = name.to_string();
                match code {
                    Some(code) => self.start(world, code),
                    None => self.start_another(world, Some(name)),
                }
            }
            Action::Replace(code) => {
                self.desk.give_up(code.rules.game());
                self.start(world, code);
            }
            Action::Continue(game) => {
                if let Some(round) = self.desk.ledger.unfinished(game).cloned() {
                    self.restart_at(world, Place::Round(Some(round.name), round.record));
                }
            }
            Action::PlayAgain => self.start_another(world, None),
            Action::GiveUp => {
                if let Screen::Play(sitting) = &self.screen
                    && sitting.name.is_some()
                {
                    self.desk.give_up(sitting.round.record.code.rules.game());
                }
                self.restart_at(world, Place::Title);
            }
            Action::ToTitle => self.restart_at(world, Place::Title),

            Action::Open(dialog) => self.open_dialog(dialog),
            Action::CloseDialog => self.set_dialog(None),
            Action::Visit(place) => self.visit(world, place),
            Action::Back => {
                let place = self.way_back.pop().unwrap_or(Place::Title);
                self.go(world, place);
            }
            Action::Seek(_) | Action::ToggleHidden | Action::Practise => self.replay(world, action),
            Action::MoveSelection(rows) => {
                self.score_view.move_selection(rows);
                self.drop_focus = true;
            }
            Action::ReplaySelected => {
                match self.score_view.selected_record(&self.desk.feed.scores) {
                    Some(Ok(record)) => self.visit(world, Place::Replay(record, None)),
                    Some(Err(fault)) => self.cannot_replay(&fault),
                    None => {}
                }
            }

            Action::Retry => self.desk.retry(),
            Action::DismissNotices => self.desk.dismiss_notices(),
            Action::ToggleMute => self.desk.settings.muted ^= true,
            Action::SampleVolume => self.sounds.push(Sound::Hint),
            Action::ToggleFullScreen => self.desk.settings.full_screen ^= true,
            Action::Exit => self.exiting = true,
        }
    }

    fn open_dialog(&mut self, dialog: Dialog) {
        // Esc first puts the bow or the chalk away.
        if let (Dialog::Menu, Screen::Play(sitting)) = (&dialog, &mut self.screen)
            && sitting.tool.take().is_some()
        {
            return;
        }
        self.set_dialog(Some(dialog));
    }

    fn play(&mut self, world: &mut World, action: Action) {
        // Answering the question about cheating is the one way to play from inside a dialog.
        if matches!(self.dialog, Some(Dialog::Ask(Question::Cheat))) {
            self.set_dialog(None);
        }
        let Screen::Play(sitting) = &mut self.screen else { return };
        let commands_before = sitting.round.record.commands.len();
        if let Err(why) = sitting.act(world, action) {
            sitting.message = Some(why);
            self.sounds.push(Sound::Bump);
        }
        if sitting.lens.overlay != Overlay::Percentages {
            self.desk.overlay = sitting.lens.overlay;
        }
        let round = &sitting.round;
        if let Some(name) = sitting.name.clone()
            && round.record.commands.len() > commands_before
        {
            self.desk.note(name, round);
            self.desk.settings.taught |= round.seen.outcome() == Some(Outcome::Win)
                && round.record.code.rules == Rules::Cave(CaveRules::Hunt(Level::Easy));
        }
    }

    fn replay(&mut self, world: &mut World, action: Action) {
        let Screen::Replay(replay) = &mut self.screen else { return };
        match action {
            Action::Seek(step) => replay.seek(world, step),
            Action::ToggleHidden => replay.shows_hidden ^= true,
            _ => {
                let record = replay.practice_record();
                self.visit(world, Place::Round(None, record));
            }
        }
    }

    fn start(&mut self, world: &mut World, code: Code) {
        let Some(name) = self.desk.name() else {
            return self.set_dialog(Some(Dialog::Name { typed: String::new(), code: Some(code) }));
        };
        match self.desk.ledger.unfinished(code.rules.game()) {
            Some(round) if round.record.code == code && round.name == name => {
                return self.carry_out(world, Action::Continue(code.rules.game()));
            }
            Some(_) => return self.set_dialog(Some(Dialog::Ask(Question::Replace(code)))),
            None => {}
        }
        self.setup.follow(code.rules);
        self.restart_at(world, Place::Round(Some(name), Record { code, commands: Vec::new() }));
        let mode = code.rules.mode();
        if !self.desk.settings.introduced.iter().any(|known| known == mode.name()) {
            self.desk.settings.introduced.push(mode.name().to_owned());
            self.set_dialog(Some(Dialog::HowTo(mode)));
        }
    }

    /// Follows the round in view with another, for the same player unless `name` says otherwise.
    fn start_another(&mut self, world: &mut World, name: Option<Name>) {
        let Screen::Play(sitting) = &self.screen else { return };
        let code = sitting.round.record.code;
        let next = match (&sitting.name, name) {
            (None, None) => return self.carry_out(world, Action::Back),
            (None, Some(_)) => return self.start(world, Code::random(code.rules)),
            (Some(same), None) => {
                self.desk.settings.name = same.to_string();
                self.desk
                    .match_of(code)
                    .filter(|_| sitting.is_over())
                    .and_then(|day| day.after(code))
            }
            (Some(_), Some(_)) => None,
        };
        self.carry_out(world, Action::Replace(next.unwrap_or_else(|| Code::random(code.rules))));
    }

    fn restart_at(&mut self, world: &mut World, place: Place) {
        self.way_back.clear();
        self.go(world, place);
    }

    fn visit(&mut self, world: &mut World, place: Place) {
        self.way_back.push(self.here());
        if !self.go(world, place) {
            // The failed record has replaced the pieces in the world.
            self.carry_out(world, Action::Back);
        }
    }

    fn go(&mut self, world: &mut World, place: Place) -> bool {
        let screen = match place {
            Place::Title => Ok(Screen::Title),
            Place::Scores => Ok(Screen::Scores),
            Place::Round(name, record) => Sitting::open(world, name, &record, self.desk.overlay)
                .map(Box::new)
                .map(Screen::Play),
            Place::Replay(record, step) => {
                Replay::open(world, record, step).map(Box::new).map(Screen::Replay)
            }
        };
        screen.map(|screen| self.show(screen)).map_err(|fault| self.cannot_replay(&fault)).is_ok()
    }

    fn cannot_replay(&mut self, fault: &RecordError) {
        self.desk.tell(format!("That round cannot be replayed: {fault}"));
    }
}
