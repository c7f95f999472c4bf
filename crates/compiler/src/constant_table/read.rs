//! Reads a constant table. Its parts name each other by offsets, which may point anywhere.

use std::fmt;

use super::*;

/// How deeply structs may nest.
const MAX_DEPTH: u32 = 32;
/// How many bytes may be read in all. A comment holds 128 KiB, but its parts can be named many times.
const MAX_READ: usize = 4 << 20;

/// Why bytes are no constant table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damaged {
    /// In bytes, from the start of the table.
    pub offset: usize,
    pub reason: &'static str,
}

impl fmt::Display for Damaged {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "the constant table is damaged at byte {}: {}", self.offset, self.reason)
    }
}

impl std::error::Error for Damaged {}

/// Where in a table's bytes the things are that D3DX gives pointers to.
#[derive(Clone, Debug, Default)]
pub struct Offsets {
    pub creator: Option<usize>,
    /// For each constant.
    pub names: Vec<usize>,
    pub defaults: Vec<Option<usize>>,
}

impl ConstantTable {
    /// The table of a shader, or `None` if it has none.
    pub fn of_shader(shader: &[u32]) -> Result<Option<Self>, Damaged> {
        find_comment(shader, FOURCC).map(Self::read).transpose()
    }

    /// Reads the words that follow `CTAB`.
    pub fn read(words: &[u32]) -> Result<Self, Damaged> {
        Self::read_with_offsets(words).map(|(table, _)| table)
    }

    pub fn read_with_offsets(words: &[u32]) -> Result<(Self, Offsets), Damaged> {
        let bytes = words.iter().flat_map(|word| word.to_le_bytes()).collect();
        let mut reader = Reader { bytes, budget: MAX_READ, offsets: Offsets::default() };
        let table = reader.table()?;
        Ok((table, reader.offsets))
    }
}

struct Reader {
    bytes: Vec<u8>,
    budget: usize,
    offsets: Offsets,
}

impl Reader {
    fn take(&mut self, offset: usize, length: usize) -> Result<&[u8], Damaged> {
        let part = self.bytes.get(offset..).and_then(|rest| rest.get(..length));
        let part = part.ok_or(Damaged { offset, reason: "a part lies past its end" })?;
        self.budget = self.budget.checked_sub(length).ok_or(Damaged { offset, reason: "it is too large" })?;
        Ok(part)
    }

    fn words<const N: usize>(&mut self, offset: usize) -> Result<[u32; N], Damaged> {
        let (words, _) = self.take(offset, 4 * N)?.as_chunks();
        Ok(std::array::from_fn(|index| u32::from_le_bytes(words[index])))
    }

    fn string(&mut self, offset: u32) -> Result<String, Damaged> {
        let offset = offset as usize;
        let length = self.bytes.get(offset..).and_then(|rest| rest.iter().position(|&byte| byte == 0));
        let length = length.ok_or(Damaged { offset, reason: "a name has no end" })?;
        Ok(String::from_utf8_lossy(self.take(offset, length)?).into_owned())
    }

    fn table(&mut self) -> Result<ConstantTable, Damaged> {
        let [size, creator_offset, version, count, first, flags, target] = self.words(0)?;
        if size as usize != HEADER_SIZE {
            return Err(Damaged { offset: 0, reason: "its header has the wrong size" });
        }
        // Tools that shrink shaders cut these two off.
        let creator = self.string(creator_offset).ok();
        let target = self.string(target).unwrap_or_default();
        self.offsets.creator = creator.is_some().then_some(creator_offset as usize);
        let constants = (0..count as usize).map(|index| self.constant(first as usize + index * CONSTANT_SIZE));
        let constants = constants.collect::<Result<_, _>>()?;
        Ok(ConstantTable { creator: creator.unwrap_or_default(), version, flags, target, constants })
    }

    fn constant(&mut self, offset: usize) -> Result<Constant, Damaged> {
        let [name, set_and_index, count, ty, default] = self.words(offset)?;
        let register_set = RegisterSet::from_code(set_and_index & 0xFFFF);
        let register_set = register_set.ok_or(Damaged { offset, reason: "a constant is in no register set" })?;
        let ty = self.ty(ty as usize, 0)?;
        let default = (default != 0).then_some(default as usize);
        let default_words = (ty.registers(register_set) as usize).saturating_mul(register_set.words());
        self.offsets.names.push(name as usize);
        self.offsets.defaults.push(default);
        Ok(Constant {
            name: self.string(name)?,
            register_set,
            register_index: (set_and_index >> 16) as u16,
            register_count: count as u16,
            is_fixed: count & FIXED != 0,
            ty,
            default: default.map(|offset| self.default(offset, default_words)).transpose()?,
        })
    }

    /// As many of the words as the table has.
    fn default(&mut self, offset: usize, words: usize) -> Result<Vec<u32>, Damaged> {
        let words = words.min(self.bytes.len().saturating_sub(offset) / 4);
        Ok(self.take(offset, 4 * words)?.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
    }

    fn ty(&mut self, offset: usize, depth: u32) -> Result<Type, Damaged> {
        let damaged = |reason| Damaged { offset, reason };
        if depth > MAX_DEPTH {
            return Err(damaged("its structs nest too deeply"));
        }
        let [class_and_base, rows_and_columns, elements_and_members, first_member] = self.words(offset)?;
        let mut ty = Type {
            class: Class::from_code(class_and_base & 0xFFFF).ok_or(damaged("a type has no class"))?,
            base: BaseType::from_code(class_and_base >> 16).ok_or(damaged("a type is unknown"))?,
            rows: rows_and_columns as u16,
            columns: (rows_and_columns >> 16) as u16,
            elements: elements_and_members as u16,
            members: Vec::new(),
        };
        if ty.class == Class::Struct {
            for index in 0..(elements_and_members >> 16) as usize {
                let [name, member] = self.words(first_member as usize + index * MEMBER_SIZE)?;
                ty.members.push(Member { name: self.string(name)?, ty: self.ty(member as usize, depth + 1)? });
            }
        } else if ty.rows > 4 || ty.columns > 4 {
            return Err(damaged("a type has more than four rows or columns"));
        }
        Ok(ty)
    }
}
