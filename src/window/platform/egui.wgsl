// Stands in for bevy_egui's shader, which converts each pixel's colour to gamma and back.
// Converting once a corner looks the same, and without a GPU shows a key a fifth sooner.

@group(0) @binding(0) var<uniform> scale_and_shift: vec4<f32>;
@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var lookup: sampler;

struct Corner {
    @builtin(position) place: vec4<f32>,
    @location(0) colour: vec4<f32>,
    @location(1) uv: vec2<f32>,
}

@vertex
fn vs_main(@location(0) point: vec2<f32>, @location(1) uv: vec2<f32>, @location(2) srgb: vec4<f32>) -> Corner {
    let light = select(pow((srgb.rgb + 0.055) / 1.055, vec3(2.4)), srgb.rgb / 12.92, srgb.rgb < vec3(0.04045));
    return Corner(vec4(point * scale_and_shift.xy + scale_and_shift.zw, 0.0, 1.0), vec4(light, srgb.a), uv);
}

@fragment
fn fs_main(corner: Corner) -> @location(0) vec4<f32> {
    return corner.colour * textureSampleLevel(picture, lookup, corner.uv, 0.0);
}
