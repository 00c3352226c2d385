"""CTest never counts a skip as a pass, and fails one that this build does not expect.

Each planted test gets the properties that CTest reports for a real test of its kind.
"""

import json
import re
import subprocess
from pathlib import Path
from typing import Any

from programs import BUILD, ProgramTest

# tests/ExpectedSkips.cmake has this reason in every build, and no real test gives it.
EXPECTED = "no skip is expected here"

PYTHON_CASES = """\
import unittest
{prologue}
class Planted(unittest.TestCase):
    def test_first(self): {first}
    def test_second(self): {second}
"""


def ctest(*arguments: str) -> str:
    return subprocess.run(["ctest", *arguments], capture_output=True, text=True).stdout


def quoted(value: Any) -> str:
    text = ";".join(value) if isinstance(value, list) else str(value)
    return f"[==[{text}]==]"


def outcomes(commands: dict[str, list[str]], model: Any) -> dict[str, str]:
    """What CTest says of each command, when it has the properties of the test `model`."""
    properties = " ".join(
        f"{each['name']} {quoted(each['value'])}"
        for each in model["properties"]
        if each["name"] != "WORKING_DIRECTORY"
    )
    Path("CTestTestfile.cmake").write_text(
        "".join(
            f"add_test({name} {' '.join(map(quoted, command))})\n"
            f"set_tests_properties({name} PROPERTIES {properties})\n"
            for name, command in commands.items()
        )
    )
    return dict(re.findall(r"Test +#\d+: (\w+) [.* ]+(\w+)", ctest()))


class PlantedSkips(ProgramTest):
    def real_test(self, folder: str, name: str) -> Any:
        Path("CTestTestfile.cmake").write_text(f"subdirs({quoted(BUILD / 'tests' / folder)})")
        return json.loads(ctest("--show-only=json-v1", "-R", name))["tests"][0]

    def test_python_skips_fail_unless_they_are_expected_and_then_show(self) -> None:
        skip, expected = "self.skipTest('planted')", f"self.skipTest('{EXPECTED}')"
        whole_class = "def setUpModule(): raise unittest.SkipTest('planted')"
        cases = {
            "passes": ("", "pass", "pass", "Passed"),
            "unexpected": ("", "pass", skip, "Failed"),
            "expected": ("", "pass", expected, "Skipped"),
            "expected_and_unexpected": ("", expected, skip, "Failed"),
            "expected_and_failing": ("", expected, "self.fail()", "Failed"),
            "in_set_up": (whole_class, "pass", "pass", "Failed"),
            "on_import": ("raise unittest.SkipTest('planted')", "pass", "pass", "Failed"),
            "expected_on_import": (f"raise unittest.SkipTest('{EXPECTED}')", "0", "0", "Skipped"),
        }
        for name, (prologue, first, second, _) in cases.items():
            text = PYTHON_CASES.format(prologue=prologue, first=first, second=second)
            Path(f"{name}.py").write_text(text)
        Path("empty.py").touch()
        wanted = {name: case[-1] for name, case in cases.items()} | {"empty": "Failed"}

        # The pinned release gives its bindings' tests a pattern for skips of its own.
        for folder, real in ("simd", "confined_instructions"), ("release", "release_java"):
            with self.subTest(real):
                model = self.real_test(folder, real)
                commands = {name: [*model["command"][:-1], name] for name in wanted}
                self.assertEqual(outcomes(commands, model), wanted)

    def test_googletest_skips_fail_unless_they_are_expected_and_then_show(self) -> None:
        wanted = {"passes": "Passed", "unexpected": "Failed", "expected": "Skipped"}
        program = str(BUILD / "tests" / "planted_skips")
        commands = {name: [program, f"--gtest_filter=Planted.{name}"] for name in wanted}
        self.assertEqual(outcomes(commands, self.real_test("kernels", "Product")), wanted)
