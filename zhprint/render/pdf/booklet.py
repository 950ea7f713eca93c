"""Half-size pages imposed two to a side, to be folded and stapled."""

import io

import pikepdf


def booklet_order(pages: int) -> list[tuple[int, int]]:
    """Left and right for each side, counted from 0. Numbers past the last page are blanks."""
    last = -(-pages // 4) * 4 - 1
    return [
        (last - side, side) if side % 2 == 0 else (side, last - side)
        for side in range((last + 1) // 2)
    ]


def impose(pdf: bytes) -> bytes:
    """Print double-sided, flipping on the short edge."""
    with pikepdf.open(io.BytesIO(pdf)) as source, pikepdf.new() as booklet:
        width, height = (float(side) for side in list(source.pages[0].mediabox)[2:])
        for pair in booklet_order(len(source.pages)):
            side = booklet.add_blank_page(page_size=(2 * width, height))
            for half, number in enumerate(pair):
                if number < len(source.pages):
                    page = booklet.copy_foreign(source.pages[number].as_form_xobject())
                    # A name of our own, because pikepdf would make up a random one.
                    name = side.add_resource(
                        page, pikepdf.Name.XObject, pikepdf.Name(f"/Half{half}")
                    )
                    side.contents_add(f"q 1 0 0 1 {half * width:.3f} 0 cm {name} Do Q\n".encode())
        booklet.docinfo["/Title"] = f"{source.docinfo.get('/Title', '')} (booklet)"
        data = io.BytesIO()
        booklet.save(data, deterministic_id=True)
        return data.getvalue()
