// Each is within about a level in 255 of the true curve, and needs no power.
vec3 toLinear(vec3 srgb) {
    return srgb * (srgb * (srgb * (srgb * -0.2296 + 0.7323) + 0.4427) + 0.0511);
}

vec3 toSrgb(vec3 linear) {
    vec3 root = sqrt(linear), curved = 0.8188 * root + 0.311 * sqrt(root) - 0.0505 * linear - 0.0797;
    return mix(12.92 * linear, curved, step(0.0031308, linear));
}
