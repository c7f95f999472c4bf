# The installation, and the package that cpack makes of it. Every path in it is relative, so it works wherever it lies.
# The headers get a folder of their own, which keeps windows.h and d3d9.h off the default include path.
set(include_dir ${CMAKE_INSTALL_INCLUDEDIR}/d3d9-wgpu)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/d3d9_wgpu)
set(runtime_dir ${CMAKE_INSTALL_LIBDIR})
if(WIN32)
  set(runtime_dir ${CMAKE_INSTALL_BINDIR})
endif()

install(FILES ${headers} DESTINATION ${include_dir})
install(FILES ${d3d9_wgpu_LIBRARY_DIR}/${d3d9_wgpu_STATIC_NAME} ${linked} DESTINATION ${CMAKE_INSTALL_LIBDIR})
install(PROGRAMS ${shared} DESTINATION ${runtime_dir})

# The libraries hold their dependencies' code, whose licences ask to travel with it.
set(third_party_licenses ${PROJECT_BINARY_DIR}/THIRD-PARTY-LICENSES.txt)
configure_file(cmake/licenses.cmake.in licenses.cmake @ONLY)
add_custom_command(TARGET d3d9_wgpu_cargo POST_BUILD COMMAND ${CMAKE_COMMAND} -P ${PROJECT_BINARY_DIR}/licenses.cmake
                   BYPRODUCTS ${third_party_licenses} VERBATIM)
install(FILES LICENSE-APACHE LICENSE-MIT ${third_party_licenses} DESTINATION ${CMAKE_INSTALL_DOCDIR})

configure_package_config_file(cmake/config.cmake.in d3d9_wgpuConfig.cmake INSTALL_DESTINATION ${package_dir}
                              PATH_VARS include_dir runtime_dir CMAKE_INSTALL_LIBDIR)
write_basic_package_version_file(d3d9_wgpuConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/targets.cmake ${PROJECT_BINARY_DIR}/d3d9_wgpuConfig.cmake
              ${PROJECT_BINARY_DIR}/d3d9_wgpuConfigVersion.cmake DESTINATION ${package_dir})

file(RELATIVE_PATH up_to_include ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR}/d3d9-wgpu)
list(TRANSFORM d3d9_wgpu_SYSTEM_LIBRARIES PREPEND -l REGEX "^[^-]" OUTPUT_VARIABLE private_libraries)
list(JOIN private_libraries " " private_libraries)
configure_file(cmake/d3d9-wgpu.pc.in d3d9-wgpu.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/d3d9-wgpu.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_PACKAGE_NAME d3d9-wgpu)
  set(CPACK_GENERATOR TGZ)
  include(CPack)
endif()
