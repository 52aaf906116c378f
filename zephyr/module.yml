name: pinch
build:
  cmake: zephyr
  kconfig: zephyr/Kconfig
