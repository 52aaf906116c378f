"""The cases that every back end must pass.

A family is a module in `families/`, whose ops are in the C file of the same name. It gives
PRIMITIVES (those whose back ends it reaches), PROFILES (of tests/c/host.c, enough to reach each of
those back ends) and some of the SOURCES, which are functions that yield cases:

    standards   worked examples from the standards
    edges       a few small cases aimed at rare carries and single bits; every machine runs them all
    model       seeded inputs, answered by pinch.model
    peers       seeded inputs, answered by libsodium and OpenSSL
    vectors     outside conformance files, where they are present
    tables      the variable-time techniques, which are plain C and run in one profile
    taint       a few cases that between them take every path, for the slow checkers

Each source is given a seeded random.Random.
"""

import importlib
import pkgutil
import random

from tests.cases import families

SOURCES = ("standards", "edges", "model", "peers", "vectors", "tables", "taint")

FAMILIES = {
    module.name: importlib.import_module(f"{families.__name__}.{module.name}")
    for module in pkgutil.iter_modules(families.__path__)
}


def sources_of(family):
    return [source for source in SOURCES if hasattr(FAMILIES[family], source)]


def generate(family, source, seed):
    return getattr(FAMILIES[family], source)(random.Random(f"{family} {source} {seed}"))
