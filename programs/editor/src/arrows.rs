//! A tool for a selected flow field: press on an arrow, and drag to where it should point.

use crate::{aids::Aids, workshop::kind_of};
use fyrox::{
    core::{
        Uuid,
        algebra::{Vector2, Vector3},
        pool::Handle,
        reflect::{Reflect, ResolvePath},
        uuid,
    },
    engine::Engine,
    graph::SceneGraph,
    gui::{BuildContext, button::Button},
    scene::{graph::Graph, node::Node},
};
use fyroxed_base::{
    Editor, Message,
    command::{CommandContext, CommandTrait},
    interaction::{InteractionMode, make_interaction_mode_button},
    message::MessageSender,
    plugin::EditorPlugin,
    scene::{GameScene, Selection, commands::GameSceneContext, controller::SceneController},
    settings::Settings,
};

const ID: Uuid = uuid!("6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7d03");

/// Offers the tool while a flow field is selected.
pub struct Arrows(pub Aids);

impl EditorPlugin for Arrows {
    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        let entry = editor.scenes.current_scene_entry_mut();
        let (Message::SelectionChanged { .. }, Some(open)) = (message, entry.controller.downcast_ref::<GameScene>())
        else {
            return;
        };
        let graph = &editor.engine.scenes[open.scene].graph;
        let is_field = |node: &&Handle<Node>| {
            graph.try_get_node(**node).is_ok_and(|it| it.scripts().any(|it| kind_of(it) == "FlowField"))
        };
        let field = entry.selection.as_graph().and_then(|selection| selection.nodes().iter().find(is_field));
        entry.interaction_modes.remove(&ID);
        if let Some(&field) = field {
            let (aids, sender) = (self.0.clone(), editor.message_sender.clone());
            entry.interaction_modes.add(Turning { field, aids, sender, drag: None });
        }
    }
}

/// One step of the editor's history. It holds the arrows that the scene does not.
#[derive(Debug)]
struct Turn {
    field: Handle<Node>,
    arrows: Vec<f32>,
}

impl Turn {
    /// By reflection, since the script may be of reloaded aids.
    fn swap(&mut self, graph: &mut Graph) {
        let scripts = graph.try_get_node_mut(self.field).into_iter().flat_map(|node| node.scripts_mut());
        for script in scripts.filter(|script| kind_of(&**script) == "FlowField") {
            script.resolve_path_mut("arrows", &mut |found| {
                found.into_iter().for_each(|field| {
                    field.as_inheritable_variable_mut(&mut |variable| {
                        variable.into_iter().for_each(|it| it.mark_modified())
                    });
                    (field as &mut dyn Reflect).downcast_mut::<Vec<f32>>(&mut |arrows| {
                        arrows.into_iter().for_each(|arrows| std::mem::swap(arrows, &mut self.arrows));
                    });
                });
            });
        }
    }
}

impl CommandTrait for Turn {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Turn Arrow".to_owned()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        self.swap(&mut context.get_mut::<GameSceneContext>().scene.graph);
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}

struct Turning {
    field: Handle<Node>,
    aids: Aids,
    sender: MessageSender,
    /// The ray through where the button went down, and what undoes the drag so far.
    drag: Option<([Vector3<f32>; 2], Option<Turn>)>,
}

fn ray_at<'a>(
    pointer: Vector2<f32>,
    frame: Vector2<f32>,
    controller: &dyn SceneController,
    engine: &'a mut Engine,
) -> Option<([Vector3<f32>; 2], &'a mut Graph)> {
    let open = controller.downcast_ref::<GameScene>()?;
    let graph = &mut engine.scenes[open.scene].graph;
    let ray = graph[open.camera_controller.camera].make_ray(pointer, frame);
    Some(([ray.origin, ray.dir], graph))
}

impl InteractionMode for Turning {
    fn on_left_mouse_button_down(
        &mut self,
        _: &Selection,
        controller: &mut dyn SceneController,
        engine: &mut Engine,
        pointer: Vector2<f32>,
        frame: Vector2<f32>,
        _: &Settings,
    ) {
        self.drag = ray_at(pointer, frame, controller, engine).map(|(ray, _)| (ray, None));
    }

    fn on_mouse_move(
        &mut self,
        _: Vector2<f32>,
        pointer: Vector2<f32>,
        _: &Selection,
        controller: &mut dyn SceneController,
        engine: &mut Engine,
        frame: Vector2<f32>,
        _: &Settings,
    ) {
        let aids = self.aids.get();
        if let Some(((from, undo), aids)) = self.drag.as_mut().zip(aids)
            && let Some((to, graph)) = ray_at(pointer, frame, controller, engine)
            && let Some(arrows) = (aids.turn_arrow)(graph, self.field, [*from, to])
        {
            let mut turn = Turn { field: self.field, arrows };
            turn.swap(graph);
            undo.get_or_insert(turn);
        }
    }

    fn on_left_mouse_button_up(
        &mut self,
        _: &Selection,
        controller: &mut dyn SceneController,
        engine: &mut Engine,
        pointer: Vector2<f32>,
        frame: Vector2<f32>,
        _: &Settings,
    ) {
        if let Some(((_, Some(mut turn)), (_, graph))) =
            self.drag.take().zip(ray_at(pointer, frame, controller, engine))
        {
            // Taken back, so that the history can do it.
            turn.swap(graph);
            self.sender.do_command(turn);
        }
    }

    fn make_button(&mut self, ctx: &mut BuildContext, selected: bool) -> Handle<Button> {
        let tooltip = "Turn Arrows\n\nPress on an arrow of the flow field, and drag to where it should point.";
        make_interaction_mode_button(ctx, include_bytes!("arrows.png"), tooltip, selected)
    }

    fn uuid(&self) -> Uuid {
        ID
    }
}
