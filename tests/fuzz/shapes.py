"""The cases that c/backends.c fills with new bytes, and the inputs that it starts from."""

import re
import struct
from collections import defaultdict
from dataclasses import replace
from functools import cache

from tests.cases.case import Case, Status

# By the name of a case, the inputs that its op trusts: lengths, selectors, and values with bounds.
# The first match counts.
TRUSTED = {
    r"techniques.*": {3, 4, 5},
    r"[cg]cm_open_many": {3, 4},
    r"link_open_many": {0},
    r".*(ctr|cbc_encrypt|cmac|open)_many": {3},
    r"ccm_.*": {4},
    r"link_(seal|open)": {1, 4},
    r"mdpc_(power|add_product|count)": {0, 2, 3},
    r".*decode_vartime": {1, 2, 3, 4},
    r"mdpc_.*": {0},
    r"planted_fault": {0},
}
# These have no other back end on a host and bounds on all their inputs, or take a count of rounds.
LEFT_OUT = r"fe_(?!decode).*|scalar_fraction|mdpc_distinct|x25519_iterate|.*_long"
# A polynomial's last byte has spare bits, which these ops trust to be zero.
PADDED = r"mdpc_(multiply|power|add_product|count|decode)|.*decode_vartime"
MOST_BYTES = 20_000


@cache
def _trusted(name):
    return next((kept for names, kept in TRUSTED.items() if re.fullmatch(names, name)), set())


def _fields(case):
    return (*case.inputs, *case.outputs)


def _blend(rng, group):
    """A case with the lengths a + b - c, or None. Whatever sums and multiples tie the lengths of
    three cases together hold for it too, and no length leaves the range of theirs."""
    three = rng.choices(group, k=3)
    rows = list(zip(*([len(field) for field in _fields(case)] for case in three), strict=True))
    if not all(min(a, b, c) <= a + b - c <= max(a, b, c) for a, b, c in rows):
        return None
    fields = [
        (field + rng.randbytes(max(0, b - c)))[: a + b - c]
        for field, (a, b, c) in zip(_fields(three[0]), rows, strict=True)
    ]
    count = len(three[0].inputs)
    return replace(three[0], inputs=tuple(fields[:count]), outputs=tuple(fields[count:]))


def _is_usable(case):
    if case.name.startswith("mdpc_") and any(case.inputs[0][3:]):
        return False  # In place, the op cannot tell the runner that a refusal changed nothing.
    return (
        case.status == Status.OK
        and not re.fullmatch(LEFT_OUT, case.name)
        and not case.inputs[-1].endswith(b"\0repack\0")
        and max(map(len, _fields(case))) < MOST_BYTES
    )


def choose(rng, cases, count):
    """For each call, `count` of the cases that succeed, up to half of them at new lengths."""
    groups = defaultdict(lambda: defaultdict(list))
    for case in filter(_is_usable, cases):
        kept = [field for n, field in enumerate(case.inputs) if n in _trusted(case.name)]
        name, kept = (
            (kept[2], kept[:1]) if case.name.startswith("techniques") else (case.name, kept)
        )
        groups[name][(len(case.outputs), *kept)].append(case)
    for alike in groups.values():
        weights = list(map(len, alike.values()))
        for group in rng.choices(list(alike.values()), weights, k=count):
            yield (rng.random() < 0.5 and _blend(rng, group)) or rng.choice(group)


def _spared(name):
    return int(bool(re.fullmatch(PADDED, name)))


def stream(profile, shapes):
    numbers = (_spared(c.name) << 8 | sum(1 << n for n in _trusted(c.name)) for c in shapes)
    return f"{profile}\n".encode() + b"".join(map(Case.encode, shapes, numbers))


def head(index, placing):
    return struct.pack("<HB", index, placing)


def contents(case):
    free = [field for n, field in enumerate(case.inputs) if n not in _trusted(case.name)]
    return b"".join(field[: len(field) - _spared(case.name)] for field in reversed(free))
