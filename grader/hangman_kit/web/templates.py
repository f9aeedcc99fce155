"""Filling in the pages that lie beside this module."""

from pathlib import Path


def render(name: str, **values: object) -> bytes:
    """Return a template filled in. Values are escaped, so a course's title stays text."""
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return environment.get_template(name).render(values).encode()
