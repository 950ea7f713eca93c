import io
from pathlib import Path

from pypdf import PdfReader

from zhprint.render.pdf.layout import print_html


def kids(node):
    found = node.get("/K", [])
    found = [one.get_object() for one in (found if isinstance(found, list) else [found])]
    return [one for one in found if isinstance(one, dict)]


def elements(node):
    yield node
    for kid in kids(node):
        yield from elements(kid)


def tags(pdf):
    root = pdf.root_object.get("/StructTreeRoot")
    return {one.get("/S") for one in elements(root.get_object())} if root else set()


def test_an_accessible_pdf_is_tagged(zhprint):
    plain, tagged = (
        zhprint("character", "--format", "pdf", *more) for more in ((), ["--accessible"])
    )
    with PdfReader(plain.file(".pdf")) as without, PdfReader(tagged.file(".pdf")) as pdf:
        assert not tags(without) and {"/H1", "/H2", "/Table", "/TH", "/P"} <= tags(pdf)
        root = pdf.root_object
        assert root["/MarkInfo"]["/Marked"].value and root["/Lang"] == "en" and len(pdf.pages) == 2
    assert "limit is 50" in zhprint("character", "--count", 51, "--accessible").err


def test_an_accessible_event_has_a_tagged_pdf_for_each_person(zhprint):
    Path("e.yaml").write_text("packet: [cover, name tent]")
    run = zhprint("batch", "--tables", 1, "--seats", 1, "--event", "e.yaml", "--accessible")
    for ending in ("accessible-table-1-seat-1.pdf", "accessible-table-1-gm.pdf"):
        with PdfReader(run.file(ending)) as pdf:
            assert "/P" in tags(pdf)


def test_it_keeps_the_rules_of_pdf_ua_that_weasyprint_does_not():
    square = '<svg viewBox="0 0 9 9" width="9" {}><path d="M0 0H9V9Z"/></svg>'.format
    ornament = square('aria-hidden="true" style="position: absolute"')
    picture = square('aria-label="A shield"')
    body = f'<h1 id="a">A</h1><h3>B</h3>{ornament}<p>{picture}<a href="#a">to <b>A</b></a></p>'
    made = print_html(f'<html lang="en"><title>T</title>{body}', tagged=True)
    found = list(elements(PdfReader(io.BytesIO(made.data)).root_object["/StructTreeRoot"]))
    assert [one["/S"] for one in found if one.get("/S", "").startswith("/H")] == ["/H1", "/H2"]
    assert [one["/Alt"] for one in found if one.get("/S") == "/Figure"] == ["A shield"]
    holders = [one for one in found if any("/Obj" in kid for kid in kids(one))]
    assert {one["/S"] for one in holders} == {"/Link"}
