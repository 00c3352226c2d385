"""ntru-compare sign against a mock peer, sound and faulty."""

import json
import os
import shutil
from pathlib import Path
from unittest import mock

from programs import BUILD, ProgramTest

MOCK = BUILD / "tests" / "mock-peer.so"
CHECK = "sign --peers . --signatures 20 --without openssl --seconds 0 --peer mine.so"


class Sign(ProgramTest):
    program = "ntru-compare"

    def setUp(self) -> None:
        super().setUp()
        shutil.copy(MOCK, "mine.so")

    def test_each_kind_of_disagreement_is_counted(self) -> None:
        cases = {"": [0, 0, 0], "truncates": [20, 2, 0], "accepts-all": [0, 0, 4]}
        for fault, failures in cases.items():
            with self.subTest(fault), mock.patch.dict(os.environ, MOCK_PEER=fault):
                result = self.attempt(CHECK, "-p", "falcon512", "--json")
                self.assert_says(result, 1 if fault else 0)
                check = json.loads(result.stdout)["sets"][0]["contenders"][-1]["interoperation"]
                kinds = ["their_key", "our_key", "tampered"]
                self.assertEqual([check[f"{kind}_failures"] for kind in kinds], failures)

    def test_another_sets_library_and_the_wrong_command_are_refused(self) -> None:
        self.assert_refused(f"{CHECK} -p falcon1024", "its public key has 897 bytes, not 1793")
        self.assert_refused("sign -p sntrup761", "ntru-compare kem")
        self.assert_refused("kem -p falcon512", "ntru-compare sign")

    def test_a_race_is_saved_and_reported_beside_ecdsa(self) -> None:
        Path("falcon512").mkdir()
        shutil.copy(MOCK, "falcon512/fn-dsa.so")
        line = "sign -p falcon512 --peers . --signatures 1 --seconds 1 --without RSA-2048 Ed25519"
        self.assertRegex(self.output(line, "-o", "run.json"), r"ECDSA-P-256 +openssl( +[\d.]+){3}")
        run = json.loads(Path("run.json").read_text())
        raced = {race["operation"] for race in run["sets"][0]["comparisons"]}
        self.assertEqual(raced, {"keygen", "sign", "verify", "prepared_sign"})
        targets = {row["measure"]: row["target"] for row in run["summary"]}
        self.assertEqual(targets["verifying"], 1.2)
        self.assertIn("prep. sign", self.output("report run.json"))
