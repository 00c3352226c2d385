"""A target sees the headers of the layers that it names, and no others."""

import json
import shlex
import subprocess
import unittest

from programs import BUILD

COMMANDS = BUILD / "compile_commands.json"


def flags_of(target: str) -> list[str]:
    """The command that compiles one of the target's sources, without its input and output."""
    entries = json.loads(COMMANDS.read_text())
    command = next(e["command"] for e in entries if f"/{target}.dir/" in e["command"])
    words = shlex.split(command)
    return words[: words.index("-o")]


@unittest.skipUnless(COMMANDS.exists(), "this build does not export its compile commands")
class Layers(unittest.TestCase):
    def including(self, header: str, target: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [*flags_of(target), "-fsyntax-only", "-xc++", "-"],
            input=f'#include "{header}"\n',
            cwd=BUILD,
            capture_output=True,
            text=True,
            check=False,
        )

    def assert_seen_only_by(self, header: str, names_it: str, does_not: str) -> None:
        control = self.including(header, names_it)
        self.assertEqual(control.returncode, 0, control.stderr)
        refused = self.including(header, does_not)
        self.assertNotEqual(refused.returncode, 0)
        self.assertIn(header, refused.stderr)

    def test_a_reference_engine_cannot_include_the_kernels(self) -> None:
        control = self.including("core/words.hpp", "ntru_newhope_ntl")
        self.assertEqual(control.returncode, 0, control.stderr)
        self.assert_seen_only_by("kernels/wrap.hpp", "ntru_catalogue", "ntru_newhope_ntl")

    def test_a_family_cannot_include_another_unless_it_names_it(self) -> None:
        header = "families/newhope/rules.hpp"
        self.assert_seen_only_by(header, "ntru_rlwe_exchange_rules", "ntru_ees_rules")

    def test_a_layer_cannot_include_a_public_header_of_one_above_it(self) -> None:
        self.assert_seen_only_by("ntru/scheme.hpp", "ntru_scheme", "ntru_params")
