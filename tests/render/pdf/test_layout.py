from zhprint.render.pdf.layout import print_html


def test_a_letter_that_no_font_has_gets_a_warning(zhprint):
    run = zhprint("character", "--name", "Bob \U000f1234", "--format", "pdf")
    assert run.code == 0 and "No font on this machine can draw" in run.err


def test_rendering_reads_no_file_and_opens_no_socket(tmp_path, monkeypatch):
    secret = tmp_path / "secret.txt"
    secret.write_text("secret")
    opened = []
    monkeypatch.setattr("socket.socket.connect", lambda *arguments: opened.append(arguments))
    result = print_html(
        f'<link rel="attachment" href="{secret.as_uri()}"><img src="http://127.0.0.1/a.png">'
        '<img src="zhprint-font:../document.html">'
    )
    assert sum("nothing but its own fonts" in line for line in result.complaints) == 3
    assert b"EmbeddedFile" not in result.data and opened == []
