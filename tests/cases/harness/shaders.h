// Shaders as lists of tokens: a version, then each instruction's opcode and operands, then the end token.
#pragma once

#include "device.h"

using Tokens = std::vector<DWORD>;
constexpr DWORD vs_2_0 = 0xfffe0200;
constexpr DWORD ps_2_0 = 0xffff0200;
constexpr DWORD end_token = 0xffff;
constexpr DWORD parameter = 0x80000000;  // Set in every operand.

constexpr DWORD op(DWORD opcode, DWORD operands) { return opcode | operands << 24; }

// As a source, this reads x in every component.
constexpr DWORD reg(DWORD type, DWORD index) { return parameter | (type & 7) << 28 | (type & 24) << 8 | index; }
constexpr DWORD dst(DWORD type, DWORD index = 0) { return reg(type, index) | 0x0f0000; }
constexpr DWORD src(DWORD type, DWORD index = 0) { return reg(type, index) | 0xe40000; }

// oC0 = sample(s0, t0) + c0
inline Tokens sampling_shader(DWORD sampler_type = D3DSTT_2D) {
    return {ps_2_0,
            op(D3DSIO_DCL, 2), parameter, dst(D3DSPR_TEXTURE),
            op(D3DSIO_DCL, 2), parameter | sampler_type, dst(D3DSPR_SAMPLER),
            op(D3DSIO_TEX, 3), dst(D3DSPR_TEMP), src(D3DSPR_TEXTURE), src(D3DSPR_SAMPLER),
            op(D3DSIO_ADD, 3), dst(D3DSPR_TEMP), src(D3DSPR_TEMP), src(D3DSPR_CONST),
            op(D3DSIO_MOV, 2), dst(D3DSPR_COLOROUT), src(D3DSPR_TEMP),
            end_token};
}

// oPos = v0
inline Tokens position_shader() {
    return {vs_2_0,
            op(D3DSIO_DCL, 2), parameter | D3DDECLUSAGE_POSITION, dst(D3DSPR_INPUT),
            op(D3DSIO_MOV, 2), dst(D3DSPR_RASTOUT), src(D3DSPR_INPUT),
            end_token};
}

// oPos = position + c0, and oD0 = colour * c1. Instructions of version 1.1 do not count their operands.
inline Tokens move_and_tint_shader() {
    return {D3DVS_VERSION(1, 1),
            D3DSIO_DCL, parameter | D3DDECLUSAGE_POSITION, dst(D3DSPR_INPUT),
            D3DSIO_DCL, parameter | D3DDECLUSAGE_COLOR, dst(D3DSPR_INPUT, 1),
            D3DSIO_ADD, dst(D3DSPR_RASTOUT), src(D3DSPR_INPUT), src(D3DSPR_CONST),
            D3DSIO_MUL, dst(D3DSPR_ATTROUT), src(D3DSPR_INPUT, 1), src(D3DSPR_CONST, 1),
            end_token};
}

// `constants` fill the registers from c0 on.
inline void use_pixel_shader(const Tokens &tokens, const std::vector<float> &constants = {}) {
    PixelShader shader;
    OK(dev->CreatePixelShader(tokens.data(), shader.out()));
    OK(dev->SetPixelShader(shader));
    if (!constants.empty()) OK(dev->SetPixelShaderConstantF(0, constants.data(), constants.size() / 4));
}

inline void use_vertex_shader(const Tokens &tokens, const std::vector<float> &constants = {}) {
    VertexShader shader;
    OK(dev->CreateVertexShader(tokens.data(), shader.out()));
    OK(dev->SetVertexShader(shader));
    if (!constants.empty()) OK(dev->SetVertexShaderConstantF(0, constants.data(), constants.size() / 4));
}
