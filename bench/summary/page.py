"""Fills in the README's figures and docs/performance-talks.md."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from bench import markdown
from bench.summary import figures, talks
from bench.summary.figures import Part

README, TALKS = "README.md", "docs/performance-talks.md"
MISSED = " (missed)"


def measured_rows(root: Path) -> Iterator[list[str]]:
    nacl = Part(root, "performance", "summary")
    for case in ("secretbox, 16 KiB", "secretbox, 64 B", "ChaCha20-Poly1305, 16 KiB"):
        yield [case, nacl.cell("Peer", case), nacl.cell("pinch is faster by", case)]
    case = "pinch encrypt`, 1 GiB to /dev/null"
    yield [f"`{case}", nacl.cell("Peer", case), nacl.cell("pinch is faster by", case)]
    blocks = Part(root, "performance-blocks", "summary")
    ratio = blocks.cell("pinch is faster by", "present80, CTR, 16 KiB, c/B")
    yield ["PRESENT-80 CTR, 16 KiB", "the SAC 2013 library, in another run", ratio]
    ratio = Part(root, "performance-blocks", "aes").cell("Speed beside the faster", "GCM")
    yield ["AES-128-GCM, 16 KiB", "the faster of ipsec-mb and OpenSSL", ratio]


def modelled_rows(root: Path) -> Iterator[list[str]]:
    goals = Part(root, "performance-firmware", "goals")
    for call in ("aes128-ctr", "ascon-aead128-seal", "x25519", "ed25519-sign", "ed25519-verify"):
        yield [f"`{call}`", *(goals.cell(c, call, "cortex-m4") for c in ("Unit", "pinch", "Flash"))]


def missed_rows(root: Path) -> Iterator[list[str]]:
    """A goal stands to the right of the figure that it judges."""
    for page in sorted(set(root.glob("docs/*.md")) - {root / TALKS}):
        for row in figures.rows("\n".join(markdown.parts(page).values())):
            for (heading, figure), (_, goal) in pairwise(row):
                if goal.endswith(MISSED):
                    link = f"[{page.stem}]({page.name})"
                    yield [link, row[0][1], heading, figure, goal.removesuffix(MISSED)]


def parts(root: Path) -> dict[tuple[str, str], str]:
    """The text of each part, by its page and name."""
    measured = ["Case", "Peer", "pinch's speed beside it"]
    modelled = ["Call", "Unit", "pinch", "Flash, bytes"]
    missed = ["Page", "Case", "Column", "Figure", "Goal"]
    return {
        (README, "measured"): markdown.table(measured, measured_rows(root), text_columns=2),
        (README, "modelled"): markdown.table(modelled, modelled_rows(root), text_columns=2),
        (TALKS, "missed"): markdown.table(missed, missed_rows(root), text_columns=3),
        **{(TALKS, name): table(root) for name, table in talks.TABLES.items()},
    }


def write(root: Path) -> str:
    """Returns the table of missed goals."""
    texts = parts(root)
    for (page, name), text in texts.items():
        markdown.fill(root / page, name, text)
    return texts[TALKS, "missed"]
