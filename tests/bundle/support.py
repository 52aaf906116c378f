"""Makes bundles, and builds them with nothing of the library beside them."""

from functools import cache

from pinch.bundle import targets
from pinch.bundle.bundler import Bundler
from pinch.bundle.sources import Tree
from pinch.lab import build, build_cache, calls, runner, toolchain
from pinch.lab.script import FILL, FILL_WORDS, READ_SLOT, WRITE_SLOT, probe
from tests.harness.builds import ROOT
from tests.harness.objects import symbols

WARNINGS = ("-Wall", "-Wextra", "-Wshadow", "-Wundef", "-Wmissing-prototypes", "-Werror")
OF_THE_LAB = {FILL, FILL_WORDS, READ_SLOT, WRITE_SLOT}

# One bundle serves all of `make test`, since reading the sources and compiling take seconds.
A_FEW = ("aes128-ctr-xor", "pinch_x25519", "pinch_sealedbox_seal")


@cache
def tree():
    return Tree(ROOT)


@cache
def bundler(target):
    return Bundler(tree(), targets.find(target))


@cache
def bundle(target, *names):
    return bundler(target).bundle(names)


def written(files):
    """A folder with these files, which is named by their content."""
    folder = build_cache.entry(build_cache.digest(*files, *files.values()), ".bundle")
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        build_cache.made(folder / name, lambda out, text=text: out.write_text(text))
    return folder


def compiled(config, files):
    """The two objects. The compiler gets no include path, and no flag that the files could need."""
    folder, program = written(files), config.program
    command = [*program.command, config.level, *build.SECTIONS, *WARNINGS, *config.flags]

    def made(name):
        key = build_cache.digest(program.banner, *command, files["pinch.h"], files[name])
        return build_cache.made(
            build_cache.entry(key, ".o"),
            lambda out: toolchain.run([*command, "-c", folder / name, "-o", out]),
        )

    return [made("pinch.c"), made("pinch_asm.S")]


def missing(objects):
    """What the objects want of pinch, and do not have."""
    found = symbols(*objects)
    wanted = {s.name for s in found if s.is_undefined and s.name.startswith("pinch_")}
    return wanted - {s.name for s in found if s.is_global}


class Bundled(runner.Library):
    """Stands in for the library in the lab."""

    def __init__(self, config, files):
        self.config, self.objects = config, compiled(config, files)
        support = build.compile_files(config, [build.generated(runner.FILL_SOURCE)])
        self._inputs = [*support, *self.objects]


def calls_in(made, among=None):
    """The calls of the lab's catalogue that need nothing else than a bundle has."""
    has = {*made.symbols, *OF_THE_LAB}

    def is_served(call):
        steps = probe(call, call.probe_lens[0]).steps
        return has.issuperset(name for step in steps for name in step.symbols)

    return list(filter(is_served, calls.select(["all"]) if among is None else among))


def check_answers(library, chosen):
    """Raises `WrongAnswerError` unless every output is the model's."""
    assert chosen
    groups = {}
    for call in chosen:
        groups.setdefault(call.primitive, []).append(call)
    for group in groups.values():
        image = library.link_calls(group)
        for call in group:
            session = runner.Session(library, image)
            for step in probe(call, call.probe_lens[0]).steps:
                session.run(step)
