/* D3DX 9, at the SDK's version 43: math, textures, meshes, text, shaders and effects. */
#ifndef __D3DX9_H__
#define __D3DX9_H__

#include "d3d9.h"
#include "d3dx9win.h"

#define D3DX_DEFAULT ((UINT)-1)

#include "d3dx9core.h"

#endif
