//! A checked source, from which any number of shaders and expressions can be made.

use super::check::{Annotation, Checker, Constant, Global};
use super::lower::{self, Arguments, Known, Target};
use super::syntax::{Compile, Declaration, Expression, Name, Unit};
use super::types::{Packing, Type};
use super::uniforms::Lowered;
use crate::diagnostic::{Diagnostic, Diagnostics, Position, Result};
use crate::profile::Profile;

/// `D3DXSHADER_PACKMATRIX_ROWMAJOR`.
const ROW_MAJOR: u32 = 1 << 3;

pub struct Module {
    checker: Checker,
    flags: u32,
}

/// A numeric expression over the globals.
pub struct Formula {
    pub ty: Type,
    /// It writes the components four to an output.
    pub lowered: Lowered,
}

impl Module {
    /// Checks every declaration and function. `flags` are the `D3DXSHADER_` flags.
    pub fn analyse(unit: &Unit, flags: u32, warnings: &mut Diagnostics) -> Result<Module> {
        let packing = if flags & ROW_MAJOR != 0 { Packing::RowMajor } else { Packing::ColumnMajor };
        let mut module = Module { checker: Checker::new(packing), flags };
        let checked = module.checker.items(&unit.items);
        module.hand_over(warnings);
        checked.map(|()| module)
    }

    fn hand_over(&mut self, warnings: &mut Diagnostics) {
        for warning in std::mem::take(&mut self.checker.warnings).as_slice() {
            warnings.push(warning.clone());
        }
    }

    /// In the order of the source.
    pub fn globals(&self) -> &[Global] {
        &self.checker.globals
    }

    /// The values of a technique's or a pass's annotations.
    pub fn annotations(&mut self, annotations: &[Declaration]) -> Result<Vec<Annotation>> {
        self.checker.annotations(annotations)
    }

    /// Makes a numeric global a constant, as `ID3DXEffectCompiler::SetLiteral` does. `None` undoes that.
    pub fn set_literal(&mut self, global: usize, value: Option<Vec<f64>>) {
        let variable = &mut self.checker.declarations.variables[self.checker.global_variables[global].0];
        let fits = |numbers: &Vec<f64>| numbers.len() == variable.ty.size() && !variable.ty.has_objects();
        variable.constant = value.filter(fits).map(Into::into);
    }

    fn target<'a>(&self, name: &'a str, position: Position) -> Result<Target<'a>> {
        let profile = Profile::from_name(name);
        if profile.is_none() && !name.eq_ignore_ascii_case("tx_1_0") {
            let message =
                format!("unrecognized profile '{name}': there are vs_1_1 to vs_3_0, ps_1_1 to ps_3_0, and tx_1_0");
            return Err(Diagnostic::error(position, 3506, message));
        }
        Ok(Target { profile, name, flags: self.flags })
    }

    /// The program of an entry point. Its `uniform` parameters are uniforms named `$name`.
    pub fn lower_entry(&self, entry: &str, profile: &str) -> Result<Lowered> {
        let position = Position::default();
        let target = self.target(profile, position)?;
        let function = self.checker.entry_point(&Name { text: entry.into(), position }, |_| true)?;
        lower::entry_point(&self.checker.declarations, function, None, target)
    }

    /// The bytecode of an entry point, with its constant table.
    pub fn compile(&mut self, entry: &str, profile: &str, warnings: &mut Diagnostics) -> Result<Vec<u32>> {
        self.hand_over(warnings);
        self.lower_entry(entry, profile)?.bytecode()
    }

    /// The program of a `compile` expression, whose arguments are the `uniform` parameters' values.
    pub fn lower(&mut self, compile: &Compile, warnings: &mut Diagnostics) -> Result<Lowered> {
        let target = self.target(&compile.profile.text, compile.profile.position)?;
        let ((function, values), uses) = self.checker.standalone(|checker| checker.compile_expression(compile))?;
        self.hand_over(warnings);
        lower::entry_point(&self.checker.declarations, function, Some(&Arguments { values, uses }), target)
    }

    /// The value of an expression or a list in braces, or `None` if it depends on the number in a global.
    pub fn constant(&mut self, expression: &Expression) -> Result<Option<Constant>> {
        let (typed, uses) = self.checker.standalone(|checker| checker.expression_or_list(expression))?;
        let components = self.checker.evaluate(&typed, &uses, Known::Constants)?;
        Ok(components.map(|components| Constant { ty: typed.ty, components }))
    }

    pub fn formula(&mut self, expression: &Expression) -> Result<Formula> {
        let (typed, uses) = self.checker.standalone(|checker| checker.expression_or_list(expression))?;
        if typed.ty.has_objects() || typed.ty.size() == 0 {
            return Err(Diagnostic::error(
                expression.position,
                3022,
                format!("a number is expected, not '{}'", typed.ty),
            ));
        }
        Ok(Formula { lowered: lower::formula(&self.checker.declarations, &typed, &uses)?, ty: typed.ty })
    }
}
