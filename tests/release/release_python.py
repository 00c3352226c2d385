"""The Python package as programs written for the release use it, and the release's pickles."""

import base64
import dataclasses
import pickle
import sys
import unittest
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from release import STORED, built

sys.path.insert(0, str(built("python/ntru", "PYTHON").parent))
import ntru  # noqa: E402

SEED_01 = b"\1" + bytes(46) + b"\1"  # What `--seed 01` stands for.


def stored(name: str) -> bytes:
    return (STORED / name).read_bytes()


def values() -> dict[str, Any]:
    """One of each thing that can be pickled."""
    ring = ntru.Ring("x^4 + x + 1", 2**127 - 1, "fft")
    return {
        "built-in set": ntru.ParameterSet("newhope512cca"),
        "own set": ntru.ParameterSet(STORED / "params/newhope.toml"),
        "kem": ntru.Kem("sntrup761", "ntl"),
        "signer": ntru.Signer("falcon512"),
        "ring": ring,
        "poly": ring.poly([1, -2, 2**100]),
        "sizes": ntru.ParameterSet("falcon512").sizes,
        "estimate": ntru.estimate("sntrup761"),
        "failure rate": ntru.failure_rate("newhope512cca"),
        "point": ntru.sweep("ntru-hrss", n=101)[0],
    }


class Pickles(unittest.TestCase):
    def test_the_releases_pickles_load_and_work(self) -> None:
        now = values()
        for protocol in (2, 5):
            old = pickle.loads(stored(f"protocol{protocol}.pickle"))
            self.assertEqual([*map(type, old.values())], [*map(type, now.values())])
            for name in ("built-in set", "own set", "ring", "poly", "sizes"):
                self.assertEqual(old[name], now[name])
            self.assertEqual((old["own set"].name, old["ring"].strategy), ("my-newhope", "fft"))
            self.assertEqual(old["kem"].engine, "ntl")
            secret = old["kem"].decapsulate(
                stored("kem/sntrup761.sk.raw"), stored("kem/sntrup761.ct.raw")
            )
            self.assertEqual(secret, stored("kem/sntrup761.ss.raw"))
            self.assertEqual(old["signer"].set, now["signer"].set)
            self.assertAlmostEqual(old["estimate"].classical_bits, 151.05, places=2)
            self.assertEqual(old["point"].parameters, "ntru-hrss n=101 q=2048")
            # A field that is added later needs a default, or these fail on an old pickle.
            for name in ("sizes", "estimate", "failure rate", "point"):
                self.assertEqual(dataclasses.replace(old[name]), old[name])


class Interface(unittest.TestCase):
    def test_a_set_describes_itself(self) -> None:
        named = ntru.ParameterSet(source="sntrup761")
        self.assertEqual(named, ntru.ParameterSet.parse(text="sntrup p=761 q=4591 w=286"))
        self.assertIn(named, set(ntru.ParameterSet.catalogue()))
        self.assertEqual(
            (named.name, named.family, named.ring, str(named), named.nist_level),
            ("sntrup761", "sntrup", "Z_4591[x]/(x^761 - x - 1)", "sntrup p=761 q=4591 w=286", 2),
        )
        self.assertTrue(named.is_published and named.description and named.reference)
        self.assertFalse(named.signs)
        self.assertEqual(named.sizes, ntru.Sizes(1158, 1763, 1039, 32, 0, 0))
        self.assertEqual(ntru.ParameterSet.load(path=STORED / "params/sntrup.toml").value("w"), 246)
        self.assertIsInstance(ntru.ParameterSet("newhope512cpa").labels["cpa-only"], str)
        self.assertRegex(ntru.__version__, r"^\d+\.\d+\.\d+")

    def test_a_kem_repeats_the_stored_exchange(self) -> None:
        kem = ntru.Kem(set="sntrup761", engine="fast")
        public_key, secret_key = kem.generate_keys(random=ntru.SeededRandom(seed=SEED_01))
        self.assertEqual(secret_key, stored("kem/sntrup761.sk.raw"))
        self.assertEqual(kem.public_key_of(secret_key=bytearray(secret_key)), public_key)
        ciphertext, secret = kem.encapsulate(
            public_key=public_key, random=ntru.SeededRandom(SEED_01)
        )
        pem = stored("kem/sntrup761.ct").split(b"\n\n")[1].split(b"-")[0]
        self.assertEqual(ciphertext, base64.b64decode(pem))
        self.assertEqual(kem.decapsulate(secret_key=secret_key, ciphertext=ciphertext), secret)
        self.assertEqual((kem.set.name, kem.engine), ("sntrup761", "fast"))

    def test_a_signer_repeats_the_stored_signature(self) -> None:
        signer, message = ntru.Signer(set="falcon512", engine="auto"), stored("message.txt")
        public_key, secret_key = signer.generate_keys(ntru.SeededRandom(SEED_01))
        self.assertEqual(signer.public_key_of(secret_key), stored("sign/falcon512.pk.raw"))
        signature = signer.sign(secret_key, message, ntru.SeededRandom(SEED_01))
        self.assertEqual(signature, stored("sign/falcon512.sig.raw"))
        padded = signer.sign(secret_key=secret_key, message=memoryview(message), padded=True)
        self.assertEqual(len(padded), 666)
        self.assertTrue(signer.verify(public_key=public_key, message=message, signature=padded))
        self.assertFalse(signer.verify(public_key, b"", signature))

    def test_bad_input_raises_and_a_label_warns(self) -> None:
        self.assertTrue(issubclass(ntru.Error, ValueError))
        self.assertTrue(issubclass(ntru.SecurityWarning, UserWarning))
        with self.assertRaises(ntru.Error):
            ntru.Kem("sntrup761").encapsulate(b"short")
        with self.assertWarns(ntru.SecurityWarning):
            ntru.Kem("newhope512cpa")

    def test_rings_compute(self) -> None:
        ring = ntru.Ring.negacyclic(n=4, q=17)
        self.assertEqual(ring, ntru.Ring(modulus=[1, 0, 0, 0, 1], q=5).with_q(17))
        self.assertEqual((ring.n, ring.q, ring.strategy), (4, 17, "auto"))
        self.assertEqual(ntru.Ring.prime(3, 7).modulus, [-1, -1, 0, 1])
        self.assertEqual(str(ntru.Ring.cyclic(3, 7).with_strategy("fft")), "Z_7[x]/(x^3 - 1)")
        x, a = ntru.Poly(ring, "x"), ring.poly((1, -2))
        self.assertEqual(str(a * a + 3 * x - x * 2), "4x^2 - 3x + 1")
        self.assertEqual((1 - a, -a + 1), (x + x, 2 * x))
        self.assertEqual((x**-1, 1 / x, a / x * x), (x.inverse(), x**7, a))
        self.assertIsNone(a.inverse())
        self.assertEqual((a.coefficients(), a.centred()), ([1, 15, 0, 0], [1, -2, 0, 0]))
        self.assertEqual((list(a), a[1], a[-1], a[:2], len(a)), ([1, 15, 0, 0], 15, 0, [1, 15], 4))
        self.assertEqual((a.ring, a.degree, bool(a - a)), (ring, 1, False))
        self.assertEqual(x.automorphism(3), x**3)
        self.assertEqual(ring.with_q(5).lift(a).coefficients(), [1, 3, 0, 0])
        self.assertEqual(ring.poly(b"\1\2").coefficients(), [1, 2, 0, 0])

    # The values are the release's own: a seed must repeat an experiment.
    def test_a_seed_gives_the_same_samples(self) -> None:
        ring, random = ntru.Ring.cyclic(5, 41), ntru.SeededRandom(b"\1" * 48)
        samples = [ring.uniform(random), ring.ternary(random=random)]
        samples += [ring.fixed_weight(ones=2, minus_ones=1, random=random)]
        samples += [ring.binomial(k=3, random=random)]
        self.assertEqual(
            [sample.centred() for sample in samples],
            [[4, 8, 17, 9, 7], [-1, 1, -1, 0, 1], [0, -1, 1, 0, 1], [-1, -2, 1, 1, 2]],
        )

    def test_estimates_and_sweeps_have_their_fields(self) -> None:
        found = ntru.estimate(set="ntruhps2048677")
        self.assertAlmostEqual(found.classical_bits, 144, delta=10)
        self.assertLess(found.quantum_bits, found.classical_bits)
        self.assertIn("core-SVP", found.model)
        self.assertIsInstance(found.notes + found.warnings, tuple)
        attack = found.attacks[0]
        self.assertEqual((attack.attack, attack.target), ("primal", "key"))
        self.assertLess(attack.block_size, attack.dimension)
        self.assertLess(attack.quantum_bits, attack.classical_bits)
        rate = ntru.failure_rate(set="sntrup761")
        self.assertEqual(rate, ntru.FailureRate(log2=None, method=rate.method))

        with ThreadPoolExecutor(2) as pool:
            points = ntru.sweep("ntru-hps", n=range(100, 130), q=[512], w=40, executor=pool)
        (point,) = points
        self.assertEqual(point.parameters, "ntru-hps n=101 q=512 w=40")
        self.assertIn("toy", point.labels)
        self.assertEqual((point.sizes.public_key, point.log2_failure), (113, None))
        self.assertLessEqual(point.quantum_bits, point.classical_bits)
