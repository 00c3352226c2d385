"""Each program can choose its sets by the NIST level that their designers claim."""

import json
from pathlib import Path

from programs import ProgramTest

LEVEL_2 = ["sntrup761", "ntrulpr761"]


class Kem(ProgramTest):
    program = "ntru-kem"

    def test_demo_takes_the_smallest_set_of_at_least_the_level(self):
        for choice, name in {
            "--family sntrup --level 3": "sntrup857",
            "--family NTRU_HPS --level 2": "ntruhps2048677",
            "--family ntru-hps --level 4": "ntruhps4096821",
            "--family newhope --level 1": "newhope512cca",
        }.items():
            self.assertEqual(json.loads(self.output(f"demo --json {choice}"))["set"], name)

    def test_keygen_says_which_set_it_took(self):
        result = self.attempt("keygen --family ntrulpr --level 4 --pk a --sk b --format raw")
        self.assert_says(result, 0, "using ntrulpr953, which claims level 4")
        self.assertEqual(Path("a").stat().st_size, 1349)

    def test_speed_takes_the_sets_of_exactly_the_level(self):
        report = json.loads(self.output("speed --level 2 --milliseconds 1 --json"))
        self.assertEqual([row["set"] for row in report], LEVEL_2)

    def test_a_choice_that_names_no_set_is_refused(self):
        keygen = "keygen --pk a --sk b "
        self.assert_refused(keygen + "--level 3", "--family and --level", "give both")
        self.assert_refused(keygen + "--family sntrup", "--family and --level", "give both")
        self.assert_refused(keygen + "-p sntrup761 --level 3", "-p and --level")
        self.assert_refused(keygen + "--family sntrup --level 6", "--level", "from 1 to 5")
        self.assert_refused(keygen + "--family ntru-ees --level 1", "no built-in set", "sntrup")
        self.assert_refused(keygen + "--family ntru-hrss-boringssl --level 5", "at most 3")
        self.assert_refused(keygen + "--family falcon --level 1", "ntru-sign")
        self.assert_refused("speed -p sntrup761 --level 2", "-p and --level")


class Sign(ProgramTest):
    program = "ntru-sign"

    def test_keygen_goes_up_to_the_next_level_that_the_family_has(self):
        result = self.attempt("keygen --family falcon --level 2 --pk a --sk b")
        self.assert_says(result, 0, "using falcon1024")

    def test_speed_refuses_a_level_that_no_set_claims(self):
        self.assert_refused("speed --level 3", "claims --level 3", "ntru-sign list")


class Search(ProgramTest):
    program = "ntru-params"

    def test_a_level_means_the_estimate_of_its_weakest_published_set(self):
        bits = {
            name: json.loads(self.output(f"estimate -p {name} --json"))["classical_bits"]
            for name in LEVEL_2
        }
        weakest = min(bits, key=bits.get)
        result = self.attempt("search --family ntru-hps --level 2 --count 1 --json")
        self.assert_says(result, 0, f"from {int(bits[weakest])} bits", weakest)
        (found,) = json.loads(result.stdout)
        self.assertGreaterEqual(found["classical_bits"], bits[weakest])
        self.assertLess(found["classical_bits"], bits[weakest] + 10)

    def test_a_level_does_not_go_with_bits(self):
        self.assert_refused("search --family sntrup --level 2 --bits 100", "--bits and --level")


class Bench(ProgramTest):
    program = "ntru-bench"

    def test_a_level_gives_the_cases_of_its_sets_alone(self):
        cases = self.output("--level 2 --benchmark_list_tests").split()
        self.assertEqual({case.split("/")[1] for case in cases}, set(LEVEL_2))


class Compare(ProgramTest):
    program = "ntru-compare"

    def test_kem_takes_the_sets_of_the_level(self):
        line = "kem --level 2 --seconds 0 --exchanges 1 --without openssl ntl --peers . --json"
        self.assertEqual([row["set"] for row in json.loads(self.output(line))["sets"]], LEVEL_2)

    def test_tls_takes_the_groups_of_the_level(self):
        report = self.output("tls --level 2 --handshakes 2 --csv")
        self.assertIn("x25519_sntrup761", report)
        self.assertNotIn("sntrup857", report)
