//! Deals a random round. A cave that has to be vetted is dealt on a thread, so no frame waits.

use std::thread::JoinHandle;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::Start;
use crate::round::{Code, Rules};
use crate::window::Step;
use crate::window::input::InputQueue;
use crate::window::navigation::{Dialog, Go};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        start_once_dealt.run_if(in_state(Dialog::Dealing)).in_set(Step::Advance),
    );
}

#[derive(Resource)]
struct Dealer(Option<JoinHandle<Code>>);

pub(super) fn deal(rules: Rules, commands: &mut Commands) {
    if rules.level().is_none() {
        return commands.trigger(Start::Round(Code::random(rules)));
    }
    commands.insert_resource(Dealer(Some(std::thread::spawn(move || Code::random(rules)))));
    commands.trigger(Go::Open(Dialog::Dealing));
}

fn start_once_dealt(
    mut dealer: ResMut<Dealer>,
    mut queue: ResMut<InputQueue>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    redraw.write(RequestRedraw);
    if let Some(thread) = dealer.0.take_if(|thread| thread.is_finished()) {
        let start = thread.join().ok().map(|code| Start::Round(code).into());
        queue.send_first([Go::CloseDialog.into()].into_iter().chain(start).collect());
    }
}
