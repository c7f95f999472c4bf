//! Bytecode, through the parser and the IR to naga and to the interpreter.

use super::*;

const VERSIONS: [u32; 10] = [
    0xfffe_0101,
    0xfffe_0200,
    0xfffe_0201,
    0xfffe_0300,
    0xffff_0101,
    0xffff_0103,
    0xffff_0104,
    0xffff_0200,
    0xffff_0201,
    0xffff_0300,
];

/// Binds the shader if it is accepted.
unsafe fn bind(device: *mut IDirect3DDevice9, tokens: &[u32]) -> bool {
    // The end tokens reach as far as a comment, or else an instruction, can jump.
    let has_comment = tokens.iter().any(|token| token & 0xffff == D3DSIO_COMMENT);
    let padding = if has_comment { 0x8001 } else { 17 };
    let mut ended = tokens.to_vec();
    ended.resize(tokens.len() + padding, D3DSIO_END);
    let mut vertex = null_mut();
    let mut pixel = null_mut();
    if CreateVertexShader(device, ended.as_ptr(), &mut vertex) == D3D_OK {
        SetVertexShader(device, vertex);
        return Release(vertex.cast()) == 0;
    }
    CreatePixelShader(device, ended.as_ptr(), &mut pixel) == D3D_OK
        && SetPixelShader(device, pixel) == D3D_OK
        && Release(pixel.cast()) == 0
}

unsafe fn draw(stage: &mut Stage) {
    let device = stage.device;
    let luminance = stage.make(|out| CreateTexture(device, 4, 4, 0, 0, D3DFMT_L8, D3DPOOL_MANAGED, out, null_mut()));
    let cube = stage.make(|out| CreateCubeTexture(device, 4, 0, 0, D3DFMT_DXT1, D3DPOOL_MANAGED, out, null_mut()));
    let shadow = stage.make(|out| {
        CreateTexture(device, 4, 4, 1, D3DUSAGE_DEPTHSTENCIL, D3DFMT_D16, D3DPOOL_DEFAULT, out, null_mut())
    });
    for (sampler, texture) in
        [(0, luminance.cast()), (1, cube.cast()), (2, shadow.cast()), (D3DVERTEXTEXTURESAMPLER0, luminance.cast())]
    {
        SetTexture(device, sampler, texture);
    }
    SetVertexShaderConstantF(device, 0, [1.0; 16].as_ptr(), 4);
    SetVertexShaderConstantI(device, 0, [3, 1, 1, 0].as_ptr(), 1);
    SetVertexShaderConstantB(device, 0, &TRUE, 1);
    SetPixelShaderConstantB(device, 0, &TRUE, 1);
    SetFVF(device, D3DFVF_XYZRHW | D3DFVF_DIFFUSE | D3DFVF_TEX2);
    let output = stage.make(|out| GetVertexDeclaration(device, out));
    SetFVF(device, D3DFVF_XYZ | D3DFVF_NORMAL | D3DFVF_DIFFUSE | D3DFVF_TEX4);
    SetStreamSource(device, 0, stage.buffer(1 << 13, 0), 0, 60);
    stage.exercise(D3DPT_TRIANGLELIST, output);
}

/// The bytes are the tokens.
pub unsafe fn raw(stage: &mut Stage, input: &mut Input) {
    let tokens: Vec<_> = input.0.as_chunks().0.iter().map(|bytes| u32::from_le_bytes(*bytes)).collect();
    if bind(stage.device, &tokens) {
        draw(stage);
    }
}

/// From version 2 on, an instruction's token says how many tokens follow.
fn counts_operands(version: u32) -> bool {
    version & 0xff00 > 0x100
}

fn register(kind: u32, number: u32) -> u32 {
    1 << 31 | (kind & 7) << 28 | (kind & 24) << 8 | number
}

/// Every form that an instruction with these operands can have. The parser says which exists.
fn forms(input: &mut Input, version: u32) -> Vec<Vec<u32>> {
    let has_lengths = counts_operands(version);
    let opcode = (input.pick(&[0, 0, 64, 64]) + input.below(49)) % 97;
    let control = input.pick(&[0, 0, 0, 1, 2, 4]);
    let target = register(input.pick(&[0, 0, 0, 0, 3, 3, 4, 5, 6, 8, 9, 19]), input.below(4));
    let target = target | input.pick(&[15, 15, 7, 3, 1, 8]) << 16 | input.pick(&[0, 0, 0, 1, 1 << 4]) << 20;
    let source = |input: &mut Input| {
        let token = register(input.pick(&[0, 0, 0, 1, 1, 2, 2, 3, 10, 17]), input.below(4));
        let swizzle = if input.below(2) == 0 { 0xe4 } else { input.byte() };
        let token = token | swizzle << 16 | (input.below(14) * u32::from(input.below(3) == 0)) << 24;
        match (input.below(12), has_lengths) {
            (0, true) => vec![token | 1 << 13, register(input.pick(&[3, 15]), 0)],
            (0, false) => vec![token | 1 << 13],
            _ => vec![token],
        }
    };
    let mut sources = [(); 4].map(|()| source(input));
    if [D3DSIO_TEX, D3DSIO_TEXLDL, D3DSIO_TEXLDD].contains(&opcode) {
        sources[1] = vec![register(D3DSPR_SAMPLER, input.below(3)) | D3DSP_NOSWIZZLE];
    }
    let predicate = (has_lengths && input.below(10) == 0).then_some(register(D3DSPR_PREDICATE, 0) | D3DSP_NOSWIZZLE);
    let form = |count: usize| {
        let operands: Vec<_> = [target].into_iter().chain(predicate).chain(sources[..count].concat()).collect();
        let length = u32::from(has_lengths) * operands.len() as u32;
        [&[opcode | control << 16 | length << 24 | u32::from(predicate.is_some()) << 28], &operands[..]].concat()
    };
    (0..=4).map(form).collect()
}

/// What cannot be added one instruction at a time.
fn construct(input: &mut Input) -> Vec<u32> {
    let temporary = register(D3DSPR_TEMP, input.below(4));
    let constant = register(D3DSPR_CONST, input.below(4));
    let integer = register(D3DSPR_CONSTINT, 0) | D3DSP_NOSWIZZLE;
    let float = |input: &mut Input| input.float().to_bits();
    match input.below(7) {
        0 => vec![
            D3DSIO_IF | 1 << 24,
            register(input.pick(&[D3DSPR_CONSTBOOL, D3DSPR_PREDICATE]), input.below(2)),
            D3DSIO_ELSE,
            D3DSIO_ENDIF,
        ],
        1 => vec![D3DSIO_IFC | (1 + input.below(6)) << 16 | 2 << 24, temporary, constant, D3DSIO_ELSE, D3DSIO_ENDIF],
        2 => vec![D3DSIO_REP | 1 << 24, integer, D3DSIO_ENDREP],
        3 => vec![D3DSIO_LOOP | 2 << 24, register(D3DSPR_LOOP, 0) | D3DSP_NOSWIZZLE, integer, D3DSIO_ENDLOOP],
        4 => vec![D3DSIO_BREAKC | 1 << 16 | 2 << 24, temporary, constant],
        5 => vec![D3DSIO_BREAK],
        _ => vec![D3DSIO_DEF | 5 << 24, constant | 15 << 16, float(input), float(input), float(input), float(input)],
    }
}

/// Grows a valid shader, keeping each instruction that the parser accepts.
pub unsafe fn grown(stage: &mut Stage, input: &mut Input) {
    let version = input.pick(&VERSIONS);
    let mut tokens = vec![version];
    let try_insert = |tokens: &mut Vec<u32>, at: usize, new: &[u32]| {
        let longer = [&tokens[..at], new, &tokens[at..]].concat();
        bind(stage.device, &longer).then(|| *tokens = longer).is_some()
    };
    let length = if counts_operands(version) { 2 << 24 } else { 0 };
    let declared = [D3DSPR_INPUT, D3DSPR_TEXTURE, D3DSPR_OUTPUT, D3DSPR_SAMPLER, D3DSPR_MISCTYPE];
    let usages = [D3DDECLUSAGE_POSITION, D3DDECLUSAGE_COLOR, D3DDECLUSAGE_TEXCOORD, D3DDECLUSAGE_TEXCOORD | 1 << 16];
    for (kind, number) in declared.into_iter().flat_map(|kind| (0..4).map(move |number| (kind, number))) {
        let usage = if kind == D3DSPR_SAMPLER { (2 + input.below(3)) << 27 } else { usages[number as usize] };
        try_insert(&mut tokens, 1, &[D3DSIO_DCL | length, 1 << 31 | usage, register(kind, number) | 15 << 16]);
    }
    let mut starts = vec![tokens.len()];
    let attempts = if input.0.is_empty() { 0 } else { 80 };
    for _ in 0..attempts {
        let at = input.pick(&starts);
        let is_construct = input.below(8) == 0;
        let choices = if is_construct { vec![construct(input)] } else { forms(input, version) };
        if let Some(new) = choices.iter().find(|new| try_insert(&mut tokens, at, new)) {
            for start in starts.iter_mut().filter(|start| **start > at) {
                *start += new.len();
            }
            let inside = (1..new.len()).filter(|nth| is_construct && new[*nth] < 0x100 && new[*nth] > 0);
            starts.extend(inside.chain([new.len()]).map(|nth| at + nth));
        }
    }
    // Without an output, everything else would be pruned.
    let outputs = [
        (D3DSPR_RASTOUT, 0),
        (D3DSPR_ATTROUT, 0),
        (D3DSPR_OUTPUT, 0),
        (D3DSPR_OUTPUT, 1),
        (D3DSPR_OUTPUT, 2),
        (D3DSPR_COLOROUT, 0),
    ];
    for (kind, number) in outputs {
        let end = tokens.len();
        try_insert(
            &mut tokens,
            end,
            &[D3DSIO_MOV | length, register(kind, number) | 15 << 16, register(D3DSPR_TEMP, number) | D3DSP_NOSWIZZLE],
        );
    }
    draw(stage);
}
