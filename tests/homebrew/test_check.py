JSON = ("--format", "json")


def test_a_new_pack_works_and_is_never_written_over_anything(zhprint):
    assert zhprint("pack", "new", "my wörld").code == 0
    assert "my wörld has no faults" in zhprint("pack", "check", "my wörld").out
    run = zhprint("character", "--profession", "mudlark", "--pack", "my wörld", *JSON)
    assert run.save["characters"][0]["archetype"] == "Commoner"
    assert "Weir Pike" in zhprint("list", "foes", "--pack", "my wörld").out
    assert "Weir Pike" not in zhprint("list", "foes").out
    again = zhprint("pack", "new", "my wörld")
    assert again.code == 2 and "is kept" in again.err


def test_check_reports_every_fault_at_once_by_file_line_and_field(zhprint, pack):
    files = {
        "pack.yaml": "nmae: Mine",
        "rules.yaml": "mercy_score: 40",
        "zweihander/foos.yaml": "Wolf: {}",
        "zweihander/marks.yaml": "rows:\n  1-40: a\n  45-60: b\n  58-90: c\n  x: d",
        "zweihander/professions.yaml": (
            "Beggar:\n  tallents: [Holdout]\n  trait: Beggars Bowel\n  role: a\n  role: b\n"
            "  bonuses: [agilty, brawn, brawn, brawn, brawn, brawn, brawn]"
        ),
        "zweihander/abilities/talents.yaml": (
            "Luck:\n  text: Test {Stelth}.\n  effects:\n    - {add: initative, when: [mountd]}"
        ),
        "zweihander/injuries.yaml": (
            "Grievous:\n  rows:\n    1-100: {name: Again, text: x, roll_on: moderate}"
        ),
        "zweihander/doomings.winter.csv": "01-50,a\n05-Jan,b",
        "horror/signs.yaml": "Dread:\n text: x\n play: y\n effects: [{modifier: -1, when: drak}]",
        "skirmish/rules.yaml": "pool: 3\n\tburn: 1",
        "templates/zweihander/shet.html": "\n{% if %}",
    }
    run = zhprint("pack", "check", pack(files))
    lines = [line.strip().replace("\\", "/").partition("mine/")[2] for line in run.err.splitlines()]
    assert run.code == 2
    for start, words in [
        ("pack.yaml, line 1: nmae", '"name"'),
        ("rules.yaml:", '"zweihander/rules"'),
        ("zweihander/foos.yaml:", '"foes"'),
        ("zweihander/marks.yaml, line 3: rows > 45-60", "no row for rolls of 41 to 44"),
        ("zweihander/marks.yaml, line 4: rows > 58-90", "two rows for rolls of 58 to 60"),
        ("zweihander/marks.yaml, line 4", "end at 90"),
        ("zweihander/marks.yaml, line 5", "not a roll"),
        ("zweihander/professions.yaml, line 2: Beggar > tallents", '"talents"'),
        ("zweihander/professions.yaml, line 3: Beggar > trait", '"Beggar\'s Bowl"'),
        ("zweihander/professions.yaml, line 5: Beggar > role", "twice: here, and on line 4"),
        ("zweihander/professions.yaml, line 6: Beggar > bonuses > 1", '"agility"'),
        ("zweihander/abilities/talents.yaml, line 2: Luck > text", '"Stealth"'),
        ("zweihander/abilities/talents.yaml, line 4: Luck > effects > 1 > target", '"initiative"'),
        ("zweihander/abilities/talents.yaml, line 4: Luck > effects > 1 > when > 1", '"mounted"'),
        ("zweihander/injuries.yaml, line 1: Grievous", "circle"),
        ("zweihander/doomings.winter.csv, line 2", "a date"),
        ("horror/signs.yaml, line 4: Dread > effects > 1 > when", '"dark"'),
        ("skirmish/rules.yaml, line 2", "not tabs"),
        ("templates/zweihander/shet.html:", '"zweihander/sheet.html"'),
        ("templates/zweihander/shet.html, line 2", "Expected an expression"),
    ]:
        assert any(line.startswith(start) and words in line for line in lines), (start, run.err)


def test_check_plays_what_loads(zhprint, pack):
    folder = pack({"horror/specials.yaml": "Sailing: {text: Sail.}"})
    assert "investigators failed. No occupation has" in zhprint("pack", "check", folder).err


def test_check_notes_what_nothing_leads_to(zhprint, pack):
    run = zhprint("pack", "check", pack({"zweihander/weapons.yaml": "Gaff: {skill: simple melee}"}))
    assert run.code == 0 and "Gaff is never rolled" in run.out
