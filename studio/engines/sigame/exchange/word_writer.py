"""Writes the text layout as a Word document. Imports python-docx, so import it on first use."""

from collections.abc import Iterable
from io import BytesIO
from pathlib import Path

import docx
from docx.shared import Cm
from docx.text.paragraph import Paragraph
from PIL import Image

from studio.core.files import is_inside
from studio.core.problems import ProblemError
from studio.engines.sigame.exchange.plain_text import write_text
from studio.engines.sigame.exchange.records import Record
from studio.engines.sigame.exchange.vocabulary import Field
from studio.engines.sigame.media.images import pictures

_HEADING_LEVELS = {Field.PACKAGE: 0, Field.ROUND: 1, Field.THEME: 2}
_PICTURE_PIXELS, _PICTURE_SIDE = 800, Cm(8)


def write_document(records: Iterable[Record], language: str, folder: Path) -> bytes:
    """Headings keep their labels, so that the document imports back exactly as a text would.

    Each picture that a record names in `folder` is also shown, as a small copy.
    """
    document = docx.Document()
    document.core_properties.author = document.core_properties.comments = ""
    end = document.add_paragraph()  # inserting before it takes no search of the whole body
    styles = {
        field: document.styles[f"Heading {n}" if n else "Title"]
        for field, n in _HEADING_LEVELS.items()
    }
    for record in records:
        first, *others = write_text([record], language).rstrip("\n").split("\n")
        if record.level in styles:
            end.insert_paragraph_before(first, styles[record.level])
        else:
            end.insert_paragraph_before().add_run(first).bold = True
        if others:
            end.insert_paragraph_before("\n".join(others))
        for name in record.lines(Field.MEDIA):
            _show_picture(end, folder, name)
    output = BytesIO()
    document.save(output)
    return output.getvalue()


def _show_picture(before: Paragraph, folder: Path, name: str) -> None:
    try:
        if not is_inside(folder / name, folder):
            return
        with (folder / name).open("rb") as stream:
            picture = next(pictures(stream, _PICTURE_PIXELS))
    except (OSError, ProblemError):  # a link, a clip or a damaged file is only named
        return
    size, copy = (picture.width, picture.height), BytesIO()
    image, paper = Image.frombytes("RGBA", size, picture.rgba), Image.new("RGB", size, "white")
    paper.paste(image, mask=image)
    paper.save(copy, "JPEG")
    side = {"width" if picture.width >= picture.height else "height": _PICTURE_SIDE}
    shape = before.insert_paragraph_before().add_run().add_picture(copy, **side)
    shape._inline.docPr.set("descr", name)
