//! Resources that are worked out on a thread, so that no frame waits for them.

use std::sync::mpsc::{self, Receiver};

use bevy::ecs::component::Mutable;
use bevy::ecs::system::SystemParam;
use bevy::platform::cell::SyncCell;
use bevy::prelude::*;

use super::Step;
use super::saving::Waking;

pub(super) fn plugin<T: Resource<Mutability = Mutable> + Default>(app: &mut App) {
    app.init_resource::<T>().add_systems(Update, take_results::<T>.in_set(Step::Advance));
}

#[derive(Resource)]
struct Pending<T: Resource>(SyncCell<Receiver<T>>);

#[derive(SystemParam)]
pub(super) struct Background<'w, 's> {
    waking: Res<'w, Waking>,
    commands: Commands<'w, 's>,
}

impl Background<'_, '_> {
    /// `work` hands in each new value of the resource, and is told false once newer work replaces it.
    pub fn work_out<T: Resource>(
        &mut self,
        work: impl FnOnce(&dyn Fn(T) -> bool) + Send + 'static,
    ) {
        let ((sender, results), wake) = (mpsc::channel(), self.waking.0.clone());
        std::thread::spawn(move || work(&|value| sender.send(value).map(|()| wake()).is_ok()));
        self.commands.insert_resource(Pending(SyncCell::new(results)));
    }
}

fn take_results<T: Resource<Mutability = Mutable>>(
    pending: Option<ResMut<Pending<T>>>,
    mut resource: ResMut<T>,
) {
    if let Some(latest) = pending.and_then(|mut pending| pending.0.get().try_iter().last()) {
        *resource = latest;
    }
}
