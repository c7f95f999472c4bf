//! Where a parameter's value lives, and when it last changed.
//!
//! Time is a count of changes. Whoever has sent or computed something from a value notes the time, and later tells
//! by one comparison whether that is out of date. So a change has nobody to notify, even across the effects of a pool.

use std::cell::{Cell, RefCell};
use std::ffi::CStr;
use std::rc::Rc;
use std::sync::Arc;

use d3d9_wgpu_compiler::constant_table::BaseType;
use d3d9_wgpu_compiler::effect::{Object, State, Variable};
use d3d9_wgpu_safe::{BaseTexture, CubeTexture, Object as _, Pool, Texture, VolumeTexture};

use super::code::{Code, Codes};

pub type Time = u64;

/// Before anything was set. Everything has changed since then.
pub const NEVER: Time = 0;
/// When constants and initial values were set.
pub const START: Time = 1;

/// The time of an effect, or of all the effects of a pool.
#[derive(Clone)]
pub struct Clock(Rc<Cell<Time>>);

impl Default for Clock {
    fn default() -> Self {
        Self(Rc::new(Cell::new(START)))
    }
}

impl Clock {
    #[inline]
    pub fn now(&self) -> Time {
        self.0.get()
    }
}

/// A part of a value that is no number.
#[derive(Clone)]
pub enum Held {
    String(Rc<CStr>),
    Texture(Option<BaseTexture>),
    Sampler(Arc<[State]>),
    Shader(Option<Rc<Code>>),
}

impl Held {
    pub fn new(object: &Object, codes: &mut Codes) -> Self {
        match object {
            Object::String(text) => Self::String(text.as_c_str().into()),
            Object::Texture => Self::Texture(None),
            Object::Sampler(states) => Self::Sampler(states.clone()),
            Object::Shader(tokens) => Self::Shader(tokens.as_ref().map(|tokens| codes.get(tokens))),
        }
    }

    /// Whether it would keep the device from being reset.
    pub fn is_in_the_default_pool(&self) -> bool {
        let Self::Texture(Some(texture)) = self else { return false };
        let pool = if let Ok(flat) = texture.cast::<Texture>() {
            flat.level_desc(0).map(|desc| desc.pool)
        } else if let Ok(cube) = texture.cast::<CubeTexture>() {
            cube.level_desc(0).map(|desc| desc.pool)
        } else {
            texture.cast::<VolumeTexture>().and_then(|volume| volume.level_desc(0)).map(|desc| desc.pool)
        };
        pool == Ok(Pool::DEFAULT)
    }
}

/// The value of one whole parameter or annotation, laid out as a [`Variable`] is.
pub struct Storage {
    pub numbers: Box<[Cell<u32>]>,
    objects: Box<[RefCell<Held>]>,
    changed: Cell<Time>,
    clock: Clock,
}

impl Storage {
    pub fn new(variable: &Variable, clock: &Clock, codes: &mut Codes) -> Rc<Self> {
        Rc::new(Self {
            numbers: variable.numbers.iter().copied().map(Cell::new).collect(),
            objects: variable.objects.iter().map(|object| RefCell::new(Held::new(object, codes))).collect(),
            changed: Cell::new(START),
            clock: clock.clone(),
        })
    }

    #[inline]
    pub fn changed(&self) -> Time {
        self.changed.get()
    }

    /// Notes that the value has changed.
    #[inline]
    pub fn touch(&self) {
        self.clock.0.set(self.clock.now() + 1);
        self.changed.set(self.clock.now());
    }

    pub fn object_count(&self) -> usize {
        self.objects.len()
    }

    #[inline]
    pub fn object(&self, index: usize) -> Held {
        self.objects[index].borrow().clone()
    }

    pub fn set_object(&self, index: usize, object: Held) {
        let old = self.objects[index].replace(object);
        let is_the_same =
            matches!((&old, &*self.objects[index].borrow()), (Held::Texture(a), Held::Texture(b)) if a == b);
        if !is_the_same {
            self.touch();
        }
    }
}

/// The number whose bits these are. A `BOOL` is 0 or 1.
#[inline]
pub fn number(base: BaseType, bits: u32) -> f64 {
    match base {
        BaseType::Float => f32::from_bits(bits).into(),
        BaseType::Bool => f64::from(bits != 0),
        _ => bits.cast_signed().into(),
    }
}
