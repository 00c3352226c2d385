"""What each command of ntru-kem does."""

import hashlib
import json
import os
import re
import stat
from pathlib import Path

from programs import ProgramTest

# Of the designers' 100 records.
SNTRUP761_DIGEST = "ad4b7d9f40a49eff69ad425220090e0de4ff27763e991876f34d4fb24c93e947"


class Commands(ProgramTest):
    program = "ntru-kem"

    def test_demo_follows_an_edited_file(self) -> None:
        for n, q, size in ((509, 2048, 699), (821, 4096, 1230)):
            Path("mine.toml").write_text(f'family = "ntru-hps"\nn = {n}\nq = {q}\n')
            report = json.loads(self.output("demo -p mine.toml --json"))
            self.assertEqual((report["set"], report["engine"]), ("mine", "fast"))
            self.assertEqual(report["public_key_bytes"], size)
            self.assertTrue(report["secrets_agree"])

    def test_demo_exits_with_1_when_decryption_fails(self) -> None:
        result = self.attempt("demo --seed 01 -p", "newhope n=256 q=7681 k=64")
        self.assert_says(result, 1, "toy", "unreliable")
        self.assertIn(b"The secrets differ", result.stdout)

    def test_a_fall_back_to_ntl_is_announced(self) -> None:
        uncovered = "newhope n=4096 q=40961"
        self.assert_says(self.attempt("info -p", uncovered), 0, "not constant time")
        self.assert_says(self.attempt("info --engine fast -p", uncovered), 2, "--engine ntl")

    def test_ntru_isa_lowers_the_back_end_or_is_refused(self) -> None:
        self.addCleanup(os.environ.pop, "NTRU_ISA")
        os.environ["NTRU_ISA"] = "portable"
        self.assertEqual(json.loads(self.output("info -p sntrup761 --json"))["isa"], "portable")
        os.environ["NTRU_ISA"] = "altivec"
        self.assert_refused("info -p sntrup761", "NTRU_ISA=altivec")

    def test_the_back_end_option_wins_over_ntru_isa(self) -> None:
        self.addCleanup(os.environ.pop, "NTRU_ISA")
        os.environ["NTRU_ISA"] = "altivec"
        for self.program, name in ("ntru-kem", "sntrup761"), ("ntru-sign", "falcon512"):
            line = f"info -p {name} --json --back-end"
            self.assertEqual(json.loads(self.output(line, "portable"))["isa"], "portable")
            self.assert_refused(f"{line} vmx", '"vmx"', "choose one of: portable")
            self.assert_refused(f"{line} portable --engine ntl", "is for the fast engine")

    def test_an_exchange_works_in_every_format_and_across_engines(self) -> None:
        for form, named in (("pem", ""), ("raw", "-p sntrup653"), ("hex", "-p sntrup653")):
            self.output(f"keygen -p sntrup653 --pk pk --sk sk --format {form} --force")
            sent = self.output(f"encaps --pk pk --ct ct --format {form} --force {named}")
            self.assertRegex(sent, r"\A[0-9a-f]{64}\n\Z")
            self.output(f"decaps --sk sk --ct ct --ss ss --engine ntl --force {named}")
            self.assertEqual(Path("ss").read_text(), sent)
            for secret in ("sk", "ss"):
                self.assertEqual(stat.S_IMODE(os.stat(secret).st_mode), 0o600)

    def test_a_dash_is_a_standard_stream(self) -> None:
        key = self.output("keygen -p newhope512cca --pk - --sk sk")
        ciphertext = self.output("encaps --pk - --ct - --ss ss", stdin=key.encode())
        received = self.output("decaps --sk sk --ct -", stdin=ciphertext.encode())
        self.assertEqual(received, Path("ss").read_text())

    def test_a_records_seed_gives_its_keys(self) -> None:
        record = dict(re.findall(r"(\w+) = (\w+)", self.output("kat -p sntrup761 --count 1")))
        self.output("keygen -p sntrup761 --pk pk --sk sk --format raw --seed", record["seed"])
        self.assertEqual(Path("sk").read_bytes(), bytes.fromhex(record["sk"]))

    def test_convert_and_pubkey_give_the_same_key_back(self) -> None:
        self.output("keygen -p ntruhrss701 --pk pk --sk sk")
        self.output("convert pk raw --format raw")
        self.assertEqual(Path("raw").stat().st_size, 1138)
        self.assert_refused("convert raw back -p ntruhrss701", "--type")
        self.assertEqual(
            self.output("convert raw - -p ntruhrss701 --type pk"), Path("pk").read_text()
        )
        self.assertEqual(self.output("pubkey --sk sk --pk -"), Path("pk").read_text())

    def test_pubkey_says_when_there_is_none_to_recover(self) -> None:
        self.output("keygen -p newhope512cpa --pk pk --sk sk")
        self.assert_refused("pubkey --sk sk --pk again", "cpa-only", "does not determine")

    def test_mixed_up_files_are_named(self) -> None:
        self.output("keygen -p ntruhps2048509 --pk pk --sk sk")
        self.output("keygen -p sntrup761 --pk other.pk --sk other.sk")
        self.output("encaps --pk other.pk --ct other.ct")
        self.assert_refused("decaps --sk sk --ct pk", "pk: it holds a public key, not a ciphertext")
        self.assert_refused("decaps --sk sk --ct other.ct", "sntrup761", "ntruhps2048509")
        self.assert_refused("encaps --pk pk --ct ct -p sntrup761", "not of sntrup761")

    def test_a_secret_key_whose_parts_do_not_match_is_refused(self) -> None:
        for name in ("ntruhps2048509", "sntrup653", "ntrulpr653", "newhope512cca"):
            self.output(f"keygen -p {name} --pk pk --sk sk --format raw --force --seed 01")
            key = bytearray(Path("sk").read_bytes())
            key[len(key) * 3 // 4] ^= 1
            Path("sk").write_bytes(key)
            self.assert_refused(f"pubkey -p {name} --sk sk --pk new", "parts do not match")

    def test_kat_prints_the_published_file(self) -> None:
        title, records = self.output("kat -p sntrup761").split("\n\n", 1)
        self.assertEqual(title, "# sntrup761")
        self.assertEqual(hashlib.sha256(records.encode()).hexdigest(), SNTRUP761_DIGEST)

    def test_kat_check_names_the_dialect_or_the_first_difference(self) -> None:
        check = "kat -p sntrup653 --check file"
        for dialect, line_end in (("nist", "\r"), ("pqclean", "\r\n")):
            text = self.output(f"kat -p sntrup653 --count 3 --dialect {dialect}")
            Path("file").write_text(text, encoding="utf-16", newline=line_end)
            self.assertIn(
                f"3 records match sntrup653, in the {dialect} dialect", self.output(check)
            )

        lines = text.splitlines()
        lines[13] = lines[13][:-1] + ("1" if lines[13].endswith("0") else "0")
        Path("file").write_text("\n".join(lines))
        self.assert_says(self.attempt(check), 1, "file:14: record 1 differs in ct")
        Path("file").write_text("\n".join(line for line in lines if not line.startswith("seed")))
        self.assert_says(self.attempt(check), 1, "record 1 differs in ss")
        Path("file").write_text("\n".join(lines[:6]))
        self.assert_refused(check, "record 0 has no ct")
        Path("file").write_text("# sntrup653\n")
        self.assert_refused(check, "no records")

    def test_speed_reports_each_set(self) -> None:
        line = "speed --json --milliseconds 1 -p newhope512cca"
        report = json.loads(self.output(line, "ntru-hps n=557 q=2048"))
        self.assertEqual([row["family"] for row in report], ["newhope", "ntru-hps"])
        for operation in ("keygen", "encaps", "decaps"):
            self.assertGreater(report[0][f"{operation}_us"], 0)

    def test_list_filters_by_level(self) -> None:
        names = {row["set"] for row in json.loads(self.output("list --level 2 --json"))}
        self.assertEqual(names, {"sntrup761", "ntrulpr761"})

    def test_every_command_has_an_example_that_works(self) -> None:
        Path("letter.txt").write_text("Dear Alice")
        for name in re.findall(r"^  (\w+)  ", self.output("--help"), re.M):
            example = self.output(f"{name} --help").split("Example:\n  ntru-kem ")[1]
            if name == "pubkey":
                Path("alice.pub").unlink()
            line, *quoted = example.strip().rstrip('"').split('"')
            self.output(line, *quoted)
        self.assertLessEqual({"alice.key", "alice.pub", "message.ct"}, set(self.files()))
        self.assertRegex(self.output("--version"), r"ntru-kem \d+\.\d+\.\d+")

    def test_slips_get_a_cure(self) -> None:
        self.assert_refused("keygne", "did you mean keygen?")
        self.assert_refused("demo -p sntrup761 --engin ntl", "did you mean --engine?")
        self.assert_refused("demo -p ntru-hps n=557 q=2048", "in quotes")
        self.assert_refused("keygen -p sntrup761 --pk pk", "--sk is missing")
        self.assert_refused("kat -p sntrup761 --count -1", "whole number")
        self.assert_refused("demo -p sntrup761 --seed xyz", "hex digits")
        self.assert_refused("info -p \x1b[2J.toml", "\\x1b[2J.toml: cannot read")
