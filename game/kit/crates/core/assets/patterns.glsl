// The patterns of the Storybook Shader, as `pattern.rs` names them. Each shader has one as PATTERN.
const int GRID = 0, ASHLAR = 1, RUBBLE = 2, PLANKS = 3, SHINGLES = 4, CHEQUER = 5, LEAVES = 6, TURF = 7, ROCK = 8,
    WATER = 9, CLOTH = 10, ICE = 11, BELT = 12, TIMBER = 13, METAL = 14, BOOKS = 15, LIGHT = 16;

// A point of a face. `place` is in metres across and up it, and `pixel` is a pixel's width in those.
struct Face { vec2 place; float pixel; bool isFloor; vec2 size; };
// What a pattern does there. `slope` tilts the normal across and up the face.
struct Finish { float shade; float accent; vec2 slope; float glow; float roughness; };

float noise(vec2 cell) {
    return fract(sin(dot(mod(cell, 97.0), vec2(127.1, 311.7))) * 43758.547);
}

float mottle(vec2 place) {
    vec2 cell = floor(place), share = smoothstep(0.0, 1.0, place - cell);
    vec2 pairs = mix(vec2(noise(cell), noise(cell + vec2(0, 1))), vec2(noise(cell + vec2(1, 0)), noise(cell + 1.0)), share.x);
    return mix(pairs.x, pairs.y, share.y);
}

// Detail of this size fades before it can shimmer.
float sharpness(Face face, float size) {
    return clamp(1.5 - 3.0 * face.pixel / size, 0.0, 1.0);
}

// How much of a pixel a line covers, this far from its middle.
float line(Face face, float gap, float halfWidth) {
    return clamp((halfWidth - gap) / face.pixel + 0.5, 0.0, 1.0) * min(2.5 * halfWidth / face.pixel, 1.0);
}

Finish grid(Face face) {
    vec2 toJoint = abs(fract(face.place + 0.5) - 0.5), cell = floor(face.place + 0.001);
    float shade = (noise(cell) - 0.5) * 0.1 + (mod(cell.x + cell.y, 2.0) - 0.5) * 0.07;
    float joint = line(face, min(toJoint.x, toJoint.y), 0.018);
    return Finish((shade - 0.3 * joint) * sharpness(face, 1.0), 0.0, vec2(0.0), 0.0, 0.9);
}

// Rows of rounded blocks, each row set off from the last.
Finish courses(Face face, vec2 size, float unevenness, float rounding, float joint) {
    vec2 at = face.place / size + 0.001;
    at.y += unevenness * 0.2 * sin(at.y * 2.3);
    float luck = noise(vec2(floor(at.y), 3.0));
    at.x += 0.5 * floor(at.y) + unevenness * luck;
    at.x += unevenness * 0.25 * sin(at.x * 2.1 + luck * 40.0);
    vec2 within = (fract(at) - 0.5) * size, beyond = abs(within) - size * 0.5 + rounding, corner = max(beyond, 0.0);
    float toEdge = rounding - length(corner) - min(max(beyond.x, beyond.y), 0.0);
    float own = noise(floor(at)), sharp = sharpness(face, size.y * 1.4), close = sharpness(face, 3.0 * rounding);
    vec2 slope = sign(within) * corner / rounding * close + (fract(own * vec2(13.0, 29.0)) - 0.5) * 0.22 * sharp;
    float shade = (own - 0.5) * 0.24 - 0.42 * line(face, toEdge, joint);
    return Finish(shade * sharp, smoothstep(0.6, 1.0, fract(own * 7.0)) * sharp, slope * 0.55, 0.0, 0.85);
}

// Scattered lumps, of which the nearest shows.
Finish lumps(Face face, float size, float relief) {
    vec2 at = face.place / size, first = floor(at - 0.5);
    vec4 nearest = vec4(0.0, 0.0, 9.0, 0.0);
    for (int corner = 0; corner < 4; corner++) {
        vec2 cell = first + vec2(corner % 2, corner / 2);
        float own = noise(cell);
        vec2 gap = at - cell - 0.15 - 0.7 * fract(own * vec2(11.0, 37.0));
        if (dot(gap, gap) < nearest.z) nearest = vec4(gap, dot(gap, gap), own);
    }
    float sharp = sharpness(face, size * 1.5);
    vec2 slope = nearest.xy * relief + (fract(nearest.w * vec2(53.0, 71.0)) - 0.5) * 0.5;
    float shade = (nearest.w - 0.5) * 0.25 + (0.2 - nearest.z) * relief * 0.7;
    return Finish(shade * sharp, step(0.72, fract(nearest.w * 5.0)) * sharp, slope * sharp, 0.0, 0.9);
}

Finish water(Face face, float time) {
    // On an upright face it falls.
    vec2 flow = face.isFloor ? face.place : vec2(face.place.x * 5.0, face.place.y * 0.4 + time * 2.2);
    float swell = mottle(flow * 0.17 + time * vec2(0.06, 0.035));
    float chop = mottle(flow * vec2(1.1, 0.55) + swell * 4.0 - time * vec2(0.3, 0.17));
    float sharp = sharpness(face, 0.5);
    float crest = line(face, abs(chop - 0.78) * 1.4, 0.035) * smoothstep(0.3, 0.6, swell) * sharpness(face, 1.2);
    float sheen = smoothstep(0.45, 0.55, chop) * 0.1 * sharp + crest * 0.8;
    return Finish((swell - 0.5) * 0.22 * sharpness(face, 14.0), sheen, vec2(chop - 0.5, swell - 0.5) * (0.05 + 0.2 * sharp), 0.25 * crest, 0.4);
}

// With a border, and lozenges within that.
Finish cloth(Face face) {
    vec2 toEdges = face.size * 0.5 - abs(face.place), inLozenge = abs(fract(face.place / 1.2 + 0.5) - 0.5);
    float toEdge = min(toEdges.x, toEdges.y), fromMiddle = inLozenge.x + inLozenge.y;
    float border = max(line(face, abs(toEdge - 0.16), 0.06), line(face, abs(toEdge - 0.34), 0.02));
    float figure = line(face, fromMiddle, 0.11) * step(0.5, toEdge);
    return Finish(0.16 * (step(fromMiddle, 0.5) - 0.5) * step(0.34, toEdge) * sharpness(face, 1.0), max(border, figure), vec2(0.0), 0.0, 1.0);
}

// Shelves of spines, of many heights and of two colours.
Finish books(Face face) {
    vec2 at = face.place / vec2(0.19, 0.875);
    at.x += 0.3 * sin(at.x * 1.7 + floor(at.y));
    float own = noise(floor(at)), up = fract(at.y), sharp = sharpness(face, 0.35);
    float isWood = max(step(0.88, up), step(fract(face.place.x / 2.2), 0.07));
    float isBook = step(up, 0.5 + 0.3 * fract(own * 9.0)) * step(0.1, own) * step(0.1, fract(at.x));
    float gilt = step(abs(up - 0.38), 0.03) * step(0.5, fract(own * 23.0));
    float shade = mix(-0.1, mix(-0.6, own * 0.9 - 0.2 + gilt * 0.7, isBook), sharp);
    return Finish(shade * (1.0 - isWood), mix(0.4, step(0.4, fract(own * 17.0)) * 1.3, sharp) * (1.0 - isWood), vec2(0.0), 0.0, 0.8);
}

Finish finishOf(int pattern, Face face, float time) {
    Finish finish = Finish(0.0, 0.0, vec2(0.0), 0.0, 0.9);
    vec2 place = face.place;
    if (pattern == GRID) return grid(face);
    if (pattern == WATER) return water(face, time);
    if (pattern == CLOTH) return cloth(face);
    if (pattern == BOOKS && !face.isFloor) return books(face);
    if (pattern == BELT) {
        float stripe = line(face, abs(fract(place.y - time + 0.6 * abs(place.x)) - 0.5), 0.12);
        return Finish(0.0, stripe, vec2(0.0), 0.2 * stripe, 0.9);
    }
    if (pattern == LEAVES || pattern == ROCK || pattern == TURF) {
        finish = lumps(face, pattern == ROCK ? 1.1 : pattern == TURF ? 0.16 : 0.24, pattern == LEAVES ? 1.3 : 0.15);
        if (pattern == TURF) finish = Finish(finish.shade * 0.5, finish.accent * 0.5, finish.slope * 0.3, 0.0, 1.0);
    } else if (pattern == CHEQUER) {
        face.place = vec2(place.x + place.y, place.x - place.y) * 0.7071;
        vec2 toJoint = abs(fract(face.place + 0.5) - 0.5), cell = floor(face.place);
        float sharp = sharpness(face, 1.5), isDark = mix(0.5, mod(cell.x + cell.y, 2.0), sharp);
        float shade = (noise(cell) - 0.5) * 0.12 - 0.3 * line(face, min(toJoint.x, toJoint.y), 0.012);
        finish = Finish(shade * sharp, isDark, vec2(0.0), 0.0, 0.5);
    } else if (pattern == ICE || pattern == METAL || pattern == TIMBER) {
        float streak = mottle(place * (pattern == METAL ? vec2(3.0) : vec2(0.7, 7.0))), sharp = sharpness(face, 0.5);
        finish = Finish((streak - 0.5) * 0.22 * sharp, smoothstep(0.6, 0.8, streak) * sharp, vec2(0.0), 0.0, pattern == TIMBER ? 0.8 : 0.45);
    } else {
        bool isWood = pattern == PLANKS || pattern == BOOKS, isRough = pattern == RUBBLE, isRoof = pattern == SHINGLES;
        if (isRough) face.place += 0.07 * sin(place.yx * 3.1) + 0.04 * sin(place.yx * 7.3 + place * 2.0);
        vec2 size = isWood ? vec2(3.4, 0.36) : isRoof ? vec2(0.5, 0.42) : isRough ? vec2(0.85, 0.52) : vec2(1.35, 0.62);
        if (face.isFloor && !isWood) size.y *= 1.5;
        finish = courses(face, size, isRoof ? 0.0 : 1.0, isRough ? 0.2 : isWood ? 0.03 : 0.08, isRough ? 0.03 : 0.016);
        if (isWood) finish.shade += 0.05 * sin(place.y * 61.0 + 2.5 * sin(place.x * 1.7 + finish.shade * 90.0)) * sharpness(face, 0.12);
        if (isRoof) finish.shade += (0.15 - 0.4 * fract(place.y / size.y)) * sharpness(face, size.y);
    }
    // Weathering, which also hides that the rest repeats.
    finish.shade += 0.07 * (sin(place.x * 0.53 + 2.0 * sin(place.y * 0.31)) + sin(place.y * 0.67 + 2.0 * sin(place.x * 0.23)));
    return finish;
}
