# The option PINCH_BUILD_SHARED, and with it pinch::shared: the static library's objects, linked.

get_property(pinch_can_share GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(NOT CMAKE_EXECUTABLE_FORMAT STREQUAL ELF OR NOT CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  set(pinch_can_share OFF)
endif()

set(pinch_shares_by_default OFF)
if(pinch_can_share AND pinch_for_c_users)
  set(pinch_shares_by_default ON)
endif()
option(PINCH_BUILD_SHARED "Build the shared library too" ${pinch_shares_by_default})

if(NOT PINCH_BUILD_SHARED)
  return()
elseif(NOT pinch_can_share)
  message(FATAL_ERROR "PINCH_BUILD_SHARED needs GCC or Clang, and a system with ELF shared libraries")
endif()

# Callers allocate the contexts, whose sizes a minor version may change.
string(REGEX MATCH "^[0-9]+\\.[0-9]+" pinch_abi_version ${pinch_version})
set(pinch_exports ${CMAKE_CURRENT_LIST_DIR}/exports.map)

add_library(pinch_shared SHARED $<TARGET_OBJECTS:pinch>)
add_library(pinch::shared ALIAS pinch_shared)
add_dependencies(pinch_shared pinch)
target_include_directories(pinch_shared INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
set_target_properties(pinch_shared PROPERTIES
  OUTPUT_NAME pinch
  EXPORT_NAME shared
  VERSION ${pinch_version}
  SOVERSION ${pinch_abi_version}
  LINKER_LANGUAGE C
  LINK_DEPENDS ${pinch_exports})
# Beside the archive, it would be what -Lbuild -lpinch finds.
if(NOT CMAKE_LIBRARY_OUTPUT_DIRECTORY)
  set_target_properties(pinch_shared PROPERTIES LIBRARY_OUTPUT_DIRECTORY shared)
endif()
# Nothing is bound lazily: the loader would save registers with secrets where no call wipes them.
target_link_options(pinch_shared PRIVATE
  "LINKER:--version-script=${pinch_exports}" LINKER:-Bsymbolic-functions LINKER:-z,now)
