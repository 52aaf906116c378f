"""The manifests for Zephyr, ESP-IDF and PlatformIO. None of those systems builds anything here.

Their CMake commands are stood in for, which shows what the manifests hand them. Their own
validators are called as libraries, so that no telemetry or update check runs.
"""

import json
import re
import subprocess

import pytest

import pinch
from tests.harness.builds import ROOT, run_checked, tool
from tests.harness.objects import sources_under

LIBRARY_JSON = json.loads((ROOT / "library.json").read_text())
IDF_YML = (ROOT / "idf_component.yml").read_text()
ZEPHYR = ("library_named", "library_sources", "library_include_directories", "include_directories")
DEFINITIONS = """
function(zephyr_library_compile_definitions_ifdef option)
  if(${option})
    message(STATUS "defines ${ARGN}")
  endif()
endfunction()
"""


def stand_ins(*names):
    return "".join(
        f'function({n})\nmessage(STATUS "{n} ${{ARGN}}")\nendfunction()\n' for n in names
    )


def given(output, command):
    lines = re.findall(rf"^-- {command} (.*)$", output, re.MULTILINE)
    return [word for line in lines for word in line.split(";")]


def zephyr(folder, *options):
    text = "cmake_minimum_required(VERSION 3.20)\nproject(app NONE)\n"
    text += stand_ins(*(f"zephyr_{name}" for name in ZEPHYR)) + DEFINITIONS
    text += "".join(f"set(CONFIG_{option} y)\n" for option in options)
    (folder / "CMakeLists.txt").write_text(f'{text}add_subdirectory("{ROOT}/zephyr" pinch)\n')
    return run_checked(tool("cmake"), "-G", "Ninja", "-S", folder, "-B", folder / "build")


def test_the_versions_are_the_librarys():
    assert LIBRARY_JSON["version"] == pinch.__version__
    assert f'version: "{pinch.__version__}"\n' in IDF_YML


def test_zephyr_gets_every_source_and_the_options(tmp_path):
    output = zephyr(tmp_path, "PINCH", "PINCH_SIZE_SMALL", "PINCH_WATCHDOG")
    sources = map(str, sources_under("src", ".c", ".S"))
    assert sorted(given(output, "zephyr_library_sources")) == sorted(sources)
    assert given(output, "zephyr_include_directories") == [f"{ROOT}/include"]
    assert given(output, "zephyr_library_include_directories") == [f"{ROOT}/src"]
    assert given(output, "defines") == ["PINCH_WATCHDOG", "PINCH_SIZE=small"]
    assert "zephyr_" not in zephyr(tmp_path).replace(str(tmp_path), "")


def test_esp_idf_can_read_the_component_as_a_script(tmp_path):
    """It does so first, when commands such as project() are errors."""
    script = tmp_path / "early.cmake"
    script.write_text(f'{stand_ins("idf_component_register")}include("{ROOT}/CMakeLists.txt")\n')
    output = run_checked(tool("cmake"), "-DESP_PLATFORM=1", "-P", script)
    first, *sources, a, include, b, src = given(output, "idf_component_register")
    assert (first, a, include, b, src) == (
        "SRCS",
        "INCLUDE_DIRS",
        "include",
        "PRIV_INCLUDE_DIRS",
        "src",
    )
    assert sorted(sources) == sorted(map(str, sources_under("src", ".c")))
    without = subprocess.run([tool("cmake"), "-P", script], capture_output=True, check=False)
    assert without.returncode


@pytest.mark.long
def test_kconfiglib_reads_the_options_that_cmake_asks_for():
    config = pytest.importorskip("kconfiglib").Kconfig(str(ROOT / "zephyr/Kconfig"))
    assert not config.warnings
    asked = set(re.findall(r"CONFIG_(\w+)", (ROOT / "zephyr/CMakeLists.txt").read_text()))
    assert {symbol.name for symbol in config.unique_defined_syms} - asked == {"PINCH_SIZE_DEFAULT"}
    assert asked <= set(config.syms)
    module = pytest.importorskip("ruamel.yaml").YAML().load(ROOT / "zephyr/module.yml")
    assert (ROOT / module["build"]["cmake"] / "CMakeLists.txt").is_file()
    assert (ROOT / module["build"]["kconfig"]).is_file()


@pytest.mark.long
def test_espressifs_component_manager_accepts_the_manifest(tmp_path, monkeypatch):
    monkeypatch.setenv("IDF_TOOLS_PATH", str(tmp_path))
    manager = pytest.importorskip("idf_component_tools.manager")

    def errors(text):
        (tmp_path / "idf_component.yml").write_text(text)
        mode = manager.UploadMode.component
        return manager.ManifestManager(tmp_path, "pinch", upload_mode=mode).validation_errors

    assert not errors(IDF_YML)
    assert errors(IDF_YML.replace('">=5.0"', '"five or so"'))
    files = manager.ManifestManager(ROOT, "pinch").load().files
    tools = pytest.importorskip("idf_component_tools.file_tools")
    packed = tools.filtered_paths(ROOT, include=files.include, exclude=files.exclude)
    assert {ROOT / "CMakeLists.txt", *sources_under("src", ".c", ".h", ".inc")} <= packed
    assert ROOT / "Makefile" not in packed


@pytest.mark.long
def test_platformio_accepts_the_manifest(tmp_path, monkeypatch):
    monkeypatch.setenv("PLATFORMIO_CORE_DIR", str(tmp_path))
    monkeypatch.setenv("PLATFORMIO_SETTING_ENABLE_TELEMETRY", "no")
    monkeypatch.setenv("PLATFORMIO_DISABLE_UPGRADE_CHECK", "true")
    parser = pytest.importorskip("platformio.package.manifest.parser")
    schema = pytest.importorskip("platformio.package.manifest.schema")

    def validated(fields):
        """Without the licence, to check which it would download a list."""
        text = json.dumps({name: value for name, value in fields.items() if name != "license"})
        manifest = parser.ManifestParserFactory.new(text, parser.ManifestFileType.LIBRARY_JSON)
        return schema.ManifestSchema().load_manifest(manifest.as_dict())

    assert validated(LIBRARY_JSON)["headers"] == ["pinch.h"]
    assert all((ROOT / name).exists() for name in LIBRARY_JSON["export"]["include"])
    with pytest.raises(schema.ManifestValidationError):
        validated(LIBRARY_JSON | {"version": "soon"})
