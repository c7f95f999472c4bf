//! A source as a program passes it: its text or its file, its macros, and the handler of its includes.

use std::borrow::Cow;
use std::ffi::{CStr, CString, c_char, c_void};
use std::path::Path;
use std::ptr::{self, NonNull};

use d3d9_wgpu_com::args;
use d3d9_wgpu_compiler::job::{Job, Outcome};
use d3d9_wgpu_compiler::preprocess::{Define, Folders, IncludeKind, Included, Includer, Input};
use d3d9_wgpu_sys::d3dx9::{D3DXINC_LOCAL, D3DXINC_SYSTEM, D3DXMACRO, ID3DXInclude};
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::{E_FAIL, HRESULT};

use crate::files;
use crate::text::{self, Character};

/// It borrows from the arguments of one call.
pub struct Text<'a> {
    name: Vec<u8>,
    bytes: Cow<'a, [u8]>,
    defines: Vec<Define<'a>>,
    includer: Box<dyn Includer>,
}

impl<'a> Text<'a> {
    /// Without a handler, includes are looked for in the current folder.
    ///
    /// # Safety
    /// During `'a`, `defines` is NULL or a list that ends in a NULL name, and `include` is NULL or a handler.
    pub unsafe fn in_memory(bytes: Cow<'a, [u8]>, defines: *const D3DXMACRO, include: *mut ID3DXInclude) -> Self {
        let includer = match NonNull::new(include) {
            Some(object) => Box::new(Handler { object, main_file: None, open: Vec::new() }),
            None => folders(Path::new("")),
        };
        // SAFETY: the caller's promise.
        Self { name: b"memory".to_vec(), bytes, defines: unsafe { macros(defines) }, includer }
    }

    /// Reads the file, through the handler if there is one. Without one, includes are looked for beside the file.
    ///
    /// # Safety
    /// As for [`Self::in_memory`], and `path` is NULL or a string.
    pub unsafe fn from_file<C: Character>(
        path: *const C,
        defines: *const D3DXMACRO,
        include: *mut ID3DXInclude,
    ) -> Result<Self> {
        // SAFETY: the caller's promise.
        let units = unsafe { text::units("pSrcFile", path) }?;
        // SAFETY: as above.
        let defines = unsafe { macros(defines) };
        let Some(object) = NonNull::new(include) else {
            let path = C::to_path(units);
            let bytes = files::read(&path, E_FAIL)?.into();
            return Ok(Self { name: Vec::new(), bytes, defines, includer: folders(&path) }.named(&path));
        };
        let name = match size_of::<C>() {
            // SAFETY: it is a string of bytes.
            1 => unsafe { CStr::from_ptr(path.cast()) }.to_bytes().to_vec(),
            _ => C::decode(units).into_bytes(),
        };
        let mut handler = Handler { object, main_file: None, open: Vec::new() };
        let file = handler
            .open(&name, IncludeKind::Local)
            .map_err(|reason| Error::new(E_FAIL, format_args!("{} cannot be read: {reason}", C::decode(units))))?;
        handler.main_file = handler.open.pop();
        Ok(Self { name, bytes: file.text.into(), defines, includer: Box::new(handler) })
    }

    /// Gives the name that messages use.
    pub fn named(self, path: &Path) -> Self {
        Self { name: path.as_os_str().as_encoded_bytes().to_vec(), ..self }
    }

    /// Takes includes from the folder of `path`, and from the current one.
    pub fn with_folders(self, path: &Path) -> Self {
        Self { includer: folders(path), ..self }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn input(&mut self) -> Input<'_> {
        Input {
            name: &self.name,
            defines: &self.defines,
            includer: Some(&mut *self.includer),
            ..Input::new(&self.bytes)
        }
    }

    pub fn run(mut self, job: Job) -> Outcome {
        job.run(self.input())
    }
}

fn folders(main_file: &Path) -> Box<dyn Includer> {
    Box::new(Folders::new(&files::resolve(main_file), Vec::new(), files::read_included))
}

/// # Safety
/// `list` is NULL or ends in a NULL name, and stays unchanged during `'a`.
unsafe fn macros<'a>(list: *const D3DXMACRO) -> Vec<Define<'a>> {
    if list.is_null() {
        return Vec::new();
    }
    // SAFETY: the reading stops at the NULL name, and each pointer is NULL or a string.
    let define = |index| unsafe {
        let entry = list.add(index).read_unaligned();
        let name = text::optional_name(entry.Name)?.to_bytes();
        Some(Define { name, value: text::optional_name(entry.Definition).unwrap_or_default().to_bytes() })
    };
    (0..).map_while(define).collect()
}

/// The application's `ID3DXInclude`.
struct Handler {
    object: NonNull<ID3DXInclude>,
    /// What it gave for the source itself. As in Microsoft's D3DX, that is no file's parent.
    main_file: Option<*const c_void>,
    /// What it gave for each included file that is open. Handlers find a file's folder by the last of these.
    open: Vec<*const c_void>,
}

impl Includer for Handler {
    fn open(&mut self, name: &[u8], kind: IncludeKind) -> std::result::Result<Included, String> {
        let terminated = CString::new(name).map_err(|_| "its name has a NUL")?;
        let kind = if kind == IncludeKind::Local { D3DXINC_LOCAL } else { D3DXINC_SYSTEM };
        let parent = self.open.last().copied().unwrap_or(ptr::null());
        let object = self.object.as_ptr();
        let mut data = ptr::null();
        let mut size = 0;
        // SAFETY: the object lives during the call that it was passed to.
        let code = unsafe {
            let open = (*(*object).lpVtbl).Open.ok_or("the include handler has no Open")?;
            open(object, kind, terminated.as_ptr().cast::<c_char>(), parent, &raw mut data, &raw mut size)
        };
        if code < 0 {
            return Err(format!("the include handler returned {code:#010x}"));
        }
        self.open.push(data);
        // SAFETY: the handler has given so many bytes.
        match unsafe { args::slice("what the include handler gave", data.cast::<u8>(), size as usize) } {
            Ok(text) => Ok(Included { name: name.to_vec(), text: text.into_owned() }),
            Err(error) => {
                self.close();
                Err(error.reason().to_owned())
            }
        }
    }

    fn close(&mut self) {
        let object = self.object.as_ptr();
        // SAFETY: as in `open`, and the data is closed once.
        unsafe {
            if let Some(data) = self.open.pop()
                && let Some(close) = (*(*object).lpVtbl).Close
            {
                close(object, data);
            }
        }
    }
}

impl Drop for Handler {
    fn drop(&mut self) {
        self.open.splice(..0, self.main_file);
        while !self.open.is_empty() {
            self.close();
        }
    }
}

/// The refusal of a source, whose reason is the error among its messages.
pub fn refusal(code: HRESULT, messages: &str) -> Error {
    Error::new(code, messages.lines().last().unwrap_or_default())
}
