//! Speed and memory of everything that needs no window: `cargo bench --features internals`.

use std::alloc::{GlobalAlloc, Layout, System};
use std::hint::black_box;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use snowball_wumpus::internals;

static HELD: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct Counting;

// SAFETY: every call goes straight to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // Plain loads and stores, since the benchmark has one thread and must not be slowed.
        let held = HELD.load(Relaxed) + layout.size();
        HELD.store(held, Relaxed);
        PEAK.store(PEAK.load(Relaxed).max(held), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.store(HELD.load(Relaxed) - layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// Milliseconds taken, and the most kilobytes that `work` held at once.
fn measure<T>(work: impl FnOnce() -> T) -> (f64, usize) {
    let (before, start) = (HELD.load(Relaxed), Instant::now());
    PEAK.store(before, Relaxed);
    let _kept = black_box(work());
    (start.elapsed().as_secs_f64() * 1000.0, (PEAK.load(Relaxed) - before) / 1000)
}

fn print_spread(what: &str, mut times: Vec<f64>) {
    times.sort_by(f64::total_cmp);
    let [median, high, most] =
        [0.5, 0.99, 1.0].map(|at| times[((times.len() - 1) as f64 * at) as usize]);
    println!(
        "{what}: median {median:.2} ms, 99% {high:.2} ms, most {most:.2} ms ({} runs)",
        times.len()
    );
}

fn main() {
    for games in [100_000, 1_000_000] {
        let (time, memory) = measure(|| internals::random_rounds(games));
        println!(
            "{games} random rounds: {:.0} a second, peak {memory} kB",
            games as f64 / time * 1000.0
        );
    }

    let (mut throws, mut steps, mut reviews) = (Vec::new(), Vec::new(), Vec::new());
    for seed in 0..200 {
        internals::snowball_hints(seed, &mut |hint| throws.push(measure(hint).0));
        internals::cave_hints(seed, &mut |hint| steps.push(measure(hint).0), &mut |review| {
            reviews.push(measure(review).0);
        });
    }
    print_spread("Snowball hint, 12×12 with 8 aiming targets", throws);
    print_spread("Hunt hint, expert", steps);
    print_spread("Hunt review, expert", reviews);
    let deals = (0..2000).map(|seed| measure(|| internals::deal_expert(seed)).0);
    print_spread("Dealing an expert cave", deals.collect());

    for rounds in [10_000, 100_000] {
        let mut file = "name\tpoints\tmode\tresult\tassisted\tdate\trecord\n".to_owned();
        for round in 0..rounds {
            let (player, points) = (round % 50, round % 47);
            file +=
                &format!("Player {player}\t{points}\tsnowball\twin\tno\t2026-03-04T18:30:00Z\t");
            file += "S00-000-1WS:1x1.n.3x2.stay.4x0.e.2x2.s.0x3\n";
        }
        let (time, memory) = measure(|| {
            let (count, scores) = internals::open_scores(file.as_bytes());
            assert_eq!(count, rounds);
            scores
        });
        let plain = csv::ReaderBuilder::new().delimiter(b'\t').from_reader(file.as_bytes());
        let (peer, _) = measure(|| plain.into_records().collect::<Vec<_>>());
        println!(
            "Opening {rounds} scores: {time:.0} ms ({:.1}× a bare csv read), peak {memory} kB",
            time / peer
        );
    }
}
