// Ranges that overrun, sizes that overflow, input with no end, and NaN. REFUSED and SURVIVES are as in bad_input.cpp.
#include "harness.h"

constexpr UINT wild = 0x7fff0001;
constexpr D3DMULTISAMPLE_TYPE single = D3DMULTISAMPLE_NONE;
constexpr D3DPRIMITIVETYPE triangles = D3DPT_TRIANGLELIST;
const WORD six_indices[] = {0, 1, 2, 3, 4, 5};

// ---- Ranges and rectangles ----

// A size that runs off the end is tolerated, since games do that; only the bytes inside are written.
CASE(lock_size_past_end) {
    int cell = 0;
    for (DWORD usage : {DWORD(0), dynamic})
        for (UINT size : {4096u, ~0u}) {
            context = text("(usage %#x, size %#x)", (unsigned)usage, size);
            auto buffer = quad_buffer(cell, 2, blue, usage, usage ? D3DPOOL_DEFAULT : D3DPOOL_MANAGED);
            draw(buffer, 0, 2);
            Quad *second;
            bool locked = SURVIVES(buffer->Lock(sizeof(Quad), size, (void **)&second, 0));
            CHECK(locked || size == ~0u);  // a sum that wraps may be refused
            if (locked) {
                *second = quad(cell + 1, green);
                OK(buffer->Unlock());
            }
            draw(buffer, 0, 2);
            expect(cell, {blue, locked ? green : blue});
            cell += 2;
        }
}

// No pointer could be valid here.
CASE(lock_offset_past_end) {
    auto vertices = quad_buffer(0, 1, green, dynamic, D3DPOOL_DEFAULT);
    auto indices = index_buffer();
    void *data;
    for (UINT offset : {1u << 20, wild, 0xfffffff0u}) {
        context = text("(offset %#x)", offset);
        REFUSED(vertices->Lock(offset, 32, &data, 0));
        REFUSED(indices->Lock(offset, 32, &data, 0));
    }
    draw(vertices, 0, 1);
    expect(0, {green});
}

// The triangles that lie inside the buffer are drawn, and the rest of the frame is unharmed.
CASE(draw_past_buffer_end) {
    auto buffer = quad_buffer(0, 2, green, D3DUSAGE_WRITEONLY, D3DPOOL_DEFAULT);
    confine();
    bind_stream(buffer);
    SURVIVES(dev->DrawPrimitive(triangles, 0, 1000));
    expect(0, {green, green});
    OK(dev->SetIndices(index_buffer()));
    SURVIVES(dev->DrawPrimitive(triangles, 100000, 2));
    SURVIVES(dev->DrawIndexedPrimitive(triangles, 0, 0, 6, 0, 1000));
    SURVIVES(dev->DrawIndexedPrimitive(triangles, 0, 0, 6, 100000, 2));
    SURVIVES(dev->DrawIndexedPrimitive(triangles, -100000, 0, 6, 0, 2));
    SURVIVES(dev->SetStreamSource(0, buffer, 1 << 20, sizeof(Vertex)));
    SURVIVES(dev->DrawPrimitive(triangles, 0, 2));
    SURVIVES(dev->SetStreamSource(0, nullptr, 0, 0));
    SURVIVES(dev->DrawPrimitive(triangles, 0, 2));
}

const RECT bad_rects[] = {{12, 4, 4, 12}, {4, 12, 12, 4}, {-8, -8, 4, 4}, {8, 8, 4000, 4000},
                          {INT32_MIN, INT32_MIN, INT32_MAX, INT32_MAX}};

static void name_rect(const RECT &r) {
    context = text("(rect %d,%d to %d,%d)", (int)r.left, (int)r.top, (int)r.right, (int)r.bottom);
}

// Windows XP accepts these and Windows 7 rejects them. Neither may poison the dirty region.
CASE(bad_lock_and_dirty_rects) {
    auto managed = solid_texture(16, green);
    auto system = solid_texture(16, blue, D3DPOOL_SYSTEMMEM);
    auto video = blank_texture(16, D3DPOOL_DEFAULT);
    D3DLOCKED_RECT locked;
    for (const RECT &rect : bad_rects) {
        name_rect(rect);
        for (IDirect3DTexture9 *texture : std::array<IDirect3DTexture9 *, 2>{managed, system}) {
            if (SURVIVES(texture->LockRect(0, &locked, &rect, 0))) OK(texture->UnlockRect(0));
            SURVIVES(texture->AddDirtyRect(&rect));
        }
        SURVIVES(dev->UpdateTexture(system, video));
        draw_texel(0, managed);
        draw_texel(1, video);
        expect(0, {green, blue});
    }
    fill(system, 16, yellow);
    OK(dev->UpdateTexture(system, video));
    draw_texel(1, video);
    expect(1, {yellow});
}

CASE(bad_copy_rects) {
    auto system = plain_surface(16, D3DPOOL_SYSTEMMEM);
    auto video = plain_surface(16, D3DPOOL_DEFAULT);
    auto from = render_target(16);
    auto to = render_target(16);
    for (const RECT &rect : bad_rects) {
        name_rect(rect);
        REFUSED(dev->UpdateSurface(system, &rect, video, nullptr));
        REFUSED(dev->StretchRect(from, &rect, to, nullptr, D3DTEXF_POINT));
        REFUSED(dev->StretchRect(from, nullptr, to, &rect, D3DTEXF_POINT));
        SURVIVES(dev->ColorFill(to, &rect, red));
    }
    for (POINT point : {POINT{8, 8}, POINT{-1, -1}, POINT{INT32_MAX, INT32_MAX}}) {
        context = text("(point %d,%d)", (int)point.x, (int)point.y);
        REFUSED(dev->UpdateSurface(system, nullptr, video, &point));
    }
}

CASE(bad_viewport_and_scissor) {
    Surface back;
    auto target = render_target(64);
    OK(dev->GetRenderTarget(0, back.out()));
    OK(dev->SetRenderTarget(0, target));
    for (const RECT &rect : bad_rects) {
        name_rect(rect);
        const D3DRECT area = {rect.left, rect.top, rect.right, rect.bottom};
        SURVIVES(dev->Clear(1, &area, D3DCLEAR_TARGET, red, 1, 0));
        OK(dev->SetRenderState(D3DRS_SCISSORTESTENABLE, TRUE));
        SURVIVES(dev->SetScissorRect(&rect));
        SURVIVES(try_draw(quad(0, red)));
        OK(dev->SetRenderState(D3DRS_SCISSORTESTENABLE, FALSE));
    }
    const D3DVIEWPORT9 viewports[] = {{0, 0, 0, 0, 0, 1}, {32, 32, 4000, 4000, 0, 1}, {4000, 4000, 8, 8, 0, 1},
                                      {~0u, ~0u, ~0u, ~0u, 0, 1}, {0, 0, 64, 64, 1, 0}, {0, 0, 64, 64, -5, 5}};
    for (const auto &viewport : viewports) {
        context = text("(viewport %d)", int(&viewport - viewports));
        SURVIVES(dev->SetViewport(&viewport));
        SURVIVES(dev->Clear(0, nullptr, D3DCLEAR_TARGET, red, 1, 0));
        SURVIVES(try_draw(quad(0, red)));
    }
    OK(dev->SetRenderTarget(0, back));
}

// ---- Absurd sizes ----

CASE(huge_buffers) {
    VertexBuffer vertices;
    IndexBuffer indices;
    for (D3DPOOL pool : {D3DPOOL_DEFAULT, D3DPOOL_MANAGED, D3DPOOL_SYSTEMMEM})
        for (UINT size : {0xffff0000u, ~0u}) {
            context = text("(pool %d, size %#x)", pool, size);
            REFUSED(dev->CreateVertexBuffer(size, 0, 0, pool, vertices.out(), nullptr));
            REFUSED(dev->CreateIndexBuffer(size, 0, D3DFMT_INDEX32, pool, indices.out(), nullptr));
        }
}

// 65536 x 65536 x 4 bytes is 0 in 32 bits.
CASE(huge_textures) {
    Texture texture;
    Surface surface;
    Com<IDirect3DCubeTexture9> cube;
    Com<IDirect3DVolumeTexture9> volume;
    for (UINT size : {65536u, ~0u}) {
        for (D3DPOOL pool : {D3DPOOL_DEFAULT, D3DPOOL_MANAGED, D3DPOOL_SYSTEMMEM}) {
            context = text("(pool %d, size %#x)", pool, size);
            REFUSED(dev->CreateTexture(size, size, 1, 0, argb, pool, texture.out(), nullptr));
            REFUSED(dev->CreateCubeTexture(size, 1, 0, argb, pool, cube.out(), nullptr));
            REFUSED(dev->CreateVolumeTexture(size, size, size, 1, 0, argb, pool, volume.out(), nullptr));
        }
        REFUSED(dev->CreateOffscreenPlainSurface(size, size, argb, D3DPOOL_SYSTEMMEM, surface.out(), nullptr));
        REFUSED(dev->CreateRenderTarget(size, size, argb, single, 0, FALSE, surface.out(), nullptr));
        REFUSED(dev->CreateDepthStencilSurface(size, size, D3DFMT_D24S8, single, 0, FALSE, surface.out(), nullptr));
    }
    context.clear();
    SURVIVES(dev->CreateTexture(4, 4, wild, 0, argb, D3DPOOL_MANAGED, texture.out(), nullptr));
}

// Three times 0x55555556 is 2 in 32 bits.
CASE(huge_draws) {
    const Vertex *vertices = fenced(quad(0, red));
    for (UINT count : {0x55555556u, 1u << 31}) {
        context = text("(%#x triangles)", count);
        bind_stream(quad_buffer(0, 1, red));
        OK(dev->SetIndices(index_buffer()));
        REFUSED(dev->DrawPrimitive(triangles, 0, count));
        REFUSED(dev->DrawIndexedPrimitive(triangles, 0, 0, 6, 0, count));
        REFUSED(dev->DrawPrimitiveUP(triangles, count, vertices, sizeof(Vertex)));
        REFUSED(dev->DrawIndexedPrimitiveUP(triangles, 0, 6, count, six_indices, D3DFMT_INDEX16, vertices,
                                            sizeof(Vertex)));
    }
    expect(0, {grey});
}

// ---- Input that carries no length ----

// Each blob is followed by end tokens, so that a parser which overruns it still stops.
CASE(malformed_shaders) {
    const DWORD mov = op(D3DSIO_MOV, 2);
    const DWORD out = dst(D3DSPR_COLOROUT);
    const DWORD c0 = src(D3DSPR_CONST);
    const DWORD r0 = dst(D3DSPR_TEMP);
    const std::pair<const char *, Tokens> blobs[] = {
        {"a vertex shader", position_shader()},
        {"version 9.0", {0xffff0900, mov, out, c0}},
        {"no version token", {mov, out, c0}},
        {"constant 2000", {ps_2_0, mov, out, src(D3DSPR_CONST, 2000)}},
        {"unknown opcode", {ps_2_0, op(0x7abc, 2), r0, c0, mov, out, c0}},
        {"cut inside an instruction", {ps_2_0, mov, out, c0, op(D3DSIO_MAD, 4), r0}},
        {"unknown register type", {ps_2_0, mov, out, src(31)}},
        {"temporary 2000", {ps_2_0, mov, dst(D3DSPR_TEMP, 2000), c0, mov, out, c0}},
        {"endif without if", {0xffff0300, op(D3DSIO_ENDIF, 0), mov, out, c0}},
        {"rep without endrep", {0xffff0300, op(D3DSIO_REP, 1), src(D3DSPR_CONSTINT), mov, out, c0}},
    };
    PixelShader shader;
    OK(dev->CreatePixelShader(Tokens{ps_2_0, mov, out, c0, end_token}.data(), shader.out()));
    for (auto [name, tokens] : blobs) {
        context = text("(%s)", name);
        tokens.resize(256, end_token);
        REFUSED(dev->CreatePixelShader(fenced(tokens), shader.out()));
    }
}

// The limit: no more than 4 MiB of bytecode is read in search of the end token.
CASE(shader_without_end) {
    PixelShader pixel_shader;
    VertexShader vertex_shader;
    Tokens tokens(1 << 20, D3DSIO_NOP);
    tokens[0] = ps_2_0;
    REFUSED(dev->CreatePixelShader(fenced(tokens), pixel_shader.out()));
    tokens[0] = vs_2_0;
    for (size_t i = 1; i < tokens.size(); i += 0x8000) tokens[i] = D3DSIO_COMMENT | 0x7fff << 16;
    REFUSED(dev->CreateVertexShader(fenced(tokens), vertex_shader.out()));
}

// The limit: no more than 65 elements (MAXD3DDECLLENGTH and the end marker) are read.
CASE(declaration_without_end) {
    std::vector<D3DVERTEXELEMENT9> elements;
    for (int i = 0; i < 65; i++)
        elements.push_back({WORD(i / 16), WORD(i % 16 * 4), D3DDECLTYPE_FLOAT1, 0,
                            BYTE(D3DDECLUSAGE_NORMAL + i / 16), BYTE(i % 16)});
    Declaration declaration;
    REFUSED(dev->CreateVertexDeclaration(fenced(elements), declaration.out()));
}

// ---- Numbers that are not ----

CASE(nan_state) {
    const auto render_states = {D3DRS_DEPTHBIAS, D3DRS_SLOPESCALEDEPTHBIAS, D3DRS_FOGSTART, D3DRS_FOGEND,
                                D3DRS_FOGDENSITY, D3DRS_POINTSIZE};
    const D3DVIEWPORT9 whole = {0, 0, 64, 64, 0, 1};
    auto texture = solid_texture(4, green);
    confine();
    OK(dev->SetTexture(0, texture));
    OK(dev->SetRenderState(D3DRS_ZENABLE, TRUE));
    OK(dev->SetRenderState(D3DRS_FOGENABLE, TRUE));
    OK(dev->SetRenderState(D3DRS_FOGTABLEMODE, D3DFOG_LINEAR));
    for (float number : {NAN, INFINITY, -INFINITY}) {
        context = text("(%f)", number);
        const DWORD bits = float_bits(number);
        D3DMATRIX matrix;
        for (auto &row : matrix.m) std::fill_n(row, 4, number);
        const D3DVIEWPORT9 viewport = {0, 0, 64, 64, number, number};
        SURVIVES(dev->Clear(0, nullptr, D3DCLEAR_ZBUFFER, 0, number, 0));
        for (auto state : render_states) SURVIVES(dev->SetRenderState(state, bits));
        SURVIVES(dev->SetSamplerState(0, D3DSAMP_MIPMAPLODBIAS, bits));
        SURVIVES(dev->SetTransform(D3DTS_PROJECTION, &matrix));
        SURVIVES(dev->SetViewport(&viewport));
        const Quad corners = quad(0, red);
        for (DWORD code : {fvf, DWORD(D3DFVF_XYZ)}) {
            OK(dev->SetFVF(code));
            SURVIVES(try_draw(corners));
            SURVIVES(dev->DrawPrimitiveUP(D3DPT_POINTLIST, 6, &corners, sizeof(Vertex)));
        }
        OK(dev->SetViewport(&whole));
    }
    for (auto state : render_states) OK(dev->SetRenderState(state, 0));
    OK(dev->SetSamplerState(0, D3DSAMP_MIPMAPLODBIAS, 0));
    OK(dev->SetRenderState(D3DRS_FOGENABLE, FALSE));
}
