if(CONFIG_PINCH)
  get_filename_component(pinch_root "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
  file(GLOB_RECURSE pinch_sources CONFIGURE_DEPENDS "${pinch_root}/src/*.c" "${pinch_root}/src/*.S")

  zephyr_library_named(pinch)
  zephyr_library_sources(${pinch_sources})
  zephyr_library_include_directories("${pinch_root}/src")
  zephyr_include_directories("${pinch_root}/include")

  zephyr_library_compile_definitions_ifdef(CONFIG_PINCH_PORTABLE PINCH_PORTABLE)
  zephyr_library_compile_definitions_ifdef(CONFIG_PINCH_WATCHDOG PINCH_WATCHDOG)
  zephyr_library_compile_definitions_ifdef(CONFIG_PINCH_SIZE_SMALL PINCH_SIZE=small)
  zephyr_library_compile_definitions_ifdef(CONFIG_PINCH_SIZE_LARGE PINCH_SIZE=large)
endif()
