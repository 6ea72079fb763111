"""Compiles a story."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path

from studio.core.problems import Problem, ProblemError, TextPlace, has_errors
from studio.engines.donjon.compiler.binding.blocks import BlockBinder
from studio.engines.donjon.compiler.checks import check_bindings
from studio.engines.donjon.compiler.collector import ABOUT, DeclarationCollector
from studio.engines.donjon.compiler.context import CompileContext, Referent
from studio.engines.donjon.compiler.elements import WorldBuilder
from studio.engines.donjon.compiler.files import (
    ACTIONS_NAME,
    Includer,
    SourceReader,
    actions_beside,
    parse_actions,
    read_source,
    standard_actions_path,
)
from studio.engines.donjon.compiler.kinds import KindBuilder
from studio.engines.donjon.compiler.name_fixes import add_name_fixes
from studio.engines.donjon.compiler.official.check import check_official
from studio.engines.donjon.compiler.parse_cache import ParseCache
from studio.engines.donjon.compiler.rules import RuleBuilder
from studio.engines.donjon.compiler.settings import read_settings
from studio.engines.donjon.compiler.states import StateBuilder
from studio.engines.donjon.compiler.verbs import VerbBuilder
from studio.engines.donjon.french.phrases import phrase_of, plain
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.syntax.tree import declarations as tree
from studio.engines.donjon.syntax.tree.base import Node, walk
from studio.engines.donjon.syntax.tree.declarations import Declaration, File
from studio.engines.donjon.syntax.tree.instructions import Block, Pick, Refuse, Say, SetStates
from studio.engines.donjon.syntax.tree.texts import Case, Text
from studio.engines.donjon.world.lexicon import Lexicon
from studio.engines.donjon.world.story import Settings, Story

_NEVER_SHOWN = ("intitule", "titre", "unite")
_WITH_INSTRUCTIONS = (
    tree.ActionDeclaration,
    tree.RuleDeclaration,
    tree.RoutineDeclaration,
    tree.ReactionsDeclaration,
)


@dataclass(frozen=True, eq=False)
class Build:
    """A story with its problems. With errors, the story is what could be made of the rest.

    `files` are the root and what it includes, and `declarations` theirs, in reading order.
    `references` gives what each name in them stands for.
    """

    story: Story
    problems: tuple[Problem, ...]
    files: tuple[File, ...] = field(repr=False)
    actions: File | None = field(repr=False)
    declarations: tuple[Declaration, ...] = field(repr=False)
    references: tuple[tuple[Span, Referent], ...] = field(repr=False)

    @property
    def ok(self) -> bool:
        return not has_errors(self.problems)

    @cached_property
    def coverable(self) -> tuple[Block | Text | Case, ...]:
        """The author's blocks, texts and cases of a text: what a game can reach or miss."""
        nodes = (node for declaration in self.declarations for node in walk(declaration))
        return tuple(found for node in nodes for found in _coverable(node))


def compile_story(
    root: Path | None,
    text: str | None = None,
    *,
    read: SourceReader = read_source,
    actions: Path | None = None,
    confine: Path | None = None,
    cache: ParseCache | None = None,
) -> Build:
    """Compile the story at `root`. Whatever goes wrong is one of the build's problems.

    `text` stands in for the root's own, and `read` may give unsaved text for any file. Includes
    must stay inside `confine`, and with no root there can be none. `actions` replaces the standard
    actions, as does an `actions.djn` beside the root. With a `cache`, only the files that changed
    since it was last used are parsed.
    """
    context = CompileContext()
    if text is None:
        text = _read_or_report(root, read, context) if root else ""
    includer = Includer(root, read, confine, context, cache or ParseCache())
    own = includer.flatten(text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n"))
    settings = read_settings(own, context)
    library = None
    if settings.standard_actions and not (root and root.name == ACTIONS_NAME):
        path = actions or actions_beside(root) or standard_actions_path()
        library = parse_actions(path, _read_or_report(path, read, context))
        context.problems += [problem for problem in library.problems if problem.is_error]
    story = _resolve(context, includer.files.values(), own, library, settings)
    order = {path: index for index, path in enumerate(includer.files)}
    problems = sorted(_distinct(context.problems), key=lambda p: (order.get(p.path, -1), _start(p)))
    files, references = tuple(includer.files.values()), tuple(context.references.items())
    return Build(story, tuple(problems), files, library, tuple(own), references)


def _resolve(
    context: CompileContext,
    files: Iterable[File],
    own: Sequence[Declaration],
    library: File | None,
    settings: Settings,
) -> Story:
    declarations = [*(library.declarations if library else ()), *own]
    defining = [*_defining(own), *(_library_defining(library) if library else ())]
    states = StateBuilder(context, automatic=settings.automatic_states)
    states.declare_all(declarations)
    kinds = KindBuilder(context, states)
    kinds.declare_all(declarations)
    collector = DeclarationCollector(context, kinds)
    collector.read(declarations)
    world = WorldBuilder(context, collector, kinds, states, settings)
    things = world.things()
    for name in (name for each in defining if isinstance(each, SetStates) for name in each.states):
        states.resolve(name, declaring=False)
    lexicon = Lexicon(world.elements, kinds.kinds, states.table)
    binder = BlockBinder(context, lexicon, {p.name.key for p in defining if isinstance(p, Pick)})
    world.attach(binder, binder.declarations(declarations, world.previews()))
    actions = VerbBuilder(binder, declarations)
    verbs = actions.verbs()
    routines: dict[str, list[tree.RoutineDeclaration]] = defaultdict(list)
    for each in declarations:
        if isinstance(each, tree.RoutineDeclaration):
            forms = routines[each.name.text.lower()]
            forms.append(each)
            context.refer(each.name.span, forms[0])
    menus = [each for each in declarations if isinstance(each, tree.VerbMenu) and each.hidden]
    story = Story(
        elements=world.elements,
        things=things,
        kinds=kinds.kinds,
        states=states.table,
        lexicon=lexicon,
        actions=actions.actions,
        verbs=verbs,
        hidden_verbs=frozenset(plain(verb.text) for menu in menus for verb in menu.verbs),
        rules=RuleBuilder(binder, verbs).build(declarations),
        routines={name: tuple(map(binder.routine, found)) for name, found in routines.items()},
        help={h.verb.key: binder.text(h.text) for h in declarations if isinstance(h, tree.Help)},
        abbreviations={
            a.short: a.command for a in declarations if isinstance(a, tree.Abbreviation)
        },
        settings=settings,
        gauges=world.gauges(),
        about=world.about(),
        media_folder=world.media_folder,
    )
    check_bindings(context, story, routines, binder.bindings)
    check_official(context, story, files, own, binder.bindings)
    add_name_fixes(context)
    return story


def _defining(declarations: Sequence[Declaration]) -> list[SetStates | Pick]:
    """The instructions that may bring in a name: that of a state, or of a drawn number."""
    blocks = (each for each in declarations if isinstance(each, _WITH_INSTRUCTIONS))
    return [node for each in blocks for node in walk(each) if isinstance(node, SetStates | Pick)]


@lru_cache(maxsize=4)
def _library_defining(library: File) -> list[SetStates | Pick]:
    return _defining(library.declarations)


def _read_or_report(path: Path, read: SourceReader, context: CompileContext) -> str:
    try:
        return read(path)
    except ProblemError as error:
        context.problems.append(error.problem.in_file(path))
        return ""


def _distinct(problems: Sequence[Problem]) -> list[Problem]:
    """A name that several conditions share is reported once."""
    return list({(each.code, each.path, each.place): each for each in reversed(problems)}.values())


def _start(problem: Problem) -> tuple[int, int]:
    place = problem.place
    return (place.line, place.column or 0) if isinstance(place, TextPlace) else (0, 0)


def _coverable(node: Node) -> Iterator[Block | Text | Case]:
    match node:
        case Block(instructions=instructions) if instructions:
            yield node
        case Case(parts=parts) if parts:
            yield node
        case Say(text=text) | Refuse(text=Text() as text) | tree.Description(text=text):
            yield text
        case tree.Help(text=text):
            yield text
        case tree.PropertyDeclaration(value=Text() as text, owner=owner):
            is_about = owner and any(owner.key == phrase_of(name).key for name in ABOUT)
            if not is_about and node.name.key not in _NEVER_SHOWN:
                yield text
