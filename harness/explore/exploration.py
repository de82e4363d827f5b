"""A whole exploration: valid calls, search, shrinking and confirmation, within a time budget."""

import itertools
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from harness.catalog.apis import Api
from harness.claims.spec import Spec
from harness.engine import Engine
from harness.explore.example_seeds import seed_calls_of_examples
from harness.explore.findings import Finding, confirm
from harness.explore.groups import group_hits
from harness.explore.known import mark_known
from harness.explore.search import MutationSearch
from harness.explore.seed_call import Hit, SeedCall
from harness.explore.seeds import seed_calls_of_spec, why_no_seed_call
from harness.explore.shrink import Controls, shrink
from harness.explore.skips import Skip
from harness.explore.trials import Tally, TrialRounds, TrialRunner
from harness.explore.variants import Catalog
from harness.model.result import Notice
from harness.runner.worker import Worker, WorkerGone

T = TypeVar("T")
Step = Callable[[], Tally]

# The shares of the budget by which the search and the shrinking must end.
SEARCH_ENDS, SHRINKING_ENDS = 0.84, 0.96
# Random pairs per seed call on the quickest target: in a whole run, and for ops the user named.
PAIRS, CHOSEN_PAIRS = 300, 2000
# How many advance together. More share a process's start-up; fewer stop closer to a deadline.
SEED_CALLS_A_STEP, APIS_A_STEP, HITS_A_STEP = 24, 60, 1000


@dataclass(frozen=True)
class Settings:
    seed: int
    budget: float  # seconds
    jobs: int
    thorough: bool  # the user chose the ops, so each gets many more pairs


class Exploration:
    def __init__(self, engine: Engine, settings: Settings) -> None:
        self._engine, self._settings, self._runner = engine, settings, TrialRunner(engine)
        self._started = time.monotonic()
        self._searches: list[MutationSearch] = []
        self._searched, self._shrunk = Tally(), Tally()
        self._unseeded: list[Skip] = []
        self.interrupted = False
        self.findings: list[Finding] = []

    def run(
        self,
        specs: Sequence[Spec],
        apis: Mapping[Worker, Sequence[Api]],
        catalogs: Mapping[Worker, Catalog],
    ) -> None:
        """Search for hits, shrink them and confirm them as findings.

        A first Ctrl-C skips to the confirmation of what has been found.
        """
        hits: list[Hit] | None = None
        try:
            self._search(specs, apis, catalogs)
            hits = self._news()
            controls: Controls = {}
            shrinks = (shrink(hit, controls) for hit in hits)
            self._take(self._together(shrinks, HITS_A_STEP, SHRINKING_ENDS), self._shrunk)
        except KeyboardInterrupt:
            self.interrupted = True
        self.findings = confirm(
            self._runner, _representatives(self._hits()) if hits is None else hits
        )

    def _search(
        self,
        specs: Sequence[Spec],
        apis: Mapping[Worker, Sequence[Api]],
        catalogs: Mapping[Worker, Catalog],
    ) -> None:
        """Search the specs' seed calls, then the examples', then random pairs of mutations.

        In this order, a short budget cuts what is least likely to pay.
        """
        seed_calls: list[SeedCall] = []
        for spec in specs:
            seed_calls += (own := seed_calls_of_spec(spec, catalogs))
            if not own:
                self._unseeded.append(why_no_seed_call(spec, catalogs))
        steps = [partial(self._begin, part) for part in _parts(seed_calls, SEED_CALLS_A_STEP)]
        self._take(steps, self._searched)
        if not self._settings.thorough:
            done = {(m.worker, m.api) for seed_call in seed_calls for m in seed_call.variants}
            apis = {w: [a for a in own if (w, a.name) not in done] for w, own in apis.items()}
        by_target = [
            [
                partial(self._begin_examples, w, part, catalogs[w])
                for part in _parts(own, APIS_A_STEP)
            ]
            for w, own in apis.items()
        ]
        steps = [step for turn in itertools.zip_longest(*by_target) for step in turn if step]
        self._take(steps, self._searched)
        self._searches.sort(key=_in_order)
        self._searches.sort(key=lambda s: max((m.cost for m in s.seed_call.variants), default=0))
        pairs = (search.random() for search in self._searches)
        self._take(self._together(pairs, 3 * SEED_CALLS_A_STEP, SEARCH_ENDS), self._searched)

    def _begin(self, seed_calls: Sequence[SeedCall]) -> Tally:
        pairs = CHOSEN_PAIRS if self._settings.thorough else PAIRS
        searches = [
            MutationSearch(seed_call, self._settings.seed, pairs) for seed_call in seed_calls
        ]
        self._searches += searches
        procedures = [search.systematic() for search in searches]
        return self._runner.run_rounds(procedures, self._deadline(SEARCH_ENDS))

    def _begin_examples(self, worker: Worker, apis: Sequence[Api], catalog: Catalog) -> Tally:
        if self._runner.is_overdue(self._deadline(SEARCH_ENDS)):
            return Tally(abandoned=len(apis))
        try:
            seed_calls, skips = seed_calls_of_examples(
                self._engine, worker, apis, catalog, make_up=self._settings.thorough
            )
            self._unseeded += skips
            return self._begin(seed_calls)
        except WorkerGone:
            self._engine.lost.add(worker.target.name)
            return Tally()

    def _hits(self) -> list[Hit]:
        return [hit for search in sorted(self._searches, key=_in_order) for hit in search.hits]

    def _news(self) -> list[Hit]:
        documented: set[Hit] = set()
        checks = (mark_known(s.seed_call, s.hits, documented) for s in self._searches)
        self._take(self._together(checks, HITS_A_STEP, None), Tally())
        return _representatives(hit for hit in self._hits() if hit not in documented)

    def _deadline(self, share: float | None) -> float:
        return float("inf") if share is None else self._started + share * self._settings.budget

    def _together(
        self, procedures: Iterable[TrialRounds], count: int, share: float | None
    ) -> list[Step]:
        deadline = self._deadline(share)
        return [
            partial(self._runner.run_rounds, part, deadline)
            for part in _parts(list(procedures), count)
        ]

    def _take(self, steps: Iterable[Step], total: Tally) -> None:
        """Run steps, and add their tallies to `total`.

        Several run at once, so that the workers have cases while one step's are being judged.
        """
        with ThreadPoolExecutor(self._settings.jobs + 1) as pool:
            futures = [pool.submit(step) for step in steps]
            try:
                for future in futures:
                    future.result()
            except BaseException:
                self._runner.closed = True
                raise
            finally:
                for future in futures:
                    total.add(future.result())

    def failures(self) -> list[Notice]:
        return [Notice(name, f"did not finish: {WorkerGone()}") for name in self._engine.lost]

    def skips(self) -> list[Skip]:
        """What was left out, each with its reason."""
        explored = {(m.target, m.api) for s in self._searches for m in s.seed_call.variants}
        searches = sorted(self._searches, key=_in_order, reverse=True)  # the first reason stays
        dropped = {(skip.target, skip.op): skip for s in searches for skip in s.skips}
        skips = self._unseeded + [skip for key, skip in dropped.items() if key not in explored]
        return sorted(skips, key=lambda skip: (skip.target, skip.op))

    @property
    def had_nothing_to_explore(self) -> bool:
        is_cut_short = self.interrupted or self._searched.abandoned or self._engine.lost
        return not is_cut_short and not any(s.seed_call.variants or s.hits for s in self._searches)

    def summarize(self) -> Iterator[Notice]:
        """What was covered. Unattributed deaths are only counted, since a search meets many."""
        deaths = Counter(notice.target for notice in self._engine.unattributed)
        yield from self._engine.notices
        for name, count in deaths.items():
            yield Notice(name, f"unattributed: {count} worker deaths that no case causes alone")
        apis = Counter(
            target
            for target, _ in {
                (m.target, m.api) for s in self._searches for m in s.seed_call.variants
            }
        )
        for name in self._engine.started:
            yield Notice(
                name,
                f"explored {apis[name]} API{'s' * (apis[name] != 1)} "
                f"with seed {self._settings.seed}: "
                f"{self._searched.executions[name]} executions, and "
                f"{self._shrunk.executions[name]} more to shrink",
            )
        if (self._searched.abandoned or self._shrunk.abandoned) and not self.interrupted:
            yield Notice(
                "budget",
                f"{self._settings.budget:g} s ran out with {self._searched.abandoned} searches "
                f"unfinished and {self._shrunk.abandoned} findings left unshrunk; raise --budget",
            )


def _in_order(search: MutationSearch) -> tuple[bool, str, list[str]]:
    """A sort key for searches that does not depend on the order in which the steps ended."""
    seed_call = search.seed_call
    return (
        not seed_call.from_spec,
        seed_call.name,
        [variant.target for variant in seed_call.variants],
    )


def _representatives(hits: Iterable[Hit]) -> list[Hit]:
    return [hit for group in group_hits(hits) for hit in group.hits]


def _parts(things: Sequence[T], count: int) -> list[Sequence[T]]:
    return [things[start : start + count] for start in range(0, len(things), count)]
