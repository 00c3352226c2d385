"""A family's code stays in its folder of src/families."""

import re
import unittest

from programs import SOURCE

SOURCES = SOURCE / "src"


def files_that_name(word: str) -> set[str]:
    """`falcon`, `falcon512` and `FalconValues` count. "Falcon" in a sentence does not."""
    name = re.compile(rf"(?<![A-Za-z]){word}(?![a-z])|{word.capitalize()}[A-Z]")
    files = (path for path in SOURCES.rglob("*") if path.is_file())
    return {str(path.relative_to(SOURCES)) for path in files if name.search(path.read_text())}


class FamilyNames(unittest.TestCase):
    def test_each_is_in_at_most_two_files_outside_its_folder(self) -> None:
        for word in "ees", "falcon":
            with self.subTest(word):
                found = files_that_name(word)
                outside = {path for path in found if not path.startswith(f"families/{word}/")}
                self.assertIn("catalogue/families.txt", outside)
                self.assertLessEqual(len(outside), 2, outside)
