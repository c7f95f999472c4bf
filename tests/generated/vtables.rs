//! Reads the interfaces out of a header and bindgen's output, and writes the methods of `Com<I>` from them.

use std::fmt::Write;

/// The methods with more than one success code, which their callers need to see.
const METHODS_WITH_A_STATUS: [&str; 6] =
    ["CheckDeviceFormat", "CheckDeviceState", "CheckResourceResidency", "GetData", "Present", "PresentEx"];

pub struct Interface {
    pub name: String,
    pub base: String,
    /// The identifier, as a Rust literal.
    pub id: String,
    /// The whole vtable, with the inherited slots.
    pub methods: Vec<Method>,
    pub inherited_count: usize,
}

pub struct Method {
    pub name: String,
    /// Those after the object.
    pub arguments: Vec<Argument>,
    pub result: Option<String>,
}

pub struct Argument {
    name: String,
    kind: String,
}

impl Interface {
    pub fn own_methods(&self) -> &[Method] {
        &self.methods[self.inherited_count..]
    }
}

/// The text between the first `start` and the next `end`.
fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let (_, rest) = text.split_once(start).unwrap_or_else(|| panic!("there is no {start}"));
    rest.split_once(end).unwrap().0
}

fn parse_method(field: &str) -> Method {
    let (name, _) = field.split_once(':').unwrap();
    let declared = between(field, "fn(", ")").split(',').filter_map(|argument| argument.split_once(": "));
    let arguments = declared
        .skip(1)
        .map(|(name, kind)| Argument { name: name.trim().to_owned(), kind: kind.trim().replace("::core::ffi::", "") });
    let result =
        field.split_once("-> ").map(|(_, rest)| rest.split([',', '>']).next().unwrap().replace("::core::ffi::", ""));
    Method { name: name.to_owned(), arguments: arguments.collect(), result }
}

fn parse_vtable(bindings: &str, interface: &str) -> Vec<Method> {
    let fields = between(bindings, &format!("pub struct {interface}Vtbl {{"), "\n}");
    fields.split("pub ").skip(1).map(parse_method).collect()
}

fn parse_id(header: &str, interface: &str) -> String {
    let numbers = between(header, &format!("D3D9_INTERFACE_ID({interface}, "), ")").replace("0x", "");
    let digits: Vec<&str> = numbers.split(", ").collect();
    format!("0x{}_{}_{}", digits[..3].join("_"), digits[3..5].concat(), digits[5..].concat())
}

/// The interfaces that have a base, in the order of the header.
pub fn interfaces(header: &str, bindings: &str) -> Vec<Interface> {
    let parse = |line: &str| {
        let (name, base) = line.strip_prefix("DECLARE_INTERFACE_(")?.strip_suffix(") {")?.split_once(", ")?;
        Some(Interface {
            name: name.to_owned(),
            base: base.to_owned(),
            id: parse_id(header, name),
            methods: parse_vtable(bindings, name),
            inherited_count: parse_vtable(bindings, base).len(),
        })
    };
    header.lines().filter_map(parse).collect()
}

fn write_method(out: &mut String, method: &Method) -> std::fmt::Result {
    let name = &method.name;
    let mut declared = String::new();
    let mut passed = String::new();
    for argument in &method.arguments {
        write!(declared, ", {}: {}", argument.name, argument.kind)?;
        write!(passed, ", {}", argument.name)?;
    }
    let call = format!("unsafe {{ slot((*self.vtable()).{name})(self.as_raw(){passed}) }}");
    let (result, body) = match method.result.as_deref() {
        None => (String::new(), call),
        Some("HRESULT") if METHODS_WITH_A_STATUS.contains(&name.as_str()) => {
            (" -> Result<HRESULT>".to_owned(), format!("check({name:?}, {call})"))
        }
        Some("HRESULT") => (" -> Result".to_owned(), format!("check({name:?}, {call}).map(drop)")),
        Some(kind) => (format!(" -> {kind}"), call),
    };
    writeln!(out, "    /// # Safety\n    /// The arguments are as Direct3D documents them.\n    #[inline]")?;
    writeln!(out, "    pub unsafe fn {name}(&self{declared}){result} {{\n        {body}\n    }}")
}

fn write_identity(out: &mut String, Interface { name, id, .. }: &Interface) -> std::fmt::Result {
    writeln!(out, "\nunsafe impl Interface for {name} {{")?;
    writeln!(out, "    type Vtable = {name}Vtbl;")?;
    writeln!(out, "    const IID: GUID = guid({id});")?;
    writeln!(out, "    const NAME: &'static str = {name:?};\n}}")
}

fn write_interface(out: &mut String, interface: &Interface) -> std::fmt::Result {
    let Interface { name, base, .. } = interface;
    write_identity(out, interface)?;
    writeln!(out, "\nunsafe impl Inherits for {name} {{\n    type Base = {base};\n}}")?;
    writeln!(out, "\nimpl Com<{name}> {{")?;
    for method in interface.own_methods() {
        write_method(out, method)?;
    }
    writeln!(out, "}}")
}

/// A module of `crates/com/src/owned`, whose types come from the path `types`.
pub fn com_methods(notice: &str, types: &str, interfaces: &[Interface]) -> String {
    let mut out = format!("// {notice}\n");
    out += "use core::ffi::*;\n\n";
    out += &format!("use d3d9_wgpu_sys::error::Result;\nuse {types};\n\n");
    out += "use crate::owned::{Com, Inherits, Interface, check, slot};\n";
    for interface in interfaces {
        write_interface(&mut out, interface).unwrap();
    }
    out
}

/// The module of `crates/com/src/owned` for Direct3D 8, whose objects are held and never called.
pub fn com_interfaces(notice: &str, interfaces: &[Interface]) -> String {
    let mut out = format!("// {notice}\nuse d3d9_wgpu_sys::d3d8::*;\nuse d3d9_wgpu_sys::{{GUID, guid}};\n\n");
    out += "use crate::owned::Interface;\n";
    for interface in interfaces {
        write_identity(&mut out, interface).unwrap();
    }
    out
}
