// One frame of 2,000 draws, each with a new matrix: through an effect, and with plain Direct3D calls.
#include "parts.h"

#include <d3dx9.h>

namespace {

using namespace bench;

constexpr char source[] = R"(
    float4x4 transform : register(c0);
    float4 material;
    float3 light = { 0, 0, -1 };
    texture picture;
    sampler s = sampler_state { Texture = <picture>; MinFilter = Point; MagFilter = Point; MipFilter = None; };

    void vs(inout float4 position : POSITION, float3 normal : NORMAL, inout float2 uv : TEXCOORD0, out float4 lit : COLOR) {
        position = mul(position, transform);
        lit = material * dot(normal, light);
    }
    float4 ps(float2 uv : TEXCOORD0, float4 lit : COLOR) : COLOR { return tex2D(s, uv) * lit; }

    technique { pass {
        ZEnable = true; AlphaBlendEnable = false;
        VertexShader = compile vs_2_0 vs(); PixelShader = compile ps_2_0 ps();
    } })";

// Both workloads start the pass through the effect, so they differ only in how each draw gets its matrix.
template <class SetMatrix>
void draw_boxes(SetMatrix set_matrix) {
    ID3DXEffect *effect;
    OK(D3DXCreateEffect(device, source, sizeof source - 1, nullptr, nullptr, 0, nullptr, &effect, nullptr));
    const D3DXHANDLE transform = effect->GetParameterByName(nullptr, "transform");
    const Texture texture;
    const Box box;
    const D3DMATRIX projection = pixel_projection();
    OK(effect->SetTexture("picture", texture.object));
    OK(device->SetFVF(mesh_fvf));
    OK(device->SetStreamSource(0, box.vertices, 0, sizeof(MeshVertex)));
    OK(device->SetIndices(box.indices));

    measure([&] {
        const Color material = bright(roll());
        const Color shade = box.shade(texture, material);
        OK(effect->SetInt("material", material));
        OK(effect->Begin(nullptr, 0));
        OK(effect->BeginPass(0));
        for (int i = 0; i < 2000 * scale; i++) {
            const Cell cell = take_cells();
            D3DXMATRIX matrix(projection);
            matrix._41 += cell.x * projection._11;
            matrix._42 += cell.y * projection._22;
            set_matrix(effect, transform, matrix);
            draw_quads(0, 6);
            cell.expect(shade);
        }
        OK(effect->EndPass());
        OK(effect->End());
    });
}

void effect() {
    draw_boxes([](ID3DXEffect *effect, D3DXHANDLE transform, const D3DXMATRIX &matrix) {
        OK(effect->SetMatrix(transform, &matrix));
        OK(effect->CommitChanges());
    });
}

void effect_by_name() {
    draw_boxes([](ID3DXEffect *effect, D3DXHANDLE, const D3DXMATRIX &matrix) {
        OK(effect->SetMatrix("transform", &matrix));
        OK(effect->CommitChanges());
    });
}

void plain() {
    draw_boxes([](ID3DXEffect *, D3DXHANDLE, const D3DXMATRIX &matrix) {
        float columns[4][4];
        for (int i = 0; i < 16; i++) columns[i / 4][i % 4] = matrix.m[i % 4][i / 4];
        OK(device->SetVertexShaderConstantF(0, columns[0], 4));
    });
}

}  // namespace

int main(int argc, char **argv) {
    return bench::main(argc, argv, {{"effect", "", effect}, {"effect_by_name", "", effect_by_name}, {"plain", "", plain}});
}
