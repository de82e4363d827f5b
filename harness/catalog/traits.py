"""What an API may do, such as alter an input, so that doing it is no finding."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from harness.catalog.apis import Api
from harness.model.traits import Trait
from harness.programs.syntax import is_in_place

# A guess that is wrong hides findings. So most patterns see only the name or the opening sentence,
# which say what the op is. Further down, the same words turn up in remarks on anything.
_SAYS_IN_PLACE = re.compile(r"(?i)(?<!not )(?<!not an )(?<!non-)\bin[- _]?place(?![a-z]| of\b)")
_OPENS_WITH_A_WRITE = re.compile(
    r"(?i)^(?!.*\bnew\b).*\b(?:updat(?:es?|ing)|assigns?|modif(?:y|ies)|overwrites?|increment the"
    r"|into input)\b"
)
_SAYS_IT_WRITES = re.compile(
    r"(?i)\b(?:is|are|will be) (?:\w+ly )?(?:modified|updated|overwritten)\b"
    r"|\b(?:modif(?:y|ies)|updates?|overwrites?) (?:the )?(?:input|original|`)"
)
_WRITING_PARAMETER = re.compile(r"in_?place|overwrite\w*|copy|(?:running|moving)_mean|max_norm")
_RANDOM_NAME = re.compile(r"^rand|random|dropout|gumbel|^shuffle|rrelu|^(?:new_)?empty")
_RANDOM = re.compile(
    r"(?i)\brandom(?:ly|ized)?\b(?! variable)|stochastic|sampled from|\bdraws?\b"
    r"|uninitiali|without initiali"
)
_UNSET = re.compile(r"(?i)uninitiali|undetermined")
_RANDOM_PARAMETER = re.compile(r"\w*(?:dropout|seed|random)\w*|generator|rng|keep_prob")
_LAYOUT_NAME = re.compile(r"stride(?!d_slice)|contiguous|fortran|storage|_ptr|^view|^resize|^set_$")
_LAYOUT = re.compile(r"(?i)\b(?:storage|memory)\b")
_OUTSIDE_PARAMETER = re.compile(
    r"(?i)(?!profile)\w*(?:file|file_?name|path|url|uri|_dir|folder)|fname|fid|dir|directory"
    r"|host|port|command|cmd"
)
_FILE = re.compile(r"(?i)\b(?:file|path)")
_OUTSIDE_SUMMARY = re.compile(
    r"(?i)\b(?:to|from|into|in) (?:an? |the )?(?:\S+ )?(?:file|disk|directory)\b|\bdownload"
    r"|\bsubprocess|\b(?:spawn|start|launch|fork)s? (?:\w+ ){0,2}process"
)


@dataclass(frozen=True)
class Traits:
    updates: bool = False  # it writes to its first argument
    in_place: bool = False  # for some arguments, at least
    random: bool = False  # or it leaves its result uninitialised
    may_vary: bool = False  # for some arguments, at least
    sees_layout: bool = False
    elementwise: bool = False  # never guessed from the docs
    declared: bool = False  # by a spec, so that nothing may overrule them


def declared_traits(name: str, declared: Collection[Trait]) -> Traits:
    """The traits of an API whose spec lists them, so that nothing is guessed from its docs."""
    in_place, random = is_in_place(name) or Trait.IN_PLACE in declared, Trait.RANDOM in declared
    return Traits(
        updates=in_place,
        in_place=in_place,
        random=random,
        may_vary=random,
        sees_layout=Trait.LAYOUT_DEPENDENT in declared,
        elementwise=Trait.ELEMENTWISE in declared,
        declared=True,
    )


def guess_traits(name: str, api: Api | None) -> Traits:
    """The traits that a name and its docs suggest. `api` is None where there are no docs."""
    last = name.rpartition(".")[2].lower()
    summary, parameters = (api.doc.summary, api.parameter_names) if api else ("", [])
    opening = _opening(summary)
    remarks = " ".join(f"{summary} {api.doc.notes if api else ''}".split())
    updates = is_in_place(name) or any(map(_SAYS_IN_PLACE.search, (last, opening)))
    random = bool(_RANDOM_NAME.search(last) or _RANDOM.search(opening))
    return Traits(
        updates=updates,
        in_place=updates
        or bool(_OPENS_WITH_A_WRITE.search(opening))
        or bool(_SAYS_IN_PLACE.search(remarks) or _SAYS_IT_WRITES.search(remarks)),
        random=random,
        may_vary=random
        or bool(_UNSET.search(summary))
        or any(map(_RANDOM_PARAMETER.fullmatch, parameters)),
        sees_layout=bool(_LAYOUT_NAME.search(last) or _LAYOUT.search(opening)),
    )


def _opening(summary: str) -> str:
    """The first sentence that is about the op, and not about its deprecation."""
    paragraphs = (text for text in summary.split("\n\n") if "deprecat" not in text.lower())
    return " ".join(next(paragraphs, "").split()).partition(". ")[0]


def traits_of(name: str, api: Api | None, declared: Collection[Trait] | None) -> Traits:
    """The traits that a spec declares or, where it has no list, those that the docs suggest."""
    return guess_traits(name, api) if declared is None else declared_traits(name, declared)


def asks_for_a_write(argument: str) -> bool:
    """Whether passing an argument, such as `inplace`, may tell an op to change an input."""
    return bool(_WRITING_PARAMETER.fullmatch(argument))


def stem_of(name: str) -> str:
    """What the function, method and in-place forms of an op have in common."""
    return name.rpartition(".")[2].strip("_")


def reaches_outside(api: Api) -> str | None:
    """What suggests that it uses files, the network or other processes. None if nothing does."""
    for name in api.parameter_names:
        # `f` is as often a function or its values.
        if _OUTSIDE_PARAMETER.fullmatch(name) or (name == "f" and _FILE.search(api.docstring)):
            return f"it has the parameter `{name}`"
    found = _OUTSIDE_SUMMARY.search(api.doc.summary)
    return f'its summary says "{found[0]}"' if found else None
