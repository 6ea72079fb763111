import pytest

from studio.engines.donjon.compiler import disk_cache
from studio.engines.donjon.compiler.disk_cache import cache_file, cached_parse
from studio.engines.donjon.syntax.parser import parse
from studio.engines.donjon.syntax.source import Source

WAVE = 'action saluer:\n  si le joueur est vu, dire "[au hasard]Salut[ou]Bonjour[fin]".\nfin action'


@pytest.fixture
def parsed(monkeypatch, tmp_path):
    """The texts that had to be parsed, with an empty cache to start with."""
    texts = []
    monkeypatch.setenv("TRIPTYCH_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(disk_cache, "parse", lambda each: texts.append(each.text) or parse(each))
    return texts


def verb_of(text):
    source = Source(None, text)
    (action,) = cached_parse(source).declarations
    assert action.span.source is source
    return action.verb.text


def test_a_text_is_parsed_once(parsed):
    assert [verb_of(WAVE), verb_of(WAVE)] == ["saluer", "saluer"]
    assert parsed == [WAVE]


def test_another_text_or_another_version_is_parsed_again(parsed, monkeypatch):
    other = WAVE.replace("saluer", "danser")
    assert [verb_of(WAVE), verb_of(other)] == ["saluer", "danser"]
    monkeypatch.setattr(disk_cache, "__version__", "99")
    verb_of(other)
    assert parsed == [WAVE, other, other]


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda old: old[:-9], lambda old: old.replace(b"saluer", b"sauter")]
)
def test_a_damaged_cache_is_made_again(parsed, damage):
    verb_of(WAVE)
    path = cache_file(Source(None, WAVE))
    path.write_bytes(damage(path.read_bytes()))
    assert [verb_of(WAVE), verb_of(WAVE)] == ["saluer", "saluer"]
    assert parsed == [WAVE, WAVE]


def test_no_folder_is_needed(parsed, tmp_path):
    (tmp_path / "home").write_text("a file, where the folder should be", "utf-8")
    assert [verb_of(WAVE), verb_of(WAVE)] == ["saluer", "saluer"]
    assert parsed == [WAVE, WAVE]
