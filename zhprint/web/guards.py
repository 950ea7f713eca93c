"""Nobody gets in but the person who started the server, from its own pages."""

import secrets

from flask import Response, abort, request

from zhprint.operations.previews import script_hash
from zhprint.web.desk import LOOPBACK, desk

_OUR_PAGES = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'self'"
)
_PRINTED_PAGES = (
    "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'; "
    "style-src 'unsafe-inline'; font-src data:; img-src data:"
)


def _cookie() -> str:
    """A browser shares its cookies among all of a machine's ports."""
    return f"zhprint-{desk().port}"


def _is_token(given: str | None) -> bool:
    return secrets.compare_digest((given or "").encode(), desk().token.encode())


def check_request() -> None:
    if request.host not in (f"{name}:{desk().port}" for name in (LOOPBACK, "localhost")):
        abort(403, "zhprint answers only at the address that it printed.")
    reading = request.method in ("GET", "HEAD")
    if reading and _is_token(request.args.get("token")):
        return
    if not _is_token(request.cookies.get(_cookie())):
        abort(
            403,
            "This page is from another time that zhprint was started. Open the address in "
            "zhprint's own window. Everything that you made is still on the shelf.",
        )
    ours = request.headers.get("Sec-Fetch-Site", "none") in ("same-origin", "none")
    if not ours or (not reading and request.origin != f"http://{request.host}"):
        abort(403, "That came from another site, so nothing was done.")


def protect(response: Response) -> Response:
    if _is_token(request.args.get("token")):
        response.set_cookie(_cookie(), desk().token, httponly=True, samesite="Strict")
    response.headers.setdefault("Content-Security-Policy", _OUR_PAGES)
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
    return response


def framed(html: str, *, scripted: bool) -> Response:
    """A printed page, which a pack may have written. It gets either zhprint's own script or the
    server's origin, and never both."""
    if scripted:
        sandbox = f"script-src 'sha256-{script_hash()}'; sandbox allow-scripts allow-downloads"
    else:
        sandbox = "sandbox allow-same-origin"
    return Response(html, headers={"Content-Security-Policy": f"{_PRINTED_PAGES}; {sandbox}"})
