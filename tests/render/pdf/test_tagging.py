from pathlib import Path

from pypdf import PdfReader


def tags(pdf):
    def below(node):
        node = node and node.get_object()
        if isinstance(node, list):
            return {tag for child in node for tag in below(child)}
        return {str(node.get("/S")), *below(node.get("/K"))} if isinstance(node, dict) else set()

    return below(pdf.root_object.get("/StructTreeRoot"))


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
