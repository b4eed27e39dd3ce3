//! What the command line, or a link, asked to see first.

use bevy::prelude::*;

use super::input::InputQueue;
use super::menus::ProposeName;
use super::play::{AfterNaming, StartRound, Watch};
use super::saving::{ReceiveReplies, ScoreSheet};
use crate::round::{Code, Name, Origin, Record};

pub(super) fn plugin(app: &mut App) {
    // The scores say who is known, and which rounds have been played.
    let scores_are_in = |sheet: Res<ScoreSheet>| sheet.has_been_read();
    let open = open.run_if(resource_exists::<Launch>).run_if(scores_are_in);
    app.add_systems(First, open.after(ReceiveReplies));
}

#[derive(Resource, Clone)]
pub(crate) enum Launch {
    Title,
    Play(Code, Option<Name>),
    Replay(Record),
    /// The round that was in view when a browser's page loaded itself again.
    #[cfg(target_family = "wasm")]
    Return(StartRound),
}

fn open(launch: Res<Launch>, mut queue: ResMut<InputQueue>, mut commands: Commands) {
    commands.remove_resource::<Launch>();
    match launch.clone() {
        Launch::Title => {}
        Launch::Play(code, name) => {
            let start = StartRound { code, origin: Origin::Unknown };
            match name {
                Some(name) => queue.send(ProposeName { name, then: AfterNaming::Start(start) }),
                None => queue.send(start),
            }
        }
        Launch::Replay(record) => queue.send(Watch(record)),
        #[cfg(target_family = "wasm")]
        Launch::Return(start) => queue.send(start),
    }
}
