//! A Direct3D 8 vertex declaration.
//!
//! It is a list of tokens that walks through each stream: choose a stream, then load an input register or skip some
//! words, and so on. It may also hold constants, which are loaded whenever its shader is set.

use d3d9_wgpu_sys::d3d8::*;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::*;

const END: u32 = u32::MAX;
const MAX_TOKENS: usize = 4096;

pub struct Input {
    pub usage: D3DDECLUSAGE,
    pub index: u32,
}

const fn input(usage: D3DDECLUSAGE, index: u32) -> Input {
    Input { usage, index }
}

/// By register, what fixed function takes it for.
pub const INPUTS: [Input; 17] = [
    input(D3DDECLUSAGE_POSITION, 0),
    input(D3DDECLUSAGE_BLENDWEIGHT, 0),
    input(D3DDECLUSAGE_BLENDINDICES, 0),
    input(D3DDECLUSAGE_NORMAL, 0),
    input(D3DDECLUSAGE_PSIZE, 0),
    input(D3DDECLUSAGE_COLOR, 0),
    input(D3DDECLUSAGE_COLOR, 1),
    input(D3DDECLUSAGE_TEXCOORD, 0),
    input(D3DDECLUSAGE_TEXCOORD, 1),
    input(D3DDECLUSAGE_TEXCOORD, 2),
    input(D3DDECLUSAGE_TEXCOORD, 3),
    input(D3DDECLUSAGE_TEXCOORD, 4),
    input(D3DDECLUSAGE_TEXCOORD, 5),
    input(D3DDECLUSAGE_TEXCOORD, 6),
    input(D3DDECLUSAGE_TEXCOORD, 7),
    input(D3DDECLUSAGE_POSITION, 1),
    input(D3DDECLUSAGE_NORMAL, 1),
];

/// The bytes of each `D3DVSDT_` type. Its number is also that of its `D3DDECLTYPE`.
const TYPE_SIZES: [u16; 8] = [4, 8, 12, 16, 4, 4, 4, 8];

pub struct Constants {
    pub first_register: u32,
    /// Four for each register.
    pub values: Vec<u32>,
}

#[derive(Default)]
pub struct Declaration {
    /// As the program gave them.
    pub tokens: Vec<u32>,
    /// With the one that ends them.
    pub elements: Vec<D3DVERTEXELEMENT9>,
    pub constants: Vec<Constants>,
}

fn field(token: u32, mask: u32) -> u32 {
    (token & mask) >> mask.trailing_zeros()
}

fn element(token: u32, stream: u16, offset: u16) -> Result<D3DVERTEXELEMENT9> {
    let register = field(token, D3DVSD_VERTEXREGMASK);
    let kind = field(token, D3DVSD_DATATYPEMASK);
    let input =
        INPUTS.get(register as usize).ok_or_else(|| invalid!("pDeclaration loads v{register}, past the last"))?;
    if kind as usize >= TYPE_SIZES.len() {
        return Err(invalid!("pDeclaration loads v{register} as {kind}, which is no D3DVSDT_ type"));
    }
    Ok(D3DVERTEXELEMENT9 {
        Stream: stream,
        Offset: offset,
        Type: kind as u8,
        Method: D3DDECLMETHOD_DEFAULT as u8,
        Usage: input.usage as u8,
        UsageIndex: input.index as u8,
    })
}

impl Declaration {
    pub fn read(mut tokens: impl Iterator<Item = u32>) -> Result<Self> {
        let mut declaration = Self::default();
        let mut stream = 0;
        let mut offset: u16 = 0;
        while let Some(token) = tokens.next().filter(|_| declaration.tokens.len() < MAX_TOKENS) {
            declaration.tokens.push(token);
            let mut read_data = |count: u32| {
                let data: Vec<u32> = tokens.by_ref().take(count as usize).collect();
                declaration.tokens.extend(&data);
                data
            };
            match field(token, D3DVSD_TOKENTYPEMASK) {
                D3DVSD_TOKEN_END if token == END => {
                    let end = D3DVERTEXELEMENT9 { Stream: 0xff, Type: D3DDECLTYPE_UNUSED as u8, ..Default::default() };
                    declaration.elements.push(end);
                    return Ok(declaration);
                }
                D3DVSD_TOKEN_NOP => {}
                D3DVSD_TOKEN_STREAM if token & D3DVSD_STREAMTESSMASK == 0 => {
                    stream = field(token, D3DVSD_STREAMNUMBERMASK) as u16;
                    offset = 0;
                }
                D3DVSD_TOKEN_STREAMDATA if token & D3DVSD_DATALOADTYPEMASK != 0 => {
                    offset = offset.saturating_add(4 * field(token, D3DVSD_SKIPCOUNTMASK) as u16);
                }
                D3DVSD_TOKEN_STREAMDATA => {
                    let element = element(token, stream, offset)?;
                    offset = offset.saturating_add(TYPE_SIZES[usize::from(element.Type)]);
                    declaration.elements.push(element);
                }
                D3DVSD_TOKEN_CONSTMEM => {
                    let values = read_data(4 * field(token, D3DVSD_CONSTCOUNTMASK));
                    declaration.constants.push(Constants { first_register: token & D3DVSD_CONSTADDRESSMASK, values });
                }
                D3DVSD_TOKEN_EXT => drop(read_data(field(token, D3DVSD_EXTCOUNTMASK))),
                D3DVSD_TOKEN_STREAM | D3DVSD_TOKEN_TESSELLATOR => {
                    return Err(invalid!("pDeclaration reads from the tessellator, and there are no patches"));
                }
                _ => return Err(invalid!("pDeclaration has {token:#010x}, which is no token")),
            }
        }
        Err(invalid!("pDeclaration has no D3DVSD_END() in its first {MAX_TOKENS} tokens"))
    }

    /// What Direct3D 8 asks of a declaration that has no shader.
    pub fn check_for_fixed_function(&self) -> Result {
        let is_normal = |element: &&D3DVERTEXELEMENT9| u32::from(element.Usage) == D3DDECLUSAGE_NORMAL;
        if self.elements.iter().filter(is_normal).any(|normal| u32::from(normal.Type) != D3DDECLTYPE_FLOAT3) {
            return Err(invalid!("without pFunction, a normal must be D3DVSDT_FLOAT3"));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_element_lies_after_those_before_it_in_its_stream() {
        let tokens = [0x2000_0000, 0x4002_0000, 0x5002_0000, 0x4004_0005, 0x2000_0003, 0x4001_0008, END];
        let elements = Declaration::read(tokens.into_iter()).unwrap().elements;
        let places: Vec<_> =
            elements.iter().map(|element| (element.Stream, element.Offset, element.UsageIndex)).collect();
        assert_eq!(places, [(0, 0, 0), (0, 20, 0), (3, 0, 1), (0xff, 0, 0)]);
    }

    #[test]
    fn a_constant_may_look_like_the_end() {
        let tokens = [0x8200_0009, END, END, END, END, END];
        let declaration = Declaration::read(tokens.into_iter()).unwrap();
        assert_eq!(declaration.tokens, tokens);
        assert_eq!(declaration.constants[0].first_register, 9);
        assert_eq!(declaration.constants[0].values, [END; 4]);
    }
}
