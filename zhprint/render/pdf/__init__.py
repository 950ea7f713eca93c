"""From HTML to finished PDFs. `pipeline` is the way in, and runs these stages:

1. `cutting` divides a document into chunks, and `press` shares out those that are not cached.
2. `layout` turns a chunk of HTML into `pages`, with WeasyPrint (which `pango` loads, and
   `shortcuts` speeds up).
3. `store` keeps those pages, for one run or for an event.
4. `collation` gathers `sections` of them into one file, with its bookmarks, links and `fonts`.
5. `booklet` sets such a file two pages to a side.

`printer` says how a file is to be printed, both to the printer and to the user.
"""
