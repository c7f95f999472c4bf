// Whole frames that mix the habits of games, so that no gain is particular to one loop. Run with `compare --source`.
#include "parts.h"

using namespace bench;

namespace {

// Sprites through a NOOVERWRITE ring, a few to a draw.
struct Particles {
    static constexpr int capacity = 3000;
    static constexpr int batch = 4;
    IDirect3DVertexBuffer9 *buffer = vertex_buffer(capacity * sizeof(Sprite), dynamic_usage, D3DPOOL_DEFAULT);
    IDirect3DIndexBuffer9 *indices = quad_index_buffer(batch);
    Texture textures[4];
    int slot = 0;

    void draw(int emitters) {
        use_sprite_states();
        OK(device->SetStreamSource(0, buffer, 0, sizeof(SpriteVertex)));
        OK(device->SetIndices(indices));
        for (int emitter = 0; emitter < emitters; emitter++, slot = (slot + batch) % capacity) {
            const Texture &texture = textures[emitter / 10 % 4];
            Sprite sprites[batch];
            for (Sprite &sprite : sprites) sprite = next_sprite(texture.texel(roll()));
            write(buffer, slot * sizeof(Sprite), sprites, sizeof sprites, slot ? D3DLOCK_NOOVERWRITE : D3DLOCK_DISCARD);
            OK(device->SetTexture(0, texture.object));
            draw_quads(slot, batch);
        }
    }
};

// Lines of glyphs, a draw each. Some lines first put a new glyph in the cache.
struct Text {
    Atlas glyphs{256, false, D3DPOOL_MANAGED};

    void draw(int lines) {
        use_sprite_states();
        OK(device->SetTexture(0, glyphs.object));
        for (int line = 0; line < lines; line++) {
            if (line % 4 == 0) glyphs.rewrite(roll() % glyphs.tiles);
            for (int letter = 0; letter < 20; letter++) draw_up(next_sprite(glyphs.any_texel(roll() % glyphs.tiles)));
        }
    }
};

// Terrain whose patches share a buffer and a streamed texture.
struct Terrain {
    static constexpr int patches = 64;
    static constexpr int quads = 8;
    Atlas streamed{1024, true, D3DPOOL_SYSTEMMEM};
    IDirect3DTexture9 *texture;
    IDirect3DVertexBuffer9 *buffer = vertex_buffer(patches * quads * sizeof(Sprite), dynamic_usage, D3DPOOL_DEFAULT);
    IDirect3DIndexBuffer9 *indices = quad_index_buffer(quads);

    Terrain() { OK(device->CreateTexture(1024, 1024, 0, 0, D3DFMT_A8R8G8B8, D3DPOOL_DEFAULT, &texture, nullptr)); }

    void draw() {
        for (int tile = 0; tile < 3; tile++) streamed.rewrite(roll() % streamed.tiles);
        OK(device->UpdateTexture(streamed.object, texture));
        std::vector<Sprite> morphed(patches * quads);
        for (Sprite &quad : morphed) quad = next_sprite(streamed.any_texel(roll() % streamed.tiles));
        write(buffer, 0, morphed.data(), morphed.size() * sizeof(Sprite), D3DLOCK_DISCARD);
        use_sprite_states();
        OK(device->SetTexture(0, texture));
        OK(device->SetStreamSource(0, buffer, 0, sizeof(SpriteVertex)));
        OK(device->SetIndices(indices));
        for (int patch = 0; patch < patches; patch++) draw_quads(patch * quads, quads);
    }
};

// A small target that is drawn to and then sampled.
struct Offscreen {
    static constexpr int size = 128;
    IDirect3DTexture9 *texture;
    IDirect3DSurface9 *surface;

    Offscreen() {
        OK(device->CreateTexture(size, size, 1, D3DUSAGE_RENDERTARGET, D3DFMT_A8R8G8B8, D3DPOOL_DEFAULT, &texture,
                                 nullptr));
        OK(texture->GetSurfaceLevel(0, &surface));
    }
    static Texel texel(Cell cell, Color color) { return {(cell.x + 0.5f) / size, (cell.y + 0.5f) / size, color}; }
};

// Fixed function: terrain, props sorted by texture, particles and text.
void strategy() {
    Terrain terrain;
    Particles particles;
    Text text;
    const Box boxes[8];
    const Texture textures[8];
    measure([&] {
        terrain.draw();
        use_lit_states();
        for (int unit = 0; unit < 200 * scale; unit++) {
            const Cell cell = take_cells();
            const int kind = unit / 25 % 8;
            const Color team = bright(hash(unit % 3));
            set_world(cell);
            set_material(team);
            OK(device->SetTexture(0, textures[kind].object));
            boxes[kind].draw();
            cell.expect(boxes[kind].shade(textures[kind], team));
        }
        particles.draw(100 * scale);
        text.draw(16 * scale);
    });
}

// Shaders: a shadow pass and a main pass of skinned meshes, a post-process chain, particles and text.
void shooter() {
    IDirect3DVertexDeclaration9 *declaration = skinned_declaration();
    IDirect3DVertexShader9 *skinning = lit_vertex_shader(3, true);
    IDirect3DPixelShader9 *tinting = tint_pixel_shader(3);
    IDirect3DVertexBuffer9 *skin = static_vertices(std::vector<uint32_t>(24, 5 * 3));
    const Box boxes[12];
    const Texture textures[12];
    const Offscreen shadow, blurred;
    Particles particles;
    Text text;

    const auto draw_actor = [&](int kind, Cell cell, int size) {
        float bones[16][3][4] = {};
        for (auto &bone : bones) {
            for (int axis = 0; axis < 3; axis++) bone[axis][axis] = 1;
            bone[0][3] = cell.x;
            bone[1][3] = cell.y;
        }
        const Color material = bright(roll());
        OK(device->SetVertexShaderConstantF(first_bone_register, bones[0][0], 16 * 3));
        set_lit_constants({0, 0}, material, size);
        OK(device->SetTexture(0, textures[kind].object));
        boxes[kind].draw();
        return boxes[kind].shade(textures[kind], material);
    };
    measure([&] {
        OK(device->SetVertexDeclaration(declaration));
        OK(device->SetStreamSource(1, skin, 0, sizeof(uint32_t)));
        OK(device->SetVertexShader(skinning));
        OK(device->SetPixelShader(tinting));
        set_tint(0xffffffff);
        set_states({{D3DRS_ZENABLE, FALSE}, {D3DRS_ALPHABLENDENABLE, FALSE}});
        OK(device->SetRenderTarget(0, shadow.surface));
        OK(device->Clear(0, nullptr, D3DCLEAR_TARGET, 0, 1, 0));
        Color cast = 0;
        for (int actor = 0; actor < 100 * scale; actor++) cast = draw_actor(actor / 9 % 12, {7, 7}, Offscreen::size);

        OK(device->SetRenderTarget(0, target));
        set_states({{D3DRS_ZENABLE, TRUE}});
        for (int actor = 0; actor < 100 * scale; actor++) {
            const Cell cell = take_cells();
            cell.expect(draw_actor(actor / 9 % 12, cell, target_size));
        }
        OK(device->SetVertexShader(nullptr));
        OK(device->SetPixelShader(nullptr));
        particles.draw(100 * scale);

        OK(device->StretchRect(shadow.surface, nullptr, blurred.surface, nullptr, D3DTEXF_POINT));
        OK(device->SetTexture(0, blurred.texture));
        draw_up(next_sprite(Offscreen::texel({7, 7}, cast)));
        text.draw(8 * scale);
    });
}

}  // namespace

int main(int argc, char **argv) {
    return bench::main(argc, argv, {{"strategy", "", strategy}, {"shooter", "", shooter}});
}
