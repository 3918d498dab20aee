layout(location = 0) out vec4 outColor;
layout(location = 1) out vec4 outNormal;
layout(location = 2) out vec4 outAmbient;
layout(location = 3) out vec4 outMaterial;
layout(location = 4) out uint outDecalMask;

in vec3 position;
in vec3 normal;
#ifdef PLAIN
in vec3 colour;
in vec3 emission;
#else
in vec4 tint;
in vec2 texCoord;
in vec3 tangent;
in vec3 binormal;
in vec2 secondTexCoord;
#endif

bool isDirection(vec3 vector) {
    return dot(vector, vector) > 1e-24;
}

void main() {
    vec3 fromCamera = position - fyrox_cameraData.position;
    vec3 face = cross(dFdx(fromCamera), dFdy(fromCamera));
    #ifdef PLAIN
    vec4 base = vec4(colour, 1.0), finish = vec4(1.0);
    vec3 emitted = emission, baked = vec3(0.0);
    float occlusion = 1.0;
    #else
    vec2 place = texCoord * properties.texCoordScale;
    vec3 baked = texture(lightmapTexture, secondTexCoord).rgb;
    vec4 base = S_SRGBToLinear(properties.diffuseColor) * S_SRGBToLinear(texture(diffuseTexture, place)) * tint;
    vec3 bump = texture(normalTexture, place).xyz * 2.0 - 1.0;
    vec4 finish = texture(metallicRoughnessTexture, place);
    vec3 emitted = properties.emissionStrength * S_SRGBToLinear(texture(emissionTexture, place)).rgb;
    float occlusion = texture(aoTexture, place).r;

    // What is to be blended is dithered, since it is lit and casts shadows only as a part of the G-buffer.
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403)));
    if (base.a < (properties.alphaCutoff < 0.0 ? max(noise, 0.004) : properties.alphaCutoff)) {
        discard;
    }
    #endif

    // A mesh need have neither normals nor tangents, and may be seen from behind.
    face = normalize(dot(face, fromCamera) > 0.0 ? -face : face);
    vec3 outwards = isDirection(normal) ? normalize(normal) : face;
    float side = dot(outwards, face) < 0.0 ? -1.0 : 1.0;
    #ifndef PLAIN
    if (isDirection(tangent) && isDirection(binormal)) {
        outwards = normalize(mat3(normalize(tangent), normalize(binormal), outwards) * bump);
    }
    #endif
    outNormal = vec4(side * outwards * 0.5 + 0.5, 1.0);

    // The engine multiplies a glow by the colour, and leaves it out on metal.
    emitted = min(mix(emitted, base.rgb, properties.unlit), 1.0);
    vec3 albedo = max(base.rgb, emitted);
    vec3 glow = emitted / max(albedo, 1e-6);
    float metal = properties.metallicFactor * finish.b * (1.0 - max(glow.r, max(glow.g, glow.b)));
    outColor = S_LinearToSRGB(vec4(albedo, 1.0));
    outAmbient = vec4(glow + baked, 1.0);
    outMaterial = vec4(metal, mix(properties.roughnessFactor * finish.g, 1.0, properties.unlit), occlusion, 1.0);
    outDecalMask = properties.layerIndex;
}
