// Paints the pixels on which something is in front of her nearest surface; or those just round what is seen of her.
(
    name: "Silhouette",
    resources: [
        (name: "herDepth", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "sceneDepth", kind: Texture(kind: Sampler2D, fallback: White), binding: 1),
        (
            name: "properties",
            kind: PropertyGroup([
                (name: "toScreen", kind: Matrix4()),
                (name: "unproject", kind: Matrix4()),
                (name: "color", kind: Vector4()),
                (name: "outline", kind: Float()),
            ]),
            binding: 0,
        ),
    ],
    passes: [
        (
            name: "Primary",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: false,
                depth_test: None,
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
                void main() { gl_Position = properties.toScreen * vec4(vertexPosition, 1.0); }
            "#,
            fragment_shader: r#"
                layout(location = 0) out vec4 outColor;

                vec3 seenAt(sampler2D depths, vec2 pixel) {
                    vec2 onScreen = pixel / vec2(textureSize(depths, 0));
                    return S_UnProject(vec3(onScreen, texelFetch(depths, ivec2(pixel), 0).r), properties.unproject);
                }

                bool isHers(vec2 pixel) {
                    return texelFetch(herDepth, clamp(ivec2(pixel), ivec2(0), textureSize(herDepth, 0) - 1), 0).r < 1.0;
                }

                // Where she hides herself the two depths are equal. The margin is for rounding, and for
                // soles that dip into a slope or a rug.
                bool isHidden(vec2 pixel, vec3 her) {
                    return length(seenAt(sceneDepth, pixel)) < length(her) * 0.998 - 0.25;
                }

                void main() {
                    if (properties.outline > 0.0) {
                        if (isHers(gl_FragCoord.xy)) discard;
                        for (int way = 0; way < 8; way++) {
                            vec2 near = gl_FragCoord.xy + vec2(cos(float(way) * 0.7854), sin(float(way) * 0.7854)) * properties.outline;
                            if (isHers(near) && !isHidden(near, seenAt(herDepth, near))) {
                                outColor = properties.color;
                                return;
                            }
                        }
                        discard;
                    }
                    vec3 her = seenAt(herDepth, gl_FragCoord.xy);
                    vec3 normal = normalize(cross(dFdx(her), dFdy(her)));
                    if (!isHers(gl_FragCoord.xy) || !isHidden(gl_FragCoord.xy, her)) discard;
                    float facing = clamp(abs(dot(normal, normalize(her))), 0.0, 1.0);
                    outColor = vec4(properties.color.rgb * (1.0 - 0.22 * facing), properties.color.a);
                }
            "#,
        ),
    ],
)
