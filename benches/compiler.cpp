// The CPU time that D3DCompile takes, from the library in $D3D9_LIB. See README.md.
//
// Each argument is FILE,ENTRY,PROFILE, followed by any number of ,NAME=VALUE for a macro and ,0xN for flags.
// Without arguments, generated sources are compiled at one size and at ten times that.
#include <d3dcompiler.h>

#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iterator>
#include <sstream>
#include <string>
#include <vector>

#ifndef _WIN32
#include <dlfcn.h>
#endif

using std::string;
using std::to_string;

struct Macro {
    string name;
    string value;
};

struct Job {
    string file;
    string text;
    string entry = "main";
    string profile = "ps_3_0";
    std::vector<Macro> macros;
    UINT flags = 0;
};

[[noreturn]] static void fail(const string &message) {
    std::fprintf(stderr, "%s\n", message.c_str());
    std::exit(1);
}

static pD3DCompile load_compiler() {
    const char *path = std::getenv("D3D9_LIB");
    if (!path) fail("D3D9_LIB is not set");
#ifdef _WIN32
    void *function = (void *)GetProcAddress(LoadLibraryA(path), "D3DCompile");
#else
    void *library = dlopen(path, RTLD_NOW);
    void *function = library ? dlsym(library, "D3DCompile") : nullptr;
#endif
    if (!function) fail(string(path) + " has no D3DCompile");
    return (pD3DCompile)function;
}

static double cpu_milliseconds() {
#ifdef _WIN32
    FILETIME created, ended, kernel, user;
    GetProcessTimes(GetCurrentProcess(), &created, &ended, &kernel, &user);
    auto ticks = [](FILETIME time) { return time.dwHighDateTime * 4294967296.0 + time.dwLowDateTime; };
    return (ticks(kernel) + ticks(user)) / 1e4;
#else
    return std::clock() * 1e3 / CLOCKS_PER_SEC;
#endif
}

static void compile(const Job &job) {
    static const pD3DCompile compiler = load_compiler();
    std::vector<D3D_SHADER_MACRO> macros;
    for (const Macro &macro : job.macros) macros.push_back({macro.name.c_str(), macro.value.c_str()});
    macros.push_back({nullptr, nullptr});
    ID3DBlob *code = nullptr;
    ID3DBlob *messages = nullptr;
    const HRESULT result =
        compiler(job.text.data(), job.text.size(), job.file.c_str(), macros.data(), D3D_COMPILE_STANDARD_FILE_INCLUDE,
                 job.entry.c_str(), job.profile.c_str(), job.flags, 0, &code, &messages);
    if (FAILED(result)) fail(messages ? (const char *)messages->GetBufferPointer() : job.file + " was refused");
    code->Release();
    if (messages) messages->Release();
}

// The mean of as many compilations as fill 200 ms, since Windows counts CPU time in ticks of 10 ms or more.
static double measure(const Job &job) {
    compile(job);
    const double start = cpu_milliseconds();
    int rounds = 0;
    do {
        compile(job);
        rounds++;
    } while (cpu_milliseconds() - start < 200);
    return (cpu_milliseconds() - start) / rounds;
}

static Job parse_job(const string &argument) {
    Job job;
    std::istringstream fields(argument);
    std::getline(fields, job.file, ',');
    std::getline(fields, job.entry, ',');
    if (!std::getline(fields, job.profile, ',')) fail("expected FILE,ENTRY,PROFILE, and got " + argument);
    for (string option; std::getline(fields, option, ',');) {
        const size_t equals = option.find('=');
        if (equals != string::npos) job.macros.push_back({option.substr(0, equals), option.substr(equals + 1)});
        else job.flags |= std::strtoul(option.c_str(), nullptr, 16);
    }
    std::ifstream file(job.file, std::ios::binary);
    if (!file) fail("cannot read " + job.file);
    job.text.assign(std::istreambuf_iterator<char>(file), {});
    return job;
}

// A shape of source, as the body of a function that changes `color`. Each @ becomes a number that differs by function.
struct Shape {
    const char *name;
    const char *body;
};

static const Shape SHAPES[] = {
    {"lighting", "float3 light = normalize(data[@].xyz - place * color.a);"
                 "float shine = pow(saturate(dot(reflect(light, normal), place)), data[@].w);"
                 "color = lerp(color, tex2D(image, color.xy + uv), saturate(dot(light, normal))) + shine;"},
    {"matrices", "color = frac(mul(color, mul(transform, float4x4(color, data[@], color.wzyx, normal, 1))));"},
    {"branches", "[branch] if (color.x > data[@].x) { if (color.y < uv.x) return color.yzwx; color *= data[@]; }"
                 "color += tex2Dlod(image, color);"},
    {"loops", "[loop] for (int i = 0; i < color.x; i++) { color.yzw += color.zwy * data[@].xyz; }"
              "color = color.wxyz;"},
};

static Job generate(const Shape &shape, int functions) {
    Job job;
    job.file = shape.name;
    job.text = "sampler image; float4 data[128]; float4x4 transform;\n";
    string calls;
    for (int index = 0; index < functions; index++) {
        string body = shape.body;
        for (size_t at; (at = body.find('@')) != string::npos;) body.replace(at, 1, to_string(index % 128));
        const string name = "step" + to_string(index);
        job.text += "float4 " + name + "(float4 color, float2 uv, float3 normal, float3 place) {" + body;
        job.text += "return color; }\n";
        calls += "color = " + name + "(color, uv, normal, place);\n";
    }
    job.text += "float4 main(float4 color : COLOR, float2 uv : TEXCOORD0, float3 normal : TEXCOORD1,"
                "float3 place : TEXCOORD2) : COLOR {\n" + calls + "return color; }\n";
    return job;
}

int main(int count, char **arguments) {
    if (count == 1) {
        std::printf("%-10s %12s %12s %7s\n", "functions", "80", "800", "ratio");
        for (const Shape &shape : SHAPES) {
            const double shorter = measure(generate(shape, 80));
            const double longer = measure(generate(shape, 800));
            std::printf("%-10s %9.2f ms %9.2f ms %7.1f\n", shape.name, shorter, longer, longer / shorter);
        }
        return 0;
    }
    double total = 0;
    for (int index = 1; index < count; index++) {
        const double time = measure(parse_job(arguments[index]));
        std::printf("%9.3f ms  %s\n", time, arguments[index]);
        total += time;
    }
    std::printf("%9.3f ms  in all\n", total);
}
