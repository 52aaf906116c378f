# The lab's interpreters. They run other machines' code, so they do not link the library.
file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS *.cpp)
nanobind_add_module(_engine NOMINSIZE PROTECT_STACK NB_SUPPRESS_WARNINGS ${engine_sources})
target_compile_features(_engine PRIVATE cxx_std_20)
set_target_properties(_engine PROPERTIES CXX_SCAN_FOR_MODULES OFF)
target_include_directories(_engine PRIVATE .)
target_precompile_headers(_engine PRIVATE precompiled.h)
target_link_libraries(_engine PRIVATE ${CMAKE_DL_LIBS})
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  # A modelled multiply and add must round twice.
  target_compile_options(_engine PRIVATE
    -O2 -ffp-contract=off -Wall -Wextra -Wconversion $<$<BOOL:${PINCH_WERROR}>:-Werror>)
  # Their loops over samples are several times faster in vectors.
  set_source_files_properties(
    leakage/moments.cpp leakage/replay.cpp leakage/rig.cpp leakage/rig_batches.cpp
    PROPERTIES COMPILE_OPTIONS -O3)
endif()

install(TARGETS _engine LIBRARY DESTINATION pinch/lab)
