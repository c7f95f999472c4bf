// An effect's parameters: handles, conversions, pools, blocks, clones, and the effect compiler.
#include "effects.h"

const std::string declared = R"(
    struct Light { float3 way : DIRECTION; float range[2]; };
    Light lights[2] : LIGHTS < string label = "Lights"; int order[2] = { 4, 5 }; > = { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10 };
    shared float time = 1;
    float4 colour;
    float4x3 bones[2];
    int count;
    bool on;
    string title = "Water";
    texture picture;
    technique First { } technique Second < float cost = 3; > { pass Only < int layer = 2; > { } })";

static D3DXPARAMETER_DESC describe(ID3DXBaseEffect *effect, D3DXHANDLE parameter) {
    D3DXPARAMETER_DESC desc;
    OK(effect->GetParameterDesc(parameter, &desc));
    return desc;
}

CASE(a_path_and_a_handle_name_the_same_thing) {
    const Effect effect = effect_of(declared);
    const D3DXHANDLE light = effect->GetParameterElement(effect->GetParameterBySemantic(nullptr, "lights"), 1);
    const D3DXHANDLE range = effect->GetParameterElement(effect->GetParameter(light, 1), 0);
    CHECK(range == effect->GetParameterByName(nullptr, "lights[1].range[0]"));
    CHECK(range == effect->GetParameterByName(light, "range[0]"));
    CHECK(float_of(effect, range) == 9 && float_of(effect, "lights[0].range[1]") == 5);
    CHECK(float_of(effect, "lights@order[1]") == 5);
    CHECK(float_of(effect, effect->GetAnnotationByName("Second", "cost")) == 3);
    CHECK(float_of(effect, effect->GetAnnotation(effect->GetPassByName("Second", "Only"), 0)) == 2);
    for (const char *path : {"", "Lights", "lights.way", "lights[2]", "lights[1", "lights[1]x", "colour[0]", "lights[0]@label"}) {
        context = path;
        CHECK(!effect->GetParameterByName(nullptr, path));
        INVALID(effect->SetFloat(path, 1));
    }
    INVALID(effect->SetFloat(effect->GetTechnique(0), 1));
    INVALID(effect->SetTechnique(range));
}

CASE(a_description_gives_type_size_and_flags) {
    const Effect effect = effect_of(declared);
    const D3DXPARAMETER_DESC lights = describe(effect, "lights");
    CHECK(lights.Class == D3DXPC_STRUCT && lights.Elements == 2 && lights.StructMembers == 2 && lights.Bytes == 40);
    CHECK(lights.Annotations == 2 && std::string(lights.Semantic) == "LIGHTS");
    const D3DXPARAMETER_DESC bone = describe(effect, "bones[1]");
    CHECK(bone.Class == D3DXPC_MATRIX_ROWS && bone.Rows == 4 && bone.Columns == 3 && !bone.Elements && !bone.Semantic);
    CHECK(describe(effect, "time").Flags == D3DX_PARAMETER_SHARED);
    CHECK(describe(effect, "lights@label").Flags == D3DX_PARAMETER_ANNOTATION);
    CHECK(describe(effect, "picture").Bytes == sizeof(void *));
}

CASE(a_value_converts_to_the_parameters_type) {
    const Effect effect = effect_of(declared);
    OK(effect->SetFloat("count", -2.7f));
    OK(effect->SetInt("on", 9));
    CHECK(float_of(effect, "count") == -2 && float_of(effect, "on") == 1);

    D3DXVECTOR4 vector;
    OK(effect->SetInt("colour", 0x00ff0000));
    OK(effect->GetVector("colour", &vector));
    CHECK(vector == D3DXVECTOR4(1, 0, 0, 0));

    D3DXMATRIX matrices[3] = {{}, {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16}};
    OK(effect->SetMatrixTransposeArray("bones", matrices, 2));
    OK(effect->GetMatrix("bones[1]", matrices));
    CHECK(matrices[0] == D3DXMATRIX(1, 5, 9, 0, 2, 6, 10, 0, 3, 7, 11, 0, 4, 8, 12, 0));

    INVALID(effect->SetMatrixArray("bones", matrices, 3));
    INVALID(effect->SetMatrix("bones", matrices));
    INVALID(effect->SetMatrix("bones[0]", nullptr));
    INVALID(effect->SetFloat("colour", 1));
    INVALID(effect->SetValue("colour", &vector, 15));
    INVALID(effect->SetString("picture", "x"));
}

CASE(an_array_takes_no_more_than_it_holds) {
    const Effect effect = effect_of(declared);
    OK(effect->SetFloatArray("lights[0].range", fenced(std::vector<float>{20, 30}), 100));
    float floats[10];
    OK(effect->GetValue("lights", floats, D3DX_DEFAULT));
    CHECK(floats[2] == 3 && floats[3] == 20 && floats[4] == 30 && floats[5] == 6);
}

CASE(a_raw_value_is_laid_out_as_registers) {
    const Effect effect = effect_of(declared);
    const float column[4] = {1, 2, 3, 4};
    OK(effect->SetRawValue("bones", column, 5 * 16, 16));
    D3DXMATRIX matrix;
    OK(effect->GetMatrix("bones[1]", &matrix));
    CHECK(matrix == D3DXMATRIX(0, 1, 0, 0, 0, 2, 0, 0, 0, 3, 0, 0, 0, 4, 0, 0));
    OK(effect->SetRawValue("lights[1]", column, 32, 16));
    CHECK(float_of(effect, "lights[1].range[0]") == 9 && float_of(effect, "lights[1].range[1]") == 1);
}

CASE(an_effect_keeps_its_strings_and_textures) {
    Texture texture = solid_texture(4, red);
    Effect effect = effect_of(declared);
    IDirect3DTexture9 *pointer = texture;
    OK(effect->SetValue("picture", &pointer, sizeof pointer));
    OK(effect->SetString("title", std::string("Fire").c_str()));

    Com<IDirect3DBaseTexture9> got;
    const char *title;
    OK(effect->GetTexture("picture", got.out()));
    OK(effect->GetString("title", &title));
    CHECK(got == pointer && references(texture) == 3 && std::string(title) == "Fire");
    CHECK(effect.release() == 0 && references(texture) == 2);
}

CASE(a_pool_shares_a_value_while_any_effect_has_it) {
    Com<ID3DXEffectPool> pool;
    OK(D3DXCreateEffectPool(pool.out()));
    Recorder recorder;
    Effect first = effect_of(declared, pool);
    OK(first->SetFloat("time", 2));
    OK(first->SetInt("count", 2));
    Effect second = effect_of("shared float time = 9; int count; technique { pass { AlphaRef = (time); } }", pool);
    const Effect other_type = effect_of("shared int time; technique { }", pool);
    CHECK(float_of(second, "time") == 2 && float_of(second, "count") == 0 && float_of(other_type, "time") == 0);

    OK(second->SetStateManager(&recorder));
    in_each_pass(second, [&](UINT) {
        OK(first->SetFloat("time", 3));
        OK(second->CommitChanges());
    });
    recorder.expect("state 24 2; state 24 3; ");

    first.release();
    second.release();
    CHECK(float_of(effect_of(declared, pool), "time") == 1);
}

CASE(a_block_records_changes_instead_of_making_them) {
    const Effect effect = effect_of(declared);
    OK(effect->BeginParameterBlock());
    OK(effect->SetFloat("time", 1));
    OK(effect->SetFloat("lights[0].range[0]", 7));
    const D3DXHANDLE block = effect->EndParameterBlock();
    CHECK(float_of(effect, "lights[0].range[0]") == 4);

    OK(effect->SetFloat("time", 5));
    OK(effect->SetFloat("lights[0].range[1]", 8));
    OK(effect->ApplyParameterBlock(block));
    CHECK(float_of(effect, "time") == 1);
    CHECK(float_of(effect, "lights[0].range[0]") == 7 && float_of(effect, "lights[0].range[1]") == 8);

    INVALID(effect_of(declared)->ApplyParameterBlock(block));
    OK(effect->DeleteParameterBlock(block));
    INVALID(effect->ApplyParameterBlock(block));
}

CASE(a_clone_starts_with_the_values_and_then_has_its_own) {
    const Effect effect = effect_of(declared);
    OK(effect->SetInt("count", 2));
    OK(effect->SetInt("lights@order[0]", 6));
    Effect clone;
    OK(effect->CloneEffect(dev, clone.out()));
    OK(effect->SetInt("count", 3));
    CHECK(float_of(clone, "count") == 2 && float_of(clone, "lights@order[0]") == 6);
    OK(clone->SetTechnique(effect->GetTechnique(1)));
    CHECK(clone->GetCurrentTechnique() == clone->GetTechniqueByName("Second"));
}

CASE(the_compiler_bakes_in_a_literal_and_keeps_other_values) {
    const Com<ID3DXEffectCompiler> compiler = compiler_of(R"(
        int steps = 1;
        float4 step;
        float4 unused() { return 0; }
        float4 ps() : COLOR { float4 sum = 0; for (int i = 0; i < steps; i++) sum += step; return sum; }
        technique T { pass { PixelShader = compile ps_2_0 ps(); } })");
    const D3DXVECTOR4 step(0, 0.25f, 0, 0.25f);
    OK(compiler->SetVector("step", &step));
    OK(compiler->SetInt("steps", 4));
    OK(compiler->SetLiteral("steps", TRUE));
    const Effect effect = effect_of(binary_of(compiler));
    CHECK(describe(effect, "steps").Flags == D3DX_PARAMETER_LITERAL && !effect->IsParameterUsed("steps", "T"));
    in_each_pass(effect, [](UINT) { draw(quad(0, white)); });
    expect(0, {green});

    Buffer code;
    Buffer messages;
    Com<ID3DXConstantTable> table;
    CHECK(compiler->GetFunction(1) == compiler->GetFunctionByName("ps"));
    OK(compiler->CompileShader(compiler->GetFunction(1), "ps_2_0", 0, code.out(), nullptr, table.out()));
    CHECK(table->GetConstantByName(nullptr, "step") && !table->GetConstantByName(nullptr, "steps"));
    RETURNS(E_FAIL, compiler->CompileShader("ps", "ps_9_9", 0, code.out(), messages.out(), nullptr));
    CHECK(has(contents(messages), "ps_9_9"));
}
