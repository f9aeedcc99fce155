"""Adding cells to the student's notebook."""

import json
from typing import Any


def with_cells_on_top(document: dict[str, Any], *cells: dict[str, Any]) -> bytes:
    """Return the file of the notebook `document`, with these cells before its own."""
    unrun: dict[str, Any] = {"execution_count": None, "outputs": []}
    document["cells"][:0] = [
        {"metadata": {}, **(unrun if cell["cell_type"] == "code" else {}), **cell} for cell in cells
    ]
    return (json.dumps(document, indent=1, sort_keys=True, ensure_ascii=False) + "\n").encode()
