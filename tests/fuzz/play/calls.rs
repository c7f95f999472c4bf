//! Sequences of calls on a small set of resources.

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
const USAGES: &[u32] = &[0, 0, 1, 1, 2, D3DUSAGE_DYNAMIC, D3DUSAGE_AUTOGENMIPMAP, D3DUSAGE_AUTOGENMIPMAP | 1];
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
    let [left, top, width, height] = [5, 5, 13, 13].map(|limit| input.about(limit).cast_signed());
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
        let ([width, height], format, usage) = ([side(input), side(input)], input.pick(FORMATS), input.pick(USAGES));
        let (pool, levels, samples, none) =
            (input.pick(&[0, 0, 0, 1, 2, 3]), input.below(3), input.pick(&[0, 0, 4]), null_mut());
        let (length, indices) = (input.pick(&[1, 6, 64, 1000, 4096]), input.pick(&[D3DFMT_INDEX16, D3DFMT_INDEX32]));
        let dynamic = usage & D3DUSAGE_DYNAMIC;
        match input.below(13) {
            0..=2 => {
                let texture =
                    self.make(|it, out| CreateTexture(it, width, height, levels, usage, format, pool, out, none));
                self.make(|_, out| GetSurfaceLevel(texture, input.below(2), out));
            }
            3 => {
                let cube = self.make(|it, out| CreateCubeTexture(it, width, levels, usage, format, pool, out, none));
                self.make(|_, out| CubeTextureGetCubeMapSurface(cube, input.below(6), input.below(2), out));
            }
            4 => {
                _ = self
                    .make(|it, out| CreateVolumeTexture(it, width, height, 3, levels, dynamic, format, pool, out, none))
            }
            5 => {
                _ = self.make(|it, out| {
                    CreateRenderTarget(it, width, height, format, samples, 0, (levels == 0).into(), out, none)
                })
            }
            6 => {
                _ = self.make(|it, out| CreateDepthStencilSurface(it, width, height, format, samples, 0, 0, out, none))
            }
            7 => _ = self.make(|it, out| CreateOffscreenPlainSurface(it, width, height, format, pool, out, none)),
            8 => _ = self.make(|it, out| CreateVertexBuffer(it, length, dynamic, D3DFVF_XYZRHW, pool, out, none)),
            9 => _ = self.make(|it, out| CreateIndexBuffer(it, length, dynamic, indices, pool, out, none)),
            10 => _ = self.make(|it, out| CreateQuery(it, input.pick(&[8, 9, 9, 10]), out)),
            11 => _ = self.make(|it, out| CreateStateBlock(it, 1 + levels, out)),
            _ => {
                _ = self.make(
                    |it, out| if levels == 0 { GetDepthStencilSurface(it, out) } else { GetRenderTarget(it, 0, out) },
                )
            }
        }
    }

    unsafe fn set(&mut self, input: &mut Input) {
        let it = self.device;
        match input.below(16) {
            0 | 1 => SetRenderState(it, input.pick(SWITCHES), input.about(8)),
            2 => SetRenderState(
                it,
                input.byte(),
                if input.below(2) == 0 { input.about(16) } else { input.float().to_bits() },
            ),
            3 => SetRenderState(it, D3DRS_POINTSIZE, input.pick(&[0x7fa0_5000, four_cc(b"A2M1"), four_cc(b"A2M0")])),
            4 => SetTextureStageState(
                it,
                input.about(3),
                input.pick(&[1, 1, 2, 3, 4, 5, 11, 24, 26, 28]),
                input.about(27),
            ),
            5 => SetTextureStageState(it, input.below(2), D3DTSS_TEXCOORDINDEX, input.below(5) << 16),
            6 => SetSamplerState(it, input.about(2), input.about(14), input.about(6)),
            7 | 8 => SetTexture(it, input.about(2), self.any(input, &[3, 4, 5])),
            9 => SetRenderTarget(it, input.pick(&[0, 0, 1, 2]), self.any(input, &[D3DRTYPE_SURFACE])),
            10 => SetDepthStencilSurface(it, self.any(input, &[D3DRTYPE_SURFACE])),
            11 => {
                let [x, y, width, height] = [8, 8, 40, 40].map(|limit| input.about(limit));
                SetViewport(
                    it,
                    &D3DVIEWPORT9 {
                        X: x,
                        Y: y,
                        Width: width,
                        Height: height,
                        MinZ: input.float(),
                        MaxZ: input.float(),
                    },
                );
                SetScissorRect(it, pointer(&rect(input)))
            }
            12 => SetStreamSource(it, input.about(2), self.any(input, &[6]), input.about(9), input.about(48)),
            13 => SetStreamSourceFreq(it, input.below(2), input.below(3) << 30 | input.below(4)),
            14 => SetIndices(it, self.any(input, &[D3DRTYPE_INDEXBUFFER])),
            _ => SetVertexDeclaration(it, layouts::declaration(self, input, 2)),
        };
    }

    unsafe fn transfer(&mut self, input: &mut Input) {
        let it = self.device;
        let [from, to] = [(); 2].map(|()| self.any(input, &[D3DRTYPE_SURFACE]));
        let ([first, second], flags) = ([rect(input), rect(input)], input.pick(LOCKS));
        match input.below(12) {
            0 | 1 => StretchRect(it, from, pointer(&first), to, pointer(&second), input.below(3)),
            2 => UpdateSurface(it, from, pointer(&first), to, pointer(&second).cast()),
            3 => UpdateTexture(it, self.any(input, &[3, 4, 5]), self.any(input, &[3, 4, 5])),
            4 => GetRenderTargetData(it, from, to),
            5 => ColorFill(it, to, pointer(&first), input.word()),
            6 => Clear(it, first.is_some().into(), pointer(&first).cast(), input.below(8), 0, input.float(), 1),
            7 => SurfaceLockRect(to, &mut D3DLOCKED_RECT::default(), pointer(&first), flags) | SurfaceUnlockRect(to),
            8 => AddDirtyRect(self.any(input, &[D3DRTYPE_TEXTURE]), pointer(&first)) | GetFrontBufferData(it, 0, to),
            9 => {
                let (buffer, value) = (self.any(input, &[6]), [input.float(); 4]);
                SetData(buffer, input.about(64), value.as_ptr().cast(), 16, 0);
                Lock(buffer, 0, 0, &mut null_mut(), flags);
                if flags == 0 { 0 } else { Unlock(buffer) }
            }
            10 => IndexBufferSetData(
                self.any(input, &[7]),
                input.below(4) * 4,
                std::ptr::from_ref(&input.about(9)).cast(),
                4,
                0,
            ),
            _ => ProcessVertices(
                it,
                input.about(4),
                input.about(4),
                input.about(70),
                self.any(input, &[6]),
                null_mut(),
                0,
            ),
        };
    }

    unsafe fn draw(&mut self, input: &mut Input) {
        let (it, kind, count, zeros) = (self.device, 1 + input.below(6), input.about(60).min(300), [0u8; 1 << 15]);
        match input.below(4) {
            0 => DrawPrimitive(it, kind, input.about(8), count),
            1 => DrawIndexedPrimitive(it, kind, input.about(8).cast_signed(), 0, 0, input.about(8), count),
            2 => DrawPrimitiveUP(it, kind, count, zeros.as_ptr().cast(), input.below(33)),
            _ => DrawIndexedPrimitiveUP(it, kind, 0, 0, count, zeros.as_ptr().cast(), 101, zeros.as_ptr().cast(), 24),
        };
    }

    unsafe fn manage(&mut self, input: &mut Input) {
        let (it, other) = (self.device, self.any::<c_void>(input, &[0]));
        match input.below(16) {
            0 | 1 => Present(it, null(), null(), null_mut(), null()),
            2 => EvictManagedResources(it),
            3 => BeginStateBlock(it),
            4..=6 => StateBlockCapture(self.make(|it, out| EndStateBlock(it, out))),
            7 | 8 => StateBlockApply(other.cast()) | QueryIssue(other.cast(), D3DISSUE_BEGIN),
            9 | 10 => {
                QueryIssue(other.cast(), D3DISSUE_END) | QueryGetData(other.cast(), null_mut(), 0, input.below(2))
            }
            11 => SetLOD(self.any(input, &[3, 5]), input.about(4)).cast_signed() | SetFVF(it, input.word() & 0x3fe),
            12 => {
                let light = D3DLIGHT9 { Type: 1 + input.below(3), Range: input.float(), ..Default::default() };
                SetLight(it, light.Type, &light) | LightEnable(it, light.Type, TRUE)
            }
            13 if !self.owned.is_empty() => {
                Release(self.owned.swap_remove(input.byte() as usize % self.owned.len())).cast_signed()
            }
            14 if input.below(4) == 0 => {
                if input.below(2) == 0 {
                    SimulateGpuLoss(it);
                    self.transfer(input);
                }
                let goes = |object: &mut *mut c_void| GetType(*object) <= D3DRTYPE_SURFACE || input.below(4) > 0;
                self.owned.extract_if(.., goes).for_each(|object| _ = Release(object));
                (self.parameters.MultiSampleType, self.parameters.BackBufferCount) =
                    input.pick(&[(0, 1), (4, 1), (0, 2)]);
                self.parameters.SwapEffect = self.parameters.BackBufferCount;
                Reset(it, &mut self.parameters) | SetFVF(it, D3DFVF_XYZ | D3DFVF_TEX1)
            }
            _ => SetSoftwareVertexProcessing(it, input.below(2).cast_signed()),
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
