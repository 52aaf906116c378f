"""The parsers that are written in Python, each with its samples and the property that it keeps."""

import importlib
import pkgutil

from tests.fuzz.parser import Parser

PARSERS = {
    name: found
    for module in pkgutil.iter_modules(__path__)
    for name, found in vars(importlib.import_module(f"{__name__}.{module.name}")).items()
    if isinstance(found, Parser)
}
