// ValidateDevice: whether a draw would do all that the state asks.
#include "harness.h"

CASE(validation_refuses_a_missing_filter_on_any_sampler) {
    DWORD passes = 0;
    OK(dev->ValidateDevice(&passes));
    for (DWORD sampler : {DWORD(0), DWORD(15), DWORD(D3DVERTEXTEXTURESAMPLER3)}) {
        for (D3DSAMPLERSTATETYPE filter : {D3DSAMP_MAGFILTER, D3DSAMP_MINFILTER}) {
            OK(dev->SetSamplerState(sampler, filter, D3DTEXF_NONE));
            CHECK(dev->ValidateDevice(&passes) == D3DERR_UNSUPPORTEDTEXTUREFILTER);
            OK(dev->SetSamplerState(sampler, filter, D3DTEXF_POINT));
            OK(dev->ValidateDevice(&passes));
        }
    }
}

CASE(validation_refuses_a_small_depth_buffer_only_while_it_is_used) {
    DWORD passes = 0;
    IDirect3DSurface9 *own = nullptr;
    IDirect3DSurface9 *tiny = nullptr;
    OK(dev->GetDepthStencilSurface(&own));
    OK(dev->CreateDepthStencilSurface(4, 4, D3DFMT_D24S8, D3DMULTISAMPLE_NONE, 0, FALSE, &tiny, nullptr));
    OK(dev->SetDepthStencilSurface(tiny));
    OK(dev->SetRenderState(D3DRS_ZWRITEENABLE, FALSE));
    OK(dev->ValidateDevice(&passes));
    for (D3DRENDERSTATETYPE use : {D3DRS_ZENABLE, D3DRS_ZWRITEENABLE, D3DRS_STENCILENABLE}) {
        OK(dev->SetRenderState(use, TRUE));
        CHECK(dev->ValidateDevice(&passes) == D3DERR_CONFLICTINGRENDERSTATE);
        OK(dev->SetRenderState(use, FALSE));
    }
    OK(dev->SetDepthStencilSurface(own));
    own->Release();
    tiny->Release();
}
