// Shaders from source: includes, messages, what can be asked about bytecode, and d3dcompiler.h.
#include "harness.h"

#include <d3dcompiler.h>
#include <d3dx9.h>

#include <filesystem>
#include <fstream>

using Buffer = Com<ID3DXBuffer>;

const std::string tinted = "float4 tint;\nfloat4 main() : COLOR { return tint; }\n";

template <class Bytes> std::string contents(const Com<Bytes> &bytes) {
    return bytes ? std::string((const char *)bytes->GetBufferPointer(), bytes->GetBufferSize()) : "";
}

static bool has(const std::string &text, const char *part) { return text.find(part) != std::string::npos; }

static const DWORD *tokens(const Buffer &code) { return (const DWORD *)code->GetBufferPointer(); }

static Buffer compiled(const std::string &source, const char *profile) {
    Buffer code;
    OK(D3DXCompileShader(source.data(), source.size(), nullptr, nullptr, "main", profile, 0, code.out(),
                         nullptr, nullptr));
    return code;
}

template <class Bytes> void draw_with(int cell, const Com<Bytes> &code) {
    PixelShader shader;
    OK(dev->CreatePixelShader((const DWORD *)code->GetBufferPointer(), shader.out()));
    OK(dev->SetPixelShader(shader));
    draw(quad(cell, white));
    OK(dev->SetPixelShader(nullptr));
}

// A new current folder, which goes when the case ends.
struct Folder {
    std::filesystem::path path = std::filesystem::temp_directory_path() / text("d3dx-%llx", stamp());

    static long long stamp() { return std::chrono::steady_clock::now().time_since_epoch().count(); }

    explicit Folder(const std::map<std::string, std::string> &files) {
        for (auto &[name, content] : files) {
            std::filesystem::create_directories((path / name).parent_path());
            std::ofstream(path / name, std::ios::binary) << content;
        }
        std::filesystem::current_path(path);
    }
    ~Folder() {
        std::filesystem::current_path(path.parent_path());
        std::filesystem::remove_all(path);
    }
};

// Serves files from memory, and writes down each call with the name of the file that its pointer stands for.
struct Includes : ID3DXInclude {
    std::map<std::string, std::string> files;
    std::string calls;

    std::string name_of(const void *data) {
        for (auto &[name, content] : files)
            if (content.data() == data) return name;
        return "-";
    }
    HRESULT WINAPI Open(D3DXINCLUDE_TYPE kind, const char *name, const void *parent, const void **data,
                        UINT *size) override {
        calls += text(kind == D3DXINC_LOCAL ? "'%s' in %s, " : "<%s> in %s, ", name, name_of(parent).c_str());
        if (!files.count(name)) return E_FAIL;
        *data = files[name].data();
        *size = files[name].size();
        return S_OK;
    }
    HRESULT WINAPI Close(const void *data) override {
        calls += "close " + name_of(data) + ", ";
        return S_OK;
    }
};

CASE(assembly_and_hlsl_draw_with_macros_from_the_program) {
    const D3DXMACRO macros[] = {{"COLOUR", "0, 1, 0, 1"}, {"NOTHING", nullptr}, {}};
    const std::string assembly = "ps.1.1 ; isn't /* a comment\r\ndef c0, COLOUR\r\nmov r0, c0 NOTHING";
    const std::string hlsl = "\xef\xbb\xbf// caf\xe9\r\nfloat4 main() : COLOR { return float4(COLOUR).yxzw; }\x1a";
    Buffer code;
    Buffer messages;
    OK(D3DXAssembleShader(assembly.data(), assembly.size(), macros, nullptr, 0, code.out(), messages.out()));
    CHECK(!messages);
    draw_with(0, code);
    OK(D3DXCompileShader(hlsl.data(), hlsl.size(), macros, nullptr, "main", "ps_2_0", 0, code.out(), nullptr, nullptr));
    draw_with(1, code);
    expect(0, {green, red});
}

CASE(includes_are_found_as_windows_spells_them) {
    Folder folder({{"Data/Water.psh", "#include \"LIB\\colours.H\"\nfloat4 main() : COLOR { return SEA; }"},
                   {"Data/lib/Colours.h", "#include \"..\\lib\\sea.h\""},
                   {"Data/lib/Sea.h", "#define SEA float4(0, 0, 1, 1)"}});
    Buffer code;
    OK(D3DXCompileShaderFromFileA("data\\water.PSH", nullptr, nullptr, "main", "ps_2_0", 0, code.out(),
                                  nullptr, nullptr));
    draw_with(0, code);
    Com<ID3DBlob> blob;
    OK(D3DCompileFromFile(L"data\\water.PSH", nullptr, D3D_COMPILE_STANDARD_FILE_INCLUDE, "main", "ps_3_0", 0, 0,
                          blob.out(), nullptr));
    OK(D3DXPreprocessShaderFromFileW(L"DATA/water.psh", nullptr, nullptr, code.out(), nullptr));
    CHECK(has(contents(code), "return float4(0, 0, 1, 1);"));
    expect(0, {blue});
    REFUSED(D3DXAssembleShaderFromFileA("absent.vsh", nullptr, nullptr, 0, code.out(), nullptr));
}

CASE(a_handler_gets_each_parent_and_closes_each_file_even_after_an_error) {
    Includes includes;
    includes.files = {{"main", "#include \"a\"\n#include <b>"}, {"a", "#include <b>\n"}, {"b", "// nothing"}};
    Buffer result;
    Buffer messages;
    OK(D3DXPreprocessShaderFromFileA("main", nullptr, &includes, result.out(), nullptr));
    CHECK(includes.calls == "'main' in -, 'a' in -, <b> in a, close b, close a, <b> in -, close b, close main, ");

    includes.calls = "";
    includes.files.erase("b");
    REFUSED(D3DXPreprocessShader("#include \"a\"", 12, nullptr, &includes, result.out(), messages.out()));
    CHECK(includes.calls == "'a' in -, <b> in a, close a, ");
    CHECK(contents(messages).rfind("a(1,1): error X1507: cannot include 'b'", 0) == 0);
}

CASE(a_refusal_gives_a_message_and_no_code) {
    const std::string source = "#line 40 \"sky.fx\"\nfloat4 main() : COLOR { return tint; }";
    Buffer messages;
    auto *code = (ID3DXBuffer *)&messages;
    auto *table = (ID3DXConstantTable *)&messages;
    RETURNS(E_FAIL, D3DXCompileShader(source.data(), source.size(), nullptr, nullptr, "main", "ps_2_0", 0,
                                                   &code, messages.out(), &table));
    CHECK(!code && !table);
    CHECK(contents(messages).rfind("sky.fx(40,32): error X3004: ", 0) == 0);
    CHECK(contents(messages).back() == '\0');
    INVALID(D3DXCompileShader(nullptr, 9, nullptr, nullptr, "main", "ps_2_0", 0, &code, nullptr, nullptr));
    INVALID(D3DXCompileShader(tinted.data(), tinted.size(), nullptr, nullptr, "main", nullptr, 0, &code,
                              nullptr, nullptr));
}

CASE(bytecode_tells_its_size_semantics_and_samplers) {
    const Buffer code = compiled("sampler2D sky : register(s2);\n"
                                 "float4 main(float2 at : TEXCOORD3) : COLOR { return tex2D(sky, at); }",
                                 D3DXGetPixelShaderProfile(dev));
    CHECK(D3DXGetShaderVersion(tokens(code)) == D3DPS_VERSION(3, 0));
    CHECK(D3DXGetShaderSize(tokens(code)) == code->GetBufferSize());

    D3DXSEMANTIC semantics[MAXD3DDECLLENGTH];
    UINT count;
    OK(D3DXGetShaderInputSemantics(tokens(code), semantics, &count));
    CHECK(count == 1 && semantics[0].Usage == D3DDECLUSAGE_TEXCOORD && semantics[0].UsageIndex == 3);
    OK(D3DXGetShaderOutputSemantics(tokens(code), semantics, &count));
    CHECK(count == 1 && semantics[0].Usage == D3DDECLUSAGE_COLOR);

    const char *names[16];
    OK(D3DXGetShaderSamplers(tokens(code), names, &count));
    CHECK(count == 1 && names[0] == std::string("sky"));

    const void *table;
    OK(D3DXFindShaderComment(tokens(code), MAKEFOURCC('C', 'T', 'A', 'B'), &table, nullptr));
    CHECK(((const D3DXSHADER_CONSTANTTABLE *)table)->Constants == 1);
}

CASE(a_listing_assembles_to_the_stripped_shader) {
    Com<ID3DBlob> code;
    Com<ID3DBlob> stripped;
    OK(D3DCompile(tinted.data(), tinted.size(), "tint.fx", nullptr, nullptr, "main", "ps_2_0", 0, 0,
                  code.out(), nullptr));
    CHECK(contents(code) == contents(compiled(tinted, "ps_2_0")));
    OK(D3DStripShader(code->GetBufferPointer(), code->GetBufferSize(), D3DCOMPILER_STRIP_REFLECTION_DATA,
                      stripped.out()));

    Buffer listing;
    Buffer again;
    OK(D3DXDisassembleShader((const DWORD *)code->GetBufferPointer(), FALSE, nullptr, listing.out()));
    const std::string assembly = contents(listing);
    OK(D3DXAssembleShader(assembly.data(), assembly.size(), nullptr, nullptr, 0, again.out(), nullptr));
    CHECK(contents(again) == contents(stripped));

    Com<ID3DBlob> page;
    OK(D3DDisassemble(code->GetBufferPointer(), code->GetBufferSize(), D3D_DISASM_ENABLE_COLOR_CODE, "<b>",
                      page.out()));
    CHECK(has(contents(page), "<pre>") && has(contents(page), "&lt;b&gt;"));
    REFUSED(D3DDisassemble(code->GetBufferPointer(), code->GetBufferSize() - 4, 0, nullptr, page.out()));
}

CASE(a_blob_goes_to_a_file_and_back) {
    Folder folder({{"old.bin", "old"}, {"other.bin", ""}});
    Com<ID3DBlob> blob;
    OK(D3DCreateBlob(3, blob.out()));
    std::memcpy(blob->GetBufferPointer(), "new", 3);
    REFUSED(D3DWriteBlobToFile(blob, L"OLD.bin", FALSE));
    OK(D3DWriteBlobToFile(blob, L"OLD.bin", TRUE));
    OK(D3DReadFileToBlob(L"old.bin", blob.out()));
    CHECK(contents(blob) == "new");
    REFUSED(D3DReadFileToBlob(L"absent.bin", blob.out()));
}

CASE(hlsl_for_ps_1_x_clamps_unless_it_is_asked_to_be_ps_2_0) {
    const std::string source = "float4 gain : register(c0);\n"
                               "float4 main(float2 at : TEXCOORD0) : COLOR {\n"
                               "    return float4(gain.x * 0.2, at.x * 0.2, -gain.y * 0.2, 1);\n"
                               "}";
    const float gain[] = {3, -2, 0, 0};
    OK(dev->SetPixelShaderConstantF(0, gain, 1));
    auto draw_as = [&](int cell, const char *profile, DWORD flags) {
        Buffer code;
        PixelShader shader;
        OK(D3DXCompileShader(source.data(), source.size(), nullptr, nullptr, "main", profile, flags, code.out(),
                             nullptr, nullptr));
        OK(dev->CreatePixelShader(tokens(code), shader.out()));
        OK(dev->SetPixelShader(shader));
        draw(quad(cell, white, 4, 0));
    };
    draw_as(0, "ps_1_1", 0);
    draw_as(1, "ps_1_4", 0);
    draw_as(2, "ps_1_1", D3DXSHADER_ENABLE_BACKWARDS_COMPATIBILITY);
    draw_as(3, "ps_1_1", D3DXSHADER_ENABLE_BACKWARDS_COMPATIBILITY | D3DXSHADER_USE_LEGACY_D3DX9_31_DLL);
    expect(0, {0x333333, 0x33cc33, 0x99cc66, 0x333333});
}

CASE(hlsl_for_ps_1_1_follows_the_projection_flag) {
    const std::string source = "sampler s; float4 main(float2 at : TEXCOORD0) : COLOR { return tex2D(s, at); }";
    Texture texture = solid_texture(4, green);
    OK(dev->SetTexture(0, texture));
    OK(dev->SetSamplerState(0, D3DSAMP_ADDRESSU, D3DTADDRESS_BORDER));
    OK(dev->SetSamplerState(0, D3DSAMP_BORDERCOLOR, red));
    D3DXMATRIX transform;
    D3DXMatrixScaling(&transform, 1, 1, 4);
    OK(dev->SetTransform(D3DTS_TEXTURE0, &transform));
    auto draw_as = [&](int cell, const char *profile, DWORD flags) {
        PixelShader shader;
        OK(dev->CreatePixelShader(tokens(compiled(source, profile)), shader.out()));
        OK(dev->SetPixelShader(shader));
        OK(dev->SetTextureStageState(0, D3DTSS_TEXTURETRANSFORMFLAGS, D3DTTFF_COUNT3 | flags));
        draw(untransformed(quad(cell, white, 2, 0.5f)));
    };
    draw_as(0, "ps_1_1", D3DTTFF_PROJECTED);
    draw_as(1, "ps_1_1", 0);
    draw_as(2, "ps_2_0", D3DTTFF_PROJECTED);
    expect(0, {green, red, red});
    OK(dev->SetTextureStageState(0, D3DTSS_TEXTURETRANSFORMFLAGS, D3DTTFF_DISABLE));
    OK(dev->SetSamplerState(0, D3DSAMP_ADDRESSU, D3DTADDRESS_CLAMP));
}
