"""The programs word each cure as an option or a command, never as C++."""

from pathlib import Path

from programs import ProgramTest


class Cures(ProgramTest):
    def assert_cure(self, command: str, cure: str) -> None:
        self.program, line = command.split(" ", 1)
        result = self.attempt(line)
        self.assertEqual(result.returncode, 2, result.stderr)
        self.assertIn(cure, result.stderr.decode().splitlines()[-1])
        self.assertNotRegex(result.stderr.decode(), r"::|ParameterSet|Signer|Content|encrypt_file")

    def test_each_code_gets_a_cure_that_can_be_typed(self) -> None:
        self.program = "ntru-kem"
        self.output("keygen -p ntruhps2048509 --pk raw --sk sk --format raw")
        self.output("keygen -p ees439ep1 --pk ees.pub --sk ees.key")
        Path("long").write_bytes(bytes(200))
        for command, cure in (
            ("ntru-kem keygen -p sntrup761 --pk new --sk sk", "--force"),
            ("ntru-kem encaps --pk raw --ct ct", "with -p"),
            ("ntru-kem convert -p ntruhps2048509 raw out", "--type"),
            ("ntru-kem demo -p nothing", "`ntru-kem list`"),
            ("ntru-kem demo -p falcon512", "use it with ntru-sign"),
            ("ntru-sign keygen -p sntrup761 --pk a --sk b", "use it with ntru-kem"),
            ("ntru-kem demo -p bcns15 --engine fast", "--engine ntl"),
            ("ntru-kem encrypt-message --pk ees.pub --ct ct long", "`ntru-kem encrypt`"),
        ):
            with self.subTest(command):
                self.assert_cure(command, cure)
