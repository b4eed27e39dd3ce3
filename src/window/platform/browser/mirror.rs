//! AccessKit has no adapter for a page, so the screen's description goes to `assets/web/mirror.js`.

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{
    Action, ActionRequest, Node, NodeId, Toggled, TreeId, TreeUpdate,
};
use bevy_egui::{EguiContext, EguiFullOutput, EguiInput, egui};
use serde_json::{Value, json};

use super::page;
use crate::window::panels::{ScreenReader, WindowLayout};
use crate::window::platform::egui_pass::{begin_pass, end_pass, mend_input};

pub(super) fn plugin(app: &mut App) {
    let enable = |mut context: Single<&mut EguiContext>| context.get_mut().enable_accesskit();
    app.insert_resource(ScreenReader::Possible)
        .init_resource::<Requests>()
        .add_systems(PostStartup, enable)
        .add_systems(
            Update,
            (pass_requests_on.after(mend_input).before(begin_pass), send.after(end_pass)),
        );
}

#[derive(Resource, Default)]
struct Requests(Vec<ActionRequest>);

/// A reader has clicked or focused the element of the node with this `id`.
pub(super) fn request(world: &mut World, action: Action, id: &str) {
    if let Ok(id) = id.parse() {
        let request = ActionRequest {
            action,
            target_tree: TreeId::ROOT,
            target_node: NodeId(id),
            data: None,
        };
        world.resource_mut::<Requests>().0.push(request);
    }
}

fn pass_requests_on(mut requests: ResMut<Requests>, mut input: Single<&mut EguiInput>) {
    input.events.extend(requests.0.drain(..).map(egui::Event::AccessKitActionRequest));
}

fn send(
    output: Single<&EguiFullOutput>,
    layout: Res<WindowLayout>,
    mut last: Local<Option<TreeUpdate>>,
) {
    let update =
        output.0.as_ref().and_then(|output| output.platform_output.accesskit_update.as_ref());
    let Some(update) = update.filter(|&update| last.as_ref() != Some(update)) else { return };
    let nodes: Vec<Value> =
        update.nodes.iter().map(|(id, node)| to_json(*id, node, layout.zoom.into())).collect();
    page::mirror(&json!({ "focus": update.focus.0.to_string(), "nodes": nodes }).to_string());
    *last = Some(update.clone());
}

/// Ids go as text, since JavaScript's numbers are too short for them.
fn to_json(id: NodeId, node: &Node, zoom: f64) -> Value {
    let children: Vec<String> = node.children().iter().map(|child| child.0.to_string()).collect();
    let range = node
        .numeric_value()
        .map(|now| [node.min_numeric_value(), Some(now), node.max_numeric_value()]);
    json!({
        "id": id.0.to_string(),
        "role": format!("{:?}", node.role()),
        "name": node.label(),
        "value": node.value(),
        "description": node.description(),
        "pressed": node.toggled().map(|toggled| toggled == Toggled::True),
        "range": range,
        "bounds": node.bounds().map(|rect| [rect.x0, rect.y0, rect.width(), rect.height()].map(|side| (side * zoom).round())),
        "children": children,
    })
}
