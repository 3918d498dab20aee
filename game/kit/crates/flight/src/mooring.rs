//! Where a flying thing belongs, though its node is moved to wherever it is drawn.

use magpie_core::{
    space::{Footing, Vec3, footing},
    tuning::prelude::*,
};

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub struct Mooring {
    place: Vec3,
    yaw: f32,
    /// The node's local position as we left it. Any other means that it has been placed afresh.
    left_at: Option<Vec3>,
}

impl Mooring {
    pub fn find(&mut self, node: Handle<Node>, graph: &Graph) -> Footing {
        let before = self.left_at;
        self.leave(node, graph);
        if self.left_at != before {
            Footing { place: self.place, yaw: self.yaw } = footing(graph, node);
        }
        Footing { place: self.place, yaw: self.yaw }
    }

    /// As it was last found.
    pub fn place(&self) -> Option<Vec3> {
        self.left_at.map(|_| self.place)
    }

    /// After the node has been moved for drawing.
    pub fn leave(&mut self, node: Handle<Node>, graph: &Graph) {
        self.left_at = Some(**graph[node].local_transform().position());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::scene::{base::BaseBuilder, pivot::PivotBuilder};
    use magpie_core::space::set_position;

    #[test]
    fn it_outlasts_drawing_and_follows_a_designer() {
        let (graph, mut mooring) = (&mut Graph::new(), Mooring::default());
        let node = PivotBuilder::new(BaseBuilder::new()).build(graph).to_base();
        mooring.find(node, graph);
        set_position(graph, node, Vec3::x());
        mooring.leave(node, graph);
        assert_eq!(mooring.find(node, graph).place, Vec3::zeros());
        set_position(graph, node, Vec3::y());
        assert_eq!(mooring.find(node, graph).place, Vec3::y());
    }
}
