// Effects on the device: passes, what CommitChanges sends, saved states, device loss, and damaged binaries.
#include "effects.h"

#if defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__)
#define COUNTS_ALLOCATIONS
static thread_local int allocations;
extern "C" void *__libc_malloc(size_t), *__libc_calloc(size_t, size_t), *__libc_realloc(void *, size_t);
extern "C" void *malloc(size_t size) noexcept { return allocations++, __libc_malloc(size); }
extern "C" void *calloc(size_t count, size_t size) noexcept { return allocations++, __libc_calloc(count, size); }
extern "C" void *realloc(void *block, size_t size) noexcept { return allocations++, __libc_realloc(block, size); }
#endif

const std::string tinted = R"(
    float4 tint = { 1, 1, 0, 1 };
    float gain = 1;
    texture picture;
    sampler s = sampler_state { Texture = <picture>; AddressU = Clamp; };
    float4 ps(float2 t : TEXCOORD0) : COLOR { return tex2D(s, t) * (tint * gain); }
    technique Tinted { pass { AlphaRef = 7; PixelShader = compile ps_2_0 ps(); } })";

// It has one of each kind of step.
const std::string everything = R"(
    float4x4 world : register(c0);
    float4 near : register(c4), far : register(c9);
    float range = 2;
    int count = 3, which;
    bool waves;
    texture picture;
    sampler s = sampler_state { Texture = <picture>; MinFilter = (which + 1); AddressU = Clamp; };
    float4 vs(float4 p : POSITION) : POSITION {
        for (int i = 0; i < count; i++) p *= p;
        [branch] if (waves) p = sin(p);
        return mul(p, world) + near * p + far * p.x;
    }
    float4 ps(float2 t : TEXCOORD0) : COLOR { return tex2D(s, t) * (range * range); }
    PixelShader shaders[2] = { compile ps_3_0 ps(), NULL };
    technique { pass {
        CullMode = None; FogEnd = (range * 2); WorldTransform[0] = (world);
        LightType[1] = Point; LightRange[1] = (range); MaterialDiffuse = (near); MaterialPower = 5;
        VertexShader = compile vs_3_0 vs(); PixelShader = (shaders[which]);
    } })";

static DWORD state(D3DRENDERSTATETYPE which) {
    DWORD value;
    OK(dev->GetRenderState(which, &value));
    return value;
}

static DWORD address_mode(DWORD sampler) {
    DWORD value;
    OK(dev->GetSamplerState(sampler, D3DSAMP_ADDRESSU, &value));
    return value;
}

CASE(a_source_and_its_binary_draw_alike) {
    const Texture texture = solid_texture(4, cyan);
    int cell = 0;
    for (const std::string &data : {tinted, binary_of(compiler_of(tinted))}) {
        const Effect effect = effect_of(data);
        OK(effect->SetTexture("picture", texture));
        in_each_pass(effect, [&](UINT) {
            draw(quad(cell++, white));
            OK(effect->SetInt("tint", 0xff0000ff));
            draw(quad(cell++, white));
            OK(effect->CommitChanges());
            draw(quad(cell++, white));
        });
    }
    expect(0, {green, green, blue, green, green, blue});
}

CASE(a_pass_without_shaders_draws_by_fixed_function) {
    const Effect effect = effect_of(R"(
        float4 colour = { 1, 0, 0, 1 };
        technique {
            pass { TextureFactor = (colour); ColorOp[0] = SelectArg1; ColorArg1[0] = TFactor; }
            pass { ColorArg1[0] = TFactor | Complement; }
        })");
    in_each_pass(effect, [](UINT pass) { draw(quad(pass, white)); });
    draw(quad(2, yellow));
    expect(0, {red, cyan, yellow});
}

CASE(commit_changes_sends_only_what_changed) {
    Recorder recorder;
    const Effect effect = effect_of(everything);
    OK(effect->SetStateManager(&recorder));
    OK(effect->Begin(nullptr, D3DXFX_DONOTSAVESTATE));
    OK(effect->BeginPass(0));
    recorder.expect("state 22 1; state 37 40800000; transform 256 moves 0; light 1 1 2; material 0 5; "
                    "vs 1; vs c0+5 0; vs c9+1 0; vs i0+1 3,0,1; vs b0+1 0; "
                    "ps 1; ps c5+1 4; texture 0 0; sampler 0 1 3; sampler 0 6 1; ");

    const auto commit = [&](HRESULT change, const char *calls, int line) {
        OK(change);
        OK(effect->CommitChanges());
        recorder.expect(calls, line);
    };
    const D3DXVECTOR4 vector(6, 0, 0, 0);
    D3DXMATRIX moved;
    D3DXMatrixTranslation(&moved, 8, 0, 0);
    const Texture texture = solid_texture(4, red);
    commit(D3D_OK, "", __LINE__);
    commit(effect->SetVector("far", &vector), "vs c9+1 6; ", __LINE__);
    commit(effect->SetVector("near", &vector), "material 6 5; vs c4+1 6; ", __LINE__);
    commit(effect->SetMatrix("world", &moved), "transform 256 moves 8; vs c0+4 1; ", __LINE__);
    commit(effect->SetFloat("range", 3), "state 37 40c00000; light 1 1 3; ps c5+1 9; ", __LINE__);
    commit(effect->SetFloat("range", 3), "", __LINE__);
    commit(effect->SetInt("count", 5), "vs i0+1 5,0,1; ", __LINE__);
    commit(effect->SetBool("waves", 7), "vs b0+1 1; ", __LINE__);
    commit(effect->SetTexture("picture", texture), "texture 0 1; ", __LINE__);
    commit(effect->SetTexture("picture", texture), "", __LINE__);
    commit(effect->SetInt("which", 1), "ps 0; ", __LINE__);
    commit(effect->SetInt("which", 0), "ps 1; ps c5+1 9; texture 0 1; sampler 0 1 3; sampler 0 6 1; ", __LINE__);
}

CASE(a_pass_allocates_nothing) {
#ifdef COUNTS_ALLOCATIONS
    Recorder recorder;
    recorder.is_writing = false;
    const Texture texture = solid_texture(4, red);
    const int at_the_start = allocations;
    const Effect effect = effect_of(everything);
    if (allocations == at_the_start) skip("the library's allocations do not come here");
    OK(effect->SetStateManager(&recorder));
    OK(effect->Begin(nullptr, 0));

    const int before = allocations;
    for (int i = 0; i < 10; i++) {
        const D3DXMATRIX world(scale_and_move({1, 2, float(i)}));
        OK(effect->BeginPass(0));
        OK(effect->SetMatrix("world", &world));
        OK(effect->SetFloat("range", i));
        OK(effect->SetInt("which", i % 2));
        OK(effect->SetTexture("picture", i % 3 ? &*texture : nullptr));
        OK(effect->CommitChanges());
        OK(effect->EndPass());
    }
    CHECK(allocations == before);
    CHECK(recorder.count > 100);
    OK(effect->End());
#else
    skip("allocations are counted only with glibc");
#endif
}

CASE(end_restores_what_the_flags_ask_for) {
    const Texture texture = solid_texture(4, cyan);
    const Effect effect = effect_of(tinted);
    OK(effect->SetTexture("picture", texture));
    for (DWORD flags = 0; flags < 8; flags++) {
        context = text("with the flags %u", unsigned(flags));
        set_state(D3DRS_ALPHAREF, 1);
        set_sampler(D3DSAMP_ADDRESSU, D3DTADDRESS_MIRROR);
        in_each_pass(effect, [](UINT) { CHECK(state(D3DRS_ALPHAREF) == 7); }, flags);

        PixelShader shader;
        Com<IDirect3DBaseTexture9> bound;
        OK(dev->GetPixelShader(shader.out()));
        OK(dev->GetTexture(0, bound.out()));
        const bool saves = !(flags & D3DXFX_DONOTSAVESTATE);
        CHECK((state(D3DRS_ALPHAREF) == 1) == saves);
        CHECK(!bound == saves);
        CHECK(!shader == (saves && !(flags & D3DXFX_DONOTSAVESHADERSTATE)));
        CHECK((address_mode(0) == D3DTADDRESS_MIRROR) == (saves && !(flags & D3DXFX_DONOTSAVESAMPLERSTATE)));
        OK(dev->SetPixelShader(nullptr));
        OK(dev->SetTexture(0, nullptr));
    }
}

// While it saves states, Microsoft's runtime sets each state of an array's later samplers to 0, which is no mode.
CASE(every_sampler_of_an_array_gets_its_states) {
    const Effect effect = effect_of(R"(
        sampler s[2] = { sampler_state { AddressU = Mirror; }, sampler_state { AddressU = Clamp; } };
        float4 ps(float2 t : TEXCOORD0) : COLOR { return tex2D(s[0], t) + tex2D(s[1], t); }
        technique { pass { PixelShader = compile ps_2_0 ps(); } })");
    in_each_pass(effect, [](UINT) { CHECK(address_mode(0) == D3DTADDRESS_MIRROR && address_mode(1) == D3DTADDRESS_CLAMP); });
    CHECK(address_mode(1) == D3DTADDRESS_WRAP);
}

CASE(a_lost_device_can_be_reset_and_the_effect_draws_again) {
    const Effect effect = effect_of(tinted);
    Texture target = blank_texture(4, D3DPOOL_DEFAULT, D3DUSAGE_RENDERTARGET);
    OK(effect->BeginParameterBlock());
    OK(effect->SetTexture("picture", target));
    OK(effect->ApplyParameterBlock(effect->EndParameterBlock()));
    in_each_pass(effect, [](UINT) {});
    OK(effect->OnLostDevice());
    CHECK(target.release() == 0);
    reset_between_frames();
    OK(effect->OnResetDevice());

    const Texture managed = solid_texture(4, cyan);
    OK(effect->SetTexture("picture", managed));
    OK(effect->OnLostDevice());
    in_each_pass(effect, [](UINT) { draw(quad(0, white)); });
    expect(0, {green});
}

CASE(calls_out_of_order_are_refused) {
    const Effect effect = effect_of(tinted);
    INVALID(effect->BeginPass(0));
    INVALID(effect->EndPass());
    OK(effect->CommitChanges());
    OK(effect->Begin(nullptr, 0));
    INVALID(effect->SetTechnique("Tinted"));
    INVALID(effect->BeginParameterBlock());
    INVALID(effect->BeginPass(1));
    OK(effect->BeginPass(0));
    INVALID(effect->BeginPass(0));
    OK(effect->End());
    OK(effect->EndPass());
    OK(effect->SetTechnique("Tinted"));
}

CASE(an_index_out_of_range_fails_a_pass_once) {
    Recorder recorder;
    const Effect effect = effect_of(everything);
    OK(effect->SetStateManager(&recorder));
    OK(effect->Begin(nullptr, D3DXFX_DONOTSAVESTATE));
    OK(effect->SetInt("which", 2));
    RETURNS(E_FAIL, effect->BeginPass(0));
    CHECK(has(recorder.calls, "vs 1") && !has(recorder.calls, "ps "));
    OK(effect->BeginPass(0));
    CHECK(has(recorder.calls, "ps 1"));
}

CASE(a_state_manager_may_fail_and_call_back) {
    Recorder recorder;
    const Effect effect = effect_of(everything);
    OK(effect->SetStateManager(&recorder));
    OK(effect->Begin(nullptr, D3DXFX_DONOTSAVESTATE));
    recorder.answer = E_OUTOFMEMORY;
    RETURNS(E_OUTOFMEMORY, effect->BeginPass(0));
    CHECK(recorder.count == 15);

    recorder.answer = D3D_OK;
    recorder.on_call = [&] {
        OK(effect->SetFloat("range", recorder.count));
        OK(effect->SetTexture("picture", nullptr));
        OK(effect->SetStateManager(&recorder));
    };
    OK(effect->BeginPass(0));
    recorder.on_call = nullptr;
    recorder.calls.clear();
    OK(effect->CommitChanges());
    CHECK(has(recorder.calls, "ps c5+1 900;"));
}

CASE(a_technique_whose_shader_the_device_refuses_is_passed_over) {
    const Effect effect = effect_of(R"(
        technique Software { pass { VertexShader = asm { vs_3_sw dcl_position o0 mov o0, c300 }; } }
        technique Plain { pass { VertexShader = NULL; } })");
    D3DXHANDLE found;
    RETURNS(E_FAIL, effect->ValidateTechnique("Software"));
    OK(effect->FindNextValidTechnique(nullptr, &found));
    CHECK(found == effect->GetTechniqueByName("Plain"));
    RETURNS(S_FALSE, effect->FindNextValidTechnique(found, &found));
}

CASE(a_skipped_constant_is_left_to_the_application) {
    const auto create = [](const char *skipped, Effect &effect) {
        return D3DXCreateEffectEx(dev, everything.data(), everything.size(), nullptr, nullptr, skipped, 0, nullptr,
                                  effect.out(), nullptr);
    };
    Recorder recorder;
    Effect effect;
    INVALID(create("count", effect));  // It has no register.
    INVALID(create("near", effect));   // A state is computed from it.
    OK(create("unknown; far", effect));
    OK(effect->SetStateManager(&recorder));
    in_each_pass(effect, [](UINT) {});
    CHECK(has(recorder.calls, "vs c0+5") && !has(recorder.calls, "c9"));
    CHECK(!effect->IsParameterUsed("far", effect->GetTechnique(0)));
    CHECK(effect->IsParameterUsed("picture", effect->GetTechnique(0)));
}

CASE(a_refusal_names_the_place) {
    const auto refusal = [](const std::string &data) {
        Effect effect;
        Buffer messages;
        RETURNS(E_FAIL, D3DXCreateEffect(dev, data.data(), data.size(), nullptr, nullptr, 0, nullptr, effect.out(),
                                         messages.out()));
        CHECK(!effect);
        return contents(messages);
    };
    CHECK(has(refusal("technique {\n pass { Sparkle = 1; } }"), "memory(2,9): error X4700: there is no state 'Sparkle'"));
    CHECK(has(refusal(binary_of(compiler_of(tinted)).substr(0, 40)), "memory: error: the file ends within"));

    Effect effect;
    RETURNS(D3DXERR_INVALIDDATA,
            D3DXCreateEffectFromFileA(dev, "absent.fx", nullptr, nullptr, 0, nullptr, effect.out(), nullptr));
}

CASE(a_damaged_binary_is_refused_or_runs) {
    const std::string binary = binary_of(compiler_of(everything));
    int loaded = 0;
    for (size_t at = 4; at < binary.size(); at += 4) {
        for (DWORD word : {0u, 2u, 0x7fffu, 0xffffffffu}) {
            context = text("with %#x at byte %u", unsigned(word), unsigned(at));
            std::string damaged = binary;
            std::memcpy(&damaged[at], &word, 4);
            Recorder recorder;
            Effect effect;
            const HRESULT result =
                D3DXCreateEffect(dev, damaged.data(), damaged.size(), nullptr, nullptr, 0, nullptr, effect.out(), nullptr);
            CHECK(result == D3D_OK || result == E_FAIL);
            if (!effect) continue;
            loaded++;
            OK(effect->SetStateManager(&recorder));
            if (SUCCEEDED(effect->Begin(nullptr, D3DXFX_DONOTSAVESTATE))) effect->BeginPass(0);
        }
    }
    CHECK(loaded > 100);
}

CASE(the_listing_has_states_shaders_and_preshaders) {
    Buffer listing;
    OK(D3DXDisassembleEffect(effect_of(tinted), FALSE, listing.out()));
    for (const char *part : {"technique Tinted", "AlphaRef = 7;", "AddressU = CLAMP;", "// preshader", "texld"})
        CHECK(has(contents(listing), part));
    INVALID(D3DXDisassembleEffect(nullptr, FALSE, listing.out()));
}
