"""`python -m bench [PAGE...]`, from the root of a checkout in which `make bench` has built."""

import sys
from pathlib import Path

from bench import blocks_page, decoders_page, engine, link_page, masked_page, mdpc_page, nacl_page
from bench.firmware import page as firmware_page
from bench.leakage import page as leakage_page
from bench.neon import page as neon_page
from bench.summary import page as summary_page

PAGES = {
    "nacl": nacl_page.write,
    "blocks": blocks_page.write,
    "firmware": firmware_page.write,
    "link": link_page.write,
    "masked": masked_page.write,
    "mdpc": mdpc_page.write,
    "leakage": leakage_page.write,
    "neon": neon_page.write,
    "engine": engine.write,
    "decoders": decoders_page.write,
    "summary": summary_page.write,  # last, and always, since it repeats the others' figures
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PAGES):
        sys.exit(f"no page is called {min(unknown)}; there are: {', '.join(PAGES)}")
    chosen = {*(sys.argv[1:] or PAGES), "summary"}
    for name in (page for page in PAGES if page in chosen):
        print(PAGES[name](Path(__file__).parents[1]), end="\n\n")
