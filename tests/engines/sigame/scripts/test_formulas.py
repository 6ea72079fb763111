import pytest
from hypothesis import given
from hypothesis import strategies as st

from studio.engines.sigame.scripts import Values, evaluate, formula_fault

VALUES = Values(nominal=300, stake=50, sum=1000, won=120)


@pytest.mark.parametrize(
    ("formula", "price"),
    [
        ("2N/3", 200),
        ("n - 100 - 50", 150),
        ("100 + 2 * (stake + 5)", 210),
        ("N / 7", 43),
        ("stake / 4", 13),
        ("=N × 0,5", 150),
        ("2 x N", 600),
        ("Н : 2 − ставка", 100),
        ("10% somme", 100),
        ("1\u00a0500 + выигрыш", 1620),
        ("max(100,200)", 200),
        ("min(N * 0,1; sum)", 30),
        ("-N + sum", 700),
        ("won - N", 0),
        ("N / (stake - 50)", 0),
        ("sum * sum * sum * sum", 2**31 - 1),
    ],
)
def test_formulas_are_read_as_people_write_them(formula, price):
    assert evaluate(formula, VALUES) == price


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("N +", "too early"),
        ("2 * price", "“price” is none of"),
        ("(N + 1", "“)” is missing"),
        ("N ** 2", "“*” is out of place"),
        ("N 2", "“2” is out of place"),
        ("max(N * 0,5, 9)", "“)” is missing"),
        ("(" * 500, "longer than"),
    ],
)
def test_a_fault_names_its_cause(formula, cause):
    assert cause in str(formula_fault(formula))


@given(st.lists(st.sampled_from([*"N12+-*/()%,;. ²x", "max(", "sum"])).map("".join) | st.text())
def test_any_text_is_a_fault_or_a_price(formula):
    assert formula_fault(formula) or 0 <= evaluate(formula, VALUES) < 2**31
