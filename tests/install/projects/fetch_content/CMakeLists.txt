cmake_minimum_required(VERSION 3.18)
project(user LANGUAGES C)

add_executable(app ../host.c ../report.c)
include(FetchContent)
FetchContent_Declare(pinch URL ${PINCH_ARCHIVE})
FetchContent_MakeAvailable(pinch)
target_link_libraries(app PRIVATE pinch::pinch)
