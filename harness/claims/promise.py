"""What a claim rests on in a target's docs, and which spellings of the op answer for it."""

from collections.abc import Mapping

from harness.catalog.apis import Api
from harness.catalog.parameters import entries_for
from harness.claims.cases import api_of
from harness.claims.citations import citations_of
from harness.claims.keywords import exercised_keywords
from harness.claims.spec import Spec, SpecClaim
from harness.model.program import Program
from harness.model.result import Citation
from harness.runner.target import Profile


class Promise:
    """`apis` holds the cited APIs and those that the claim calls, as far as they exist."""

    def __init__(
        self, spec: Spec, claim: SpecClaim, profile: Profile, apis: Mapping[str, Api]
    ) -> None:
        self._spec, self._claim, self._profile, self._apis = spec, claim, profile, apis
        self._written = citations_of(spec, claim, profile)
        self._others = [one.programs[0] for one in claim.also.get(profile.framework, ())]

    @property
    def citations(self) -> list[Citation]:
        """Those that the spec writes, and then the parts that its inputs and spellings add."""
        if not self._written:
            return []
        usual = self._claim.spellings[self._profile.framework]
        program = usual.programs[0]
        api = self._apis.get(usual.docs or "") or self._api(program)
        added = [(api.name, part) for part in self._drawn_parts(api, program)] if api else []
        for other in self._others:
            if (own := self._own_docs(other)) and self.binds(other):
                parts = self._parts_in_common(own) or ["summary"] * bool(self._claim.formula)
                parts += self._drawn_parts(own, other)
                added += [(own.name, part) for part in parts if own.doc.part(part)]
        written = {(one.api, one.part) for one in self._written}
        fresh = (pair for pair in dict.fromkeys(added) if pair not in written)
        return [*self._written, *(Citation(part, api) for api, part in fresh)]

    def binds(self, program: Program, expects_error: bool = False) -> bool:
        """Whether a spelling is held to the claim.

        One that documents its own parameters answers for what the op computes, and otherwise only
        for its own words. An operator does not answer for the errors of a function.
        """
        name = api_of(self._spec, program, self._profile)
        if program not in self._others or any(one.api == name for one in self._written):
            return True
        if own := self._own_docs(program):
            is_computed = self._claim.formula is not None and not expects_error
            return is_computed or bool(self._parts_in_common(own))
        is_about_operators = any(one.url for one in self._written)
        return not (expects_error and name.endswith("__")) or is_about_operators

    def _api(self, program: Program) -> Api | None:
        return self._apis.get(api_of(self._spec, program, self._profile))

    def _own_docs(self, program: Program) -> Api | None:
        """A spelling's API, if it lists parameters in a docstring of its own."""
        api = self._api(program)
        if api is None or not api.doc.args:
            return None
        cited = (self._apis.get(one.api or "") for one in self._written if one.api != api.name)
        return None if any(one and one.docstring == api.docstring for one in cited) else api

    def _parts_in_common(self, own: Api) -> list[str]:
        """The cited parts, if another API has every one of them word for word."""
        parts = []
        for one in self._written:
            cited = self._apis.get(one.api or "")
            if not (cited and one.part and _words(cited, one.part) == _words(own, one.part)):
                return []
            parts.append(one.part)
        return parts

    def _drawn_parts(self, api: Api, program: Program) -> list[str]:
        """The parameters whose values a formula's generated inputs vary."""
        check = self._claim.formula
        if check is None or self._claim.check != "formula":
            return []
        drawn = {*check.space.sizes, *(domain.name for domain in check.space.domains)}
        names = [name for entry in entries_for(api, program, drawn) for name in entry.names]
        names += exercised_keywords(api, program, check.space.is_elementwise)
        parts = (f"args.{name.lstrip('*')}" for name in names)
        return [part for part in parts if api.doc.part(part)]


def _words(api: Api, part: str) -> list[str]:
    return (api.doc.part(part) or "").split()
