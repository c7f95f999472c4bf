//! Writes a constant table: the header, an entry for each constant, then their names, types and defaults.

use d3d9_wgpu_sys::{D3DSI_COMMENTSIZE_MASK, D3DSI_COMMENTSIZE_SHIFT};
use rustc_hash::FxHashMap;

use super::*;

impl ConstantTable {
    /// The whole comment, to follow the version token. `None` if it is longer than a comment can be, 128 KiB.
    pub fn to_comment(&self) -> Option<Vec<u32>> {
        let words = self.write();
        let length = u32::try_from(words.len() + 1).ok()?;
        let fits = length <= D3DSI_COMMENTSIZE_MASK >> D3DSI_COMMENTSIZE_SHIFT;
        fits.then(|| [&[length << D3DSI_COMMENTSIZE_SHIFT | 0xFFFE, FOURCC], &words[..]].concat())
    }

    /// The words that follow `CTAB`.
    pub fn write(&self) -> Vec<u32> {
        let fixed_size = HEADER_SIZE + self.constants.len() * CONSTANT_SIZE;
        let mut writer = Writer { words: vec![0; fixed_size / 4], written: FxHashMap::default() };
        let entries: Vec<u32> = self.constants.iter().flat_map(|constant| writer.constant(constant)).collect();
        let target = writer.string(&self.target);
        let creator = writer.string(&self.creator);
        let count = self.constants.len() as u32;
        let first = if count == 0 { 0 } else { HEADER_SIZE as u32 };
        let header = [HEADER_SIZE as u32, creator, self.version, count, first, self.flags, target];
        writer.words.splice(..fixed_size / 4, header.into_iter().chain(entries));
        writer.words
    }
}

struct Writer {
    words: Vec<u32>,
    /// The offset of each part so far, since equal parts are written once.
    written: FxHashMap<Vec<u32>, u32>,
}

fn halves(low: u16, high: u16) -> u32 {
    u32::from(low) | u32::from(high) << 16
}

impl Writer {
    fn part(&mut self, words: Vec<u32>) -> u32 {
        *self.written.entry(words).or_insert_with_key(|words| {
            let offset = 4 * self.words.len() as u32;
            self.words.extend(words);
            offset
        })
    }

    fn string(&mut self, text: &str) -> u32 {
        let mut bytes = text.as_bytes().to_vec();
        bytes.resize((text.len() + 1).next_multiple_of(4), 0);
        self.part(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
    }

    fn constant(&mut self, constant: &Constant) -> [u32; 5] {
        [
            self.string(&constant.name),
            halves(constant.register_set as u16, constant.register_index),
            u32::from(constant.register_count)
                | if constant.is_fixed { FIXED | u32::from(constant.register_index) << 18 } else { 0 },
            self.ty(&constant.ty),
            constant.default.clone().map_or(0, |words| self.part(words)),
        ]
    }

    fn ty(&mut self, ty: &Type) -> u32 {
        let members: Vec<u32> =
            ty.members.iter().flat_map(|member| [self.string(&member.name), self.ty(&member.ty)]).collect();
        let first_member = if members.is_empty() { 0 } else { self.part(members) };
        self.part(vec![
            halves(ty.class as u16, ty.base as u16),
            halves(ty.rows, ty.columns),
            halves(ty.elements, ty.members.len() as u16),
            first_member,
        ])
    }
}
