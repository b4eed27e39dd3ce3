//! Runs the saver on a thread of its own or, where there are none, at the start of each frame.
//!
//! It is no job, since it never ends and must never be cancelled.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, TryRecvError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;

use super::saver::{Reply, Request, Saver};
use crate::window::jobs::{JobRunner, WakeOnDrop, Waker};

/// One look at the score file this often costs far less than waking the window to look.
const LOOK_EVERY: Duration = Duration::from_millis(500);

#[derive(Resource)]
pub(crate) struct SavingTask {
    worker: SyncCell<Worker>,
    /// Too slight to be written at once, but not to be lost.
    deferred: Option<Request>,
}

enum Worker {
    Thread { requests: Sender<Request>, replies: Receiver<Reply>, thread: JoinHandle<()> },
    Frames(Threadless),
    Dead,
}

/// A saver that works on its caller's thread. It is shared, so that a browser can reach it from a
/// hidden page, which gets no frames.
#[derive(Clone)]
pub(super) struct Threadless {
    saver_and_replies: Arc<Mutex<(Saver, Vec<Reply>)>>,
    waker: Waker,
}

impl Threadless {
    pub fn send(&self, request: Request) {
        let (saver, replies) = &mut *self.lock();
        replies.extend(saver.serve(vec![request]));
        if !replies.is_empty() {
            (self.waker)();
        }
    }

    fn replies(&self) -> Vec<Reply> {
        let (saver, replies) = &mut *self.lock();
        replies.extend(saver.serve(Vec::new()));
        std::mem::take(replies)
    }

    fn lock(&self) -> MutexGuard<'_, (Saver, Vec<Reply>)> {
        self.saver_and_replies.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl SavingTask {
    pub(super) const DIED: &str = "Saving has stopped after a fault in the game. \
        Nothing that you play now will be kept until you start it again.";

    pub(super) fn start(saver: Saver, runner: &JobRunner) -> Self {
        let waker = runner.waker.clone();
        let worker = if runner.has_threads {
            let (requests, from_window) = mpsc::channel();
            let (to_window, replies) = mpsc::channel();
            let thread = std::thread::spawn(move || {
                let waker = WakeOnDrop(waker);
                serve(saver, &from_window, to_window, &waker.0);
            });
            Worker::Thread { requests, replies, thread }
        } else {
            let saver_and_replies = Arc::new(Mutex::new((saver, Vec::new())));
            Worker::Frames(Threadless { saver_and_replies, waker })
        };
        Self { worker: SyncCell::new(worker), deferred: None }
    }

    pub(super) fn is_dead(&mut self) -> bool {
        matches!(self.worker.get(), Worker::Dead)
    }

    pub(super) fn threadless(&mut self) -> Option<Threadless> {
        if let Worker::Frames(saver) = self.worker.get() { Some(saver.clone()) } else { None }
    }

    /// Anything deferred goes first, so that an older time never overwrites a newer command.
    pub(super) fn send(&mut self, request: Request) {
        self.send_deferred();
        match self.worker.get() {
            Worker::Thread { requests, .. } => {
                // If the thread has died, the next call of `replies` says so.
                let _ = requests.send(request);
            }
            Worker::Frames(saver) => saver.send(request),
            Worker::Dead => {}
        }
    }

    /// In place of any request that is deferred already.
    pub(super) fn send_later(&mut self, request: Request) {
        self.deferred = Some(request);
    }

    pub(super) fn send_deferred(&mut self) {
        if let Some(request) = self.deferred.take() {
            self.send(request);
        }
    }

    pub(super) fn replies(&mut self) -> Vec<Reply> {
        let worker = self.worker.get();
        let mut all = Vec::new();
        match worker {
            Worker::Thread { replies, .. } => loop {
                match replies.try_recv() {
                    Ok(reply) => all.push(reply),
                    Err(TryRecvError::Empty) => break,
                    Err(TryRecvError::Disconnected) => {
                        all.push(Reply::Died);
                        *worker = Worker::Dead;
                        break;
                    }
                }
            },
            Worker::Frames(saver) => all = saver.replies(),
            Worker::Dead => {}
        }
        all
    }
}

/// However the window ends, by Cmd+Q on a Mac too, all that it has sent is written first.
impl Drop for SavingTask {
    fn drop(&mut self) {
        self.send_deferred();
        if let Worker::Thread { requests, thread, .. } =
            std::mem::replace(self.worker.get(), Worker::Dead)
        {
            drop(requests);
            // A panic there has been reported already.
            let _ = thread.join();
        }
    }
}

fn serve(
    mut saver: Saver,
    from_window: &Receiver<Request>,
    to_window: Sender<Reply>,
    waker: &Waker,
) {
    let mut requests = Vec::new();
    loop {
        for reply in saver.serve(requests) {
            if to_window.send(reply).is_ok() {
                waker();
            }
        }
        requests = match from_window.recv_timeout(LOOK_EVERY) {
            Ok(first) => std::iter::once(first).chain(from_window.try_iter()).collect(),
            Err(RecvTimeoutError::Timeout) => Vec::new(),
            Err(RecvTimeoutError::Disconnected) => {
                saver.serve(vec![Request::Close]);
                return;
            }
        };
    }
}
