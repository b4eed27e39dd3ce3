//! Runs the app inside `egui_kittest`, with a clock of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key as LogicalKey, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::{TimePlugin, TimeUpdateStrategy};
use bevy::window::{RequestRedraw, WindowEvent};
use bevy_egui::egui::PointerButton::{Middle, Primary, Secondary};
use bevy_egui::egui::{self, Pos2, UiBuilder};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};

use super::folder::Folder;
use crate::game::Standing;
use crate::grid::Position;
use crate::random::{Purpose, Stream};
use crate::store::Store;
use crate::window::board::Board;
use crate::window::input::{InputQueue, Intent};
use crate::window::jobs::{JobRunner, Waker};
use crate::window::navigation::Location;
use crate::window::panels::{RootUi, WindowLayout};
use crate::window::play::{Seeds, ShownSeen};
use crate::window::saving::ScoreSheet;
use crate::window::snowball::Face;
use crate::window::{Launch, add_game, theme};
use crate::wumpus::Wumpus;

const FRAME: Duration = Duration::from_millis(50);
pub const WINDOW: Entity = Entity::PLACEHOLDER;
/// A loop that waits for the game fails after this many tries, and so cannot hang.
pub const MOST_TRIES: usize = 1000;

/// The game's clock stands still while its background work is done, so that tests repeat.
struct Threads {
    is_woken: Arc<AtomicBool>,
    /// Each piece of work holds the waker until it ends.
    waker: Waker,
    idle_holders: usize,
    are_used: bool,
}

impl Threads {
    fn have_news(&self) -> bool {
        let start = Instant::now();
        while self.are_used && Arc::strong_count(&self.waker) > self.idle_holders {
            assert!(start.elapsed().as_secs() < 60, "a job never ends");
            std::thread::sleep(Duration::from_millis(1));
        }
        self.is_woken.swap(false, Ordering::SeqCst)
    }
}

pub struct Game {
    threads: Threads,
    pub harness: Harness<'static, App>,
    pub folder: Folder,
    pub has_exited: bool,
}

impl Game {
    pub fn start(folder: &Folder, store: Store, has_threads: bool, launch: Launch) -> Game {
        let mut app = App::new();
        app.add_plugins((TimePlugin, StatesPlugin))
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        let is_woken = Arc::new(AtomicBool::new(false));
        let flag = is_woken.clone();
        let waker: Waker = Arc::new(move || flag.store(true, Ordering::SeqCst));
        add_game(&mut app, store, JobRunner { waker: waker.clone(), has_threads }, launch);
        app.insert_resource(Seeds(Stream::new(1, Purpose::FreshDeals, 0)));
        let idle_holders = Arc::strong_count(&waker);
        let threads = Threads { is_woken, idle_holders, waker, are_used: has_threads };
        let frame = |ui: &mut egui::Ui, app: &mut App| {
            if app.world().contains_resource::<theme::Fonts>() {
                let whole = ui.new_child(UiBuilder::new().max_rect(ui.ctx().viewport_rect()));
                app.insert_resource(RootUi(Some(whole))).update();
            } else {
                app.insert_resource(theme::install(ui.ctx()));
            }
        };
        let harness = Harness::builder()
            .with_size([1120.0, 700.0])
            .with_step_dt(0.05)
            .build_ui_state(frame, app);
        let mut game = Game { harness, threads, folder: folder.clone(), has_exited: false };
        game.wait_for("the first reading", |game| {
            game.world().resource::<ScoreSheet>().has_been_read()
        });
        game
    }

    pub fn world(&mut self) -> &mut World {
        self.harness.state_mut().world_mut()
    }

    /// Returns whether the app asked for another.
    pub fn frame(&mut self) -> bool {
        self.harness.step();
        self.has_exited |= !self.world().resource::<Messages<AppExit>>().is_empty();
        let handed_back: Vec<_> =
            self.world().resource_mut::<Messages<KeyboardInput>>().drain().collect();
        for input in &handed_back {
            let text = input.text.as_ref().map(|text| egui::Event::Text(text.to_string()));
            let key = bevy_egui::helpers::bevy_to_egui_key(&input.logical_key);
            let taps = key.into_iter().flat_map(|key| {
                [true, false].map(|pressed| egui::Event::Key {
                    key,
                    physical_key: None,
                    pressed,
                    repeat: false,
                    modifiers: default(),
                })
            });
            self.harness.input_mut().events.extend(text.into_iter().chain(taps));
        }
        let redraws = self.world().resource_mut::<Messages<RequestRedraw>>().drain().count();
        self.threads.have_news()
            || redraws > 0
            || !handed_back.is_empty()
            || self.harness.ctx.has_requested_repaint()
    }

    /// Runs until the app would sleep.
    pub fn rest(&mut self) -> &mut Self {
        let start = Instant::now();
        while self.frame() {
            assert!(
                start.elapsed().as_secs() < 60,
                "the app never sleeps: {:?}",
                self.harness.ctx.repaint_causes()
            );
        }
        self
    }

    /// Long enough that the next click or key is a new thought.
    pub fn pause(&mut self) -> &mut Self {
        self.rest().idle(Duration::from_secs(1))
    }

    /// One frame, which comes this long after the last.
    pub fn idle(&mut self, time: Duration) -> &mut Self {
        self.world().insert_resource(TimeUpdateStrategy::ManualDuration(time));
        self.frame();
        self.world().insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        self
    }

    #[track_caller]
    pub fn repeat_until(
        &mut self,
        is_so: impl Fn(&mut Self) -> bool,
        mut act: impl FnMut(&mut Self),
    ) -> &mut Self {
        for _ in 0..MOST_TRIES {
            if is_so(self) {
                return self;
            }
            act(self);
        }
        panic!("it never came about, among {:?}", self.labels());
    }

    #[track_caller]
    pub fn press_until(&mut self, keys: &str, place: &str) -> &mut Self {
        self.repeat_until(
            |game| game.place() == place,
            |game| {
                game.keys(keys);
            },
        )
    }

    /// For what the saving task does in its own time.
    pub fn wait_for(&mut self, what: &str, mut is_so: impl FnMut(&mut Self) -> bool) {
        let start = Instant::now();
        while !is_so(self.rest()) {
            assert!(start.elapsed().as_secs() < 60, "no {what}, among {:?}", self.labels());
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    pub fn send(&mut self, intent: impl Into<Intent>) -> &mut Self {
        self.world().resource_mut::<InputQueue>().send(intent);
        self.rest()
    }

    /// Presses them all within one frame, and runs no frame.
    pub fn burst(&mut self, keys: &str) -> &mut Self {
        for name in keys.split_whitespace() {
            let logical_key = match name {
                "Up" => LogicalKey::ArrowUp,
                "Down" => LogicalKey::ArrowDown,
                "Left" => LogicalKey::ArrowLeft,
                "Right" => LogicalKey::ArrowRight,
                "Enter" => LogicalKey::Enter,
                "Space" => LogicalKey::Space,
                "Esc" => LogicalKey::Escape,
                "Tab" => LogicalKey::Tab,
                "Erase" => LogicalKey::Backspace,
                "Home" => LogicalKey::Home,
                "End" => LogicalKey::End,
                "PgUp" => LogicalKey::PageUp,
                "PgDn" => LogicalKey::PageDown,
                "F1" => LogicalKey::F1,
                "F8" => LogicalKey::F8,
                "F6" => LogicalKey::F6,
                "F9" => LogicalKey::F9,
                typed => LogicalKey::Character(typed.into()),
            };
            let text = matches!(logical_key, LogicalKey::Character(_)).then(|| name.into());
            let (key_code, state) =
                (KeyCode::Unidentified(NativeKeyCode::Unidentified), ButtonState::Pressed);
            self.event(KeyboardInput {
                key_code,
                logical_key,
                state,
                text,
                repeat: false,
                window: WINDOW,
            });
        }
        self
    }

    pub fn keys(&mut self, keys: &str) -> &mut Self {
        self.pause().burst(keys).rest()
    }

    /// Into the field that has the keyboard.
    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.harness.input_mut().events.push(egui::Event::Text(text.to_owned()));
        self.rest()
    }

    pub fn event(&mut self, event: impl Into<WindowEvent>) {
        self.world().write_message(event.into());
    }

    pub fn point(&mut self, at: Pos2) -> &mut Self {
        self.event(CursorMoved { window: WINDOW, position: Vec2::new(at.x, at.y), delta: None });
        self.harness.input_mut().events.push(egui::Event::PointerMoved(at));
        self.frame();
        self
    }

    /// A press and a release, a frame each.
    pub fn tap(&mut self, at: Pos2, button: MouseButton) -> &mut Self {
        self.mouse(at, button, ButtonState::Pressed).mouse(at, button, ButtonState::Released)
    }

    pub fn mouse(&mut self, at: Pos2, button: MouseButton, state: ButtonState) -> &mut Self {
        self.event(MouseButtonInput { button, state, window: WINDOW });
        let button = match button {
            MouseButton::Left => Primary,
            MouseButton::Right => Secondary,
            _ => Middle,
        };
        let pressed = state.is_pressed();
        let event = egui::Event::PointerButton { pos: at, button, pressed, modifiers: default() };
        self.harness.input_mut().events.push(event);
        self.frame();
        self
    }

    pub fn click_at(&mut self, at: Pos2) -> &mut Self {
        self.pause().point(at).tap(at, MouseButton::Left).rest()
    }

    /// The widget with this label. Of several, the one drawn last, as a dialog's are.
    pub fn find(&self, label: &str) -> Pos2 {
        let found = self.harness.query_all_by_label(label).last();
        found.unwrap_or_else(|| panic!("no {label:?} among {:?}", self.labels())).rect().center()
    }

    pub fn has_keyboard(&self, label: &str) -> bool {
        self.harness.query_all_by_label(label).any(|node| node.is_focused())
    }

    pub fn click(&mut self, label: &str) -> &mut Self {
        self.click_at(self.find(label))
    }

    /// Of several with this label, the one drawn first, as Snowball Fight's are on the title screen.
    pub fn click_first(&mut self, label: &str) -> &mut Self {
        let first = self.harness.query_all_by_label(label).next().map(|node| node.rect().center());
        self.click_at(first.unwrap_or_else(|| self.find(label)))
    }

    /// On the left-hand board, or the only one.
    pub fn cell(&mut self, column: u8, row: u8) -> Pos2 {
        self.boards()[0].centre(Position::new(column, row))
    }

    pub fn click_cell(&mut self, column: u8, row: u8) -> &mut Self {
        let at = self.cell(column, row);
        self.click_at(at)
    }

    /// From left to right.
    pub fn boards(&mut self) -> Vec<Board> {
        let world = self.world();
        let mut boards: Vec<Board> = world.query::<&Board>().iter(world).copied().collect();
        boards.sort_by(|a, b| a.rect.left().total_cmp(&b.rect.left()));
        boards
    }

    pub fn labels(&self) -> Vec<String> {
        let nodes = self.harness.query_all_by(|_| true).map(|node| node.accesskit_node());
        nodes
            .flat_map(|node| [node.label().or(node.value()), node.description()])
            .flatten()
            .collect()
    }

    /// A number must match whole: "Points: -10" is not shown by "Points: -100".
    pub fn shows(&self, words: &str) -> bool {
        self.labels().iter().any(|label| holds_whole(label, words))
    }

    #[track_caller]
    pub fn expect(&mut self, words: &str) -> &mut Self {
        assert!(self.shows(words), "no {words:?} among {:?}", self.labels());
        self
    }

    /// As the window's title has it.
    pub fn place(&mut self) -> String {
        self.world().resource::<WindowLayout>().title.clone().unwrap_or("Title".to_owned())
    }

    /// Those of the round in view.
    pub fn commands(&mut self) -> String {
        let record = self.world().resource::<Location>().record().unwrap().to_string();
        record.split_once(':').map_or("", |(_, commands)| commands).to_owned()
    }

    /// Those of the hunt in view, which the window does not show.
    pub fn points(&mut self) -> i64 {
        self.world().resource::<ShownSeen<Wumpus>>().points().0
    }

    pub fn count<F: bevy::ecs::query::QueryFilter>(&mut self) -> usize {
        let world = self.world();
        world.query_filtered::<(), F>().iter(world).count()
    }

    /// The cells on which a target's small face can be seen, in reading order.
    pub fn faces(&mut self, target: u8) -> Vec<Position> {
        let world = self.world();
        let mut faces = world.query::<(&Face, &Visibility)>();
        let shown = faces
            .iter(world)
            .filter(|(face, look)| face.target == target && *look != Visibility::Hidden);
        let mut cells: Vec<Position> = shown.map(|(face, _)| face.cell).collect();
        cells.sort_by_key(|cell| (cell.row, cell.column));
        cells
    }

    /// Ends the app, which waits for the saving task, and returns the scores.
    pub fn close(self) -> Vec<String> {
        drop(self.harness);
        self.folder.results()
    }
}

fn holds_whole(label: &str, words: &str) -> bool {
    let is_digit = |character: char| character.is_ascii_digit();
    label.match_indices(words).any(|(start, _)| {
        let before = &label[..start];
        let after = &label[start + words.len()..];
        let runs_in =
            words.starts_with(is_digit) && (before.ends_with(is_digit) || before.ends_with(" -"));
        let runs_on = words.ends_with(is_digit) && after.starts_with(is_digit);
        !runs_in && !runs_on
    })
}

#[test]
fn a_number_matches_only_whole() {
    assert!(holds_whole("Points: -10", "Points: -10"));
    assert!(!holds_whole("Points: -100", "Points: -10"));
    assert!(!holds_whole("13 stars earned", "3 stars earned"));
}
