cmake_minimum_required(VERSION 3.18)
project(user LANGUAGES C)

add_executable(app ../host.c ../report.c)
find_package(pinch 0.1 REQUIRED)
target_link_libraries(app PRIVATE pinch::pinch)

add_executable(shared_app ../host.c ../report.c)
find_package(pinch 0.1 REQUIRED COMPONENTS shared)
target_link_libraries(shared_app PRIVATE pinch::shared)
