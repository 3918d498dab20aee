// The ambient light, the sun and the lamps in one pass. It is the engine's model, with no shadows and cheaper curves.
out vec4 outColour;
in vec2 texCoord;

struct Point { vec3 normal; vec3 toEye; vec3 diffuse; vec3 sheen; float facing; float roughness; };

float fifthPower(float value) {
    return value * value * value * value * value;
}

vec3 lit(Point point, vec3 toLight, vec3 colour) {
    vec3 halfway = normalize(point.toEye + toLight);
    float slant = max(dot(point.normal, toLight), 0.0), aligned = max(dot(point.normal, halfway), 0.0);
    float spread = point.roughness * point.roughness * point.roughness * point.roughness;
    float lobe = aligned * aligned * (spread - 1.0) + 1.0, masking = (point.roughness + 1.0) * (point.roughness + 1.0) / 8.0;
    float shadowed = mix(point.facing, 1.0, masking) * mix(slant, 1.0, masking) * (4.0 * point.facing * slant + 0.001);
    float highlight = spread * point.facing * slant / max(lobe * lobe * shadowed, 1e-9);
    vec3 reflected = mix(point.sheen, vec3(1.0), fifthPower(1.0 - clamp(dot(halfway, point.toEye), 0.0, 1.0)));
    return mix(point.diffuse, vec3(highlight), reflected) * colour * (slant / PI);
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 position = S_UnProject(vec3(texCoord, texelFetch(depthTexture, pixel, 0).r), properties.invViewProj);
    vec3 albedo = toLinear(texelFetch(diffuseTexture, pixel, 0).rgb), finish = texelFetch(materialTexture, pixel, 0).rgb;
    vec3 normal = normalize(texelFetch(normalTexture, pixel, 0).xyz * 2.0 - 1.0);
    vec3 toEye = normalize(properties.cameraPosition - position), sheen = mix(vec3(0.04), albedo, finish.x);
    Point point = Point(normal, toEye, albedo * (1.0 - finish.x), sheen, clamp(dot(normal, toEye), 0.0, 1.0), finish.y);

    vec3 reflected = mix(sheen, max(vec3(1.0 - point.roughness), sheen), fifthPower(1.0 - point.facing));
    vec3 ambient = properties.ambientColor.rgb;
    vec3 received = texelFetch(bakedLightingTexture, pixel, 0).rgb + properties.environmentLightingBrightness * ambient;
    vec3 colour = mix(received * point.diffuse, ambient * (1.0 - 0.55 * point.roughness), reflected) * finish.z;

    // A count that is not known beforehand is the one thing by which a software renderer skips work.
    for (int light = 0; light < properties.lightCount; light++) {
        vec4 place = properties.lightPlaces[light], own = properties.lightColours[light];
        vec3 toLight = place.xyz - position * place.w;
        float squared = max(dot(toLight, toLight), 1e-6);
        colour += lit(point, toLight * inversesqrt(squared), own.rgb * max(1.0 - squared * own.w, 0.0));
    }
    outColour = vec4(colour, 1.0);
}
