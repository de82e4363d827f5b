"""What an API may do, such as alter an input, so that doing it is no finding."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from harness.catalog.apis import Api
from harness.model.traits import Trait
from harness.programs.syntax import is_in_place

_IN_PLACE = re.compile(
    r"(?i)in[- _]?place|\b(?:modif(?:y|ie)|updat|overwrit|assign|mutat|replac|fills?\b|copies\b"
    r"|running[_ ]mean|put values|sets? )"
)
_UPDATES = re.compile(r"(?i)\bupdat|\bin[- ]place\b")
_RANDOM = re.compile(
    r"(?i)random|stochastic|sampled from|dropout|gumbel"
    r"|uninitiali|undetermined|without initiali|\bempty(?:_|$)"
)
_DRAWS = re.compile(r"(?i)\bdraw|distribution")
_LAYOUT = re.compile(r"(?i)stride|contiguous|storage|memory|\bview|data_ptr|\boffset$|\bresize")
_OUTSIDE_PARAMETER = re.compile(
    r"(?i)\w*(?:file|file_?name|path|url|uri|_dir|folder)|fname|fid|dir|directory|f|host|port"
    r"|command|cmd"
)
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


def declared_traits(name: str, declared: Collection[Trait]) -> Traits:
    """The traits of an API whose spec lists them, so that nothing is guessed from its docs."""
    in_place, random = is_in_place(name) or Trait.IN_PLACE in declared, Trait.RANDOM in declared
    return Traits(in_place, in_place, random, random, Trait.LAYOUT_DEPENDENT in declared)


def guess_traits(name: str, api: Api | None) -> Traits:
    """The traits that a name and its docs suggest. `api` is None where there are no docs."""
    last = name.rpartition(".")[2]
    summary, prose = (api.doc.summary, api.docstring.partition(">>>")[0]) if api else ("", "")
    random = bool(_RANDOM.search(summary) or _RANDOM.search(last))
    return Traits(
        updates=is_in_place(name) or bool(_UPDATES.search(summary)),
        in_place=is_in_place(name) or bool(_IN_PLACE.search(prose)),
        random=random,
        may_vary=random or bool(_RANDOM.search(prose) or _DRAWS.search(summary)),
        sees_layout=bool(_LAYOUT.search(summary) or _LAYOUT.search(last)),
    )


def stem_of(name: str) -> str:
    """What the function, method and in-place forms of an op have in common."""
    return name.rpartition(".")[2].strip("_")


def reaches_outside(api: Api) -> bool:
    """Whether it may use files, the network or other processes."""
    if any(map(_OUTSIDE_PARAMETER.fullmatch, api.parameter_names)):
        return True
    return bool(_OUTSIDE_SUMMARY.search(api.doc.summary))
