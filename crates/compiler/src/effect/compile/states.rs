//! The states of a pass or a sampler, from their assignments in the source.
//!
//! A constant is converted here to what the device takes. A value that depends on parameters becomes a preshader.

use std::sync::Arc;

use super::variables::declaration;
use super::{Compiler, MAX_STATES, fail};
use crate::constant_table::{BaseType, Class, RegisterSet};
use crate::diagnostic::{Position, Result};
use crate::effect::states::{self, Form, Stage, StateKind, Target, Words};
use crate::effect::{Declaration, Grid, MAX_NESTING, Object, State, Value, text};
use crate::hlsl::syntax::{self, Expression, ExpressionKind, Operator};
use crate::hlsl::types::{self, Type};
use crate::hlsl::{Component, Constant};
use crate::preshader::{EXPRESSION_VERSION, Preshader};
use crate::program::{Lane, Output, Semantic};

/// What Microsoft's compiler puts where a sampler's state has no index.
const NO_INDEX: u32 = 0x100;

fn is_word(expression: &Expression, word: &str) -> bool {
    matches!(&expression.kind, ExpressionKind::Name(name) if name.eq_ignore_ascii_case(word))
}

/// A structure is taken as a list of its numbers.
fn grid(expression: &Expression, ty: &Type) -> Grid {
    match (&expression.kind, ty.innermost()) {
        (ExpressionKind::List(_), _) | (_, (Type::Structure(_), _)) => Grid::list(BaseType::Float, ty.size()),
        (_, (_, count)) => Grid::new(&declaration("", None, ty), count),
    }
}

/// Microsoft's compiler describes each value as a matrix that has a row for each lane.
fn matrix(kind: &StateKind, base: BaseType, rows: usize, columns: usize) -> Declaration {
    let class = if kind.form == Form::Registers { Class::MatrixColumns } else { Class::MatrixRows };
    Declaration { rows: rows as u32, columns: columns as u32, ..Declaration::unnamed(class, base) }
}

fn check_size(kind: &StateKind, grid: Grid, position: Position) -> Result<()> {
    let count = grid.count();
    let (fits, wanted) = match kind.form {
        Form::Bool | Form::Integer(_) => (matches!(count, 1 | 4), "one number"),
        Form::Color => (matches!(count, 1 | 3 | 4), "a color: an integer or four floats"),
        Form::Float => (count == 1, "one number"),
        Form::FloatColor => (matches!(count, 1 | 3 | 4), "a color: an integer, or three or four floats"),
        Form::Point => (matches!(count, 1 | 3 | 4), "three numbers"),
        Form::Matrix => ((1..=16).contains(&count), "a matrix"),
        Form::Registers | Form::Object => (count > 0, "numbers"),
    };
    if fits { Ok(()) } else { fail(position, format!("{} takes {wanted}, not {count} numbers", kind.name)) }
}

/// The filters for magnifying, minifying and between mip levels, from a name such as `MIN_MAG_LINEAR_MIP_POINT`.
fn filters(name: &str, words: &Words) -> Option<[u32; 3]> {
    let mut filters = [None; 3];
    let mut pending = Vec::new();
    for part in name.split('_') {
        if let Some(which) = ["MAG", "MIN", "MIP"].iter().position(|known| known.eq_ignore_ascii_case(part)) {
            pending.push(which);
            continue;
        }
        let filter = words.value(part)?;
        if part == name {
            return Some([filter; 3]);
        }
        pending.drain(..).for_each(|which| filters[which] = Some(filter));
    }
    Some([filters[0]?, filters[1]?, filters[2]?])
}

impl Compiler<'_> {
    pub(super) fn pass_states(&mut self, assignments: &[syntax::State]) -> Result<Vec<State>> {
        let mut states = Vec::new();
        if !self.is_outline {
            self.add_pass_states(assignments, 0, &mut states)?;
        }
        Ok(states)
    }

    fn count_state(&mut self, position: Position) -> Result<()> {
        self.state_count += 1;
        if self.state_count > MAX_STATES {
            return fail(position, format!("the effect has more than the limit of {MAX_STATES} states"));
        }
        Ok(())
    }

    fn kind(&mut self, name: &syntax::Name) -> Result<&'static StateKind> {
        self.count_state(name.position)?;
        states::by_name(&name.text)
            .map_or_else(|| fail(name.position, format!("there is no state '{}'", name.text)), Ok)
    }

    fn add_pass_states(&mut self, assignments: &[syntax::State], depth: usize, states: &mut Vec<State>) -> Result<()> {
        for assignment in assignments {
            let position = assignment.name.position;
            if assignment.name.text.eq_ignore_ascii_case("StateBlock") {
                self.count_state(position)?;
                if depth == MAX_NESTING {
                    return fail(position, format!("state blocks nest deeper than the limit of {MAX_NESTING}"));
                }
                let block = self.state_block(&assignment.value)?;
                self.add_pass_states(&block, depth + 1, states)?;
                continue;
            }
            let kind = self.kind(&assignment.name)?;
            let index = assignment.index.as_ref().map(|index| self.index(index)).transpose()?.unwrap_or(0);
            if !kind.takes_index(index) {
                return fail(position, format!("{} has no index {index}", kind.name));
            }
            self.add_state(kind, index, assignment, states)?;
        }
        Ok(())
    }

    fn state_block(&mut self, value: &Expression) -> Result<Vec<syntax::State>> {
        if is_word(value, "NULL") {
            return Ok(Vec::new());
        }
        let mut component = self.module.constant(value)?.and_then(|constant| constant.components.into_iter().next());
        while let Some(Component::Global { index, component: which }) = component {
            component = self.module.globals()[index].initial.as_ref().and_then(|initial| initial.get(which)).cloned();
        }
        match component {
            Some(Component::StateBlock(states)) => Ok(states),
            _ => fail(value.position, "StateBlock takes a stateblock that has a value"),
        }
    }

    pub(super) fn sampler_states(&mut self, assignments: &[syntax::State]) -> Result<Vec<State>> {
        let mut states = Vec::new();
        for assignment in if self.is_outline { &[] } else { assignments } {
            if assignment.name.text.eq_ignore_ascii_case("Filter") {
                states.extend(filter_states(&assignment.value)?);
                continue;
            }
            let kind = self.kind(&assignment.name)?;
            if !kind.fits_a_sampler() {
                return fail(assignment.name.position, format!("{} is no state of a sampler", kind.name));
            }
            if let Some(index) = &assignment.index {
                return fail(index.position, format!("in a sampler, {} has no index", kind.name));
            }
            self.add_state(kind, NO_INDEX, assignment, &mut states)?;
        }
        Ok(states)
    }

    fn index(&mut self, expression: &Expression) -> Result<u32> {
        match self.module.constant(expression)?.as_ref().map(|constant| &constant.components[..]) {
            Some(&[Component::Number(index)]) if index >= 0.0 => Ok(index as u32),
            _ => fail(expression.position, "a state's index must be a constant that is not negative"),
        }
    }

    fn add_state(
        &mut self,
        kind: &'static StateKind,
        index: u32,
        assignment: &syntax::State,
        states: &mut Vec<State>,
    ) -> Result<()> {
        let expression = &assignment.value;
        if kind.form == Form::Object {
            let (declaration, value) = self.object_value(kind, expression)?;
            states.push(State { kind, index, declaration, value });
            return Ok(());
        }
        if let Some(bits) = self.words(kind, expression, assignment.bracketed) {
            states.extend(constant_states(kind, index, Grid::list(BaseType::Int, 1), &[bits.into()]));
            return Ok(());
        }
        self.require_known_word(kind, expression)?;
        let Some(Constant { ty, components }) = self.module.constant(expression)? else {
            let (grid, preshader) = self.formula(expression)?;
            check_size(kind, grid, expression.position)?;
            let mut declaration = matrix(kind, grid.base, grid.lanes, grid.columns);
            declaration.elements = if grid.elements > 1 { grid.elements as u32 } else { 0 };
            states.push(State { kind, index, declaration, value: Value::Expression(preshader) });
            return Ok(());
        };
        let number =
            |component: &Component| if let Component::Number(number) = component { Some(*number) } else { None };
        let Some(numbers) = components.iter().map(number).collect::<Option<Vec<f64>>>() else {
            return fail(expression.position, format!("{} takes numbers, not '{ty}'", kind.name));
        };
        let grid = grid(expression, &ty);
        check_size(kind, grid, expression.position)?;
        for state in constant_states(kind, index, grid, &numbers) {
            self.count_state(expression.position)?;
            states.push(state);
        }
        Ok(())
    }

    /// The value of the state's own words and of integers, joined by `|`. `None` if there is anything else.
    ///
    /// A parameter hides a word of its name if it is one number, or stands in brackets.
    fn words(&self, kind: &StateKind, expression: &Expression, is_bracketed: bool) -> Option<u32> {
        match &expression.kind {
            &ExpressionKind::Integer { value, .. } => Some(value),
            ExpressionKind::Name(name) => {
                let global = self.globals_by_name.get(name).map(|&index| &self.module.globals()[index].ty);
                if global.is_some_and(|ty| !ty.has_objects() && (is_bracketed || ty.size() == 1)) {
                    return None;
                }
                let word = if let Form::Integer(words) = kind.form { words.value(name) } else { None };
                word.or(["FALSE", "TRUE"]
                    .into_iter()
                    .position(|word| is_word(expression, word))
                    .map(|value| value as u32))
            }
            ExpressionKind::Chain(first, links) => {
                links.iter().try_fold(self.words(kind, first, is_bracketed)?, |bits, link| {
                    Some(
                        bits | self
                            .words(kind, &link.operand, is_bracketed)
                            .filter(|_| link.operator == Operator::BitOr)?,
                    )
                })
            }
            _ => None,
        }
    }

    /// A misspelt word would otherwise be reported as a missing variable.
    fn require_known_word(&mut self, kind: &StateKind, expression: &Expression) -> Result<()> {
        let (Form::Integer(words), ExpressionKind::Name(name)) = (kind.form, &expression.kind) else { return Ok(()) };
        let words: Vec<&str> = words.all().collect();
        if words.is_empty() || self.module.constant(expression).is_ok() {
            return Ok(());
        }
        fail(
            expression.position,
            format!("'{name}' is no variable, and {} takes one of {}", kind.name, words.join(", ")),
        )
    }

    fn formula(&mut self, expression: &Expression) -> Result<(Grid, Preshader)> {
        let mut formula = self.module.formula(expression)?;
        let mut grid = grid(expression, &formula.ty);
        let outputs = &mut formula.lowered.program.outputs;
        let packed: Vec<Lane> = outputs.iter().flat_map(|output| &output.lanes).copied().collect();
        let mut lanes: Vec<Lane> =
            (0..4 * grid.registers()).map(|lane| grid.packed(lane).map_or(Lane::ZERO, |at| packed[at])).collect();
        if grid.lanes > 4 {
            grid = Grid { lanes: 4, elements: grid.registers(), ..grid };
        }
        lanes.truncate(lanes.len() + grid.lanes - 4);
        *outputs = vec![Output { semantic: Semantic::texcoord(0), lanes }];
        match formula.lowered.preshader(EXPRESSION_VERSION, 0) {
            Some(preshader) => Ok((grid, preshader)),
            None => fail(expression.position, "the expression is too long for a state"),
        }
    }

    fn object_value(&mut self, kind: &StateKind, expression: &Expression) -> Result<(Declaration, Value)> {
        let (wanted, base) = match kind.target {
            Target::Shader(Stage::Vertex) => (types::Object::VertexShader, BaseType::VertexShader),
            Target::Shader(Stage::Pixel) => (types::Object::PixelShader, BaseType::PixelShader),
            Target::Sampler => (types::Object::Sampler(None), BaseType::Sampler),
            _ => (types::Object::Texture(None), BaseType::Texture),
        };
        let position = expression.position;
        let is_wanted = |ty: &Type| matches!(ty, Type::Object(object) if std::mem::discriminant(object) == std::mem::discriminant(&wanted));
        let misfit = |ty: &Type| fail(position, format!("{} takes a {}, not '{ty}'", kind.name, Type::Object(wanted)));
        let null = || (matrix(kind, BaseType::Int, 1, 1), Value::Numbers(vec![0]));
        let object = Declaration::unnamed(Class::Object, base);
        if is_word(expression, "NULL") {
            return Ok(if kind.target == Target::Sampler {
                (object, Value::Object(Object::Sampler(Arc::new([]))))
            } else {
                null()
            });
        }

        if let ExpressionKind::Index(array, index) = &expression.kind
            && let ExpressionKind::Name(name) = &array.kind
            && let Some(&global) = self.globals_by_name.get(name)
            && self.module.constant(index)?.is_none()
        {
            let ty = self.module.globals()[global].ty.clone();
            if !matches!(&ty, Type::Array(array) if is_wanted(&array.element)) {
                return misfit(&ty);
            }
            return Ok((object, Value::Element { array: text(name.as_bytes()), index: self.formula(index)?.1 }));
        }

        let Some(Constant { ty, components }) = self.module.constant(expression)? else {
            if let Ok(formula) = self.module.formula(expression) {
                return misfit(&formula.ty);
            }
            return fail(
                position,
                format!("{} can depend on parameters only through the index of an array", kind.name),
            );
        };
        let value = match &components[..] {
            [Component::Number(0.0)] if kind.target != Target::Sampler => return Ok(null()),
            [component @ Component::Assembly(_)] if matches!(kind.target, Target::Shader(_)) => {
                Value::Object(self.object(wanted, Some(component), position)?)
            }
            _ if !is_wanted(&ty) => return misfit(&ty),
            &[Component::Global { index, component }] => {
                let global = &self.module.globals()[index];
                Value::Parameter(text(path(global.name.to_string(), &global.ty, component).as_bytes()))
            }
            components => Value::Object(self.object(wanted, components.first(), position)?),
        };
        Ok((object, value))
    }
}

/// The path of one component of a variable, such as `lights[1].shadow`.
fn path(mut name: String, mut ty: &Type, mut component: usize) -> String {
    loop {
        let element = ty.innermost().0;
        if matches!(ty, Type::Array(_)) {
            name += &format!("[{}]", component / element.size());
            component %= element.size();
        }
        let Type::Structure(structure) = element else { return name };
        let Some(field) = structure.fields.iter().rfind(|field| field.offset <= component) else { return name };
        name += &format!(".{}", field.name);
        component -= field.offset;
        ty = &field.ty;
    }
}

/// Shader constants become a state for each register, which is all that Microsoft's runtime takes from a list.
fn constant_states(kind: &'static StateKind, index: u32, grid: Grid, numbers: &[f64]) -> Vec<State> {
    let lane = |position| grid.packed(position).map_or(0.0, |packed| numbers[packed]);
    let mut words: Vec<u32> = (0..grid.words(kind)).map(|word| grid.word(kind, word, lane)).collect();
    if kind.form == Form::Matrix {
        words = (0..16).map(|word| words[word % 4 * 4 + word / 4]).collect();
    }
    let (base, length) = match (kind.form, kind.target) {
        (_, Target::Constants(_, RegisterSet::Bool)) => (BaseType::Bool, 1),
        (_, Target::Constants(_, RegisterSet::Int4)) => (BaseType::Int, 4),
        (Form::Registers, _) => (BaseType::Float, 4),
        (Form::Bool | Form::Integer(_) | Form::Color, _) => (BaseType::Int, 1),
        _ => (BaseType::Float, words.len()),
    };
    let state = |(numbers, index): (&[u32], u32)| State {
        kind,
        index,
        declaration: matrix(kind, base, length, 1),
        value: Value::Numbers(numbers.to_vec()),
    };
    words.chunks(length).zip(index..=u32::MAX).map(state).collect()
}

/// `Filter`, which Direct3D 10 has in place of three states.
fn filter_states(value: &Expression) -> Result<Vec<State>> {
    let kinds = ["MagFilter", "MinFilter", "MipFilter"].into_iter().filter_map(states::by_name);
    let filters = match &value.kind {
        ExpressionKind::Name(name) => filters(name, crate::effect::words::FILTER),
        _ => None,
    };
    let Some(filters) = filters else { return fail(value.position, "Filter takes a name such as MIN_MAG_MIP_LINEAR") };
    let grid = Grid::list(BaseType::Int, 1);
    Ok(kinds.zip(filters).flat_map(|(kind, filter)| constant_states(kind, NO_INDEX, grid, &[filter.into()])).collect())
}
