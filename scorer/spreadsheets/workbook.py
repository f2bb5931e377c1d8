"""A program that takes a workbook on its input, and prints each tab's rows as JSON.

A tiny workbook can name a cell so far away that reading it would take gigabytes, and the reader
then ends its whole process. So it runs apart from the site, with a limit on its memory.
"""

import json
import sys
from io import BytesIO
from zipfile import ZipFile, is_zipfile

from python_calamine import CalamineWorkbook, SheetVisibleEnum

MOST_MEMORY = 256 * 1024 * 1024


def tabs_of(data: bytes, most_rows: int, most_characters: int) -> dict[str, list[list[str]]]:
    """Gives one row too many where there are more. Raises MemoryError for too much text."""
    book, tabs = CalamineWorkbook.from_filelike(_with_errors_as_text(data)), {}
    for about in book.sheets_metadata:
        if about.visible == SheetVisibleEnum.Visible:
            rows = book.get_sheet_by_name(about.name).to_python(False, most_rows + 1)
            tabs[about.name] = [list(map(_text, row)) for row in rows]
            most_characters -= sum(len(cell) + 1 for row in tabs[about.name] for cell in row)
            if most_characters < 0:
                raise MemoryError
    return tabs


def _with_errors_as_text(data: bytes) -> BytesIO:
    """The reader gives a cell such as #REF! as empty, which would pass for sitting out."""
    if not is_zipfile(BytesIO(data)):
        return BytesIO(data)
    changed = BytesIO()
    with ZipFile(BytesIO(data)) as book, ZipFile(changed, "w") as copy:
        for name in book.namelist():
            part = book.read(name)
            copy.writestr(
                name, part.replace(b' t="e"', b' t="str"') if name.endswith(".xml") else part
            )
    changed.seek(0)
    return changed


def _text(cell: object) -> str:
    # A sum of decimals is seldom exact in a spreadsheet.
    return f"{round(cell, 6):.15g}" if isinstance(cell, float) else str(cell)


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    json.dump(tabs_of(sys.stdin.buffer.read(), *map(int, sys.argv[1:])), sys.stdout)
