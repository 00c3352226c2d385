"""The Python package, from the build folder."""

import ast
import json
import pickle
import re
import sys
import threading
import time
import unittest
import warnings
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from types import MappingProxyType
from typing import Any

import numpy
from programs import BUILD, SOURCE, ProgramTest, exported_symbols

sys.path.insert(0, str(BUILD / "python"))
import ntru  # noqa: E402

SEED = bytes(range(48))


class Package(unittest.TestCase):
    def test_the_module_exports_only_its_entry_point(self) -> None:
        self.assertEqual(exported_symbols(Path(ntru._core.__file__)), {"PyInit__core"})

    def test_the_stubs_name_all_that_is_public_and_each_has_a_docstring(self) -> None:
        stubs = ast.parse((SOURCE / "bindings/python/ntru/_core.pyi").read_text())
        classes = [node for node in stubs.body if isinstance(node, ast.ClassDef)]
        self.assertEqual(len(classes), 7)
        for node in classes:
            real = getattr(ntru, node.name)
            stubbed = {item.name for item in node.body if isinstance(item, ast.FunctionDef)}
            public = {name for name in vars(real) if not name.startswith("_")}
            self.assertEqual({name for name in stubbed if not name.startswith("_")}, public)
            self.assertLessEqual(stubbed, set(vars(real)))
            for name in public:
                without_signature = re.sub(rf"^{name}\(.*", "", getattr(real, name).__doc__)
                self.assertTrue(without_signature.strip(), f"{node.name}.{name}")
        for name in set(ntru.__all__) - {"__version__"}:
            self.assertTrue(getattr(ntru, name).__doc__, name)

    def test_the_examples_of_the_documentation_run(self) -> None:
        for page in ("README.md", "docs/python.md"):
            examples = re.findall(r"```python\n(.*?)```", (SOURCE / page).read_text(), re.S)
            self.assertTrue(examples)
            runnable = [example for example in examples if "distributed" not in example]
            exec("\n".join(runnable), {"print": lambda *values: None})


class Kems(ProgramTest):
    program = "ntru-kem"

    def test_both_engines_reproduce_a_known_answer(self) -> None:
        record = dict(re.findall(r"(\w+) = (\w+)", self.output("kat -p sntrup761 --count 1")))
        seed, pk, sk, ct, ss = (bytes.fromhex(record[key]) for key in "seed pk sk ct ss".split())
        for kem in (ntru.Kem("sntrup761"), ntru.Kem("sntrup761", "ntl")):
            random = ntru.SeededRandom(seed)
            self.assertEqual(kem.generate_keys(random), (pk, sk))
            self.assertEqual(kem.encapsulate(memoryview(pk), random), (ct, ss))
            self.assertEqual(kem.decapsulate(bytearray(sk), numpy.frombuffer(ct, "u1")), ss)
            self.assertEqual(kem.public_key_of(sk), pk)

    def test_bad_input_raises_with_the_cure(self) -> None:
        kem = ntru.Kem("sntrup761")
        self.assertRaisesRegex(ntru.Error, "1158 bytes, not 3", kem.encapsulate, b"abc")
        self.assertRaisesRegex(ValueError, "509, 557", ntru.Kem, "ntru-hps n=512 q=2048")
        self.assertRaisesRegex(ntru.Error, "fast, ntl or auto", ntru.Kem, "sntrup761", "quick")
        self.assertRaisesRegex(ntru.Error, "zero byte", ntru.Kem, "sntrup761\0")
        self.assertRaisesRegex(ntru.Error, "48 bytes", ntru.SeededRandom, b"short")
        self.assertRaises(TypeError, kem.encapsulate, "text")
        self.assertRaises(TypeError, kem.generate_keys, 42)
        self.assertRaises(TypeError, ntru.Kem, None)

    def test_a_damaged_secret_key_is_not_consistent(self) -> None:
        for scheme in (ntru.Kem("sntrup761"), ntru.Signer("falcon512")):
            key = bytearray(scheme.generate_keys(ntru.SeededRandom(SEED))[1])
            self.assertIs(scheme.is_consistent(key), True)
            key[9] ^= 1
            self.assertIs(scheme.is_consistent(secret_key=key), False)
            self.assertRaisesRegex(ntru.Error, "bytes, not 3", scheme.is_consistent, b"abc")

    def test_only_a_labelled_set_warns(self) -> None:
        with self.assertWarnsRegex(ntru.SecurityWarning, "newhope512cpa is labelled cpa-only"):
            ntru.Kem("newhope512cpa")
        with warnings.catch_warnings(action="error"):
            ntru.Kem("newhope512cca")
            self.assertRaises(ntru.SecurityWarning, ntru.Kem, "ntru-hps n=101 q=512")

    def test_another_thread_runs_during_a_call(self) -> None:
        kem = ntru.Kem("sntrup761")
        self.addCleanup(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(1000)  # Now a thread runs only if the other lets go of the GIL.
        go, ran = threading.Event(), threading.Event()
        threading.Thread(target=lambda: go.wait() and ran.set()).start()  # type: ignore[func-returns-value]
        go.set()
        self.assertTrue(any(kem.generate_keys() and ran.is_set() for _ in range(10_000)))


class Signatures(unittest.TestCase):
    def test_falcon_accepts_both_forms_of_its_signature_and_no_other(self) -> None:
        signer = ntru.Signer("falcon512")
        public_key, secret_key = signer.generate_keys()
        self.assertEqual(signer.public_key_of(secret_key), public_key)
        signature = signer.sign(secret_key, b"hi", ntru.SeededRandom(SEED))
        padded = signer.sign(secret_key, b"hi", ntru.SeededRandom(SEED), padded=True)
        self.assertEqual(padded, signature.ljust(666, b"\0"))
        self.assertTrue(signer.verify(public_key, b"hi", signature))
        self.assertTrue(signer.verify(public_key, b"hi", padded))
        self.assertFalse(signer.verify(public_key, b"ho", signature))
        for wrong in (signature[:-1], b"", bytes(9999)):
            self.assertFalse(signer.verify(public_key, b"hi", wrong))
        self.assertRaises(ntru.Error, signer.sign, bytes(1281), b"hi")


class Sets(ProgramTest):
    program = "ntru-params"

    def test_a_name_a_line_and_a_file_give_one_set(self) -> None:
        file = SOURCE / "params" / "sntrup761.toml"
        forms = ("SNTRUP-761", "sntrup p=761 q=4591 w=286", str(file))
        (parameters,) = {ntru.ParameterSet(form) for form in forms} | {ntru.ParameterSet(file)}
        self.assertEqual(parameters.sizes, ntru.Sizes(1158, 1763, 1039, 32, 0, 0))
        self.assertEqual((parameters.value("w"), parameters.nist_level), (286, 2))
        self.assertRaises(ntru.Error, ntru.ParameterSet.parse, str(file))

    def test_a_pickle_keeps_the_values_the_name_and_the_level(self) -> None:
        Path("own.toml").write_text(
            'family="ntru-hps"\nn=557\nq=2048\nname="my a.toml"\nnist_level=1'
        )
        own = [ntru.ParameterSet("own.toml"), ntru.ParameterSet("ntru-hrss n=653")]
        for parameters in (*ntru.ParameterSet.catalogue(), *own):
            for protocol in (0, pickle.HIGHEST_PROTOCOL):
                copy = pickle.loads(pickle.dumps(parameters, protocol))
                self.assertEqual(copy, parameters)
                self.assertEqual(
                    (copy.name, copy.nist_level), (parameters.name, parameters.nist_level)
                )
        self.assertEqual(pickle.loads(pickle.dumps(ntru.Kem("sntrup761", "ntl"))).engine, "ntl")

    def test_a_kem_takes_a_strategy_and_keeps_it_in_a_pickle(self):
        fast, usual = ntru.Kem("sntrup653"), ntru.Kem("sntrup653", "ntl")
        pinned = pickle.loads(pickle.dumps(ntru.Kem("sntrup653", engine="ntl", strategy="FFT")))
        self.assertEqual([kem.strategy for kem in (fast, usual, pinned)], [None, "planned", "fft"])
        keys = {kem.generate_keys(ntru.SeededRandom(bytes(48))) for kem in (fast, usual, pinned)}
        self.assertEqual(len(keys), 1)
        with self.assertRaisesRegex(ntru.Error, 'engine="ntl"'):
            ntru.Kem("sntrup653", "fast", "fft")
        with self.assertRaisesRegex(ntru.Error, "does not apply"):
            ntru.Kem("sntrup653", "ntl", "ntt")

    def test_the_figures_are_those_of_the_program(self) -> None:
        theirs = json.loads(self.output("estimate -p newhope512cca --json"))["attacks"]
        ours = ntru.estimate("newhope512cca")
        self.assertEqual([a.block_size for a in ours.attacks], [a["block_size"] for a in theirs])
        self.assertAlmostEqual(ours.quantum_bits, min(a["quantum_bits"] for a in theirs), delta=0.1)
        rate = json.loads(self.output("failure -p newhope512cca --json"))["log2_failure"]
        self.assertAlmostEqual(ntru.failure_rate("newhope512cca").log2 or 0, rate, delta=0.1)
        self.assertIsNone(ntru.failure_rate("sntrup761").log2)

    def test_a_sweep_keeps_the_valid_sets_and_is_the_same_on_any_executor(self) -> None:
        serial = ntru.sweep("ntru-hps", n=range(500, 600), q=2048)
        expected = [f"ntru-hps n={n} q=2048 w=254" for n in (509, 557)]
        self.assertEqual([point.parameters for point in serial], expected)
        for kind in (ThreadPoolExecutor, ProcessPoolExecutor):
            with kind(2) as pool:
                self.assertEqual(
                    ntru.sweep("ntru-hps", n=range(500, 600), q=[2048], executor=pool), serial
                )
                with self.assertRaisesRegex(ntru.Error, "no key"):
                    ntru.sweep("ntru-hps", n=509, q=2048, weight=3, executor=pool)
        with self.assertRaisesRegex(ntru.Error, "million"):
            ntru.sweep("ntru-hps", n=range(10**12), q=2048)


class Rings(unittest.TestCase):
    def test_a_product_is_numpys_convolution_wrapped_around(self) -> None:
        ring = ntru.Ring.negacyclic(256, 3329)
        a, b = numpy.random.default_rng(1).integers(-5000, 5000, (2, 256))
        full = numpy.append(numpy.convolve(a, b), 0)
        product = numpy.asarray(ring.poly(a) * ring.poly(b))
        self.assertEqual(product.dtype, numpy.int64)
        self.assertEqual(product.tolist(), ((full[:256] - full[256:]) % 3329).tolist())

    def test_a_polynomial_is_a_sequence_of_all_its_coefficients(self) -> None:
        a = ntru.Ring.cyclic(3, 7).poly("x - 1")
        self.assertEqual((len(a), list(a), a[0], a[-1], a[1:]), (3, [6, 1, 0], 6, 0, [1, 0]))
        self.assertEqual(numpy.array([a, -a]).tolist(), [[6, 1, 0], [1, 6, 0]])
        self.assertRaises(IndexError, lambda: a[3])

    def test_indexing_follows_a_list_and_takes_constant_time(self) -> None:
        for q in (7, 2**100):
            a = ntru.Ring.cyclic(4, q).poly([1, -1, 2])
            values = [1, q - 1, 2, 0]
            self.assertEqual([a[numpy.int8(i)] for i in range(-4, 4)], values * 2)
            for at in (slice(None, None, -1), slice(-9, 9, 2), slice(3, 1), slice(1, 2**99, 2**99)):
                self.assertEqual(a[at], values[at])
            for index in (4, -5, 2**99):
                self.assertRaises(IndexError, a.__getitem__, index)
            self.assertRaises(TypeError, a.__getitem__, 1.0)
        long = ntru.Ring.cyclic(2**18, 2**20).poly(range(2**18))
        start = time.process_time()
        self.assertEqual([long[i] + long[i : i + 1][0] for i in range(200)], [*range(0, 400, 2)])
        self.assertLess(time.process_time() - start, 0.2)  # It takes under a millisecond.

    def test_a_constant_equals_its_integer(self) -> None:
        f = ntru.Ring.cyclic(7, 41).poly("x + 2")
        one = f * f**-1
        self.assertEqual([one == 1, 1 == one, numpy.int64(1) == one, -one == -1], [True] * 4)
        self.assertEqual([one != 1, one == 2, f == 2, f == "x + 2"], [False] * 4)
        self.assertEqual({one, f - f}, {0, 1})
        self.assertIs(f.__eq__(numpy.arange(7)), NotImplemented)

    def test_each_container_gives_the_polynomial_that_it_means(self) -> None:
        ring = ntru.Ring.cyclic(7, 41)
        terms = {3: 1, 0: 5, 8: -1, 20: 0}
        for mapping in (terms, MappingProxyType(terms)):
            self.assertEqual(ring.poly(mapping), ring.poly("x^3 - x + 5"))
        self.assertEqual(ntru.Ring({2: 1, 0: 1}, 7), ntru.Ring("x^2 + 1", 7))
        self.assertEqual(ring.poly(b"12"), ring.poly([49, 50]))
        self.assertRaisesRegex(ntru.Error, "negative", ring.poly, {-1: 1})
        self.assertRaisesRegex(TypeError, "no order", ring.poly, {1, 0})
        self.assertRaisesRegex(TypeError, "highest degree", ring.poly, numpy.poly1d([1, 2]))

    def test_a_polynomial_of_another_ring_is_centred(self) -> None:
        ring, small = ntru.Ring.cyclic(7, 41), ntru.Ring.cyclic(7, 3).poly("x^2 - 1")
        self.assertEqual([ring.poly(small), ntru.Poly(ring, small)], [ring.poly("x^2 - 1")] * 2)
        self.assertEqual(ntru.Ring(small, 41), ntru.Ring.cyclic(2, 41))
        self.assertEqual(ntru.Ring(ring.with_q(2).poly("x^2 + 1"), 41).modulus, [1, 0, 1])

    def test_no_argument_is_rounded_to_an_integer(self) -> None:
        ring = ntru.Ring.cyclic(numpy.int32(7), 41)
        numbers: list[Any] = [numpy.float32(2.9), Fraction(29, 10), Decimal("2.9")]
        for number in numbers:
            for shape in (ntru.Ring.cyclic, ntru.Ring.negacyclic, ntru.Ring.prime):
                self.assertRaises(TypeError, shape, number, 41)
            for use in (ring.binomial, ring.with_q, ring.poly("x").automorphism):
                self.assertRaises(TypeError, use, number)
            self.assertRaises(TypeError, ring.fixed_weight, number, 1)
            self.assertRaises(TypeError, ring.fixed_weight, 1, number)

    def test_pasted_text_is_read_and_a_list_from_flint_gets_a_warning(self) -> None:
        ring = ntru.Ring.cyclic(7, 11)
        with warnings.catch_warnings(action="error"):
            self.assertEqual(ring.poly("t¹⁰ − 1"), ring.poly([-1, 0, 0, 1]))
        with self.assertWarnsRegex(UserWarning, "9 entries, more than n = 7"):
            ring.poly("7 11  3 0 2 0 8 0 1")

    def test_operators_take_integers_on_either_side(self) -> None:
        ring = ntru.Ring("x^2 + 1", 7)
        i = ring.poly("x")
        self.assertEqual(((1 + i) * (2 - i)).centred(), [3, 1])
        self.assertEqual(1 / i, -i)
        self.assertEqual(i**-3, i)
        self.assertEqual(numpy.int64(3) * i - 1, ring.poly([6, 3]))
        self.assertIsNone(ring.poly([]).inverse())
        self.assertRaises(ntru.Error, lambda: i / 7)
        self.assertRaises(ntru.Error, lambda: i + ring.with_q(11).poly("x"))
        self.assertRaises(TypeError, i.__pow__, 0.5)
        self.assertRaises(TypeError, ring.poly, numpy.array([1.5]))

    def test_integers_of_any_size_survive_arrays_and_pickles(self) -> None:
        for q in (2**63, 2**63 + 1, 2**64, 2**521 - 1):
            ring = ntru.Ring.cyclic(3, q).with_strategy("karatsuba")
            a = ring.poly([-1, -(2**200), q // 2 - 1])
            expected = [q - 1, -(2**200) % q, q // 2 - 1]
            self.assertEqual(numpy.asarray(a).tolist(), expected)
            self.assertEqual(ring.poly([-(q // 2)]).centred(), [-(q // 2), 0, 0])
            copy = pickle.loads(pickle.dumps(a))
            self.assertEqual((copy, hash(copy), copy.ring.strategy), (a, hash(a), "karatsuba"))

    def test_samples_have_their_shape_and_repeat_with_a_seed(self) -> None:
        ring = ntru.Ring.prime(761, 4591)
        sample = ring.fixed_weight(10, 20).centred()
        self.assertEqual([sample.count(value) for value in (1, -1, 0)], [10, 20, 731])
        self.assertEqual(set(ring.ternary().centred()), {-1, 0, 1})
        self.assertEqual(set(ring.binomial(2).centred()), {-2, -1, 0, 1, 2})
        self.assertEqual(
            ring.uniform(ntru.SeededRandom(SEED)), ring.uniform(ntru.SeededRandom(SEED))
        )
        self.assertNotEqual(ring.uniform(), ring.uniform())
