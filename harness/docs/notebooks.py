"""Reads the text of a Jupyter notebook, which a build may turn into a page."""

import json


def markdown_cells(notebook: str) -> str:
    """Its Markdown cells as one page, which is empty if the text is no notebook."""
    try:
        cells = json.loads(notebook)["cells"]
        return "\n\n".join("".join(c["source"]) for c in cells if c["cell_type"] == "markdown")
    except (ValueError, LookupError, TypeError, RecursionError):
        return ""
