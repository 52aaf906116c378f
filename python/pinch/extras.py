"""The optional packages, and what to tell a user who lacks one.

The advice names those packages and never pinch's own distribution, which is on no index: a
stranger could publish one under its name.
"""

import shlex
from importlib.util import find_spec

# Of each module, its extra and its requirement, as in pyproject.toml.
OPTIONAL = {
    "capstone": ("lab", "capstone>=5,<6"),
    "matplotlib": ("lab", "matplotlib>=3.6"),
    "numpy": ("lab", "numpy>=1.24"),
    "elftools": ("lab", "pyelftools>=0.30"),
    "unicorn": ("lab", "unicorn>=2.1,<3"),
    "distributed": ("cluster", "distributed>=2024.1"),
}


def missing(*modules: str) -> bool:
    """Whether any of them is not installed. None is imported."""
    return not all(map(find_spec, modules))


def advice(*modules: str) -> str:
    """How to get these modules of one extra."""
    requirements = shlex.join(OPTIONAL[module][1] for module in modules)
    return (
        f"install pinch with its [{OPTIONAL[modules[0]][0]}] extra, or pip install {requirements}"
    )
