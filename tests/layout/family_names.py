"""A family's code stays in its folder of src/families."""

import re
import unittest

from programs import SOURCE

SOURCES = SOURCE / "src"


def files_that_name(word: str) -> set[str]:
    """`ees`, `ees443ep1`, `EesValues` and `EES` count, but not "agrees"."""
    name = re.compile(
        rf"(?<![A-Za-z])({word}|{word.upper()})(?![a-z])|{word.capitalize()}(?![a-z])"
    )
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
