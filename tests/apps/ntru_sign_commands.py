"""ntru-sign as a user runs it."""

import json
import resource
import subprocess
from pathlib import Path

from programs import SANITIZED, SOURCE, ProgramTest

VALID = "The signature is valid.\n"


def limit_memory() -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (32 << 20, 32 << 20))


class Sign(ProgramTest):
    program = "ntru-sign"

    def setUp(self) -> None:
        super().setUp()
        self.output("keygen -p falcon512 --pk a.pub --sk a.key --seed 01")
        Path("text").write_bytes(b"a message\n")

    def test_a_signature_holds_for_its_own_message_and_key_alone(self) -> None:
        self.output("sign --sk a.key --sig sig text")
        self.assertIn("BEGIN NTRU SIGNATURE", Path("sig").read_text())
        self.assertEqual(self.output("verify --pk a.pub --sig sig", stdin=b"a message\n"), VALID)
        self.assert_says(self.attempt("verify --pk a.pub --sig sig"), 1, "sig:", "does not match")
        made = self.attempt("keygen -p falcon512 --pk b.pub --sk b.key")
        self.assert_says(made, 0, "not constant time")
        result = self.attempt("verify --pk b.pub --sig sig text --json")
        self.assertEqual((result.returncode, json.loads(result.stdout)["valid"]), (1, False))
        self.assertEqual(self.output("pubkey --sk a.key --pk -"), Path("a.pub").read_text())

    def test_every_form_and_format_verifies(self) -> None:
        for form, kind in (("compressed", "hex"), ("padded", "raw"), ("compressed", "raw")):
            self.output(f"sign --sk a.key --sig sig text --force --form {form} --format {kind}")
            self.assertEqual(self.output("verify --pk a.pub --sig sig text"), VALID)
        self.output("sign --sk a.key --sig sig text --force --format raw --seed 01")
        self.output("convert sig padded -p falcon512 --format raw --form padded")
        self.assertEqual(Path("padded").read_bytes(), Path("sig").read_bytes().ljust(666, b"\0"))
        Path("odd").write_bytes(Path("padded").read_bytes() + b"\0")
        self.assert_says(self.attempt("verify --pk a.pub --sig odd text"), 1, "padded form", "666")

    def test_a_signed_message_and_a_signature_are_told_apart(self) -> None:
        Path("long").write_bytes(bytes(500))
        for message, status in (("text", 1), ("long", 2)):
            self.output(f"sign --sk a.key --sig sm --form nist --force {message}")
            self.assertEqual(self.output("verify --pk a.pub --sig sm --form nist --inside"), VALID)
            piped = self.attempt("verify --pk a.pub --sig sm --form nist", stdin=b"another")
            self.assert_says(piped, 1, "another message", "--inside")
            result = self.attempt(f"verify --pk a.pub --sig sm {message}")
            self.assert_says(result, status, "NIST's signed message", "--form nist")
        result = self.attempt("verify --pk a.pub --sig sm --form nist text")
        self.assert_says(result, 1, "another message")
        self.output("sign --sk a.key --sig sig text --format raw")
        self.assert_says(self.attempt("verify --pk a.pub --sig sig --form nist"), 1, "detached")

    def test_a_file_larger_than_the_memory_allowed_is_streamed(self) -> None:
        if SANITIZED:
            self.skipTest("a sanitizer needs its address space")
        with Path("large").open("wb") as large:
            large.truncate(48 << 20)
        for line in ("sign --sk a.key --sig sig large", "verify --pk a.pub --sig sig large"):
            self.assert_says(self.attempt(line, prepare=limit_memory), 0)
        with Path("large").open("ab") as large:
            large.write(b"\0")
        self.assert_says(self.attempt("verify --pk a.pub --sig sig large"), 1)
        self.assert_refused("sign --sk a.key --sig sm --form nist large", "large:", "detached")

    def test_mistakes_are_refused_and_lose_no_file(self) -> None:
        self.output("sign --sk a.key --sig sig text")
        self.output("keygen -p falcon1024 --pk big.pub --sk big.key")
        Path("bad.pub").write_bytes(b"\x09" + b"\xff" * 896)
        Path("bad.key").write_bytes(b"\x59" + b"\x01" * 1280)
        for line, phrase in {
            "sign --sk a.key --sig sig text": "--force",
            "sign --sk a.key --sig text text --force": "text",
            "sign --sk a.pub --sig new text": "not a secret key",
            "sign --sk a.key --sig new missing": "missing: cannot read",
            "sign --sk - --sig new": "standard input",
            "sign --sk bad.key -p falcon512 --sig new text": "bad.key: it is not a sound secret",
            "sign --sk a.key --sig new text --engine ntl": "no ntl engine",
            "verify --pk bad.pub -p falcon512 --sig sig text": "bad.pub: it is not a sound public",
            "verify --pk big.pub --sig sig text": "not of falcon1024",
            "verify --pk a.pub --sig a.pub text": "not a signature",
            "convert a.pub new --form padded": "only a signature",
            "keygen -p sntrup761 --pk new --sk newer": "ntru-kem",
            "keygen -p fn-dsa-512 --pk new --sk newer": "incompatible",
        }.items():
            with self.subTest(line):
                self.assert_refused(line, phrase)
        kem = [self.command("")[0].replace("ntru-sign", "ntru-kem"), "demo", "-p", "falcon512"]
        self.assert_says(subprocess.run(kem, capture_output=True, check=False), 2, "ntru-sign")

    def test_the_example_is_a_labelled_toy_in_every_command(self) -> None:
        example = str(SOURCE / "params" / "examples" / "falcon.toml")
        self.assert_says(self.attempt("keygen --pk t.pub --sk t.key -p", example), 0, "toy")
        self.assert_says(self.attempt("sign --sk t.key --sig sig text"), 0, "toy")
        self.assert_says(self.attempt("verify --pk t.pub --sig sig text"), 0, "toy")

    def test_known_answers_check_and_a_changed_field_is_named(self) -> None:
        records = self.output("kat -p falcon512 --count 2")
        check = "kat -p falcon512 --check -"
        self.assertIn("2 records match", self.output(check, stdin=records.encode()))
        for old, new, field in (("mlen = 66", "mlen = 67", "mlen"), ("msg = D8", "msg = D9", "sm")):
            changed = records.replace(old, new, 1).encode()
            self.assert_says(self.attempt(check, stdin=changed), 1, f"differs in {field} ")

    def test_speed_and_list_report_the_signature_sets(self) -> None:
        (row,) = json.loads(self.output("speed -p falcon512 --milliseconds 1 --json"))
        self.assertLess(row["verify_us"], row["keygen_us"])
        self.assertNotIn("ntrusign", self.output("speed --milliseconds 1"))
        self.assertIn("bliss1 (superseded, toy)", self.output("speed -p bliss1 --milliseconds 1"))
        sizes = {s["set"]: s["signature_bytes"] for s in json.loads(self.output("list --json"))}
        self.assertLessEqual({"falcon512": 666, "falcon1024": 1280}.items(), sizes.items())

    def test_info_gives_the_sizes_and_what_is_not_constant_time(self) -> None:
        text = self.output("info -p falcon512")
        self.assertRegex(text, r"padded signature +666 bytes")
        self.assertIn("key generation is not constant time", text)
        self.assertIn("ntl, not constant time", self.output("info -p bliss1"))
        report = json.loads(self.output("info -p falcon1024 --json"))
        self.assertEqual((report["public_key_bytes"], report["nist_level"]), (1793, 5))
        self.assert_refused("info -p sntrup761", "ntru-kem")

    def test_a_signed_message_that_powershell_saved_is_named_as_such(self) -> None:
        self.output("sign --sk a.key --sig sm --form nist text")
        Path("sm").write_text(Path("sm").read_bytes().decode("cp437"), "utf-16")
        result = self.attempt("verify --pk a.pub --sig sm --form nist text")
        self.assert_says(result, 1, "sm:", "PowerShell")
