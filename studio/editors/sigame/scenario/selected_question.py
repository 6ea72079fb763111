"""The question whose scenario is shown, and the packages that edits of it give."""

from dataclasses import dataclass, replace

from studio.engines.sigame import Address, Package, Question, Script, locate, replace_at, with_type
from studio.engines.sigame.scripts import (
    Scenario,
    builtin_aliases,
    renamed_scenario,
    scenario_name,
    script_of,
    type_of,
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

    def with_type(self, name: str) -> Package:
        return self._with(with_type(self.package, self.question, name))

    def with_scenario(self, scenario: Scenario) -> Package:
        package = self._with(replace(self.question, type=scenario.name))
        return with_scenario(package, scenario.name, scenario.script)

    def named(self, name: str) -> Package:
        if self.name:
            return renamed_scenario(self.package, self.name, name)
        return self._with(replace(self.question, type=name, script=self.script))

    def detached(self) -> Package:
        """The question keeps the steps, but no longer shares them."""
        return self._with(replace(self.question, type=""))

    def _with(self, question: Question) -> Package:
        return replace_at(self.package, self.address, question)
