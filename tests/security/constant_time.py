"""No branch, address or division of the built library depends on a secret."""

import os
import platform
import re
import subprocess
import sys
import unittest

from programs import BUILD

PROGRAM = str(BUILD / "tests" / "secret_paths")
SETS = "all" if os.environ.get("NTRU_FULL_TESTS") else "quick"
VALGRIND = ["valgrind", "--quiet", "--error-exitcode=1", "--leak-check=no"]


def run(command: list[str], isa: str, stdin: str = "") -> subprocess.CompletedProcess[str]:
    environment = {**os.environ, "NTRU_ISA": isa}
    return subprocess.run(
        command, input=stdin, env=environment, capture_output=True, text=True, check=False
    )


@unittest.skipIf(
    sys.maxsize < 2**32 and platform.machine().startswith(("arm", "aarch")),
    "valgrind does not work on 32-bit Raspberry Pi OS: use the 64-bit one",
)
class ConstantTime(unittest.TestCase):
    def setUp(self) -> None:
        # Asked outside valgrind, so that a back end which it cannot run fails and is not left out.
        self.isas = subprocess.check_output([PROGRAM, "isas"], text=True).split()
        self.families = set(subprocess.check_output([PROGRAM, "families"], text=True).split())

    def assert_clean(self, command: list[str], stdin: str = "") -> None:
        for isa in self.isas:
            result = run(command, isa, stdin)
            self.assertEqual(result.returncode, 0, f"{result.stdout}{result.stderr[:6000]}")
            family_of_each_set = re.findall(rf"^(\S+) .* on {isa}$", result.stdout, re.M)
            self.assertEqual(set(family_of_each_set), self.families)
            self.assertGreaterEqual(len(family_of_each_set), 12)

    def assert_caught(self, command: list[str], report: str, stdin: str = "") -> None:
        result = run(command, self.isas[-1], stdin)
        self.assertEqual(result.returncode, 1, result.stderr)
        self.assertIn(report, result.stderr)

    def test_no_branch_or_address_depends_on_a_secret(self) -> None:
        self.assert_clean([*VALGRIND, PROGRAM, "taint", SETS])

    def test_a_planted_branch_and_a_planted_index_are_caught(self) -> None:
        for leak, report in {"branch": "Conditional jump", "index": "Use of uninit"}.items():
            self.assert_caught([*VALGRIND, PROGRAM, "taint", "quick", leak], report)

    @unittest.skipUnless(platform.machine() == "x86_64", "the breakpoints are for x86-64")
    def test_no_division_depends_on_a_secret_but_a_planted_one(self) -> None:
        code = subprocess.check_output(["objdump", "-d", "--no-show-raw-insn", PROGRAM], text=True)
        sites = "\n".join(re.findall(r"^ *([0-9a-f]+):\ti?div[bwlq]?\s", code, re.M))
        self.assert_clean([PROGRAM, "divisions", SETS], sites)
        self.assert_caught([PROGRAM, "divisions", "quick", "division"], "on a secret", sites)
