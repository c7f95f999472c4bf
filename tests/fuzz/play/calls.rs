//! Sequences of calls on a small set of resources.
//!
//! A value is listed twice in a table to make device more likely. The findings replay only while the bytes are read in the
//! same order.

use super::*;

const fn four_cc(code: &[u8; 4]) -> D3DFORMAT {
    u32::from_le_bytes(*code)
}

#[rustfmt::skip]
const FORMATS: &[D3DFORMAT] = &[
    D3DFMT_A8R8G8B8, D3DFMT_A8R8G8B8, D3DFMT_A8R8G8B8, D3DFMT_X8R8G8B8, D3DFMT_X8R8G8B8, D3DFMT_R5G6B5, D3DFMT_R8G8B8,
    D3DFMT_A8, D3DFMT_L8, D3DFMT_P8, D3DFMT_V8U8, D3DFMT_A2R10G10B10, D3DFMT_R32F, D3DFMT_A16B16G16R16F,
    D3DFMT_A32B32G32R32F, D3DFMT_DXT1, D3DFMT_DXT5, D3DFMT_YUY2, D3DFMT_D24S8, D3DFMT_D24S8, D3DFMT_D16,
    D3DFMT_D16_LOCKABLE, D3DFMT_D32F_LOCKABLE, four_cc(b"INTZ"), four_cc(b"NULL"), four_cc(b"ATI2"), four_cc(b"YV12"),
];
#[rustfmt::skip]
const USAGES: &[u32] = &[
    0, 0, D3DUSAGE_RENDERTARGET, D3DUSAGE_RENDERTARGET, D3DUSAGE_DEPTHSTENCIL, D3DUSAGE_DYNAMIC, D3DUSAGE_AUTOGENMIPMAP,
    D3DUSAGE_AUTOGENMIPMAP | D3DUSAGE_RENDERTARGET,
];
const POOLS: &[D3DPOOL] =
    &[D3DPOOL_DEFAULT, D3DPOOL_DEFAULT, D3DPOOL_DEFAULT, D3DPOOL_MANAGED, D3DPOOL_SYSTEMMEM, D3DPOOL_SCRATCH];
const QUERIES: &[D3DQUERYTYPE] =
    &[D3DQUERYTYPE_EVENT, D3DQUERYTYPE_OCCLUSION, D3DQUERYTYPE_OCCLUSION, D3DQUERYTYPE_TIMESTAMP];
const TEXTURES: &[D3DRESOURCETYPE] = &[D3DRTYPE_TEXTURE, D3DRTYPE_VOLUMETEXTURE, D3DRTYPE_CUBETEXTURE];
const LOCKS: &[u32] = &[0, 0, D3DLOCK_DISCARD, D3DLOCK_NOOVERWRITE, D3DLOCK_READONLY, D3DLOCK_NO_DIRTY_UPDATE];

#[rustfmt::skip]
const SWITCHES: &[D3DRENDERSTATETYPE] = &[
    D3DRS_ZENABLE, D3DRS_ZWRITEENABLE, D3DRS_STENCILENABLE, D3DRS_STENCILPASS, D3DRS_ALPHABLENDENABLE, D3DRS_SRCBLEND,
    D3DRS_DESTBLEND, D3DRS_BLENDOP, D3DRS_ALPHATESTENABLE, D3DRS_FILLMODE, D3DRS_SHADEMODE, D3DRS_SRGBWRITEENABLE,
    D3DRS_SCISSORTESTENABLE, D3DRS_FOGENABLE, D3DRS_FOGTABLEMODE, D3DRS_CLIPPLANEENABLE, D3DRS_POINTSPRITEENABLE,
    D3DRS_COLORWRITEENABLE, D3DRS_DEPTHBIAS, D3DRS_SLOPESCALEDEPTHBIAS, D3DRS_POINTSIZE, D3DRS_SPECULARENABLE,
];

fn side(input: &mut Input) -> u32 {
    input.pick(&[1, 2, 3, 4, 8, 8, 16, 16, 16, 20, 33])
}

fn rect(input: &mut Input) -> Option<RECT> {
    let left = input.about(5).cast_signed();
    let top = input.about(5).cast_signed();
    let width = input.about(13).cast_signed();
    let height = input.about(13).cast_signed();
    (input.below(2) == 0).then_some(RECT {
        left,
        top,
        right: left.wrapping_add(width),
        bottom: top.wrapping_add(height),
    })
}

fn pointer<T>(value: &Option<T>) -> *const T {
    value.as_ref().map_or(null(), std::ptr::from_ref)
}

impl Stage {
    /// One of the objects of these types, or now and then NULL or any object.
    unsafe fn any<T>(&self, input: &mut Input, types: &[D3DRESOURCETYPE]) -> *mut T {
        let is_wild = input.below(32) == 0;
        let fitting = self.owned.iter().filter(|object| is_wild || types.contains(&GetType(**object)));
        input.pick(&fitting.chain(&[null_mut()]).copied().collect::<Vec<_>>()).cast()
    }

    unsafe fn create(&mut self, input: &mut Input) {
        let device = self.device;
        let width = side(input);
        let height = side(input);
        let format = input.pick(FORMATS);
        let usage = input.pick(USAGES);
        let pool = input.pick(POOLS);
        let levels = input.below(3);
        let samples = input.pick(&[0, 0, 4]);
        let length = input.pick(&[1, 6, 64, 1000, 4096]);
        let indices = input.pick(&[D3DFMT_INDEX16, D3DFMT_INDEX32]);
        let dynamic = usage & D3DUSAGE_DYNAMIC;
        let lockable = BOOL::from(levels == 0);
        let unshared = null_mut();
        match input.below(13) {
            0..=2 => {
                let texture =
                    self.make(|out| CreateTexture(device, width, height, levels, usage, format, pool, out, unshared));
                self.make(|out| GetSurfaceLevel(texture, input.below(2), out));
            }
            3 => {
                let cube =
                    self.make(|out| CreateCubeTexture(device, width, levels, usage, format, pool, out, unshared));
                self.make(|out| CubeTextureGetCubeMapSurface(cube, input.below(6), input.below(2), out));
            }
            4 => {
                self.make(|out| {
                    CreateVolumeTexture(device, width, height, 3, levels, dynamic, format, pool, out, unshared)
                });
            }
            5 => {
                self.make(|out| CreateRenderTarget(device, width, height, format, samples, 0, lockable, out, unshared));
            }
            6 => {
                self.make(|out| CreateDepthStencilSurface(device, width, height, format, samples, 0, 0, out, unshared));
            }
            7 => _ = self.make(|out| CreateOffscreenPlainSurface(device, width, height, format, pool, out, unshared)),
            8 => _ = self.make(|out| CreateVertexBuffer(device, length, dynamic, D3DFVF_XYZRHW, pool, out, unshared)),
            9 => _ = self.make(|out| CreateIndexBuffer(device, length, dynamic, indices, pool, out, unshared)),
            10 => _ = self.make(|out| CreateQuery(device, input.pick(QUERIES), out)),
            11 => _ = self.make(|out| CreateStateBlock(device, D3DSBT_ALL + levels, out)),
            _ if levels == 0 => _ = self.make(|out| GetDepthStencilSurface(device, out)),
            _ => _ = self.make(|out| GetRenderTarget(device, 0, out)),
        }
    }

    unsafe fn set(&mut self, input: &mut Input) {
        let device = self.device;
        match input.below(16) {
            0 | 1 => SetRenderState(device, input.pick(SWITCHES), input.about(8)),
            2 => SetRenderState(
                device,
                input.byte(),
                if input.below(2) == 0 { input.about(16) } else { input.float().to_bits() },
            ),
            3 => {
                SetRenderState(device, D3DRS_POINTSIZE, input.pick(&[0x7fa0_5000, four_cc(b"A2M1"), four_cc(b"A2M0")]))
            }
            4 => SetTextureStageState(
                device,
                input.about(3),
                input.pick(&[1, 1, 2, 3, 4, 5, 11, 24, 26, 28]),
                input.about(27),
            ),
            5 => SetTextureStageState(device, input.below(2), D3DTSS_TEXCOORDINDEX, input.below(5) << 16),
            6 => SetSamplerState(device, input.about(2), input.about(14), input.about(6)),
            7 | 8 => SetTexture(device, input.about(2), self.any(input, TEXTURES)),
            9 => SetRenderTarget(device, input.pick(&[0, 0, 1, 2]), self.any(input, &[D3DRTYPE_SURFACE])),
            10 => SetDepthStencilSurface(device, self.any(input, &[D3DRTYPE_SURFACE])),
            11 => {
                let viewport = D3DVIEWPORT9 {
                    X: input.about(8),
                    Y: input.about(8),
                    Width: input.about(40),
                    Height: input.about(40),
                    MinZ: input.float(),
                    MaxZ: input.float(),
                };
                SetViewport(device, &viewport);
                SetScissorRect(device, pointer(&rect(input)))
            }
            12 => SetStreamSource(
                device,
                input.about(2),
                self.any(input, &[D3DRTYPE_VERTEXBUFFER]),
                input.about(9),
                input.about(48),
            ),
            13 => SetStreamSourceFreq(device, input.below(2), input.below(3) << 30 | input.below(4)),
            14 => SetIndices(device, self.any(input, &[D3DRTYPE_INDEXBUFFER])),
            _ => SetVertexDeclaration(device, layouts::declaration(self, input, 2)),
        };
    }

    unsafe fn transfer(&mut self, input: &mut Input) {
        let device = self.device;
        let from = self.any(input, &[D3DRTYPE_SURFACE]);
        let to = self.any(input, &[D3DRTYPE_SURFACE]);
        let first = rect(input);
        let second = rect(input);
        let flags = input.pick(LOCKS);
        match input.below(12) {
            0 | 1 => StretchRect(device, from, pointer(&first), to, pointer(&second), input.below(3)),
            2 => UpdateSurface(device, from, pointer(&first), to, pointer(&second).cast()),
            3 => UpdateTexture(device, self.any(input, TEXTURES), self.any(input, TEXTURES)),
            4 => GetRenderTargetData(device, from, to),
            5 => ColorFill(device, to, pointer(&first), input.word()),
            6 => Clear(device, first.is_some().into(), pointer(&first).cast(), input.below(8), 0, input.float(), 1),
            7 => SurfaceLockRect(to, &mut D3DLOCKED_RECT::default(), pointer(&first), flags) | SurfaceUnlockRect(to),
            8 => {
                AddDirtyRect(self.any(input, &[D3DRTYPE_TEXTURE]), pointer(&first)) | GetFrontBufferData(device, 0, to)
            }
            9 => {
                let buffer = self.any(input, &[D3DRTYPE_VERTEXBUFFER]);
                let value = [input.float(); 4];
                SetData(buffer, input.about(64), value.as_ptr().cast(), 16, 0);
                Lock(buffer, 0, 0, &mut null_mut(), flags);
                if flags == 0 { 0 } else { Unlock(buffer) }
            }
            10 => IndexBufferSetData(
                self.any(input, &[D3DRTYPE_INDEXBUFFER]),
                input.below(4) * 4,
                std::ptr::from_ref(&input.about(9)).cast(),
                4,
                0,
            ),
            _ => ProcessVertices(
                device,
                input.about(4),
                input.about(4),
                input.about(70),
                self.any(input, &[D3DRTYPE_VERTEXBUFFER]),
                null_mut(),
                0,
            ),
        };
    }

    unsafe fn draw(&mut self, input: &mut Input) {
        let device = self.device;
        let kind = D3DPT_POINTLIST + input.below(6);
        let count = input.about(60).min(300);
        let memory = [0u8; 1 << 15];
        let zeros = memory.as_ptr().cast();
        match input.below(4) {
            0 => DrawPrimitive(device, kind, input.about(8), count),
            1 => DrawIndexedPrimitive(device, kind, input.about(8).cast_signed(), 0, 0, input.about(8), count),
            2 => DrawPrimitiveUP(device, kind, count, zeros, input.below(33)),
            _ => DrawIndexedPrimitiveUP(device, kind, 0, 0, count, zeros, D3DFMT_INDEX16, zeros, 24),
        };
    }

    unsafe fn manage(&mut self, input: &mut Input) {
        let device = self.device;
        // What is no resource has the type 0: a query, a state block or a declaration.
        let other = self.any::<c_void>(input, &[0]);
        match input.below(16) {
            0 | 1 => Present(device, null(), null(), null_mut(), null()),
            2 => EvictManagedResources(device),
            3 => BeginStateBlock(device),
            4..=6 => StateBlockCapture(self.make(|out| EndStateBlock(device, out))),
            7 | 8 => StateBlockApply(other.cast()) | QueryIssue(other.cast(), D3DISSUE_BEGIN),
            9 | 10 => {
                QueryIssue(other.cast(), D3DISSUE_END) | QueryGetData(other.cast(), null_mut(), 0, input.below(2))
            }
            11 => {
                SetLOD(self.any(input, &[D3DRTYPE_TEXTURE, D3DRTYPE_CUBETEXTURE]), input.about(4)).cast_signed()
                    | SetFVF(device, input.word() & 0x3fe)
            }
            12 => {
                let light = D3DLIGHT9 { Type: 1 + input.below(3), Range: input.float(), ..Default::default() };
                SetLight(device, light.Type, &light) | LightEnable(device, light.Type, TRUE)
            }
            13 if !self.owned.is_empty() => {
                Release(self.owned.swap_remove(input.byte() as usize % self.owned.len())).cast_signed()
            }
            14 if input.below(4) == 0 => {
                if input.below(2) == 0 {
                    SimulateGpuLoss(device);
                    self.transfer(input);
                }
                let goes = |object: &mut *mut c_void| GetType(*object) <= D3DRTYPE_SURFACE || input.below(4) > 0;
                for object in self.owned.extract_if(.., goes) {
                    Release(object);
                }
                let (samples, back_buffers) = input.pick(&[(0, 1), (4, 1), (0, 2)]);
                self.parameters.MultiSampleType = samples;
                self.parameters.BackBufferCount = back_buffers;
                self.parameters.SwapEffect = if back_buffers == 1 { D3DSWAPEFFECT_DISCARD } else { D3DSWAPEFFECT_FLIP };
                Reset(device, &mut self.parameters) | SetFVF(device, D3DFVF_XYZ | D3DFVF_TEX1)
            }
            _ => SetSoftwareVertexProcessing(device, input.below(2).cast_signed()),
        };
    }
}

pub unsafe fn play(stage: &mut Stage, input: &mut Input) {
    SetFVF(stage.device, D3DFVF_XYZ | D3DFVF_TEX1);
    while !input.0.is_empty() {
        match input.below(12) {
            0 | 1 => stage.create(input),
            2..=5 => stage.set(input),
            6..=8 => stage.transfer(input),
            9 | 10 => stage.draw(input),
            _ => stage.manage(input),
        }
    }
}
