"""What `cmake --install` leaves, as outside programs find it."""

import re
import shlex
import subprocess

import pytest

import pinch
from pinch.model.aead import chacha20poly1305_seal
from tests.harness.builds import ROOT, built, locked, run_checked, tool
from tests.harness.objects import sources_under, symbols
from tests.install.support import PROJECTS, REPORT, build_project

STRICT = ("-Wall", "-Wextra", "-pedantic", "-Werror")
HEADERS = [path.relative_to(ROOT / "include") for path in sources_under("include", ".h")]
EVERY_HEADER = "".join(f"#include <{header}>\n" for header in HEADERS)


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """The suite's own build, installed and then moved."""
    folder, build = tmp_path_factory.mktemp("installed"), built("gcc")
    with locked(build):
        run_checked(tool("cmake"), "--build", build, "--target", "pinch_shared")
        run_checked(tool("cmake"), "--install", build, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved")


@pytest.fixture(scope="module")
def libraries(prefix):
    return next(prefix.rglob("libpinch.a")).parent


@pytest.fixture
def pkg_config(libraries, monkeypatch):
    monkeypatch.setenv("PKG_CONFIG_PATH", str(libraries / "pkgconfig"))
    monkeypatch.setenv("LD_LIBRARY_PATH", str(libraries))
    return lambda *words: shlex.split(run_checked(tool("pkg-config"), *words))


def exports(library):
    return {symbol.name for symbol in symbols("--dynamic", library) if symbol.is_global}


def dynamic_section(path):
    return run_checked(tool("readelf"), "--dynamic", path)


def needs_shared_pinch(program):
    return "libpinch.so" in dynamic_section(program)


def declared(prefix, tmp_path):
    """The functions and constants of the installed headers."""
    (tmp_path / "all.c").write_text(EVERY_HEADER)
    text = run_checked(tool("gcc"), "-E", "-P", f"-I{prefix}/include", tmp_path / "all.c")
    constants = " ".join(re.findall(r"\bextern const \w+ ([^;]+);", text))
    return {*re.findall(r"\b(pinch_\w+)\s*\((?!\*)", text), *re.findall(r"pinch_\w+", constants)}


def link_from_cpp(headers, names, tmp_path, *flags):
    """Links a C++ program that refers to each name."""
    lines = (f"auto *use_{name} = &{name};\n" for name in sorted(names))
    (tmp_path / "user.cpp").write_text(headers + "".join(lines) + "int main() {}\n")
    run_checked(tool("g++"), *STRICT, tmp_path / "user.cpp", *flags, "-o", tmp_path / "user")


def test_nothing_is_installed_but_the_library(prefix, libraries):
    headers = {path.relative_to(ROOT) for path in sources_under("include", ".h", ".inc")}
    found = {path.relative_to(prefix) for path in prefix.rglob("*") if not path.is_dir()}
    assert found >= headers
    abi = pinch.__version__.rpartition(".")[0]
    ends = ("a", "so", f"so.{abi}", f"so.{pinch.__version__}")
    others = {path.name for path in found - headers if path.parent.name != "pinch"}
    assert others == {"pinch.pc", *(f"libpinch.{end}" for end in ends)}
    assert f"soname: [libpinch.so.{abi}]" in dynamic_section(libraries / "libpinch.so")


def test_the_archive_defines_only_our_names(libraries):
    names = {symbol.name for symbol in symbols(libraries / "libpinch.a") if symbol.is_global}
    assert {name[:6] for name in names} == {"pinch_"}


def test_the_shared_library_exports_just_what_the_headers_declare(prefix, libraries, tmp_path):
    names = declared(prefix, tmp_path) - {"pinch_watchdog_hook"}  # which a program defines
    assert exports(libraries / "libpinch.so") == names


def test_the_shared_library_needs_only_libc_and_binds_at_once(libraries):
    section = dynamic_section(libraries / "libpinch.so")
    assert all(n.startswith(("libc.", "ld-")) for n in re.findall(r"NEEDED.*\[(.*)\]", section))
    assert "BIND_NOW" in section
    assert "TEXTREL" not in section


@pytest.mark.parametrize("linker", ["bfd", "lld"])
def test_planted_names_are_not_exported(linker, tmp_path):
    names = {"pinch_a", "pinch_init", "pinch_i_a", "crypto_a"}
    (tmp_path / "a.c").write_text("".join(f"int {name} = 1;\n" for name in names))
    link = (tool("clang"), "-shared", "-fPIC", f"-fuse-ld={linker}", tmp_path / "a.c")
    run_checked(*link, "-o", tmp_path / "all.so")
    run_checked(*link, f"-Wl,--version-script={ROOT}/cmake/exports.map", "-o", tmp_path / "a.so")
    assert exports(tmp_path / "all.so") >= names
    assert exports(tmp_path / "a.so") == {"pinch_a", "pinch_init"}


def test_cpp_links_to_every_export(libraries, pkg_config, tmp_path):
    names, flags = exports(libraries / "libpinch.so"), pkg_config("--cflags", "--libs", "pinch")
    link_from_cpp(EVERY_HEADER, names, tmp_path, *flags)
    with pytest.raises(AssertionError, match="undefined reference"):
        link_from_cpp("const char *pinch_version();\n", ["pinch_version"], tmp_path, *flags)


def test_find_package(prefix, tmp_path):
    static = build_project("find_package", tmp_path, CMAKE_PREFIX_PATH=prefix)
    shared = static.with_name("shared_app")
    assert run_checked(static) == run_checked(shared) == REPORT
    assert (needs_shared_pinch(static), needs_shared_pinch(shared)) == (False, True)


@pytest.mark.parametrize(
    ("request_", "cause"), [("99", "version"), ("COMPONENTS other", "no pinch::other")]
)
def test_find_package_refuses_what_is_not_there(libraries, tmp_path, request_, cause):
    lines = ("cmake_minimum_required(VERSION 3.18)", "project(user NONE)")
    (tmp_path / "CMakeLists.txt").write_text(
        "\n".join((*lines, f"find_package(pinch {request_} REQUIRED)\n"))
    )
    command = (tool("cmake"), "-GNinja", f"-DCMAKE_PREFIX_PATH={libraries}/cmake/pinch", ".")
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode != 0
    assert cause in done.stderr


@pytest.mark.parametrize("static", [False, True])
def test_pkg_config(pkg_config, tmp_path, static):
    assert pkg_config("--modversion", "pinch") == [pinch.__version__]
    flags = [*pkg_config("--cflags", "--libs", "pinch"), *["-static"] * static]
    sources, program = (PROJECTS / "host.c", PROJECTS / "report.c"), tmp_path / "app"
    run_checked(tool("gcc"), "-std=c99", *STRICT, *sources, *flags, "-o", program)
    assert run_checked(program) == REPORT
    assert needs_shared_pinch(program) != static


@pytest.mark.parametrize("form", ["-Bdynamic", "-Bstatic"])
def test_it_links_beside_libsodium_mbed_tls_and_openssl(pkg_config, tmp_path, form):
    """With every object of ours in the program, so that no clash of names can stay unlinked."""
    ours = ("-Wl,--whole-archive", *pkg_config("--libs", "pinch"), "-Wl,--no-whole-archive")
    openssl = pkg_config("--libs", *["--static"] * (form == "-Bstatic"), "libcrypto")
    peers = ("-lsodium", "-lmbedcrypto", *openssl)
    run_checked(
        *(tool("gcc"), *STRICT, PROJECTS / "beside_peers.c", *pkg_config("--cflags", "pinch")),
        *(f"-Wl,{form}", *ours, *peers, "-Wl,-Bdynamic", "-o", tmp_path / "app"),
    )
    sealed = chacha20poly1305_seal(b"21.5 C", b"", b"\1".ljust(12, b"\0"), b"\2".ljust(32, b"\0"))
    assert run_checked(tmp_path / "app").split() == [sealed.hex()] * 4
