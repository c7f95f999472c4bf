// Small effects with a blank line between them, which together use each part of the format.
struct Light { float3 way : DIRECTION; int kind; bool2 on; float2x3 turn[2]; };
shared Light lights[2] < string label = "Sun" "light"; float3 range = { 0, 1, 2 }; int order[2] = { 3, 4 }; >;
string names[2] = { "a", "" };
textureCUBE sky < string file = "sky.dds"; >;
technique First < bool shown = true; > { pass Only < float weight = 0.5; > { } pass { Lighting = false; } }
technique { }

float4x4 world; float4 tint = 1; float range; int which; texture picture;
sampler s[2] = { sampler_state { Texture = <picture>; MinFilter = (which + 1); }, sampler_state { Filter = Point; } };
stateblock blended = stateblock_state { AlphaBlendEnable = TRUE; ColorWriteEnable = Red | Alpha; };
technique { pass {
    StateBlock = (blended); WorldTransform[1] = (transpose(world)); TextureFactor = (tint * range);
    FogEnd = (world[which].x); LightType[2] = Spot; LightDiffuse[2] = { 1, 0, 0, 1 }; MaterialPower = <range>;
    Sampler[0] = (s[which]); Sampler[1] = sampler_state { Texture = <picture>; AddressU = (which); };
    Texture[2] = NULL; PixelShaderConstant[1] = { 1, 2, 3, 4, 5 }; VertexShaderConstantB[0] = (which > 0);
} }

float4x4 view, projection; float time; int count; bool waves; sampler s;
float4 vs(float4 p : POSITION, uniform float k) : POSITION {
    for (int i = 0; i < count; i++) p.y += p.x * sin(time);
    if (waves) p *= pow(time, k);
    return mul(p, mul(view, projection));
}
float4 ps(float2 t : TEXCOORD0) : COLOR { return tex2D(s, t) * floor(time / 2); }
VertexShader shaders[3] = { compile vs_3_0 vs(2.5), asm { vs_1_1 mov oPos, c0 }, NULL };
technique { pass { VertexShader = (shaders[count % 3]); PixelShader = compile ps_2_0 ps(); } }
