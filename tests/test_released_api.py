"""A program written against a release keeps working: see `tools/released_api.py`."""

import json
from importlib import import_module
from pathlib import Path

import pytest

from tools.released_api import describe, describe_command

RELEASES = sorted(Path(__file__).with_name("released").glob("api-*.json"))
WIDER_COUNTS = {None: ("?", "+", "*"), "?": ("*",), "+": ("*",)}


@pytest.fixture(params=RELEASES, ids=lambda path: path.stem)
def release(request):
    return json.loads(request.param.read_text(encoding="utf-8"))


def signature(parameters):
    """A function that takes such parameters, and returns what each was given."""
    written = ", ".join(f"{each}None" if each.endswith("=") else each for each in parameters)
    return eval(f"lambda {written}: locals()")


def accepts(now, released):
    """Whether every call that suited the `released` parameters means the same `now`."""
    names = [each.rstrip("=") for each in released]
    star = next((at for at, name in enumerate(names) if name.startswith("*")), len(names))
    slash = names.index("/") if "/" in names else 0
    unnamed = names[:slash]
    either = [name for name in names[slash:star] if name != "/"]
    keywords = [name for name in names[star:] if not name.startswith("*")]
    call = signature(now)
    try:
        call(*unnamed, **{name: name for name in either + keywords})
        call(
            *(name for name in unnamed + either if name in released),
            **{name: name for name in keywords if name in released},
        )
        given = call(*unnamed, *either, **{name: name for name in keywords})
    except TypeError:
        return False
    stars = {name.count("*") for name in names if name.strip("*") and name.startswith("*")}
    return all(given.get(name, name) == name for name in either) and stars <= {
        name.count("*") for name in now if name.strip("*")
    }


def breaks_of_name(released, now):
    old, new = released.get("parameters"), now.get("parameters")
    if old is not None and (new is None or not accepts(new, old)):
        yield f"took {old}, and now takes {new}"
    if lost := set(released.get("fields", ())) - set(now.get("fields", ())):
        yield f"lost the dataclass fields {sorted(lost)}"
    for exact in ("tuple", "value"):  # a tuple that grows no longer unpacks
        if exact in released and released[exact] != now.get(exact):
            yield f"was the {exact} {released[exact]}, and is now {now.get(exact)}"


def breaks_of_command(released, now):
    for name, old in released.items():
        new = now.get(name)
        if new is None:
            yield f"lost the argument {name}"
        elif new["nargs"] not in (old["nargs"], *WIDER_COUNTS.get(old["nargs"], ())):
            yield f"takes another number of values for {name}"
        elif new["choices"] and not set(old["choices"] or [None]) <= set(new["choices"]):
            yield f"takes fewer choices for {name}"
    for name, new in now.items():
        if new["required"] and not released.get(name, {}).get("required"):
            yield f"now requires the argument {name}"


def test_a_release_is_recorded():
    assert RELEASES


def test_released_modules_still_import(release):
    for module in release["modules"]:
        import_module(module)


def test_released_names_still_exist_and_take_their_arguments(release):
    breaks = []
    for name, released in release["names"].items():
        try:
            breaks += [f"{name} {each}" for each in breaks_of_name(released, describe(name))]
        except (AttributeError, ImportError):
            breaks.append(f"{name} is gone")
    assert not breaks, "\n".join(breaks)


def test_released_commands_still_take_their_arguments(release):
    breaks = [
        f"triptych {command} {each}"
        for command, released in release["commands"].items()
        for each in breaks_of_command(released, describe_command(command.split()))
    ]
    assert not breaks, "\n".join(breaks)


@pytest.mark.parametrize(
    ("released", "now", "is_kept"),
    [
        ("a b=", "a b= c= * d=", True),
        ("a / b", "renamed / b=", True),
        ("a * b", "a b", True),
        ("a b", "b a", False),
        ("a b", "a renamed", False),
        ("a b=", "a b", False),
        ("a b=", "a c= b=", False),
        ("a b", "a * b", False),
        ("a", "a * b", False),
        ("a **rest", "a", False),
    ],
)
def test_a_changed_signature_is_judged_by_the_calls_that_it_takes(released, now, is_kept):
    assert accepts(now.split(), released.split()) is is_kept


def test_a_lost_flag_a_lost_choice_and_a_new_required_argument_are_breaks():
    released, now = describe_command([]), describe_command([])
    del now["--samples"]
    now["--theme"]["choices"].remove("dark")
    now["--size"]["required"] = True
    assert len(list(breaks_of_command(released, now))) == 3
