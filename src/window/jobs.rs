//! Work that is too long for a frame. A job is made of short steps, so that it can be cancelled
//! between two of them, and can do without threads.
//!
//! Bevy's task pools would not serve: in a browser they run on the page's own thread, and here
//! too, unless its `multi_threaded` feature is built.
//!
//! To use one, give [`JobRunner::start`] a closure that does a little work on each call, keep the
//! [`Job`] in a resource or a `Local`, and call [`Job::poll`] from a system once a frame. On a
//! desktop a thread calls the closure. In a browser `poll` itself does, for a slice of each frame.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

/// How much of a frame a job takes where there are no threads.
const TIME_SLICE: Duration = Duration::from_millis(8);

/// Asks the sleeping app for a frame, from any thread.
pub(super) type Waker = Arc<dyn Fn() + Send + Sync>;

/// The platform provides it.
#[derive(Resource, Clone)]
pub(super) struct JobRunner {
    pub waker: Waker,
    pub has_threads: bool,
}

/// What one step of a job came to.
pub(super) enum JobStep<T> {
    Working,
    /// A result to show until there is a better one.
    Partial(T),
    Done(T),
}

type Work<T> = Box<dyn FnMut() -> JobStep<T> + Send>;

/// Dropping it cancels the work.
pub(super) struct Job<T> {
    // A resource must be `Sync`. Nothing ever waits for this lock.
    place: Mutex<Workplace<T>>,
    is_cancelled: Arc<AtomicBool>,
}

enum Workplace<T> {
    Thread(mpsc::Receiver<JobStep<T>>),
    Frames(Work<T>, Waker),
    /// It is done, or has panicked.
    Finished,
}

impl JobRunner {
    /// Calls `step` until it is done.
    pub fn start<T: Send + 'static>(
        &self,
        step: impl FnMut() -> JobStep<T> + Send + 'static,
    ) -> Job<T> {
        let is_cancelled = Arc::new(AtomicBool::new(false));
        let waker = self.waker.clone();
        let place = if self.has_threads {
            Workplace::Thread(spawn(Box::new(step), is_cancelled.clone(), waker))
        } else {
            waker();
            Workplace::Frames(Box::new(step), waker)
        };
        Job { place: Mutex::new(place), is_cancelled }
    }
}

/// Wakes the app when a thread ends, even by a panic. Drop it after the thread's channel.
pub(super) struct WakeOnDrop(pub Waker);

impl Drop for WakeOnDrop {
    fn drop(&mut self) {
        (self.0)();
    }
}

fn spawn<T: Send + 'static>(
    mut step: Work<T>,
    is_cancelled: Arc<AtomicBool>,
    waker: Waker,
) -> mpsc::Receiver<JobStep<T>> {
    let (sender, results) = mpsc::channel();
    std::thread::spawn(move || {
        let waker = WakeOnDrop(waker);
        // Locals are dropped in reverse order, and before anything that the closure captured. As
        // a local, the sender closes first, so the frame that the waker asks for finds it closed.
        let sender = sender;
        while !is_cancelled.load(Ordering::Relaxed) {
            // A send fails only once the job is cancelled.
            match step() {
                JobStep::Working => {}
                partial @ JobStep::Partial(_) => {
                    let _ = sender.send(partial);
                    (waker.0)();
                }
                done @ JobStep::Done(_) => {
                    let _ = sender.send(done);
                    return;
                }
            }
        }
    });
    results
}

impl<T> Job<T> {
    /// The latest result since the last call. Call it once a frame.
    pub fn poll(&mut self) -> Option<T> {
        let place = self.place.get_mut().unwrap_or_else(PoisonError::into_inner);
        let start = Instant::now();
        let mut latest = None;
        loop {
            let step = match place {
                Workplace::Finished => return latest,
                Workplace::Thread(results) => match results.try_recv() {
                    Ok(step) => step,
                    Err(mpsc::TryRecvError::Empty) => return latest,
                    Err(mpsc::TryRecvError::Disconnected) => break,
                },
                Workplace::Frames(_, waker) if start.elapsed() > TIME_SLICE => {
                    waker();
                    return latest;
                }
                Workplace::Frames(step, _) => step(),
            };
            match step {
                JobStep::Working => {}
                JobStep::Partial(result) => latest = Some(result),
                JobStep::Done(result) => {
                    latest = Some(result);
                    break;
                }
            }
        }
        *place = Workplace::Finished;
        latest
    }

    /// As far as the last [`poll`](Self::poll) knows.
    pub fn is_finished(&mut self) -> bool {
        matches!(self.place.get_mut(), Ok(Workplace::Finished))
    }

    /// For a result that this frame cannot do without. None if the job panicked.
    pub fn wait(mut self) -> Option<T> {
        loop {
            let step = match self.place.get_mut().ok()? {
                Workplace::Thread(results) => results.recv().ok()?,
                Workplace::Frames(step, _) => step(),
                Workplace::Finished => return None,
            };
            if let JobStep::Done(result) = step {
                return Some(result);
            }
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn runners() -> [JobRunner; 2] {
        [true, false].map(|has_threads| JobRunner { waker: Arc::new(|| {}), has_threads })
    }

    fn eventually(what: &str, mut is_so: impl FnMut() -> bool) {
        let start = Instant::now();
        while !is_so() {
            assert!(start.elapsed().as_secs() < 60, "gave up waiting for {what}");
        }
    }

    #[test]
    fn a_job_gives_its_last_result_with_threads_or_without() {
        for runner in runners() {
            let count_to_five = || {
                let mut count = 0;
                runner.start(move || {
                    count += 1;
                    if count < 5 { JobStep::Partial(count) } else { JobStep::Done(count) }
                })
            };
            let mut job = count_to_five();
            eventually("the result", || job.poll() == Some(5));
            assert!(job.is_finished());
            assert_eq!(count_to_five().wait(), Some(5));
        }
    }

    #[test]
    fn an_endless_job_holds_up_no_frame_and_stops_when_it_is_dropped() {
        for runner in runners() {
            let held = Arc::new(());
            let by_the_job = held.clone();
            let mut job = runner.start(move || {
                let _held = &by_the_job;
                JobStep::<()>::Working
            });
            assert_eq!((job.poll(), job.is_finished()), (None, false));
            drop(job);
            eventually("the work to stop", || Arc::strong_count(&held) == 1);
        }
    }
}
