"""From HTML to finished PDFs. `pipeline` is the way in, and runs these stages:

1. `layout` turns a chunk of HTML into `pages`, with WeasyPrint (which `pango` loads).
2. `store` keeps those pages, so that nothing is laid out twice.
3. `collation` gathers stored pages into one file, with its bookmarks and links.
4. `booklet` sets such a file two pages to a side.

`printer` says how a file is to be printed, both to the printer and to the user.
"""
