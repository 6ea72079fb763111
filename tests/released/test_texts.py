from pathlib import Path

import pytest

from studio.editors.donjon.documents.story import StoryDocument
from studio.editors.zwadrax.documents.level import LevelDocument
from tests.released.texts import TEXTS

FOLDER = Path(__file__).parent / "fixtures" / "1" / "texts"


@pytest.mark.parametrize(("name", "text", "encoding", "has_bom"), TEXTS, ids=[t[0] for t in TEXTS])
def test_a_text_opens_as_it_was_written_and_saves_the_same(name, text, encoding, has_bom):
    content = (StoryDocument if name.endswith(".djn") else LevelDocument).read(FOLDER / name)
    assert content.text == text
    assert (content.format.encoding, content.format.has_bom) == (encoding, has_bom)
    assert content.format.encode(text) == (FOLDER / name).read_bytes()
