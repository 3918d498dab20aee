//! Makes a yard full of what breaks character controllers, and a player to run about in it.

use super::trial::{Input, MOVES, Solid, Trial};
use crate::worlds::{Block, FLOOR, Point, Triangle, turned};
use rand::{Rng, SeedableRng, rngs::StdRng};

const SECONDS: f64 = 24.0;

struct Dice(StdRng);

impl Dice {
    fn between(&mut self, low: f64, high: f64) -> f64 {
        self.0.random_range(low..high)
    }

    fn within(&mut self, most: f64) -> f64 {
        self.between(-most, most)
    }

    /// As often small as large.
    fn scale(&mut self, least: f64, most: f64) -> f64 {
        self.between(least.ln(), most.ln()).exp()
    }

    fn chance(&mut self, share: f64) -> bool {
        self.0.random_bool(share)
    }

    fn one_of<T: Copy>(&mut self, all: &[T]) -> T {
        all[self.0.random_range(0..all.len())]
    }

    /// Often none, since levels are mostly built square.
    fn angle(&mut self, most: f64) -> f64 {
        if self.chance(0.4) { 0.0 } else { self.scale(0.3, most) * self.one_of(&[-1.0, 1.0]) }
    }
}

/// Each kind of thing, about the origin and on the floor.
const THINGS: [fn(&mut Dice) -> Vec<Solid>; 14] =
    [rubble, rubble, rubble, litter, courses, corner, groove, roof, spike, shard, lintel, ramp, traveller, sweeper];

fn blocks(all: impl IntoIterator<Item = Block>, dice: &mut Dice) -> Vec<Solid> {
    let is_hollow = dice.chance(0.35);
    all.into_iter().map(|block| Solid::Block(Block { is_hollow, ..block })).collect()
}

fn triangles(all: impl IntoIterator<Item = Triangle>) -> Vec<Solid> {
    all.into_iter().map(Solid::Triangle).collect()
}

fn any_block(dice: &mut Dice) -> Block {
    let size = [dice.between(0.5, 5.0), dice.scale(0.02, 4.0), dice.scale(0.02, 5.0)];
    let rotate =
        if dice.chance(0.4) { [dice.within(90.0), 0.0, dice.within(90.0)] } else { [dice.angle(45.0), 0.0, 0.0] };
    Block { centre: [0.0, dice.between(-0.5, 3.5), 0.0], size, rotate, ..Default::default() }
}

fn rubble(dice: &mut Dice) -> Vec<Solid> {
    blocks([any_block(dice)], dice)
}

/// About as high as a step.
fn litter(dice: &mut Dice) -> Vec<Solid> {
    blocks([Block { centre: [0.0, dice.between(-0.3, 0.4), 0.0], ..any_block(dice) }], dice)
}

/// From easy stairs to a wall.
fn courses(dice: &mut Dice) -> Vec<Solid> {
    let (rise, width) = (dice.between(0.08, 0.4), dice.between(0.5, 3.0));
    let tread = rise / dice.between(25.0, 88.0).to_radians().tan();
    let course =
        |it: f64| Block::between([-width, it * rise, it * tread], [width, (it + 1.0) * rise, 6.0 * tread + 1.0]);
    blocks((0..6u8).map(|index| course(index.into())), dice)
}

fn wall(length: f64, dice: &mut Dice) -> Block {
    let (height, thickness) = (dice.between(2.0, 12.0), dice.scale(0.01, 2.0));
    Block { size: [length, height, thickness], rotate: [dice.angle(40.0), 0.0, 0.0], ..Default::default() }
}

fn corner(dice: &mut Dice) -> Vec<Solid> {
    blocks([wall(8.0, dice), wall(8.0, dice).headed(dice.between(3.0, 90.0))], dice)
}

/// Two steep faces that meet, level or not.
fn groove(dice: &mut Dice) -> Vec<Solid> {
    let (height, fall) = (dice.between(0.5, 2.0), dice.angle(70.0).to_radians().tan());
    let side = |way: f64| {
        let (z, bottom) = (way * height / dice.between(45.0, 85.0).to_radians().tan(), 0.1);
        let ends = [(-2.0, 0.0, 0.0), (2.0, 0.0, 0.0), (2.0, height, z), (-2.0, height, z)];
        Triangle::quad(ends.map(|(x, y, z)| [x, bottom + y + x * fall, z]))
    };
    triangles([-1.0, 1.0].map(side).concat())
}

fn roof(dice: &mut Dice) -> Vec<Solid> {
    triangles(Triangle::ridge(dice.between(2.0, 8.0), dice.between(0.1, 2.4), dice.between(35.0, 89.9)))
}

fn spike(dice: &mut Dice) -> Vec<Solid> {
    triangles(Triangle::spike(dice.one_of(&[3, 4, 7]), dice.between(0.1, 2.4), dice.between(40.0, 85.0)))
}

fn shard(dice: &mut Dice) -> Vec<Solid> {
    triangles([Triangle([0; 3].map(|_| Point::new(dice.within(3.0), dice.between(-1.0, 3.0), dice.within(3.0))))])
}

/// A low ceiling, over a step.
fn lintel(dice: &mut Dice) -> Vec<Solid> {
    let (sill, room) = (dice.between(0.05, 1.0), dice.between(1.1, 1.9));
    let ceiling = Block::between([-2.0, sill + room, dice.within(1.0)], [2.0, sill + room + 0.2, 3.0]);
    blocks(
        [
            Block::between([-2.0, -1.0, 0.0], [2.0, sill, 2.0]),
            Block { rotate: [dice.angle(30.0), 0.0, 0.0], ..ceiling },
        ],
        dice,
    )
}

fn ramp(dice: &mut Dice) -> Vec<Solid> {
    let size = [dice.between(1.0, 6.0), 0.5, dice.between(3.0, 9.0)];
    blocks([Block { size, rotate: [dice.between(10.0, 70.0), 0.0, dice.angle(20.0)], ..Default::default() }], dice)
}

/// It passes by at some time, or comes down like a press.
fn traveller(dice: &mut Dice) -> Vec<Solid> {
    let (block, speed, time) = (any_block(dice), dice.scale(0.3, 20.0), dice.between(2.0, SECONDS));
    let pitch = if dice.chance(0.3) { dice.one_of(&[-90.0, 90.0]) } else { dice.angle(60.0) };
    // From no lower than keeps the bottom of the world near.
    let velocity = turned([0.0, 0.0, if pitch == 0.0 { speed } else { speed.min(4.0) }], 0, pitch);
    let centre = [0, 1, 2].map(|axis| block.centre[axis] - velocity[axis] * time);
    blocks([Block { centre, velocity, ..block }], dice)
}

fn sweeper(dice: &mut Dice) -> Vec<Solid> {
    blocks([Block { spin: dice.scale(10.0, 300.0) * dice.one_of(&[-1.0, 1.0]), ..any_block(dice) }], dice)
}

/// One of the yard's sides, which may be very long.
fn fence(dice: &mut Dice) -> Vec<Solid> {
    let length = if dice.chance(0.5) { 40.0 } else { dice.scale(200.0, 4000.0) };
    let wall = Block { size: [length, 40.0, 1.0], ..wall(length, dice) };
    if dice.chance(0.6) {
        return blocks([wall], dice);
    }
    let corners = [[-0.5, -2.0], [0.5, -2.0], [0.5, 20.0], [-0.5, 20.0]];
    triangles(Triangle::quad(corners.map(|[x, y]| turned([x * length, y, 0.0], 0, wall.rotate[0]))))
}

fn floor(dice: &mut Dice) -> Vec<Solid> {
    let width = dice.one_of(&[60.0, 60.0, 3000.0]);
    blocks([Block { size: [width, 2.0, width], rotate: [dice.angle(8.0) / 2.0, 0.0, 0.0], ..FLOOR }], dice)
}

fn placed(solid: Solid, heading: f64, at: Point) -> Solid {
    match solid {
        Solid::Block(block) => {
            let block = block.headed(heading);
            Solid::Block(Block { centre: (Point::from(block.centre) + at).into(), ..block })
        }
        // As the model's file holds it.
        Solid::Triangle(it) => Solid::Triangle(Triangle(it.headed(heading).0.map(|it| (it + at).cast::<f32>().cast()))),
    }
}

/// Spells of anything at all, and between them spells of one steady push.
fn inputs(dice: &mut Dice) -> Vec<Input> {
    let (mut all, mut at) = (Vec::new(), 0.0);
    while at < SECONDS {
        let restless = dice.between(1.0, 4.0);
        for _ in 0..(restless * 5.0) as u32 {
            all.push(Input {
                at: at + dice.between(0.0, restless - 0.3),
                seconds: dice.between(0.02, 0.9),
                steer: [dice.within(1.5), dice.within(1.5)],
                look: [dice.within(150.0), dice.within(150.0)],
                hold: dice.one_of(&[&["jump"][..], &["jump"], &["plunge"], &[], &[]]),
            });
        }
        let ([x, _, z], seconds) = (turned([0.0, 0.0, dice.one_of(&[1.0, 1.0, 0.4])], 1, dice.within(180.0)), 3.0);
        all.push(Input { at: at + restless, seconds, steer: [x, z], ..Default::default() });
        at += restless + seconds;
    }
    all
}

pub fn trial(seed: u64) -> Trial {
    let dice = &mut Dice(StdRng::seed_from_u64(seed));
    let (far, reach) = (dice.one_of(&[0.0, 0.0, 800.0]), dice.between(4.0, 9.0));
    let (middle, heading) = (Point::new(dice.between(-1.0, 1.0), 0.0, 1.0) * far, dice.angle(180.0));
    let mut solids: Vec<_> = floor(dice).into_iter().map(|it| placed(it, heading, middle)).collect();
    let sides = dice.one_of(&[4u8, 4, 5, 9]);
    for heading in (0..sides).map(|side| heading + 360.0 * f64::from(side) / f64::from(sides)) {
        let at = middle + Point::from(turned([0.0, 0.0, reach], 1, heading));
        solids.extend(fence(dice).into_iter().map(|it| placed(it, heading, at)));
    }
    let spot = |dice: &mut Dice, height| middle + Point::new(dice.within(reach), height, dice.within(reach));
    let start = middle + Point::y() * 0.05;
    for _ in 0..(reach * dice.between(1.0, 3.0)) as u32 {
        let (thing, heading) =
            (dice.one_of(&THINGS)(dice), heading + dice.angle(180.0) + dice.one_of(&[0.0, 90.0, 180.0]));
        let at = spot(dice, 0.0);
        let thing: Vec<_> = thing.into_iter().map(|it| placed(it, heading, at)).collect();
        let is_clear = |solid: &Solid| [0.3, 1.2].iter().all(|up| solid.distance(start + Point::y() * *up, 0.0) > 0.7);
        solids.extend(thing.iter().filter(|_| thing.iter().all(is_clear)));
    }
    let heights = [("dash_bubble", 0.3, 4.0), ("dash_bubble", 0.3, 4.0), ("rope", 6.5, 9.0)];
    let prefabs = heights.map(|(prefab, low, high)| {
        let height = dice.between(low, high);
        (prefab, spot(dice, height))
    });
    Trial {
        seconds: SECONDS,
        start,
        rig: dice.one_of(&["keep", "keep", "keep", "keep", "spring_arm", "spring_arm", "free_look", "first_person"]),
        abilities: MOVES.iter().map(|(name, _)| *name).filter(|_| dice.chance(0.5)).collect(),
        solids,
        prefabs: prefabs.into(),
        inputs: inputs(dice),
    }
}
