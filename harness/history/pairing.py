"""Works out which targets a user means to compare."""

from collections.abc import Callable

from harness.errors import UserError, suggest
from harness.model.result import Run, TargetInfo

# Each pairs the targets that it tells apart, among those still single.
_LIKENESSES: tuple[Callable[[TargetInfo], object], ...] = (
    lambda target: target.name,
    lambda target: (target.framework, target.device, target.mode),
    lambda target: target.framework,
)


def find_target(run: Run, name: str, file: str) -> TargetInfo:
    """Find a target by name in any letter case, or by framework where only one target has it."""
    for found in (
        [target for target in run.targets if target.name == name],
        [target for target in run.targets if target.name.casefold() == name.casefold()],
        [target for target in run.targets if target.framework.casefold() == name.casefold()],
    ):
        if len(found) == 1:
            return found[0]
    names = [target.name for target in run.targets]
    raise UserError(f"{file} has no target `{name}`; {suggest(name, names)}")


def pair_targets(old: Run, new: Run) -> list[tuple[TargetInfo | None, TargetInfo | None]]:
    """Pair the targets of two runs: namesakes first, then versions of one framework.

    None stands for an absent partner.
    """
    before, after = list(old.targets), list(new.targets)
    if len(before) == len(after) == 1:
        return [(before[0], after[0])]
    pairs: list[tuple[TargetInfo | None, TargetInfo | None]] = []
    for likeness in _LIKENESSES:
        for target in list(before):
            own = [other for other in before if likeness(other) == likeness(target)]
            partners = [other for other in after if likeness(other) == likeness(target)]
            if len(own) == len(partners) == 1:
                pairs.append((target, partners[0]))
                before.remove(target)
                after.remove(partners[0])
    return [*pairs, *((target, None) for target in before), *((None, target) for target in after)]
