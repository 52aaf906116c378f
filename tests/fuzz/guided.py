"""Fuzzes one parser with Atheris: python -m tests.fuzz.guided NAME [--planted] [OPTION]..."""

import sys
from contextlib import nullcontext

import atheris

if __name__ == "__main__":
    with atheris.instrument_imports(include=["pinch"], exclude=["pinch.model"]):
        from tests.fuzz.parsers import PARSERS

    parser = PARSERS[sys.argv.pop(1)]
    atheris.Setup(sys.argv, lambda data: parser.accepts(data) and None)
    with parser.fault.planted() if "--planted" in sys.argv else nullcontext():
        atheris.Fuzz()
