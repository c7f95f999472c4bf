# The examples, as a project that uses the library the way a game does.
cmake_minimum_required(VERSION 3.21)
project(d3d9_wgpu_examples C CXX)
add_subdirectory(.. d3d9-wgpu)
add_compile_options(-Wall -Wextra -Werror)

if(TARGET d3d9_wgpu::win32)
  add_executable(winmain WIN32 winmain.cpp)
  target_link_libraries(winmain PRIVATE d3d9_wgpu::win32)
endif()

link_libraries(d3d9_wgpu::d3d9_wgpu m)

add_executable(device_loss device_loss.c)
add_executable(dirty_rects dirty_rects.c)
add_executable(process_vertices process_vertices.cpp)

add_executable(demo demo/main.c demo/scene.c demo/window.c)
find_path(STB_INCLUDE_DIR stb_image_write.h PATHS /usr/include/stb PATH_SUFFIXES stb NO_CMAKE_FIND_ROOT_PATH REQUIRED)
target_include_directories(demo SYSTEM PRIVATE ${STB_INCLUDE_DIR})

add_executable(model model/main.cpp model/model.cpp model/octopus.cpp model/scene.cpp model/textures.cpp demo/window.c)
target_compile_features(model PRIVATE cxx_std_17)

foreach(windowed demo model)
  if(EMSCRIPTEN)
    set_target_properties(${windowed} PROPERTIES SUFFIX .html)
    target_link_options(${windowed} PRIVATE --shell-file=${CMAKE_CURRENT_SOURCE_DIR}/demo/page.html)
  elseif(NOT WIN32)
    find_package(SDL2 REQUIRED)
    target_link_libraries(${windowed} PRIVATE SDL2::SDL2)
  endif()
endforeach()
if(EMSCRIPTEN)
  set_target_properties(demo PROPERTIES OUTPUT_NAME index)
endif()
