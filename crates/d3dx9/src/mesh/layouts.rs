//! The functions on FVF codes and declarations.

use d3d9_wgpu_assets::mesh::{Layout, vertex_size};
use d3d9_wgpu_com::args;
use d3d9_wgpu_com::guard::{Plain, guard};
use d3d9_wgpu_data::vertex::fvf;
use d3d9_wgpu_sys::{D3DVERTEXELEMENT9, HRESULT, invalid};

use super::arguments;

prototypes!(D3DXDeclaratorFromFVF D3DXFVFFromDeclarator D3DXGenerateOutputDecl);
prototypes!(D3DXGetDeclLength D3DXGetDeclVertexSize D3DXGetFVFVertexSize);

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXDeclaratorFromFVF(code: u32, declaration: *mut D3DVERTEXELEMENT9) -> HRESULT {
    guard("D3DXDeclaratorFromFVF", || unsafe { arguments::give_layout(&Layout::from_fvf(code)?, declaration) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXFVFFromDeclarator(declaration: *const D3DVERTEXELEMENT9, code: *mut u32) -> HRESULT {
    let find = || {
        let layout = unsafe { arguments::layout(declaration) }?;
        layout.fvf().ok_or_else(|| invalid!("no FVF has these elements, in this order and without padding"))
    };
    guard("D3DXFVFFromDeclarator", || unsafe { args::write("pFVF", code, find) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXGenerateOutputDecl(
    output: *mut D3DVERTEXELEMENT9,
    input: *const D3DVERTEXELEMENT9,
) -> HRESULT {
    guard("D3DXGenerateOutputDecl", || unsafe {
        arguments::give_layout(&Layout::tessellated(&arguments::elements(input)?)?, output)
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXGetDeclLength(declaration: *const D3DVERTEXELEMENT9) -> u32 {
    guard("D3DXGetDeclLength", || Ok(Plain(unsafe { arguments::elements(declaration) }?.len() as u32)))
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXGetDeclVertexSize(declaration: *const D3DVERTEXELEMENT9, stream: u32) -> u32 {
    guard("D3DXGetDeclVertexSize", || Ok(Plain(vertex_size(&unsafe { arguments::elements(declaration) }?, stream))))
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXGetFVFVertexSize(code: u32) -> u32 {
    fvf::vertex_size(code)
}
