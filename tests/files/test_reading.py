import io
from pathlib import Path

import pytest
from PIL import Image

from zhprint.core.errors import UserError
from zhprint.files.reading import decode

PATH = Path("roster.csv")
ROSTERS = [
    "table,player\n1,Zoë\n",
    "table,player\n1,Ann\n",
    "Table;Player\r\n1;Åsa Müller\r\n2;François\r\n",
    "table,player\n1,Seán O’Neill\n",
    "table\tplayer\n1\tÞóra Ægisdóttir\n2\tJoão “Jo” Núñez\n",
]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_a_short_roster_reads_as_it_was_typed(encoding):
    assert [decode(PATH, text.encode(encoding)) for text in ROSTERS] == ROSTERS


@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_in_any_script_reads_with_no_remark(encoding):
    notes = []
    for name in ("Łukasz Wałęsa", "Ярослава", "山田太郎"):
        text = f"table,player\n1,{name}\n"
        assert decode(PATH, text.encode(encoding), note=notes.append) == text
    assert notes == []


def test_utf_16_with_the_other_byte_order_mark():
    assert decode(PATH, f"\ufeff{ROSTERS[0]}".encode("utf-16-be")) == ROSTERS[0]


def test_windows_1252_is_owned_up_to_with_a_name_to_check():
    notes = []
    decode(PATH, ROSTERS[0].encode("cp1252"), note=notes.append)
    assert len(notes) == 1 and "Windows-1252" in notes[0] and "Zoë" in notes[0]


def picture(kind):
    Image.new("RGB", (9, 9), "navy").save(data := io.BytesIO(), kind)
    return data.getvalue()


@pytest.mark.parametrize(
    "junk",
    [picture("PNG"), picture("JPEG"), picture("BMP"), bytes(64)],
    ids=["png", "jpeg", "bmp", "zeroes"],
)
def test_what_is_not_text_is_refused(junk):
    with pytest.raises(UserError, match="not a text file"):
        decode(PATH, junk)


@pytest.mark.parametrize(
    ("encoding", "message"), [("cp125O", "Unknown encoding"), ("utf-8", "not in the encoding")]
)
def test_a_wrong_encoding_is_named(encoding, message):
    with pytest.raises(UserError, match=message):
        decode(PATH, "Wałęsa".encode("cp1250"), encoding)
