import pytest

from studio.engines.sigame.exchange import import_file


@pytest.fixture
def imported(tmp_path):
    """`imported("quiz.csv", text)` writes a file and imports it."""

    def run(name, content, encoding="utf-8"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return import_file(path)

    return run
