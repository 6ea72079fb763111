"""What every question of a package does, for `triptych sigame steps`."""

from studio.engines.sigame.json_form import Json
from studio.engines.sigame.model import Package, Question, Round
from studio.engines.sigame.scripts.library import script_of
from studio.engines.sigame.steps.registry import plan_of


def steps_to_json(package: Package) -> list[list[list[list[Json]]]]:
    """The plan of each question of each theme of each round."""

    def events(question: Question, round_: Round) -> list[Json]:
        return [action.to_json() for _, action in plan_of(question, script_of(question, round_))]

    return [[[events(q, r) for q in theme.questions] for theme in r.themes] for r in package.rounds]
