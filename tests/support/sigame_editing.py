"""Small packages whose questions say where they began."""

from studio.engines.sigame import Package, Question, Round, Theme


def theme_of(name, prices):
    questions = (Question.of_text(p, f"{name}{n}?", f"{name}{n}") for n, p in enumerate(prices, 1))
    return Theme(name, tuple(questions))


def small_package():
    """Themes a and b at 100 to 300, c at 200 to 600, and a final of d and e."""
    return Package(
        "Quiz",
        (
            Round("First", (theme_of("a", [100, 200, 300]), theme_of("b", [100, 200, 300]))),
            Round("Second", (theme_of("c", [200, 400, 600]),)),
            Round("Final", (theme_of("d", [0]), theme_of("e", [0])), "final"),
        ),
    )


def row(package, round_index, theme_index):
    """A theme as `answer:price` words."""
    questions = package.rounds[round_index].themes[theme_index].questions
    return " ".join(f"{question.answer}:{question.price}" for question in questions)
