"""The commands, with their arguments and options."""

import click

from pinch.cli import app


def default_of(parameter):
    value = parameter.default
    is_plain = isinstance(value, int | float | str) and value is not False
    return f", default {value}" if is_plain else ""


def parameter_facts(key, parameter, shape):
    yield key, shape + default_of(parameter)
    if isinstance(parameter.type, click.Choice):
        yield from ((f"{key}={choice}", "choice") for choice in parameter.type.choices)


def command_facts(path, command):
    """What is required stands with the command itself, so that more of it counts as a change."""
    arguments = [p for p in command.params if isinstance(p, click.Argument)]
    options = [p for p in command.params if isinstance(p, click.Option)]
    needs = [f"#{n}" for n, argument in enumerate(arguments, 1) if argument.required]
    needs += sorted(max(option.opts, key=len) for option in options if option.required)
    yield path, f"command, needs {' '.join(needs)}" if needs else "command"
    for n, argument in enumerate(arguments, 1):
        shape = "arguments" if argument.nargs == -1 else "argument"
        yield from parameter_facts(f"{path} #{n}", argument, shape)
    for option in options:
        *aliases, longest = sorted([*option.opts, *option.secondary_opts], key=len)
        shape = "flag" if option.is_flag else "repeated option" if option.multiple else "option"
        yield from parameter_facts(f"{path} {longest}", option, shape)
        yield from ((f"{path} {alias}", f"goes with {longest}") for alias in aliases)
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from command_facts(f"{path} {name}", command.get_command(context, name))


def facts():
    return dict(command_facts("pinch", app.group))
