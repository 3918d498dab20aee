//! The nodes that a flock is drawn with.

use super::animal::{Animal, DrawTime, Limbs};
use fyrox::scene::{
    base::BaseBuilder,
    mesh::{
        Mesh, MeshBuilder,
        surface::{Surface, SurfaceData, SurfaceResource},
    },
};
use magpie_core::{
    space::{transform_of, visit_shown},
    tuning::prelude::*,
};

/// The rest are one node each, since the engine walks over every node several times a tick.
const MOST_JOINTED: usize = 100;
const STIFF: &str = "Far sheep";

#[derive(Clone, Debug, Default)]
pub struct Models {
    /// Those with joints come first.
    limbs: Vec<Limbs>,
    /// The sheep that each shows.
    shown: Vec<usize>,
}

impl Models {
    /// Of the first child of `node`.
    pub fn make(node: Handle<Node>, count: usize, graph: &mut Graph) -> Self {
        let mut old = graph[node].children().to_vec();
        old.retain(|child| graph[*child].name() == STIFF);
        old.into_iter().for_each(|child| graph.remove_node(child));
        let mut roots = multiply_child(node, count.min(MOST_JOINTED), graph);
        if let Some(&model) = roots.first().filter(|_| roots.len() < count) {
            let (surfaces, place) = (in_one_piece(model, graph), graph[model].local_transform().clone());
            roots.resize_with(count, || {
                let base = BaseBuilder::new().with_name(STIFF).with_local_transform(place.clone());
                let stiff = MeshBuilder::new(base).with_surfaces(surfaces.clone()).build(graph).to_base();
                graph.link_nodes(stiff, node);
                stiff
            });
        }
        let limbs = |index| roots.get(index).map(|root: &Handle<Node>| Limbs::of(*root, graph)).unwrap_or_default();
        Self { limbs: (0..count).map(limbs).collect(), shown: (0..count).collect() }
    }

    pub fn is_empty(&self) -> bool {
        self.limbs.is_empty()
    }

    /// `sheep` gives each one's body, and the swing of its tail.
    pub fn draw<'a>(&mut self, sheep: impl Fn(usize) -> (&'a Animal, f32), moment: DrawTime, graph: &mut Graph) {
        if self.shown.len() > MOST_JOINTED {
            let far = |index: &usize| (sheep(*index).0.position() - moment.camera).norm_squared();
            self.shown.select_nth_unstable_by(MOST_JOINTED, |one, other| far(one).total_cmp(&far(other)));
        }
        for (&index, limbs) in self.shown.iter().zip(&self.limbs) {
            // Out of step with the others.
            let ((animal, wag), seconds) = (sheep(index), moment.seconds + index as f32 * 0.37);
            limbs.draw(animal, wag, DrawTime { seconds, ..moment }, graph);
        }
    }
}

/// The surfaces at and below a node, as they now stand, in its own space.
fn in_one_piece(model: Handle<Node>, graph: &Graph) -> Vec<Surface> {
    let (inwards, mut all) = (transform_of(graph, model).try_inverse().unwrap_or_default(), Vec::new());
    visit_shown(graph, model, &mut |part, node| {
        for surface in node.cast::<Mesh>().filter(|_| node.visibility()).map(Mesh::surfaces).unwrap_or_default() {
            let Some(mut data) = surface
                .data_ref()
                .state()
                .data()
                .map(|data| SurfaceData::new(data.vertex_buffer.clone(), data.geometry_buffer.clone()))
            else {
                continue;
            };
            // It fails for want of normals or tangents, with which nothing is lit in any case.
            if data.transform_geometry(&(inwards * transform_of(graph, part))).is_ok() {
                let mut moved = Surface::new(SurfaceResource::new_embedded(data));
                moved.set_material(surface.material().clone());
                all.push(moved);
            }
        }
    });
    all
}

/// Copies the first child of `node`, until it has `count` of that name, and returns them.
fn multiply_child(node: Handle<Node>, count: usize, graph: &mut Graph) -> Vec<Handle<Node>> {
    let Some(&model) = graph[node].children().first() else { return Vec::new() };
    let mut all = graph[node].children().to_vec();
    all.retain(|child| graph[*child].name() == graph[model].name());
    let copy = |node, from: &Graph, to: &mut Graph| {
        from.copy_node(node, to, false, &mut |_, _| true, &mut |_, _| {}, &mut |_, _, _| {}).0
    };
    // The engine's copy within one graph leaves all that is more than two deep at the root.
    let mut aside = Graph::new();
    let pattern = copy(model, graph, &mut aside);
    for _ in all.len()..count {
        let another = copy(pattern, &aside, graph);
        graph.link_nodes(another, node);
        all.push(another);
    }
    all
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::NavPoint;
    use fyrox::scene::{mesh::surface::CUBE, pivot::PivotBuilder, transform::TransformBuilder};
    use magpie_core::{
        space::{Vec3, position_of},
        world::triangles_of,
    };

    #[test]
    fn every_sheep_gets_the_whole_model_and_nothing_is_left_over() {
        let graph = &mut Graph::new();
        let flock = ["Head", "Body", "sheep.glb", "Sheep", "Flock"].iter().fold(Handle::<Node>::NONE, |below, name| {
            PivotBuilder::new(BaseBuilder::new().with_name(name).with_child(below)).build(graph).to_base()
        });
        let bell = PivotBuilder::new(BaseBuilder::new().with_name("Bell")).build(graph).to_base();
        graph.link_nodes(bell, flock);
        assert!(!multiply_child(flock, 30, graph).contains(&bell));
        assert_eq!(graph[flock].children().iter().filter_map(|sheep| graph.find_by_name(*sheep, "Head")).count(), 30);
        assert_eq!(graph.node_count(), 3 + 30 * 4);
    }

    #[test]
    fn in_a_large_flock_the_nearest_have_joints_and_the_rest_are_one_node_each() {
        let graph = &mut Graph::new();
        let raised = TransformBuilder::new().with_local_position(Vec3::y() * 2.0).build();
        let head = MeshBuilder::new(BaseBuilder::new().with_name("Head").with_local_transform(raised))
            .with_surfaces(vec![Surface::new(CUBE.resource())])
            .build(graph);
        let sheep = PivotBuilder::new(BaseBuilder::new().with_name("Sheep").with_child(head)).build(graph);
        let flock = PivotBuilder::new(BaseBuilder::new().with_child(sheep)).build(graph).to_base();
        // Twice, as after a reload.
        Models::make(flock, 250, graph);
        let mut models = Models::make(flock, 250, graph);
        assert_eq!(graph.node_count() as usize, 2 + 2 * MOST_JOINTED + 150);

        let stand = |x: u8| {
            let mut spot = NavPoint::default();
            spot.position.x = x.into();
            Animal::at(spot, 0.0)
        };
        let animals: Vec<_> = (0..250).map(stand).collect();
        let moment = DrawTime { share: 1.0, seconds: 0.0, camera: Vec3::x() * 300.0 };
        models.draw(|index| (&animals[index], 0.0), moment, graph);
        let mut places = Vec::new();
        for &model in graph[flock].children() {
            let (x, is_stiff) = (position_of(graph, model).x, graph[model].name() == STIFF);
            assert_eq!(is_stiff, x < 150.0, "at {x}");
            assert!(!is_stiff || triangles_of(graph, model).iter().flatten().all(|corner| corner.y > 1.4));
            places.push(x as u8);
        }
        places.sort_unstable();
        assert!(places.into_iter().eq(0..250));
    }
}
