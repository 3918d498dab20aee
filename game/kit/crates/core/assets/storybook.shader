// Faceted, two-sided and untextured. On the forward path it draws a soap film.
// The Storybook Figure Shader is this with FIGURE defined. Scenery does without, since a shader that
// may discard is run even for what is hidden.
(
    name: "Storybook",
    resources: [
        (
            name: "properties",
            kind: PropertyGroup([
                (name: "color", kind: Color(r: 255, g: 255, b: 255, a: 255)),
                // Colour of the top edges of a bevelled cube; its alpha is how strongly they show.
                (name: "trim", kind: Color(r: 255, g: 255, b: 255, a: 0)),
                // Strength of the pattern, which in the Storybook Shader itself is a one-metre grid.
                (name: "grid", kind: Float(value: 0.0)),
                // The pattern's size, as a multiple of its usual one.
                (name: "scale", kind: Float(value: 1.0)),
                // Its second colour; the alpha is how strongly that shows.
                (name: "accent", kind: Color(r: 255, g: 255, b: 255, a: 0)),
                // Colour of a frieze below the top edges of a bevelled cube; the alpha is how strongly it shows.
                (name: "frieze", kind: Color(r: 255, g: 255, b: 255, a: 0)),
                // Colour of the dressed stones that frame each upright face of a bevelled cube of ashlar; likewise.
                (name: "quoins", kind: Color(r: 255, g: 255, b: 255, a: 0)),
                // Water and belts move by this. The kit keeps it at the scene's seconds.
                (name: "time", kind: Float(value: 0.0)),
                // Width of the bevel in metres; only for the engine's cube.
                (name: "bevel", kind: Float(value: 0.0)),
                // Light of its own.
                (name: "glow", kind: Float(value: 0.0)),
                // For a figure: it dissolves as the camera comes within this many metres, and takes no decals.
                (name: "fadeDistance", kind: Float(value: 0.0)),
                // Set by the player camera, alike for all her parts, so that none shows through another.
                (name: "cameraGap", kind: Float(value: 1000.0)),
            ]),
            binding: 0,
        ),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 1),
        (name: "fyrox_cameraData", kind: PropertyGroup([]), binding: 2),
        (name: "fyrox_lightData", kind: PropertyGroup([]), binding: 3),
        (name: "fyrox_boneMatrices", kind: PropertyGroup([]), binding: 4),
    ],
    passes: [
        (
            name: "GBuffer",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: true,
                depth_test: Some(Less),
                blend: None,
                stencil_test: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                layout(location = 4) in vec4 boneWeights;
                layout(location = 5) in vec4 boneIndices;

                vec4 skinned() {
                    vec4 rest = vec4(vertexPosition, 1.0), moved = vec4(0.0);
                    #ifndef FIGURE
                    return rest;
                    #endif
                    if (!fyrox_instanceData.useSkeletalAnimation) return rest;
                    for (int i = 0; i < 4; i++) moved += fyrox_boneMatrices.matrices[int(boneIndices[i])] * rest * boneWeights[i];
                    return moved;
                }

                // Merged scenery is stored where it stands, and brings its meshes' own frames. Others have zeros here.
                layout(location = 8) in vec3 ownPosition;
                layout(location = 9) in vec3 ownSide;
                layout(location = 10) in vec3 ownUp;
                layout(location = 11) in vec3 ownLook;

                out vec3 fromCamera;
                out vec3 position;
                out vec3 local;
                flat out mat3 axes;

                void main() {
                    position = (fyrox_instanceData.worldMatrix * skinned()).xyz;
                    fromCamera = position - fyrox_cameraData.position;
                    bool isMerged = ownSide != vec3(0.0);
                    local = isMerged ? ownPosition : vertexPosition;
                    axes = isMerged ? mat3(ownSide, ownUp, ownLook) : mat3(fyrox_instanceData.worldMatrix);
                    gl_Position = fyrox_instanceData.worldViewProjection * skinned();
                }
            "#,
            fragment_shader: r#"
                layout(location = 0) out vec4 outColor;
                layout(location = 1) out vec4 outNormal;
                layout(location = 2) out vec4 outAmbient;
                layout(location = 3) out vec4 outMaterial;
                layout(location = 4) out uint outDecalMask;
                in vec3 fromCamera;
                in vec3 position;
                in vec3 local;
                flat in mat3 axes;

                #include "patterns.glsl"

                void main() {
                    // Faceted, and facing the camera whichever way the triangle is wound.
                    vec3 normal = normalize(cross(dFdx(fromCamera), dFdy(fromCamera)));
                    vec3 size = vec3(length(axes[0]), length(axes[1]), length(axes[2]));
                    vec3 colour = properties.color.rgb, slope = vec3(0.0);
                    float glow = properties.glow, roughness = 0.9, pixel = length(fwidth(position)) * 0.6;
                    float along = abs(normal.x) > abs(normal.z) + 0.05 ? position.z : position.x;

                    if (properties.grid > 0.0) {
                        // Masonry runs on from block to block. Wood and cloth belong to their own mesh, and move with it.
                        const int pattern = PATTERN;
                        bool isOwn = pattern == PLANKS || pattern >= CLOTH;
                        mat3 frame = isOwn ? mat3(axes[0] / size.x, axes[1] / size.y, axes[2] / size.z) : mat3(1.0);
                        vec3 at = isOwn ? local * size : position, facing = abs(normal * frame);
                        bool isFloor = facing.y > (pattern == SHINGLES ? 0.95 : 0.55);
                        vec3 across = !isFloor && facing.x > facing.z + 0.05 ? vec3(0, 0, 1) : vec3(1, 0, 0);
                        vec3 up = isFloor ? vec3(0, 0, 1) : vec3(0, 1, 0);
                        // Grain runs the longer way.
                        if (isOwn && pattern != BELT && pattern != BOOKS && dot(size, up) > dot(size, across)) {
                            vec3 longer = up;
                            up = across;
                            across = longer;
                        }
                        vec2 place = vec2(dot(at, across), dot(at, up)) / properties.scale;
                        vec2 extent = vec2(dot(size, across), dot(size, up)) / properties.scale;
                        Face face = Face(place, max(pixel / properties.scale, 1e-4), isFloor, extent);
                        Finish finish = finishOf(pattern, face, properties.time);
                        if (pattern == WATER) finish.accent += 0.55 * pow(1.0 - abs(dot(normalize(fromCamera), normal)), 5.0);
                        slope = frame * (across * finish.slope.x + up * finish.slope.y) * properties.grid;
                        colour = mix(colour, properties.accent.rgb, min(finish.accent * properties.accent.a, 1.0));
                        colour *= 1.0 + properties.grid * finish.shade + 0.22 * slope.y;
                        glow += finish.glow;
                        roughness = finish.roughness;
                    }

                    if (properties.bevel > 0.0) {
                        // The mesh is the unit cube, so its axes give the distance to each edge in metres.
                        vec3 toFace = (0.5 - abs(local)) * size;
                        vec3 near = clamp((properties.bevel - toFace) / pixel + 0.5, 0.0, 1.0);
                        vec3 lean = axes * (near * sign(local) / size);
                        normal = normalize(mix(normal, normalize(lean + normal * 0.01), clamp(properties.bevel / pixel, 0.0, 1.0)));

                        #ifdef HAS_ASHLAR
                        // Long and short stones by turns up each corner, between a plinth and a row of dentils.
                        float inward = max(toFace.x, toFace.z), course = position.y / 0.55;
                        float reach = min(0.36 + 0.26 * mod(floor(course), 2.0), 0.24 * max(size.x, size.z));
                        float border = 0.42 + 0.22 * step(0.5, fract(inward / 0.5)) * step(0.0, local.y);
                        float beyond = min(inward - reach, toFace.y - border);
                        float framed = properties.quoins.a * step(abs(normal.y), 0.8);
                        float onQuoin = clamp(0.5 - beyond / pixel, 0.0, 1.0) * framed;
                        float bed = clamp((0.02 - abs(fract(course + 0.5) - 0.5) * 0.55) / pixel + 0.5, 0.0, 1.0);
                        vec3 quoin = properties.quoins.rgb * (0.88 + 0.2 * noise(vec2(floor(course), 1.0)) - 0.3 * bed);
                        colour = mix(colour * (1.0 - 0.45 * framed * (1.0 - smoothstep(0.0, 0.2, beyond))), quoin, onQuoin);
                        glow *= 1.0 - onQuoin;
                        slope *= 1.0 - onQuoin;
                        #endif

                        // A band of glazed teeth, over a moulding that throws a shadow.
                        float down = (0.5 - local.y) * size.y, shown = properties.frieze.a * step(abs(normal.y), 0.5);
                        float onFrieze = clamp((0.72 - down) / pixel + 0.5, 0.0, 1.0) * shown;
                        float tooth = clamp((0.62 - 0.8 * abs(fract(along / 0.6) - 0.5) - down) / pixel + 0.5, 0.0, 1.0);
                        colour *= 1.0 - 0.4 * shown * (1.0 - smoothstep(0.72, 1.15, down));
                        colour = mix(colour, properties.frieze.rgb * (0.5 + 0.5 * tooth), onFrieze);
                        glow += 0.3 * onFrieze * tooth;

                        vec3 trim = clamp((0.14 - toFace) / pixel + 0.5, 0.0, 1.0);
                        float onLedge = step(0.0, local.y) * trim.y * max(trim.x, trim.z) * properties.trim.a;
                        colour = mix(colour, properties.trim.rgb, onLedge);
                        glow += 0.3 * onLedge;
                        slope *= 1.0 - max(onLedge, onFrieze);
                    }

                    #ifdef FIGURE
                    if (properties.fadeDistance > 0.0) {
                        float shown = smoothstep(0.25, 1.0, properties.cameraGap / properties.fadeDistance);
                        float dither = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
                        if (shown <= dither) discard;
                    }
                    #endif

                    outColor = vec4(colour, 1.0);
                    outNormal = vec4(normalize(normal + slope) * 0.5 + 0.5, 1.0);
                    // Light from the sky above keeps shapes readable in shadow.
                    outAmbient = vec4(vec3(glow + 0.05 * (1.0 + normal.y) + 0.025 * (1.0 + normal.x)), 1.0);
                    outMaterial = vec4(0.0, roughness, 1.0, 1.0);
                    outDecalMask = properties.fadeDistance > 0.0 ? 1u : 0u;
                }
            "#,
        ),
        (
            name: "Forward",
            draw_parameters: DrawParameters(
                cull_face: Some(Back),
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: false,
                depth_test: Some(Less),
                blend: Some(BlendParameters(
                    func: BlendFunc(sfactor: SrcAlpha, dfactor: OneMinusSrcAlpha, alpha_sfactor: Zero, alpha_dfactor: One),
                    equation: BlendEquation(rgb: Add, alpha: Add),
                )),
                stencil_test: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                layout(location = 2) in vec3 vertexNormal;
                out vec3 toCamera;
                out vec3 normal;
                out float height;

                void main() {
                    height = vertexPosition.y;
                    toCamera = fyrox_cameraData.position - (fyrox_instanceData.worldMatrix * vec4(vertexPosition, 1.0)).xyz;
                    normal = mat3(fyrox_instanceData.worldMatrix) * vertexNormal;
                    #ifdef HAS_LIGHT
                    normal = mat3(fyrox_instanceData.worldMatrix) * (vertexPosition * vec3(1, 0, 1));
                    #endif
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                out vec4 outColor;
                in vec3 toCamera;
                in vec3 normal;
                in float height;

                // A soap film: clear face on, and bright at the rim.
                void main() {
                    float rim = 1.0 - abs(dot(normalize(toCamera), normalize(normal)));
                    float opacity = (0.12 + 0.85 * rim * rim) * smoothstep(0.3, 1.2, length(toCamera));
                    // Or a shaft of light, for the engine's cylinder: the reverse, and fading towards its foot.
                    #ifdef HAS_LIGHT
                    opacity = pow(1.0 - rim, 3.0) * smoothstep(-0.2, 0.9, height) * smoothstep(1.0, 6.0, length(toCamera));
                    opacity *= step(0.001, height) * step(height, 0.999);
                    #endif
                    outColor = vec4(S_SRGBToLinear(properties.color).rgb, opacity * properties.color.a);
                }
            "#,
        ),
        (
            name: "DirectionalShadow",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: false, green: false, blue: false, alpha: false),
                depth_write: true,
                depth_test: Some(Less),
                blend: None,
                stencil_test: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                layout(location = 4) in vec4 boneWeights;
                layout(location = 5) in vec4 boneIndices;

                vec4 skinned() {
                    vec4 rest = vec4(vertexPosition, 1.0), moved = vec4(0.0);
                    #ifndef FIGURE
                    return rest;
                    #endif
                    if (!fyrox_instanceData.useSkeletalAnimation) return rest;
                    for (int i = 0; i < 4; i++) moved += fyrox_boneMatrices.matrices[int(boneIndices[i])] * rest * boneWeights[i];
                    return moved;
                }

                void main() { gl_Position = fyrox_instanceData.worldViewProjection * skinned(); }
            "#,
            fragment_shader: r#"
                void main() {}
            "#,
        ),
        (
            name: "SpotShadow",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: false, green: false, blue: false, alpha: false),
                depth_write: true,
                depth_test: Some(Less),
                blend: None,
                stencil_test: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                layout(location = 4) in vec4 boneWeights;
                layout(location = 5) in vec4 boneIndices;

                vec4 skinned() {
                    vec4 rest = vec4(vertexPosition, 1.0), moved = vec4(0.0);
                    #ifndef FIGURE
                    return rest;
                    #endif
                    if (!fyrox_instanceData.useSkeletalAnimation) return rest;
                    for (int i = 0; i < 4; i++) moved += fyrox_boneMatrices.matrices[int(boneIndices[i])] * rest * boneWeights[i];
                    return moved;
                }

                void main() { gl_Position = fyrox_instanceData.worldViewProjection * skinned(); }
            "#,
            fragment_shader: r#"
                void main() {}
            "#,
        ),
        (
            name: "PointShadow",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: true,
                depth_test: Some(Less),
                blend: None,
                stencil_test: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                layout(location = 4) in vec4 boneWeights;
                layout(location = 5) in vec4 boneIndices;

                vec4 skinned() {
                    vec4 rest = vec4(vertexPosition, 1.0), moved = vec4(0.0);
                    #ifndef FIGURE
                    return rest;
                    #endif
                    if (!fyrox_instanceData.useSkeletalAnimation) return rest;
                    for (int i = 0; i < 4; i++) moved += fyrox_boneMatrices.matrices[int(boneIndices[i])] * rest * boneWeights[i];
                    return moved;
                }

                out vec3 position;

                void main() {
                    position = (fyrox_instanceData.worldMatrix * skinned()).xyz;
                    gl_Position = fyrox_instanceData.worldViewProjection * skinned();
                }
            "#,
            fragment_shader: r#"
                layout(location = 0) out float depth;
                in vec3 position;
                void main() { depth = length(fyrox_lightData.lightPosition - position); }
            "#,
        ),
    ],
)
