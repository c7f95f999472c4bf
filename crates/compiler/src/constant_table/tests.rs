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
