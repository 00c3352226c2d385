"""The sources compile with every fmt from 9 on, though CI has only one.

fmt 11 moved `join` to <fmt/ranges.h>, and fmt 12 took `format` out of <fmt/core.h>.
"""

import unittest

from programs import SOURCE


class FmtHeaders(unittest.TestCase):
    def test_each_source_includes_what_it_uses(self):
        folders = (path for path in SOURCE.iterdir() if path.name != "build")
        texts = {path: path.read_text() for top in folders for path in top.glob("**/*.[ch]pp")}
        for name, header in ("fmt::format", "<fmt/format.h>"), ("fmt::join", "<fmt/ranges.h>"):
            users = [path for path, text in texts.items() if name in text]
            self.assertTrue(users)
            self.assertEqual([path for path in users if header not in texts[path]], [], header)
