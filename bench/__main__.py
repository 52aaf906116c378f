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
)

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PAGES):
        sys.exit(f"no page is called {min(unknown)}; there are: {', '.join(PAGES)}")
    for name in sys.argv[1:] or PAGES:
        page = importlib.import_module(f"bench.{name}.page")
        print(page.write(Path(__file__).parents[1]), end="\n\n")
