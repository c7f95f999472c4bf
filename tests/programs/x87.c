/* For 32-bit Windows: what CreateDevice does to the x87 control word. It exits with the line of a failed check. */
#include <d3d9.h>
#include <stdlib.h>

#define CHECK(condition) ((condition) ? (void)0 : exit(__LINE__))

/* Extended precision, rounding towards zero, and every exception masked. */
enum { PROGRAM_WORD = 0x0f7f, DIRECT3D_WORD = 0x007f };

static unsigned short control_word(void) {
    unsigned short word;
    __asm__ volatile("fnstcw %0" : "=m"(word));
    return word;
}

static void set_control_word(unsigned short word) { __asm__ volatile("fnclex; fldcw %0" : : "m"(word)); }

/* Creates and releases a device, and gives the word that is left. */
static unsigned short word_after_device(IDirect3D9 *direct3d, DWORD behavior, HRESULT expected) {
    D3DPRESENT_PARAMETERS parameters = {
        .BackBufferWidth = 4, .BackBufferHeight = 4, .SwapEffect = D3DSWAPEFFECT_COPY, .Windowed = TRUE};
    IDirect3DDevice9 *device = NULL;
    set_control_word(PROGRAM_WORD);
    CHECK(IDirect3D9_CreateDevice(direct3d, 0, D3DDEVTYPE_HAL, NULL, behavior, &parameters, &device) == expected);
    const unsigned short word = control_word();
    if (device) IDirect3DDevice9_Release(device);
    CHECK(control_word() == word);
    return word;
}

int main(void) {
    const DWORD hardware = D3DCREATE_HARDWARE_VERTEXPROCESSING;
    IDirect3D9 *direct3d = Direct3DCreate9(D3D_SDK_VERSION);
    CHECK(direct3d);
    CHECK(word_after_device(direct3d, hardware, D3D_OK) == DIRECT3D_WORD);
    CHECK(word_after_device(direct3d, hardware | D3DCREATE_FPU_PRESERVE, D3D_OK) == PROGRAM_WORD);
    CHECK(word_after_device(direct3d, 0, D3DERR_INVALIDCALL) == PROGRAM_WORD);
    IDirect3D9_Release(direct3d);
    return 0;
}
