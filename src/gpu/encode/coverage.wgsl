@group(0) @binding(0) var coverage: texture_2d<f32>;

// One triangle that covers the grid.
@vertex
fn vertex_main(@builtin(vertex_index) corner: u32) -> @builtin(position) vec4f {
    return vec4f(f32(corner & 1) * 4 - 1, f32(corner >> 1) * 4 - 1, 0, 1);
}

// Sums one block of the image, and gives the sum's four bytes as a colour.
@fragment
fn pixel_main(@builtin(position) cell: vec4f) -> @location(0) vec4f {
    let size = textureDimensions(coverage);
    let block = (size + GRID_SIDE - 1) / GRID_SIDE;
    let start = vec2u(cell.xy) * block;
    let end = min(start + block, size);
    var sum = 0u;
    for (var y = start.y; y < end.y; y++) {
        for (var x = start.x; x < end.x; x++) {
            sum += u32(round(textureLoad(coverage, vec2u(x, y), 0).r * 255));
        }
    }
    return vec4f((vec4u(sum) >> vec4u(0, 8, 16, 24)) & vec4u(255)) / 255;
}
