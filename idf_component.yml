version: "0.1.0"
description: Constant-time cryptography for connected devices
license: MIT
dependencies:
  idf: ">=5.0"
files:
  exclude:
    - "**/*"
  include:
    - "CMakeLists.txt"
    - "LICENSE"
    - "README.md"
    - "idf_component.yml"
    - "include/**/*"
    - "src/**/*"
