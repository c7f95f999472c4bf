//! What can be told about bytecode without understanding it: its length, its comments, its inputs and its outputs.
//!
//! Programs ask this of any shader, so nothing is checked beyond what each question needs.

use std::ops::Range;

use d3d9_wgpu_sys::*;

const VERTEX: u32 = 0xFFFE;
const PIXEL: u32 = 0xFFFF;

/// The longest bytecode that is searched for its end, in tokens.
pub const MAX_LENGTH: usize = 1 << 24;

pub fn is_vertex_shader(version: u32) -> bool {
    version >> 16 == VERTEX
}

pub fn is_shader(version: u32) -> bool {
    matches!(version >> 16, VERTEX | PIXEL)
}

/// Whether it is a shader, a preshader, a texture shader or a shader's fragment.
pub fn has_comments(version: u32) -> bool {
    matches!(version >> 16, VERTEX | PIXEL | 0x4658 | 0x5458 | 0x7FFE | 0x7FFF)
}

fn major(version: u32) -> u32 {
    version >> 8 & 0xFF
}

fn opcode(token: u32) -> u32 {
    token & D3DSI_OPCODE_MASK
}

/// How many of the tokens after this one are data, which may look like anything. An operand has its highest bit set.
fn data_after(token: u32) -> usize {
    match opcode(token) {
        _ if token >> 31 != 0 => 0,
        D3DSIO_COMMENT => ((token & D3DSI_COMMENTSIZE_MASK) >> D3DSI_COMMENTSIZE_SHIFT) as usize,
        D3DSIO_DEF | D3DSIO_DEFI => 5,
        D3DSIO_DEFB => 2,
        _ => 0,
    }
}

/// How many tokens there are, with the end token. `token` gives each by its index, and is asked for none past the end.
pub fn length(token: impl Fn(usize) -> Option<u32>) -> Option<usize> {
    let mut index = 1;
    while index < MAX_LENGTH {
        let token = token(index)?;
        index += 1 + data_after(token);
        if token == D3DSIO_END {
            return Some(index);
        }
    }
    None
}

/// Where each instruction or comment lies, between the version and the end.
fn statements(shader: &[u32]) -> impl Iterator<Item = Range<usize>> {
    let mut next = 1;
    std::iter::from_fn(move || {
        let start = next;
        let token = *shader.get(start).filter(|&&token| token != D3DSIO_END)?;
        next += 1 + data_after(token);
        next += shader.get(next..)?.iter().take_while(|&&operand| operand >> 31 != 0).count();
        Some(start..next)
    })
}

/// The words after `fourcc` in the first comment that starts with it.
pub fn find_comment(shader: &[u32], fourcc: u32) -> Option<&[u32]> {
    statements(shader).find_map(|range| match shader[range] {
        [token, first, ref rest @ ..] if opcode(token) == D3DSIO_COMMENT && first == fourcc => {
            rest.get(..data_after(token).checked_sub(1)?)
        }
        _ => None,
    })
}

/// The shader without the comments whose first words are chosen.
pub fn without_comments(shader: &[u32], is_dropped: impl Fn(u32) -> bool) -> Vec<u32> {
    let statements = statements(shader).map(|range| &shader[range]);
    let kept = statements.filter(
        |statement| !matches!(**statement, [token, first, ..] if opcode(token) == D3DSIO_COMMENT && is_dropped(first)),
    );
    shader.iter().take(1).chain(kept.flatten()).copied().chain([D3DSIO_END]).collect()
}

/// A `D3DDECLUSAGE` and its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Semantic {
    pub usage: u32,
    pub index: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Input,
    Output,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Register {
    kind: u32,
    number: u32,
}

impl Register {
    fn of(operand: u32) -> Self {
        let low = (operand & D3DSP_REGTYPE_MASK) >> D3DSP_REGTYPE_SHIFT;
        let high = (operand & D3DSP_REGTYPE_MASK2) >> D3DSP_REGTYPE_SHIFT2;
        Self { kind: low | high, number: operand & D3DSP_REGNUM_MASK }
    }

    /// What a register stands for that has its meaning by its name.
    fn semantic(self) -> Semantic {
        let (usage, index) = match (self.kind, self.number) {
            (D3DSPR_TEXTURE | D3DSPR_TEXCRDOUT, index) => (D3DDECLUSAGE_TEXCOORD, index),
            (D3DSPR_RASTOUT, D3DSRO_POSITION) => (D3DDECLUSAGE_POSITION, 0),
            (D3DSPR_RASTOUT, D3DSRO_FOG) => (D3DDECLUSAGE_FOG, 0),
            (D3DSPR_RASTOUT, _) => (D3DDECLUSAGE_PSIZE, 0),
            (D3DSPR_DEPTHOUT, _) => (D3DDECLUSAGE_DEPTH, 0),
            (_, index) => (D3DDECLUSAGE_COLOR, index),
        };
        Semantic { usage, index }
    }
}

/// The semantics of a shader's inputs or outputs, in Microsoft's order: as declared, or else by register.
pub fn semantics(shader: &[u32], direction: Direction) -> Vec<Semantic> {
    let version = shader.first().copied().unwrap_or_default();
    match (is_vertex_shader(version), direction, major(version)) {
        (true, Direction::Input, _) | (false, Direction::Input, 3..) => declared(shader, &[D3DSPR_INPUT], with_usage),
        (true, Direction::Output, 3..) => declared(shader, &[D3DSPR_OUTPUT], with_usage),
        (true, Direction::Output, _) => used(shader, &[D3DSPR_TEXCRDOUT, D3DSPR_ATTROUT, D3DSPR_RASTOUT]),
        (false, Direction::Input, 2) => declared(shader, &[D3DSPR_INPUT, D3DSPR_TEXTURE], |_, input| input.semantic()),
        (false, Direction::Input, _) => used(shader, &[D3DSPR_TEXTURE, D3DSPR_INPUT]),
        (false, Direction::Output, 2..) => used(shader, &[D3DSPR_COLOROUT, D3DSPR_DEPTHOUT]),
        (false, Direction::Output, _) => vec![Semantic { usage: D3DDECLUSAGE_COLOR, index: 0 }],
    }
}

fn with_usage(token: u32, _: Register) -> Semantic {
    let index = (token & D3DSP_DCL_USAGEINDEX_MASK) >> D3DSP_DCL_USAGEINDEX_SHIFT;
    Semantic { usage: token & D3DSP_DCL_USAGE_MASK, index }
}

fn declared(shader: &[u32], kinds: &[u32], semantic: fn(u32, Register) -> Semantic) -> Vec<Semantic> {
    let of_statement = |range: Range<usize>| match shader[range] {
        [token, usage, operand] if opcode(token) == D3DSIO_DCL && kinds.contains(&Register::of(operand).kind) => {
            Some(semantic(usage, Register::of(operand)))
        }
        _ => None,
    };
    statements(shader).filter_map(of_statement).collect()
}

fn used(shader: &[u32], kinds: &[u32]) -> Vec<Semantic> {
    let instructions = statements(shader).filter(|range| data_after(shader[range.start]) == 0);
    let mut registers = Vec::new();
    for instruction in instructions.map(|range| &shader[range]) {
        // To arithmetic, a `t` register is a temporary.
        let is_texturing = matches!(opcode(instruction[0]), D3DSIO_TEXCOORD..=D3DSIO_TEXM3x3VSPEC | D3DSIO_TEXREG2RGB..=D3DSIO_TEXM3x3);
        let operands = instruction[1..].iter().map(|&operand| Register::of(operand));
        registers.extend(operands.filter(|register| is_texturing || register.kind != D3DSPR_TEXTURE));
    }
    registers.retain(|register| kinds.contains(&register.kind));
    registers.sort_by_key(|register| (kinds.iter().position(|&kind| kind == register.kind), register.number));
    registers.dedup();
    registers.into_iter().map(Register::semantic).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A comment and a `def` that hold end tokens, then `mov oT2, c0`, `mov oPos, c0` and `mov oT2, c0`.
    #[rustfmt::skip]
    const SHADER: [u32; 20] = [
        0xFFFE_0101, 0x0002_FFFE, 7, 0xFFFF, 0x51, 0xA00F_0000, 0xFFFF, 0xD00F_0000, 0, 0,
        1, 0xE00F_0002, 0xA0E4_0000, 1, 0xC00F_0000, 0xA0E4_0000, 1, 0xE00F_0002, 0xA0E4_0000, 0xFFFF,
    ];

    #[test]
    fn data_does_not_end_a_shader() {
        assert_eq!(length(|index| SHADER.get(index).copied()), Some(20));
        assert_eq!(length(|index| SHADER[..19].get(index).copied()), None);
    }

    #[test]
    fn a_comment_is_found_and_dropped_by_its_first_word() {
        assert_eq!(find_comment(&SHADER, 7), Some(&[0xFFFF][..]));
        assert_eq!(find_comment(&SHADER, 8), None);
        assert_eq!(without_comments(&SHADER, |first| first == 7), [&SHADER[..1], &SHADER[4..]].concat());
    }

    #[test]
    fn an_output_is_listed_once() {
        let expected = [Semantic { usage: D3DDECLUSAGE_TEXCOORD, index: 2 }, Semantic { usage: 0, index: 0 }];
        assert_eq!(semantics(&SHADER, Direction::Output), expected);
    }
}
