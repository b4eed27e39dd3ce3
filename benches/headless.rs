//! Speed and memory of everything that needs no window: `cargo bench --features internals`.
//!
//! After `--`, the name of a table runs only that one, and a number sets its deals a row.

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
    let before = HELD.load(Relaxed);
    let start = Instant::now();
    PEAK.store(before, Relaxed);
    let _kept = black_box(work());
    (start.elapsed().as_secs_f64() * 1000.0, (PEAK.load(Relaxed) - before) / 1000)
}

/// The median, the 99th percentile and the most.
fn spread(mut times: Vec<f64>) -> [f64; 3] {
    times.sort_by(f64::total_cmp);
    [0.5, 0.99, 1.0].map(|at| times[((times.len() - 1) as f64 * at) as usize])
}

fn hunts(count: u32) {
    caves(internals::Cave::hunts(), count);
}

fn delves(count: u32) {
    caves(internals::Cave::delves(), count);
}

fn caves(kinds: Vec<internals::Cave>, count: u32) {
    println!(
        "| Cave | Coach wins | Deal: median, 99% | Open: most | Hint: 99%, most | Review: most, wandering | Deductions, by cases | Lanterns |"
    );
    for kind in kinds.into_iter().filter(|kind| is_wanted(&kind.name())) {
        let mut deals = Vec::new();
        let mut openings = Vec::new();
        let mut hints = Vec::new();
        let mut reviews = Vec::new();
        let mut wanderings = Vec::new();
        let mut rounds = Vec::new();
        for mut seed in 0..count {
            deals.push(measure(|| seed = kind.deal(seed)).0);
            openings.push(measure(|| kind.open(seed)).0);
            let mut hint = |work: &mut dyn FnMut()| hints.push(measure(work).0);
            let mut review = |work: &mut dyn FnMut()| reviews.push(measure(work).0);
            rounds.push(kind.follow_hints(seed, &mut hint, &mut review));
            if deals.len() % 10 == 1 {
                kind.review_a_wanderer(seed, &mut |review| wanderings.push(measure(review).0));
            }
        }
        let wins = rounds.iter().filter(|round| round.is_won).count();
        let mean = |of: fn(&internals::Followed) -> usize| {
            rounds.iter().map(of).sum::<usize>() as f64 / f64::from(count)
        };
        let [deal, opening, hint, review, wandering] =
            [deals, openings, hints, reviews, wanderings].map(spread);
        println!(
            "| {} | {wins} of {count} | {:.1}, {:.0} ms | {:.1} ms | {:.2}, {:.1} ms | {:.0}, {:.0} ms | {:.1}, {:.1} | {:.1} |",
            kind.name(),
            deal[0],
            deal[1],
            opening[2],
            hint[1],
            hint[2],
            review[2],
            wandering[2],
            mean(|round| round.deductions),
            mean(|round| round.by_cases),
            mean(|round| round.lanterns),
        );
    }
}

/// `ROWS=expert` keeps only the rows whose name holds that.
fn is_wanted(row: &str) -> bool {
    row.contains(&std::env::var("ROWS").unwrap_or_default())
}

/// Each figure is that of the level's slowest cast. Hints and replies follow bad throws too.
fn sure_shots(deals: u32) {
    println!(
        "| Sure shot | Casts | Coach wins in par | Deal: median, 99% | Reply: 99%, most | Hint: 99%, most |"
    );
    for (level, casts) in internals::Glades::all() {
        // Enough for each cast to have a 99th percentile of its own.
        let each = deals.div_ceil(casts.len() as u32).max(deals / 10);
        let mut wins = 0;
        let mut worst = [[0.0_f64; 3]; 3];
        for glades in &casts {
            let mut dealing = Vec::new();
            let mut replies = Vec::new();
            let mut hints = Vec::new();
            for mut seed in 0..each {
                dealing.push(measure(|| seed = glades.deal(seed)).0);
                for is_coached in [true, false] {
                    let mut hint = |work: &mut dyn FnMut()| hints.push(measure(work).0);
                    let mut reply = |work: &mut dyn FnMut()| replies.push(measure(work).0);
                    let won_in_par = glades.play(seed, is_coached, &mut hint, &mut reply);
                    if is_coached && won_in_par {
                        wins += 1;
                    }
                }
            }
            raise(worst.as_flattened_mut(), [dealing, replies, hints].map(spread).as_flattened());
        }
        let [deal, reply, hint] = worst;
        let count = casts.len();
        println!(
            "| {level} | {count} | {wins} of {} | {:.1}, {:.1} ms | {:.1}, {:.1} ms | {:.1}, {:.1} ms |",
            count * each as usize,
            deal[0],
            deal[1],
            reply[1],
            reply[2],
            hint[1],
            hint[2],
        );
    }
}

/// Each time is that of the slowest cast. A pair of named kinds gets a tenth of the deals.
fn roundups(deals: u32) {
    println!("| Roundup | Casts | Coach wins in par | Deal: median, 99% | Hint: 99%, most |");
    for (level, casts) in internals::Paddocks::all().filter(|(level, _)| is_wanted(level)) {
        let (mut wins, mut rounds) = (0, 0);
        let mut worst = [[0.0_f64; 3]; 2];
        for paddocks in &casts {
            let mut dealing = Vec::new();
            let mut hints = Vec::new();
            for mut seed in 0..if paddocks.named() == 2 { deals.div_ceil(10) } else { deals } {
                dealing.push(measure(|| seed = paddocks.deal(seed)).0);
                wins += u32::from(paddocks.play(seed, &mut |work| hints.push(measure(work).0)));
                rounds += 1;
            }
            raise(worst.as_flattened_mut(), [dealing, hints].map(spread).as_flattened());
        }
        let [deal, hint] = worst;
        println!(
            "| {level} | {} | {wins} of {rounds} | {:.1}, {:.1} ms | {:.2}, {:.2} ms |",
            casts.len(),
            deal[0],
            deal[1],
            hint[1],
            hint[2]
        );
    }
}

/// `HISTORY=FILE` keeps the coach's wins as a score file, for `benches/web.py`.
fn steps(deals: u32) {
    println!("| Mode | Longest step of dealing | Longest step of counting stars |");
    let mut wins = "name\tpoints\tmode\tresult\tassisted\tdate\trecord\tseconds\n".to_owned();
    for (mode, kinds) in internals::Kind::by_mode() {
        let mut dealing = Longest::default();
        let mut counting = Longest::default();
        for kind in kinds.into_iter().filter(|kind| is_wanted(&kind.name())) {
            for seed in 0..deals {
                let mut deal = |step: &mut dyn FnMut()| dealing.time(kind, step);
                wins +=
                    &kind.deal_and_count(seed, &mut deal, &mut |step| counting.time(kind, step));
            }
        }
        println!(
            "| {mode} | {:.0} ms ({}) | {:.0} ms ({}) |",
            dealing.milliseconds, dealing.kind, counting.milliseconds, counting.kind
        );
    }
    keep_history(&wins);
}

#[derive(Default)]
struct Longest {
    milliseconds: f64,
    kind: String,
}

impl Longest {
    fn time(&mut self, kind: internals::Kind, step: &mut dyn FnMut()) {
        let (milliseconds, _) = measure(step);
        if milliseconds > self.milliseconds {
            *self = Self { milliseconds, kind: kind.name() };
        }
    }
}

fn keep_history(scores: &str) {
    if let Some(path) = std::env::var_os("HISTORY") {
        std::fs::write(path, scores).expect("HISTORY names a file that can be written");
    }
}

fn raise(worst: &mut [f64], times: &[f64]) {
    for (worst, &time) in worst.iter_mut().zip(times) {
        *worst = worst.max(time);
    }
}

/// Three years of them, and 100 climbs. `HISTORY=FILE` keeps that score file, for `benches/dailies.py`.
fn dailies(_: u32) {
    let file = internals::long_history(100);
    keep_history(&file);
    let mut times = Vec::new();
    internals::follow_scores(file.as_bytes(), &mut |work| times.push(measure(work).0));
    println!(
        "From {} rows: the dailies {:.1} ms, the climbs {:.1} ms, the stars {:.1} ms",
        file.lines().count() - 1,
        times[0],
        times[1],
        times[2]
    );
}

/// Every puzzle that ships with the game, once.
fn shipped(_: u32) {
    println!(
        "| Puzzles | Coach wins in par | Open: most | Hint: 99%, most | Review: most | Hints by cases |"
    );
    let mut collections = Vec::new();
    let (reading, _) = measure(|| collections = internals::Shipped::by_collection());
    for (name, puzzles) in collections {
        let openings = puzzles.iter().map(|puzzle| measure(|| puzzle.open()).0).collect();
        let mut hints = Vec::new();
        let mut reviews = Vec::new();
        let mut rounds = Vec::new();
        for puzzle in &puzzles {
            let mut hint = |work: &mut dyn FnMut()| hints.push(measure(work).0);
            let mut review = |work: &mut dyn FnMut()| reviews.push(measure(work).0);
            rounds.push(puzzle.follow_hints(&mut hint, &mut review));
        }
        let [opening, hint, review] = [openings, hints, reviews].map(spread);
        println!(
            "| {name} | {} of {} | {:.1} ms | {:.1}, {:.0} ms | {:.0} ms | {} of {} |",
            rounds.iter().filter(|round| round.is_won).count(),
            rounds.len(),
            opening[2],
            hint[1],
            hint[2],
            review[2],
            rounds.iter().map(|round| round.by_cases).sum::<usize>(),
            rounds.iter().map(|round| round.deductions).sum::<usize>(),
        );
    }
    println!("Reading both journeys, once in a run: {reading:.1} ms");
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let deals = arguments.iter().find_map(|argument| argument.parse().ok()).unwrap_or(1000);
    let tables = [
        ("hunts", hunts as fn(u32)),
        ("delves", delves),
        ("sureshots", sure_shots),
        ("roundups", roundups),
        ("shipped", shipped),
        ("dailies", dailies),
        ("steps", steps),
        ("rest", rest),
    ];
    let named = tables.iter().find(|(name, _)| arguments.iter().any(|argument| argument == name));
    if let Some((_, only)) = named {
        only(deals);
        return;
    }
    for (_, table) in tables {
        table(deals);
    }
}

/// Random rounds, a bout's hints and the score file.
fn rest(_: u32) {
    for games in [100_000, 1_000_000] {
        let (time, memory) = measure(|| internals::random_rounds(games));
        println!(
            "{games} random rounds: {:.0} a second, peak {memory} kB",
            games as f64 / time * 1000.0
        );
    }

    let mut throws = Vec::new();
    for seed in 0..200 {
        internals::snowball_hints(seed, &mut |hint| throws.push(measure(hint).0));
    }
    let [median, high, most] = spread(throws);
    println!(
        "Snowball hint, 12×12 with 8 aiming targets: median {median:.2} ms, 99% {high:.2} ms, most {most:.2} ms"
    );

    for rounds in [10_000, 100_000] {
        let mut file = "name\tpoints\tmode\tresult\tassisted\tdate\trecord\tseconds\n".to_owned();
        for round in 0..rounds {
            let player = round % 50;
            let points = round % 47;
            file +=
                &format!("Player {player}\t{points}\tsnowball\twin\tno\t2026-03-04T18:30:00Z\t");
            file += "S00-000-1WS:1x1.n.3x2.stay.4x0.e.2x2.s.0x3\t75\n";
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
