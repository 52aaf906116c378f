"""Fuzzes one parser with Atheris: python -m tests.fuzz.guided NAME [--planted] [OPTION]..."""

import gc
import sys
from contextlib import nullcontext
from types import FunctionType

import atheris

from tests.fuzz.parsers import PARSERS


def instrument_pinch():
    """Atheris's import hook does not reach an editable install, so this takes what is loaded."""
    for function in filter(lambda found: isinstance(found, FunctionType), gc.get_objects()):
        module = function.__globals__.get("__name__", "")
        if module.startswith("pinch.") and not module.startswith("pinch.model"):
            atheris.instrument_func(function)


if __name__ == "__main__":
    parser = PARSERS[sys.argv.pop(1)]
    for sample in parser.samples():
        parser.accepts(sample)  # This loads the modules that are imported late.
    with parser.fault.planted() if "--planted" in sys.argv else nullcontext():
        instrument_pinch()
        atheris.Setup(sys.argv, lambda data: parser.accepts(data) and None)
        atheris.Fuzz()
