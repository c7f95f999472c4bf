// ID3DXConstantTable and ID3DXTextureShader: finding constants, and what their setters write.
#include "harness.h"

#include <d3dx9.h>

using Floats = std::vector<float>;
using Table = Com<ID3DXConstantTable>;

// The table of a vertex shader that has these declarations and returns this expression.
static Table table_of(const std::string &declarations, const std::string &result) {
    const std::string source = declarations + "float4 main(float4 p : POSITION) : POSITION {" + result + ";}";
    Table table;
    OK(D3DXCompileShader(source.data(), source.size(), nullptr, nullptr, "main", "vs_3_0", 0, nullptr,
                         nullptr, table.out()));
    return table;
}

static Floats registers(UINT first, UINT count) {
    Floats values(4 * count);
    OK(dev->GetVertexShaderConstantF(first, values.data(), count));
    return values;
}

// 1, 2, 3 and so on.
static Floats counting(size_t count) {
    Floats values(count);
    for (size_t index = 0; index < count; index++) values[index] = index + 1;
    return values;
}

CASE(a_matrix_is_stored_as_its_declaration_says) {
    const Table table = table_of("float4x3 columns : register(c0); row_major float2x4 rows : register(c4);",
                                 "return mul(p, columns).xyzz + mul(p.xy, rows)");
    const D3DXMATRIX matrix(counting(16).data());
    OK(table->SetMatrix(dev, "columns", &matrix));
    CHECK(registers(0, 4) == Floats{1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15, 0, 0, 0, 0});
    OK(table->SetMatrixTranspose(dev, "columns", &matrix));
    CHECK(registers(0, 3) == counting(12));
    OK(table->SetMatrix(dev, "rows", &matrix));
    CHECK(registers(4, 2) == counting(8));
}

CASE(a_long_array_is_set_as_far_as_its_values_go) {
    const Table table = table_of("row_major float4x4 bones[50] : register(c0);", "return mul(p, bones[p.w])");
    const Floats numbers = counting(16 * 49);
    std::vector<const D3DXMATRIX *> pointers;
    for (size_t bone = 0; bone < 49; bone++) pointers.push_back((const D3DXMATRIX *)&numbers[16 * bone]);
    OK(table->SetMatrixPointerArray(dev, "bones", pointers.data(), pointers.size()));
    CHECK(registers(0, 4 * 49) == numbers);
    CHECK(registers(4 * 49, 1) == Floats(4));
    pointers[3] = nullptr;
    INVALID(table->SetMatrixPointerArray(dev, "bones", pointers.data(), pointers.size()));
}

CASE(members_and_elements_have_names_and_handles) {
    const Table table = table_of("struct Light { float3 colour; int range; } lights[2] : register(c8);",
                                 "return lights[p.w].colour.xyzz * lights[p.w].range");
    const D3DXHANDLE second = table->GetConstantElement("lights", 1);
    const D3DXHANDLE range = table->GetConstantByName(nullptr, "lights[1].range");
    CHECK(range && range == table->GetConstant(second, 1) && range == table->GetConstantByName(second, "range"));
    CHECK(!table->GetConstantByName(nullptr, "lights[2]") && !table->GetConstant(nullptr, 1));

    D3DXCONSTANT_DESC desc;
    UINT count = 1;
    OK(table->GetConstantDesc(range, &desc, &count));
    CHECK(desc.Name == std::string("range") && desc.RegisterIndex == 11 && desc.Type == D3DXPT_INT);

    const struct { float colour[3]; int range; } light = {{1, 2, 3}, 4};
    OK(table->SetValue(dev, second, &light, sizeof light));
    CHECK(registers(10, 2) == Floats{1, 2, 3, 0, 4, 0, 0, 0});
    OK(table->SetInt(dev, range, 7));
    CHECK(registers(11, 1)[0] == 7);

    INVALID(table->SetFloat(dev, "absent", 1));
    INVALID(table->SetFloat(nullptr, range, 1));
    INVALID(table->SetFloatArray(dev, range, nullptr, 1));
    INVALID(table_of("float4 other;", "return other")->SetInt(dev, range, 1));
}

CASE(a_uniform_in_two_register_sets_is_set_in_both) {
    const Table table = table_of("int steps = 3;", "[loop] for (int i = 0; i < steps; i++) p *= p; return p * steps");
    D3DXCONSTANT_DESC descs[2];
    UINT count = 2;
    OK(table->GetConstantDesc("steps", descs, &count));
    CHECK(count == 2);

    auto both_hold = [](int wanted) {
        int loop[4];
        OK(dev->GetVertexShaderConstantI(0, loop, 1));
        return loop[0] == wanted && loop[2] == 1 && registers(0, 1)[0] == wanted;
    };
    OK(table->SetDefaults(dev));
    CHECK(both_hold(3));
    OK(table->SetInt(dev, "steps", 5));
    CHECK(both_hold(5));
}

CASE(a_texture_shader_fills_a_texture_from_its_constants) {
    const std::string source = "float4 left = {1, 0, 0, 1}; float4 right;\n"
                               "float4 main(float2 at : POSITION, float2 texel : PSIZE) : COLOR {\n"
                               "    return at.x < 2 * texel.x ? left : right;\n"
                               "}";
    Com<ID3DXBuffer> code;
    Com<ID3DXTextureShader> shader;
    OK(D3DXCompileShader(source.data(), source.size(), nullptr, nullptr, "main", "tx_1_0", 0, code.out(),
                         nullptr, nullptr));
    OK(D3DXCreateTextureShader((const DWORD *)code->GetBufferPointer(), shader.out()));
    const D3DXVECTOR4 right(0, 0, 1, 1);
    OK(shader->SetDefaults());
    OK(shader->SetVector("right", &right));

    const Texture texture = blank_texture(8, D3DPOOL_MANAGED);
    OK(D3DXFillTextureTX(texture, shader));
    draw_texel(0, texture, 1.5f / 8);
    draw_texel(1, texture, 2.5f / 8);
    expect(0, {red, blue});
    INVALID(D3DXFillTextureTX(texture, nullptr));
}
