#!/bin/sh
# Installs the Debian or Ubuntu packages that a make target needs and this machine lacks.
# Usage: install-packages.sh build|demo|lint|test|long|bench|rtl
set -eu

target=${1:?usage: install-packages.sh build|demo|lint|test|long|bench|rtl}
python=${PYTHON:-python3}

has_header() {
    echo "#include <$1>" | cc -E - >/dev/null
}

has_python_headers() {
    [ -f "$("$python" -c 'import sysconfig; print(sysconfig.get_path("include"))')/Python.h" ]
}

has_c_library() {
    [ -f "$("$1" -print-file-name=libc.a)" ]
}

has_sanitizers() {
    set -- "$("clang-$1" -print-resource-dir)"/lib/*/libclang_rt.asan*
    [ -f "$1" ]
}

# 22, or else the newest older version that is installed or on offer.
llvm_version() {
    for version in 22 21 20 19 18 17 16 15; do
        if command -v "clang-$version" >/dev/null ||
            LC_ALL=C apt-cache policy "clang-$version" 2>/dev/null | grep -q 'Candidate: [0-9]'; then
            echo "$version"
            return
        fi
    done
    echo 22
}

# need PACKAGE PROBE...: prints the package's name if the probe fails.
need() {
    package=$1
    shift
    "$@" >/dev/null 2>&1 || printf ' %s' "$package"
}

missing_for_build() {
    need gcc command -v cc
    need libc6-dev has_header stdio.h
    need g++ command -v c++
    need cmake command -v cmake
    need ninja-build command -v ninja
    need python3-venv "$python" -c 'import ensurepip, venv'
    need python3-dev has_python_headers
}

missing_peers() {
    need libsodium-dev has_header sodium.h
    need libssl-dev has_header openssl/evp.h
    if [ "$(uname -m)" = x86_64 ]; then
        need libipsec-mb-dev has_header intel-ipsec-mb.h
    fi
}

# GCC and a C library for Linux on a Cortex-A.
missing_for_cortex_a() {
    need gcc-arm-linux-gnueabihf command -v arm-linux-gnueabihf-gcc
    need libc6-dev-armhf-cross has_c_library arm-linux-gnueabihf-gcc
    need gcc-aarch64-linux-gnu command -v aarch64-linux-gnu-gcc
    need libc6-dev-arm64-cross has_c_library aarch64-linux-gnu-gcc
}

missing_cross_compilers() {
    need gcc-arm-none-eabi command -v arm-none-eabi-gcc
    need libnewlib-arm-none-eabi has_c_library arm-none-eabi-gcc
    need gcc-avr command -v avr-gcc
    need avr-libc has_c_library avr-gcc
}

missing_for_bench() {
    missing_for_build
    missing_peers
    missing_cross_compilers
    missing_for_cortex_a
    need age command -v age
    need cargo command -v cargo # liboqs comes from a crate, whose build needs libclang
    need "clang-$(llvm_version)" command -v "clang-$(llvm_version)"
}

missing_for_demo() {
    missing_for_build
    missing_cross_compilers
    need qemu-system-arm command -v qemu-system-arm
    need libsimavr-dev has_header simavr/sim_avr.h
}

missing_for_rtl() {
    missing_for_build
    need verilator command -v verilator
    need yosys command -v yosys
}

missing_for_lint() {
    llvm=$(llvm_version)
    missing_for_build
    missing_peers # clang-tidy reads the benchmark
    need libmbedtls-dev has_header mbedtls/chachapoly.h # and a program that links every peer
    need "clang-format-$llvm" command -v "clang-format-$llvm"
    need "clang-tidy-$llvm" command -v "clang-tidy-$llvm"
    need libsimavr-dev has_header simavr/sim_avr.h # and the AVR board's runner
    missing_for_cortex_a # and the NEON back ends
    need shellcheck command -v shellcheck
    need verilator command -v verilator
}

missing_for_test() {
    missing_for_lint
    missing_cross_compilers
    need "clang-$llvm" command -v "clang-$llvm"
    need "libclang-rt-$llvm-dev" has_sanitizers "$llvm"
    need "llvm-$llvm" command -v "llvm-nm-$llvm"
    need valgrind has_header valgrind/memcheck.h
    need qemu-user command -v qemu-x86_64
    need qemu-system-arm command -v qemu-system-arm
    need "lld-$llvm" command -v "ld.lld-$llvm"
    need tcc command -v tcc
    need pkg-config command -v pkg-config
    need git command -v git
    need yosys command -v yosys
    need age command -v age
    need openssl command -v openssl
}

missing_for_long() {
    missing_for_test
    need zsh command -v zsh
    need fish command -v fish
    need arduino-builder command -v arduino-builder
    need arduino-core-avr test -d /usr/share/arduino/hardware/arduino/avr
    need arduino-ctags command -v arduino-ctags
    need frama-c-base command -v frama-c
    need ocaml command -v ocamlopt
    need g++-arm-linux-gnueabihf command -v arm-linux-gnueabihf-g++
    need g++-aarch64-linux-gnu command -v aarch64-linux-gnu-g++
    need bochs command -v bochs
    need bochs-term test -f "/usr/lib/$(cc -dumpmachine)/bochs/plugins/libbx_term_gui.so"
}

apt_get() {
    set -- env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120 "$@"
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

missing() {
    "missing_for_$target"
}

packages=$(missing)
[ -n "$packages" ] || exit 0

if command -v apt-get >/dev/null; then
    apt_get update || echo "Could not refresh the package lists; trying those at hand." >&2
    packages=$(missing) # fresh lists may offer a newer LLVM
    echo "Installing:$packages" >&2
    # shellcheck disable=SC2086 # one argument for each package
    apt_get install -y --no-install-recommends $packages >&2 || true
    packages=$(missing)
fi

if [ -n "$packages" ]; then
    echo "make $target needs packages that could not be installed:$packages" >&2
    echo "On Debian or Ubuntu, run: sudo apt-get install$packages" >&2
    exit 1
fi
