# The two things that the C compiler builds: the library under Microsoft's names alone, and the `main` that calls WinMain.
#
# On Unix a library's function stands in for any other of its name in the process, so a flat `Clear` would capture a
# plug-in's own. Here the static library is linked once more, with each flat function hidden behind a prefixed alias.
file(STRINGS tests/exports.txt exports)
file(STRINGS include/d3d9_wgpu_prefix.h flat_names REGEX "^D3D9_PREFIXED")
list(TRANSFORM flat_names REPLACE "D3D9_PREFIXED\\((.*)\\)" "\\1")
set(standard_names ${exports})
list(REMOVE_ITEM standard_names ${flat_names})

set(options "")
if(APPLE)
  foreach(name IN LISTS standard_names)
    string(APPEND options "-exported_symbol _${name}\n")
  endforeach()
  foreach(name IN LISTS flat_names)
    string(APPEND options "-u _${name} -alias _${name} _d3d9wgpu_${name} -exported_symbol _d3d9wgpu_${name}\n")
  endforeach()
  string(APPEND options "-dead_strip\n")
else()
  foreach(name IN LISTS exports)
    string(APPEND options "--undefined=${name}\n")
  endforeach()
  foreach(name IN LISTS flat_names)
    string(APPEND options "--defsym=d3d9wgpu_${name}=${name}\n")
  endforeach()
  list(JOIN standard_names ";\n" visible)
  file(CONFIGURE OUTPUT prefixed.map CONTENT "{ global:\n${visible};\nd3d9wgpu_*;\nlocal: *; };\n")
  string(APPEND options "\"--version-script=${PROJECT_BINARY_DIR}/prefixed.map\" --gc-sections -Bsymbolic-functions -z nodelete\n")
endif()
file(CONFIGURE OUTPUT prefixed.options CONTENT "${options}")

file(CONFIGURE OUTPUT empty.c CONTENT "typedef int nothing;\n")
add_library(d3d9_wgpu_prefixed SHARED ${PROJECT_BINARY_DIR}/empty.c)
target_link_libraries(d3d9_wgpu_prefixed PRIVATE d3d9_wgpu::static)
target_link_options(d3d9_wgpu_prefixed PRIVATE -Wl,@${PROJECT_BINARY_DIR}/prefixed.options)
add_dependencies(d3d9_wgpu::d3d9 d3d9_wgpu_prefixed)

add_library(d3d9_wgpu_winmain STATIC crates/win32/c/main.c crates/win32/c/wide_main.c)
target_include_directories(d3d9_wgpu_winmain PRIVATE ${d3d9_wgpu_INCLUDE_DIR}/win32 ${d3d9_wgpu_INCLUDE_DIR})
add_dependencies(d3d9_wgpu::win32 d3d9_wgpu_winmain)

# The empty expression keeps a generator of several configurations from adding a folder for each.
set_target_properties(d3d9_wgpu_prefixed d3d9_wgpu_winmain PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY ${d3d9_wgpu_LIBRARY_DIR}$<0:>
  ARCHIVE_OUTPUT_DIRECTORY ${d3d9_wgpu_LIBRARY_DIR}$<0:>
  DEBUG_POSTFIX ""
  SOVERSION 0
  POSITION_INDEPENDENT_CODE ON
  EXCLUDE_FROM_ALL $<NOT:$<BOOL:${D3D9_WGPU_INSTALL}>>)
