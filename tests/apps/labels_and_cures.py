"""A risky set says what is wrong with it wherever it is used, and each cure works."""

import json
import re
from pathlib import Path

from programs import ProgramTest

OVERSTRETCHED = "ntru-hps n=653 q=65536 w=434"


class Labels(ProgramTest):
    program = "ntru-kem"

    def labels(self, line):
        return json.loads(self.output("info --json -p", line))["labels"]

    def test_an_overstretched_set_warns_once_and_still_encrypts(self):
        self.assertEqual(self.labels(OVERSTRETCHED), ["overstretched"])
        self.assertEqual(self.attempt("info -p", OVERSTRETCHED).stderr.count(b"fatigue"), 1)
        self.output("keygen --pk pk --sk sk -p", OVERSTRETCHED)
        result = self.attempt("encrypt --pk pk -o sealed", stdin=b"hello")
        self.assert_says(result, 0, "is labelled overstretched")
        self.assertEqual(self.output("decrypt --sk sk sealed"), "hello")

    def test_a_sweep_keeps_labels_and_warnings(self):
        self.program = "ntru-params"
        result = self.attempt("sweep --time-ms 0 --json", OVERSTRETCHED)
        self.assertEqual(json.loads(result.stdout)["labels"], "overstretched")
        result = self.attempt("sweep --time-ms 0", "ntru-textbook n=500..505 q=2048")
        self.assertEqual(result.stderr.count(b"the degree is composite"), 1)

    def test_an_unreliable_set_gives_its_rate_and_a_q_that_works(self):
        for line, rate in (
            ("ntru-textbook n=251 p=3 q={}", "in over 99% of exchanges"),
            ("ntru-textbook n=61 p=2 q={}", "decryption fails about once in 2^"),
            ("ntru-hps n=101 w=66 allow_failures=true q={}", "% of exchanges"),
        ):
            with self.subTest(line):
                result = self.attempt("info -p", line.format(131 if "p=2" in line else 128))
                self.assert_says(result, 0, rate)
                cured = line.format(int(re.search(rb"q = (\d+) brings", result.stderr)[1]))
                self.assertNotIn("unreliable", self.labels(cured))
                self.assertIn("The secrets agree", self.output("demo -p", cured))

    def test_check_does_not_pass_over_labels(self):
        self.program = "ntru-params"
        file = b'family = "ntru-textbook"\nn = 251\nq = 128\n'
        result = self.attempt("check -p -", stdin=file)
        self.assert_says(result, 0, "in over 99% of exchanges")
        self.assertRegex(result.stdout, b"valid, but labelled .*unreliable")
        self.assertIn(
            "unreliable", json.loads(self.output("check --json -p -", stdin=file))["labels"]
        )


class Cures(ProgramTest):
    program = "ntru-kem"

    def test_either_side_of_a_rule_can_change(self):
        result = self.attempt("info -p", "ntru-textbook n=251 p=3 q=129")
        self.assert_says(result, 2, "nearest valid values: 2, 4", "change q: 128, 130")
        self.assertNotIn(b"leave p out", result.stderr)
        self.assert_says(self.attempt("info -p", "ntru-textbook n=251 p=2 q=128"), 2, "leave p out")
        self.assert_says(
            self.attempt("info -p", "ntru-hps n=509 q=2048 w=300"), 2, "change q: 4096"
        )
        self.program = "ntru-params"
        self.assertIn(b"128, 130", self.attempt("check -p", "ntru-textbook n=251 p=3 q=129").stdout)


class Exercises(ProgramTest):
    program = "ntru-kem"

    def test_a_given_ciphertext_is_decrypted(self):
        """The example in Hoffstein, Pipher and Silverman's book."""
        Path("e").write_text("31x^6 + 19x^5 + 4x^4 + 2x^3 + 40x^2 + 3x + 25")
        options = ("-p", "ntru-textbook n=7 q=41", "--f", "x^6 - x^4 + x^3 + x^2 - 1")
        report = json.loads(self.output("demo --trace --json --e @e", *options))
        self.assertEqual(report["m'"], [1, -1, 1, 1, 0, -1, 0])
        self.assertNotIn("h", report)
        self.assert_says(self.attempt("demo --e @e --m 1", *options), 2, "already encrypted")
        self.assert_says(self.attempt("demo --e @e", *options[:2]), 2, "give --f")
