// Stands in for an artist and an exporter: it makes the example's files, and saves them through D3DX.
#ifndef MODEL_ASSETS_H
#define MODEL_ASSETS_H

#include "common.h"

#define OCTOPUS_FILE "octopus.x"
#define BODY_FILE "octopus_body.png"
#define ARM_FILE "octopus_arm.png"
#define SAND_FILE "sand.png"

// An octopus with a skeleton, and the animation sets "Drift" and "Swim".
void save_octopus(IDirect3DDevice9 *device);

// The octopus's two textures, and one of sand that tiles.
void save_textures(IDirect3DDevice9 *device);

#endif
