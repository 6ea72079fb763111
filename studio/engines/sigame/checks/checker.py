"""Runs all checks, and remembers their results for the parts that an edit leaves alone."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass, field, replace

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import Problem, ProblemKind, Severity
from studio.core.slices import run_to_end
from studio.engines.sigame.checks import structure
from studio.engines.sigame.checks.duplicates import DuplicateIndex, Signature
from studio.engines.sigame.checks.media import MediaChecks, check_size
from studio.engines.sigame.checks.questions import NOT_WRITTEN, QuestionFacts, examine
from studio.engines.sigame.checks.records import check_records
from studio.engines.sigame.model import Item, Package, Question, Round, Script, Theme
from studio.engines.sigame.place import Place
from studio.engines.sigame.scripts.named import scenario_name

SCENARIO_DIFFERS = ProblemKind(
    Severity.WARNING,
    "scenario-differs",
    QT_TRANSLATE_NOOP("sigame", "The scenario “{name}” has other steps in {other}."),
)

_UNNAMED = (structure.UNNAMED_THEME.code, structure.UNNAMED_FINAL_THEME.code)


@dataclass(slots=True)
class _ThemeFacts:
    theme: Theme
    is_final: bool
    problems: list[Problem]
    is_unwritten: bool = False
    uses: list[tuple[Item, Place]] = field(default_factory=list)
    likenesses: list[tuple[Place, Signature]] = field(default_factory=list)
    scenarios: list[tuple[str, Script, Place]] = field(default_factory=list)
    media_checks: MediaChecks | None = None
    """What `media_problems` and `used` were found against."""
    media_problems: list[Problem] = field(default_factory=list)
    used: set[tuple[str, str]] = field(default_factory=set)

    def sum_up_blanks(self, place: Place) -> None:
        """One line for an untouched theme, so that a template does not bury the real problems."""
        codes = [problem.code for problem in self.problems if problem.code not in _UNNAMED]
        if len(self.problems) > 1 and codes == [NOT_WRITTEN.code] * len(self.theme.questions):
            self.problems = [structure.UNWRITTEN_THEME.at(place)]
            self.is_unwritten = not self.theme.name and not self.uses

    def match_media(self, checks: MediaChecks) -> None:
        self.media_checks = checks
        self.media_problems = [
            p for item, place in self.uses for p in checks.check_use(item, place)
        ]
        self.used = {key for item, _ in self.uses if (key := checks.found_key(item))}


class Checker:
    """Keep one for each document: it examines again only the nodes that are new objects."""

    def __init__(self) -> None:
        self._questions: dict[int, tuple[Question, bool, QuestionFacts]] = {}
        self._themes: dict[tuple[int, int], _ThemeFacts] = {}
        self._duplicates = DuplicateIndex()
        self._media = MediaChecks(Package())

    def check(self, package: Package) -> list[Problem]:
        return run_to_end(self.steps(package))

    def steps(self, package: Package) -> Generator[float, None, list[Problem]]:
        """`check` in short steps, each yielding the fraction done. It may be dropped half-way."""
        if not self._media.holds_for(package):
            self._media = MediaChecks(package)
        problems = [finding.placed(Place()) for finding in structure.check_details(package)]
        problems += check_size(package)
        problems += check_records(package)
        total = sum(len(round_.themes) for round_ in package.rounds)
        themes: dict[tuple[int, int], _ThemeFacts] = {}
        for r, round_ in enumerate(package.rounds):
            place, is_final = Place((r,), round_.uid), round_.is_final
            problems += [finding.placed(place) for finding in structure.check_round(round_)]
            for t, theme in enumerate(round_.themes):
                facts = self._themes.get((r, t))
                if facts is None or facts.theme is not theme or facts.is_final != is_final:
                    facts = yield from self._examine((r, t), theme, round_, len(themes) / total)
                if facts.uses and facts.media_checks is not self._media:
                    facts.match_media(self._media)
                    yield len(themes) / total
                themes[r, t] = facts
            problems += _of_themes([themes[r, t] for t in range(len(round_.themes))], place)
        self._forget_all_but(themes)
        for _ in self._duplicates.update():
            yield 1.0
        problems += self._duplicates.problems(
            {r for r, each in enumerate(package.rounds) if each.is_final}
        )
        problems += _check_scenarios(list(themes.values()))
        return problems + self._check_files(package)

    def _examine(
        self, address: tuple[int, int], theme: Theme, round_: Round, done: float
    ) -> Generator[float, None, _ThemeFacts]:
        place = Place(address, theme.uid)
        problems = [finding.placed(place) for finding in structure.check_theme(theme, round_)]
        facts = _ThemeFacts(theme, round_.is_final, problems)
        for index, question in enumerate(theme.questions):
            place = Place((*address, index), question.uid)
            findings, media, signature = self._facts_of(question, round_)
            facts.problems += [finding.placed(place) for finding in findings]
            facts.uses += [(u.item, replace(place, field=u.field, step=u.step)) for u in media]
            if signature:
                facts.likenesses.append((place, signature))
            if name := scenario_name(question):
                facts.scenarios.append((name, question.script, place))
            yield done
        facts.sum_up_blanks(Place(address, theme.uid))
        self._forget(address)
        self._themes[address] = facts
        for place, signature in facts.likenesses:
            self._duplicates.add(place, signature)
        return facts

    def _facts_of(self, question: Question, round_: Round) -> QuestionFacts:
        known = self._questions.get(question.uid)
        if known is None or known[0] is not question or known[1] != round_.is_final:
            known = question, round_.is_final, examine(question, round_)
            self._questions[question.uid] = known
        return known[2]

    def _forget(self, address: tuple[int, int]) -> None:
        if facts := self._themes.pop(address, None):
            for place, signature in facts.likenesses:
                self._duplicates.remove(place, signature)

    def _forget_all_but(self, themes: dict[tuple[int, int], _ThemeFacts]) -> None:
        for address in self._themes.keys() - themes.keys():
            self._forget(address)
        if len(self._questions) > 2 * sum(len(facts.theme.questions) for facts in themes.values()):
            uids = {question.uid for facts in themes.values() for question in facts.theme.questions}
            self._questions = {uid: known for uid, known in self._questions.items() if uid in uids}

    def _check_files(self, package: Package) -> list[Problem]:
        used = {key for facts in self._themes.values() for key in facts.used}
        problems: list[Problem] = []
        if package.logo:
            logo = Item(package.logo.removeprefix("@"), "image", package.logo_key is not None)
            problems += self._media.check_use(logo, Place(field="logo"))
            used.update([key] if (key := self._media.found_key(logo)) else [])
        return problems + self._media.check_files(used)


def check_package(package: Package) -> list[Problem]:
    """Everything that is wrong with a package. No media are read."""
    return Checker().check(package)


def _of_themes(themes: list[_ThemeFacts], round_place: Place) -> list[Problem]:
    if themes and all(facts.is_unwritten for facts in themes):
        return [structure.UNWRITTEN_ROUND.at(round_place)]
    return [problem for facts in themes for problem in (*facts.problems, *facts.media_problems)]


def _check_scenarios(themes: list[_ThemeFacts]) -> Iterator[Problem]:
    firsts: dict[str, tuple[Script, Place]] = {}
    for facts in themes:
        for name, script, place in facts.scenarios:
            first, other = firsts.setdefault(name, (script, place))
            if script is not first and script != first:
                here = replace(place, field="script")
                yield SCENARIO_DIFFERS.at(here, name=name, other=other.describe())
