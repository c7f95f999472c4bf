//! Vertex declarations and FVF codes, as the input of draws and on both sides of `ProcessVertices`.

use super::*;

const END: D3DVERTEXELEMENT9 =
    D3DVERTEXELEMENT9 { Stream: 0xff, Offset: 0, Type: D3DDECLTYPE_UNUSED as u8, Method: 0, Usage: 0, UsageIndex: 0 };

pub unsafe fn declaration(stage: &mut Stage, input: &mut Input, streams: u32) -> *mut IDirect3DVertexDeclaration9 {
    let element = |input: &mut Input| D3DVERTEXELEMENT9 {
        Stream: input.about(streams) as u16,
        Offset: input.about(12).wrapping_mul(4) as u16,
        Type: input.about(17) as u8,
        Method: input.about(1) as u8,
        Usage: input.pick(&[0, 0, 1, 2, 3, 4, 5, 5, 6, 9, 10, 10, 11, 13]),
        UsageIndex: input.about(2) as u8,
    };
    let mut elements: Vec<_> = (0..input.about(7).min(70)).map(|_| element(input)).collect();
    elements.sort_by_key(|element| (element.Stream, element.Offset));
    elements.push(END);
    let device = stage.device;
    stage.make(|out| CreateVertexDeclaration(device, elements.as_ptr(), out))
}

pub unsafe fn play(stage: &mut Stage, input: &mut Input) {
    let device = stage.device;
    let source = stage.buffer(1 << 13, 0);
    for stream in 0..3 {
        SetStreamSource(device, stream, source, input.about(9), input.about(80));
    }
    SetRenderState(device, D3DRS_VERTEXBLEND, input.pick(&[0, 1, 3, 255, 256]));
    SetRenderState(device, D3DRS_INDEXEDVERTEXBLENDENABLE, input.below(2));
    SetFVF(device, input.word());
    stage.exercise(input.about(7), null_mut());
    let target = stage.buffer(1 << 14, input.word() & 0xffff_18fe);
    ProcessVertices(device, 0, 0, 65, target, null_mut(), input.below(2));

    SetVertexDeclaration(device, declaration(stage, input, 3));
    let output = declaration(stage, input, 1);
    stage.exercise(input.about(7), output);
    GetFVF(device, &mut 0);
}
