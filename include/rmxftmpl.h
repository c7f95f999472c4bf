/* The standard templates of .x files, for ID3DXFile::RegisterTemplates. Any number of source files may include this. */
#ifndef _RMXFTMPL_H_
#define _RMXFTMPL_H_

#include "d3dx9xof.h"

#ifdef __GNUC__
__attribute__((unused))
#endif
static unsigned char D3DRM_XTEMPLATES[] = D3D9_WGPU_STANDARD_TEMPLATES;
#define D3DRM_XTEMPLATE_BYTES (sizeof D3DRM_XTEMPLATES - 1)

#endif
