//! Any bytes as a shader whose table is read, searched and set.

use std::ops::Range;

use d3d9_wgpu_compiler::constant_table::tree::Tree;
use d3d9_wgpu_compiler::constant_table::values::{Grouping, Number, Registers, Values};
use d3d9_wgpu_compiler::constant_table::{BaseType, Class, Constant, ConstantTable, FOURCC, Member, RegisterSet, Type};
use d3d9_wgpu_compiler::inspect::{self, Direction};
use d3d9_wgpu_compiler::job::{to_bytes, to_tokens};
use d3d9_wgpu_sys::error::Result;

/// The registers that a setter may write.
struct Allowed(Vec<(RegisterSet, Range<u32>)>);

impl Registers for Allowed {
    fn write(&mut self, set: RegisterSet, first: u32, words: &[u32]) -> Result {
        let end = first + (words.len() / set.words()) as u32;
        assert!(self.0.iter().any(|(allowed, range)| *allowed == set && range.start <= first && end <= range.end));
        Ok(())
    }
}

pub fn play(bytes: &[u8]) {
    let shader = to_tokens(bytes);
    inspect::semantics(&shader, Direction::Input);
    inspect::semantics(&shader, Direction::Output);
    let stripped = inspect::without_comments(&shader, |_| true);
    assert_eq!(inspect::find_comment(&stripped, FOURCC), None);

    let Some(Ok((table, offsets))) = inspect::find_comment(&shader, FOURCC).map(ConstantTable::read_with_offsets)
    else {
        return;
    };
    let Ok(tree) = Tree::new(&table, &offsets) else { return };
    for constant in table.constants.iter().take(8) {
        let Some(node) = tree.find(None, format!("{}[0]", constant.name).as_bytes()) else { continue };
        let twins = tree.with_twins(node).map(|twin| &tree.nodes[twin]);
        let mut allowed = Allowed(twins.map(|twin| (twin.register_set, twin.registers.clone())).collect());
        for grouping in [Grouping::Loose, Grouping::Vectors, Grouping::Matrices, Grouping::Transposed] {
            let values = Values { number: Number::Float, grouping, count: 9, read: |index| index as u32 };
            values.store(&tree, node, &mut allowed).unwrap();
        }
    }
}

pub fn seeds() -> Vec<Vec<u8>> {
    let matrix = Type {
        class: Class::MatrixColumns,
        base: BaseType::Int,
        rows: 3,
        columns: 2,
        elements: 2,
        members: Vec::new(),
    };
    let members = ["a", "b"].map(|name| Member { name: name.into(), ty: matrix.clone() }).into();
    let ty = Type { class: Class::Struct, base: BaseType::Void, rows: 1, columns: 24, elements: 3, members };
    let constant = |register_set| Constant {
        name: "s".into(),
        register_set,
        register_index: 1,
        register_count: 11,
        is_fixed: false,
        ty: ty.clone(),
        default: Some(vec![7; 8]),
    };
    let constants = [RegisterSet::Bool, RegisterSet::Int4, RegisterSet::Float4].map(constant).into();
    let table = ConstantTable { constants, ..ConstantTable::default() }.to_comment().unwrap();
    let code = [0x0200_001F, 0x8000_0000, 0x900F_0000, 0x0200_0001, 0xC00F_0000, 0x90E4_0000, 0xFFFF];
    vec![to_bytes(&[&[0xFFFE_0200], &table[..], &code].concat())]
}
