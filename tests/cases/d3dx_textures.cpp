// D3DX's textures: creating, loading, filling, filtering and saving, in each pool.
#include "harness.h"

#include <d3d9_wgpu.h>
#include <d3dx9.h>

#include <filesystem>
#include <fstream>

using namespace d3d9;

using Bytes = std::vector<BYTE>;
using Colours = std::vector<D3DCOLOR>;
using CubeTexture = Com<IDirect3DCubeTexture9>;
using VolumeTexture = Com<IDirect3DVolumeTexture9>;

constexpr D3DFORMAT dxt1 = D3DFMT_DXT1;
const Colours quarters = {red, green, blue, white};

// Each way to create a texture that a device can sample.
constexpr struct Home {
    const char *name;
    DWORD usage;
    D3DPOOL pool;
} homes[] = {
    {"managed", 0, D3DPOOL_MANAGED},
    {"static", 0, D3DPOOL_DEFAULT},
    {"dynamic", D3DUSAGE_DYNAMIC, D3DPOOL_DEFAULT},
    {"target", D3DUSAGE_RENDERTARGET, D3DPOOL_DEFAULT},
};

// The texels of a picture whose quarters are red, green, blue and white.
static Colours quartered(int width, int height) {
    Colours texels;
    for (int index = 0; index < width * height; index++)
        texels.push_back(quarters[index / width * 2 / height * 2 + index % width * 2 / width]);
    return texels;
}

// That picture as a TGA file of 24 bits.
static Bytes targa(int width, int height) {
    Bytes file = {0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, BYTE(width), 0, BYTE(height), 0, 24, 0x20};
    for (D3DCOLOR texel : quartered(width, height))
        for (int shift : {0, 8, 16}) file.push_back(BYTE(texel >> shift));
    return file;
}

static Bytes bytes_of(ID3DXBuffer *buffer) {
    const BYTE *start = (BYTE *)buffer->GetBufferPointer();
    return Bytes(start, start + buffer->GetBufferSize());
}

static Bytes saved(IDirect3DBaseTexture9 *texture, D3DXIMAGE_FILEFORMAT kind) {
    Com<ID3DXBuffer> buffer;
    OK(D3DXSaveTextureToFileInMemory(buffer.out(), kind, texture, nullptr));
    return bytes_of(buffer);
}

// The arguments of D3DXCreateTextureFromFileInMemoryEx.
struct Options {
    UINT size = D3DX_DEFAULT;
    UINT levels = D3DX_DEFAULT;
    DWORD usage = 0;
    D3DFORMAT format = D3DFMT_UNKNOWN;
    D3DPOOL pool = D3DPOOL_MANAGED;
    DWORD mip_filter = D3DX_DEFAULT;
    D3DCOLOR key = 0;
    PALETTEENTRY *palette = nullptr;

    HRESULT try_load(const Bytes &file, Texture &texture) const {
        return D3DXCreateTextureFromFileInMemoryEx(dev, file.data(), file.size(), size, size, levels, usage, format,
                                                   pool,
                                                   D3DX_DEFAULT, mip_filter, key, nullptr, palette, texture.out());
    }

    Texture load(const Bytes &file) const {
        Texture texture;
        OK(try_load(file, texture));
        return texture;
    }
};

static D3DSURFACE_DESC desc_of(IDirect3DTexture9 *texture) {
    D3DSURFACE_DESC desc;
    OK(texture->GetLevelDesc(0, &desc));
    return desc;
}

// The texels of a square surface in any pool and format.
static Colours texels_of(IDirect3DSurface9 *surface, const PALETTEENTRY *palette = nullptr) {
    D3DSURFACE_DESC desc;
    OK(surface->GetDesc(&desc));
    const Surface copy = plain_surface(desc.Width, D3DPOOL_SCRATCH);
    OK(D3DXLoadSurfaceFromSurface(copy, nullptr, nullptr, surface, palette, nullptr, D3DX_FILTER_NONE, 0));
    D3DLOCKED_RECT locked;
    OK(copy->LockRect(&locked, nullptr, D3DLOCK_READONLY));
    const Colours texels((D3DCOLOR *)locked.pBits, (D3DCOLOR *)locked.pBits + desc.Width * desc.Width);
    OK(copy->UnlockRect());
    return texels;
}

// Makes a part of a surface one colour.
static HRESULT load_colour(IDirect3DSurface9 *surface, RECT part, D3DCOLOR colour) {
    const RECT one = {0, 0, 1, 1};
    return D3DXLoadSurfaceFromMemory(surface, nullptr, &part, &colour, argb, 4, nullptr, &one, D3DX_FILTER_POINT, 0);
}

// Checks what the device samples in each quarter of a level.
static void expect_quarters(IDirect3DTexture9 *texture, DWORD level, const Colours &colours, CALLER_LINE) {
    set_sampler(D3DSAMP_MIPFILTER, D3DTEXF_POINT);
    set_sampler(D3DSAMP_MAXMIPLEVEL, level);
    for (int cell = 0; cell < 4; cell++) draw_texel(cell, texture, cell % 2 ? 0.7f : 0.3f, cell / 2 ? 0.7f : 0.3f);
    set_sampler(D3DSAMP_MAXMIPLEVEL, 0);
    expect(0, colours, line);
}

// A folder of the case's own, which is removed at the end.
struct Folder {
    const long long number = std::chrono::steady_clock::now().time_since_epoch().count();
    const std::string path = (std::filesystem::temp_directory_path() / text("d3dx-%llx", number)).string();

    Folder() { std::filesystem::create_directories(path + "/Media"); }
    ~Folder() { std::filesystem::remove_all(path); }
};

// ---- Creating ----

CASE(a_file_loads_with_its_mipmaps_into_each_pool) {
    for (const Home &home : homes) {
        for (D3DFORMAT format : {D3DFMT_UNKNOWN, D3DFMT_R5G6B5, dxt1}) {
            context = text("%s, format %#x", home.name, format);
            Options options;
            options.usage = home.usage;
            options.pool = home.pool;
            options.format = format;
            const Texture texture = options.load(targa(16, 16));
            CHECK(texture->GetLevelCount() == 5);
            expect_quarters(texture, 0, quarters);
            expect_quarters(texture, 1, quarters);
        }
    }
}

CASE(the_last_level_is_the_mean_of_the_file) {
    for (DWORD usage : {0, int(D3DUSAGE_AUTOGENMIPMAP)}) {
        Options options;
        options.usage = usage;
        options.pool = D3DPOOL_DEFAULT;
        set_sampler(D3DSAMP_MIPFILTER, D3DTEXF_POINT);
        draw_textured(mapped(quad(0, white), 64, 64), options.load(targa(8, 8)));
        expect(0, {0xff808080});
    }
}

CASE(a_size_rounds_up_to_a_power_of_two_unless_it_is_asked_for) {
    const Bytes file = targa(10, 6);
    Options options;
    D3DSURFACE_DESC desc = desc_of(options.load(file));
    CHECK(desc.Width == 16 && desc.Height == 8 && desc.Format == D3DFMT_X8R8G8B8);
    options.size = D3DX_DEFAULT_NONPOW2;
    desc = desc_of(options.load(file));
    CHECK(desc.Width == 10 && desc.Height == 6);
    options.format = dxt1;
    desc = desc_of(options.load(file));
    CHECK(desc.Width == 12 && desc.Height == 8);
    options.size = D3DX_FROM_FILE;
    Texture texture;
    RETURNS(D3DERR_NOTAVAILABLE, options.try_load(file, texture));
    CHECK(!texture && reason_has("width"));
}

CASE(a_device_with_no_managed_pool_gets_a_static_texture) {
    Com<IDirect3D9Ex> direct3d;
    OK(exported<decltype(::Direct3DCreate9Ex)>("Direct3DCreate9Ex")(D3D_SDK_VERSION, direct3d.out()));
    D3DPRESENT_PARAMETERS parameters = {};
    parameters.Windowed = TRUE;
    parameters.SwapEffect = D3DSWAPEFFECT_DISCARD;
    Com<IDirect3DDevice9Ex> device;
    OK(direct3d->CreateDeviceEx(0, D3DDEVTYPE_HAL, window, D3DCREATE_HARDWARE_VERTEXPROCESSING, &parameters, nullptr,
                                device.out()));
    const Bytes file = targa(2, 2);
    Texture texture;
    OK(D3DXCreateTextureFromFileInMemory(device, file.data(), file.size(), texture.out()));
    CHECK(desc_of(texture).Pool == D3DPOOL_DEFAULT);
    CHECK(texels_of(surface_of(texture)) == quarters);
}

CASE(requirements_are_corrected_to_what_the_device_has) {
    UINT width = 1u << 30;
    UINT height = 0;
    UINT levels = 99;
    D3DFORMAT format = D3DFMT_R8G8B8;
    OK(D3DXCheckTextureRequirements(dev, &width, &height, &levels, 0, &format, D3DPOOL_MANAGED));
    CHECK(width == device_caps().MaxTextureWidth && height == 1 && 1u << (levels - 1) == width);
    CHECK(format == D3DFMT_X8R8G8B8);
    format = D3DFMT_DXT5;
    OK(D3DXCheckCubeTextureRequirements(dev, nullptr, nullptr, D3DUSAGE_RENDERTARGET, &format, D3DPOOL_DEFAULT));
    CHECK(format == argb);
    VolumeTexture volume;
    RETURNS(D3DERR_NOTAVAILABLE,
            D3DXCreateVolumeTexture(dev, 4, 4, 4, 1, D3DUSAGE_RENDERTARGET, argb, D3DPOOL_DEFAULT, volume.out()));
    Texture texture;
    INVALID(D3DXCreateTexture(dev, 4, 4, 1, D3DUSAGE_WRITEONLY, argb, D3DPOOL_DEFAULT, texture.out()));
}

CASE(a_colour_key_gives_the_texture_alpha) {
    Options options;
    options.key = green;
    const Texture texture = options.load(targa(2, 2));
    CHECK(desc_of(texture).Format == argb);
    CHECK(texels_of(surface_of(texture)) == Colours{red, 0, blue, white});
}

CASE(a_texture_of_indices_comes_with_its_palette) {
    PALETTEENTRY entries[256] = {{255, 255, 255, 255}, {0, 0, 255, 255}, {0, 255, 0, 255}, {255, 0, 0, 255}};
    const Texture indexed = blank_texture(2, D3DPOOL_SCRATCH, 0, 1, D3DFMT_P8);
    const Bytes source = targa(2, 2);
    OK(D3DXLoadSurfaceFromFileInMemory(surface_of(indexed), entries, nullptr, source.data(), source.size(), nullptr,
                                       D3DX_DEFAULT, 0, nullptr));
    Com<ID3DXBuffer> file;
    OK(D3DXSaveTextureToFileInMemory(file.out(), D3DXIFF_BMP, indexed, entries));

    Options options;
    CHECK(desc_of(options.load(bytes_of(file))).Format == D3DFMT_X8R8G8B8);
    PALETTEENTRY given[256];
    options.format = D3DFMT_P8;
    options.palette = given;
    options.key = blue;
    const Texture texture = options.load(bytes_of(file));
    CHECK(desc_of(texture).Format == D3DFMT_P8);
    CHECK(texels_of(surface_of(texture), given) == Colours{red, green, 0, white});
}

CASE(the_levels_of_a_dds_file_are_kept_or_skipped) {
    const Texture source = Options().load(targa(8, 8));
    OK(load_colour(surface_of(source, 1), {0, 0, 4, 4}, cyan));
    const Bytes file = saved(source, D3DXIFF_DDS);
    Options options;
    CHECK(texels_of(surface_of(options.load(file), 1)) == Colours(16, cyan));
    options.mip_filter = D3DX_SKIP_DDS_MIP_LEVELS(1, D3DX_DEFAULT);
    const Texture smaller = options.load(file);
    CHECK(smaller->GetLevelCount() == 3);
    CHECK(texels_of(surface_of(smaller)) == Colours(16, cyan));
}

// ---- Loading ----

CASE(a_load_reaches_a_texture_that_was_already_drawn) {
    for (const Home &home : homes) {
        for (D3DFORMAT format : {argb, dxt1}) {
            context = text("%s, format %#x", home.name, format);
            Options options;
            options.usage = home.usage;
            options.pool = home.pool;
            options.format = format;
            const Texture texture = options.load(targa(16, 16));
            expect_quarters(texture, 1, quarters);
            OK(load_colour(surface_of(texture, 0), {8, 0, 16, 8}, cyan));
            expect_quarters(texture, 0, {red, cyan, blue, white});
            OK(load_colour(surface_of(texture, 1), {0, 4, 4, 8}, yellow));
            expect_quarters(texture, 1, {red, green, yellow, white});
            OK(load_colour(surface_of(texture, 3), {0, 0, 2, 2}, cyan));
            expect_quarters(texture, 3, Colours(4, cyan));
        }
    }
}

CASE(a_load_marks_only_its_own_part_as_dirty) {
    Options options;
    options.format = argb;
    options.pool = D3DPOOL_SYSTEMMEM;
    const Texture source = options.load(targa(16, 16));
    const Texture target = blank_texture(16, D3DPOOL_DEFAULT, 0, 5);
    OK(dev->UpdateTexture(source, target));
    fill(source, 16, black, D3DLOCK_NO_DIRTY_UPDATE);
    OK(load_colour(surface_of(source, 1), {4, 4, 8, 8}, cyan));
    OK(dev->UpdateTexture(source, target));
    expect_quarters(target, 0, {red, green, blue, black});
    expect_quarters(target, 1, {red, green, blue, cyan});
}

CASE(a_level_loads_from_another_of_its_texture) {
    for (const Home &home : homes) {
        context = home.name;
        const Texture texture = blank_texture(4, home.pool, home.usage, 2);
        const Bytes file = targa(4, 4);
        OK(D3DXLoadSurfaceFromFileInMemory(surface_of(texture), nullptr, nullptr, file.data(), file.size(), nullptr,
                                           D3DX_DEFAULT, 0, nullptr));
        OK(D3DXLoadSurfaceFromSurface(surface_of(texture, 1), nullptr, nullptr, surface_of(texture), nullptr, nullptr,
                                      D3DX_FILTER_LINEAR, 0));
        CHECK(texels_of(surface_of(texture, 1)) == quarters);
    }
}

CASE(memory_is_read_only_inside_its_rectangle) {
    const Surface surface = plain_surface(2, D3DPOOL_SYSTEMMEM);
    const D3DCOLOR *texels = fenced(Colours{black, black, black, black, red, green, black, blue, white});
    const RECT corner = {1, 1, 3, 3};
    OK(D3DXLoadSurfaceFromMemory(surface, nullptr, nullptr, texels, argb, 12, nullptr, &corner, D3DX_DEFAULT, 0));
    CHECK(texels_of(surface) == quarters);
    const RECT whole = {0, 0, 2, 2};
    OK(D3DXLoadSurfaceFromMemory(surface, nullptr, nullptr, texels + 7, argb, UINT(-12), nullptr, &whole,
                                 D3DX_DEFAULT, 0));
    CHECK(texels_of(surface) == Colours{blue, white, red, green});
}

CASE(a_refused_load_changes_nothing) {
    const Texture texture = Options().load(targa(2, 2));
    const Surface surface = surface_of(texture);
    INVALID(load_colour(surface, {1, 1, 3, 3}, black));
    INVALID(load_colour(surface, {2, 2, 1, 1}, black));
    RETURNS(E_FAIL, load_colour(surface, {1, 1, 1, 1}, black));
    const Bytes file = targa(8, 8);
    INVALID(D3DXLoadSurfaceFromFileInMemory(surface, nullptr, nullptr, file.data(), file.size(), nullptr, 6, 0,
                                            nullptr));
    RETURNS(D3DXERR_INVALIDDATA,
            D3DXLoadSurfaceFromFileInMemory(surface, nullptr, nullptr, file.data(), file.size() - 1, nullptr,
                                            D3DX_DEFAULT, 0, nullptr));
    CHECK(texels_of(surface) == quarters);

    Options options;
    options.format = dxt1;
    options.pool = D3DPOOL_DEFAULT;
    const Texture unreadable = options.load(file);
    INVALID(load_colour(surface_of(unreadable), {0, 0, 1, 1}, black));
    expect_quarters(unreadable, 0, quarters);
}

// ---- Computing ----

static void WINAPI colour_by_quarter(D3DXVECTOR4 *colour, const D3DXVECTOR2 *center, const D3DXVECTOR2 *, void *) {
    const D3DXCOLOR chosen(quarters[(center->y > 0.5f) * 2 + (center->x > 0.5f)]);
    *colour = D3DXVECTOR4(chosen.r, chosen.g, chosen.b, chosen.a);
}

static void WINAPI colour_by_place(D3DXVECTOR4 *colour, const D3DXVECTOR3 *center, const D3DXVECTOR3 *, void *) {
    *colour = D3DXVECTOR4(center->x > 0.5f, center->y > 0.5f, center->z > 0.5f, 1);
}

CASE(a_function_fills_each_level_and_filtering_makes_them_again) {
    for (const Home &home : homes) {
        context = home.name;
        const Texture texture = blank_texture(8, home.pool, home.usage, 4);
        OK(D3DXFillTexture(texture, colour_by_quarter, nullptr));
        expect_quarters(texture, 2, quarters);
        OK(load_colour(surface_of(texture, 1), {0, 0, 2, 2}, cyan));
        expect_quarters(texture, 2, quarters);
        OK(D3DXFilterTexture(texture, nullptr, 1, D3DX_DEFAULT));
        expect_quarters(texture, 0, quarters);
        expect_quarters(texture, 2, {cyan, green, blue, white});
    }
}

CASE(a_texture_of_one_level_takes_any_mip_filter) {
    OK(D3DXFilterTexture(blank_texture(8, D3DPOOL_MANAGED, 0, 1), nullptr, 0, 0));
    INVALID(D3DXFilterTexture(blank_texture(8, D3DPOOL_MANAGED, 0, 2), nullptr, 0, 0));
}

CASE(a_cube_keeps_its_faces_through_a_file) {
    CubeTexture cube;
    OK(D3DXCreateCubeTexture(dev, 2, 1, 0, argb, D3DPOOL_DEFAULT, cube.out()));
    OK(D3DXFillCubeTexture(cube, colour_by_place, nullptr));
    const Bytes file = saved(cube, D3DXIFF_DDS);
    OK(D3DXCreateCubeTextureFromFileInMemory(dev, file.data(), file.size(), cube.out()));
    const Colours faces = {red, black, green, black, blue, black};
    for (int face = 0; face < 6; face++) {
        Surface smallest;
        OK(cube->GetCubeMapSurface(D3DCUBEMAP_FACES(face), 1, smallest.out()));
        CHECK(texels_of(smallest) == Colours{faces[face]});
    }
    const Bytes flat = targa(2, 2);
    RETURNS(E_FAIL, D3DXCreateCubeTextureFromFileInMemory(dev, flat.data(), flat.size(), cube.out()));
}

CASE(a_volume_keeps_its_slices_through_a_file) {
    VolumeTexture texture;
    Com<IDirect3DVolume9> top;
    OK(D3DXCreateVolumeTexture(dev, 2, 2, 2, 1, 0, argb, D3DPOOL_MANAGED, texture.out()));
    OK(D3DXFillVolumeTexture(texture, colour_by_place, nullptr));
    OK(texture->GetVolumeLevel(0, top.out()));
    // The far corner, which is white, replaces the near one, which is black.
    const D3DBOX near_corner = {0, 0, 1, 1, 0, 1};
    const D3DBOX far_corner = {1, 1, 2, 2, 1, 2};
    OK(D3DXLoadVolumeFromVolume(top, nullptr, &near_corner, top, nullptr, &far_corner, D3DX_DEFAULT, 0));
    Com<ID3DXBuffer> file;
    OK(D3DXSaveVolumeToFileInMemory(file.out(), D3DXIFF_DDS, top, nullptr, nullptr));
    OK(D3DXCreateVolumeTextureFromFileInMemory(dev, file->GetBufferPointer(), file->GetBufferSize(), texture.out()));
    D3DLOCKED_BOX locked;
    OK(texture->LockBox(1, &locked, nullptr, D3DLOCK_READONLY));
    CHECK(*(D3DCOLOR *)locked.pBits == 0xff9f9f9f);
    OK(texture->UnlockBox(1));
    CHECK(texels_of(surface_of(Options().load(bytes_of(file)))) == Colours{white, red, green, yellow});
}

CASE(normals_lean_away_from_a_rise) {
    std::vector<float> heights;
    for (int index = 0; index < 16; index++) heights.push_back(index % 4 / 4.0f);
    const Texture slope = texture_of(4, D3DFMT_R32F, heights);
    const Texture normals = blank_texture(4, D3DPOOL_DEFAULT);
    // It rises by 0.75 for each texel, so the normal is (-0.6, 0, 0.8).
    OK(D3DXComputeNormalMap(normals, slope, nullptr, 0, D3DX_CHANNEL_RED, 3));
    Colours texels = texels_of(surface_of(normals));
    expect_colour("the middle", texels[5], 0x3380e6);
    expect_colour("the edge, where it wraps", texels[4], 0xcc80e6);
    const DWORD flags = D3DX_NORMALMAP_MIRROR | D3DX_NORMALMAP_INVERTSIGN | D3DX_NORMALMAP_COMPUTE_OCCLUSION;
    OK(D3DXComputeNormalMap(normals, slope, nullptr, flags, D3DX_CHANNEL_RED, 3));
    texels = texels_of(surface_of(normals));
    expect_colour("the mirrored edge, inverted", texels[4], 0xac8008);
    CHECK(texels[5] >> 24 == 0xba && texels[7] >> 24 == 0xff);
    INVALID(D3DXComputeNormalMap(normals, slope, nullptr, 0, D3DX_CHANNEL_RED | D3DX_CHANNEL_BLUE, 3));
}

// ---- Files ----

CASE(a_screenshot_is_saved_from_any_target) {
    for (D3DMULTISAMPLE_TYPE samples : {D3DMULTISAMPLE_NONE, D3DMULTISAMPLE_4_SAMPLES}) {
        const Surface target = render_target(8, D3DFMT_X8R8G8B8, samples);
        const Surface source = render_target(2);
        const RECT whole = {0, 0, 2, 2};
        OK(D3DXLoadSurfaceFromMemory(source, nullptr, nullptr, quarters.data(), argb, 8, nullptr, &whole,
                                     D3DX_DEFAULT, 0));
        OK(D3DXLoadSurfaceFromSurface(target, nullptr, nullptr, source, nullptr, nullptr, D3DX_FILTER_POINT, 0));
        for (auto kind : {D3DXIFF_BMP, D3DXIFF_TGA, D3DXIFF_PNG, D3DXIFF_DDS, D3DXIFF_PPM, D3DXIFF_PFM}) {
            context = text("%d samples, kind %d", samples, kind);
            const RECT middle = {3, 3, 5, 5};
            Com<ID3DXBuffer> file;
            OK(D3DXSaveSurfaceToFileInMemory(file.out(), kind, target, nullptr, &middle));
            D3DXIMAGE_INFO info;
            OK(D3DXGetImageInfoFromFileInMemory(file->GetBufferPointer(), file->GetBufferSize(), &info));
            CHECK(info.Width == 2 && info.Height == 2 && info.ImageFileFormat == kind);
            CHECK(texels_of(surface_of(Options().load(bytes_of(file)))) == quarters);
        }
    }
}

CASE(a_path_is_found_as_windows_would_find_it) {
    const Folder folder;
    OK(D3DXSaveTextureToFileA((folder.path + "\\media\\Wall.png").c_str(), D3DXIFF_PNG, Options().load(targa(2, 2)),
                              nullptr));
    const std::string spelling = folder.path + "\\MEDIA\\wall.PNG";
    Texture texture;
    OK(D3DXCreateTextureFromFileW(dev, std::wstring(spelling.begin(), spelling.end()).c_str(), texture.out()));
    CHECK(texels_of(surface_of(texture)) == quarters);
}

CASE(a_bad_file_is_refused_with_its_name_and_the_place) {
    const Folder folder;
    const std::string path = folder.path + "/short.tga";
    const ULONG device_references = references(dev);
    Texture texture;
    RETURNS(D3DXERR_INVALIDDATA, D3DXCreateTextureFromFileA(dev, path.c_str(), texture.out()));
    CHECK(reason_has("short.tga cannot be read"));
    std::ofstream(path, std::ios::binary).write((const char *)targa(8, 8).data(), 100);
    RETURNS(D3DXERR_INVALIDDATA, D3DXCreateTextureFromFileA(dev, path.c_str(), texture.out()));
    CHECK(reason_has("short.tga: TGA, at byte 90: the file ends after 10 of the 24 bytes of a row"));
    CHECK(!texture && references(dev) == device_references);
}
