# The installation, and the package that cpack makes of it. Every path in it is relative, so it works wherever it lies.
# The headers get a folder of their own, which keeps windows.h and d3d9.h off the default include path.
set(include_dir ${CMAKE_INSTALL_INCLUDEDIR}/d3d9-wgpu)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/d3d9_wgpu)
set(runtime_dir ${CMAKE_INSTALL_LIBDIR})
if(WIN32)
  set(runtime_dir ${CMAKE_INSTALL_BINDIR})
endif()

install(DIRECTORY ${d3d9_wgpu_INCLUDE_DIR}/ DESTINATION ${include_dir})
install(DIRECTORY ${d3d9_wgpu_LIBRARY_DIR}/ DESTINATION ${CMAKE_INSTALL_LIBDIR} USE_SOURCE_PERMISSIONS PATTERN *.dll EXCLUDE)
install(DIRECTORY ${d3d9_wgpu_LIBRARY_DIR}/ DESTINATION ${runtime_dir} FILES_MATCHING PATTERN *.dll)
install(PROGRAMS ${d3d9_wgpu_PROGRAM_DIR}/${d3d9_wgpu_FXC_NAME} DESTINATION ${CMAKE_INSTALL_BINDIR})

# The libraries hold their dependencies' code, whose licences ask to travel with it.
set(third_party_licenses ${PROJECT_BINARY_DIR}/THIRD-PARTY-LICENSES.txt)
configure_file(cmake/licenses.cmake.in licenses.cmake @ONLY)
add_custom_command(TARGET d3d9_wgpu_cargo POST_BUILD COMMAND ${CMAKE_COMMAND} -P ${PROJECT_BINARY_DIR}/licenses.cmake
                   BYPRODUCTS ${third_party_licenses} VERBATIM)
install(FILES LICENSE-APACHE LICENSE-MIT ${third_party_licenses} DESTINATION ${CMAKE_INSTALL_DOCDIR})

configure_package_config_file(cmake/config.cmake.in d3d9_wgpuConfig.cmake INSTALL_DESTINATION ${package_dir}
                              PATH_VARS include_dir runtime_dir CMAKE_INSTALL_LIBDIR CMAKE_INSTALL_BINDIR)
write_basic_package_version_file(d3d9_wgpuConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/targets.cmake ${PROJECT_BINARY_DIR}/d3d9_wgpuConfig.cmake
              ${PROJECT_BINARY_DIR}/d3d9_wgpuConfigVersion.cmake DESTINATION ${package_dir})

file(RELATIVE_PATH up_to_include ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR}/d3d9-wgpu)
list(TRANSFORM d3d9_wgpu_SYSTEM_LIBRARIES PREPEND -l REGEX "^[^-]" OUTPUT_VARIABLE private_libraries)
list(JOIN private_libraries " " private_libraries)

function(install_pkg_config)
  cmake_parse_arguments(PACKAGE "" "NAME;DESCRIPTION;CFLAGS;LIBS" "" ${ARGN})
  configure_file(cmake/package.pc.in ${PACKAGE_NAME}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${PACKAGE_NAME}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

install_pkg_config(NAME d3d9-wgpu DESCRIPTION "Direct3D 9 as a C-ABI library, on wgpu" LIBS -ld3d9_wgpu)
if(TARGET d3d9_wgpu::d3dx9)
  install_pkg_config(NAME d3d9-wgpu-d3dx9 DESCRIPTION "D3DX alone, for any Direct3D 9" LIBS -ld3d9_wgpu_d3dx9)
endif()
if(d3d9_wgpu_HAS_WIN32_LAYER)
  install_pkg_config(NAME d3d9-wgpu-d3d9 DESCRIPTION "d3d9-wgpu, with its flat functions under a prefix"
                     CFLAGS -DD3D9_WGPU_PREFIXED LIBS -ld3d9_wgpu_prefixed)
  install_pkg_config(NAME d3d9-wgpu-win32 DESCRIPTION "d3d9-wgpu, and enough of Win32 for a WinMain program"
                     CFLAGS "-DD3D9_WGPU_PREFIXED -I\${includedir}/win32" LIBS "-ld3d9_wgpu_winmain -ld3d9_wgpu_prefixed -ldl -lm")
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_PACKAGE_NAME d3d9-wgpu)
  set(CPACK_GENERATOR TGZ)
  include(CPack)
endif()
