"""Describes what a version of zhprint offers, as plain data. Run on a release, it froze the files
beside it; the tests run it on today's code."""

import dataclasses
import inspect
from collections.abc import Mapping
from contextlib import contextmanager
from unittest.mock import patch

import jinja2
import typer
from jinja2 import nodes
from pydantic import BaseModel

DEEPEST = 5


def commands(command=None, words="zhprint"):
    """Every command and group, by the words that call it."""
    from zhprint.cli.app import app

    command = command or typer.main.get_command(app)
    found = {words: command}
    for name, inner in getattr(command, "commands", {}).items():
        found |= commands(inner, f"{words} {name}")
    return found


def usage(command):
    def takes(param):
        if getattr(param, "is_flag", False):
            return "nothing"
        return "many" if param.multiple or param.nargs == -1 else "one"

    options = [p for p in command.params if p.param_type_name == "option"]
    arguments = [p for p in command.params if p.param_type_name == "argument"]
    return {
        "options": {flag: takes(p) for p in options for flag in (*p.opts, *p.secondary_opts)},
        "required": [p.opts[0] for p in options if p.required],
        "arguments": [{"takes": takes(p), "required": p.required} for p in arguments],
    }


def parameters(function):
    """Each one's name, kind and default. A default that is not a plain value is just "some"."""

    def default(value):
        if value is inspect.Parameter.empty:
            return "required"
        return repr(value) if isinstance(value, str | int | float | tuple | None) else "some"

    return [
        [p.name, p.kind.name, default(p.default)]
        for p in inspect.signature(function).parameters.values()
    ]


def macros(source):
    """The parameters of each macro in a template."""
    found = jinja2.Environment().parse(source).find_all(nodes.Macro)
    return {macro.name: [argument.name for argument in macro.args] for macro in found}


@contextmanager
def templates_called():
    """Gives a list of each template that is laid out: its name, its values, and whether another
    template included it."""
    calls, new_context = [], jinja2.Template.new_context

    def noted(template, vars=None, shared=False, locals=None):
        if vars:
            calls.append((template.name, {**vars, **(locals or {})}, shared))
        return new_context(template, vars, shared, locals)

    with patch.object(jinja2.Template, "new_context", noted):
        yield calls


def fields(value):
    if isinstance(value, Mapping):
        return [key for key in value if isinstance(key, str) and key.isidentifier()]
    if isinstance(value, BaseModel):
        return list(type(value).model_fields)
    if dataclasses.is_dataclass(value):
        return [field.name for field in dataclasses.fields(value)]
    return list(getattr(value, "_fields", ()))


def is_list(value):
    return isinstance(value, list | tuple) and not hasattr(value, "_fields")


def found(values, step):
    """What a template finds by `.step` on any of the values. The step `[]` loops over them."""
    if step == "[]":
        return [item for value in values if is_list(value) for item in value]
    return [
        value[step] if isinstance(value, Mapping) else getattr(value, step)
        for value in values
        if (step in value if isinstance(value, Mapping) else hasattr(value, step))
    ]


def shape(values, read, depth=0):
    """The attributes of some values, as nested names: all of their own, and below those, the ones
    in `read`."""
    steps = {name for value in values for name in fields(value) if depth == 0 or name in read}
    steps |= {
        name
        for kind in {type(value) for value in values if type(value).__module__ != "builtins"}
        for name in read
        if kind.__module__.startswith("zhprint") and hasattr(kind, name) and not hasattr(str, name)
    }
    below = {}
    if depth < DEEPEST:
        below = {step: shape(found(values, step), read, depth + 1) for step in sorted(steps)}
    if items := found(values, "[]"):
        if inner := shape(items, read, depth):
            below["[]"] = inner
    return below


def missing(values, frozen, path=""):
    """The paths of a frozen shape that none of the values has."""
    for step, below in frozen.items():
        if inner := found(values, step):
            yield from missing(inner, below, f"{path}.{step}")
        else:
            yield f"{path}.{step}"
