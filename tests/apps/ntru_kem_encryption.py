"""encrypt and decrypt give the file back, or nothing."""

import hashlib
import os
import random
import resource
import signal
import subprocess
from pathlib import Path

from programs import SANITIZED, SOURCE, ProgramTest

FIXTURES = SOURCE / "tests" / "fixtures"
SET = b"sntrup p=761 q=4591 w=286"
HEADER = 11 + len(SET) + 1039
CHUNK = 65536
BOX = CHUNK + 16


def openssl(line: str, data: bytes) -> bytes:
    return subprocess.check_output(["openssl", *line.split()], input=data)


def seal(key: bytes, nonce: bytes, message: bytes) -> bytes:
    """RFC 8439, section 2.8, from its two parts."""
    stream = openssl(f"enc -chacha20 -K {key.hex()} -iv 00000000{nonce.hex()}", bytes(64) + message)
    body = stream[64:]
    padded = body + bytes(-len(body) % 16 + 8) + len(body).to_bytes(8, "little")
    return body + openssl(f"mac -binary -macopt hexkey:{stream[:32].hex()} Poly1305", padded)


class Encryption(ProgramTest):
    program = "ntru-kem"

    def setUp(self) -> None:
        super().setUp()
        self.output("keygen -p sntrup761 --pk pk --sk sk")

    def encrypted(self, content: bytes) -> bytes:
        result = self.attempt("encrypt --pk pk", stdin=content)
        self.assert_says(result, 0)
        return result.stdout

    def test_content_of_any_length_comes_back(self) -> None:
        for size in (0, 1, CHUNK - 1, CHUNK, CHUNK + 1, 3 * CHUNK):
            content = random.Random(size).randbytes(size)
            file = self.encrypted(content)
            self.assertEqual(len(file), HEADER + size + 16 * (size // CHUNK + 1))
            self.output("decrypt --sk sk -o out --force", stdin=file)
            self.assertEqual(Path("out").read_bytes(), content)
        self.assertEqual(Path("out").stat().st_mode & 0o077, 0)

    def test_every_cca_family_works(self) -> None:
        for name in ("ntruhps2048509", "ntruhrss701", "ntrulpr653", "newhope512cca"):
            self.output(f"keygen -p {name} --pk pk --sk sk --force")
            self.assertEqual(self.output("decrypt --sk sk", stdin=self.encrypted(b"hi")), "hi")

    def test_the_bytes_are_as_documented(self) -> None:
        content = random.Random(1).randbytes(CHUNK + 5)
        file = self.encrypted(content)
        header = b"ntru-enc\x01" + len(SET).to_bytes(2, "big") + SET + file[HEADER - 1039 : HEADER]
        secret = bytes.fromhex(self.output("decaps --sk sk --ct -", stdin=header[-1039:]))
        key = hashlib.shake_256(header + secret).digest(32)
        first = seal(key, bytes(12), content[:CHUNK])
        self.assertEqual(file, header + first + seal(key, bytes(10) + b"\1\1", content[CHUNK:]))

    def test_the_stored_key_and_file_of_version_1_still_open(self) -> None:
        text = self.output("decrypt --sk", str(FIXTURES / "v1.key"), str(FIXTURES / "v1.enc"))
        self.assertEqual(text, "".join(f"{number}\n" for number in range(1, 13001)))

    def test_any_change_gives_exit_1_and_no_file(self) -> None:
        file = self.encrypted(bytes(3 * CHUNK + 9))
        header, boxes = file[:HEADER], [file[i : i + BOX] for i in range(HEADER, len(file), BOX)]
        places = [*range(12), 30, 40, HEADER - 1, HEADER, HEADER + BOX - 1, HEADER + BOX]
        places += [HEADER + 3 * BOX, len(file) - 1]
        changed = [file[:i] for i in places]
        changed += [file[:i] + bytes([file[i] ^ 1]) + file[i + 1 :] for i in places]
        changed += [file + b"\n", file + boxes[3], file + file, self.encrypted(b"")[:HEADER] + file]
        for order in ((1, 0, 2, 3), (0, 2, 3), (0, 0, 1, 2, 3), (3,)):
            changed.append(header + b"".join(boxes[i] for i in order))
        for number, bad in enumerate(changed):
            with self.subTest(number):
                self.assert_says(self.attempt("decrypt --sk sk -o out", stdin=bad), 1, "\n  ")
                self.assertEqual(set(self.files()), {"pk", "sk"})

        Path("out").write_text("precious")
        self.assert_says(self.attempt("decrypt --sk sk -o out --force", stdin=file[:-1]), 1)
        self.assertEqual(Path("out").read_text(), "precious")
        piped = self.attempt("decrypt --sk sk", stdin=header + boxes[0] + boxes[2])
        self.assertEqual((piped.returncode, piped.stdout), (1, bytes(CHUNK)))

    def test_a_wrong_key_and_a_mangled_file_are_named(self) -> None:
        file = self.encrypted(b"hi")
        mangled = file.decode("latin-1").encode("utf-16")
        self.assert_says(self.attempt("decrypt --sk sk", stdin=mangled), 1, "PowerShell")
        for name, cause in {"sntrup761": "another key", "sntrup653": SET.decode()}.items():
            self.output(f"keygen -p {name} --pk pk --sk sk --force")
            self.assert_says(self.attempt("decrypt --sk sk", stdin=file), 1, cause)

    def test_labelled_sets_are_refused(self) -> None:
        for line, label in (
            ("newhope1024cpa", "cpa-only"),
            ("ntru-hrss n=101", "toy"),
            ("ntru-hrss n=701 q=512 allow_failures=true", "unreliable"),
        ):
            self.output("keygen --pk pk --sk sk --force -p", line)
            self.assert_refused("encrypt --pk pk -o out", "cannot protect a file", label)
            if label == "cpa-only":
                self.assert_refused("decrypt --sk sk -o out", "cannot protect a file", label)

    def test_no_fault_costs_a_file_or_leaves_part_of_one(self) -> None:
        Path("in").write_bytes(bytes(3 * CHUNK))
        self.assert_refused("encrypt --pk pk -o in in --force", "also the input in")
        self.assert_refused("decrypt --sk sk -o sk in --force", "also the input sk")
        self.assert_refused("encrypt --pk pk -o /dev/full in", "No space left")
        self.assert_refused("encrypt --pk pk .", "cannot read")
        self.assert_refused("encrypt --pk -", "only one")
        full = self.attempt(
            "encrypt --pk pk -o out in",
            prepare=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (BOX, BOX)),
        )
        self.assert_says(full, 2, "make room")
        for number in (signal.SIGTERM, signal.SIGKILL):
            command = self.command("encrypt --pk pk -o out")
            with subprocess.Popen(command, stdin=subprocess.PIPE) as process:
                assert process.stdin is not None
                process.stdin.write(bytes(20 * CHUNK))  # More than a pipe holds.
                process.send_signal(number)
                self.assertEqual(process.wait(timeout=30), -number)
        self.assertEqual(set(self.files()), {"pk", "sk", "in"})

    def test_a_large_file_passes_in_32_mib(self) -> None:
        if SANITIZED:
            self.skipTest("a sanitizer needs more memory than that")
        size = (2048 if os.environ.get("NTRU_FULL_TESTS") else 128) << 20
        program = self.command("")[0]
        # The cap is on all that is writable, in KiB.
        line = 'ulimit -d 32768; head -c "$1" /dev/zero | "$0" encrypt --pk pk'
        line += ' | "$0" decrypt --sk sk | wc -c'
        count = subprocess.check_output(["bash", "-o", "pipefail", "-c", line, program, str(size)])
        self.assertEqual(int(count), size)


class ShortMessages(ProgramTest):
    program = "ntru-kem"

    def setUp(self) -> None:
        super().setUp()
        self.output("keygen -p ees439ep1 --pk pk --sk sk")

    def test_the_shortest_and_the_longest_come_back(self) -> None:
        for message in ("", "x" * 65):
            self.output("encrypt-message --pk pk --ct ct --force", stdin=message.encode())
            self.assertEqual(self.output("decrypt-message --sk sk --ct ct"), message)

    def test_every_alteration_gives_one_error(self) -> None:
        self.output("encrypt-message --pk pk --ct ct --format raw", stdin=b"attack at dawn")
        sound = Path("ct").read_bytes()
        errors = set()
        for at in (0, 120, 125, 300, len(sound) - 2, len(sound) - 1):
            for bit in (0x01, 0x80):
                Path("ct").write_bytes(sound[:at] + bytes([sound[at] ^ bit]) + sound[at + 1 :])
                result = self.attempt("decrypt-message --sk sk --ct ct -o out")
                self.assert_says(result, 1, "altered")
                self.assertFalse(Path("out").exists())
                errors.add(result.stderr)
        self.assertEqual(len(errors), 1)

    def test_what_cannot_be_sent_is_refused_with_a_cure(self) -> None:
        self.assert_refused("encrypt-message --pk pk --ct ct /dev/zero", "at most 65 bytes")
        Path("raw").write_bytes(bytes(608))
        for command in ("encrypt-message --ct ct --pk", "encaps --ct ct --pk", "encrypt --pk"):
            self.assert_refused(f"{command} raw -p ees439ep1", "raw: ", "says n = 0")
        self.output("keygen -p sntrup761 --pk pk --sk sk --force")
        self.assert_refused("encrypt-message --pk pk --ct ct", "no short messages", "ntru-ees")
