"""NTRU-family lattice cryptography: KEMs, Falcon, polynomial rings and security estimates.

    >>> kem = ntru.Kem("sntrup761")
    >>> public_key, secret_key = kem.generate_keys()
    >>> ciphertext, secret = kem.encapsulate(public_key)
    >>> kem.decapsulate(secret_key, ciphertext) == secret
    True

The library is unaudited. Keys and secrets are `bytes`, which Python cannot wipe.
"""

from ._core import (
    Error,
    Kem,
    ParameterSet,
    Poly,
    Ring,
    SeededRandom,
    Signer,
    __version__,
    estimate,
    failure_rate,
)
from ._records import AttackCost, Estimate, FailureRate, SecurityWarning, Sizes, SweepPoint
from ._sweep import sweep

__all__ = [
    "AttackCost",
    "Error",
    "Estimate",
    "FailureRate",
    "Kem",
    "ParameterSet",
    "Poly",
    "Ring",
    "SecurityWarning",
    "SeededRandom",
    "Signer",
    "Sizes",
    "SweepPoint",
    "__version__",
    "estimate",
    "failure_rate",
    "sweep",
]
