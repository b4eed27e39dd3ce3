//! The lines of `tests/data/golden-*.tsv`, made afresh. A browser's build is checked by them too.

use bevy::ecs::world::World;

use super::command::Command;
use super::{Code, Daily, DailyKind, Playable, Round, Rules};
use crate::game::Standing;
use crate::snowball::{Cells, Roundup, Snowball, SureShot};
use crate::wumpus::{Twists, Wumpus, WumpusRules, all_numbers};

/// The line as this build would write it. Its first field is a code, a date or a kind of round.
///
/// The site's tests call it in a small build of their own, so the published site need not have it.
#[cfg_attr(target_family = "wasm", wasm_bindgen::prelude::wasm_bindgen(js_name = dealAgain))]
pub fn deal_again(line: &str) -> Option<String> {
    let fields: Vec<&str> = line.split('\t').collect();
    if let Ok(date) = fields[0].parse() {
        let [puzzle, cave] =
            [DailyKind::Puzzle, DailyKind::Cave].map(|kind| Daily { kind, date }.codes()[0]);
        return Some(format!("{date}\t{puzzle}\t{}\t{cave}\t{}", puzzle.rules, cave.rules));
    }
    if let Ok(code) = fields[0].parse::<Code>() {
        // A layout has no seed, and its title stands there.
        let seed =
            code.seed().map_or(code.title().unwrap_or("-").to_owned(), |seed| seed.to_string());
        return Some(format!("{code}\t{}\t{seed}\t{}", code.rules, fingerprint(code)));
    }
    // A puzzle's seed is vetted, so these pin the reasoners as well.
    let rules = fields.last()?.parse::<Code>().ok()?.rules;
    let codes: Vec<String> =
        (1..fields.len() as u32).map(|seed| Code::deal(rules, seed).to_string()).collect();
    Some(format!("{rules}\t{}", codes.join("\t")))
}

/// The round after those of `tokens` that are its game's and are allowed.
pub(super) fn played<G: Playable>(
    world: &mut World,
    code: Code,
    tokens: &[impl AsRef<str>],
) -> Round<G> {
    let mut round = Round::deal(world, code);
    let commands = tokens.iter().filter_map(|token| Command::parse(code.rules, token.as_ref()));
    for command in commands.filter_map(G::command) {
        let _ = round.play(world, command);
    }
    round
}

/// All that a code decides, short of the player's own choices.
fn fingerprint(code: Code) -> String {
    let mut world = World::new();
    match code.rules {
        Rules::Wumpus(_) => {
            let seen = played::<Wumpus>(&mut world, code, &["cheat"]).seen;
            let map = seen.letters(|room| seen.map[room]).replace(' ', "").replace('\n', "/");
            let numbers = Wumpus::layout(code).as_ref().map(all_numbers).unwrap_or_default();
            let lanterns: Vec<String> = seen.lanterns.iter().map(|room| room.token()).collect();
            match seen.rules {
                WumpusRules::Delve(..) => format!("{map} {numbers} {}", lanterns.join(",")),
                _ if code.rules.twists() == Twists::NONE => map,
                _ => format!("{map} {numbers}"),
            }
        }
        Rules::SureShot(_) => {
            let tokens = ["0x0", "2x2", "4x1", "1x3", "3x4", "2x0"];
            let seen = played::<SureShot>(&mut world, code, &tokens).seen;
            let cells =
                |cells: Cells| cells.iter().map(|cell| cell.token()).collect::<Vec<_>>().join(",");
            let places = |throws| {
                let targets = seen.glade_after(throws).targets();
                targets
                    .map(|(animal, places)| format!("{}@{}", animal.target(), cells(places)))
                    .collect::<Vec<_>>()
                    .join(" ")
            };
            let replies: Vec<String> = (0..=seen.turns.len()).map(places).collect();
            format!("{} / {}", cells(seen.glade().trees), replies.join(" / "))
        }
        Rules::Roundup(_) => {
            let herd = Round::<Roundup>::deal(&mut world, code).seen.herd();
            let animals = herd
                .members()
                .iter()
                .map(|member| format!("{}@{}", member.animal.id(), member.cell.token()));
            let ground = herd.ground;
            let ice = ground.ice.iter().map(|cell| format!("ice@{}", cell.token()));
            let deep = ground.is_deep.then(|| "deep".to_owned());
            let trees = ground.trees.iter().map(|tree| tree.token());
            trees.chain(animals).chain(ice).chain(deep).collect::<Vec<_>>().join(" ")
        }
        Rules::Snowball(_) => {
            let tokens = ["0x0", "e", "1x2", "s", "2x1", "w", "0x2", "2x2"];
            let seen = played::<Snowball>(&mut world, code, &tokens).seen;
            let shots = seen.turns.iter().flat_map(|turn| &turn.shots).map(|shot| shot.at);
            let cells = [seen.player]
                .into_iter()
                .chain(crate::snowball::target_positions(&world))
                .chain(shots);
            cells.map(|cell| cell.token()).collect::<Vec<_>>().join(" ")
                + &format!(" ={}", seen.points())
        }
    }
}
