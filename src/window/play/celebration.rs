//! A fanfare and a shower of stars, for a win that is more than an ordinary one.

use bevy::prelude::*;

use super::finish::{EndCardExtras, Finish};
use super::shows_end_card;
use crate::store::Settings;
use crate::window::audio::Sound;
use crate::window::navigation::{Screen, Stage};
use crate::window::panels::{Layer, RootUi};
use crate::window::theme::stars::Shower;

pub(super) fn plugin(app: &mut App) {
    // A card that is reopened from its review does not pass through `Stage::Ending`.
    app.add_systems(OnEnter(Stage::Ending), |mut commands: Commands| {
        commands.init_resource::<Cheer>()
    })
    .add_systems(OnExit(Screen::Play), |mut commands: Commands| commands.remove_resource::<Cheer>())
    .add_systems(Update, celebrate.run_if(shows_end_card).in_set(Layer::Effects));
}

/// It holds a shower once the fanfare has sounded.
#[derive(Resource, Default)]
struct Cheer(Option<Shower>);

fn celebrate(
    ui: Res<RootUi>,
    finish: Res<Finish>,
    extras: Res<EndCardExtras>,
    settings: Res<Settings>,
    mut cheer: If<ResMut<Cheer>>,
    mut sounds: MessageWriter<Sound>,
) {
    if finish.feat(&extras).is_none() {
        return;
    }
    let shower = cheer.0.0.get_or_insert_with(|| {
        sounds.write(Sound::Fanfare);
        Shower::default()
    });
    if !settings.is_motion_reduced() {
        shower.paint(&ui, 60);
    }
}
