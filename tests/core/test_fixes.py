import re
from dataclasses import dataclass

import pytest

from studio.core.fixes import FixTarget, fix_all
from studio.core.messages import Message, Text
from studio.core.problems import Edit, Fix, ProblemKind, Severity, TextEdit, TextEdits
from studio.core.slices import run_to_end
from studio.core.text import place_of
from studio.core.text_fixes import TextTarget

ERROR = ProblemKind(Severity.ERROR, "error", Text("test", "{word}"))
WARNING = ProblemKind(Severity.WARNING, "warning", Text("test", "{word}"))
UNDEFINED = ProblemKind(Severity.ERROR, "undefined", Text("test", "{word}"))
TITLE = Message(Text("test", "Rewrite"))


class Toy:
    """`!a>b` is an error and `?a>b` a warning, whose fix writes `b`, with `/` for a line break.

    `@a` is an error unless `a` stands elsewhere in the text.
    """

    def __init__(self, text):
        self.text, self.checks = text, 0
        self.target = TextTarget(lambda: {None: self.text}, self.check, None)

    def check(self, texts):
        self.checks += 1
        text, problems = texts[None], []
        for match in re.finditer(r"([!?])(\w+)(?:>(\S+))?|@(\w+)", text):
            sign, word, new, used = match.groups()
            place = place_of(text, match.start())
            if used and text.count(used) < 2:
                problems.append(UNDEFINED.at(place, word=used))
            elif sign:
                edit = new and TextEdits([TextEdit(*match.span(), new.replace("/", "\n"))])
                fixes = [Fix(TITLE, edit, is_certain=word == "sure")] if new else []
                problems.append(
                    (ERROR if sign == "!" else WARNING).at(place, word=word, fixes=fixes)
                )
        return problems

    def first_fix(self):
        problem = next(each for each in self.check({None: self.text}) if each.fixes)
        return problem, problem.fixes[0]

    def fixed(self, *wanted):
        return run_to_end(fix_all(self.target, *wanted)).after[None]


@pytest.mark.parametrize(
    ("text", "is_offered"),
    [
        ("!a>good", True),
        ("!a>!a", False),  # the problem stays
        ("!a>!b", True),  # it uncovers a second mistake on its own line
        ("!name>other\n@name", False),  # it breaks a line that was right
        ("!name>other\n@name !b", True),
        ("!a>one/two/three\n!b\nfine", True),  # the error below only moves
        ("!name>one/two\n!b\n@name", False),
        ("!a>good\n!a", True),  # its twin on another line may stay
        ("?a>!b", False),  # a warning becomes an error
        ("?a>good", True),
    ],
)
def test_a_text_fix_is_offered_only_if_it_repairs(text, is_offered):
    toy = Toy(text)
    repair = toy.first_fix()
    assert not toy.target.has_refused(*repair)
    assert toy.target.offers(*repair) == is_offered
    assert toy.target.has_refused(*repair) != is_offered


def test_a_fix_is_tried_once_and_withdrawn_when_the_text_moves():
    toy = Toy("!a>good")
    repair = toy.first_fix()
    assert toy.target.offers(*repair)
    checks = toy.checks
    assert toy.target.offers(*repair)
    assert toy.checks == checks
    toy.text = " " + toy.text
    assert not toy.target.offers(*repair)


def test_many_fixes_of_a_kind_cost_one_check():
    toy = Toy("!a>one/two\n" * 300)
    assert toy.fixed() == "one\ntwo\n" * 300
    assert toy.checks == 2


def test_fixing_all_skips_what_would_break_and_goes_on_to_what_is_uncovered():
    toy = Toy("!a>one\n!name>other\n!b>!c>two\n?d>three\n@name")
    assert toy.fixed() == "one\n!name>other\ntwo\nthree\n@name"


def test_a_spared_problem_is_left_alone_though_other_fixes_move_it():
    toy = Toy("!a>one/two\n?b>three\n?b>three")
    spared = toy.check({None: toy.text})[1:2]
    assert toy.fixed(lambda *_: True, spared) == "one\ntwo\n?b>three\nthree"


def test_only_the_wanted_fixes_are_made():
    assert Toy("!a>one !sure>two").fixed(lambda _, fix: fix.is_certain) == "!a>one two"


@dataclass(frozen=True)
class Add(Edit):
    amount: int

    def __call__(self, value):
        return value + self.amount


def test_two_fixes_that_undo_each_other_come_to_an_end():
    def check(value):
        kind, amount = (ERROR, -1) if value else (UNDEFINED, 1)
        return [kind.at(word="", fixes=[Fix(TITLE, Add(amount))])]

    result = run_to_end(fix_all(FixTarget(Add, lambda: 0, check, None)))
    assert result.after in (0, 1)
    assert len(result.repairs) <= 20


def test_an_edit_of_a_value_that_adds_an_error_is_left_out():
    def check(value):
        fixes = [Fix(TITLE, Add(1)), Fix(Message(Text("test", "Other")), Add(2))]
        return {0: [WARNING.at(word="", fixes=fixes)], 1: [ERROR.at(word="")], 2: []}[value]

    assert run_to_end(fix_all(FixTarget(Add, lambda: 0, check, None))).after == 2
