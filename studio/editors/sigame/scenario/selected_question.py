"""The question whose scenario is shown, and the packages that edits of it give."""

from dataclasses import dataclass, replace

from studio.engines.sigame import (
    Address,
    Package,
    Question,
    Script,
    Storage,
    locate,
    map_questions,
    replace_at,
    with_type,
)
from studio.engines.sigame.scripts import (
    OFFICIAL_PARAMS,
    Declaration,
    ParamKind,
    Scenario,
    builtin_aliases,
    fresh_name,
    parameters_of,
    renamed_scenario,
    scenario_name,
    script_of,
    steps_of,
    type_of,
    with_declaration,
    with_parameter_renamed,
    with_scenario,
    with_script,
)


@dataclass(frozen=True, slots=True)
class SelectedQuestion:
    package: Package
    address: Address
    question: Question

    @classmethod
    def find(cls, package: Package, uid: int | None) -> "SelectedQuestion | None":
        match None if uid is None else locate(package, uid):
            case (r, t, q):
                return cls(package, (r, t, q), package.rounds[r].themes[t].questions[q])
        return None

    @property
    def script(self) -> Script:
        return script_of(self.question, self.package.rounds[self.address[0]])

    @property
    def steps(self) -> Script:
        return steps_of(self.script)

    @property
    def type_name(self) -> str:
        return type_of(self.question, self.package.rounds[self.address[0]])

    @property
    def name(self) -> str:
        """Empty unless the question plays a named scenario."""
        return scenario_name(self.question)

    @property
    def users(self) -> int:
        return sum(question.type == self.question.type for question in self.package.questions())

    def with_script(self, script: Script) -> Package:
        """A built-in type's steps become the question's own; a named scenario changes for all."""
        if self.type_name in builtin_aliases():
            return self._with(with_script(self.question, script))
        return with_scenario(self.package, self.type_name, script)

    def new_parameter(self, label: str, kind: ParamKind) -> Declaration:
        name = fresh_name(label, self._parameter_names())
        return Declaration(name, name, kind)

    def with_parameter_renamed(self, parameter: Declaration, label: str) -> Package:
        """Every question keeps its value. A name that the game looks up stays under its label."""
        old = parameter.name
        new = old if old in OFFICIAL_PARAMS else fresh_name(label, self._parameter_names() - {old})
        relabelled = parameter._replace(label=label if old in OFFICIAL_PARAMS else new)
        return map_questions(
            self.with_script(with_declaration(self.script, relabelled)),
            lambda q: with_parameter_renamed(q, old, new) if self._is_shared_by(q) else q,
        )

    def with_type(self, name: str) -> Package:
        return self._with(with_type(self.package, self.question, name))

    def with_scenario(self, scenario: Scenario) -> Package:
        package = self._with(replace(self.question, type=scenario.name))
        return with_scenario(package, scenario.name, scenario.script)

    def with_storage(self, storage: Storage) -> Package:
        return map_questions(
            self.package, lambda q: replace(q, storage=storage) if self._is_shared_by(q) else q
        )

    def named(self, name: str) -> Package:
        if self.name:
            return renamed_scenario(self.package, self.name, name)
        return self._with(replace(self.question, type=name, script=self.script))

    def detached(self) -> Package:
        """The question keeps the steps, but no longer shares them."""
        return self._with(replace(self.question, type=""))

    def _is_shared_by(self, other: Question) -> bool:
        is_named = self.type_name not in builtin_aliases()
        return other.type == self.type_name if is_named else other.uid == self.question.uid

    def _parameter_names(self) -> set[str]:
        """Those that are declared, and those under which a question still holds a value."""
        sharing = filter(self._is_shared_by, self.package.questions())
        held = {param.name for question in sharing for param in question.params}
        return held | {parameter.name for parameter in parameters_of(self.script)}

    def _with(self, question: Question) -> Package:
        return replace_at(self.package, self.address, question)
