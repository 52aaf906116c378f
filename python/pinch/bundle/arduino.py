"""A bundle as an Arduino library, in revision 2.2 of that format."""

import re
from collections.abc import Sequence
from importlib.resources import files

from pinch import __version__
from pinch.bundle.bundler import Bundle
from pinch.bundle.targets import Target

_PROPERTIES = """\
name=pinch
version={version}
author=The pinch authors
maintainer=The pinch authors
sentence=Constant-time cryptography for connected devices.
paragraph=This bundle holds: {names}. pinch has not been audited.
category=Data Processing
url=
architectures={architectures}
includes=pinch.h
"""

_PRINT_HEX = """\
static void print_hex(const char *label, const uint8_t *bytes, size_t len)
{
    Serial.print(label);
    for (size_t i = 0; i < len; i++) {
        Serial.print(bytes[i] >> 4, HEX);
        Serial.print(bytes[i] & 15, HEX);
    }
    Serial.println();
}

"""


def _sketches(bundle: Bundle) -> dict[str, str]:
    """Those of sketches/ whose calls the bundle has."""
    found = {}
    for file in sorted((files("pinch.bundle") / "sketches").iterdir(), key=lambda file: file.name):
        text = file.read_text(encoding="utf-8")
        if set(re.findall(r"\b(pinch_\w+)\(", text)) <= set(bundle.symbols):
            helper = _PRINT_HEX if "print_hex" in text else ""
            name = f"examples/{file.name.removesuffix('.ino')}/{file.name}"
            found[name] = text.replace("void setup()", f"{helper}void setup()")
    return found


def library(bundle: Bundle, target: Target, names: Sequence[str]) -> dict[str, str]:
    """Arduino compiles all of src/, with no flags of ours, and finds headers only there."""
    properties = _PROPERTIES.format(
        version=__version__,
        names=", ".join(names),
        architectures="avr" if target.name == "avr" else "*",
    )
    sources = {f"src/{name}": text for name, text in bundle.files.items()}
    return {"library.properties": properties, **sources, **_sketches(bundle)}
