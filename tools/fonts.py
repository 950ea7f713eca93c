"""Build templates/fonts from the upstream static TTFs.

    python tools/fonts.py FOLDER

FOLDER holds the families that NOTICE lists, as the npm packages
`@expo-google-fonts/<family>` ship them. The OFL allows these changes:

- Every face gets Alegreya Sans's lining figures, because Alegreya's own 1 reads as an I.
- The straight apostrophe is drawn curly, so that text can stay as typed and be searched for.
- Tick boxes and a few marks are added: glyphs are much quicker to lay out than boxes.
- The word space is a little wider, for small type.
- Ligatures go, so that every word can be found in a PDF.
"""

import math
import sys
from pathlib import Path

from fontTools import subset
from fontTools.pens.recordingPen import DecomposingRecordingPen, RecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

OUT = Path(__file__).parent.parent / "templates" / "fonts"

# Our name: the face, and the face that lends its figures.
FACES = {
    "ZhprintText-Regular": ("Alegreya_400Regular", "AlegreyaSans_400Regular"),
    "ZhprintText-Italic": ("Alegreya_400Regular_Italic", "AlegreyaSans_400Regular_Italic"),
    "ZhprintText-Bold": ("Alegreya_700Bold", "AlegreyaSans_700Bold"),
    "ZhprintLabel-Regular": ("AlegreyaSans_400Regular", "AlegreyaSans_400Regular"),
    "ZhprintLabel-Bold": ("AlegreyaSans_700Bold", "AlegreyaSans_700Bold"),
    "ZhprintDisplay-Regular": ("GrenzeGotisch_600SemiBold", "GrenzeGotisch_600SemiBold"),
    "ZhprintHorror-Regular": ("PlayfairDisplaySC_700Bold", "PlayfairDisplaySC_700Bold"),
    "ZhprintSkirmish-Regular": ("Oswald_500Medium", "Oswald_500Medium"),
}
LATIN = "20-7e,a0-17f,218-21b,2010-2027,2032-2033,2039-203a,2190-2193,2212,2264-2265,25a0-2612"
BEYOND = "180-24f,300-36f,370-3ff,400-52f,1e00-1fff"


def polygon(*points):
    return [("moveTo", points[:1]), *(("lineTo", (p,)) for p in points[1:]), ("closePath", ())]


def square(half, hole=False):
    corners = [(450 + x * half, 290 + y * half) for x, y in ((-1, -1), (-1, 1), (1, 1), (1, -1))]
    return polygon(*(corners[::-1] if hole else corners))


def circle(radius, hole=False):
    reach, turn = radius / math.cos(math.pi / 8), (1 if hole else -1) * math.pi / 4
    points = [
        (450 + reach * math.cos(i * turn), 290 + reach * math.sin(i * turn)) for i in range(8)
    ]
    return [("qCurveTo", (*points, None)), ("closePath", ())]


def lozenge(half, hole=False):
    corners = [
        (230 + x * half * 0.7, 470 + y * half) for x, y in ((-1, 0), (0, 1), (1, 0), (0, -1))
    ]
    return polygon(*(corners[::-1] if hole else corners))


BOX = square(380) + square(325, hole=True)
MARKS = {
    "☐": (900, BOX),
    "☒": (900, BOX + square(230)),
    "○": (900, circle(390) + circle(335, hole=True)),
    "●": (900, circle(390)),
    # The fonts' own arrow is so small that it reads as a plus.
    "↑": (
        520,
        polygon((225, 0), (225, 400), (50, 400), (260, 720), (470, 400), (295, 400), (295, 0)),
    ),
    "◊": (440, lozenge(250) + lozenge(160, hole=True)),
}


def set_glyph(font, char, width, strokes):
    name = f"zhprint{ord(char):04X}"  # a new name, so the old glyph's kerning does not apply
    recording, pen = RecordingPen(), TTGlyphPen(None)
    recording.value = strokes
    recording.replay(pen)
    glyph = pen.glyph()
    glyph.recalcBounds(None)
    font["glyf"][name] = glyph
    font["hmtx"][name] = (width, getattr(glyph, "xMin", 0))
    font.setGlyphOrder(font["glyf"].glyphOrder)
    for table in font["cmap"].tables:
        if table.isUnicode():
            table.cmap[ord(char)] = name


def outline(font, name):
    pen = DecomposingRecordingPen(font.getGlyphSet())
    font.getGlyphSet()[name].draw(pen)
    return font["hmtx"][name][0], pen.value


def lining(font, digit):
    """The glyph that the font's `lnum` feature gives for a digit."""
    name, gsub = font.getBestCmap()[ord(digit)], font["GSUB"].table
    for record in gsub.FeatureList.FeatureRecord:
        for index in record.Feature.LookupListIndex if record.FeatureTag == "lnum" else ():
            for table in gsub.LookupList.Lookup[index].SubTable:
                name = getattr(table, "ExtSubTable", table).mapping.get(name, name)
    return name


def save(font, path, ranges):
    features = ["kern", "mark", "mkmk"]
    cutter = subset.Subsetter(subset.Options(layout_features=features, hinting=False))
    cutter.options.name_IDs = [0, 1, 2, 4, 6, 13, 14]
    cutter.options.notdef_outline = True
    cutter.populate(unicodes=subset.parse_unicodes(ranges))
    cutter.subset(font)
    font.flavor = "woff2" if path.suffix == ".woff2" else None
    font.save(path)


def build(source, name, face, figures):
    def read(stem):
        return TTFont(next(source.rglob(f"{stem}.ttf")), recalcTimestamp=False)

    font, lender = read(face), read(figures)
    font.ensureDecompiled()
    for digit in "0123456789":
        set_glyph(font, digit, *outline(lender, lining(lender, digit)))
    set_glyph(font, "'", *outline(font, font.getBestCmap()[ord("’")]))
    for space in " \N{NO-BREAK SPACE}":
        set_glyph(font, space, 215, [])
    for char, (width, strokes) in MARKS.items():
        set_glyph(font, char, width, strokes)
    family, style = name.split("-")
    for record in font["name"].names:
        renamed = {1: family, 2: style, 4: f"{family} {style}", 6: name}
        record.string = renamed.get(record.nameID, record.string)
    save(font, OUT / f"{name}.ttf", f"{LATIN},{BEYOND}")
    # The HTML carries its fonts inside it, so it gets the smaller cut.
    save(TTFont(OUT / f"{name}.ttf", recalcTimestamp=False), OUT / f"{name}.woff2", LATIN)


if __name__ == "__main__":
    for our_name, faces in FACES.items():
        build(Path(sys.argv[1]), our_name, *faces)
