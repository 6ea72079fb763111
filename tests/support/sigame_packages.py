"""Small packages, raw archives and generated packages for the engine's tests."""

import zipfile
from dataclasses import replace

from hypothesis import strategies as st

from studio.engines.sigame import (
    Author,
    Blob,
    Content,
    Group,
    Info,
    Item,
    MediaFile,
    NumberSet,
    Package,
    Param,
    Question,
    Ref,
    Round,
    Source,
    Step,
    Storage,
    Theme,
)


def question(price=100, text="Which gas fills a party balloon?", answer="Helium", **changes):
    """`changes` are fields of the question, or else its parameters."""
    fields = {name: changes.pop(name) for name in ("type", "script", "info") if name in changes}
    made = replace(Question.of_text(price, text, answer), **fields)
    for name, value in changes.items():
        made = made.with_param(name, value)
    return made


def step(step_type, **params):
    return Step(step_type, tuple(Param(name, value) for name, value in params.items()))


def options(*texts):
    labelled = zip("ABCDEF", texts, strict=False)
    return Group(tuple(Param(label, Content((Item(text),))) for label, text in labelled))


def package_of(*questions, round_type="standart", files=None, **fields):
    """One theme. `files` maps paths such as `Images/a.png` to bytes."""
    media = tuple(
        MediaFile(*path.split("/", 1), Blob.from_bytes(data))
        for path, data in (files or {}).items()
    )
    rounds = (Round("Opening", (Theme("Science", questions),), round_type),)
    return Package("Quiz", rounds, media=media, **fields)


def files_of(package):
    return {f"{file.folder}/{file.name}": file.blob.read() for file in package.media}


def codes(problems):
    return [problem.code for problem in problems]


def xml_of(questions="", version="5", head=""):
    return (
        f'<package name="Quiz" version="{version}">{head}<rounds><round name="R"><themes>'
        f'<theme name="T"><questions>{questions}</questions></theme></themes></round></rounds>'
        "</package>"
    )


def xml_showing(name):
    item = f'<item type="image" isRef="True">{name}</item>'
    param = f'<param name="question" type="content">{item}</param>'
    return xml_of(f'<question price="100"><params>{param}</params></question>')


class RawName(zipfile.ZipInfo):
    """An entry whose name is these very bytes, with no mark of their encoding."""

    def __init__(self, name):
        super().__init__(name.decode("latin-1"))
        self.filename = name.decode("latin-1")

    def _encodeFilenameFlags(self):
        # Newer Pythons mark every name as UTF-8 beforehand.
        return self.filename.encode("latin-1"), self.flag_bits & ~0x800


def write_zip(target, entries, method=zipfile.ZIP_STORED):
    with zipfile.ZipFile(target, "w") as archive:
        for name, data in entries.items():
            archive.writestr(RawName(name) if isinstance(name, bytes) else name, data, method)
    return target


texts = st.text(st.sampled_from("ab Яё<>&\"'@%/\n\r\t]🎲\u00a0"), max_size=8)
names = texts.filter(bool)
integers = st.integers(-(2**31), 2**31 - 1)


def tuples_of(members, most=2, least=0, unique_by=None):
    return st.lists(members, min_size=least, max_size=most, unique_by=unique_by).map(tuple)


def params_of(values, least=0):
    return tuples_of(st.builds(Param, texts, values), 3, least, unique_by=lambda p: p.name)


items = st.builds(
    Item,
    texts,
    st.sampled_from(["text", "image", "audio", "smell"]),
    st.booleans(),
    st.sampled_from(["screen", "replic", "background"]),
    st.integers(0, 200_000_000).map(lambda milliseconds: milliseconds / 1000),
    st.booleans(),
)
leaves = (
    names
    | st.builds(Ref, names)
    | st.builds(NumberSet, integers, integers, integers)
    | st.builds(Content, tuples_of(items, least=1))
)
values = leaves | st.builds(Group, params_of(leaves, least=1))
infos = st.builds(Info, tuples_of(texts), tuples_of(texts), texts, texts)
steps = st.builds(Step, st.sampled_from(["showContent", "accept", "new"]), params_of(values))
questions = st.builds(
    Question,
    integers,
    texts,
    params_of(values),
    tuples_of(texts, least=1),
    tuples_of(texts),
    tuples_of(steps),
    infos,
)
themes = st.builds(Theme, texts, tuples_of(questions), infos)
packages = st.builds(
    Package,
    texts,
    tuples_of(st.builds(Round, texts, tuples_of(themes), texts, infos)),
    id=texts,
    logo=texts,
    difficulty=integers,
    quality_control=st.booleans(),
    tags=tuples_of(texts),
    info=infos,
    authors=tuples_of(st.builds(Author, texts, texts, texts, texts, texts, texts)),
    sources=tuples_of(st.builds(Source, texts, texts, texts, integers, texts, texts)),
)


def accepted(asked):
    """A question whose author knows how SIGame plays it, so that this raises no warning."""
    return replace(asked, storage=Storage.ACCEPTED_TYPE)
