// A skinned model from a .x file, as a game loads, animates and draws one.
#ifndef MODEL_MODEL_H
#define MODEL_MODEL_H

#include "common.h"

class Model {
public:
    Model(IDirect3DDevice9 *device, const char *path);
    ~Model();

    // Starts to fade into the animation set with this name, from the one that is playing.
    void fade_to(const char *name, double seconds);
    void advance(double seconds);
    // `place` leads from the model's space to the world. Without `is_textured` the caller's material and texture stay.
    void draw(const D3DXMATRIX &place, bool is_textured);

private:
    IDirect3DDevice9 *device;
    D3DXFRAME *root = nullptr;
    Owned<ID3DXAnimationController> controller;
    UINT playing_track = 0;
};

#endif
