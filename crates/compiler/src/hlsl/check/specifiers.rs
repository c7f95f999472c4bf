//! Types, as declarations and casts write them.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Checker, StructureNames, fail};
use crate::diagnostic::{Position, Result};
use crate::hlsl::syntax::{self, BaseType, Name, Specifier};
use crate::hlsl::types::{Field, MAX_COMPONENTS, Numeric, Shape, Type};

/// The most elements of an array, with all its dimensions.
const MAX_ELEMENTS: usize = 65536;
/// How deeply arrays and structures may nest in a type.
const MAX_DEPTH: usize = 32;

impl Checker {
    /// The type before the names. A matrix has a packing only if the source or a pragma gives one.
    pub(super) fn specified(&mut self, specifier: &Specifier) -> Result<Type> {
        let ty = match &specifier.base {
            BaseType::BuiltIn(ty) => ty.clone(),
            BaseType::Named(name) => self.named_type(name)?,
            BaseType::Template { element, rows, columns } => self.template(element, rows.as_deref(), columns)?,
            BaseType::Structure(structure) => self.structure(structure, specifier.position)?,
        };
        let Some(packing) = specifier.modifiers.packing else {
            let pragma = specifier.pragma_packing.filter(|_| !specifier.modifiers.is_typedef);
            return Ok(pragma.map_or_else(|| ty.clone(), |packing| ty.packed(packing)));
        };
        if ty.innermost().0.numeric().and_then(|numeric| numeric.packing).is_some_and(|other| other != packing) {
            return fail(specifier.position, 3048, "a matrix cannot be both row_major and column_major");
        }
        Ok(ty.packed(packing))
    }

    fn named_type(&self, name: &Name) -> Result<Type> {
        match self.types.find(&self.path, &name.text) {
            Some(ty) => Ok(ty.clone()),
            None => fail(name.position, 3000, format!("'{}' is not a type", name.text)),
        }
    }

    #[inline(never)]
    fn template(
        &mut self,
        element: &Specifier,
        rows: Option<&syntax::Expression>,
        columns: &syntax::Expression,
    ) -> Result<Type> {
        let Type::Numeric(Numeric { scalar, shape: Shape::Scalar, .. }) = self.specified(element)? else {
            return fail(element.position, 3122, "a vector's or a matrix's elements must be scalars");
        };
        let mut count = |expression: &syntax::Expression| match self.constant_number(
            expression,
            3052,
            "a vector's or a matrix's size",
        )? as usize
        {
            count @ 1..=4 => Ok(count),
            _ => fail(expression.position, 3052, "a vector's or a matrix's size must be from 1 to 4"),
        };
        let shape = match rows {
            Some(rows) => Shape::Matrix { rows: count(rows)?, columns: count(columns)? },
            None => Shape::Vector(count(columns)?),
        };
        Ok(Type::new(scalar, shape))
    }

    /// The type with a declarator's dimensions, none of which may be left open.
    pub(super) fn with_dimensions(
        &mut self,
        mut ty: Type,
        dimensions: &[Option<syntax::Expression>],
        position: Position,
    ) -> Result<Type> {
        for dimension in dimensions.iter().rev() {
            let Some(dimension) = dimension else { return fail(position, 3072, "this array needs a size") };
            let count = self.constant_number(dimension, 3058, "an array's size")?;
            ty = array_of(ty, count as usize, dimension.position)?;
        }
        Ok(ty)
    }

    pub(super) fn declare_type(&mut self, name: &Name, ty: Type) -> Result<()> {
        let text = if self.types.is_in_block() { name.text.clone() } else { self.qualified(&name.text) };
        if !self.types.declare(text, ty, false) {
            return fail(name.position, 3003, format!("redefinition of '{}'", name.text));
        }
        Ok(())
    }

    #[inline(never)]
    fn structure(&mut self, structure: &syntax::Structure, position: Position) -> Result<Type> {
        let mut fields = match structure.base.as_ref().map(|base| self.named_type(base)).transpose()? {
            Some(Type::Structure(base)) => base.fields.clone(),
            Some(other) => return fail(position, 3000, format!("'{other}' is not a structure")),
            None => Vec::new(),
        };
        self.budget.spend(fields.len(), position)?;
        let id = self.structures.len();
        let name = structure.name.as_ref().map_or_else(Arc::default, |name| name.text.clone());
        let is_reachable_by_name = !name.is_empty() && !self.types.is_in_block();
        let path = self.inner_path(&if is_reachable_by_name { name.to_string() } else { id.to_string() }, position)?;
        self.structures.push(StructureNames { path: path.clone(), fields: FxHashMap::default() });
        let outer_path = std::mem::replace(&mut self.path, path);
        for declaration in &structure.fields {
            self.fields(declaration, &mut fields)?;
        }
        self.path = outer_path;
        let mut indices = FxHashMap::default();
        for (index, field) in fields.iter().enumerate() {
            if indices.insert(field.name.clone(), index).is_some() {
                return fail(position, 3003, format!("redefinition of the field '{}'", field.name));
            }
        }
        self.structures[id].fields = indices;
        let ty = Type::structure(id, name, fields);
        check_limits(&ty, position)?;
        if let Some(name) = &structure.name {
            self.declare_type(name, ty.clone())?;
        }
        self.methods(&ty, id, &structure.methods)?;
        Ok(ty)
    }

    fn fields(&mut self, declaration: &syntax::Declaration, fields: &mut Vec<Field>) -> Result<()> {
        let base = self.specified(&declaration.specifier)?.packed(self.default_packing);
        for declarator in &declaration.declarators {
            if declaration.specifier.modifiers.is_static {
                self.static_variable(&base, declarator, declaration.specifier.modifiers)?;
                continue;
            }
            let Name { text: name, position } = declarator.name.clone();
            let ty = self.with_dimensions(base.clone(), &declarator.dimensions, position)?;
            if ty.size() == 0 {
                return fail(position, 3038, format!("the field '{name}' holds nothing"));
            }
            if declarator.initializer.is_some() {
                return fail(position, 3000, format!("the field '{name}' cannot have an initial value"));
            }
            fields.push(Field {
                name,
                ty,
                semantic: declarator.semantic.as_ref().map(|semantic| semantic.text.clone()),
                is_centroid: declaration.specifier.modifiers.is_centroid,
                offset: fields.last().map_or(0, |last| last.offset.saturating_add(last.ty.size())),
            });
        }
        Ok(())
    }
}

pub(super) fn array_of(element: Type, count: usize, position: Position) -> Result<Type> {
    if element.size() == 0 {
        return fail(position, 3038, format!("an array of '{element}' holds nothing"));
    }
    if !(1..=MAX_ELEMENTS).contains(&count.saturating_mul(element.innermost().1)) {
        return fail(position, 3059, format!("an array must have from 1 to {MAX_ELEMENTS} elements"));
    }
    let ty = Type::array(element, count);
    check_limits(&ty, position)?;
    Ok(ty)
}

fn check_limits(ty: &Type, position: Position) -> Result<()> {
    if ty.size() > MAX_COMPONENTS {
        return fail(position, 3059, format!("this type has more than {MAX_COMPONENTS} components"));
    }
    if ty.depth() > MAX_DEPTH {
        return fail(position, 3079, format!("arrays and structures nest more than {MAX_DEPTH} deep in this type"));
    }
    Ok(())
}
