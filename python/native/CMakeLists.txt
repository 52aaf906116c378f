file(GLOB_RECURSE native_sources CONFIGURE_DEPENDS *.cpp)
nanobind_add_module(_native NOMINSIZE PROTECT_STACK NB_SUPPRESS_WARNINGS ${native_sources})
target_compile_features(_native PRIVATE cxx_std_20)
set_target_properties(_native PROPERTIES CXX_SCAN_FOR_MODULES OFF)
# bench/ has the clock, and src/ the list of ciphers.
target_include_directories(_native PRIVATE . ${PROJECT_SOURCE_DIR}/bench ${PROJECT_SOURCE_DIR}/src)
target_precompile_headers(_native PRIVATE support/precompiled.h)
target_link_libraries(_native PRIVATE pinch)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  target_compile_options(_native PRIVATE
    -O2 -Wall -Wextra -Wconversion $<$<BOOL:${PINCH_WERROR}>:-Werror>)
endif()

# The extension exports its entry point alone, and reaches the library by direct calls.
set_target_properties(pinch PROPERTIES C_VISIBILITY_PRESET hidden)

install(TARGETS _native LIBRARY DESTINATION pinch)
