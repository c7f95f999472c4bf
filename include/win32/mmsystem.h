/* The multimedia clock. There is no sound here. */
#ifndef D3D9_WGPU_WIN32_MMSYSTEM_H
#define D3D9_WGPU_WIN32_MMSYSTEM_H

#include "windef.h"

typedef UINT MMRESULT;

#define TIMERR_NOERROR 0
#define TIMERR_NOCANDO 97

D3D9_IMPORT(DWORD, timeGetTime, (void));
D3D9_IMPORT(MMRESULT, timeBeginPeriod, (UINT milliseconds));
D3D9_IMPORT(MMRESULT, timeEndPeriod, (UINT milliseconds));

#endif
