/* D3DX 9, at the SDK's version 43: math, textures, meshes, text, shaders and effects. */
#ifndef __D3DX9_H__
#define __D3DX9_H__

#include "d3d9.h"
#include "d3d9begin.h"
#include "d3dx9constants.h"
#include "d3dx9win.h"

/* Each part comes after those whose types it names. */
#include "d3dx9math.h"
#include "d3dx9core.h"
#include "d3dx9xof.h"
#include "d3dx9mesh.h"
#include "d3dx9shape.h"
#include "d3dx9shader.h"
#include "d3dx9effect.h"
#include "d3dx9tex.h"
#include "d3dx9anim.h"

#include "d3d9end.h"

#endif
