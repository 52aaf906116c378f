# The inner loop of the forge's search.
nanobind_add_module(_anneal NOMINSIZE PROTECT_STACK NB_SUPPRESS_WARNINGS module.cpp walk.cpp)
target_compile_features(_anneal PRIVATE cxx_std_20)
set_target_properties(_anneal PROPERTIES CXX_SCAN_FOR_MODULES OFF)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  # A seed is to give the same walk on every machine.
  target_compile_options(_anneal PRIVATE
    -O2 -ffp-contract=off -Wall -Wextra -Wconversion $<$<BOOL:${PINCH_WERROR}>:-Werror>)
endif()

install(TARGETS _anneal LIBRARY DESTINATION pinch/forge)
