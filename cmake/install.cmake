# What `cmake --install` leaves: the libraries, the headers, and the files by which find_package and
# pkg-config find them. The installed tree may be moved.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(pinch_libraries pinch)
if(PINCH_BUILD_SHARED)
  list(APPEND pinch_libraries pinch_shared)
endif()
install(TARGETS ${pinch_libraries} EXPORT pinch INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/ TYPE INCLUDE FILES_MATCHING PATTERN *.h PATTERN *.inc)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/pinch)

set(pinch_package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/pinch)
install(EXPORT pinch NAMESPACE pinch:: FILE pinch-targets.cmake DESTINATION ${pinch_package_dir})
write_basic_package_version_file(pinch-config-version.cmake
  VERSION ${pinch_version} COMPATIBILITY AnyNewerVersion)
install(FILES cmake/pinch-config.cmake ${PROJECT_BINARY_DIR}/pinch-config-version.cmake
  DESTINATION ${pinch_package_dir})

if(IS_ABSOLUTE "${CMAKE_INSTALL_LIBDIR}" OR IS_ABSOLUTE "${CMAKE_INSTALL_INCLUDEDIR}")
  set(pinch_pc_prefix ${CMAKE_INSTALL_PREFIX})
  set(pinch_pc_libdir ${CMAKE_INSTALL_FULL_LIBDIR})
  set(pinch_pc_includedir ${CMAKE_INSTALL_FULL_INCLUDEDIR})
else()
  file(RELATIVE_PATH pinch_up /prefix/${CMAKE_INSTALL_LIBDIR}/pkgconfig /prefix)
  string(REGEX REPLACE "/$" "" pinch_pc_prefix "\${pcfiledir}/${pinch_up}")
  set(pinch_pc_libdir "\${prefix}/${CMAKE_INSTALL_LIBDIR}")
  set(pinch_pc_includedir "\${prefix}/${CMAKE_INSTALL_INCLUDEDIR}")
endif()
configure_file(cmake/pinch.pc.in pinch.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/pinch.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
