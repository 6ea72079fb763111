"""Records what a release offers to programs, for `tests/test_released_api.py`.

    python -m tools.released_api CHECKOUT tests/released/api-VERSION.json

Run it once for each release, after adding what its manual newly mentions to `DOCUMENTED`.
"""

import argparse
import dataclasses
import dis
import enum
import inspect
import json
import pkgutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any
from unittest import mock

Record = dict[str, Any]

# The modules and names that docs/ mentions, besides the engines' exports, under `studio`.
# `Name.*` takes the public members too, and `*` takes every class of the module.
DOCUMENTED = {
    "app": "GAMES main",
    "cli.games": "GameCommands.*",
    "cli.donjon": "",
    "cli.sigame": "",
    "cli.zwadrax": "",
    "core.messages": "Message QT_TRANSLATE_NOOP",
    "core.problems": "Fix.* Problem.* ProblemError.* ProblemKind.* Severity.*",
    "core.timeline": "Timeline.*",
    "editors.donjon": "PLUGIN",
    "editors.sigame": "PLUGIN",
    "editors.zwadrax": "PLUGIN",
    "engines.donjon.commands": "",
    "engines.donjon.compiler.checks": "",
    "engines.donjon.french": "",
    "engines.donjon.runtime.events": "*",
    "engines.donjon.runtime.instructions.registry": "executes",
    "engines.donjon.runtime.tags": "fills",
    "engines.donjon.saves.model": "Save.opening_clock Save.scenario Save.seed Save.steps",
    "engines.donjon.saves.reading": "LoadedSave.save read_save",
    "engines.donjon.syntax.instructions": "EXAMPLES INSTRUCTIONS INSTRUCTIONS.form",
    "engines.donjon.syntax.tags": "NAMED_TAGS",
    "engines.donjon.syntax.tree.base": "Node.span",
    "engines.donjon.syntax.tree.instructions": "",
    "engines.donjon.syntax.words": "",
    "engines.donjon.world.story": "Story",
    "engines.sigame.json_form": "Json",
    "engines.sigame.play.decisions": "Offer",
    "engines.sigame.play.game": "GameState.sums",
    "engines.sigame.play.state": "Action.* Phase Play.allowed Play.players Play.waiting in_game",
    "engines.sigame.steps.answerers": "",
    "engines.sigame.steps.registry": "",
    "engines.sigame.steps.step_type": "StepType",
    "engines.zwadrax.aiming": "",
    "engines.zwadrax.checks": "LEVEL_CHECKS",
    "engines.zwadrax.checks.fixes": "PutTile",
    "engines.zwadrax.solver.kernel.agenda": "",
    "engines.zwadrax.solver.kernel.hope": "",
    "engines.zwadrax.solver.kernel.physics": "",
    "engines.zwadrax.solver.kernel.regions": "",
    "engines.zwadrax.solver.kernel.route": "",
    "engines.zwadrax.solver.kernel.shortcuts": "",
    "engines.zwadrax.solver.kernel.walking": "",
    "engines.zwadrax.solver.referee": "",
    "engines.zwadrax.solver.search": "",
    "engines.zwadrax.turn": "",
    "engines.zwadrax.world": "",
    "shell.debugger_bar": "DebuggerBar",
    "shell.document": "Document Document.writer",
    "shell.jobs": "ProcessJob SlicedJob ThreadJob",
    "shell.playback": "Playback",
    "shell.plugin": "Editor",
    "shell.tab": "EditorTab",
    "shell.workspace": "Workspace",
}


def members(owner: type) -> set[str]:
    """The public names that our own code gives to a class and to its instances."""
    names = set(getattr(owner, "__members__", ()))
    for base in owner.__mro__:
        if base.__module__.startswith("studio."):
            names.update(vars(base), getattr(base, "__dataclass_fields__", ()))
            if inspect.isfunction(initialiser := vars(base).get("__init__")):
                code = dis.get_instructions(initialiser)
                names.update(each.argval for each in code if each.opname == "STORE_ATTR")
    return {name for name in names if not name.startswith("_")}


def describe(name: str) -> Record:
    """What a program can rely on in `module:name`. It raises if the name is gone."""
    path, _, last = name.rpartition("." if "." in name.partition(":")[2] else ":")
    owner = pkgutil.resolve_name(path)
    if inspect.isclass(owner) and last in members(owner) and not hasattr(owner, last):
        return {}
    value = getattr(owner, last)
    if isinstance(value, enum.Enum):
        # A number from auto() means nothing; a text is what files and JSON hold.
        return {"value": value.value} if isinstance(value.value, str) else {}
    record: Record = {}
    if inspect.isclass(value) and dataclasses.is_dataclass(value):
        record["fields"] = [each.name for each in dataclasses.fields(value) if each.init]
    elif inspect.isclass(value) and hasattr(value, "_fields"):
        record["tuple"] = list(value._fields)
    is_ours = str(getattr(value, "__module__", "")).startswith("studio.")
    if is_ours and callable(value) and not isinstance(value, enum.EnumType):
        with suppress(ValueError):  # the constructor is a built-in class's
            record["parameters"] = _parameters(inspect.signature(value))
    return record


def _parameters(signature: inspect.Signature) -> list[str]:
    """As they are written in a `def`, with `=` in place of each default."""
    bare = [
        each.replace(annotation=each.empty, default=each.empty if each.default is each.empty else 0)
        for each in signature.parameters.values()
    ]
    return str(inspect.Signature(bare))[1:-1].replace("=0", "=").replace(",", "").split()


def parser_of(words: Sequence[str]) -> argparse.ArgumentParser:
    """The parser that answers `triptych WORDS --help`."""
    with (
        mock.patch.object(argparse.ArgumentParser, "print_help", autospec=True) as print_help,
        suppress(SystemExit),
    ):
        import_module("studio.app").main([*words, "--help"])
    if not print_help.called or print_help.call_args.args[0].prog.split()[1:] != list(words):
        raise LookupError(f"there is no command {' '.join(words)}")
    return print_help.call_args.args[0]


def describe_command(words: Sequence[str]) -> Record:
    """Each flag by its spelling, and each positional argument by its number."""
    actions = parser_of(words)._actions
    named = {flag: action for action in actions for flag in action.option_strings}
    positional = (action for action in actions if not action.option_strings)
    named |= {str(number): action for number, action in enumerate(positional, 1)}
    return {
        name: {
            "nargs": action.nargs,
            "required": action.required and action.nargs != "*",
            "choices": action.choices and [str(choice) for choice in action.choices],
        }
        for name, action in named.items()
    }


def _names(module: str, patterns: Sequence[str]) -> Iterator[str]:
    for pattern in patterns:
        if pattern == "*":
            classes = inspect.getmembers(import_module(module), inspect.isclass)
            own = [f"{name}.*" for name, each in classes if each.__module__ == module]
            yield from _names(module, own)
            continue
        name = f"{module}:{pattern.removesuffix('.*')}"
        yield name
        if pattern.endswith(".*") and inspect.isclass(value := pkgutil.resolve_name(name)):
            yield from (f"{name}.{member}" for member in sorted(members(value)))


def _commands(words: Sequence[str]) -> Iterator[tuple[str, Record]]:
    arguments = describe_command(words)
    yield " ".join(words), arguments
    if arguments.get("1", {}).get("nargs") == argparse.PARSER:
        for word in arguments["1"]["choices"]:
            yield from _commands([*words, word])


def record_release() -> Record:
    games = import_module("studio.app").GAMES
    offered = {f"studio.{module}": names.split() for module, names in DOCUMENTED.items()}
    for engine in (f"studio.engines.{game}" for game in games):
        offered[engine] = [f"{name}.*" for name in import_module(engine).__all__]
    names = [name for module in sorted(offered) for name in _names(module, offered[module])]
    starts = [[], ["check"], *([game] for game in games)]
    return {
        "modules": {import_module(module).__name__: {} for module in sorted(offered)},
        "names": {name: describe(name) for name in names},
        "commands": dict(each for words in starts for each in _commands(words)),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("output", type=Path)
    options = parser.parse_args()
    sys.path.insert(0, str(options.checkout.resolve()))
    sys.dont_write_bytecode = True
    if Path(str(import_module("studio").__file__)).parents[1] != options.checkout.resolve():
        parser.error(f"{options.checkout} is not a checkout of the studio")
    sections = []
    for title, entries in record_release().items():  # one entry on each line, to be searched
        lines = (f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in entries.items())
        sections.append(f' "{title}": {{\n' + ",\n".join(lines) + "\n }")
    options.output.write_text("{\n" + ",\n".join(sections) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
