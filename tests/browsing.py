"""The web pages, asked for as a browser would, with no browser."""

import json
import re
from html import unescape

from zhprint.web.app import create_app
from zhprint.web.desk import Desk

PORT = 8123
ORIGIN = f"http://127.0.0.1:{PORT}"


class Site:
    def __init__(self, folder):
        self.folder, self.desk = folder, Desk(folder, PORT)
        self.app = create_app(self.desk)
        self.app.testing = True
        self.client = self.app.test_client()
        self.client.get(f"/shelf?token={self.desk.token}", base_url=ORIGIN)

    def get(self, address, **headers):
        return self.client.get(address, base_url=ORIGIN, headers=headers, follow_redirects=True)

    def post(self, address, /, origin=ORIGIN, **form):
        headers = {"Origin": origin} if origin else {}
        return self.client.post(
            address, base_url=ORIGIN, headers=headers, data=form, follow_redirects=True
        )

    def finish(self):
        for job in self.desk.jobs.running():
            assert job.ended.wait(120)

    def edit(self, name, query="", /, **form):
        """From a page that is up to date."""
        address = f"/characters/{name}?{query}"
        return self.post(address, version=version_on(self.get(address)), **form)

    def save(self, name):
        return json.loads((self.folder / name).read_text(encoding="utf-8"))


def version_on(page):
    return re.search(r'name="version" value="(\w+)"', page.text)[1]


def mistakes(page):
    """By the field that each stands beside."""
    found = re.findall(r'<p class="mistake"(?: id="mistake-(\w*)")?[^>]*>([^<]*)', page.text)
    return {field: unescape(message) for field, message in found}


def command_on(page):
    return unescape(re.search(r"makes this</summary><code>([^<]*)", page.text)[1])
