/* Microsoft's debug heap, as a release build has it: every call is left out. */
#ifndef D3D9_WGPU_WIN32_CRTDBG_H
#define D3D9_WGPU_WIN32_CRTDBG_H

#define _CRTDBG_ALLOC_MEM_DF 0x1
#define _CRTDBG_LEAK_CHECK_DF 0x20
#define _CRTDBG_REPORT_FLAG (-1)

#define _ASSERT(condition) ((void)0)
#define _ASSERTE(condition) ((void)0)
#define _CrtSetDbgFlag(flags) 0
#define _CrtSetBreakAlloc(number) ((void)0)
#define _CrtDumpMemoryLeaks() 0

#endif
