//! Writes a document as tokens: first the templates that it uses, then its objects.

use std::collections::HashSet;

use d3d9_wgpu_sys::error::Result;

use super::tokens::{Mark, Printer, Value};
use crate::xfile::document::{Child, Document, Object};
use crate::xfile::fields::Fields;
use crate::xfile::template::{Children, Dimension, Id, Member, Storage, Template, Type, Visitor};

pub fn write(document: &Document, printer: impl Printer) -> Result<Vec<u8>> {
    let mut writer = Writer { printer, declared: HashSet::new() };
    for object in document.objects() {
        writer.declare(&object.template);
    }

    // What is left of each open object's children. They are a list, so that deep files need no deep stack.
    let mut open = vec![document.top_level.iter()];
    while let Some(children) = open.last_mut() {
        match children.next() {
            Some(&Child { object, is_reference: true }) => writer.reference(&document[object]),
            Some(&Child { object, is_reference: false }) => {
                writer.open_object(&document[object])?;
                open.push(document[object].children.iter());
            }
            None => {
                open.pop();
                if !open.is_empty() {
                    writer.printer.mark(Mark::CloseBlock);
                }
            }
        }
    }
    Ok(writer.printer.finish())
}

struct Writer<P> {
    printer: P,
    declared: HashSet<Id>,
}

impl<P: Printer> Writer<P> {
    fn marks<const COUNT: usize>(&mut self, marks: [Mark; COUNT]) {
        for mark in marks {
            self.printer.mark(mark);
        }
    }

    fn name(&mut self, name: &[u8]) {
        if !name.is_empty() {
            self.printer.mark(Mark::Name(name));
        }
    }

    /// Declares a template once, after those that it names.
    fn declare(&mut self, template: &Template) {
        if !self.declared.insert(template.id) {
            return;
        }
        for dependency in template.dependencies() {
            self.declare(dependency);
        }

        self.marks([Mark::NewLine, Mark::Template, Mark::Name(&template.name), Mark::OpenBlock, Mark::Id(template.id)]);
        for member in &template.members {
            self.member(member, template);
        }
        match &template.children {
            Children::None => {}
            Children::Any => self.marks([Mark::NewLine, Mark::OpenBracket, Mark::Dots, Mark::CloseBracket]),
            Children::Only(allowed) => {
                self.marks([Mark::NewLine, Mark::OpenBracket]);
                for (index, child) in allowed.iter().enumerate() {
                    if index > 0 {
                        self.printer.mark(Mark::Comma);
                    }
                    self.marks([Mark::Name(&child.name), Mark::Id(child.id)]);
                }
                self.printer.mark(Mark::CloseBracket);
            }
        }
        self.printer.mark(Mark::CloseBlock);
    }

    fn member(&mut self, member: &Member, template: &Template) {
        self.printer.mark(Mark::NewLine);
        if !member.dimensions.is_empty() {
            self.printer.mark(Mark::Array);
        }
        self.printer.mark(match &member.kind {
            Type::Primitive(primitive) => Mark::Primitive(primitive),
            Type::Template(kind) => Mark::Name(&kind.name),
        });
        self.name(&member.name);
        for dimension in &member.dimensions {
            let length = match *dimension {
                Dimension::Fixed(length) => Mark::Length(length),
                Dimension::Member(index) => Mark::Name(&template.members[index].name),
            };
            self.marks([Mark::OpenBracket, length, Mark::CloseBracket]);
        }
        self.printer.mark(Mark::Semicolon);
    }

    fn reference(&mut self, target: &Object) {
        self.marks([Mark::NewLine, Mark::OpenReference]);
        self.name(&target.name);
        if target.id != Id::NONE {
            self.printer.mark(Mark::Id(target.id));
        }
        self.printer.mark(Mark::CloseReference);
    }

    fn open_object(&mut self, object: &Object) -> Result {
        self.marks([Mark::NewLine, Mark::Name(&object.template.name)]);
        self.name(&object.name);
        self.printer.mark(Mark::OpenBlock);
        if object.id != Id::NONE {
            self.marks([Mark::Id(object.id), Mark::NewLine]);
        }
        object.template.visit(&mut Values { fields: Fields::of(object), printer: &mut self.printer })
    }
}

/// Moves an object's values from its data to the file.
struct Values<'a, P> {
    fields: Fields<'a>,
    printer: &'a mut P,
}

impl<P: Printer> Visitor for Values<'_, P> {
    fn value(&mut self, storage: Storage) -> Result<u32> {
        let value = match storage {
            Storage::Integer { size, is_signed } => {
                let number = self.fields.integer(size)?;
                let unused_bits = 32 - 8 * size;
                let signed = (number << unused_bits).cast_signed() >> unused_bits;
                self.printer.value(Value::Integer(if is_signed { signed.into() } else { number.into() }));
                return Ok(number);
            }
            Storage::Float => Value::Float(self.fields.take::<f32>()?.into(), storage),
            Storage::Double => Value::Float(self.fields.take()?, storage),
            Storage::String => Value::String(self.fields.string()?.to_bytes()),
        };
        self.printer.value(value);
        Ok(0)
    }

    fn next_item(&mut self, kind: &Type) {
        self.printer.next_item(kind);
    }

    fn end_member(&mut self, depth: usize) {
        self.printer.end_member(depth);
    }
}
