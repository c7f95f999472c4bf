//! A refusal: the HRESULT that the caller gets, and a sentence that names the cause.

use std::fmt;

use crate::HRESULT;

pub type Result<T = ()> = std::result::Result<T, Error>;

/// Boxed, so that a successful call returns one word.
#[derive(Debug)]
pub struct Error(Box<(HRESULT, String)>);

impl Error {
    #[cold]
    pub fn new(code: HRESULT, reason: impl fmt::Display) -> Self {
        Self(Box::new((code, reason.to_string())))
    }

    pub fn code(&self) -> HRESULT {
        self.0.0
    }

    pub fn reason(&self) -> &str {
        &self.0.1
    }
}

/// `D3DERR_INVALIDCALL`, with a formatted reason that names the argument and the rule.
#[macro_export]
macro_rules! invalid {
    ($($reason:tt)*) => {
        $crate::error::Error::new($crate::D3DERR_INVALIDCALL, format_args!($($reason)*))
    };
}
