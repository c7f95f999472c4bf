//! `ID3DXEffectCompiler`: a source whose parameters can be looked at and set before it is compiled.

use std::cell::Cell;
use std::ffi::{CStr, c_char};
use std::ptr;

use d3d9_wgpu_com::args;
use d3d9_wgpu_com::boxed::{Boxed, Class};
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_compiler::diagnostic::{self, Diagnostics};
use d3d9_wgpu_compiler::effect::compile::Compiler;
use d3d9_wgpu_compiler::effect::{self as model, Object};
use d3d9_wgpu_compiler::hlsl::{self, syntax::Unit};
use d3d9_wgpu_compiler::job::to_bytes;
use d3d9_wgpu_compiler::preprocess::preprocess;
use d3d9_wgpu_compiler::token::Source;
use d3d9_wgpu_sys::d3dx9::{
    D3DX_PARAMETER_LITERAL, D3DXHANDLE, D3DXPASS_DESC, ID3DXBuffer, ID3DXConstantTable, ID3DXEffectCompiler,
    ID3DXEffectCompilerVtbl,
};
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::{BOOL, E_FAIL, HRESULT, invalid};
use once_cell::sync::Lazy;

use super::catalog::Catalog;
use super::code::Codes;
use super::effect_vtable;
use super::handle::Handle;
use super::lookups::describe_pass;
use super::storage::Held;
use crate::buffer::Buffer;
use crate::shader::ConstantTable;
use crate::shader::source::{Text, refusal};
use crate::text::optional_name;

/// A call's output for warnings and errors.
pub struct Messages {
    output: *mut *mut ID3DXBuffer,
    text: Cell<String>,
}

impl Messages {
    /// The output is NULL until this is dropped, and afterwards if there was nothing to say.
    ///
    /// # Safety
    /// `output` is NULL, or has room for a pointer for as long as the result lives.
    pub unsafe fn new(output: *mut *mut ID3DXBuffer) -> Self {
        // SAFETY: the caller's promise.
        unsafe { args::write_if_given(output, ptr::null_mut()) };
        Self { output, text: Cell::default() }
    }

    pub fn refuse(&self, code: HRESULT, lines: &str) -> Error {
        self.text.set(self.text.take() + lines);
        refusal(code, lines)
    }

    /// Runs a stage of the compiler, unless `diagnostics` already has an error.
    pub fn run<T>(
        &self,
        source: &Source,
        mut diagnostics: Diagnostics,
        stage: impl FnOnce(&mut Diagnostics) -> diagnostic::Result<T>,
    ) -> Result<T> {
        let result = (!diagnostics.has_errors()).then(|| stage(&mut diagnostics));
        let output = result.and_then(|result| result.map_err(|error| diagnostics.push(error)).ok());
        let lines = diagnostics.render(&source.symbols);
        let output = output.ok_or_else(|| self.refuse(E_FAIL, &lines))?;
        self.text.set(lines);
        Ok(output)
    }
}

impl Drop for Messages {
    fn drop(&mut self) {
        let text = self.text.take();
        if !self.output.is_null()
            && !text.is_empty()
            && let Ok(buffer) = Buffer::from_text(text.as_bytes())
        {
            // SAFETY: as was promised to `new`.
            unsafe { args::write_if_given(self.output, buffer.into_raw()) };
        }
    }
}

#[repr(C)]
pub struct EffectCompiler {
    catalog: Catalog,
    source: Source,
    unit: Unit,
    flags: u32,
}

impl EffectCompiler {
    pub fn new(mut text: Text, flags: u32, messages: &Messages) -> Result<Self> {
        let mut diagnostics = Diagnostics::default();
        let source = preprocess(text.input(), &mut diagnostics);
        let (unit, catalog) = messages.run(&source, diagnostics, |warnings| {
            let unit = hlsl::parse(&source)?;
            let compiler = Compiler::new(&source, &unit, flags, warnings)?;
            let functions = compiler.functions();
            let catalog = Catalog::new(&compiler.outline()?, functions, None, &mut Codes::default());
            Ok((unit, catalog))
        })?;
        Ok(Self { catalog, source, unit, flags })
    }

    /// Runs `make` on a compiler that knows which parameters are literals.
    fn compile<T>(
        &self,
        flags: u32,
        messages: &Messages,
        make: impl FnOnce(Compiler) -> diagnostic::Result<T>,
    ) -> Result<T> {
        messages.run(&self.source, Diagnostics::default(), |warnings| {
            let mut compiler = Compiler::new(&self.source, &self.unit, self.flags | flags, warnings)?;
            for (index, parameter) in self.catalog.parameters.iter().enumerate() {
                if parameter.flags.get() & D3DX_PARAMETER_LITERAL != 0 {
                    compiler.set_literal(index, &parameter.numbers().iter().map(Cell::get).collect::<Vec<_>>());
                }
            }
            make(compiler)
        })
    }

    /// The numbers and strings that were set become the initial values.
    fn take_values(&self, effect: &mut model::Effect) {
        let (variables, annotations): (Vec<_>, Vec<_>) =
            effect.parameters.iter_mut().map(|parameter| (&mut parameter.variable, &mut parameter.annotations)).unzip();
        let (of_techniques, passes): (Vec<_>, Vec<_>) =
            effect.techniques.iter_mut().map(|technique| (&mut technique.annotations, &mut technique.passes)).unzip();
        let of_passes = passes.into_iter().flatten().map(|pass| &mut pass.annotations);
        let annotations = annotations.into_iter().chain(of_techniques).chain(of_passes).flatten();
        for (variable, storage) in variables.into_iter().chain(annotations).zip(self.catalog.storages()) {
            variable.numbers = storage.numbers.iter().map(Cell::get).collect();
            for (index, object) in variable.objects.iter_mut().enumerate() {
                if let Held::String(text) = storage.object(index) {
                    *object = Object::String(CStr::to_owned(&text));
                }
            }
        }
    }
}

type This = *mut Boxed<EffectCompiler>;

// SAFETY: the vtable is the interface's. Its functions take a compiler, or any object that starts with a catalog.
unsafe impl Class for EffectCompiler {
    type Interface = ID3DXEffectCompiler;

    fn vtable() -> usize {
        // SAFETY: as above.
        static VTABLE: Lazy<usize> = Lazy::new(|| unsafe {
            effect_vtable!(ID3DXEffectCompilerVtbl: {SetLiteral GetLiteral CompileEffect CompileShader})
        });
        *VTABLE
    }
}

// In each `unsafe` block below, `this` is a living compiler, and the pointers are as the header says.

unsafe extern "C" fn GetPassDesc(this: This, handle: D3DXHANDLE, desc: *mut D3DXPASS_DESC) -> HRESULT {
    guard("GetPassDesc", || unsafe {
        args::write("pDesc", desc, || Ok(describe_pass(Boxed::value(this).catalog.pass(Handle::new(handle))?.0)))
    })
}

unsafe extern "C" fn SetLiteral(this: This, handle: D3DXHANDLE, is_literal: BOOL) -> HRESULT {
    guard("SetLiteral", || {
        let parameter = unsafe { Boxed::value(this).catalog.parameter(Handle::new(handle)) }?;
        if parameter.index.is_none() || parameter.extent.objects != 0 {
            return Err(parameter.is_not("a whole parameter of numbers"));
        }
        let others = parameter.flags.get() & !D3DX_PARAMETER_LITERAL;
        parameter.flags.set(if is_literal == 0 { others } else { others | D3DX_PARAMETER_LITERAL });
        Ok(())
    })
}

unsafe extern "C" fn GetLiteral(this: This, handle: D3DXHANDLE, is_literal: *mut BOOL) -> HRESULT {
    guard("GetLiteral", || unsafe {
        let flags = Boxed::value(this).catalog.parameter(Handle::new(handle))?.flags.get();
        args::write("pLiteral", is_literal, || Ok(BOOL::from(flags & D3DX_PARAMETER_LITERAL != 0)))
    })
}

unsafe extern "C" fn CompileEffect(
    this: This,
    flags: u32,
    binary: *mut *mut ID3DXBuffer,
    messages: *mut *mut ID3DXBuffer,
) -> HRESULT {
    guard("CompileEffect", || unsafe {
        let compiler = Boxed::value(this);
        let messages = Messages::new(messages);
        args::create("ppEffect", binary, || {
            let mut effect = compiler.compile(flags, &messages, |compiler| compiler.effect())?;
            compiler.take_values(&mut effect);
            Ok(Buffer::from_bytes(&effect.write())?.into_raw().cast())
        })
    })
}

unsafe extern "C" fn CompileShader(
    this: This,
    function: D3DXHANDLE,
    profile: *const c_char,
    flags: u32,
    shader: *mut *mut ID3DXBuffer,
    messages: *mut *mut ID3DXBuffer,
    constants: *mut *mut ID3DXConstantTable,
) -> HRESULT {
    guard("CompileShader", || unsafe {
        let compiler = Boxed::value(this);
        let messages = Messages::new(messages);
        args::write_if_given(shader, ptr::null_mut());
        args::write_if_given(constants, ptr::null_mut());
        let function = compiler.catalog.function(Handle::new(function))?.name.as_deref().unwrap_or_default();
        let profile = optional_name(profile).ok_or_else(|| invalid!("pTarget is NULL"))?;
        let make = |mut compiler: Compiler| compiler.shader(&function.to_string_lossy(), &profile.to_string_lossy());
        let tokens = compiler.compile(flags, &messages, make)?;
        let buffer = Buffer::from_bytes(&to_bytes(&tokens))?;
        if !constants.is_null()
            && let Some(table) = ConstantTable::of_shader(&tokens)?
        {
            args::write_if_given(constants, table.into_raw());
        }
        if !shader.is_null() {
            args::write_if_given(shader, buffer.into_raw());
        }
        Ok(())
    })
}
