//! A cave's keys, and its entries in the menu.

use bevy::prelude::*;

use super::controls::{Control, Tool};
use crate::round::{GameKind, Mode, Playable};
use crate::window::input::{Bind, Binding, Intent, Key, binding};
use crate::window::navigation::{KeyContext, Location};
use crate::window::play::{AfterNaming, AskForHint, AskWhoPlays, Leave, MenuEntries, SetUp};
use crate::wumpus::{Command, Mark, Wumpus, WumpusRules};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(fill_menu);
    for mode in GameKind::Wumpus.modes() {
        if let Some(rules) = Wumpus::rules(mode.default_rules()) {
            bind(app, mode, rules);
        }
    }
}

fn bind(app: &mut App, mode: Mode, rules: WumpusRules) {
    let facts = rules.facts();
    let key = |letter, intent: Intent| binding(Key::Typed(letter), intent);
    let priced = |letter, intent: Intent, what, points: i64| {
        key(letter, intent).help(format!("{what}, for {} points", -points))
    };
    let mut keys = vec![
        Binding::of(Key::moves(Control::Toward))
            .and(Binding::of(Key::arrows(Control::Toward)))
            .help("move"),
    ];
    if facts.has_clues {
        let marks = [('p', Mark::Pit), ('s', Mark::Safe), ('w', Mark::Wumpus), ('y', Mark::Maybe)];
        keys.extend([
            key('e', Control::Explore.into()).help("enter rooms that are clear"),
            binding(Key::Space, Control::FinishNumber).help("or click: finish a number"),
            Binding::undo(Control::UndoMarks).help("undo a mark"),
            key('m', Control::Take(Tool::Chalk).into()).help("mark rooms (or right-click)"),
            key('u', Control::Take(Tool::Pencil).into()).help("suppose, in pencil"),
            key('f', Control::Take(Tool::Bow(None)).into()).help("aim, then Enter to fire"),
            Binding::of(
                marks.map(|(letter, mark)| (Key::Typed(letter), Control::Mark(Some(mark)))),
            ),
            binding(Key::Enter, Control::Use),
            Binding::of([(Key::Erase, Control::Mark(None)), (Key::Escape, Control::PutAway)]),
        ]);
    }
    if let Some(points) = facts.look_points {
        keys.push(priced('v', Control::Play(Command::Look).into(), "look", points));
    }
    if facts.has_clues {
        keys.push(key('h', AskForHint.into()).help("hint").aid());
        keys.push(key('c', cheat(rules).into()).help("show all, for no stars").aid());
    } else {
        keys.push(priced('c', cheat(rules).into(), "show all", facts.cheat_points));
    }
    let [restart, quit] = ways_out(rules);
    let scored = [
        key('r', restart.into())
            .and(key('n', AskWhoPlays(AfterNaming::NewDeal).into()))
            .help("new cave, new player"),
        key('q', quit.into()).help("quit"),
    ];
    let is_on = move |now: &KeyContext| now.mode == Some(mode) && now.is_playing();
    app.bind(is_on, keys).bind(move |now| is_on(now) && !now.is_practice, scored);
}

/// R and Q. A hunt can be long work, so nothing ends or spoils one on a single key.
pub(super) fn ways_out(rules: WumpusRules) -> [Leave; 2] {
    if rules.facts().has_clues {
        [Leave::AskForAnother, Leave::AskForHome]
    } else {
        [Leave::ForAnother, Leave::ForHome]
    }
}

pub(super) fn cheat(rules: WumpusRules) -> Control {
    if rules.facts().has_clues { Control::AskToCheat } else { Control::Play(Command::Cheat) }
}

fn fill_menu(set_up: On<SetUp<Wumpus>>, location: Res<Location>, mut entries: ResMut<MenuEntries>) {
    let rules = set_up.rules;
    entries.0.clear();
    if location.climb().is_some() {
        return;
    }
    if rules.facts().has_clues {
        entries.0.push(("Show the whole cave".to_owned(), cheat(rules).into()));
    }
    if !location.is_practice() {
        let another = if location.is_at_a_chosen_stop() { "Play again" } else { "New cave" };
        entries.0.push((another.to_owned(), Leave::AskForAnother.into()));
        entries.0.push(("New player".to_owned(), AskWhoPlays(AfterNaming::NewDeal).into()));
    }
}
