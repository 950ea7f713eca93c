"""Typer, with a plainer help and no option that is silently overruled."""

from collections import Counter
from collections.abc import Callable
from typing import Any, TypeVar

import typer
from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption

from zhprint.core.errors import UserError

F = TypeVar("F", bound=Callable[..., Any])


def _plainly_named(params: list[Any]) -> list[Any]:
    """Typer would show Python's types, such as <bool> and <list[str]>."""
    for param in params:
        if isinstance(param, TyperOption) and param.metavar is None:
            param.metavar = "" if param.is_flag else param.opts[0].lstrip("-").upper()
        elif isinstance(param, TyperArgument):
            param.metavar = param.metavar or str(param.name).upper()
            # Typer has no setting that hides an argument's type.
            vars(param)["display_type_rich"] = lambda ctx: None
    return params


class _Group(TyperGroup):
    def get_params(self, ctx: Any) -> list[Any]:
        return _plainly_named(super().get_params(ctx))


class _Command(TyperCommand):
    def get_params(self, ctx: Any) -> list[Any]:
        return _plainly_named(super().get_params(ctx))

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _, _, given = self.make_parser(ctx).parse_args(args=list(args))
        for option, times in Counter(given).items():
            takes_one = isinstance(option, TyperOption) and not (option.multiple or option.is_flag)
            if takes_one and times > 1 and not ctx.resilient_parsing:
                raise UserError(f"{option.opts[0]} is given {times} times, and takes one value.")
        return super().parse_args(ctx, args)


class App(typer.Typer):
    def __init__(self, **options: Any) -> None:
        super().__init__(cls=_Group, no_args_is_help=True, **options)

    def command(self, name: str | None = None, **options: Any) -> Callable[[F], F]:
        return super().command(name, cls=_Command, **options)
