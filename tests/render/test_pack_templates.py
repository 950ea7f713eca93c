"""A pack's templates, which may be a stranger's."""

import io
from dataclasses import replace

import pytest
from frozen import SAVES
from PIL import Image
from pypdf import PdfReader

from zhprint.core.errors import Faults
from zhprint.operations.saves import open_save
from zhprint.operations.session import Session
from zhprint.packs.folder import read_pack
from zhprint.render.document import Style
from zhprint.render.html import render_part
from zhprint.render.zweihander.roster import party_document


def page(run):
    assert run.code == 0, run.err
    return run.file(".html").read_text(encoding="utf-8")


REACHING = [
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
    "{% include self._TemplateReference__context.name %}",
    "{% macro again() %}{{ again() }}{% endmacro %}{{ again() }}",
]


def test_a_template_stays_in_its_sandbox(content, pack, tmp_path):
    secret = tmp_path / "secret.txt"
    secret.write_text('{"the password": 1}')
    files = {
        f"templates/{n}.html": template.replace("SECRET", secret.as_posix())
        for n, template in enumerate(REACHING)
    }
    packs = [read_pack(pack(files))]
    (sheet,) = party_document(content, open_save(Session(), SAVES["character"])).parts
    for n in range(len(REACHING)):
        with pytest.raises(Faults, match=rf"\b{n}\.html") as refusal:
            render_part(replace(sheet, template=f"{n}.html"), Style(), packs)
        assert "password" not in str(refusal.value)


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
