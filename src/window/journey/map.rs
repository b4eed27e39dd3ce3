//! A journey's map: its path, landmarks, stops and stars, and the player's figure.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Align, Align2, Color32, CursorIcon, Panel, Rect, Sense, Shape, Stroke, Ui, UiBuilder,
    vec2,
};

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::style::ScrollAnimation;

use super::Earned;
use super::bars::{self, stop_bar, top_bar};
use super::path::{self, MAP, MapPath, landmark};
use crate::grid::Direction;
use crate::journey::Progress;
use crate::round::{GameKind, Journey, Stop};
use crate::store::{Settings, Unfinished};
use crate::window::board::hop;
use crate::window::input::{Bind, Binding, DropFocus, Key, binding};
use crate::window::navigation::{Focus, KeyContext, Location, Screen};
use crate::window::panels::{GameUi, Layer, RootUi, Spoken};
use crate::window::play::{PlayStop, Slot};
use crate::window::saving::KeptRounds;
use crate::window::theme::widgets::{self, Activate, Button};
use crate::window::theme::{self, Picture, layout, marks, stars};

/// In the map's units.
const STOP_RADIUS: f32 = 27.0;
const SIDE_STOP_RADIUS: f32 = 19.0;

pub(super) fn plugin(app: &mut App) {
    let is_on_map = |now: &KeyContext| matches!(now.screen, Screen::Journey(_));
    let play = [Key::Enter, Key::Space].map(|key| binding(key, Travel::Play));
    app.init_resource::<Picked>()
        .add_observer(travel)
        .add_systems(Update, show.in_set(Layer::Screen))
        .bind(is_on_map, [Binding::of(Key::arrows(Travel::Step))])
        .bind(move |now| is_on_map(now) && now.focus == Focus::Nothing, play);
    for game in GameKind::ALL {
        app.add_systems(OnEnter(Screen::Journey(game)), pick_the_waiting_stop);
    }
}

/// A player who has just stepped out of a stop's round finds that stop picked.
fn pick_the_waiting_stop(
    location: Res<Location>,
    settings: Res<Settings>,
    rounds: Res<KeptRounds>,
    mut picked: ResMut<Picked>,
) {
    let is_of_this_map =
        |round: &Unfinished| location.screen() == Screen::Journey(round.record.code.rules.game());
    let latest = settings.player().and_then(|name| rounds.latest(&name, is_of_this_map));
    picked.0 = latest.and_then(|round| Stop::of(round.record.code, round.origin));
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum Travel {
    Step(Direction),
    To(Stop),
    /// The stop that is picked, if it is open.
    Play,
}

/// Until the player picks a stop, it is the first that has most to gain.
#[derive(Resource, Default)]
pub(crate) struct Picked(Option<Stop>);

impl Picked {
    pub fn stop(&self, game: GameKind, earned: &Earned) -> Stop {
        self.0.unwrap_or_else(|| earned.frontier(game))
    }
}

fn travel(
    travel: On<Travel>,
    screen: Res<State<Screen>>,
    earned: Res<Earned>,
    mut picked: ResMut<Picked>,
    mut commands: Commands,
) {
    let Screen::Journey(game) = **screen else { return };
    let here = picked.stop(game, &earned);
    match *travel {
        Travel::Step(way) => {
            picked.0 = Some(path::neighbour(here, way));
            // So that Enter plays the stop, and not a button that Tab had reached.
            commands.trigger(DropFocus);
        }
        Travel::To(stop) => picked.0 = Some(stop),
        Travel::Play if earned.lock(here).is_none() => commands.trigger(PlayStop(here)),
        Travel::Play => {}
    }
}

fn show(
    mut ui: ResMut<RootUi>,
    screen: Res<State<Screen>>,
    earned: Res<Earned>,
    picked: Res<Picked>,
    settings: Res<Settings>,
    rounds: Res<KeptRounds>,
) {
    let Screen::Journey(game) = **screen else { return };
    let journey = Journey::of(game);
    let here = picked.stop(game, &earned);
    let waiting = settings.player().and_then(|name| Slot::Stop(here).waiting(&name, &rounds));
    ui.set_title(journey.title);
    ui.cover(ui.max_rect());
    layout::strip(Panel::top("journey bar"), &mut ui, |ui| top_bar(ui, journey, &earned));
    let play =
        Button::primary(if waiting.is_some() { "Continue" } else { "Play" }).sends(Travel::Play);
    layout::strip(Panel::bottom("stop bar"), &mut ui, |ui| stop_bar(ui, here, &earned, play));
    let room = ui.available_rect_before_wrap();
    // Any smaller and a finger could not pick a stop, so on a phone it scrolls both ways.
    let least = layout::finger(&ui).map_or(0.0, |finger| finger / 53.0);
    let size = (MAP * (room.width() / MAP.x).max(least)).floor();
    layout::map_scroll().id_salt(journey.title).show(&mut ui, |ui| {
        let (_, space) = ui.allocate_space(size.max(room.size()));
        let path = MapPath { game, rect: Rect::from_center_size(space.center(), size) };
        show_map(ui, path, here, &earned, &settings);
        follow(ui, path, here);
    });
}

/// Scrolls to a stop when it is picked or the window changes, and otherwise leaves the map where the player has put it.
fn follow(ui: &Ui, path: MapPath, here: Stop) {
    let memory = egui::Id::new("followed stop");
    let pass = ui.ctx().cumulative_pass_nr();
    let before: Option<(Stop, u64)> = ui.data(|data| data.get_temp(memory));
    ui.data_mut(|data| data.insert_temp(memory, (here, pass)));
    let spot = path.stop(here);
    // With room above for its chapter's landmark.
    let scale = path.scale();
    let headroom = (225.0 * scale)
        .min(ui.clip_rect().height() - 95.0 * scale)
        .min(0.6 * ui.clip_rect().height());
    let view =
        Rect::from_min_max(spot - vec2(110.0 * scale, headroom), spot + vec2(110.0, 95.0) * scale);
    // A map that moved under the mouse would bring another stop to it, and so on without end.
    let is_pointed_at = !ui.is_touch()
        && ui.pointed(Rect::from_center_size(spot, vec2(80.0, 80.0) * scale)).is_some();
    let is_resized = layout::has_window_changed(ui);
    match before {
        Some((stop, last)) if last + 2 >= pass && !is_resized => {
            if stop != here && !is_pointed_at {
                ui.scroll_to_rect(view, None);
            }
        }
        _ => ui.scroll_to_rect_animation(view, Some(Align::Center), ScrollAnimation::none()),
    }
}

fn show_map(ui: &mut Ui, path: MapPath, here: Stop, earned: &Earned, settings: &Settings) {
    let journey = Journey::of(path.game);
    let (map, figure) = match path.game {
        GameKind::Snowball => (Picture::SnowMap, Picture::Player),
        GameKind::Wumpus => (Picture::CaveMap, Picture::Explorer),
    };
    if !ui.is_high_contrast() {
        map.paint_at(ui, path.rect);
    }
    paint_landmarks(ui, path, earned);
    paint_path(ui, path, earned);
    ui.set_role(Role::List, "Stops");
    for &stop in &journey.stops {
        let item = ui.new_child(UiBuilder::new().id_salt(stop.index));
        item.set_role(Role::ListItem, "");
        show_stop(&item, path, stop, earned, stop == here);
    }

    // The figure keeps to open stops, while the pick may look ahead.
    let is_open = |stop: &&Stop| earned.lock(**stop).is_none();
    let standing = journey.stops[..=here.index].iter().rfind(is_open).map_or(0, |stop| stop.place);
    let pace = if settings.is_motion_reduced() { 0.0 } else { 0.3 };
    let along =
        ui.ctx().animate_value_with_time(egui::Id::new(journey.title), standing as f32, pace);
    // Beside its stop, where it hides neither that nor a landmark's name.
    let foot = path.at(along) + vec2(-56.0, 22.0 - 14.0 * hop(along.fract())) * path.scale();
    figure.paint_at(
        ui,
        Align2::CENTER_BOTTOM.anchor_size(foot, egui::Vec2::splat(76.0 * path.scale())),
    );
}

fn paint_landmarks(ui: &Ui, path: MapPath, progress: &Progress) {
    let journey = Journey::of(path.game);
    let scale = path.scale();
    for (index, chapter) in journey.chapters.iter().enumerate() {
        let is_open =
            journey.stops[chapter.stops.clone()].iter().any(|&stop| progress.lock(stop).is_none());
        let rect =
            Align2::CENTER_BOTTOM.anchor_size(path.landmark(index), vec2(190.0, 152.0) * scale);
        let (tint, ink) = if is_open {
            (Color32::WHITE, theme::GOLD_LIT)
        } else {
            (theme::UNREACHED, theme::SOFT)
        };
        landmark(path.game, index).image(ui, rect.size()).tint(tint).paint_at(ui, rect);
        marks::pill(
            ui.painter(),
            rect.center_bottom(),
            &chapter.title,
            (18.0 * scale).max(12.0),
            [theme::PANEL, ink],
        );
    }
}

/// A road to each open stop, and stepping stones to the others.
fn paint_path(ui: &Ui, path: MapPath, progress: &Progress) {
    const STEPS: usize = 12;
    let stops = &Journey::of(path.game).stops;
    let scale = path.scale();
    for (edge, colour) in [(3.0, theme::INK), (0.0, theme::ROAD)] {
        for &stop in &stops[1..] {
            let width = if stop.is_side { 0.5 } else { 1.0 };
            let along = |step: usize| {
                let share = step as f32 / STEPS as f32;
                if stop.is_side {
                    path.stop(stop).lerp(path.at(stop.place as f32), share)
                } else {
                    path.at(stop.place as f32 - share)
                }
            };
            let points: Vec<_> = (0..=STEPS).map(along).collect();
            ui.painter().extend(match progress.lock(stop) {
                None => vec![Shape::line(
                    points,
                    Stroke::new((15.0 * width + 2.0 * edge) * scale, colour),
                )],
                Some(_) if stop.is_side => Vec::new(),
                Some(_) => {
                    Shape::dotted_line(&points, colour, 21.0 * scale, (4.0 + edge * 0.7) * scale)
                }
            });
        }
    }
}

fn show_stop(ui: &Ui, path: MapPath, stop: Stop, progress: &Earned, is_picked: bool) {
    let centre = path.stop(stop);
    let scale = if stop.is_side { SIDE_STOP_RADIUS } else { STOP_RADIUS };
    let is_hidden_away = stop.is_side && !is_picked && progress.lock(stop).is_some();
    // Small until it opens, so that the way ahead stays plain.
    let radius = scale * path.scale() * if is_hidden_away { 0.7 } else { 1.0 };
    let rect = Rect::from_center_size(centre, egui::Vec2::splat(radius * 2.0));
    let is_open = progress.lock(stop).is_none();
    let fill = if !is_open {
        theme::BUTTON
    } else if progress.has_won(stop) {
        theme::MINT
    } else {
        theme::GOLD
    };
    if is_picked {
        ui.painter().circle(centre, radius * 1.3, theme::TEXT, Stroke::new(2.0, theme::INK));
    }
    ui.painter().circle(centre, radius, fill, Stroke::new(2.0, theme::INK));
    if is_open {
        ui.painter().text(
            centre,
            Align2::CENTER_CENTER,
            stop.number(),
            theme::bold(radius * if stop.is_side { 0.95 } else { 1.1 }),
            theme::INK,
        );
        stars::paint_row(
            ui,
            centre + vec2(0.0, radius * 1.3),
            (radius * 0.95).round(),
            progress.stars(stop),
        );
    } else if progress.is_known {
        Picture::Lock.paint_at(ui, rect.shrink(radius * 0.35));
    }
    let side = (2.8 * radius).max(layout::finger(ui).unwrap_or(0.0));
    let reach = Rect::from_center_size(centre, vec2(side, side));
    let response = ui.interact(reach, ui.id().with(stop.index), Sense::CLICK);
    widgets::describe_button(&response, || stop.name());
    ui.edit_node(response.id, |node| {
        let state = if is_open { progress.stars(stop).to_string() } else { "locked".to_owned() };
        node.set_description(format!("{}, {state}", bars::title(stop)));
    });
    if is_picked {
        ui.lead_reader_to(response.id, None);
    }
    if response.activated() || !is_picked && !ui.is_touch() && ui.pointed(reach).is_some() {
        ui.send(Travel::To(stop));
    }
    // A finger's first tap only picks it.
    if is_open
        && (is_picked || !ui.is_touch())
        && response.on_hover_cursor(CursorIcon::PointingHand).activated()
    {
        ui.send(Travel::Play);
    }
}
