use super::tree::Tree;
use super::values::{Grouping, Number, Registers, Values};
use super::*;

fn float(class: Class, rows: u16, columns: u16) -> Type {
    Type { class, base: BaseType::Float, rows, columns, elements: 1, members: Vec::new() }
}

fn lights() -> ConstantTable {
    let members = vec![
        Member { name: "color".into(), ty: float(Class::Vector, 1, 3) },
        Member { name: "shadow".into(), ty: float(Class::MatrixColumns, 4, 3) },
    ];
    let ty = Type { class: Class::Struct, base: BaseType::Void, rows: 1, columns: 15, elements: 2, members };
    let constant = Constant {
        name: "lights".into(),
        register_set: RegisterSet::Float4,
        register_index: 5,
        register_count: 7,
        is_fixed: true,
        ty,
        default: Some((0..32).collect()),
    };
    let creator = "a test".into();
    ConstantTable { creator, version: 0xFFFE_0300, flags: 4, target: "vs_3_0".into(), constants: vec![constant] }
}

#[test]
fn a_written_table_is_found_and_read_back() {
    let table = lights();
    let shader = [vec![table.version, 0x0001_FFFE, 0xFFFF], table.to_comment().unwrap(), vec![0xFFFF]].concat();
    assert_eq!(ConstantTable::of_shader(&shader), Ok(Some(table)));
    assert_eq!(ConstantTable::of_shader(&[0xFFFE_0300, 0xFFFF]), Ok(None));
}

#[test]
fn each_element_and_member_starts_a_register() {
    let ty = &lights().constants[0].ty;
    assert_eq!(ty.registers(RegisterSet::Float4), 8);
    assert_eq!(ty.registers(RegisterSet::Bool), 30);
}

#[test]
fn a_struct_that_holds_itself_is_refused() {
    let mut words = lights().write();
    let ty = words[10];
    let first_member = words[ty as usize / 4 + 3];
    words[first_member as usize / 4 + 1] = ty;
    assert_eq!(ConstantTable::read(&words).unwrap_err().reason, "its structs nest too deeply");
}

#[test]
fn a_table_too_long_for_a_comment_makes_none() {
    let mut table = lights();
    table.constants[0].default = Some(vec![0; 0x8000]);
    assert_eq!(table.to_comment(), None);
}

/// Each call's first register, and its words as floats.
#[derive(Default)]
struct Calls(Vec<(u32, Vec<f32>)>);

impl Registers for Calls {
    fn write(&mut self, _: RegisterSet, first: u32, words: &[u32]) -> d3d9_wgpu_sys::error::Result {
        self.0.push((first, words.iter().copied().map(f32::from_bits).collect()));
        Ok(())
    }
}

fn tree_of(table: &ConstantTable) -> Tree {
    let (table, offsets) = ConstantTable::read_with_offsets(&table.write()).unwrap();
    Tree::new(&table, &offsets).unwrap()
}

/// What setting a constant of this type to 1, 2, 3 and so on writes.
fn calls_for(ty: Type, grouping: Grouping, count: usize) -> Vec<(u32, Vec<f32>)> {
    let mut table = lights();
    let register_count = ty.registers(RegisterSet::Float4) as u16;
    table.constants[0] =
        Constant { register_index: 0, register_count, ty, default: None, ..table.constants[0].clone() };
    let mut calls = Calls::default();
    let values = Values { number: Number::Float, grouping, count, read: |index| (index as f32 + 1.0).to_bits() };
    values.store(&tree_of(&table), 0, &mut calls).unwrap();
    calls.0
}

#[test]
fn a_path_finds_a_part_with_the_registers_that_the_shader_uses() {
    let tree = tree_of(&lights());
    let registers = |path: &str| tree.find(None, path.as_bytes()).map(|node| tree.nodes[node].registers.clone());
    assert_eq!(registers("lights.shadow"), Some(6..9));
    assert_eq!(registers(" lights[ 1 ]. shadow[0]"), Some(10..12));
    for wrong in ["Lights", "lights[2]", "lights[]", "lights[1]color", "lights.", "lights[1"] {
        assert_eq!(registers(wrong), None, "{wrong}");
    }
}

// The expected values are those of Microsoft's d3dx9_43.
#[test]
fn each_grouping_fills_whole_elements_as_in_d3dx() {
    let pairs = || Type { elements: 2, ..float(Class::Vector, 1, 2) };
    let matrix = || float(Class::MatrixColumns, 3, 2);
    for (ty, grouping, count, expected) in [
        (pairs(), Grouping::Loose, 3, vec![1, 2, 0, 0]),
        (pairs(), Grouping::Vectors, 2, vec![1, 2, 0, 0, 5, 6, 0, 0]),
        (pairs(), Grouping::Transposed, 1, vec![1, 5, 0, 0, 2, 6, 0, 0]),
        (Type { elements: 2, ..float(Class::Scalar, 1, 1) }, Grouping::Vectors, 1, vec![1, 0, 0, 0, 2, 0, 0, 0]),
        (matrix(), Grouping::Loose, 6, vec![1, 3, 5, 0, 2, 4, 6, 0]),
        (matrix(), Grouping::Matrices, 1, vec![1, 5, 9, 0, 2, 6, 10, 0]),
        (Type { base: BaseType::Bool, ..pairs() }, Grouping::Loose, 2, vec![1, 1, 0, 0]),
    ] {
        let expected = expected.into_iter().map(|number: u8| number.into()).collect();
        assert_eq!(calls_for(ty, grouping, count), [(0, expected)], "{count} of {grouping:?}");
    }
    assert_eq!(calls_for(matrix(), Grouping::Loose, 5), []);
}

#[test]
fn a_long_array_takes_few_calls() {
    let calls = calls_for(Type { elements: 20, ..float(Class::MatrixRows, 4, 4) }, Grouping::Matrices, 20);
    let extents: Vec<_> = calls.iter().map(|(first, floats)| (*first, floats.len() / 4)).collect();
    assert_eq!(extents, [(0, 64), (64, 16)]);
}
