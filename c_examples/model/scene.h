// The octopus over the sea floor, and the caption.
#ifndef MODEL_SCENE_H
#define MODEL_SCENE_H

#include "model.h"

class Scene {
public:
    explicit Scene(IDirect3DDevice9 *device);

    // Moves on by a sixtieth of a second.
    void step();
    void draw();
    HRESULT reset_device(D3DPRESENT_PARAMETERS parameters);

private:
    void set_camera(float aspect);
    void set_lights();
    void draw_floor();
    void draw_shadow(const D3DXMATRIX &place);
    void draw_caption(const D3DVIEWPORT9 &viewport);

    IDirect3DDevice9 *device;
    Model octopus;
    Owned<IDirect3DTexture9> sand;
    Owned<ID3DXFont> font;
    int steps = 0;
};

#endif
