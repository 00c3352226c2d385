"""ntru-compare tls. Only its bytes are tested, never its times."""

import json
from pathlib import Path

from programs import ProgramTest


class Handshakes(ProgramTest):
    program = "ntru-compare"

    def test_each_choice_sends_what_its_keys_and_ciphertexts_add(self) -> None:
        Path("mine.toml").write_text('family = "ntru-hps"\nn = 557\nq = 2048\n')
        printed = self.output("tls -p sntrup761 mine.toml SNTRUP-761 --handshakes 3 --out tls.json")
        rows = {row["set"]: row for row in json.loads(Path("tls.json").read_text())["sets"]}
        groups = "X25519 P-256 P-384 P-521 sntrup761 x25519_sntrup761 mine x25519_mine".split()
        names = [f"{group} + P-256" for group in groups]
        self.assertEqual(
            list(rows), names + [f"X25519 + {key}" for key in ("RSA-2048", "P-384", "P-521")]
        )

        plain = rows["mine + P-256"]["bytes"]  # Its key and its ciphertext have 765 bytes each.
        for group, client, server in (("sntrup761", 1158, 1039), ("x25519_mine", 797, 797)):
            sent = rows[f"{group} + P-256"]["bytes"]
            self.assertEqual(sent["client_sent"] - plain["client_sent"], client - 765)
            # An ECDSA signature's length varies a little.
            self.assertAlmostEqual(
                sent["server_sent"] - plain["server_sent"], server - 765, delta=3
            )
        self.assertGreater(rows["X25519 + RSA-2048"]["bytes"]["certificate"], 2 * 256)

        for name, row in rows.items():
            self.assertEqual(row["contenders"][0]["measurements"][0]["runs"], 3)
            self.assertIn(name, printed)
        self.assertIn("| X25519 + P-521 | 3 |", self.output("report tls.json --format md"))
        self.assertIn("TLS 1.3 handshakes", self.output("report tls.json"))

    def test_a_set_that_is_no_group_is_refused(self) -> None:
        self.assert_refused("tls -p newhope512cpa", "labelled cpa-only")
        self.assert_refused("tls --handshakes 0", "--handshakes")
