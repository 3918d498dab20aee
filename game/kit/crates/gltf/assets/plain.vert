layout(location = 0) in vec3 vertexPosition;
layout(location = 2) in vec3 vertexNormal;
layout(location = 7) in vec4 vertexTint;
// Only merged scenery has this.
layout(location = 8) in vec3 vertexGlow;

out vec3 position;
out vec3 normal;
out vec3 colour;
out vec3 emission;

void main() {
    position = (fyrox_instanceData.worldMatrix * vec4(vertexPosition, 1.0)).xyz;
    normal = mat3(fyrox_instanceData.worldMatrix) * vertexNormal;
    colour = S_SRGBToLinear(properties.diffuseColor).rgb * (1.0 - vertexTint.rgb);
    emission = properties.emissionStrength + vertexGlow;
    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
}
