# The three things that cargo builds: the library, D3DX alone, and the shader compiler.
string(REGEX REPLACE "^dev$" debug profile_folder ${D3D9_WGPU_CARGO_PROFILE})
set(built ${D3D9_WGPU_CARGO_DIR}/${D3D9_WGPU_RUST_TARGET}/${profile_folder})
set(host_cargo ${D3D9_WGPU_CARGO} rustc --locked --profile ${D3D9_WGPU_CARGO_PROFILE} --target-dir ${D3D9_WGPU_CARGO_DIR})
set(target_cargo ${host_cargo})
if(D3D9_WGPU_RUST_TARGET)
  list(APPEND target_cargo --target ${D3D9_WGPU_RUST_TARGET})
endif()
set(copy COMMAND ${CMAKE_COMMAND} -E copy_if_different)
set(in_source WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} USES_TERMINAL VERBATIM)
set(if_installed "")
if(D3D9_WGPU_INSTALL)
  set(if_installed ALL)
endif()

# Sets `staging` to the commands that give cargo's shared library its names, and `files` to what they make.
function(stage_shared name)
  d3d9_wgpu_shared_names(${name})
  set(shared ${d3d9_wgpu_LIBRARY_DIR}/${shared_name})
  set(linked ${d3d9_wgpu_LIBRARY_DIR}/${linked_name})
  set(files ${shared} ${linked} PARENT_SCOPE)
  if(WIN32)
    set(staging ${copy} ${built}/${shared_name} ${built}/${linked_name} ${d3d9_wgpu_LIBRARY_DIR} PARENT_SCOPE)
  else()
    set(staging ${copy} ${built}/${linked_name} ${shared}
        COMMAND ${CMAKE_COMMAND} -E create_symlink ${shared_name} ${linked} PARENT_SCOPE)
  endif()
endfunction()

set(cargo ${target_cargo})
set(archive ${d3d9_wgpu_LIBRARY_DIR}/${d3d9_wgpu_STATIC_NAME})
set(staging "")
set(files "")
if(EMSCRIPTEN)
  # A page has no installed fonts, and no windows for the Win32 layer.
  list(APPEND cargo --crate-type staticlib --no-default-features --features d3dx9)
else()
  stage_shared(d3d9_wgpu)
  if(NOT WIN32)
    d3d9_wgpu_shared_names(d3d9_wgpu)
    list(PREPEND cargo ${CMAKE_COMMAND} -E env D3D9_WGPU_SONAME=${shared_name})
  endif()
endif()
add_custom_target(d3d9_wgpu_cargo ${if_installed} COMMAND ${cargo} ${copy} ${built}/${d3d9_wgpu_STATIC_NAME} ${archive} ${staging}
                  BYPRODUCTS ${archive} ${files} ${in_source})
add_dependencies(d3d9_wgpu::d3d9_wgpu d3d9_wgpu_cargo)
add_dependencies(d3d9_wgpu::static d3d9_wgpu_cargo)

# A browser has no other Direct3D for it to stand on.
if(NOT EMSCRIPTEN)
  stage_shared(d3d9_wgpu_d3dx9)
  d3d9_wgpu_shared_names(d3d9_wgpu_d3dx9)
  set(naming "")
  if(APPLE)
    set(naming -- -Clink-arg=-Wl,-install_name,@rpath/${shared_name})
  elseif(NOT WIN32)
    set(naming -- -Clink-arg=-Wl,-soname,${shared_name})
  endif()
  add_custom_target(d3d9_wgpu_cargo_d3dx9 ${if_installed}
                    COMMAND ${target_cargo} --package d3d9-wgpu-d3dx9 --crate-type cdylib ${naming} ${staging}
                    BYPRODUCTS ${files} ${in_source})
  add_dependencies(d3d9_wgpu::d3dx9 d3d9_wgpu_cargo_d3dx9)
endif()

# It runs during a build, so it is for the machine that builds.
add_custom_target(d3d9_wgpu_cargo_fxc ${if_installed} COMMAND ${host_cargo} --package d3d9-wgpu-fxc --bin d3d9-fxc
                  ${copy} ${D3D9_WGPU_CARGO_DIR}/${profile_folder}/${d3d9_wgpu_FXC_NAME} ${d3d9_wgpu_PROGRAM_DIR}
                  BYPRODUCTS ${d3d9_wgpu_PROGRAM_DIR}/${d3d9_wgpu_FXC_NAME} ${in_source})
add_dependencies(d3d9_wgpu::fxc d3d9_wgpu_cargo_fxc)
