"""Gathers what a story's page needs: its text, its standard actions and its media."""

from dataclasses import replace
from pathlib import Path

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import Problem, ProblemError, ProblemKind, Severity
from studio.core.publishing.page import WebPage
from studio.engines.donjon.analysis.export import flatten, own_actions
from studio.engines.donjon.analysis.media import media_file, media_kind
from studio.engines.donjon.compiler.build import Build
from studio.engines.donjon.compiler.files import ACTIONS_NAME
from studio.engines.donjon.syntax.reporter import problem_at
from studio.engines.donjon.syntax.tree.base import walk
from studio.engines.donjon.syntax.tree.instructions import PlayAudio, SetTheme, ShowImage
from studio.engines.donjon.syntax.tree.texts import ImageTag

MEDIA_LEFT_OUT = ProblemKind(
    Severity.WARNING,
    "media-not-published",
    QT_TRANSLATE_NOOP("donjon", "“{name}” was not found, so the page lacks it."),
)
THEME_LEFT_OUT = ProblemKind(
    Severity.WARNING,
    "theme-not-published",
    QT_TRANSLATE_NOOP("donjon", "The page keeps its own look, and does not load “{name}”."),
)


def story_page(build: Build, name: str) -> WebPage:
    """`name` begins the names of the players' saves. Raises the story's first error, if any."""
    if error := next((problem for problem in build.problems if problem.is_error), None):
        raise ProblemError(error)
    actions, title = own_actions(build), build.story.about.get("titre") or name
    assets: dict[str, Path] = {}
    warnings: list[Problem] = []
    for each in (*build.declarations, *(actions.declarations if actions else ())):
        for node in walk(each):
            if isinstance(node, SetTheme) and node.file:
                warnings.append(problem_at(THEME_LEFT_OUT, node.file.span, name=node.file.text))
            elif isinstance(node, PlayAudio | ShowImage | ImageTag) and node.file:
                kind, file = media_kind(node), node.file
                if path := media_file(build, kind, file.text):
                    assets[f"{kind}/{file.text}"] = path
                else:
                    warnings.append(problem_at(MEDIA_LEFT_OUT, file.span, name=file.text))
    arguments = {
        "name": name,
        "source": flatten(replace(build, actions=None)),
        "actions": actions.span.source.text if actions else None,
    }
    resources = (ACTIONS_NAME, "keywords.tsv")
    return WebPage("donjon", title, f"{name}/{title}", arguments, assets, resources, warnings)
