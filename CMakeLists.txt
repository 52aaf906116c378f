cmake_minimum_required(VERSION 3.18)

# As a component of ESP-IDF, whose chips have no kernels. A component that adds this folder to
# itself gets the ordinary build.
if(ESP_PLATFORM AND (NOT COMPONENT_DIR OR COMPONENT_DIR STREQUAL CMAKE_CURRENT_LIST_DIR))
  file(GLOB_RECURSE pinch_sources "${CMAKE_CURRENT_LIST_DIR}/src/*.c")
  idf_component_register(SRCS ${pinch_sources} INCLUDE_DIRS include PRIV_INCLUDE_DIRS src)
  return()
endif()

# With a VERSION here, a parent project that has none would take ours as CMAKE_PROJECT_VERSION.
project(pinch LANGUAGES C)
file(STRINGS include/pinch/core.h pinch_version_line REGEX "define PINCH_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" pinch_version "${pinch_version_line}")

# Inside another project's build there is only the static library, unless that project asks for more.
set(pinch_top_level OFF)
set(pinch_for_c_users OFF)
if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  set(pinch_top_level ON)
  if(NOT SKBUILD)
    set(pinch_for_c_users ON)
  endif()
endif()

option(PINCH_INSTALL "Install the libraries, the headers and the package files" ${pinch_for_c_users})
option(PINCH_BUILD_TESTS "Build the C test suite" OFF)
option(PINCH_BUILD_BENCH "Build the benchmark, which needs the peers" OFF)
option(PINCH_WERROR "Treat warnings as errors" OFF)

if(pinch_top_level AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

function(pinch_c_defaults target)
  # Files share the names of their statics, so no two can be compiled as one.
  set_target_properties(${target} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF UNITY_BUILD OFF)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    # A parent's -Werror must not meet warnings that it did not ask for.
    if(pinch_top_level OR PINCH_WERROR)
      target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wconversion -Wshadow -Wundef -Wvla -Wstrict-prototypes -Wmissing-prototypes)
    endif()
    target_compile_options(${target} PRIVATE
      -ffunction-sections -fdata-sections $<$<BOOL:${PINCH_WERROR}>:-Werror>)
  endif()
endfunction()

# Every file guards itself and needs no flags of its own, so the library is all of src/.
file(GLOB_RECURSE pinch_sources CONFIGURE_DEPENDS src/*.c)
# The assembly files go to the C compiler, so that they get its flags: CMake's ASM language would not.
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  file(GLOB_RECURSE pinch_assembly CONFIGURE_DEPENDS src/*.S)
  set_source_files_properties(${pinch_assembly} PROPERTIES
    LANGUAGE C COMPILE_OPTIONS "-x;assembler-with-cpp")
  list(APPEND pinch_sources ${pinch_assembly})
endif()
add_library(pinch STATIC ${pinch_sources})
add_library(pinch::pinch ALIAS pinch)
pinch_c_defaults(pinch)
target_include_directories(pinch PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
if(NOT CMAKE_SYSTEM_NAME STREQUAL Generic)
  set_target_properties(pinch PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()

include(cmake/shared.cmake)

if(PINCH_INSTALL)
  include(cmake/install.cmake)
endif()

if(PINCH_BUILD_TESTS)
  file(GLOB_RECURSE suite_sources CONFIGURE_DEPENDS tests/c/*.c)
  add_executable(suite ${suite_sources})
  pinch_c_defaults(suite)
  target_include_directories(suite PRIVATE tests/c)
  target_link_libraries(suite PRIVATE pinch)
endif()

if(PINCH_BUILD_BENCH)
  add_subdirectory(bench)
endif()

if(SKBUILD AND pinch_top_level)
  enable_language(CXX)
  find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
  find_package(nanobind CONFIG REQUIRED)
  add_subdirectory(python/annealer)
  add_subdirectory(python/engine)
  add_subdirectory(python/native)
endif()
