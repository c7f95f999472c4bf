// What a program has drawn with once is not built again: in the same run, or in the next one, by a cache on disk.
#include "harness.h"

#ifndef _WIN32
#include <sys/wait.h>

#include <filesystem>
#include <fstream>
#endif

// ---- In one run ----

CASE(second_lap_of_10000_textures_builds_no_bind_group) {
    std::vector<Texture> all;
    for (int i = 0; i < 10000; i++) all.push_back(solid_texture(1, colour_of(i)));
    auto lap = [&] {
        for (const Texture &texture : all) draw_textured(square(0, 0, 1, white), texture);
        expect_pixel(read_back(), 0, 0, colour_of(9999));
    };
    CHECK(growth(&Counters::TextureGroupsBuilt, lap) == all.size());
    expect_at_most("bind groups built", growth(&Counters::TextureGroupsBuilt, lap), 0);
}

#ifndef _WIN32
// oC0 = a colour that is written into the shader.
static PixelShader shader_of(D3DCOLOR colour) {
    auto channel = [&](int shift) { return float_bits((colour >> shift & 255) / 255.0f); };
    const Tokens tokens = {ps_2_0,
                           op(D3DSIO_DEF, 5), dst(D3DSPR_CONST), channel(16), channel(8), channel(0), channel(24),
                           op(D3DSIO_MOV, 2), dst(D3DSPR_COLOROUT), src(D3DSPR_CONST),
                           end_token};
    PixelShader shader;
    OK(dev->CreatePixelShader(tokens.data(), shader.out()));
    return shader;
}

static std::vector<PixelShader> shaders(int count, int first = 0) {
    std::vector<PixelShader> all;
    for (int i = first; i < first + count; i++) all.push_back(shader_of(colour_of(i)));
    return all;
}

// On wgpu's backend that draws nothing, since a CPU driver needs gigabytes for so many pipelines.
CASE(second_lap_of_5000_shaders_builds_no_pipeline) {
    counters();
    setenv("WGPU_NOOP_BACKEND", "1", 1);
    with_variable("WGPU_BACKEND", "noop");
    const auto all = shaders(5000);
    auto lap = [&] {
        for (const PixelShader &shader : all) {
            OK(dev->SetPixelShader(shader));
            draw(square(0, 0, 0, white));
        }
        read_back();
    };
    CHECK(growth(&Counters::PipelinesBuilt, lap) == all.size());
    expect_at_most("pipelines built", growth(&Counters::PipelinesBuilt, lap), 0);
    leave();
}

// ---- On disk ----

namespace {

namespace fs = std::filesystem;

// Points D3D9_WGPU_CACHE at a new folder, for the devices and processes that start while it lives.
struct CacheFolder {
    fs::path root;
    fs::path folder;

    CacheFolder() {
        std::string name = fs::temp_directory_path() / "d3d9-cache-XXXXXX";
        root = mkdtemp(name.data());
        folder = root / "d3d9-wgpu";
        setenv("D3D9_WGPU_CACHE", folder.c_str(), 1);
    }

    ~CacheFolder() {
        setenv("D3D9_WGPU_CACHE", "off", 1);
        reopen_device();
        fs::remove_all(root);
    }

    fs::path file() const { return *fs::directory_iterator(folder); }
};

// Without compiler threads nothing can be built ahead, and no cache is kept.
void needs_a_cache() {
    counters();
    if (variable_is("WGPU_BACKEND", "gl") || std::getenv("D3D9_WGPU_INLINE")) skip("there are no compiler threads");
}

// Draws with four shaders, with fixed function, and with a partial clear. Returns how many pipelines were new.
uint64_t draw_level(int first_shader = 0) {
    const auto all = shaders(4, first_shader);
    std::vector<D3DCOLOR> wanted;
    for (int i = 0; i < 4; i++) {
        OK(dev->SetPixelShader(all[i]));
        draw(quad(i, white));
        wanted.push_back(colour_of(first_shader + i));
    }
    OK(dev->SetPixelShader(nullptr));
    draw_texel(4, solid_texture(4, green));
    const D3DRECT sixth_cell = {16, 16, 32, 32};
    OK(dev->Clear(1, &sixth_cell, D3DCLEAR_TARGET, blue, 1, 0));
    wanted.insert(wanted.end(), {green, blue});
    expect(0, wanted);
    return counters().PipelinesBuilt;
}

uint64_t draw_level_on_new_device(int first_shader = 0) {
    reopen_device();
    return draw_level(first_shader);
}

// Starts this case again in another process, where `role()` is not null.
pid_t start_process(const char *role) {
    setenv("D3D9_CASE_ROLE", role, 1);
    const pid_t child = fork();
    if (!child) execl("/proc/self/exe", "case", current_case, nullptr);
    unsetenv("D3D9_CASE_ROLE");
    return child;
}

const char *role() { return std::getenv("D3D9_CASE_ROLE"); }

bool ends_well(pid_t child) {
    int status;
    return waitpid(child, &status, 0) == child && status == 0;
}

std::string content_of(const fs::path &file) {
    std::ifstream stream(file, std::ios::binary);
    return {std::istreambuf_iterator<char>(stream), {}};
}

// Asks for many pipelines, and does not wait for them.
void queue_pipelines() {
    for (const PixelShader &shader : shaders(60)) {
        OK(dev->SetPixelShader(shader));
        draw(square(0, 0, 0, white));
    }
}

}  // namespace

CASE(second_device_builds_no_pipeline) {
    needs_a_cache();
    CacheFolder cache;
    CHECK(draw_level_on_new_device() >= 7);
    CHECK(draw_level_on_new_device() == 0);
    const auto size = fs::file_size(cache.file());
    CHECK(draw_level_on_new_device() == 0);
    reopen_device();
    CHECK(fs::file_size(cache.file()) == size);
    CHECK(draw_level(100) == 4);
}

CASE(cache_of_a_gpu_is_in_the_users_folder_unless_it_is_off) {
    needs_a_cache();
    with_variable("D3D9_WGPU_TUNING", "gpu");
    CacheFolder cache;
    setenv("XDG_CACHE_HOME", cache.root.c_str(), 1);
    setenv("D3D9_WGPU_CACHE", "off", 1);
    for (int run = 0; run < 2; run++) CHECK(draw_level_on_new_device() > 0);
    // Vulkan's validation layer keeps a cache of its own there.
    CHECK(std::getenv("VK_INSTANCE_LAYERS") ? !fs::exists(cache.folder) : fs::is_empty(cache.root));
    unsetenv("D3D9_WGPU_CACHE");
    CHECK(draw_level_on_new_device() > 0);
    CHECK(draw_level_on_new_device() == 0);
    CHECK(fs::is_regular_file(cache.file()));
}

CASE(two_processes_fill_one_cache) {
    needs_a_cache();
    if (role()) return void(draw_level(std::atoi(role())));
    CacheFolder cache;
    for (pid_t child : {start_process("0"), start_process("100")}) CHECK(ends_well(child));
    for (int first_shader : {0, 100}) CHECK(draw_level_on_new_device(first_shader) == 0);
}

CASE(damaged_cache_changes_no_picture_and_heals) {
    needs_a_cache();
    CacheFolder cache;
    draw_level_on_new_device();
    reopen_device();
    const std::string sound = content_of(cache.file());
    std::string flipped = sound;
    flipped[sound.size() / 3] ^= 4;
    const std::pair<const char *, std::string> damages[] = {{"empty", ""},
                                                            {"truncated", sound.substr(0, sound.size() / 2)},
                                                            {"one bit flipped", flipped},
                                                            {"endless record", std::string(100, '\xff')},
                                                            {"zeroed", std::string(sound.size(), 0)},
                                                            {"foreign", "[settings]\nvolume = 11\n"}};
    for (const auto &[name, content] : damages) {
        context = text("(%s)", name);
        std::ofstream(cache.file(), std::ios::binary) << content;
        CHECK(draw_level_on_new_device() > 0);
        CHECK(draw_level_on_new_device() == 0);
    }
}

// Permissions would not stop a test that runs as root. Something else in the way stops anybody.
CASE(unwritable_cache_changes_no_picture) {
    needs_a_cache();
    CacheFolder cache;
    draw_level_on_new_device();
    reopen_device();
    const fs::path file = cache.file();
    fs::remove(file);
    fs::create_directory(file);
    for (int run = 0; run < 2; run++) CHECK(draw_level_on_new_device() > 0);
    fs::remove_all(cache.folder);
    std::ofstream(cache.folder) << "a file";
    for (int run = 0; run < 2; run++) CHECK(draw_level_on_new_device() > 0);
    CHECK(content_of(cache.folder) == "a file");
}

CASE(device_is_released_while_pipelines_are_built) {
    CacheFolder cache;
    for (int run = 0; run < 3; run++) {
        reopen_device();
        queue_pipelines();
    }
    reopen_device();
    shaders(60);  // Those that were remembered are now built ahead.
    draw_level_on_new_device();
}

CASE(process_exits_while_pipelines_are_built) {
    if (role()) {
        if (!std::strcmp(role(), "ahead")) shaders(60);
        else queue_pipelines();
        if (!std::strcmp(role(), "finished")) read_back();
        if (!std::strcmp(role(), "another thread")) std::thread(leave).join();
        leave();
    }
    CacheFolder cache;
    for (const char *how : {"queued", "another thread", "finished", "ahead", "another thread"}) {
        context = text("(%s)", how);
        CHECK(ends_well(start_process(how)));
    }
}
#endif
