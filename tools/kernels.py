"""Generates the library's assembly from python/pinch/forge/kernels/. See docs/forge.md."""

import argparse
import importlib
import sys
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path

from checkout import ROOT

from pinch.forge import store, thumb2
from pinch.forge.masking.search import search_block
from pinch.forge.program import Cost, ForgeError
from pinch.forge.source import Find, Source, replay
from pinch.forge.store import Winner
from pinch.forge.thumb1.function import file_text
from pinch.forge.words import Block


@dataclass(frozen=True)
class Searcher:
    """Searches for blocks that have no winner, and again for those that match `again`."""

    seeds: range
    effort: float
    again: str

    def __call__(self, block: Block, stored: Winner | None) -> Winner:
        program = block.program()

        def cost(winner: Winner) -> Cost:
            return thumb2.cost(winner.allocation.code, program.keep_flags)

        found = [stored] if stored else []
        for seed in self.seeds if not stored or fnmatch(block.name, self.again) else ():
            allocation = search_block(block, seed, self.effort)
            found_by = f"seed {seed}, effort {self.effort:g}"
            found.append(Winner(store.fingerprint(program), found_by, allocation))
        best = min(found, key=cost)
        print(f"{block.name}: {cost(best)}{', as stored' * (best is stored)}", file=sys.stderr)
        return best


def generate(name: str, find: Find) -> dict[Path, str]:
    """The assembly, and then the winners, which Thumb-1 does not have."""
    module = importlib.import_module(name if "." in name else f"pinch.forge.kernels.{name}")
    path = Path(str(module.__file__)).resolve()
    banner = (
        f"Generated from {path.relative_to(ROOT).as_posix()}. Do not edit.\n"
        f"Command: python3 tools/kernels.py print {name} > {module.OUTPUT}"
    )
    if hasattr(module, "text"):
        return {ROOT / module.OUTPUT: module.text(banner)}
    if hasattr(module, "thumb1_functions"):
        return {ROOT / module.OUTPUT: file_text(banner, module.thumb1_functions())}
    winners = path.with_suffix(".json")
    stored = store.loads(winners.read_text(encoding="utf-8")) if winners.exists() else {}
    source = Source(stored, find)
    module.build(source)
    return {ROOT / module.OUTPUT: source.text(banner), winners: store.dumps(source.winners)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=("print", "search"))
    parser.add_argument("kernel", help="a module of pinch.forge.kernels")
    parser.add_argument("--again", default="", metavar="GLOB", help="blocks to try to improve")
    parser.add_argument("--effort", type=float, default=1)
    parser.add_argument("--seeds", type=int, nargs=2, default=(0, 1), metavar=("FIRST", "END"))
    options = parser.parse_args()
    sys.path.append(str(ROOT))
    try:
        if options.action == "print":
            print(next(iter(generate(options.kernel, replay).values())), end="")
            return
        searcher = Searcher(range(*options.seeds), options.effort, options.again)
        for path, text in generate(options.kernel, searcher).items():
            path.write_text(text, encoding="utf-8")
    except ForgeError as error:
        sys.exit(f"{options.kernel}: {error}")


if __name__ == "__main__":
    main()
