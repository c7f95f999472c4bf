/* Enough of Win32 for a game to open a window, read its input and tell the time. docs/win32.md says what is here.
 *
 * A program gets this folder only by asking for d3d9_wgpu::win32. What is not declared here does not exist.
 */
#ifndef D3D9_WGPU_WIN32_WINDOWS_H
#define D3D9_WGPU_WIN32_WINDOWS_H

#include "windef.h"

#include "winbase.h"
#include "winerror.h"
#include "wingdi.h"
#include "winnls.h"
#include "winuser.h"

#include "wincrtbase.h"
#ifndef D3D9_WGPU_BINDGEN
#include "wincrt.h"
#endif
#ifndef WIN32_LEAN_AND_MEAN
#include "mmsystem.h"
#ifndef D3D9_WGPU_BINDGEN
typedef unsigned char byte;
#endif
#endif

#endif
