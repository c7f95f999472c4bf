# Defines the d3d9_wgpu:: targets, given d3d9_wgpu_LIBRARY_DIR, _RUNTIME_DIR, _PROGRAM_DIR and _INCLUDE_DIR.
# docs/porting.md says what each is for.
set(d3d9_wgpu_STATIC_NAME ${CMAKE_STATIC_LIBRARY_PREFIX}d3d9_wgpu${CMAKE_STATIC_LIBRARY_SUFFIX})
set(d3d9_wgpu_FXC_NAME d3d9-fxc)
if(CMAKE_HOST_WIN32)
  set(d3d9_wgpu_FXC_NAME d3d9-fxc.exe)
endif()

set(d3d9_wgpu_HAS_WIN32_LAYER OFF)
if(EMSCRIPTEN)
  # docs/platforms.md explains each.
  set(d3d9_wgpu_SYSTEM_LIBRARIES -fwasm-exceptions -Wl,--wrap=eglGetProcAddress -sDEFAULT_TO_CXX -sTABLE_BASE=8
      -sFULL_ES3 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB)
elseif(WIN32)
  set(d3d9_wgpu_SYSTEM_LIBRARIES gdi32 opengl32 ntdll userenv ws2_32 dbghelp)
elseif(APPLE)
  set(d3d9_wgpu_SYSTEM_LIBRARIES -Wl,-framework,Metal,-framework,QuartzCore,-framework,Foundation,-framework,CoreGraphics -lobjc)
  set(d3d9_wgpu_HAS_WIN32_LAYER ON)
elseif(ANDROID)
  set(d3d9_wgpu_SYSTEM_LIBRARIES -landroid -llog -ldl -lm)
else()
  set(d3d9_wgpu_SYSTEM_LIBRARIES -lpthread -ldl -lm)
  set(d3d9_wgpu_HAS_WIN32_LAYER ON)
endif()

# Sets `shared_name` to the file that a program loads, and `linked_name` to the one that it links.
macro(d3d9_wgpu_shared_names name)
  if(WIN32)
    set(shared_name ${name}.dll)
    set(linked_name ${CMAKE_IMPORT_LIBRARY_PREFIX}${name}.dll${CMAKE_STATIC_LIBRARY_SUFFIX})
  elseif(APPLE)
    set(shared_name lib${name}.0.dylib)
    set(linked_name lib${name}.dylib)
  elseif(ANDROID)
    set(shared_name lib${name}.0.so) # An APK takes only names that end in .so.
    set(linked_name lib${name}.so)
  else()
    set(shared_name lib${name}.so.0)
    set(linked_name lib${name}.so)
  endif()
endmacro()

function(d3d9_wgpu_import_shared target name)
  d3d9_wgpu_shared_names(${name})
  add_library(${target} SHARED IMPORTED GLOBAL)
  set_target_properties(${target} PROPERTIES
    IMPORTED_LOCATION ${d3d9_wgpu_RUNTIME_DIR}/${shared_name}
    INTERFACE_INCLUDE_DIRECTORIES ${d3d9_wgpu_INCLUDE_DIR})
  if(WIN32)
    set_target_properties(${target} PROPERTIES IMPORTED_IMPLIB ${d3d9_wgpu_LIBRARY_DIR}/${linked_name})
  else()
    set_target_properties(${target} PROPERTIES IMPORTED_SONAME ${shared_name})
  endif()
endfunction()

function(d3d9_wgpu_import_same target other)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_link_libraries(${target} INTERFACE ${other})
endfunction()

if(TARGET d3d9_wgpu::static)
  return()
endif()

add_executable(d3d9_wgpu::fxc IMPORTED GLOBAL)
set_target_properties(d3d9_wgpu::fxc PROPERTIES IMPORTED_LOCATION ${d3d9_wgpu_PROGRAM_DIR}/${d3d9_wgpu_FXC_NAME})

add_library(d3d9_wgpu::static STATIC IMPORTED GLOBAL)
set_target_properties(d3d9_wgpu::static PROPERTIES
  IMPORTED_LOCATION ${d3d9_wgpu_LIBRARY_DIR}/${d3d9_wgpu_STATIC_NAME}
  INTERFACE_INCLUDE_DIRECTORIES ${d3d9_wgpu_INCLUDE_DIR}
  INTERFACE_LINK_LIBRARIES "${d3d9_wgpu_SYSTEM_LIBRARIES}")

if(EMSCRIPTEN)
  d3d9_wgpu_import_same(d3d9_wgpu::d3d9_wgpu d3d9_wgpu::static)
else()
  d3d9_wgpu_import_shared(d3d9_wgpu::d3d9_wgpu d3d9_wgpu)
  d3d9_wgpu_import_shared(d3d9_wgpu::d3dx9 d3d9_wgpu_d3dx9)
endif()

if(d3d9_wgpu_HAS_WIN32_LAYER)
  d3d9_wgpu_import_shared(d3d9_wgpu::d3d9 d3d9_wgpu_prefixed)
  target_compile_definitions(d3d9_wgpu::d3d9 INTERFACE D3D9_WGPU_PREFIXED)
  add_library(d3d9_wgpu::win32 STATIC IMPORTED GLOBAL)
  set_target_properties(d3d9_wgpu::win32 PROPERTIES
    IMPORTED_LOCATION ${d3d9_wgpu_LIBRARY_DIR}/libd3d9_wgpu_winmain.a
    INTERFACE_INCLUDE_DIRECTORIES "${d3d9_wgpu_INCLUDE_DIR}/win32;${d3d9_wgpu_INCLUDE_DIR}"
    INTERFACE_LINK_LIBRARIES "d3d9_wgpu::d3d9;-ldl;-lm")
else()
  d3d9_wgpu_import_same(d3d9_wgpu::d3d9 d3d9_wgpu::d3d9_wgpu)
  if(WIN32)
    d3d9_wgpu_import_same(d3d9_wgpu::win32 d3d9_wgpu::d3d9)
  endif()
endif()
