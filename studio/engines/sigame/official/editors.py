"""What the official editors have done to a package that was just read."""

from collections.abc import Collection, Iterator

from studio.core.messages import QT_TRANSLATE_NOOP, Message
from studio.core.problems import Fix, Problem, ProblemKind, Severity
from studio.engines.sigame.fixes import PackageEdit
from studio.engines.sigame.model import Package
from studio.engines.sigame.official.stored import without_scripts
from studio.engines.sigame.place import Place
from studio.engines.sigame.tree import walk_questions

CUT_OFF = ProblemKind(
    Severity.ERROR,
    "script-cuts-package",
    QT_TRANSLATE_NOOP(
        "sigame",
        "SIQuester has damaged a script, so SIGame and SIQuester read only {read} of the {total} "
        "questions. Nothing is lost yet: repair the package and save it.",
    ),
)
EDITED_ELSEWHERE = ProblemKind(
    Severity.WARNING,
    "scenario-edited-elsewhere",
    QT_TRANSLATE_NOOP(
        "sigame",
        "This question was changed in another editor, which does not see its scenario. "
        "Check that each text is in the right field.",
    ),
)

_REPAIR = QT_TRANSLATE_NOOP("sigame", "Repair the package")


def file_problems(
    package: Package, unguarded: Collection[int], guessed: Collection[int]
) -> Iterator[Problem]:
    """Take the `uid`s of the questions with a damaged script, and of those edited elsewhere."""
    if not unguarded and not guessed:
        return
    places = {q.uid: Place(address, q.uid) for address, _, _, q in walk_questions(package)}
    for read, (uid, place) in enumerate(places.items(), start=1):
        if uid in unguarded:
            repair = Fix(Message(_REPAIR), PackageEdit(without_scripts), is_certain=True)
            yield CUT_OFF.at(place, fixes=[repair], read=read, total=len(places))
            break
    yield from (EDITED_ELSEWHERE.at(places[uid]) for uid in guessed)
