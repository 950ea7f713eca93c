"""`web`: zhprint in a browser."""

import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from zhprint.cli.options import Homebrew, with_options


@with_options
def web(
    homebrew: Homebrew,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="Default: one that is free.")
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the address.")
    ] = False,
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="The folder that holds the saves.")
    ] = Path("output"),
) -> None:
    """Do all of this in your browser, with no commands to type.

    Example: zhprint web
    """
    from zhprint.web import server

    def ready(address: str) -> None:
        print(f"zhprint is at {address}", flush=True)
        print("Leave this window open while you use it. To stop, press Ctrl-C.", flush=True)
        if not no_browser:
            # On some systems this waits until the browser is closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    server.serve(out.expanduser(), port, [pack.expanduser() for pack in homebrew.pack or ()], ready)
