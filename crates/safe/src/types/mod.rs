//! The values that calls take and give.
//!
//! An enumeration of Direct3D is a newtype with constants, not a Rust `enum`, because drivers add values of their own:
//! `Format::four_cc(b"INTZ")` is as good a format as `Format::D16`. A struct that calls pass often has the layout of
//! its C twin, and the rest are descriptors with a `Default`.

mod adapter;
mod descriptors;
mod enumerations;
mod format;
mod geometry;
mod presentation;
mod state_values;
mod states;
mod vertex;

pub use adapter::*;
pub use descriptors::*;
pub use enumerations::*;
pub use format::*;
pub use geometry::*;
pub use presentation::*;
pub use state_values::*;
pub use states::*;
pub use vertex::*;

/// Declares a newtype for one of Direct3D's enumerations, with a constant for each row.
macro_rules! enumeration {
    ($(#[$attribute:meta])* $name:ident($number:ty) { $($(#[$row:meta])* $constant:ident = $value:expr,)* }) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, bytemuck::Pod, bytemuck::Zeroable)]
        #[repr(transparent)]
        pub struct $name(pub $number);

        impl $name {
            $($(#[$row])* pub const $constant: Self = Self($value as $number);)*
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                match *self {
                    $(Self::$constant => out.write_str(stringify!($constant)),)*
                    Self(number) => write!(out, "{}({number:#x})", stringify!($name)),
                }
            }
        }
    };
}

/// Declares a struct with the layout of a C struct. Each field names its twin, and the compiler checks the offsets.
macro_rules! mirror {
    (
        $(#[$attribute:meta])*
        $name:ident = $raw:ident { $($(#[$row:meta])* $field:ident: $kind:ty = $twin:ident,)* }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
        #[repr(C)]
        pub struct $name {
            $($(#[$row])* pub $field: $kind,)*
        }

        impl $crate::marshal::Mirror for $name {
            type Raw = $raw;
        }

        const _: () = {
            assert!(size_of::<$name>() == size_of::<$raw>() && align_of::<$name>() == align_of::<$raw>());
            $(assert!(std::mem::offset_of!($name, $field) == std::mem::offset_of!($raw, $twin));)*
        };
    };
}

use {enumeration, mirror};
