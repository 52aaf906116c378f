"""`python -m bench [PAGE...]`, from the root of a checkout in which `make bench` has built."""

import importlib
import sys
from pathlib import Path

# Each is a folder here, whose page.py has `write`: it fills in the docs, and returns a summary.
PAGES = (
    "nacl",
    "blocks",
    "firmware",
    "link",
    "masked",
    "mdpc",
    "leakage",
    "neon",
    "engine",
    "decoders",
    "summary",  # last, and always, since it repeats the others' figures
)

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PAGES):
        sys.exit(f"no page is called {min(unknown)}; there are: {', '.join(PAGES)}")
    chosen = {*(sys.argv[1:] or PAGES), "summary"}
    for name in (name for name in PAGES if name in chosen):
        page = importlib.import_module(f"bench.{name}.page")
        print(page.write(Path(__file__).parents[1]), end="\n\n")
