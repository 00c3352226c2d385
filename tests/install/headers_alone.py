"""Each installed header is enough for its own declarations."""

import os
import re
import subprocess
import unittest

from programs import SOURCE

HEADERS = sorted((SOURCE / "include" / "ntru").glob("*.hpp"))

# Users never hold one of these.
OPAQUE = {"Access", "Element", "SetData", "SignatureScheme", "Structure", "TextbookValues"}


def use_of(text: str) -> str:
    """C++ that needs the whole of each type that the header names or promises to throw."""
    code = re.sub(r"//.*", "", text)
    announced = set(re.findall(r"^(?:class|struct) (\w+);", code, re.M)) - OPAQUE
    types = announced | set(re.findall(r"NTL::\w+", code))
    if re.search(r"//.*\b[Tt]hrows?\b", text):
        types.add("Error")
    checks = "".join(f"static_assert(sizeof({name}) > 0);\n" for name in sorted(types))
    return f"namespace NTL {{}}\nnamespace ntru {{\nusing namespace NTL;\n{checks}}}\n"


class HeadersAlone(unittest.TestCase):
    def test_each_compiles_alone_and_completes_its_types(self) -> None:
        self.assertGreater(len(HEADERS), 20)
        compiler = [os.environ.get("CXX", "c++"), "-std=c++20", "-fsyntax-only", "-xc++", "-"]
        for header in HEADERS:
            with self.subTest(header.name):
                result = subprocess.run(
                    [*compiler, f"-I{SOURCE}/include"],
                    input=f"#include <ntru/{header.name}>\n{use_of(header.read_text())}",
                    capture_output=True,
                    text=True,
                    check=False,
                )
                self.assertEqual(result.returncode, 0, result.stderr)
