"""Files of sibling schemes, older versions and other libraries are read, or else recognised.

Each test makes its own input, and then also tries the real file where ../shared has it.
"""

import json
import re
from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path

from programs import SOURCE, ProgramTest

CASES = SOURCE.parent / "shared" / "cases"
NEWHOPE_1_0 = "newhope n=512 q=12289 version=1.0"
# The first secret in the known answers of PQClean's newhope512cca, before its domain separation.
NEWHOPE_1_0_SECRET = "5e350c90d29645d27128cfd0b5b210805f764f456cb2dffe75918d711ef1af7f"


def ours_then_real(case: str) -> Iterator[None]:
    yield
    if (CASES / case).exists():
        with chdir(CASES / case):
            yield


def with_other_seeds(records: str) -> str:
    return re.sub(r"seed = \w+", "seed = " + bytes(range(48)).hex(), records)


class Kems(ProgramTest):
    program = "ntru-kem"

    def test_newhope_1_0_is_named_and_then_passes(self):
        records = self.output("kat --count 1 -p", NEWHOPE_1_0)
        Path("kat.rsp").write_text(records)
        for part in "sk", "ct":
            Path(f"{part}.hex").write_text(re.search(rf"{part} = (\w+)", records)[1])
        for _ in ours_then_real("newhope-1.0-cca"):
            refusal = self.attempt("kat -p newhope512cca --check kat.rsp")
            self.assert_says(refusal, 1, "the file is of version 1.0", "version=1.0")
            for engine in "fast", "ntl":
                self.output(f"kat --engine {engine} --check kat.rsp -p", NEWHOPE_1_0)
                line = f"decaps --engine {engine} --sk sk.hex --ct ct.hex -p"
                self.assertEqual(self.output(line, NEWHOPE_1_0), NEWHOPE_1_0_SECRET + "\n")

    def test_only_version_1_0_stands_in_the_one_line_form(self):
        stored = "newhope n=512 q=12289 k=8 gamma=10968 transform=cca"
        for version, line in ("1.1", stored), ('"1.0"', stored + " version=1.0"):
            Path("s.toml").write_text(f'family="newhope"\nn=512\nq=12289\nversion={version}\n')
            self.assertEqual(json.loads(self.output("info --json -p s.toml"))["parameters"], line)

    def test_records_of_a_set_with_the_same_sizes_are_named(self):
        records = self.output("kat --count 1 -p hrss701-boringssl").encode()
        result = self.attempt("kat -p ntruhrss701 --check -", stdin=records)
        self.assert_says(result, 1, '"hrss701-boringssl"')

    def test_round_2_records_differ_only_in_their_replay(self):
        records = with_other_seeds(self.output("kat --count 2 -p ntruhps2048509"))
        Path("kat.rsp").write_text(records)
        line = "kat -p ntruhps2048509 --check kat.rsp"
        for _ in ours_then_real("kat-round-2"):
            self.assert_says(self.attempt(line), 1, "all decapsulate", "only the replay", "round 2")
        Path("kat.rsp").write_text(records.rstrip()[:-64] + "00" * 32)
        self.assertNotIn(b"round 2", self.attempt(line).stderr)

    def test_round_1_files_are_named_by_their_lengths(self):
        Path("sk.hex").write_text("5a" * 1600)
        for _ in ours_then_real("sntrup-round-1-files"):
            result = self.attempt("decaps -p sntrup761 --sk sk.hex --ct ct.hex")
            self.assert_says(result, 2, "sntrup4591761", "1218", "1600", "1047")
            self.assertNotIn(b"truncated", result.stderr)

    def test_keys_of_the_designers_ees_library_are_named(self):
        Path("ref.pub").write_bytes(bytes([1, 3, 0, 6, 16]) + bytes(1022))
        Path("ref.key").write_bytes(bytes([2, 3, 0, 6, 16]) + bytes(1115))
        for _ in ours_then_real("ees-reference-keys"):
            for line in "decrypt-message --sk ref.key --ct ref.ct", "encaps --pk ref.pub --ct no":
                self.assert_refused(line + " -p ees743ep1", "Security Innovation")

    def test_a_key_of_the_java_library_gets_a_warning(self):
        self.output("keygen -p ees1087ep2 --pk java.pub --sk sk --format raw --seed 01")
        Path("msg").write_text("hello")
        line = "encrypt-message -p EES1087EP2 --pk java.pub --ct - msg"
        self.assertEqual(self.attempt(line).stderr, b"")
        key = Path("java.pub").read_bytes()
        h = int.from_bytes(key[4:], "little")
        h += (h + 9) % 2048 - h % 2048
        Path("java.pub").write_bytes(key[:4] + h.to_bytes(len(key) - 4, "little"))
        for _ in ours_then_real("java-ntru-public-key"):
            self.assert_says(self.attempt(line), 0, "h(1) = 9", "tbuktu/ntru")

    def test_a_secret_key_of_the_java_library_is_named(self):
        Path("java.key").write_bytes(bytes.fromhex("043f080001") + bytes(216))
        for _ in ours_then_real("java-ntru-public-key"):
            line = "decrypt-message -p EES1087EP2 --sk java.key --ct java.ct"
            self.assert_refused(line, "tbuktu/ntru")

    def test_deprecated_sets_say_so_without_a_label(self):
        for name in "ees439ep1", "ees593ep1":
            self.assertIn("deprecated", self.output("info -p", name))
            self.assertEqual(json.loads(self.output("info --json -p", name))["labels"], [])

    def test_degenerate_keys_are_refused(self):
        self.output("keygen -p ntruhps2048677 --pk pk --sk sk --format raw")
        Path("letter").write_text("hello")
        half_written = Path("pk").read_bytes()[:512] + bytes(418)
        equal_coefficients = sum(5 << 11 * i for i in range(676)).to_bytes(930, "little")
        for key in bytes(930), b"\xff" * 930, half_written, equal_coefficients:
            Path("bad").write_bytes(key)
            for line in "encrypt -o sealed letter", "encaps --ct ct":
                self.assert_refused(line + " -p ntruhps2048677 --pk bad", "bad: it is degenerate")
        Path("bad").write_bytes(bytes(896))
        self.assert_refused("convert -p newhope512cpa bad out", "degenerate")

    def test_a_toys_sparse_public_key_is_not_degenerate(self):
        self.output(
            "keygen --pk pk --sk sk -p", "ntru-textbook n=251 q=128 form=1998 df=1 dg=1 dr=1"
        )
        self.output("encaps --pk pk --ct ct")


class Signatures(ProgramTest):
    program = "ntru-sign"

    def sign(self, name, form="compressed"):
        Path("msg").write_text("hello")
        self.output(f"keygen -p {name} --pk pub --sk key --format raw --seed 01 --force")
        self.output(f"sign -p {name} --sk key --sig sig --format raw --form {form} --force msg")

    def test_keys_without_their_first_byte_are_read(self):
        for name in "falcon1024", "falcon512":
            self.sign(name)
            public_key = Path("pub").read_bytes()
            Path("pub").write_bytes(public_key[:-1])
            self.assert_refused(f"verify -p {name} --pk pub --sig sig msg", "truncated")
            Path("pub").write_bytes(public_key[1:])
            Path("key").write_bytes(Path("key").read_bytes()[1:])
            derived = self.output(f"pubkey -p {name} --sk key --pk - --format hex")
            self.assertEqual(bytes.fromhex(derived), public_key)
        for _ in ours_then_real("falcon-key-without-header"):
            self.assertIn("is valid", self.output("verify -p falcon512 --pk pub --sig sig msg"))

    def test_a_zero_key_is_refused(self):
        self.sign("falcon512")
        Path("pub").write_bytes(b"\x09" + bytes(896))
        self.assert_refused("verify -p falcon512 --pk pub --sig sig msg", "degenerate")

    def test_deterministic_falcon_is_named(self):
        self.sign("falcon1024")
        Path("sig").write_bytes(b"\xba\x00" + Path("sig").read_bytes()[41:])
        for _ in ours_then_real("falcon-deterministic"):
            result = self.attempt("verify -p falcon1024 --pk pub --sig sig msg")
            self.assert_says(result, 1, "deterministic Falcon")

    def test_round_2_records_differ_only_in_their_replay(self):
        records = self.output("kat --count 2 -p falcon512")
        Path("falcon512.rsp").write_text(with_other_seeds(records))
        for _ in ours_then_real("kat-round-2"):
            result = self.attempt("kat -p falcon512 --check falcon512.rsp")
            self.assert_says(result, 1, "all verify", "only the replay", "round 2")

    def test_hex_may_begin_with_0x(self):
        self.sign("falcon512", "nist")
        parts = {"pub": Path("pub").read_bytes(), "sm": Path("sig").read_bytes()}
        line = "verify -p falcon512 --pk pub --sig sm --form nist --inside"
        for prefix, encoding in (" 0X", "utf-8-sig"), ("0x", "utf-16"), ("0x", "ascii"):
            for name, data in parts.items():
                Path(name).write_text(prefix + data.hex() + "\n", encoding)
            for _ in ours_then_real("hex-0x"):
                self.assertIn("is valid", self.output(line))
