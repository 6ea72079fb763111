"""Compares our Donjon engine with another one, on small stories generated from the grammar.

record COMMAND   play the experiments that the table lacks in that engine, and note the outcomes
compare          play them in ours, and print each silent difference and false alarm
"""

import argparse
import re
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from tools.donjon_oracle.grammar import experiments
from tools.donjon_oracle.outcomes import outcome, play_elsewhere
from tools.donjon_oracle.table import TABLE, Verdict, compare, read_table, write_table


def record(command: str, *, again: bool) -> None:
    wanted = experiments()
    known = read_table() if TABLE.exists() and not again else {}
    missing = [each for each in wanted if each not in known]
    stories = list(dict.fromkeys([*missing, *(each.control for each in missing)]))
    plays = dict(zip(stories, play_elsewhere(command, stories), strict=True))
    known |= {each: outcome(plays[each], plays[each.control]) for each in missing}
    write_table({each: known[each] for each in wanted})
    print(f"{len(missing)} recorded, {len(wanted)} in the table")


def report(pattern: str) -> None:
    table = {
        each: found for each, found in read_table().items() if re.search(pattern, " ".join(each))
    }
    counts: Counter[Verdict] = Counter()
    with ProcessPoolExecutor() as pool:
        results = pool.map(compare, table, table.values(), chunksize=50)
        for (experiment, official), (verdict, ours, codes) in zip(
            table.items(), results, strict=True
        ):
            counts[verdict] += 1
            if verdict in (Verdict.SILENT, Verdict.FALSE_ALARM):
                print(
                    verdict.value,
                    *experiment,
                    f"official: {official}",
                    f"ours: {ours}",
                    *codes,
                    sep="\t",
                )
    print(", ".join(f"{counts[verdict]} {verdict.value}" for verdict in Verdict))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    commands = parser.add_subparsers(dest="name", required=True)
    recording = commands.add_parser("record")
    recording.add_argument("command", help="an engine, as docs/donjon/official.md describes")
    recording.add_argument("--again", action="store_true", help="forget the recorded outcomes")
    commands.add_parser("compare").add_argument("pattern", nargs="?", default="")
    options = parser.parse_args()
    if options.name == "record":
        record(options.command, again=options.again)
    else:
        report(options.pattern)


if __name__ == "__main__":
    main()
