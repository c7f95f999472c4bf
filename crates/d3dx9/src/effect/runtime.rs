//! An effect on a device: its techniques, and where it stands between `Begin` and `End`.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use d3d9_wgpu_com::boxed::Shared;
use d3d9_wgpu_compiler::effect as model;
use d3d9_wgpu_compiler::effect::states::Stage;
use d3d9_wgpu_safe::{Device, StateBlock};
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::{E_FAIL, invalid};

use super::catalog::Catalog;
use super::code::{Code, Codes};
use super::link::Linker;
use super::output::{Manager, Output};
use super::parameter::Parameter;
use super::pass::Pass;
use super::pool::Pool;
use super::storage::{Held, NEVER, Time};

/// What an effect is made from, and a clone made from again.
#[derive(Clone)]
pub struct Recipe {
    pub model: Rc<model::Effect>,
    pub flags: u32,
    pub skipped: Rc<[u8]>,
    pub pool: Option<Shared<Pool>>,
}

#[repr(C)]
pub struct Effect {
    pub catalog: Catalog,
    techniques: Box<[Technique]>,
    codes: Vec<Rc<Code>>,
    pub recipe: Recipe,
    pub manager: RefCell<Option<Manager>>,
    is_begun: Cell<bool>,
    /// The pass of the current technique that has begun.
    pass: Cell<Option<usize>>,
    /// When that pass last sent its states.
    sent: Cell<Time>,
    /// The states that `End` puts back.
    saved: RefCell<Option<StateBlock>>,
    pub device: Device,
}

struct Technique {
    passes: Box<[Pass]>,
    /// A block of the states that it sets, for each combination of the two flags that leave some out.
    state_blocks: [RefCell<Option<StateBlock>>; 4],
}

impl Effect {
    pub fn new(device: &Device, recipe: Recipe) -> Result<Self> {
        Self::with_codes(device, recipe, &[])
    }

    fn with_codes(device: &Device, recipe: Recipe, made: &[Rc<Code>]) -> Result<Self> {
        let mut codes = Codes::new(device);
        codes.adopt(made);
        let catalog = Catalog::new(&recipe.model, Vec::new(), recipe.pool.as_deref(), &mut codes);
        let mut linker = Linker::new(&catalog, &mut codes, &recipe.skipped);
        let link = |technique: &model::Technique| {
            let passes = technique.passes.iter().map(|pass| linker.pass(pass)).collect::<Result<_>>()?;
            Ok(Technique { passes, state_blocks: Default::default() })
        };
        Ok(Self {
            techniques: recipe.model.techniques.iter().map(link).collect::<Result<_>>()?,
            catalog,
            codes: codes.into_made(),
            recipe,
            manager: RefCell::new(None),
            is_begun: Cell::new(false),
            pass: Cell::new(None),
            sent: Cell::new(NEVER),
            saved: RefCell::new(None),
            device: device.clone(),
        })
    }

    /// It has the same values. On another device it has no textures, and shares nothing.
    pub fn clone_for(&self, device: &Device) -> Result<Self> {
        let is_same_device = *device == self.device;
        let recipe = Recipe { pool: self.recipe.pool.clone().filter(|_| is_same_device), ..self.recipe.clone() };
        let clone = Self::with_codes(device, recipe, if is_same_device { &self.codes } else { &[] })?;
        for (from, to) in
            self.catalog.storages().zip(clone.catalog.storages()).filter(|(from, to)| !Rc::ptr_eq(from, to))
        {
            to.numbers.iter().zip(&from.numbers).for_each(|(to, from)| to.set(from.get()));
            for index in 0..from.object_count() {
                match from.object(index) {
                    object @ Held::String(_) => to.set_object(index, object),
                    object @ Held::Texture(_) if is_same_device => to.set_object(index, object),
                    _ => {}
                }
            }
        }
        Ok(clone)
    }

    pub fn passes(&self, technique: usize) -> &[Pass] {
        self.techniques.get(technique).map_or(&[], |technique| &technique.passes)
    }

    pub fn require_ended(&self) -> Result {
        if self.is_begun.get() { Err(invalid!("it is called between Begin and End")) } else { Ok(()) }
    }

    pub fn set_technique(&self, technique: usize) -> Result {
        self.require_ended()?;
        self.catalog.current.set(technique);
        self.pass.set(None);
        Ok(())
    }

    /// Whether the device took every shader that the technique would set now.
    pub fn validate(&self, technique: usize) -> Result {
        for (index, pass) in self.passes(technique).iter().enumerate() {
            let code = |stage| pass.code(stage).ok().flatten();
            let refused = if code(Stage::Vertex).is_some_and(|code| code.vertex_shader.is_none()) {
                "vertex"
            } else if code(Stage::Pixel).is_some_and(|code| code.pixel_shader.is_none()) {
                "pixel"
            } else {
                continue;
            };
            return Err(Error::new(E_FAIL, format_args!("the device refused the {refused} shader of pass {index}")));
        }
        Ok(())
    }

    /// A parameter of another effect stands for the one in the same place here, as in Microsoft's.
    pub fn uses(&self, parameter: &Parameter, technique: usize) -> bool {
        let own = parameter.index.and_then(|index| self.catalog.parameters.get(index));
        own.is_some_and(|own| self.passes(technique).iter().any(|pass| pass.reads(&own.storage)))
    }

    fn state_block(&self, technique: &Technique, flags: u32) -> Result<StateBlock> {
        let variant = (flags & (D3DXFX_DONOTSAVESHADERSTATE | D3DXFX_DONOTSAVESAMPLERSTATE)) >> 1;
        let kept = &technique.state_blocks[variant as usize];
        if let Some(block) = kept.borrow().clone() {
            return Ok(block);
        }
        self.device.begin_state_block()?;
        let mut output = Output::new(&self.device, None);
        technique.passes.iter().for_each(|pass| pass.touch(&mut output, flags));
        let block = self.device.end_state_block()?;
        kept.replace(Some(block.clone()));
        Ok(block)
    }

    /// Gives the number of passes.
    pub fn begin(&self, flags: u32) -> Result<usize> {
        let technique = self.techniques.get(self.catalog.current.get());
        let technique = technique.ok_or_else(|| invalid!("the effect has no technique"))?;
        if self.catalog.recorder.is_recording() {
            return Err(invalid!("a parameter block is being recorded"));
        }
        let saves = flags & D3DXFX_DONOTSAVESTATE == 0;
        let block = saves.then(|| self.state_block(technique, flags)).transpose()?;
        if let Some(block) = &block {
            block.capture()?;
        }
        self.saved.replace(block);
        self.is_begun.set(true);
        self.pass.set(None);
        Ok(technique.passes.len())
    }

    #[inline]
    fn output(&self) -> Output<'_> {
        Output::new(&self.device, self.manager.borrow().clone())
    }

    pub fn begin_pass(&self, index: usize) -> Result {
        let passes = self.passes(self.catalog.current.get());
        if !self.is_begun.get() {
            return Err(invalid!("Begin has not been called"));
        }
        if let Some(begun) = self.pass.get() {
            return Err(invalid!("pass {begun} has not ended"));
        }
        let pass = passes.get(index).ok_or_else(|| invalid!("there is no pass {index} among {}", passes.len()))?;
        self.sent.set(self.catalog.clock.now());
        let mut output = self.output();
        pass.send_all(&mut output);
        output.finish()?;
        self.pass.set(Some(index));
        Ok(())
    }

    #[inline]
    pub fn commit_changes(&self) -> Result {
        let now = self.catalog.clock.now();
        let since = self.sent.replace(now);
        let pass = self.pass.get().and_then(|index| self.passes(self.catalog.current.get()).get(index));
        let Some(pass) = pass.filter(|_| now > since) else { return Ok(()) };
        let mut output = self.output();
        pass.send_changes(&mut output, since);
        output.finish()
    }

    pub fn end_pass(&self) -> Result {
        self.pass.take().map(drop).ok_or_else(|| invalid!("no pass has begun"))
    }

    /// As in Microsoft's, `EndPass` may still follow.
    pub fn end(&self) -> Result {
        self.is_begun.set(false);
        self.saved.take().map_or(Ok(()), |block| block.apply())
    }

    /// Lets go of all that would keep the device from being reset.
    pub fn release_for_reset(&self) {
        self.saved.take();
        for block in self.techniques.iter().flat_map(|technique| &technique.state_blocks) {
            block.take();
        }
        for storage in self.catalog.storages() {
            for index in (0..storage.object_count()).filter(|&index| storage.object(index).is_in_the_default_pool()) {
                storage.set_object(index, Held::Texture(None));
            }
        }
        self.catalog.recorder.release_the_default_pool();
    }
}
