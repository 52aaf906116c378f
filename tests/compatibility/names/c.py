"""What the public C headers declare, read from the preprocessor's output."""

import re
import subprocess
from collections import defaultdict

from tests.harness.builds import ROOT, tool

# Types whose fields are no part of the interface. Those of any other type are listed.
OPAQUE = re.compile(r"pinch_(\w+_(key|state|work|signer|verifier)|link|study|mdpc_device)")
# Macros that must exist, with whatever value.
VARYING = re.compile(r"PINCH_(VERSION|MUST_CHECK|BEGIN_DECLS|END_DECLS|MDPC_WORK|MDPC_HAS_\w+)")
MARKER = re.compile(r'# \d+ "(.*)"')


def preprocessed(text, folders, *flags):
    command = [tool("gcc"), "-E", "-std=c99", *flags, *(f"-I{f}" for f in folders), "-xc", "-"]
    return subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout


def by_header(text, headers):
    """The lines of each header. Those of an .inc file count for the header that includes it."""
    lines, current = defaultdict(list), None
    for line in text.splitlines():
        if marker := MARKER.match(line):
            current = current if marker[1].endswith(".inc") else headers.get(marker[1])
        elif current:
            lines[current].append(line)
    return lines


def statements(text):
    """Split at the semicolons outside braces."""
    return [found.strip() for found in re.findall(r"((?:[^;{]|\{[^}]*\})+);", text)]


def tidy(text):
    """One spelling, whatever the layout."""
    text = re.sub(r"__attribute__\s*\(\(.*?\)\)", "", " ".join(text.split()))
    return re.sub(r"\s*([*()\[\]])\s*", r"\1", text).strip()


def without_names(parameters):
    """A parameter may be renamed."""
    return ", ".join(
        re.sub(r"(?<=[ *])\w+(?=\[|$)", "", part.strip()).replace(" [", "[").strip()
        for part in parameters.split(",")
    )


def declaration_facts(statement):
    if found := re.fullmatch(r"typedef (struct|union) ?\{(.*)\} ?(\w+)", statement):
        kind, body, name = found.groups()
        fields = "; ".join(map(tidy, body.split(";"))).strip()
        yield name, "opaque type" if OPAQUE.fullmatch(name) else f"{kind} {{ {fields} }}"
    elif found := re.fullmatch(r"typedef (.*?) ?(\w+)((?:\[.*\])?)", statement):
        meaning = found[1] + found[3]
        yield found[2], "opaque type" if "pinch_i_" in meaning else f"typedef {meaning}"
    elif found := re.fullmatch(r"(.*?) ?(\w+)\((.*)\)", statement):
        yield found[2], f"{found[1]} ({without_names(found[3])})"
    elif found := re.fullmatch(r"(extern .*?) (\w+(?:, \w+)*)", statement):
        yield from ((name, found[1]) for name in found[2].split(", "))
    else:
        raise ValueError(f"{__name__} cannot read this declaration: {statement}")


def macros_in(lines):
    """Each as it is used, with its parameters. An include guard is left out."""
    defined = {}
    for line in lines:
        if found := re.match(r"#define ((\w+)(?:\(.*?\))?)", line):
            defined[found[2]] = found[1]
        elif line.startswith("#undef"):
            defined.pop(line.split()[1], None)
    return [use for name, use in defined.items() if not name.endswith("_H")]


def header_facts(folders):
    headers = {
        str(path): path.relative_to(folder).as_posix()
        for folder in folders
        for path in sorted(folder.rglob("*.h"))
    }
    program = "".join(f'#include "{name}"\n' for name in headers.values())
    found, macros = {}, []
    for header, lines in by_header(preprocessed(program, folders, "-dD", "-dI"), headers).items():
        found[header] = "header"
        included = re.findall(r'#include "(.*\.h)"', "\n".join(lines))
        found |= {f"{header} includes {other}": "yes" for other in included if header == "pinch.h"}
        macros += ((header, use) for use in macros_in(lines))
        for statement in statements(" ".join(line for line in lines if line[:1] != "#")):
            facts = declaration_facts(tidy(statement))
            found |= {f"{header} {n}": value for n, value in facts if not n.startswith("pinch_i_")}
    uses = "".join(f"@ {use}\n" for _, use in macros)
    values = preprocessed(program + uses, folders, "-P").split("@")[1:]
    for (header, use), value in zip(macros, values, strict=True):
        name = use.partition("(")[0]
        varies = VARYING.fullmatch(name)
        found[f"{header} {name}"] = (
            "macro" if varies else f"macro {use[len(name) :]}= {tidy(value)}"
        )
    return found


def build_options():
    """Those that the opening comment of core/target.h lists."""
    comment = (ROOT / "src/core/target.h").read_text().partition("*/")[0]
    return re.findall(r"^ \* {2,}(PINCH_\w+)", comment, re.MULTILINE)


def facts():
    found = header_facts([ROOT / "include", ROOT / "rtl/driver"])
    return found | {f"-D{option}": "build option" for option in build_options()}
