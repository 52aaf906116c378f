"""Cross-compiles the C library, and links the part of it that some calls need.

    elf = link(Config("cortex-m4", "clang", "-Os"), ["pinch_sha256"])

Each object is cached by its command and by the content of every file that went into it.
"""

import os
import re
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from pinch.lab import build_cache, targets, toolchain
from pinch.lab.toolchain import BuildError

# None of these changes an instruction: they let the linker drop what is unused, and give lines.
SECTIONS = ("-ffunction-sections", "-fdata-sections")
LINES = ("-gdwarf-4", "-g1")

# The lab runs a program up to `main`. By then the library, if linked, has looked at the CPU.
LINUX_MAIN = """__attribute__((weak)) unsigned pinch_i_cpu_first_use(void);
__attribute__((constructor)) static void detect(void)
{
    if (pinch_i_cpu_first_use) {
        pinch_i_cpu_first_use();
    }
}
__attribute__((weak)) int main(void) { return 0; }
"""

MACRO = re.compile(r"-D.+")
COMMENT = re.compile(r"/\*.*?\*/|//[^\n]*", re.DOTALL)
GUARD = re.compile(r'\s*#include "core/target.h"\s*#if ([^\n\\]+)\n(.*)#endif\s*', re.DOTALL)


@dataclass(frozen=True)
class Config:
    target: str  # a key of targets.TARGETS
    compiler: str = "gcc"
    level: str = "-O2"
    flags: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join((self.target, self.compiler, self.level, *self.flags))

    @property
    def program(self) -> toolchain.Program:
        return toolchain.compiler(self.target, self.compiler)


def usual_level(target: str) -> str:
    """The level of the documented figures."""
    return "-Os" if target == "avr" else "-O2"


def source_root() -> Path:
    """The folder that holds the library's `include`, `src` and `LICENSE`: the copy in an installed
    package, or else the checkout that the package runs from."""
    package = Path(__file__).resolve().parents[1]
    for root in (package / "_sources", package.parent.parent):
        if (root / "src/core/target.h").is_file():
            return root
    raise BuildError(f"the C sources are missing from {package / '_sources'}: install pinch again")


def compile_files(config: Config, sources: Iterable[Path]) -> list[Path]:
    """An object for each C or assembly file. They may include the library's headers."""
    unit = _Compiler(config, source_root())
    return unit.compile_all([source.absolute() for source in sources])


def generated(text: str, suffix: str = ".c") -> Path:
    """A source file with this text."""
    path = build_cache.entry(build_cache.digest(text), suffix)
    return build_cache.made(path, lambda out: out.write_text(text))


def objects(config: Config, root: Path | None = None) -> dict[Path, Path]:
    """The object of each file in `src` whose guard holds on this target."""
    root = root or source_root()
    unit = _Compiler(config, root)
    everything = sorted(path for path in (root / "src").rglob("*") if path.suffix in (".c", ".S"))
    sources = unit.enabled(everything)
    plain = replace(config, flags=tuple(f for f in config.flags if not MACRO.fullmatch(f)))
    twin = _Compiler(plain, root) if plain != config else None
    return dict(zip(sources, unit.compile_all(sources, twin), strict=True))


def library(config: Config, root: Path | None = None) -> Path:
    """`libpinch.a` for a target, from the sources as they are now."""
    members = list(objects(config, root).values())
    path = build_cache.entry(build_cache.digest(*map(str, members)), ".a")
    archiver = toolchain.archiver(config.target)
    return build_cache.made(path, lambda out: toolchain.run([archiver, "rcsDT", out, *members]))


def link(
    config: Config,
    roots: Sequence[str],
    inputs: Sequence[Path] | None = None,
    flags: Sequence[str] = (),
    *,
    runnable: bool = True,
) -> Path:
    """An ELF file with the `roots`, what they reach, and line information. It has no start-up code,
    except on Linux, where the C library needs its own.

    `inputs` are objects and archives, by default the library alone; a linker script may be among
    them. `flags` go to GCC as the linker, and files that they name are not watched for changes.
    Unless `runnable`, a program for Linux leaves out the C library, which is shared there.
    """
    if not roots:
        raise BuildError("name at least one symbol to link")
    files = [library(config)] if inputs is None else [path.absolute() for path in inputs]
    linker = toolchain.linker(config.target)
    start = ["-nostartfiles", f"-Wl,--entry={roots[0]}"]
    if targets.find(config.target).linux and runnable:
        start, files = ["-static"], [*compile_files(config, [generated(LINUX_MAIN)]), *files]
    elif targets.find(config.target).linux:
        start += ["-static", "-nostdlib", "-Wl,--unresolved-symbols=ignore-all"]
    command = [*linker.command, *start, "-Wl,--gc-sections"]
    command += [*(f"-Wl,--require-defined={root}" for root in roots), *flags]
    if config.target == "avr" and not any(file.suffix == ".ld" for file in files):
        # There are no vectors, so the first function would have the address of a null pointer.
        command.append("-Wl,-Ttext=2")
    contents = (path.read_bytes() for path in files)
    path = build_cache.entry(build_cache.digest(linker.banner, *command, *contents), ".elf")
    for file in files:
        command += ["-T", str(file)] if file.suffix == ".ld" else [str(file)]
    return build_cache.made(path, lambda out: toolchain.run([*command, "-o", out]))


def link_sources(config: Config, roots: Sequence[str], sources: Iterable[Path]) -> Path:
    """As `link`, for a program of one's own that may call the library."""
    return link(config, roots, [*compile_files(config, sources), library(config)])


def guard(text: str) -> str | None:
    """The condition on core/target.h under which a whole file stands, if it has one."""
    match = GUARD.fullmatch(COMMENT.sub(" ", text))
    if match is None:
        return None
    depth = 0
    for word in re.findall(r"^\s*#\s*(if|el|endif)", match[2], re.MULTILINE):
        if depth == 0 and word != "if":
            return None
        depth += {"if": 1, "el": 0, "endif": -1}[word]
    return match[1].strip()


class _Compiler:
    """One pass over some files, which reads each header once."""

    def __init__(self, config: Config, root: Path) -> None:
        program = config.program
        self.root = root
        self.command = [*program.command, config.level, *SECTIONS, *LINES, "-Iinclude", "-Isrc"]
        self.command += config.flags
        self.identity = build_cache.digest(program.banner, *self.command)
        self.content = cache(self._content)

    def _content(self, name: str) -> str:
        try:
            return build_cache.digest((self.root / name).read_bytes())
        except OSError:
            return "missing"

    def enabled(self, sources: Sequence[Path]) -> list[Path]:
        """One run of the preprocessor decides all guards, in place of a compiler for each file."""
        guards = {path: guard(path.read_text(errors="replace")) for path in sources}
        conditions = sorted(set(filter(None, guards.values())))
        text = '#include "core/target.h"\n' + "".join(
            f"#if {condition}\npinch_holds_{n}\n#endif\n" for n, condition in enumerate(conditions)
        )
        output = self._output(generated(text), "-E", ".i").read_text(errors="replace")
        holding = {conditions[int(n)] for n in re.findall(r"pinch_holds_(\d+)", output)}
        return [path for path in sources if guards[path] is None or guards[path] in holding]

    def compile_all(self, sources: Sequence[Path], twin: "_Compiler | None" = None) -> list[Path]:
        """A `twin` differs in macros alone. Files that those do not change get its objects."""

        def compiled(source: Path) -> Path:
            if twin and twin._reads_as(source, self._preprocessed(source)):
                return twin._output(source, "-c", ".o")
            return self._output(source, "-c", ".o")

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return list(pool.map(compiled, sources))

    def _preprocessed(self, source: Path) -> bytes:
        return self._output(source, "-E", ".i").read_bytes()

    def _reads_as(self, source: Path, text: bytes) -> bool:
        try:
            return self._preprocessed(source) == text
        except BuildError:  # It needs one of the macros.
            return False

    def _output(self, source: Path, action: str, suffix: str) -> Path:
        # Relative names let checkouts share objects, and read well as source lines.
        name = str(source.relative_to(self.root) if source.is_relative_to(self.root) else source)
        key = build_cache.digest(self.identity, action, name, self.content(name))
        record = build_cache.entry(key, ".d")

        def named_by_inputs() -> Path:
            inputs = _prerequisites(record.read_text(errors="surrogateescape"))
            return build_cache.entry(
                build_cache.digest(key, *inputs, *map(self.content, inputs)), suffix
            )

        with build_cache.locked(record):
            if record.exists() and (path := named_by_inputs()).exists():
                return path
            draft = record.with_suffix(".draft")
            outputs = ("-MMD", "-MT", "out", "-MF", str(record), "-o", str(draft))
            here = f"-fdebug-prefix-map={self.root}=."
            toolchain.run([*self.command, here, action, name, *outputs], self.root)
            path = named_by_inputs()
            path.parent.mkdir(exist_ok=True)
            if path.exists():  # Thin archives hold its size, which another checkout may change.
                draft.unlink()
                return path
            return draft.replace(path)


def _prerequisites(rule: str) -> list[str]:
    """The files in a rule for make, as compilers write it."""
    words = re.findall(r"(?:\\.|[^\s\\])+", rule.replace("\\\n", " "))
    return [re.sub(r"\\([ #])", r"\1", word).replace("$$", "$") for word in words[1:]]
