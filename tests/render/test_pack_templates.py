"""A pack's templates, which may be a stranger's."""

import io

import pytest
from PIL import Image
from pypdf import PdfReader


def page(run):
    assert run.code == 0, run.err
    return run.file(".html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "template",
    [
        '{% include "../../secret.txt" %}',
        '{% include "SECRET" %}',
        '{% include "zhprint/../../secret.txt" %}',
        '{{ pc.parse_file("SECRET") }}',
        "{{ profile.content._folder.read_text() }}",
        '{{ profile.content.names("foes") }}',
        "{{ pc.__class__.__init__.__globals__ }}",
        '{{ "{0.__class__}".format(pc) }}',
        '{{ picture("../../secret.txt") }}',
        "<script>alert(1)</script>",
        '<meta http-equiv="refresh" content="0; url=elsewhere.html">',
        '{{ ("<li" ~ "nk rel=attachment href=SECRET>") | safe }}',
        '{{ "x" * 10 ** 9 }}',
        "{{ 9 ** 999999999 }}",
        "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
        "{% set n = namespace(s='x') %}{% for _ in range(60) %}{% set n.s=n.s~n.s %}{% endfor %}",
        '{% include "zweihander/sheet.html" %}',
    ],
)
def test_a_template_stays_in_its_sandbox(zhprint, pack, tmp_path, template):
    secret = tmp_path / "secret.txt"
    secret.write_text('{"the password": 1}')
    folder = pack(
        {"templates/zweihander/sheet.html": template.replace("SECRET", secret.as_posix())}
    )
    run = zhprint("character", "--pack", folder, "--format", "html")
    assert run.code == 2 and "sheet.html" in run.err and "password" not in run.err


def test_a_pdf_holds_the_packs_own_picture_and_no_other(zhprint, pack, tmp_path):
    def png(width):
        Image.new("RGB", (width, 3)).save(data := io.BytesIO(), "PNG")
        return data.getvalue()

    (tmp_path / "outside.png").write_bytes(png(9))
    html = (
        f"""<img src="{{{{ picture('seal.png') }}}}"><img src="{tmp_path.as_uri()}/outside.png">"""
    )
    folder = pack({"templates/zweihander/sheet.html": html, "templates/seal.png": png(7)})
    run = zhprint("character", "--pack", folder, "--format", "pdf")
    pages = PdfReader(run.file(".pdf")).pages
    widths = [picture.image.width for page in pages for picture in page.images]
    assert widths == [7] and "nothing but its own" in run.err
