/* Makes one bad call and releases nothing, for tests of what the library prints. */
#include <d3d9_wgpu.h>
#include <stdio.h>

int main(void) {
    IDirect3D9 *direct3d = Direct3DCreate9(D3D_SDK_VERSION);
    if (direct3d) GetAdapterDisplayMode(direct3d, 0, NULL);
    puts(LastErrorReason());
    return 0;
}
