"""ntru-ring, ntru-bench, and ntru-kem's strategies and textbook scheme."""

import hashlib
import json
import os
import resource
from pathlib import Path
from unittest import mock
from xml.etree import ElementTree

from programs import SANITIZED, ProgramTest


class NtruRing(ProgramTest):
    program = "ntru-ring"

    def test_mul_takes_each_form_and_a_leading_minus(self) -> None:
        Path("a").write_text("[-1 0 1]\r\n", encoding="utf-16")
        for a in ("x^2 - 1", "-1 + x^2", "-1,0,1", "@a"):
            product = self.output("mul --ring negacyclic -n 3 -q 17", a, "-x")
            self.assertEqual(product, "x + 1\n")

    def test_pasted_text_is_read_and_a_list_from_flint_gets_a_warning(self) -> None:
        product = self.attempt("mul -q 41 --modulus", "t¹¹ − 1", "f = x^{10} - x^{2}", "{0, 1}")
        self.assertEqual((product.stdout, product.stderr), (b"-x^3 + 1\n", b""))
        flint = self.attempt("mul -n 7 -q 11 1", "7 11  3 0 2 0 8 0 1")
        self.assert_says(flint, 0, "warning: B: the list has 9 entries, more than n = 7", "FLINT")

    def within_seconds(self, seconds: int, line: str) -> str:
        """The limit is on processor time, and about ten times what is needed."""
        limit = seconds * (10 if SANITIZED else 1)
        result = self.attempt(
            line, prepare=lambda: resource.setrlimit(resource.RLIMIT_CPU, (limit, limit))
        )
        self.assert_says(result, 0)
        return result.stdout.decode()

    def test_terms_that_cancel_are_read_quickly(self) -> None:
        Path("a").write_text("x" + "+x^2097152-x^2097152" * 3000)
        self.assertEqual(self.within_seconds(2, "mul -n 7 -q 41 @a 1"), "x\n")

    def test_inv_does_not_wait_for_the_primes_of_a_huge_q(self) -> None:
        Path("inverse").write_text(self.within_seconds(2, "inv -n 3 -q 2^65535+3 x+2"))
        self.assertEqual(self.output("mul -n 3 -q 2^65535+3 @inverse x+2"), "1\n")

    def test_factor_is_quick_modulo_a_power_of_two(self) -> None:
        # 2 has order 5002 modulo 5003, so only x - 1 splits off.
        report = json.loads(self.within_seconds(2, "factor -n 5003 -q 2048 --json"))
        self.assertEqual([factor["degree"] for factor in report["factors"]], [1, 5002])

    def test_json_has_every_coefficient_of_a_large_q(self) -> None:
        report = json.loads(self.output("mul -n 3 -q 2^100 --strategy kronecker --json -1 x"))
        self.assertEqual(report["coefficients"], ["0", str(2**100 - 1), "0"])
        self.assertEqual(report["strategy"], "kronecker")

    def test_inv_gives_the_inverse_or_the_common_factor(self) -> None:
        self.assertEqual(self.output("inv --modulus x^2+1 -q 360 x"), "-x\n")
        self.assert_says(self.attempt("inv -n 7 -q 41 x^2-1"), 1, "41", "common factor x - 1")

    def test_factor_takes_the_ring_of_a_set(self) -> None:
        report = json.loads(self.output("factor -p ntruhps2048509 --json"))
        found = [(factor["degree"], factor["modulo"]) for factor in report["factors"]]
        self.assertEqual(found, [(1, "2048"), (508, "2048")])

    def test_a_set_is_labelled_when_its_ring_is_used(self) -> None:
        self.assert_says(self.attempt("mul -p ntru1998n107 x x"), 0, "labelled toy")

    def test_lattice_prints_a_basis(self) -> None:
        self.assertEqual(self.output("lattice -n 1 -q 7 3"), "[[1 3]\n[0 7]]\n")

    def test_bad_input_is_refused(self) -> None:
        self.assert_refused("mul -n 0 -q 7 1 1", "from 1")
        self.assert_refused("mul -n 3 -q 1 1 1", "q = 1")
        self.assert_refused("mul -n 3 -q 9^9999999 1 1", "65536 bits")
        self.assert_refused("mul -n 3 -q 7 1 x^", "B: cannot read")
        self.assert_refused("mul -n 3 -q 7 1 @missing", "missing")
        self.assert_refused("mul -n 3 -q 7 1", "B is missing")
        self.assert_refused("mul -n 5 -q 7 --strategy ntt 1 1", "power of two")
        self.assert_refused("mul -n 5 -q 7 --strategy toom 1 1", "did you mean toom-cook")
        self.assert_refused("inv --modulus 2x+1 -q 8 1", "not monic")
        self.assert_refused("inv --modulus x+1 -n 3 -q 8 1", "remove one")

    def test_the_planner_follows_a_sound_profile_and_warns_of_any_other(self) -> None:
        profile = Path("new/profile")
        self.enterContext(mock.patch.dict(os.environ, NTRU_PROFILE=str(profile)))
        plan = "plan -p sntrup761 --json"
        self.output("tune")
        self.assert_refused("tune", "--force")
        self.assertEqual(json.loads(self.output(plan))["profile"], str(profile))
        text = profile.read_text()
        slowed = text[: text.index("vector ")] + "vector 900 900\nend\n"
        profile.write_text(slowed)
        self.assertNotEqual(json.loads(self.output(plan))["strategy"], "vector")
        for content, warning in (
            (slowed[:-6], "damaged"),
            (slowed.replace("900 900", "900 nan"), "damaged"),
            ("", "damaged"),
            (slowed.replace("machine ", "machine other "), "stale"),
            (slowed.replace("profile ", "profile 9"), "stale"),
        ):
            profile.write_text(content)
            result = self.attempt(plan)
            self.assert_says(result, 0, warning, str(profile))
            self.assertEqual(json.loads(result.stdout)["strategy"], "vector")

    def test_crossovers_draws_a_line_for_each_strategy(self) -> None:
        image = ElementTree.fromstring(self.output("crossovers -q 17 --max-n 4"))
        self.assertLessEqual({"karatsuba", "ntt", "the planner"}, set(image.itertext()))


class NtruKem(ProgramTest):
    program = "ntru-kem"

    def test_a_strategy_runs_a_whole_scheme_to_the_same_bytes(self) -> None:
        kat = "kat -p newhope512cca --count 1"
        self.assertEqual(self.output(f"{kat} --engine ntl --strategy ntt"), self.output(kat))
        self.assertIn("ntl (fft)", self.output("info -p sntrup761 --strategy fft"))
        self.assert_refused("demo -p sntrup761 --engine ntl --strategy ntt", "does not apply")
        self.assert_refused("demo -p sntrup761 --engine fast --strategy fft", "--engine ntl")

    def test_the_textbook_kem_has_its_documented_bytes(self) -> None:
        def unpacked(data: bytes, width: int) -> list[int]:
            return [int.from_bytes(data, "little") >> width * i & 2**width - 1 for i in range(107)]

        def product(a: list[int], b: list[int], q: int) -> list[int]:
            return [sum(a[i] * b[k - i] for i in range(107)) % q for k in range(107)]

        result = self.attempt("kat -p ntru1998n107 --count 1")
        self.assert_says(result, 0, "cpa-only", "toy", "unreliable")
        lines = [line.split(" = ") for line in result.stdout.decode().splitlines()[4:8]]
        pk, sk, ct, ss = (bytes.fromhex(value) for _, value in lines)
        self.assertEqual(sk[81 + 27 :], pk)
        a = [(x + 32) % 64 - 32 for x in product(unpacked(sk[:81], 6), unpacked(ct, 6), 64)]
        m = sum(x << 2 * i for i, x in enumerate(product(unpacked(sk[81:], 2), a, 3)))
        self.assertEqual(hashlib.sha3_256(m.to_bytes(27, "little") + ct).digest(), ss)

    def test_a_trace_replays_an_example_and_shows_what_wraps(self) -> None:
        demo = (
            "demo --trace --f -1,0,1,1,-1,0,1 --g 0,-1,-1,0,1,0,1"
            " --r -1,1,0,0,0,-1,1 --m 1,-1,1,1,0,-1 -p"
        )
        text = self.output(demo, "ntru-textbook form=1998 n=7 q=41 df=3 dg=2 dr=2")
        self.assertIn("31x^6 + 19x^5 + 4x^4 + 2x^3 + 40x^2 + 3x + 25", text)
        self.assertIn("h does not include the factor p", text)
        failed = self.attempt(demo, "ntru-textbook n=7 q=17")
        self.assertEqual(failed.returncode, 1)
        self.assertIn(b"h includes the factor p", failed.stdout)
        self.assertIn(b"the coefficient of x^5 is 10, and wrapped to -7", failed.stdout)
        self.assert_refused("demo --trace -p sntrup761", "ntru-textbook")
        self.assert_refused("demo -p ntru1998n107 --m 2", "too large")


class NtruBench(ProgramTest):
    program = "ntru-bench"

    def test_it_times_each_engine_and_the_ring_of_a_file(self) -> None:
        Path("mine.toml").write_text('family = "ntru-hps"\nn = 53\nq = 256\n')
        report = self.output("-p mine.toml --benchmark_min_time=0.001 --benchmark_format=json")
        names = {case["name"] for case in json.loads(report)["benchmarks"]}
        expected = {"kem/mine/ntl/exchange", "kem/mine/portable/keygen", "build/mine/file"}
        self.assertLessEqual(expected | {"ring/mine/ntl-mulmod", "ring/mine/inverse"}, names)
        self.assert_refused("-p sntrup716", "sntrup761")
