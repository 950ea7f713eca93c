"""`advance`: an evening's results, and what its Reward Points buy."""

import sys
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from zhprint.cli.options import Printing, with_options
from zhprint.cli.results import show
from zhprint.core.errors import UserError
from zhprint.core.text import split_commas

if TYPE_CHECKING:
    from zhprint.zweihander.advancement.evening import Evening


def _result(name: str, metavar: str, help: str) -> Any:
    panel = "The evening's results"
    return typer.Option(name, metavar=metavar, help=help, rich_help_panel=panel, show_default=False)


def _each(typed: list[str] | None) -> tuple[str, ...]:
    return tuple(split_commas(typed or ()))


@dataclass(frozen=True)
class Results:
    rp: Annotated[int, _result("--rp", "N", "Reward Points awarded.")] = 0
    order: Annotated[int, _result("--order", "N", "Order Ranks gained. Ten bring Fate.")] = 0
    chaos: Annotated[int, _result("--chaos", "N", "Chaos Ranks gained. Ten bring a Disorder.")] = 0
    fate: Annotated[int, _result("--fate", "N", "Fate Points gained, or -1 for one spent.")] = 0
    injury: Annotated[list[str] | None, _result("--injury", "NAME", "An Injury taken.")] = None
    disorder: Annotated[list[str] | None, _result("--disorder", "NAME", "A Disorder gained.")] = (
        None
    )
    heal: Annotated[
        list[str] | None, _result("--heal", "NAME", "An Injury or Disorder ended, or: all.")
    ] = None
    coin: Annotated[
        list[str] | None, _result("--coin", "AMOUNT", 'Such as "2gc 5ss", or -3ss.')
    ] = None
    gain: Annotated[
        list[str] | None, _result("--gain", "ITEM", 'Such as Mail or "3 Bandages".')
    ] = None
    lose: Annotated[list[str] | None, _result("--lose", "ITEM", "Something lost or used up.")] = (
        None
    )
    slain: Annotated[bool, _result("--slain", "", "They died.")] = False

    @property
    def evening(self) -> "Evening":
        from zhprint.zweihander.advancement.evening import Evening

        return Evening(
            points=self.rp,
            order_ranks=self.order,
            chaos_ranks=self.chaos,
            fate=self.fate,
            injuries=_each(self.injury),
            disorders=_each(self.disorder),
            healed=_each(self.heal),
            coin=self.coin or (),
            gained=_each(self.gain),
            lost=_each(self.lose),
            slain=self.slain,
        )


@with_options
def advance(
    results: Results,
    printing: Printing,
    save: Annotated[Path, typer.Argument(help="Any save that holds characters.")],
    who: Annotated[
        list[str] | None,
        typer.Option(metavar="N", help="By number or name, or: all. Default: everyone."),
    ] = None,
    buy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help="A skill, bonus, talent, spell, ritual, language or Focus."
        ),
    ] = None,
    enter: Annotated[
        str, typer.Option(metavar="PROFESSION", help="Enter the next profession.")
    ] = "",
    choose: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A free spell or season that entering offers."),
    ] = None,
    refund: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Undo a purchase.")
    ] = None,
    auto: Annotated[
        bool, typer.Option("--auto", help="Spend the points as a good player would.")
    ] = False,
    ask: Annotated[
        bool, typer.Option("--ask", help="Show what can be bought, and ask. Usual at a terminal.")
    ] = False,
) -> None:
    """Award Reward Points and spend them, and record the rest of an evening.

    Example: zhprint advance output/party-gallows.json --rp 200 --auto
    """
    from zhprint.cli import asking
    from zhprint.operations import advancing
    from zhprint.zweihander.advancement.evening import Spending

    session, output = printing.session, printing.output()
    seed = printing.typed_seed
    spending = Spending(_each(refund), _each(buy), enter, _each(choose), auto)
    named = [] if not who or "all" in map(str.lower, who) else who
    state = advancing.begin(session, save, named, printing.excluded)
    if (
        not who
        and len(state.party.characters) > 1
        and advancing.is_personal(results.evening, spending)
    ):
        raise UserError(
            f"{save} holds {len(state.party.characters)} characters. Say whom this is for, with "
            "--who and their number or name, or --who all."
        )
    state = advancing.apply(session, state, results.evening, spending, seed)
    at_a_terminal = sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()
    if ask or (at_a_terminal and spending == Spending() and not printing.quiet):
        state = asking.spend_by_asking(session, state, seed)
    printing.say("\n".join(advancing.report(session, state)))
    show(printing, advancing.finish(session, state, output))
