//! A refusal: the `HRESULT` that the caller gets, and a sentence that names the cause.
//!
//! Direct3D answers nearly every mistake with `D3DERR_INVALIDCALL`, so the code is for programs and the sentence is for
//! people.

use std::borrow::Cow;
use std::fmt;

use crate::HRESULT;

/// What a call gives, or its refusal.
pub type Result<T = ()> = std::result::Result<T, Error>;

/// Why a call was refused.
#[derive(Clone, PartialEq, Eq)]
pub struct Error(Box<Refusal>);

/// Boxed, so that a successful call returns one word.
#[derive(Clone, PartialEq, Eq)]
struct Refusal {
    code: HRESULT,
    reason: String,
}

impl Error {
    #[cold]
    pub fn new(code: HRESULT, reason: impl fmt::Display) -> Self {
        Self(Box::new(Refusal { code, reason: reason.to_string() }))
    }

    /// The code to compare with `D3DERR_DEVICELOST` and its kin.
    #[inline]
    pub fn code(&self) -> HRESULT {
        self.0.code
    }

    /// The sentence that names the cause.
    #[inline]
    pub fn reason(&self) -> &str {
        &self.0.reason
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} ({})", self.reason(), code_name(self.code()))
    }
}

/// The same as `Display`, since this is what `unwrap` and a failed `main` print.
impl fmt::Debug for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl std::error::Error for Error {}

/// `D3DERR_INVALIDCALL`, with a formatted reason that names the argument and the rule.
#[macro_export]
macro_rules! invalid {
    ($($reason:tt)*) => {
        $crate::error::Error::new($crate::D3DERR_INVALIDCALL, format_args!($($reason)*))
    };
}

macro_rules! with_names {
    ($($code:ident)*) => { &[$((crate::$code, stringify!($code))),*] };
}

const CODE_NAMES: &[(HRESULT, &str)] = with_names! {
    E_FAIL E_INVALIDARG E_NOINTERFACE E_NOTIMPL E_OUTOFMEMORY E_POINTER
    D3DERR_CONFLICTINGRENDERSTATE D3DERR_CONFLICTINGTEXTUREFILTER D3DERR_CONFLICTINGTEXTUREPALETTE D3DERR_DEVICEHUNG
    D3DERR_DEVICELOST D3DERR_DEVICENOTRESET D3DERR_DEVICEREMOVED D3DERR_DRIVERINTERNALERROR D3DERR_INVALIDCALL
    D3DERR_INVALIDDEVICE D3DERR_MOREDATA D3DERR_NOTAVAILABLE D3DERR_NOTFOUND D3DERR_OUTOFVIDEOMEMORY
    D3DERR_TOOMANYOPERATIONS D3DERR_UNSUPPORTEDTEXTUREFILTER D3DERR_WASSTILLDRAWING D3DERR_WRONGTEXTUREFORMAT
};

/// The name of a common failure, and the digits of any other code.
pub fn code_name(code: HRESULT) -> Cow<'static, str> {
    match CODE_NAMES.iter().find(|(known, _)| *known == code) {
        Some((_, name)) => Cow::Borrowed(name),
        None => Cow::Owned(format!("{code:#010x}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_prints_its_sentence_and_its_code() {
        assert_eq!(invalid!("Level {} is too high", 3).to_string(), "Level 3 is too high (D3DERR_INVALIDCALL)");
        assert_eq!(Error::new(0x8123_4567_u32.cast_signed(), "odd").to_string(), "odd (0x81234567)");
    }
}
