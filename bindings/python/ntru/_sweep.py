"""Ranges of parameters to size, security and failure rate."""

import itertools
import math
from collections.abc import Iterable
from concurrent.futures import Executor

from ._core import Error, ParameterSet, estimate, failure_rate, obeys_rules
from ._records import SweepPoint

MOST_POINTS = 1_000_000
# Most points break a rule and take microseconds, so a task is many of them.
MOST_TASKS = 256


def sweep(
    family: str, /, *, executor: Executor | None = None, **ranges: int | str | Iterable[int | str]
) -> list[SweepPoint]:
    """Analyse each combination of the values that obeys the family's rules.

        sweep("ntru-hps", n=range(500, 900), q=[2048, 4096])

    The last key varies fastest. Any `concurrent.futures` executor shares the work and gives the
    same list: threads, processes, or Dask's `client.get_executor()`. A key or a value that the
    family cannot read raises `Error`.
    """
    if not ranges:
        raise Error("the sweep has no ranges\n  give the family's keys, such as n=range(500, 900)")
    choices = [settings_of(key, values) for key, values in ranges.items()]
    if math.prod(map(len, choices)) > MOST_POINTS:
        raise Error("the sweep has more than a million points\n  narrow its ranges")
    lines = [" ".join([family, *point]) for point in itertools.product(*choices)]
    if executor is None or not lines:
        return analyse(lines)
    size = math.ceil(len(lines) / MOST_TASKS)
    tasks = [lines[start : start + size] for start in range(0, len(lines), size)]
    return [point for points in executor.map(analyse, tasks) for point in points]


def settings_of(key: str, values: int | str | Iterable[int | str]) -> list[str]:
    if isinstance(values, str) or not isinstance(values, Iterable):
        values = [values]
    texts = (str(value).lower() if isinstance(value, bool) else value for value in values)
    return [f"{key}={text}" for text in itertools.islice(texts, MOST_POINTS + 1)]


def analyse(lines: list[str]) -> list[SweepPoint]:
    return [point_of(ParameterSet.parse(line)) for line in lines if obeys_rules(line)]


def point_of(parameters: ParameterSet) -> SweepPoint:
    security = estimate(parameters)
    return SweepPoint(
        str(parameters),
        tuple(parameters.labels),
        parameters.sizes,
        security.classical_bits,
        security.quantum_bits,
        failure_rate(parameters).log2,
    )
