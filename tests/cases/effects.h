// What the cases about effects share: making one, and a state manager that writes down its calls.
#pragma once

#include "harness.h"

#include <d3dx9.h>

using Effect = Com<ID3DXEffect>;
using Buffer = Com<ID3DXBuffer>;

inline std::string contents(const Buffer &bytes) {
    return bytes ? std::string((const char *)bytes->GetBufferPointer(), bytes->GetBufferSize()) : "";
}

inline bool has(const std::string &whole, const char *part) { return whole.find(part) != std::string::npos; }

// `data` is a source or a binary.
inline Effect effect_of(const std::string &data, ID3DXEffectPool *pool = nullptr, CALLER_LINE) {
    Effect effect;
    Buffer messages;
    const HRESULT result =
        D3DXCreateEffect(dev, data.data(), data.size(), nullptr, nullptr, 0, pool, effect.out(), messages.out());
    must_succeed(line, contents(messages).c_str(), result);
    return effect;
}

inline Com<ID3DXEffectCompiler> compiler_of(const std::string &source) {
    Com<ID3DXEffectCompiler> compiler;
    OK(D3DXCreateEffectCompiler(source.data(), source.size(), nullptr, nullptr, 0, compiler.out(), nullptr));
    return compiler;
}

inline std::string binary_of(ID3DXEffectCompiler *compiler) {
    Buffer binary;
    OK(compiler->CompileEffect(0, binary.out(), nullptr));
    return contents(binary);
}

inline float float_of(ID3DXBaseEffect *effect, D3DXHANDLE parameter) {
    float value;
    OK(effect->GetFloat(parameter, &value));
    return value;
}

template <class Draw> void in_each_pass(ID3DXEffect *effect, Draw draw_pass, DWORD flags = 0) {
    UINT passes;
    OK(effect->Begin(&passes, flags));
    for (UINT pass = 0; pass < passes; pass++) {
        OK(effect->BeginPass(pass));
        draw_pass(pass);
        OK(effect->EndPass());
    }
    OK(effect->End());
}

// It sets nothing on the device, and must outlive the effect that it is given to.
struct Recorder : ID3DXEffectStateManager {
    std::string calls;
    bool is_writing = true;
    int count = 0;
    HRESULT answer = D3D_OK;
    std::function<void()> on_call;

    virtual ~Recorder() = default;

    template <class... Args> HRESULT note(const char *format, Args... args) {
        count++;
        if (is_writing) calls += text(format, args...) + "; ";
        if (on_call) on_call();
        return answer;
    }

    void expect(const std::string &wanted, CALLER_LINE) {
        if (calls != wanted) report(line, "the calls", "are \"" + calls + "\"");
        calls.clear();
    }

    STDMETHOD(QueryInterface)(REFIID, void **) override { return E_NOINTERFACE; }
    STDMETHOD_(ULONG, AddRef)() override { return 2; }
    STDMETHOD_(ULONG, Release)() override { return 1; }
    STDMETHOD(SetTransform)(D3DTRANSFORMSTATETYPE state, const D3DMATRIX *matrix) override {
        return note("transform %d moves %g", int(state), matrix->m[3][0]);
    }
    STDMETHOD(SetMaterial)(const D3DMATERIAL9 *material) override {
        return note("material %g %g", material->Diffuse.r, material->Power);
    }
    STDMETHOD(SetLight)(DWORD index, const D3DLIGHT9 *light) override {
        return note("light %d %d %g", int(index), int(light->Type), light->Range);
    }
    STDMETHOD(LightEnable)(DWORD index, BOOL enable) override { return note("enable %d %d", int(index), enable); }
    STDMETHOD(SetRenderState)(D3DRENDERSTATETYPE state, DWORD value) override {
        return note("state %d %x", int(state), unsigned(value));
    }
    STDMETHOD(SetTexture)(DWORD sampler, IDirect3DBaseTexture9 *texture) override {
        return note("texture %d %d", int(sampler), texture != nullptr);
    }
    STDMETHOD(SetTextureStageState)(DWORD stage, D3DTEXTURESTAGESTATETYPE state, DWORD value) override {
        return note("stage %d %d %x", int(stage), int(state), unsigned(value));
    }
    STDMETHOD(SetSamplerState)(DWORD sampler, D3DSAMPLERSTATETYPE state, DWORD value) override {
        return note("sampler %d %d %x", int(sampler), int(state), unsigned(value));
    }
    STDMETHOD(SetNPatchMode)(FLOAT segments) override { return note("patches %g", segments); }
    STDMETHOD(SetFVF)(DWORD format) override { return note("fvf %x", unsigned(format)); }
    STDMETHOD(SetVertexShader)(IDirect3DVertexShader9 *shader) override { return note("vs %d", shader != nullptr); }
    STDMETHOD(SetPixelShader)(IDirect3DPixelShader9 *shader) override { return note("ps %d", shader != nullptr); }
    STDMETHOD(SetVertexShaderConstantF)(UINT first, const FLOAT *data, UINT registers) override {
        return note("vs c%u+%u %g", first, registers, data[0]);
    }
    STDMETHOD(SetVertexShaderConstantI)(UINT first, const INT *data, UINT registers) override {
        return note("vs i%u+%u %d,%d,%d", first, registers, data[0], data[1], data[2]);
    }
    STDMETHOD(SetVertexShaderConstantB)(UINT first, const BOOL *data, UINT registers) override {
        return note("vs b%u+%u %d", first, registers, data[0]);
    }
    STDMETHOD(SetPixelShaderConstantF)(UINT first, const FLOAT *data, UINT registers) override {
        return note("ps c%u+%u %g", first, registers, data[0]);
    }
    STDMETHOD(SetPixelShaderConstantI)(UINT first, const INT *data, UINT registers) override {
        return note("ps i%u+%u %d,%d,%d", first, registers, data[0], data[1], data[2]);
    }
    STDMETHOD(SetPixelShaderConstantB)(UINT first, const BOOL *data, UINT registers) override {
        return note("ps b%u+%u %d", first, registers, data[0]);
    }
};
