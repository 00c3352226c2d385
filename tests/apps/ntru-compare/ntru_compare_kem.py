"""ntru-compare kem against a mock peer, sound and faulty."""

import csv
import json
import os
import shutil
from pathlib import Path
from typing import Any
from unittest import mock

from programs import BUILD, ProgramTest

MOCK = BUILD / "tests" / "mock-peer.so"
CHECK = "kem --peers . --exchanges 20 --without openssl ntl --seconds 0"
WITH_PEER = f"{CHECK} -p ntruhps2048509 --peer mine.so"


def named(items: list[Any], **wanted: str) -> Any:
    (found,) = (item for item in items if wanted.items() <= item.items())
    return found


class Kem(ProgramTest):
    program = "ntru-compare"

    def setUp(self) -> None:
        super().setUp()
        shutil.copy(MOCK, "mine.so")

    def give_fault(self, fault: str) -> None:
        self.enterContext(mock.patch.dict(os.environ, MOCK_PEER=fault))

    def test_a_sound_peer_agrees_both_ways(self) -> None:
        self.assertRegex(self.output(WITH_PEER), r"ntruhps2048509 +mine +20 +2 +agree\n")

    def test_a_peer_of_another_version_is_checked_against_that_version(self) -> None:
        shutil.copy(MOCK.with_name("older-peer.so"), "old.so")
        for name in "newhope512cca", "newhope n=512 q=12289 version=1.0":
            self.assertRegex(self.output(f"{CHECK} --peer old.so -p", name), r"old +20 +2 +agree\n")

    def test_each_kind_of_disagreement_is_counted_and_fails_the_run(self) -> None:
        for fault, failures in {
            "other-secret": [20, 20, 4],
            "sends-other-secret": [0, 20, 0],
            "rejects-otherwise": [0, 0, 4],
        }.items():
            with self.subTest(fault):
                self.give_fault(fault)
                result = self.attempt(WITH_PEER, "--json")
                self.assert_says(result, 1, "mine does not interoperate with our ntruhps2048509")
                peer = named(json.loads(result.stdout)["sets"][0]["contenders"], name="mine")
                kinds = ["their_key", "our_key", "tampered"]
                self.assertEqual([peer["interoperation"][f"{k}_failures"] for k in kinds], failures)

    def test_a_race_reports_every_measure(self) -> None:
        self.give_fault("slow")
        Path("ntruhps2048509").mkdir()
        shutil.copy(MOCK, "ntruhps2048509/reference-c.so")
        line = "kem -p ntruhps2048509 --peers . --exchanges 1 --seconds 1 --without openssl"
        rows = list(csv.DictReader(self.output(line, "--csv", "--out", "run.json").splitlines()))
        run = json.loads(Path("run.json").read_text())
        self.assertEqual((run["format"], run["version"], run["kind"]), ("ntru-compare", 1, "kem"))
        self.assertLessEqual({"cpu", "compiler", "commit"}, run["machine"].keys())

        (results,) = run["sets"]
        first = results["contenders"][0]["name"]
        # The peer is our own engine, made to encapsulate 50 times over.
        race = named(results["comparisons"], ours=first, operation="encaps")
        self.assertGreater(race["ratio"], 5)
        self.assertTrue(race["ratio_low"] <= race["ratio"] <= race["ratio_high"])
        row = named(rows, contender=first, operation="encaps", peer="reference-c")
        self.assertAlmostEqual(float(row["ratio"]) / race["ratio"], 1, places=4)
        self.assertEqual(row["wire_bytes"], str(699 + 699))
        for operation in "exchange", "batch_keygen", "prepared_encaps", "prepared_decaps":
            race = named(results["comparisons"], ours=first, operation=operation)
            self.assertGreaterEqual(race["rounds"], 6)

        # NTRU-HPS samples 8 and 30 bits for each of n - 1 coefficients, and a 32-byte key.
        sampled = 508 + 30 * 508 // 8
        for name, keygen, encaps in ("ntl", 1, 1), ("portable", 1, 1), ("reference-c", 1, 50):
            measurements = named(results["contenders"], name=name)["measurements"]
            used = [entry["random_bytes"] for entry in measurements[:3]]
            self.assertEqual(used, [keygen * sampled + 32, encaps * sampled, 0])
        measures = {row["measure"] for row in run["summary"]}
        self.assertLessEqual({"exchange, portable back end", "decaps, NTL engine"}, measures)

    def test_randomness_that_is_not_ours_is_not_reported_as_zero(self) -> None:
        self.give_fault("own-random")
        run = json.loads(self.output(WITH_PEER.replace("--seconds 0", "--seconds 1 --json")))
        peer = named(run["sets"][0]["contenders"], name="mine")
        self.assertIsNone(named(peer["measurements"], operation="keygen")["random_bytes"])

    def test_a_set_without_a_peer_is_timed_beside_the_baselines(self) -> None:
        line = "kem --peers . --seconds 1 --without RSA-2048 -p"
        result = self.attempt(line, "ntru-hps n=101 q=512")
        self.assert_says(result, 0, "no peer was found")
        times = r"( +\d+\.\d){4} +"
        self.assertRegex(result.stdout.decode(), rf"\(toy, overstretched\) +portable{times}226\n")
        self.assertRegex(result.stdout.decode(), rf"X25519 +openssl{times}64\n")
        self.assertRegex(result.stdout.decode(), rf"P-256 +openssl{times}130\n")

    def test_leaving_out_ntl_drops_its_sets_unless_they_were_asked_for(self) -> None:
        names = [entry["set"] for entry in json.loads(self.output(f"{CHECK} --json"))["sets"]]
        self.assertIn("sntrup761", names)
        self.assertNotIn("ntru1998n107", names)
        self.assert_refused(f"{CHECK} -p ntru1998n107", "leaves no engine for ntru1998n107")

    def test_a_users_library_never_passes_for_a_known_contender(self) -> None:
        shutil.copy(MOCK, "avx2.so")
        run = json.loads(self.output(f"{WITH_PEER} mine.so avx2.so --json"))
        names = [contender["name"] for contender in run["sets"][0]["contenders"]]
        self.assertEqual(names[-3:], ["mine", "mine-2", "avx2-2"])

    def test_a_library_that_cannot_race_is_refused(self) -> None:
        Path("notes.so").write_text("not a library")
        line = f"{CHECK} -p ntruhps2048509 --peer"
        self.assert_refused(f"{line} absent.so", "absent.so: cannot load it")
        self.assert_refused(f"{line} notes.so", "notes.so: cannot load it")
        self.assert_refused(f"{CHECK} -p sntrup761 --peer mine.so", "has 699 bytes, not 1158")
        self.assert_refused(f"{CHECK} --peer mine.so", "add -p SET")
        Path("other.so").write_bytes(MOCK.read_bytes().replace(b"kem_enc", b"kem_xxx"))
        self.assert_refused(f"{line} other.so", "other.so: it lacks NIST's API")
        self.give_fault("crashes")
        self.assert_refused(WITH_PEER, "mine.so: a trial exchange crashed")
        self.give_fault("refuses")
        self.assert_refused(WITH_PEER, "mine.so: crypto_kem_keypair returned -1")

    def test_bad_options_are_refused_before_any_work(self) -> None:
        Path("old.json").write_text("precious")
        self.assert_refused(f"{WITH_PEER} --out old.json", "old.json")
        self.assert_refused(f"{WITH_PEER} --out mine.so --force", "mine.so")
        self.assert_refused(f"{WITH_PEER} --without nobody", '--without cannot be "nobody"')
        self.assert_refused(f"{WITH_PEER} --without fast portable", "leaves no engine")
        self.assert_refused(f"{WITH_PEER} --tables none", "give any of: summary")
        self.assert_refused(f"{WITH_PEER} --json --csv", "both want standard output")
        self.assert_refused("kem --peers nowhere", "nowhere is not a folder")


class Bench(ProgramTest):
    program = "ntru-bench"

    def test_each_operation_of_a_peer_is_a_case(self) -> None:
        Path("ntruhps2048509").mkdir()
        shutil.copy(MOCK, "ntruhps2048509/mine.so")
        options = "--benchmark_filter=^peer/ --benchmark_min_time=0.001 --benchmark_format=json"
        cases = json.loads(self.output(f"-p ntruhps2048509 --peers . {options}"))["benchmarks"]
        operations = ["keygen", "encaps", "decaps", "exchange"]
        names = [f"peer/ntruhps2048509/mine/{operation}" for operation in operations]
        self.assertEqual([case["name"] for case in cases if case["real_time"] > 0], names)
