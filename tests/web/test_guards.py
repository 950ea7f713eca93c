"""Only the person who started the server gets in, and only to the output folder."""

import io
import socket

import pytest
from browsing import ORIGIN, PORT, Site, mistakes

from zhprint.core.errors import UserError
from zhprint.web import server


def every_route(site):
    for rule in site.app.url_map.iter_rules():
        address = rule.build(dict.fromkeys(rule.arguments, "x") | (rule.defaults or {}))[1]
        yield from ((method, address) for method in rule.methods & {"GET", "POST"})


def test_nothing_answers_without_this_launchs_token(site, tmp_path):
    stranger, other_launch = site.app.test_client(), Site(tmp_path / "other").desk.token
    stranger.set_cookie(f"zhprint-{PORT}", other_launch, domain="127.0.0.1")
    routes = list(every_route(site))
    assert ("POST", "/make/x") in routes
    for method, address in routes:
        answer = stranger.open(
            f"{address}?token=é", method=method, base_url=ORIGIN, headers={"Origin": ORIGIN}
        )
        assert (answer.status_code, answer.headers.get("Set-Cookie")) == (403, None), address
        assert site.desk.token not in answer.text


def test_the_token_is_kept_from_scripts_and_from_other_sites(site):
    cookie = site.get(f"/shelf?token={site.desk.token}").headers["Set-Cookie"]
    assert "HttpOnly" in cookie
    assert "SameSite=Strict" in cookie


def test_another_name_for_this_machine_is_refused_even_with_the_token(site):
    address = f"/shelf?token={site.desk.token}"
    assert site.client.get(address, base_url=f"http://rebound.test:{PORT}").status_code == 403
    assert site.client.get(address, base_url=f"http://localhost:{PORT}").status_code == 200


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "http://127.0.0.1:9", "null", None])
def test_another_site_cannot_make_it_act(site, origin):
    for method, address in every_route(site):
        if method == "POST":
            assert site.post(address, origin=origin, paper="letter").status_code == 403
    assert not site.folder.exists()


@pytest.mark.parametrize("where", ["cross-site", "same-site"])
def test_another_site_cannot_read_from_it(site, party, where):
    assert site.get(f"/files/{party}").status_code == 200
    assert site.get(f"/files/{party}", **{"Sec-Fetch-Site": where}).status_code == 403


@pytest.mark.parametrize(
    "name", ["../secret.json", "..%2Fsecret.json", "..%5Csecret.json", "link.json", ".hidden.json"]
)
def test_nothing_outside_the_output_folder_is_read(site, party, tmp_path, name):
    (tmp_path / "secret.json").write_bytes((site.folder / party).read_bytes())
    (site.folder / ".hidden.json").write_bytes((site.folder / party).read_bytes())
    (site.folder / "link.json").symlink_to(tmp_path / "secret.json")
    for part in ("files", "pages", "shelf", "characters", "sheet"):
        assert site.get(f"/{part}/{name}").status_code == 404
    assert "link.json" not in site.get("/shelf").text
    if "%" not in name:
        assert site.post("/make/tracker", scenes="combat", party=name).status_code == 404


def test_a_form_cannot_name_a_file_for_an_operation_to_open(site, party, tmp_path):
    before = site.save(party)
    site.edit(party, "tab=looks", portrait=str(tmp_path / "face.png"))
    assert site.save(party) == before
    address = f"/fight?seed=s&foes=1 {site.folder / party}"
    site.get(address)
    site.finish()
    assert "from the bestiary" in mistakes(site.get(address)).popitem()[1]


def test_an_upload_keeps_to_the_folder_and_to_its_limit(site, party):
    data = (site.folder / party).read_bytes()
    site.post("/shelf", save=(io.BytesIO(data), "..\\../../CON.json"))
    assert sorted(path.name for path in site.folder.parent.rglob("*.json")) == ["_CON.json", party]
    answer = site.post("/shelf", save=(io.BytesIO(bytes(20_000_001)), "big.json"))
    assert (answer.status_code, "20 MB" in answer.text) == (413, True)


def test_users_text_stays_text(site, party):
    name = '<img src=x onerror="alert(1)">{{ 7*7 }}'
    site.edit(party, name=name)
    assert site.save(party)["characters"][0]["name"] == name
    for address in ("/shelf", f"/characters/{party}", f"/sheet/{party}", "/", "/fight"):
        assert "<img src=x" not in site.get(address).text
    assert "&lt;img src=x" in site.get("/shelf").text


def test_a_printed_page_never_has_both_a_script_and_the_servers_origin(site, party):
    whole, sheet = (site.get(f"/{part}/{party}") for part in ("pages", "sheet"))
    for page, allowed, barred in (
        (whole, "scripts", "same-origin"),
        (sheet, "same-origin", "scripts"),
    ):
        policy = page.headers["Content-Security-Policy"]
        assert f"sandbox allow-{allowed}" in policy
        assert f"allow-{barred}" not in policy
        assert "default-src 'none'" in policy
    assert "attachment" in site.get(f"/files/{party}").headers["Content-Disposition"]


def test_a_port_in_use_is_an_error_only_if_it_was_asked_for(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr(server, "USUAL_PORT", port)
        with server.listen(None) as found:
            assert found.getsockname()[0] == "127.0.0.1"
            assert found.getsockname()[1] != port
        with pytest.raises(UserError, match=f"Port {port} cannot be used"):
            server.listen(port)
