"""Sets several frameworks' docs for one op beside each other, part by part."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from harness.authoring.names import parameter_synonyms
from harness.catalog.apis import Api
from harness.model.text import printable

MIN_COLUMN = 30  # characters; in less, a formula is broken beyond reading
_ORDER = ("signature", "summary", "args", "returns", "raises", "notes", "examples")


def side_by_side(apis: Sequence[Api], width: int, examples: bool) -> Iterator[RenderableType]:
    """One table or, where the columns would be too narrow, one for each part."""
    rows = [row for row in _rows(apis) if examples or row[0][0] != "examples"]
    if width >= MIN_COLUMN * len(apis):
        table = Table(show_lines=True, expand=True)
        for api in apis:
            table.add_column(Text(printable(api.name)), ratio=1, overflow="fold")
        for row in rows:
            table.add_row(*(_cell(*cell) for cell in row))
        yield table
        return
    for row in rows:
        table = Table(show_header=False, show_lines=True, expand=True)
        table.add_column(overflow="fold")
        for api, (part, text) in zip(apis, row, strict=True):
            if text:
                table.add_row(_cell(f"{api.name}: {part}", text))
        yield table


def _cell(title: str, text: str) -> Text:
    return Text.assemble((printable(title), "bold"), "\n", printable(text)) if text else Text()


def _rows(apis: Sequence[Api]) -> list[list[tuple[str, str]]]:
    """For each API, the name by which a spec cites a part, and its text. Synonyms share a row."""
    rows: dict[str, list[tuple[str, str]]] = {}
    for column, api in enumerate(apis):
        parts = {"signature": _real_signature(api)}
        parts |= {part: api.doc.part(part) or "" for part in api.doc.part_names()}
        for part, text in parts.items():
            section, _, name = part.partition(".")
            key = f"{section}.{min(parameter_synonyms(name))}"
            if key in rows and rows[key][column][1]:
                key = f"{part}!"  # this API has two parameters that elsewhere are synonyms
            if text:
                rows.setdefault(key, [(part, "")] * len(apis))[column] = part, text
    return sorted(rows.values(), key=lambda row: _ORDER.index(row[0][0].partition(".")[0]))


def _real_signature(api: Api) -> str:
    texts = [
        (p.kind if p.kind in ("*", "**") else "") + p.name + (f"={p.default}" if p.default else "")
        for p in api.parameters or ()
    ]
    return f"{api.name.rpartition('.')[2]}({', '.join(texts)})" if texts else ""
