# Firmware for the emulated MPS2 board. It enables no ASM language and sets no flags for one.
cmake_minimum_required(VERSION 3.18)
project(user LANGUAGES C)

set(boards ${PINCH_DIR}/boards)
add_executable(app
  ../firmware.c ../report.c ${boards}/cortex-m/start.c ${boards}/cortex-m/semihosting.c)
target_link_options(app PRIVATE
  -nostartfiles -T${boards}/mps2/memory.ld -T${boards}/cortex-m/sections.ld LINKER:--gc-sections)

add_subdirectory(${PINCH_DIR} pinch)
target_link_libraries(app PRIVATE pinch::pinch)
