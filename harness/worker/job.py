"""Runs one job's tasks in a forked process, answering after each."""

from __future__ import annotations

import contextlib
import ctypes
import dataclasses
import importlib
import os
import pickle
import resource
import time
from collections.abc import Callable
from pathlib import Path

from harness.model.observation import ANSWERS, Failed, Observation, alike, value_of
from harness.model.task import Call, Job, Task
from harness.model.values import size_in_bytes
from harness.worker.adapter import Adapter
from harness.worker.call import Poison, observe_call
from harness.worker.errors import harness_failure
from harness.worker.execute import allow_threads
from harness.worker.guard import guard_buffers
from harness.worker.protocol import PICKLE_VERSION, Channels

REPEAT_SECONDS = 0.5  # of processor time; a slow task is repeated less
_M_PERTURB = -6
_libc = ctypes.CDLL(None)


def run_job(adapter: Adapter, channels: Channels, memory_mb: int) -> None:
    with os.fdopen(channels.job, "rb") as file:
        job: Job = pickle.load(file)

    def answer(observation: Observation | None) -> None:
        os.write(channels.answers, pickle.dumps(observation, PICKLE_VERSION))

    try:
        adapter.prepare()
        if counts := [task.threads for task in job.tasks if isinstance(task, Call)]:
            # The guard's hook is Python, which a thread of the framework would wait for forever.
            allow_threads(adapter, 1 if job.guarded else max(counts))
    except Exception as error:
        for _ in job.tasks:
            answer(Failed(f"{type(error).__name__}: {error}"))
        return
    if adapter.device == "cpu":  # accelerator drivers reserve far more addresses than they use
        _limit_memory(memory_mb)
    check_guards = guard_buffers() if job.guarded else None

    def observe(task: Task, poison: Poison | None) -> Observation:
        observation = _observe(adapter, task, poison)
        if check_guards:
            check_guards()
        if job.repeats > 1:
            answer(None)  # each turn has the whole deadline
        return observation

    for position, task in enumerate(job.tasks):
        poison = Poison(job.poison[position], 0x5A) if job.poison else None
        answer(_repeat(observe, task, poison, job.repeats))
    with contextlib.suppress(Exception):  # only a death matters here
        for _ in range(job.canaries):
            adapter.exercise()


def _limit_memory(megabytes: int) -> None:
    in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    _, hard = resource.getrlimit(resource.RLIMIT_AS)
    limit = in_use + megabytes * 2**20
    if hard == resource.RLIM_INFINITY or limit < hard:
        resource.setrlimit(resource.RLIMIT_AS, (limit, hard))


def _repeat(
    observe: Callable[[Task, Poison | None], Observation],
    task: Task,
    poison: Poison | None,
    repeats: int,
) -> Observation:
    """The first observation, marked `varies` where a later one is another."""
    if repeats == 1:
        return observe(task, poison)
    stop, give_up = time.process_time() + REPEAT_SECONDS, time.monotonic() + 20 * REPEAT_SECONDS
    first = observe(task, poison)
    other = None
    for turn in range(1, repeats):
        if time.process_time() > stop or time.monotonic() > give_up:
            break
        byte = 1 + turn * 100 % 254  # as floats, both signs soon come up
        _libc.mallopt(_M_PERTURB, byte)  # what fresh memory holds
        again = observe(task, Poison(size_in_bytes(value_of(first)), byte))
        _libc.mallopt(_M_PERTURB, 0)
        if not alike(again, first):
            other = again
    if other and isinstance(first, ANSWERS):
        return dataclasses.replace(first, varies=True, other=other)
    return first


def _observe(adapter: Adapter, task: Task, poison: Poison | None) -> Observation:
    try:
        if isinstance(task, Call):
            return observe_call(adapter, task, poison)
        module, name = task.function.split(":")
        routine: Callable[..., Observation] = getattr(importlib.import_module(module), name)
        return routine(adapter, **task.arguments)
    except Exception as error:
        return harness_failure(adapter, error, "run the case")
