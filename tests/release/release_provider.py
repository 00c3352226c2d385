"""The provider opens the release's key and certificate, and keeps its code points."""

from pathlib import Path

from release import ReleaseTest, built, first_share, openssl, recorded

OWN_SETS = """\
openssl_conf = init
[init]
providers = providers
[providers]
ntru = ntru_provider
[ntru_provider]
module = {module}
activate = 1
sets = 0xfec0 old/params/ntru-hps.toml; 0xfec2 overstretched.toml
"""


class Provider(ReleaseTest):
    def setUp(self) -> None:
        self.module = built("lib/ntru.so", "PROVIDER")
        super().setUp()

    def test_the_certificate_and_the_signature_verify_and_the_key_signs(self) -> None:
        certificate = "old/provider/crt.pem"
        said = openssl(f"verify -check_ss_sig -no_check_time -CAfile {certificate} {certificate}")
        self.assertIn(": OK", said)
        openssl("pkeyutl -sign -rawin -inkey old/provider/key.pem -in old/message.txt -out sig")
        for signature in ("old/provider/sig", "sig"):
            check = f"pkeyutl -verify -rawin -certin -inkey {certificate} -in old/message.txt"
            self.assertIn("Verified Successfully", openssl(f"{check} -sigfile {signature}"))

    def test_the_key_is_written_as_before(self) -> None:
        openssl("pkey -in old/provider/key.pem -out key.pem")
        self.assert_same_file("key.pem", "provider/key.pem")

    def test_each_group_keeps_its_code_point_and_the_length_of_its_share(self) -> None:
        for group, share in recorded("provider/groups").items():
            self.assertEqual(first_share(group), share, group)

    def test_sets_of_ones_own_load_at_their_code_points(self) -> None:
        Path("overstretched.toml").write_text('family = "ntru-hps"\nn = 653\nq = 65536\nw = 434\n')
        Path("own.cnf").write_text(OWN_SETS.format(module=self.module))
        self.assertEqual(first_share("my-hps", "own.cnf"), [0xFEC0, 765])
        self.assertEqual(first_share("x25519_overstretched", "own.cnf"), [0xFEC3, 32 + 1304])
