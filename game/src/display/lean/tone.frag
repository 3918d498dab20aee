// The engine's tone curve, with no bloom and no grading.
out vec4 outColour;

void main() {
    vec3 colour = texelFetch(hdrSampler, ivec2(gl_FragCoord.xy), 0).rgb;
    float exposure = properties.fixedExposure, light = exposure * dot(colour, vec3(0.2126729, 0.7151522, 0.072175));
    colour *= exposure * (2.51 * light + 0.03) / (light * (2.43 * light + 0.59) + 0.14);
    outColour = vec4(toSrgb(min(colour, 1.0)), 1.0);
}
