"""The plain values that the library returns. They are not tuples, so fields can be added."""

from dataclasses import dataclass


class SecurityWarning(UserWarning):
    """A set is labelled, or runs on code that is not constant time."""


@dataclass(frozen=True)
class Sizes:
    """Lengths in bytes. What a scheme does not have has length 0."""

    public_key: int
    secret_key: int
    ciphertext: int
    shared_secret: int
    signature: int
    """When padded, which is about the usual length."""
    longest_signature: int


@dataclass(frozen=True)
class AttackCost:
    """One attack, such as "primal", on a target, such as "key"."""

    attack: str
    target: str
    block_size: int
    dimension: int
    classical_bits: float
    quantum_bits: float


@dataclass(frozen=True)
class Estimate:
    """The least cost among the attacks. Other models differ from `model` by tens of bits."""

    classical_bits: float
    quantum_bits: float
    attacks: tuple[AttackCost, ...]
    model: str
    notes: tuple[str, ...]
    warnings: tuple[str, ...]


@dataclass(frozen=True)
class FailureRate:
    """The chance that an exchange fails. `log2` is None if none can."""

    log2: float | None
    method: str


@dataclass(frozen=True)
class SweepPoint:
    """One set of a sweep. `parameters` is its one-line form, which `Kem` takes."""

    parameters: str
    labels: tuple[str, ...]
    sizes: Sizes
    classical_bits: float
    quantum_bits: float
    log2_failure: float | None
