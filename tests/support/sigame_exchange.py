"""Short views of what an import gave."""

from studio.engines.sigame import walk_questions


def grid(result):
    return [
        (round_.name, theme.name, question.price, question.text, question.answer)
        for _, round_, theme, question in walk_questions(result.package)
    ]


def findings(result):
    return [(str(problem.place or ""), problem.code) for problem in result.problems]
