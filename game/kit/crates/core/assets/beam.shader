// A watcher's cone. A vertex's texture coordinates are how far out it is, and how strongly it shows.
(
    name: "Beam",
    resources: [
        (
            name: "properties",
            kind: PropertyGroup([
                (name: "color", kind: Color(r: 255, g: 255, b: 255, a: 255)),
                // How many stripes cross it, and how far they have moved.
                (name: "bands", kind: Float(value: 0.0)),
                (name: "shift", kind: Float(value: 0.0)),
            ]),
            binding: 0,
        ),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 1),
        (name: "fyrox_cameraData", kind: PropertyGroup([]), binding: 2),
    ],
    disabled_passes: ["GBuffer", "DirectionalShadow", "PointShadow", "SpotShadow"],
    passes: [
        (
            name: "Forward",
            draw_parameters: DrawParameters(
                cull_face: None,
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
                layout(location = 1) in vec2 vertexTexCoord;
                out vec3 toCamera;
                out vec2 reach;

                void main() {
                    toCamera = fyrox_cameraData.position - vertexPosition;
                    reach = vertexTexCoord;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                out vec4 outColor;
                in vec3 toCamera;
                in vec2 reach;

                void main() {
                    float wave = sin(6.2832 * (reach.x * properties.bands - properties.shift));
                    float stripe = properties.bands > 0.0 ? 1.6 + 1.0 * clamp(wave * 4.0, -1.0, 1.0) : 1.0;
                    float opacity = reach.y * stripe * smoothstep(0.5, 3.0, length(toCamera));
                    outColor = vec4(S_SRGBToLinear(properties.color).rgb, opacity);
                }
            "#,
        ),
    ],
)
