"""Importing this lets a generator use the checkout's forge, with nothing installed."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]

sys.path.insert(0, str(ROOT / "python"))
