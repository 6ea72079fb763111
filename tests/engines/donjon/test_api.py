import doctest

from studio.engines import donjon


def test_the_example_in_the_docstring_runs():
    results = doctest.testmod(donjon)
    assert results.attempted
    assert not results.failed
