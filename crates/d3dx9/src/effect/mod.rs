//! `d3dx9effect.h`: effects at run time.
//!
//! An effect is made from the compiler crate's model, whether that came from a binary or from source. The `catalog`
//! gives each parameter a `storage` and a `handle`. `link` then turns each pass into steps that point at the storages
//! they are computed from, and a `pass` sends to the `output` whatever has changed.

mod accessors;
mod blocks;
mod catalog;
mod choice;
mod code;
mod compiler;
mod create;
mod formula;
mod handle;
mod link;
mod lookups;
mod methods;
mod numbers;
mod objects;
mod output;
mod parameter;
mod pass;
mod placement;
mod pool;
mod runtime;
mod sampler;
mod shader;
mod storage;
mod values;

/// Builds a vtable that starts with the methods of `ID3DXBaseEffect`. `GetPassDesc` is the one in scope.
macro_rules! effect_vtable {
    ($table:ty: $own:tt) => {{
        use d3d9_wgpu_com::boxed::{AddRef, QueryInterface, Release};
        use $crate::effect::accessors::*;
        use $crate::effect::lookups::*;
        use $crate::effect::objects::*;

        d3d9_wgpu_com::vtable!($table:
            {GetDesc GetParameterDesc GetTechniqueDesc GetPassDesc GetFunctionDesc}
            {GetParameter GetParameterByName GetParameterBySemantic GetParameterElement}
            {GetTechnique GetTechniqueByName GetPass GetPassByName GetFunction GetFunctionByName}
            {GetAnnotation GetAnnotationByName SetValue GetValue}
            {SetBool GetBool SetBoolArray GetBoolArray SetInt GetInt SetIntArray GetIntArray}
            {SetFloat GetFloat SetFloatArray GetFloatArray SetVector GetVector SetVectorArray GetVectorArray}
            {SetMatrix GetMatrix SetMatrixArray GetMatrixArray SetMatrixPointerArray GetMatrixPointerArray}
            {SetMatrixTranspose GetMatrixTranspose SetMatrixTransposeArray GetMatrixTransposeArray}
            {SetMatrixTransposePointerArray GetMatrixTransposePointerArray}
            {SetString GetString SetTexture GetTexture GetPixelShader GetVertexShader SetArrayRange}
            $own
        )
    }};
}

use effect_vtable;
