//! A curve as an outline holds it: a list of keys. `[x, y]` runs straight on to the next key, `[x, y, left, right]` is
//! cubic with those slopes, and `[x, y, 0]` stays level until the next.

use fyrox::core::{
    Uuid,
    math::curve::{Curve, CurveKey, CurveKeyKind},
};

pub fn numbers_of(key: &CurveKey) -> Vec<f32> {
    match key.kind {
        CurveKeyKind::Linear => vec![key.location, key.value],
        CurveKeyKind::Constant => vec![key.location, key.value, 0.0],
        CurveKeyKind::Cubic { left_tangent, right_tangent } => {
            vec![key.location, key.value, left_tangent, right_tangent]
        }
    }
}

/// Its ids are its keys' numbers, so that one outline always gives the same scene.
pub fn from_numbers(keys: &[Vec<f32>]) -> Result<Curve, String> {
    let key = |(number, key): (u128, &Vec<f32>)| {
        let kind = match key[..] {
            [_, _] => CurveKeyKind::Linear,
            [_, _, 0.0] => CurveKeyKind::Constant,
            [_, _, left_tangent, right_tangent] => CurveKeyKind::Cubic { left_tangent, right_tangent },
            _ => return Err(format!("key {number} is not [x, y], [x, y, 0] or [x, y, left slope, right slope]")),
        };
        Ok(CurveKey { id: Uuid::from_u128(number), location: key[0], value: key[1], kind })
    };
    let keys: Result<Vec<_>, _> = (1..).zip(keys).map(key).collect();
    Ok(Curve { id: Uuid::nil(), ..keys?.into() })
}
