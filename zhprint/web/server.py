"""Serving the pages to this machine alone."""

import logging
import socket
import threading
from collections.abc import Callable, Sequence
from pathlib import Path

from waitress.server import create_server

from zhprint.core.errors import UserError
from zhprint.web.app import create_app
from zhprint.web.desk import LOOPBACK, MOST_UPLOAD_BYTES, Desk

USUAL_PORT = 8750
_SECONDS_FOR_THE_FIRST_PAGE = 1


def listen(port: int | None) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return socket.create_server((LOOPBACK, 0))
        raise UserError(
            f"Port {port} cannot be used: {error.strerror}. Leave out --port, and one is found."
        ) from None


def serve(
    folder: Path, port: int | None, packs: Sequence[Path], ready: Callable[[str], None]
) -> None:
    """Until Ctrl-C. `ready` is given the address, which holds this launch's token."""
    with listen(port) as listener:
        desk = Desk(folder, listener.getsockname()[1], packs)
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        server = create_server(
            create_app(desk),
            sockets=[listener],
            threads=8,
            # Up to here, the page itself explains that a file is too large.
            max_request_body_size=10 * MOST_UPLOAD_BYTES,
        )
        ready(desk.address)
        warming = threading.Timer(_SECONDS_FOR_THE_FIRST_PAGE, desk.jobs.warm_up)
        warming.start()
        try:
            server.run()
        finally:
            warming.cancel()
            desk.jobs.close()
