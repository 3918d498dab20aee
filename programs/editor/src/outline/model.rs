//! What a glTF file holds: its nodes as an outline names them, and its clips.

use crate::workshop::Workshop;
use fyrox::{
    core::pool::Handle,
    scene::{animation::AnimationPlayer, graph::Graph, mesh::Mesh, node::Node},
};
use magpie_kit::tooling::matched_clips;
use std::path::Path;
use toml_edit::Value;

pub fn print(workshop: &Workshop, path: &Path) -> Result<String, String> {
    let (scene, warnings) = workshop.loader.read_model(path)?;
    let (graph, mut text) =
        (&scene.graph, String::from_iter(warnings.iter().map(|it| format!("# {}\n", it.escape_debug()))));
    graph[graph.get_root()].children().iter().for_each(|top| describe(*top, "node", graph, &mut text));
    let players = graph.linear_iter().filter_map(|node| node.cast::<AnimationPlayer>());
    let clips = Vec::from_iter(players.flat_map(|player| player.animations().iter()));
    let matches = matched_clips(&Vec::from_iter(clips.iter().map(|clip| clip.name())));
    for clip in clips {
        let states =
            Value::from_iter(matches.iter().filter(|(_, own)| *own == Some(clip.name())).map(|(state, _)| *state));
        text += &format!(
            "\n[[clip]]\nname = {}\nseconds = {:.2}\nloops = {}\n",
            Value::from(clip.name()),
            clip.length(),
            clip.is_loop()
        );
        text.extend(states.as_array().filter(|it| !it.is_empty()).map(|states| format!("states = {states}\n")));
    }
    Ok(text.trim_start().to_owned())
}

fn describe(node: Handle<Node>, heading: &str, graph: &Graph, text: &mut String) {
    *text += &format!("\n[[{heading}]]\nname = {}\n", Value::from(graph[node].name()));
    if let Some(mesh) = graph[node].cast::<Mesh>() {
        let triangles: usize = mesh.surfaces().iter().map(|it| it.data_ref().data_ref().geometry_buffer.len()).sum();
        *text += &format!("# {triangles} triangles\n");
    }
    graph[node].children().iter().for_each(|child| describe(*child, &format!("{heading}.child"), graph, text));
}
