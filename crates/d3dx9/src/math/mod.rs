//! The exports of `d3dx9math.h`.
//!
//! Nearly all have one shape: they read some values, write one result through their first argument, and return that
//! pointer. Each of those is a row of [`functions!`] or [`arrays!`]. All inputs are read before the output is written,
//! so it may be one of them. NULL, at which Windows would crash, is refused: the result is NULL too.

/// Exports functions. In a row's expression, each argument is the value of what was passed.
macro_rules! functions {
    ($($name:ident($($argument:ident: $kind:ty),*) -> $output:ty = $value:expr;)*) => {
        prototypes!($($name)*);
        $(
            #[unsafe(no_mangle)]
            unsafe extern "system" fn $name(out: *mut $output, $($argument: $kind),*) -> *mut $output {
                // SAFETY: each pointer is NULL or points at a value of its type.
                unsafe {
                    $crate::math::values::answer(stringify!($name), out, || {
                        $(let $argument = $crate::math::values::Argument::get($argument, stringify!($argument))?;)*
                        Ok($value)
                    })
                }
            }
        )*
    };
}

/// Exports pairs of functions that send one value, and an array of them, through a matrix.
macro_rules! arrays {
    ($($single:ident, $array:ident($input:ty) -> $output:ty = $transform:expr;)*) => {
        functions! {
            $($single(value: *const $input, matrix: *const D3DXMATRIX) -> $output = $transform(value, &matrix);)*
        }
        prototypes!($($array)*);
        $(
            #[unsafe(no_mangle)]
            unsafe extern "system" fn $array(
                out: *mut $output,
                out_stride: u32,
                values: *const $input,
                stride: u32,
                matrix: *const D3DXMATRIX,
                count: u32,
            ) -> *mut $output {
                let arrays = $crate::math::values::Arrays { out, out_stride, values, stride, count };
                // SAFETY: each array is NULL or has `count` items at its stride, and the matrix is NULL or one.
                unsafe {
                    arrays.map(stringify!($array), || {
                        let matrix = $crate::math::values::load("matrix", matrix)?;
                        Ok(move |value| $transform(value, &matrix))
                    })
                }
            }
        )*
    };
}

mod harmonics;
mod matrix;
mod quaternion;
mod stack;
pub mod values;
mod vector;
