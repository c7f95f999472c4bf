// The adapter that is chosen, and the card that it passes for.
#include "harness.h"

#ifndef _WIN32
// Mesa installs its CPU Vulkan driver everywhere, also where the GPU has only OpenGL. The GPU is the one to use.
// force_gl_renderer makes llvmpipe pass for one.
CASE(gpu_with_only_opengl) {
    const char *name = "AMD CEDAR";
    unsetenv("WGPU_BACKEND");
    with_variable("force_gl_renderer", name);
    D3DADAPTER_IDENTIFIER9 adapter;
    OK(d3d->GetAdapterIdentifier(0, 0, &adapter));
    context = adapter.Description;
    CHECK(std::strstr(adapter.Description, name));
}

CASE(adapter_passes_for_a_known_card_or_the_one_that_is_set) {
    D3DADAPTER_IDENTIFIER9 adapter;
    OK(d3d->GetAdapterIdentifier(0, 0, &adapter));
    CHECK(adapter.VendorId == 0x1002 || adapter.VendorId == 0x10de || adapter.VendorId == 0x8086);
    CHECK(adapter.DeviceId != 0);
    setenv("D3D9_WGPU_VENDOR_ID", "0x10DE", 1);
    setenv("D3D9_WGPU_DEVICE_ID", "193", 1);
    setenv("D3D9_WGPU_DESCRIPTION", "GeForce 8800 GTS", 1);
    OK(d3d->GetAdapterIdentifier(0, 0, &adapter));
    CHECK(adapter.VendorId == 0x10de && adapter.DeviceId == 0x193);
    CHECK(!std::strcmp(adapter.Description, "GeForce 8800 GTS"));
}
#endif
