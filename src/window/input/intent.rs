//! Something that the player asks for: any event, held until its turn comes.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use bevy::prelude::*;

/// Each plugin names its own intents as events, and answers them with observers.
#[derive(Clone, Debug)]
pub(crate) struct Intent(Arc<dyn HeldEvent>);

trait HeldEvent: Any + Debug + Send + Sync {
    fn trigger(&self, world: &mut World);
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<E: Event<Trigger<'static>: Default> + Clone + Debug + PartialEq> HeldEvent for E {
    fn trigger(&self, world: &mut World) {
        world.trigger(self.clone());
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl<E: Event<Trigger<'static>: Default> + Clone + Debug + PartialEq> From<E> for Intent {
    fn from(event: E) -> Self {
        Self(Arc::new(event))
    }
}

impl PartialEq for Intent {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(&*other.0)
    }
}

impl Intent {
    #[cfg(test)]
    pub fn is_a<E: Any>(&self) -> bool {
        let event: &dyn Any = &*self.0;
        event.is::<E>()
    }

    pub(super) fn carry_out(&self, world: &mut World) {
        self.0.trigger(world);
        world.flush();
    }
}
