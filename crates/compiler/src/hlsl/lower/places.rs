//! Places: the components of a variable that an expression such as `lights[i].color.rg` names.
//!
//! A place is worked out once, and can then be read and written. An index that is not constant is kept beside it. Reading
//! through one is relative addressing where the profile has that, and else a choice among all the elements.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use super::{Lowering, Unrolling, fail};
use crate::diagnostic::{Position, Result};
use crate::hlsl::typed::{Expression, Kind, Picks};
use crate::program::{Lane, Operation, Unary, UniformScalar, Variable};

/// The code of the error for a constant index past the end.
pub(super) const OUT_OF_BOUNDS: u16 = 3504;

/// All the components of a variable or a temporary value.
#[derive(Clone)]
pub(super) enum Root {
    Variables(Rc<[Slot]>),
    Lanes(Rc<[Lane]>),
    Constants(Arc<[f64]>),
    /// What an index out of bounds names. Every component is this fault.
    Fault(Lane),
}

/// One component that can be written to.
pub(super) struct Slot {
    pub variable: Variable,
    /// Whether any path has assigned to it.
    pub is_assigned: Cell<bool>,
}

pub(super) struct Place {
    root: Root,
    start: usize,
    size: usize,
    /// Its components, counted from `start`, unless they are consecutive.
    picks: Option<Picks>,
    /// Outermost first.
    subscripts: Vec<Subscript>,
    position: Position,
}

/// An index that is not constant.
#[derive(Clone, Copy)]
struct Subscript {
    /// It may have a fraction, which is dropped.
    index: Lane,
    stride: usize,
    count: usize,
}

impl Place {
    pub fn whole(root: Root, size: usize, position: Position) -> Self {
        Place { root, start: 0, size, picks: None, subscripts: Vec::new(), position }
    }

    pub fn is_writable(&self) -> bool {
        matches!(self.root, Root::Variables(_))
    }

    /// Where a component is in the root, if all subscripts are 0.
    fn offset(&self, component: usize) -> usize {
        self.start + self.picks.as_ref().map_or(component, |picks| picks[component].into())
    }

    fn narrow(&mut self, start: usize, size: usize) {
        match &mut self.picks {
            Some(picks) => *picks = picks[start..start + size].iter().copied().collect(),
            None => self.start += start,
        }
        self.size = size;
    }

    fn pick(&mut self, components: &Picks) {
        let through = |earlier: &Picks| components.iter().map(|&component| earlier[usize::from(component)]).collect();
        self.picks = Some(self.picks.as_ref().map_or_else(|| components.clone(), through));
        self.size = components.len();
    }

    /// How many elements the subscripts can reach together.
    fn reach(&self) -> usize {
        self.subscripts.iter().map(|subscript| subscript.count).product()
    }
}

impl Lowering<'_> {
    /// Any other expression than a variable's part is computed, and is a place that cannot be written to.
    pub(super) fn place(&mut self, expression: &Expression) -> Result<Box<Place>> {
        let size = expression.ty.size();
        let position = expression.position;
        let (Kind::Part { base, .. } | Kind::Pick { base, .. } | Kind::Index { base, .. }) = &expression.kind else {
            let root = match expression.kind {
                Kind::Variable(id) => self.root(id)?,
                _ => Root::Lanes(self.value(expression)?.into()),
            };
            return Ok(Box::new(Place::whole(root, size, position)));
        };
        self.enter(position)?;
        let mut place = self.place(base)?;
        match &expression.kind {
            Kind::Part { start, .. } => place.narrow(*start, size),
            Kind::Pick { components, .. } => place.pick(components),
            Kind::Index { index, .. } => {
                let lane = self.value(index)?[0];
                self.subscript(&mut place, lane, size, index.position)?;
            }
            _ => {}
        }
        self.leave();
        Ok(place)
    }

    #[inline(never)]
    fn subscript(&mut self, place: &mut Place, index: Lane, stride: usize, position: Position) -> Result<()> {
        let count = place.size / stride;
        match self.builder.constant(index).map(f64::trunc) {
            Some(index) if (0.0..count as f64).contains(&index) => place.narrow(index as usize * stride, stride),
            Some(index) => {
                let message = format!("the index {index} is out of bounds: there are {count} elements");
                if self.context.is_seeking_bound && index > 0.0 {
                    return fail(position, OUT_OF_BOUNDS, message);
                }
                *place = Place::whole(Root::Fault(self.fault(position, OUT_OF_BOUNDS, message)), stride, position);
            }
            None => {
                if place.picks.is_some() {
                    *place = Place::whole(Root::Lanes(self.read(place)?.into()), place.size, position);
                }
                place.size = stride;
                place.subscripts.extend((count > 1).then_some(Subscript { index, stride, count }));
            }
        }
        Ok(())
    }

    #[inline(never)]
    pub(super) fn read(&mut self, place: &Place) -> Result<Vec<Lane>> {
        self.spend(place.size * place.reach(), place.position)?;
        Ok((0..place.size)
            .map(|component| self.element(&place.root, place.offset(component), &place.subscripts))
            .collect())
    }

    fn element(&mut self, root: &Root, offset: usize, subscripts: &[Subscript]) -> Lane {
        let Some((&Subscript { index, stride, count }, inner)) = subscripts.split_first() else {
            return match root {
                Root::Variables(slots) => self.builder.get(slots[offset].variable),
                Root::Constants(numbers) => self.builder.literal(numbers[offset]),
                Root::Lanes(lanes) => lanes[offset],
                Root::Fault(fault) => *fault,
            };
        };
        let choices: Vec<Lane> =
            (0..count).map(|element| self.element(root, offset + element * stride, inner)).collect();
        if let Some(lane) = self.relative_uniform(index, &choices) {
            return lane;
        }
        self.wish(Unrolling::Better);
        // A choice compares with whole numbers, for which the fraction makes no difference.
        let node = self.builder.program().node(index);
        let index = if matches!(node.operation, Operation::Unary(Unary::Floor | Unary::Truncate)) {
            node.operands[0]
        } else {
            index
        };
        self.builder.choose(index, &choices)
    }

    /// Reads through the address register, if the choices are one component of evenly spaced registers of a uniform.
    fn relative_uniform(&mut self, index: Lane, choices: &[Lane]) -> Option<Lane> {
        if self.target.profile.is_some_and(|profile| !profile.can_index_uniforms()) {
            return None;
        }
        let first = self.uniform_access(choices[0])?;
        let stride =
            self.uniform_access(choices[1])?.scalar.row.checked_sub(first.scalar.row).filter(|&stride| stride > 0)?;
        let mut rows = first.rows;
        for (element, &choice) in choices.iter().enumerate() {
            let access = self.uniform_access(choice)?;
            let row = u16::try_from(usize::from(first.scalar.row) + element * usize::from(stride)).ok()?;
            let expected = UniformScalar { row, kind: access.scalar.kind, ..first.scalar };
            if access.scalar != expected || access.offset != first.offset {
                return None;
            }
            rows = access.rows;
        }
        let whole = self.builder.unary(Unary::Floor, index);
        let stride = self.builder.literal(stride.into());
        let offset = self.builder.multiply(whole, stride);
        let offset = self.builder.add(offset, first.offset);
        Some(self.builder.indexed_uniform(first.scalar, offset, rows))
    }

    fn uniform_access(&self, lane: Lane) -> Option<UniformAccess> {
        let node = self.builder.program().node(lane);
        match node.operation {
            Operation::Uniform(scalar) => Some(UniformAccess { scalar, offset: Lane::ZERO, rows: scalar.row + 1 }),
            Operation::IndexedUniform { scalar, rows } => {
                Some(UniformAccess { scalar, offset: node.operands[0], rows })
            }
            _ => None,
        }
    }

    #[inline(never)]
    pub(super) fn write(&mut self, place: &Place, lanes: &[Lane]) -> Result<()> {
        let slots = match place.root {
            Root::Variables(ref slots) => slots,
            Root::Fault(_) => return fail(place.position, OUT_OF_BOUNDS, "this index is out of bounds"),
            Root::Lanes(_) | Root::Constants(_) => {
                return fail(place.position, 3500, "this cannot be assigned to through a computed index");
            }
        };
        self.spend(place.size * place.reach(), place.position)?;
        for element in 0..place.reach() {
            let mut is_meant = Lane::ONE;
            let mut shift = 0;
            let mut rest = element;
            for &Subscript { index, stride, count } in &place.subscripts {
                let whole = self.builder.unary(Unary::Floor, index);
                let wanted = self.builder.literal((rest % count) as f64);
                let is_equal = self.builder.equal(whole, wanted);
                is_meant = self.builder.and(is_meant, is_equal);
                shift += rest % count * stride;
                rest /= count;
                self.wish(Unrolling::Better);
            }
            for (component, &lane) in lanes.iter().enumerate() {
                let Slot { variable, ref is_assigned } = slots[place.offset(component) + shift];
                is_assigned.set(true);
                let lane = if is_meant == Lane::ONE {
                    lane
                } else {
                    self.builder.select(is_meant, lane, self.builder.get(variable))
                };
                self.builder.set(variable, lane);
            }
        }
        Ok(())
    }
}

/// A read of a uniform, `offset` registers after `scalar`, which stays within the first `rows`.
struct UniformAccess {
    scalar: UniformScalar,
    offset: Lane,
    rows: u16,
}
