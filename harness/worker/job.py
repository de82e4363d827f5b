"""Runs one job's tasks in a forked process, answering after each."""

from __future__ import annotations

import contextlib
import ctypes
import importlib
import os
import pickle
import resource
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from harness.model.observation import Observation, alike, not_run
from harness.model.task import Call, Job, Task
from harness.model.values import size_in_bytes
from harness.worker.adapter import Adapter
from harness.worker.call import observe_call
from harness.worker.errors import harness_failure
from harness.worker.guard import guard_buffers
from harness.worker.protocol import PICKLE_VERSION, Channels

REPEAT_SECONDS = 0.5  # of processor time; a slow task is repeated less
MAX_SCRIBBLE = 2**20
_M_PERTURB = -6
_libc = ctypes.CDLL(None)


def run_job(adapter: Adapter, channels: Channels, memory_mb: int) -> None:
    with os.fdopen(channels.job, "rb") as file:
        job: Job = pickle.load(file)

    def answer(observation: Observation) -> None:
        os.write(channels.answers, pickle.dumps(observation, PICKLE_VERSION))

    try:
        adapter.prepare()
    except Exception as error:
        for _ in job.tasks:
            answer(not_run("error", f"{type(error).__name__}: {error}"))
        return
    if adapter.device == "cpu":  # accelerator drivers reserve far more addresses than they use
        _limit_memory(memory_mb)
    check_guards = guard_buffers() if job.guarded else None
    for position, task in enumerate(job.tasks):
        if job.scribble:
            _scribble(job.scribble[position], 0x5A)
        answer(_repeat(adapter, task, job.repeats, check_guards))
    with contextlib.suppress(Exception):  # only a death matters here
        for _ in range(job.settle):
            adapter.exercise()


def _limit_memory(megabytes: int) -> None:
    in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    _, hard = resource.getrlimit(resource.RLIMIT_AS)
    limit = in_use + megabytes * 2**20
    if hard == resource.RLIM_INFINITY or limit < hard:
        resource.setrlimit(resource.RLIMIT_AS, (limit, hard))


def _repeat(
    adapter: Adapter, task: Task, repeats: int, check_guards: Callable[[], None] | None
) -> Observation:
    """The first observation, marked `varies` where a later one is another."""
    if repeats == 1:
        return _observe(adapter, task, check_guards)
    stop = time.process_time() + REPEAT_SECONDS
    first = _observe(adapter, task, check_guards)
    varies = False
    for turn in range(1, repeats):
        if time.process_time() > stop:
            break
        _libc.mallopt(_M_PERTURB, turn)  # fresh memory holds another byte each turn
        _scribble(size_in_bytes(first.get("value")), turn)
        varies |= not alike(_observe(adapter, task, check_guards), first)
        _libc.mallopt(_M_PERTURB, 0)
    return {**first, "varies": True} if varies else first


def _observe(adapter: Adapter, task: Task, check_guards: Callable[[], None] | None) -> Observation:
    observation: Observation
    try:
        if isinstance(task, Call):
            observation = observe_call(adapter, task)
        else:
            module, name = task.function.split(":")
            observation = getattr(importlib.import_module(module), name)(adapter, **task.arguments)
    except Exception as error:
        observation = harness_failure(adapter, error, "run the case")
    if check_guards:
        check_guards()
    return observation


def _scribble(size: int, byte: int) -> None:
    """Dirty the cached free buffers of one size, so that an uninitialised result shows."""
    if 0 < size <= MAX_SCRIBBLE:
        for buffer in [np.empty(size, np.uint8) for _ in range(8)]:
            buffer.fill(byte)
