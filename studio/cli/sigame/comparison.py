"""`triptych sigame compare`: how SIGame plays each question, beside what its scenario says."""

import argparse
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from studio.cli.output import Commands, Status, for_each_file, print_json
from studio.cli.sigame.reading import read_whole
from studio.core.slices import run_to_end
from studio.engines.sigame import Package, Place, walk_questions
from studio.engines.sigame.json_form import Json
from studio.engines.sigame.official import Verdict, compare_with_bots, fidelity_of

_WORDS = {
    Verdict.SAME: "the same",
    Verdict.OTHERWISE: "otherwise",
    Verdict.NOT_AT_ALL: "not at all",
}


def add_command(commands: Commands) -> None:
    summary = "say whether SIGame plays each question the same, otherwise or not at all"
    parser = commands.add_parser("compare", help=summary, description=summary)
    parser.add_argument("packages", nargs="+", metavar="PACKAGE")
    parser.add_argument("--json", action="store_true", help="print a JSON line for each package")
    parser.add_argument("--seed", type=int, default=0, help="the bots' seed (default 0)")
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> Status:
    return for_each_file(options.packages, partial(_compare, options), as_json=options.json)


def _compare(options: argparse.Namespace, name: str) -> Status:
    with read_whole(Path(name)) as loaded:
        rows = dict(_rows(loaded.package, options.seed))
    counts = Counter(row["verdict"] for row in rows.values())
    if options.json:
        questions = [{**place.to_json(), **row} for place, row in rows.items()]
        print_json({"file": name, "questions": questions})
    else:
        for place, row in rows.items():
            if row["verdict"] is not Verdict.SAME:
                print(f"{name}:{place}: {_in_words(row)}")
        print(f"{name}: {', '.join(f'{counts[v]} {words}' for v, words in _WORDS.items())}")
    return Status.FAILED if counts[Verdict.NOT_AT_ALL] else Status.DONE


def _rows(package: Package, seed: int) -> Iterator[tuple[Place, Json]]:
    found = {each.place: str(each.message) for each in run_to_end(compare_with_bots(package, seed))}
    for address, round_, _, question in walk_questions(package):
        if not question.is_empty_cell:
            place = Place(address, question.uid)
            verdict, played_as, remarks = fidelity_of(question, round_)
            row = {"verdict": verdict, "type": played_as, "how": list(map(str, remarks))}
            yield place, row | {"bots": found.get(place, "")}


def _in_words(row: Json) -> str:
    verdict = _WORDS[row["verdict"]] + (f", as {row['type']}." if row["type"] else ".")
    return " ".join(filter(None, [verdict, *row["how"], row["bots"] and f"Bots: {row['bots']}"]))
