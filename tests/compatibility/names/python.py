"""What the Python package offers: all that `__all__` reaches, and what the manual shows besides."""

import ast
import dis
import enum
import importlib
import inspect
import re
from functools import cached_property
from inspect import Parameter

# A module, and its public names if they are not all of them.
MODULES = {
    "pinch": "",
    "pinch.forge.basis": "TERNARY TWO_INPUT",
    "pinch.forge.emit_c": "function",
    "pinch.forge.equations": "parse published",
    "pinch.forge.sbox_search": "search",
    "pinch.formats.age": "",
    "pinch.formats.errors": "",
    "pinch.formats.signature": "load",
    "pinch.formats.signing_keys": "dump_private dump_public load_private load_public",
    "pinch.lab.campaign": "",
    "pinch.lab.elf": "Image",
    "pinch.lab.errors": "",
    "pinch.lab.machine": "Machine Run u64",
    "pinch.lab.timing": "Secrets Verdict check check_calls",
}
SPECIAL = ("__init__", "__call__", "__enter__", "__exit__", "__len__", "__bytes__", "__iter__")
VARYING = ("pinch.research.study.CLOCK_UNIT",)  # with the machine
REST = {Parameter.VAR_POSITIONAL: "*", Parameter.VAR_KEYWORD: "**"}


def literal(value):
    """Its spelling, or None if that is long or may differ from run to run."""
    if isinstance(value, enum.Enum):
        return f"{type(value).__name__}.{value.name}"
    if isinstance(value, tuple):
        return None if None in map(literal, value) else repr(value)
    is_plain = isinstance(value, int | float | str | bytes | None)
    return repr(value) if is_plain and len(repr(value)) < 80 else None


def signature_of(function):
    if inspect.isfunction(function):
        return inspect.signature(function)
    # The first line of a nanobind docstring is the signature.
    line = re.sub(r"^\w*", "def f", function.__doc__.partition("\n")[0])
    tree = ast.parse(f"{line}: pass")
    tree.body[0].returns = None
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
    scope = {}
    exec(compile(tree, "signature", "exec"), scope)
    return inspect.signature(scope["f"])


def function_facts(name, function, kind="function"):
    """Each optional parameter is a fact of its own, so that more may come."""
    parameters = list(signature_of(function).parameters.values())
    required = []
    for position, p in enumerate(parameters[kind in ("method", "class method") :], 1):
        by_name = p.kind is Parameter.KEYWORD_ONLY
        if p.default is not Parameter.empty:
            place = "keyword" if by_name else f"argument {position}"
            yield f"{name}({p.name}=)", f"{place}, default {literal(p.default) or 'unlisted'}"
        elif p.kind in REST:
            required.append(REST[p.kind])
        else:
            required.append("_" if p.kind is Parameter.POSITIONAL_ONLY else p.name + "=" * by_name)
    yield name, f"{kind} ({', '.join(required)})"


def attributes_of(cls):
    """Fields, and what `__init__` assigns."""
    names = [*inspect.get_annotations(cls), *vars(cls).get("_fields", ())]
    if inspect.isfunction(init := vars(cls).get("__init__")):
        names += (i.argval for i in dis.get_instructions(init) if i.opname == "STORE_ATTR")
    return [name for name in names if name[0] != "_"]


def member_facts(name, member):
    if isinstance(member, classmethod | staticmethod):
        kind = "class method" if isinstance(member, classmethod) else "function"
        yield from function_facts(name, member.__func__, kind)
    elif isinstance(member, property | cached_property):
        yield name, "attribute"
    elif callable(member) and not inspect.isclass(member):
        is_static = type(member).__name__ == "nb_func"
        yield from function_facts(name, member, "function" if is_static else "method")
    else:
        yield name, literal(member) or "attribute"


def class_facts(name, cls):
    yield name, "class"
    for base in cls.__mro__[1:]:
        if base.__module__.startswith("pinch") or base in (ValueError, int, tuple):
            yield f"{name} derives from {base.__name__}", "yes"
    members = {n: m for n, m in vars(cls).items() if n[0] != "_" or n in SPECIAL}
    if issubclass(cls, enum.Enum):
        members = {n: m for n, m in members.items() if isinstance(m, property)}
        members |= {member.name: member.value for member in cls}
    elif getattr(cls, "_is_protocol", False):
        members.pop("__init__", None)
    elif hasattr(cls, "_fields"):
        yield f"{name} unpacks to", ", ".join(cls._fields)
    for member_name, member in members.items():
        yield from member_facts(f"{name}.{member_name}", member)
    yield from ((f"{name}.{n}", "attribute") for n in attributes_of(cls) if n not in members)


def names_in(module):
    own = (n for n, v in vars(module).items() if getattr(v, "__module__", "") == module.__name__)
    return getattr(module, "__all__", None) or [name for name in own if name[0] != "_"]


def module_facts(module, names=()):
    yield module.__name__, "module"
    for short in names or names_in(module):
        if not hasattr(module, short):
            continue  # The comparison reports it.
        name, value = f"{module.__name__}.{short}", getattr(module, short)
        if inspect.ismodule(value):
            yield from module_facts(value)
        elif inspect.isclass(value):
            yield from class_facts(name, value)
        elif inspect.isfunction(value) or type(value).__name__ == "nb_func":
            yield from function_facts(name, value)
        else:
            yield name, (name not in VARYING and literal(value)) or "value"


def facts():
    modules = ((importlib.import_module(name), names.split()) for name, names in MODULES.items())
    return dict(fact for module, names in modules for fact in module_facts(module, names))
