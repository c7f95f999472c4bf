#ifndef DEMO_SCENE_H
#define DEMO_SCENE_H

#include <d3d9_wgpu.h>

void scene_create(IDirect3DDevice9 *device);
/* Moves everything on by a sixtieth of a second. */
void scene_step(void);
void scene_draw(IDirect3DDevice9 *device);
void scene_destroy(void);

#endif
