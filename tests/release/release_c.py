"""A program that was linked against the release's C library finds all that it needs in today's."""

import subprocess
import unittest

from programs import exported_symbols
from release import built

FUNCTIONS = """decapsulate encapsulate generate_keys last_error scheme_free scheme_labels
scheme_load scheme_name scheme_new scheme_parameters sign size verify version wipe""".split()


class CLibrary(unittest.TestCase):
    def test_the_library_keeps_its_name_and_its_symbols_versions(self) -> None:
        library = built("lib/libntru-c.so", "C")
        headers = subprocess.check_output(["objdump", "-p", library], text=True)
        self.assertRegex(headers, r"SONAME +libntru-c\.so\.1\n")
        symbols = {symbol.replace("@@", "@") for symbol in exported_symbols(library)}
        self.assertLessEqual({f"ntru_{name}@NTRU_1.0" for name in FUNCTIONS}, symbols)
