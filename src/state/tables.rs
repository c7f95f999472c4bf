//! One row for each render, stage and sampler state: its default, its state blocks, and what a change makes dirty.

use super::{Dirty, MAX_POINT_SIZE, RENDER_STATES, SAMPLER_STATES, STAGE_STATES};
use crate::sys::*;

/// Which of `D3DSBT_VERTEXSTATE` and `D3DSBT_PIXELSTATE` hold a state. `D3DSBT_ALL` holds every one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Group {
    Neither,
    Vertex,
    Pixel,
    Both,
}

impl Group {
    pub fn is_in(self, block: D3DSTATEBLOCKTYPE) -> bool {
        match block {
            D3DSBT_VERTEXSTATE => matches!(self, Self::Vertex | Self::Both),
            D3DSBT_PIXELSTATE => matches!(self, Self::Pixel | Self::Both),
            _ => true,
        }
    }
}

/// The state's number, its default, the blocks that hold it, and what a change of it makes dirty.
type Row = (u32, u32, Group, Dirty);

/// The rows, and their columns spread out by state number.
pub struct Table<const STATES: usize> {
    rows: &'static [Row],
    pub defaults: [u32; STATES],
    pub raises: [Dirty; STATES],
}

impl<const STATES: usize> Table<STATES> {
    const fn new(rows: &'static [Row]) -> Self {
        let mut table = Self { rows, defaults: [0; STATES], raises: [Dirty::empty(); STATES] };
        let mut rest = rows;
        while let [(kind, default, _, raises), tail @ ..] = rest {
            table.defaults[*kind as usize] = *default;
            table.raises[*kind as usize] = *raises;
            rest = tail;
        }
        table
    }

    /// The states that a kind of block holds.
    pub fn members(&self, block: D3DSTATEBLOCKTYPE) -> impl Iterator<Item = u8> {
        self.rows.iter().filter(move |(_, _, group, _)| group.is_in(block)).map(|(kind, ..)| *kind as u8)
    }
}

const ONE: u32 = 1f32.to_bits();

pub static RENDER: Table<RENDER_STATES> = Table::new(&[
    (D3DRS_ZENABLE, D3DZB_FALSE, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_FILLMODE, D3DFILL_SOLID, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_SHADEMODE, D3DSHADE_GOURAUD, Group::Both, Dirty::PROGRAM),
    (D3DRS_ZWRITEENABLE, 1, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_ALPHATESTENABLE, 0, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_LASTPIXEL, 1, Group::Pixel, Dirty::empty()),
    (D3DRS_SRCBLEND, D3DBLEND_ONE, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_DESTBLEND, D3DBLEND_ZERO, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_CULLMODE, D3DCULL_CCW, Group::Vertex, Dirty::PIPELINE),
    (D3DRS_ZFUNC, D3DCMP_LESSEQUAL, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_ALPHAREF, 0, Group::Pixel, Dirty::SHADING),
    (D3DRS_ALPHAFUNC, D3DCMP_ALWAYS, Group::Pixel, Dirty::PIPELINE.union(Dirty::SHADING)),
    (D3DRS_DITHERENABLE, 0, Group::Pixel, Dirty::empty()),
    (D3DRS_ALPHABLENDENABLE, 0, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_FOGENABLE, 0, Group::Vertex, Dirty::PROGRAM),
    (D3DRS_SPECULARENABLE, 0, Group::Vertex, Dirty::PROGRAM),
    (D3DRS_FOGCOLOR, 0, Group::Vertex, Dirty::SHADING),
    (D3DRS_FOGTABLEMODE, D3DFOG_NONE, Group::Vertex, Dirty::PROGRAM.union(Dirty::SHADING)),
    (D3DRS_FOGSTART, 0, Group::Both, Dirty::SHADING),
    (D3DRS_FOGEND, ONE, Group::Both, Dirty::SHADING),
    (D3DRS_FOGDENSITY, ONE, Group::Both, Dirty::SHADING),
    (D3DRS_RANGEFOGENABLE, 0, Group::Vertex, Dirty::PROGRAM),
    (D3DRS_STENCILENABLE, 0, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_STENCILFAIL, D3DSTENCILOP_KEEP, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_STENCILZFAIL, D3DSTENCILOP_KEEP, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_STENCILPASS, D3DSTENCILOP_KEEP, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_STENCILFUNC, D3DCMP_ALWAYS, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_STENCILREF, 0, Group::Pixel, Dirty::REFERENCES),
    (D3DRS_STENCILMASK, u32::MAX, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_STENCILWRITEMASK, u32::MAX, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_TEXTUREFACTOR, u32::MAX, Group::Pixel, Dirty::SHADING),
    (D3DRS_WRAP0, 0, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_WRAP1, 0, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_WRAP2, 0, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_WRAP3, 0, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_WRAP4, 0, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_WRAP5, 0, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_WRAP6, 0, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_WRAP7, 0, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_CLIPPING, 1, Group::Vertex, Dirty::PIPELINE.union(Dirty::PROGRAM)),
    (D3DRS_LIGHTING, 1, Group::Vertex, Dirty::PROGRAM),
    (D3DRS_AMBIENT, 0, Group::Vertex, Dirty::LIGHTING),
    (D3DRS_FOGVERTEXMODE, D3DFOG_NONE, Group::Vertex, Dirty::PROGRAM.union(Dirty::SHADING)),
    (D3DRS_COLORVERTEX, 1, Group::Vertex, Dirty::PROGRAM),
    (D3DRS_LOCALVIEWER, 1, Group::Vertex, Dirty::PROGRAM),
    (D3DRS_NORMALIZENORMALS, 0, Group::Vertex, Dirty::PROGRAM),
    (D3DRS_DIFFUSEMATERIALSOURCE, D3DMCS_COLOR1, Group::Vertex, Dirty::PROGRAM),
    (D3DRS_SPECULARMATERIALSOURCE, D3DMCS_COLOR2, Group::Vertex, Dirty::PROGRAM),
    (D3DRS_AMBIENTMATERIALSOURCE, D3DMCS_MATERIAL, Group::Vertex, Dirty::PROGRAM),
    (D3DRS_EMISSIVEMATERIALSOURCE, D3DMCS_MATERIAL, Group::Vertex, Dirty::PROGRAM),
    (D3DRS_VERTEXBLEND, D3DVBF_DISABLE, Group::Vertex, Dirty::PROGRAM),
    (D3DRS_CLIPPLANEENABLE, 0, Group::Vertex, Dirty::PROGRAM.union(Dirty::SHADING)),
    (D3DRS_POINTSIZE, ONE, Group::Vertex, Dirty::SHADING),
    (D3DRS_POINTSIZE_MIN, ONE, Group::Vertex, Dirty::SHADING),
    (D3DRS_POINTSPRITEENABLE, 0, Group::Vertex, Dirty::PROGRAM),
    (D3DRS_POINTSCALEENABLE, 0, Group::Vertex, Dirty::PROGRAM),
    (D3DRS_POINTSCALE_A, ONE, Group::Vertex, Dirty::SHADING),
    (D3DRS_POINTSCALE_B, 0, Group::Vertex, Dirty::SHADING),
    (D3DRS_POINTSCALE_C, 0, Group::Vertex, Dirty::SHADING),
    (D3DRS_MULTISAMPLEANTIALIAS, 1, Group::Vertex, Dirty::PIPELINE),
    (D3DRS_MULTISAMPLEMASK, u32::MAX, Group::Vertex, Dirty::PIPELINE),
    (D3DRS_PATCHEDGESTYLE, D3DPATCHEDGE_DISCRETE, Group::Vertex, Dirty::empty()),
    (D3DRS_DEBUGMONITORTOKEN, D3DDMT_ENABLE, Group::Neither, Dirty::empty()),
    (D3DRS_POINTSIZE_MAX, MAX_POINT_SIZE.to_bits(), Group::Vertex, Dirty::SHADING),
    (D3DRS_INDEXEDVERTEXBLENDENABLE, 0, Group::Vertex, Dirty::PROGRAM),
    (D3DRS_COLORWRITEENABLE, 0xf, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_TWEENFACTOR, 0, Group::Vertex, Dirty::SHADING),
    (D3DRS_BLENDOP, D3DBLENDOP_ADD, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_POSITIONDEGREE, D3DDEGREE_CUBIC, Group::Vertex, Dirty::empty()),
    (D3DRS_NORMALDEGREE, D3DDEGREE_LINEAR, Group::Vertex, Dirty::empty()),
    (D3DRS_SCISSORTESTENABLE, 0, Group::Pixel, Dirty::VIEWPORT),
    (D3DRS_SLOPESCALEDEPTHBIAS, 0, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_ANTIALIASEDLINEENABLE, 0, Group::Pixel, Dirty::empty()),
    (D3DRS_MINTESSELLATIONLEVEL, ONE, Group::Vertex, Dirty::empty()),
    (D3DRS_MAXTESSELLATIONLEVEL, ONE, Group::Vertex, Dirty::empty()),
    (D3DRS_ADAPTIVETESS_X, 0, Group::Vertex, Dirty::empty()),
    (D3DRS_ADAPTIVETESS_Y, 0, Group::Vertex, Dirty::PIPELINE),
    (D3DRS_ADAPTIVETESS_Z, ONE, Group::Vertex, Dirty::empty()),
    (D3DRS_ADAPTIVETESS_W, 0, Group::Vertex, Dirty::empty()),
    (D3DRS_ENABLEADAPTIVETESSELLATION, 0, Group::Vertex, Dirty::empty()),
    (D3DRS_TWOSIDEDSTENCILMODE, 0, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_CCW_STENCILFAIL, D3DSTENCILOP_KEEP, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_CCW_STENCILZFAIL, D3DSTENCILOP_KEEP, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_CCW_STENCILPASS, D3DSTENCILOP_KEEP, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_CCW_STENCILFUNC, D3DCMP_ALWAYS, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_COLORWRITEENABLE1, 0xf, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_COLORWRITEENABLE2, 0xf, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_COLORWRITEENABLE3, 0xf, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_BLENDFACTOR, u32::MAX, Group::Pixel, Dirty::REFERENCES),
    (D3DRS_SRGBWRITEENABLE, 0, Group::Pixel, Dirty::TARGETS),
    (D3DRS_DEPTHBIAS, 0, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_WRAP8, 0, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_WRAP9, 0, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_WRAP10, 0, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_WRAP11, 0, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_WRAP12, 0, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_WRAP13, 0, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_WRAP14, 0, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_WRAP15, 0, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_SEPARATEALPHABLENDENABLE, 0, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_SRCBLENDALPHA, D3DBLEND_ONE, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_DESTBLENDALPHA, D3DBLEND_ZERO, Group::Pixel, Dirty::PIPELINE),
    (D3DRS_BLENDOPALPHA, D3DBLENDOP_ADD, Group::Pixel, Dirty::PIPELINE),
]);

/// `State::new` sets the defaults that differ by stage.
pub static STAGE: Table<STAGE_STATES> = Table::new(&[
    (D3DTSS_COLOROP, D3DTOP_DISABLE, Group::Pixel, Dirty::PROGRAM),
    (D3DTSS_COLORARG1, D3DTA_TEXTURE, Group::Pixel, Dirty::PROGRAM),
    (D3DTSS_COLORARG2, D3DTA_CURRENT, Group::Pixel, Dirty::PROGRAM),
    (D3DTSS_ALPHAOP, D3DTOP_DISABLE, Group::Pixel, Dirty::PROGRAM),
    (D3DTSS_ALPHAARG1, D3DTA_TEXTURE, Group::Pixel, Dirty::PROGRAM),
    (D3DTSS_ALPHAARG2, D3DTA_CURRENT, Group::Pixel, Dirty::PROGRAM),
    (D3DTSS_BUMPENVMAT00, 0, Group::Pixel, Dirty::SHADING),
    (D3DTSS_BUMPENVMAT01, 0, Group::Pixel, Dirty::SHADING),
    (D3DTSS_BUMPENVMAT10, 0, Group::Pixel, Dirty::SHADING),
    (D3DTSS_BUMPENVMAT11, 0, Group::Pixel, Dirty::SHADING),
    (D3DTSS_TEXCOORDINDEX, 0, Group::Both, Dirty::PROGRAM),
    (D3DTSS_BUMPENVLSCALE, 0, Group::Pixel, Dirty::SHADING),
    (D3DTSS_BUMPENVLOFFSET, 0, Group::Pixel, Dirty::SHADING),
    (D3DTSS_TEXTURETRANSFORMFLAGS, D3DTTFF_DISABLE, Group::Both, Dirty::PROGRAM),
    (D3DTSS_COLORARG0, D3DTA_CURRENT, Group::Pixel, Dirty::PROGRAM),
    (D3DTSS_ALPHAARG0, D3DTA_CURRENT, Group::Pixel, Dirty::PROGRAM),
    (D3DTSS_RESULTARG, D3DTA_CURRENT, Group::Pixel, Dirty::PROGRAM),
    (D3DTSS_CONSTANT, 0, Group::Pixel, Dirty::SHADING),
]);

const SAMPLING: Dirty = Dirty::TEXTURES.union(Dirty::SAMPLER_STATES);

pub static SAMPLER: Table<SAMPLER_STATES> = Table::new(&[
    (D3DSAMP_ADDRESSU, D3DTADDRESS_WRAP, Group::Pixel, SAMPLING),
    (D3DSAMP_ADDRESSV, D3DTADDRESS_WRAP, Group::Pixel, SAMPLING),
    (D3DSAMP_ADDRESSW, D3DTADDRESS_WRAP, Group::Pixel, SAMPLING),
    (D3DSAMP_BORDERCOLOR, 0, Group::Pixel, SAMPLING.union(Dirty::SHADING)),
    (D3DSAMP_MAGFILTER, D3DTEXF_POINT, Group::Pixel, SAMPLING),
    (D3DSAMP_MINFILTER, D3DTEXF_POINT, Group::Pixel, SAMPLING),
    (D3DSAMP_MIPFILTER, D3DTEXF_NONE, Group::Pixel, SAMPLING),
    (D3DSAMP_MIPMAPLODBIAS, 0, Group::Pixel, SAMPLING.union(Dirty::SHADING)),
    (D3DSAMP_MAXMIPLEVEL, 0, Group::Pixel, SAMPLING),
    (D3DSAMP_MAXANISOTROPY, 1, Group::Pixel, SAMPLING),
    (D3DSAMP_SRGBTEXTURE, 0, Group::Pixel, SAMPLING),
    (D3DSAMP_ELEMENTINDEX, 0, Group::Pixel, Dirty::empty()),
    (D3DSAMP_DMAPOFFSET, 0, Group::Vertex, Dirty::empty()),
]);
