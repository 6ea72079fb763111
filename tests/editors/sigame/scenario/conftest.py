import pytest

from tests.support.sigame_packages import package_of


@pytest.fixture
def designing(open_package):
    """Opens a package of these questions, and gives its author and scenario editor."""

    def begin(*questions):
        author = open_package(package_of(*questions))
        author.inspector.show_step(0)
        return author, author.inspector.scenario.content

    return begin
