# Defines d3d9_wgpu::d3d9_wgpu and d3d9_wgpu::static, given d3d9_wgpu_LIBRARY_DIR, _RUNTIME_DIR and _INCLUDE_DIR.
set(d3d9_wgpu_STATIC_NAME ${CMAKE_STATIC_LIBRARY_PREFIX}d3d9_wgpu${CMAKE_STATIC_LIBRARY_SUFFIX})
if(EMSCRIPTEN)
  # docs/platforms.md explains each.
  set(d3d9_wgpu_SYSTEM_LIBRARIES -fwasm-exceptions -Wl,--wrap=eglGetProcAddress -sDEFAULT_TO_CXX -sTABLE_BASE=8
      -sFULL_ES3 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB)
elseif(WIN32)
  set(d3d9_wgpu_SHARED_NAME d3d9_wgpu.dll)
  set(d3d9_wgpu_LINKED_NAME ${CMAKE_IMPORT_LIBRARY_PREFIX}d3d9_wgpu.dll${CMAKE_STATIC_LIBRARY_SUFFIX})
  set(d3d9_wgpu_SYSTEM_LIBRARIES gdi32 opengl32 ntdll userenv ws2_32 dbghelp)
elseif(APPLE)
  set(d3d9_wgpu_SHARED_NAME libd3d9_wgpu.0.dylib)
  set(d3d9_wgpu_LINKED_NAME libd3d9_wgpu.dylib)
  set(d3d9_wgpu_SYSTEM_LIBRARIES -Wl,-framework,Metal,-framework,QuartzCore,-framework,Foundation,-framework,CoreGraphics -lobjc)
elseif(ANDROID)
  set(d3d9_wgpu_SHARED_NAME libd3d9_wgpu.0.so) # An APK takes only names that end in .so.
  set(d3d9_wgpu_LINKED_NAME libd3d9_wgpu.so)
  set(d3d9_wgpu_SYSTEM_LIBRARIES -landroid -llog -ldl -lm)
else()
  set(d3d9_wgpu_SHARED_NAME libd3d9_wgpu.so.0)
  set(d3d9_wgpu_LINKED_NAME libd3d9_wgpu.so)
  set(d3d9_wgpu_SYSTEM_LIBRARIES -lpthread -ldl -lm)
endif()

if(TARGET d3d9_wgpu::static)
  return()
endif()

add_library(d3d9_wgpu::static STATIC IMPORTED GLOBAL)
set_target_properties(d3d9_wgpu::static PROPERTIES
  IMPORTED_LOCATION ${d3d9_wgpu_LIBRARY_DIR}/${d3d9_wgpu_STATIC_NAME}
  INTERFACE_INCLUDE_DIRECTORIES ${d3d9_wgpu_INCLUDE_DIR}
  INTERFACE_LINK_LIBRARIES "${d3d9_wgpu_SYSTEM_LIBRARIES}")

if(EMSCRIPTEN)
  add_library(d3d9_wgpu::d3d9_wgpu INTERFACE IMPORTED GLOBAL)
  target_link_libraries(d3d9_wgpu::d3d9_wgpu INTERFACE d3d9_wgpu::static)
  return()
endif()

add_library(d3d9_wgpu::d3d9_wgpu SHARED IMPORTED GLOBAL)
set_target_properties(d3d9_wgpu::d3d9_wgpu PROPERTIES
  IMPORTED_LOCATION ${d3d9_wgpu_RUNTIME_DIR}/${d3d9_wgpu_SHARED_NAME}
  INTERFACE_INCLUDE_DIRECTORIES ${d3d9_wgpu_INCLUDE_DIR})
if(WIN32)
  set_target_properties(d3d9_wgpu::d3d9_wgpu PROPERTIES IMPORTED_IMPLIB ${d3d9_wgpu_LIBRARY_DIR}/${d3d9_wgpu_LINKED_NAME})
else()
  set_target_properties(d3d9_wgpu::d3d9_wgpu PROPERTIES IMPORTED_SONAME ${d3d9_wgpu_SHARED_NAME})
endif()
