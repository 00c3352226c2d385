"""The programs show how the NTL engine multiplies, and run it under several strategies at once."""

import json

from programs import ProgramTest


class Info(ProgramTest):
    program = "ntru-kem"

    def plans(self, options):
        return json.loads(self.output(f"info --json {options}"))["plans"]

    def test_each_ring_has_a_plan_that_keeps_clear_of_the_fast_engine(self):
        plans = self.plans("-p sntrup761 --engine ntl")
        rings = [plan["ring"] for plan in plans]
        self.assertEqual(rings, ["Z_4591[x]/(x^761 - x - 1)", "Z_3[x]/(x^761 - x - 1)"])
        for plan in plans:
            self.assertNotIn(plan["strategy"], ("vector", "planned"))
            self.assertIn("estimated at", plan["reason"])
        self.assertIn(plans[1]["reason"], self.output("info -p sntrup761 --engine ntl"))

    def test_a_modulus_of_all_ones_is_shown_as_a_quotient(self):
        last = self.plans("-p ntruhrss701 --engine ntl")[-1]
        self.assertEqual(last["ring"], "Z_3[x]/((x^701 - 1)/(x - 1))")

    def test_a_scheme_on_matrices_has_no_plans(self):
        self.assertEqual(self.plans("-p lp192"), [])
        self.assertEqual(len(self.plans("-p ringlp256")), 1)

    def test_a_pinned_strategy_is_shown_and_the_fast_engine_has_no_plans(self):
        (plan,) = self.plans("-p newhope512cca --strategy karatsuba")
        self.assertEqual(plan["strategy"], "karatsuba")
        self.assertEqual(self.plans("-p newhope512cca"), [])


class Bench(ProgramTest):
    program = "ntru-bench"

    def engines(self, options):
        result = self.attempt(f"{options} --benchmark_list_tests --benchmark_filter=^kem/.*/ntl")
        cases = result.stdout.decode().split()
        return {case.split("/")[2] for case in cases}, result.stderr.decode()

    def test_a_strategy_that_does_not_apply_is_left_out_with_a_note(self):
        engines, notes = self.engines("-p sntrup761 --strategy fft ntt")
        self.assertEqual(engines, {"ntl", "ntl-fft"})
        self.assertIn("leaving out the strategy ntt", notes)

    def test_all_means_every_algorithm_that_applies(self):
        self.assertEqual(len(self.engines("-p newhope512cca --strategy all")[0]), 11)

    def test_an_unknown_strategy_is_refused(self):
        self.assert_refused("-p sntrup761 --strategy karatsoba", "did you mean karatsuba")


class Compare(ProgramTest):
    program = "ntru-compare"

    def test_each_strategy_is_a_contender(self):
        line = "kem -p ntrulpr653 --seconds 1 --without openssl fast portable --peers . --json"
        (result,) = json.loads(self.output(f"{line} --strategy fft fft karatsuba"))["sets"]
        names = [contender["name"] for contender in result["contenders"]]
        self.assertEqual(names, ["ntl", "ntl-fft", "ntl-karatsuba"])
