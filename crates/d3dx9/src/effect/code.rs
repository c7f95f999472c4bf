//! An effect's bytecode, and the device's shaders that are made from it.

use std::rc::Rc;
use std::sync::Arc;

use d3d9_wgpu_safe::{Device, PixelShader, VertexShader};
use rustc_hash::FxHashMap;

/// Both shaders are `None` if the device refused the bytecode. The techniques that use it are then not valid.
pub struct Code {
    pub tokens: Arc<[u32]>,
    pub vertex_shader: Option<VertexShader>,
    pub pixel_shader: Option<PixelShader>,
}

/// Makes one shader for each distinct bytecode, so that passes which have the same one change no state.
#[derive(Clone, Default)]
pub struct Codes {
    /// An effect compiler has none.
    device: Option<Device>,
    made: FxHashMap<Arc<[u32]>, Rc<Code>>,
}

impl Codes {
    pub fn new(device: &Device) -> Self {
        Self { device: Some(device.clone()), made: FxHashMap::default() }
    }

    pub fn get(&mut self, tokens: &Arc<[u32]>) -> Rc<Code> {
        let make = || {
            let is_pixel_shader = tokens.first().is_some_and(|version| version >> 16 == 0xffff);
            let mut code = Code { tokens: tokens.clone(), vertex_shader: None, pixel_shader: None };
            match &self.device {
                Some(device) if is_pixel_shader => code.pixel_shader = device.create_pixel_shader(tokens).ok(),
                Some(device) => code.vertex_shader = device.create_vertex_shader(tokens).ok(),
                None => {}
            }
            Rc::new(code)
        };
        self.made.entry(tokens.clone()).or_insert_with(make).clone()
    }

    /// What a clone on the same device starts from. It holds no reference to the device.
    pub fn into_made(self) -> Vec<Rc<Code>> {
        self.made.into_values().collect()
    }

    pub fn adopt(&mut self, made: &[Rc<Code>]) {
        self.made.extend(made.iter().map(|code| (code.tokens.clone(), code.clone())));
    }
}
