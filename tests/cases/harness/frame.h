// The life of the device, and the pictures that are drawn before and after a case.
#pragma once

#include "drawing.h"

// A case that runs twice: on a device with a depth buffer, and then on a new one with none. Drivers take other paths
// for a pass without depth.
#define PICTURE_CASE(name)                                        \
    static void name##_once();                                    \
    CASE(name) { with_and_without_depth_buffer(name##_once); }    \
    static void name##_once()

inline void plain_state() {
    set_state(D3DRS_LIGHTING, FALSE);
    set_state(D3DRS_ZENABLE, FALSE);
    set_state(D3DRS_SCISSORTESTENABLE, FALSE);
    OK(dev->SetVertexShader(nullptr));
    OK(dev->SetPixelShader(nullptr));
    OK(dev->SetTexture(0, nullptr));
    OK(dev->SetFVF(fvf));
}

inline void begin_frame() {
    const DWORD buffers = has_depth_buffer ? D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER : D3DCLEAR_TARGET;
    plain_state();
    OK(dev->BeginScene());
    OK(dev->Clear(0, nullptr, buffers, grey, 1, 0));
    draw(quad(15, cyan));
}

inline HRESULT present() { return dev->Present(nullptr, nullptr, nullptr, nullptr); }

inline void next_frame() {
    OK(dev->EndScene());
    OK(present());
    begin_frame();
}

inline void expect_known_picture() {
    context = "(the closing picture)";
    plain_state();
    draw(quad_buffer(12, 1, red, dynamic, D3DPOOL_DEFAULT), 0, 1);
    draw_texel(13, solid_texture(4, green));
    bind_stream(quad_buffer(14, 1, blue));
    OK(dev->SetIndices(index_buffer()));
    OK(dev->DrawIndexedPrimitive(D3DPT_TRIANGLELIST, 0, 0, 6, 0, 2));
    expect(12, {red, green, blue, cyan});
    context.clear();
}

inline D3DPRESENT_PARAMETERS usual_parameters(UINT width = 64, UINT height = 64) {
    auto parameters = kit::present_parameters(window, width, height);
    parameters.EnableAutoDepthStencil = has_depth_buffer;
    return parameters;
}

// For use outside a scene.
inline HRESULT reset(UINT width = 64, UINT height = 64) {
    auto parameters = usual_parameters(width, height);
    return dev->Reset(&parameters);
}

// Ends the scene, resets the device and begins a frame.
inline void reset_between_frames() {
    OK(dev->EndScene());
    OK(reset());
    begin_frame();
}

inline void open_device(DWORD flags = D3DCREATE_HARDWARE_VERTEXPROCESSING) {
    auto parameters = usual_parameters();
    d3d = kit::create_d3d();
    OK(d3d->CreateDevice(0, D3DDEVTYPE_HAL, window, flags, &parameters, &dev));
    begin_frame();
}

inline void close_device() {
    OK(dev->EndScene());
    CHECK(dev->Release() == 0);
    CHECK(d3d->Release() == 0);
}

inline void reopen_device(DWORD flags = D3DCREATE_HARDWARE_VERTEXPROCESSING) {
    close_device();
    open_device(flags);
}

// The rest of the case has no depth buffer, through resets and new devices too.
inline void reopen_without_depth_buffer() {
    has_depth_buffer = false;
    reopen_device();
}

inline void with_and_without_depth_buffer(void (*run)()) {
    run();
    expect_known_picture();
    reopen_without_depth_buffer();
    run();
}
