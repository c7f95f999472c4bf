use super::*;
use crate::constant_table::ConstantTable;
use crate::effect::{Object, Value, states};
use crate::preprocess::{Input, preprocess};
use crate::preshader::{Bank, Preshader};

fn compiled(text: &str, flags: u32) -> std::result::Result<Effect, String> {
    let mut warnings = Diagnostics::default();
    let source = preprocess(Input::new(text.as_bytes()), &mut warnings);
    compile(&source, flags, &mut warnings).map_err(|error| error.render(&source.symbols))
}

const GLOBALS: &str = "float f; int i; float4 v; texture t; float4 Diffuse; int Linear; VertexShader shaders[2];
stateblock opaque = stateblock_state { ZEnable = UseW; }; float4 white() : COLOR { return 1; }
";

fn with_pass(states: &str) -> std::result::Result<Effect, String> {
    compiled(&format!("{GLOBALS}technique {{ pass {{ {states} }} }}"), 0)
}

/// The pass's states as they are listed, on one line.
fn listed(states: &str) -> String {
    let listing = Effect { parameters: Vec::new(), ..with_pass(states).unwrap() }.to_string();
    let lines: Vec<&str> = listing.lines().filter_map(|line| line.strip_prefix("        ")).map(str::trim).collect();
    lines.join(" ")
}

fn shader(text: &str, flags: u32) -> std::result::Result<Arc<[u32]>, String> {
    let effect = compiled(&format!("{text} technique {{ pass {{ PixelShader = compile ps_2_0 main(); }} }}"), flags)?;
    match &effect.techniques[0].passes[0].states[0].value {
        Value::Object(Object::Shader(Some(tokens))) => Ok(tokens.clone()),
        other => panic!("{other:?}"),
    }
}

fn names(table: &ConstantTable) -> Vec<&str> {
    table.constants.iter().map(|constant| &*constant.name).collect()
}

#[test]
fn a_constant_is_converted_to_what_its_state_takes() {
    let cases = [
        ("cullmode = ccw; ZWriteEnable = fAlse;", "CullMode = CCW; ZWriteEnable = FALSE;"),
        ("ColorWriteEnable = (Red | Green | 8);", "ColorWriteEnable = 11;"),
        ("TexCoordIndex[1] = CameraSpaceNormal | 1;", "TexCoordIndex[1] = 0x10001;"),
        ("VertexBlend = 2Weights; Wrap3 = Coord3;", "VertexBlend = 2WEIGHTS; Wrap3 = COORD3;"),
        ("ColorArg1[0] = Texture; ColorArg2[0] = Diffuse;", "ColorArg1[0] = TEXTURE; ColorArg2[0] = DIFFUSE;"),
        ("FogStart = 2; AlphaRef = 2.7; StencilMask = -1;", "FogStart = 2; AlphaRef = 2; StencilMask = 0xffffffff;"),
        ("Ambient = { 0.25, 0.5, 0.75, 1 };", "Ambient = 0xff4080bf;"),
        ("MaterialDiffuse = 0xffff0000;", "MaterialDiffuse = { 1, 0, 0, 1 };"),
        ("LightPosition[9] = float4(1, 2, 3, 4);", "LightPosition[9] = { 1, 2, 3 };"),
        (
            "PixelShaderConstant[2] = { 1, 2, 3, 4, 5 };",
            "PixelShaderConstant[2] = { 1, 2, 3, 4 }; PixelShaderConstant[3] = { 5, 0, 0, 0 };",
        ),
        ("StateBlock = (opaque); Texture[0] = <t>;", "ZEnable = USEW; Texture[0] = <t>;"),
        ("FVF = TexCoordSize3_1 | TexCoordSize1_0; MipLODBias[0] = 2;", "FVF = 0x70000; MipMapLodBias[0] = 2;"),
        ("SetVertexShader(shaders[1]);", "VertexShader = <shaders[1]>;"),
    ];
    for (states, expected) in cases {
        assert_eq!(listed(states), expected);
    }
}

#[test]
fn a_value_that_depends_on_a_parameter_is_computed() {
    assert_eq!(listed("FogEnd = (f * 3);"), "// c0: f // mul o0.x, (3), c0.x FogEnd = (o0);");
    assert_eq!(listed("MinFilter[0] = Linear;"), "// c0: Linear // mov o0.x, c0.x MinFilter[0] = (o0);");
    assert_eq!(listed("VertexShader = (shaders[i]);"), "// c0: i // mov o0.x, c0.x VertexShader = <shaders[o0]>;");
}

#[test]
fn a_shader_may_be_spelled_in_the_older_and_the_later_way() {
    let assembly = "asm { vs_1_1 mov oPos, c0 };";
    assert_eq!(
        with_pass(&format!("VertexShader = decl {{ stream 0; }} {assembly}")),
        with_pass(&format!("VertexShader = {assembly}"))
    );
    assert_eq!(
        with_pass("SetPixelShader(CompileShader(ps_2_0, white()));"),
        with_pass("PixelShader = compile ps_2_0 white();")
    );
}

#[test]
fn a_mistake_is_named_with_its_place() {
    let cases = [
        ("Sparkle = 1;", "(3,20): error X4700: there is no state 'Sparkle'"),
        ("CullMode = Back;", "(3,31): error X4700: 'Back' is no variable, and CullMode takes one of NONE, CW, CCW"),
        ("ColorOp[8] = Add;", "(3,20): error X4700: ColorOp has no index 8"),
        ("FogEnd = (v);", "(3,30): error X4700: FogEnd takes one number, not 4 numbers"),
        ("Texture[0] = <f>;", "(3,34): error X4700: Texture takes a texture, not 'float'"),
        (
            "VertexShader = compile ps_2_0 white();",
            "(3,35): error X4700: VertexShader takes a vertexshader, not 'pixelshader'",
        ),
    ];
    for (states, expected) in cases {
        assert_eq!(with_pass(states).unwrap_err(), format!("memory{expected}\n"));
    }
    assert_eq!(compiled("float f;", 0).unwrap_err(), "error X4700: the effect has no technique\n");
}

#[test]
fn runaway_state_blocks_and_parameters_hit_a_limit() {
    let mut text = "stateblock b0 = stateblock_state { ZEnable = 1; };".to_owned();
    for level in 1..30 {
        let twice = format!("StateBlock = (b{});", level - 1).repeat(2);
        text += &format!("stateblock b{level} = stateblock_state {{ {twice} }};");
    }
    let refusal = compiled(&(text + "technique { pass { StateBlock = (b29); } }"), 0).unwrap_err();
    assert!(refusal.contains("limit of 262144 states"), "{refusal}");

    let refusal =
        compiled("stateblock b = stateblock_state { StateBlock = (b); }; technique { pass { StateBlock = (b); } }", 0);
    assert!(refusal.unwrap_err().contains("nest deeper"));
}

#[test]
fn every_state_has_its_own_name_and_number() {
    for (code, kind) in (0..).zip(&states::TABLE) {
        assert_eq!(states::by_name(&kind.name.to_uppercase()).map(states::StateKind::code), Some(code));
    }
}

#[test]
fn arithmetic_on_uniforms_moves_to_the_preshader() {
    let text = "float4 a, b, plain; float4 fixed : register(c5);
        float4 main(float4 t : TEXCOORD0) : COLOR { return t * sin(a * b) * plain * (fixed * fixed + 1); }";
    let tokens = shader(text, 0).unwrap();
    let preshader = Preshader::of_shader(&tokens).unwrap().unwrap();
    assert_eq!(names(&ConstantTable::of_shader(&tokens).unwrap().unwrap()), ["fixed", "plain"]);
    assert_eq!(names(&preshader.table), ["a", "b"]);
    assert_eq!(preshader.written_registers(Bank::Output).into_iter().flatten().count(), 1);

    let tokens = shader(text, D3DXSHADER_NO_PRESHADER).unwrap();
    assert_eq!(Preshader::of_shader(&tokens), Ok(None));
}

#[test]
fn a_shader_fits_its_constants_with_a_preshader_or_without() {
    let too_many_uniforms = "float4 k[40]; float4 main(float4 t : TEXCOORD0) : COLOR {
        float4 sum = 0; for (int i = 0; i < 40; i++) sum += k[i]; return t * sum; }";
    assert!(shader(too_many_uniforms, D3DXSHADER_NO_PRESHADER).is_err());
    assert!(Preshader::of_shader(&shader(too_many_uniforms, 0).unwrap()).unwrap().is_some());

    let too_many_results = "float4 k; float4 main(float4 t : TEXCOORD0) : COLOR {
        float4 power = k; for (int i = 0; i < 40; i++) { power *= k; t = t * t + power; } return t; }";
    assert_eq!(Preshader::of_shader(&shader(too_many_results, 0).unwrap()), Ok(None));
}

#[test]
fn a_constructor_can_be_assigned_to() {
    let head = "float4 main(float4 t : TEXCOORD0) : COLOR { float2 a; float b; int c;";
    let tail = "return float4(b, c, a); }";
    let whole = shader(&format!("{head} float4(a, b, c) = t; {tail}"), 0).unwrap();
    assert_eq!(whole, shader(&format!("{head} a = t.xy; b = t.z; c = t.w; {tail}"), 0).unwrap());
}

#[test]
fn a_brace_in_a_comment_does_not_end_assembly() {
    let plain = listed("PixelShader = asm { ps_1_1 tex t0 mov r0, t0 };");
    assert_eq!(listed("PixelShader = asm { ps_1_1 ; } or {{\n tex t0 ; }\n mov r0, t0; };"), plain);
}

#[test]
fn fragments_are_passed_over() {
    let fragments = "PixelFragment a = compile_fragment ps_1_1 white();
        vertexfragment b = asm_fragment { vs_1_1 ; moves\n mov oPos, r_at };";
    let effect = compiled(&format!("{fragments} float4 v; technique {{ pass {{}} }}"), 0).unwrap();
    assert_eq!(effect.parameters.len(), 1);
}
