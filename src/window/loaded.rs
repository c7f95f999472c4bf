//! The window toolkits that the program has already loaded.
//!
//! A toolkit keeps its windows in its own globals, so only the program's own copy knows them. None is ever linked, or
//! loaded from here: the loader's list is searched by name, and the functions are looked up in what it finds.

use std::sync::Arc;

use libloading::Library;

/// Declares a table of C functions, and `load`, which fills it from a library that has them all.
/// A function is declared safe where any arguments are.
macro_rules! functions {
    ($visibility:vis struct $table:ident { $($(#[$condition:meta])? $field:ident = $symbol:literal: $signature:ty,)* }) => {
        $visibility struct $table {
            $($(#[$condition])? $field: $signature,)*
            _keeps_loaded: std::sync::Arc<libloading::Library>,
        }

        impl $table {
            $visibility fn load(library: &std::sync::Arc<libloading::Library>) -> Option<Self> {
                Some(Self {
                    // SAFETY: the signature is the documented one, and the table keeps the library loaded.
                    $($(#[$condition])? $field: *unsafe { library.get::<$signature>(concat!($symbol, "\0").as_bytes()) }.ok()?,)*
                    _keeps_loaded: library.clone(),
                })
            }
        }
    };
}
pub(super) use functions;

/// The loaded libraries with `name` in their file's name, however they were loaded, or else the program itself.
pub fn libraries(name: &str) -> impl Iterator<Item = Arc<Library>> {
    let named = system::named(name);
    let program = if named.is_empty() { system::program() } else { None };
    named.into_iter().chain(program).map(Into::into)
}

/// Whether `length` bytes at an address that may be anything can be read.
pub use system::is_readable;

#[cfg(windows)]
mod system {
    use std::ffi::c_void;

    use libloading::os::windows::Library;
    use windows_sys::Win32::System::Memory::IsBadReadPtr;

    pub fn named(name: &str) -> Vec<libloading::Library> {
        let open = |suffix| Library::open_already_loaded(format!("{name}{suffix}.dll")).ok();
        ["", "d", "3"].into_iter().filter_map(open).map(Into::into).collect()
    }

    pub fn program() -> Option<libloading::Library> {
        // `Library::this` holds no reference, so that closing it would release one too many.
        Library::open_already_loaded(std::env::current_exe().ok()?).ok().map(Into::into)
    }

    pub fn is_readable(start: *const c_void, length: usize) -> bool {
        // SAFETY: the function exists to take any address.
        unsafe { IsBadReadPtr(start, length) == 0 }
    }
}

#[cfg(unix)]
mod system {
    use std::ffi::{CStr, c_char, c_void};
    use std::os::fd::AsRawFd;
    use std::path::{Path, PathBuf};

    use libloading::os::unix::{Library, RTLD_LAZY};

    pub fn named(name: &str) -> Vec<libloading::Library> {
        let has_name = |path: &PathBuf| path.file_name().is_some_and(|file| file.to_string_lossy().contains(name));
        // SAFETY: with RTLD_NOLOAD no initialiser runs.
        let open = |path| unsafe { Library::open(Some(path), RTLD_LAZY | libc::RTLD_NOLOAD) }.ok();
        loaded_paths().into_iter().filter(has_name).filter_map(open).map(Into::into).collect()
    }

    pub fn program() -> Option<libloading::Library> {
        Some(Library::this().into())
    }

    /// The kernel reports a bad address as an error, where reading it here would be a fault.
    pub fn is_readable(start: *const c_void, length: usize) -> bool {
        std::io::pipe().is_ok_and(|(_reader, writer)| {
            // SAFETY: the kernel checks the address; the callers' lengths are well within a pipe's capacity.
            unsafe { libc::write(writer.as_raw_fd(), start, length) == length.cast_signed() }
        })
    }

    /// # Safety
    /// `name` is null or a C string.
    unsafe fn to_path(name: *const c_char) -> Option<PathBuf> {
        use std::os::unix::ffi::OsStrExt;
        // SAFETY: the caller's promise.
        let name = (!name.is_null()).then(|| unsafe { CStr::from_ptr(name) })?;
        Some(Path::new(std::ffi::OsStr::from_bytes(name.to_bytes())).into())
    }

    #[cfg(not(target_vendor = "apple"))]
    fn loaded_paths() -> Vec<PathBuf> {
        /// # Safety
        /// `object` describes a loaded object, and `paths` points at a `Vec<PathBuf>`.
        unsafe extern "C" fn collect(object: *mut libc::dl_phdr_info, _: usize, paths: *mut c_void) -> libc::c_int {
            // SAFETY: the loader describes a loaded object, and `paths` is the vector below.
            unsafe { (*paths.cast::<Vec<PathBuf>>()).extend(to_path((*object).dlpi_name)) };
            0
        }
        let mut paths = Vec::<PathBuf>::new();
        // SAFETY: the callback is given the type that it expects.
        unsafe { libc::dl_iterate_phdr(Some(collect), (&raw mut paths).cast()) };
        paths
    }

    #[cfg(target_vendor = "apple")]
    fn loaded_paths() -> Vec<PathBuf> {
        unsafe extern "C" {
            safe fn _dyld_image_count() -> u32;
            safe fn _dyld_get_image_name(index: u32) -> *const c_char;
        }
        // SAFETY: the loader returns a C string, or null for an index that has gone.
        (0.._dyld_image_count()).filter_map(|index| unsafe { to_path(_dyld_get_image_name(index)) }).collect()
    }
}
