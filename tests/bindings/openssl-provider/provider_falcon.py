"""The provider's Falcon keys, signatures and certificates, which OpenSSL 3.0 can use too."""

from pathlib import Path

from provider import ProviderTest


class Falcon(ProviderTest):
    program = "ntru-sign"

    def test_a_chain_made_by_req_verifies_and_an_altered_one_does_not(self) -> None:
        self.make_chain("falcon1024", "falcon512")
        self.assertIn("OK", self.openssl("verify -check_ss_sig -CAfile root.crt server.crt"))
        text = self.openssl("x509 -in server.crt -text -noout")
        self.assertIn("Signature Algorithm: falcon1024", text)
        self.assertIn("falcon512 Public-Key", text)

        self.openssl("x509 -in server.crt -outform der -out server.der")
        Path("altered.der").write_bytes(
            Path("server.der").read_bytes().replace(b"server", b"sender")
        )
        self.assert_says(
            self.try_openssl("verify -CAfile root.crt altered.der"), 2, "signature failure"
        )

    def test_keys_have_the_layout_and_identifiers_of_oqs_provider(self) -> None:
        layouts = {
            "falcon512": ("3082038f300706052bce0f030b0382038200", 897, 1281),
            "falcon1024": ("3082070f300706052bce0f030e0382070200", 1793, 2305),
        }
        for name, (header, public_size, secret_size) in layouts.items():
            self.openssl(f"genpkey -algorithm {name} -out key.pem")
            self.openssl("pkey -in key.pem -pubout -outform der -out public.der")
            public = Path("public.der").read_bytes()
            self.assertEqual(public[:-public_size].hex(), header)

            self.openssl("asn1parse -in key.pem -noout -out secret.der")
            secret = Path("secret.der").read_bytes()
            self.assertEqual(secret[4:16].hex(), "020100" + header[8:26])
            self.assertEqual(len(secret), 24 + secret_size + public_size)
            self.assertEqual(secret[-public_size:], public[-public_size:])

    def test_signatures_pass_both_ways_with_ntru_sign(self) -> None:
        Path("message").write_bytes(b"attack at dawn" * 1000)
        self.openssl("genpkey -algorithm falcon512 -out key.pem")
        self.openssl("asn1parse -in key.pem -noout -out key.der")
        self.openssl("pkey -in key.pem -pubout -out public.pem")
        Path("sk").write_bytes(Path("key.der").read_bytes()[24:-897])
        Path("pk").write_bytes(Path("key.der").read_bytes()[-897:])

        self.openssl("pkeyutl -sign -rawin -inkey key.pem -in message -out theirs")
        self.output("verify -p falcon512 --pk pk --sig theirs message")
        self.output("sign -p falcon512 --sk sk --sig ours --format raw message")
        check = "pkeyutl -verify -rawin -pubin -inkey public.pem -sigfile ours -in"
        self.assertIn("Verified Successfully", self.openssl(f"{check} message"))
        self.assertEqual(self.try_openssl(f"{check} pk").returncode, 1)

    def test_a_key_with_a_password_is_encrypted(self) -> None:
        self.openssl("genpkey -algorithm falcon512 -aes-256-cbc -pass pass:sesame -out key.pem")
        self.assertIn("BEGIN ENCRYPTED PRIVATE KEY", Path("key.pem").read_text())
        self.assertIn(
            "is valid", self.openssl("pkey -in key.pem -passin pass:sesame -check -noout")
        )
        self.assertEqual(self.try_openssl("pkey -in key.pem -passin pass:wrong").returncode, 1)

    def test_a_damaged_key_is_refused(self) -> None:
        self.openssl("genpkey -algorithm falcon512 -out key.pem")
        self.openssl("asn1parse -in key.pem -noout -out key.der")
        key = Path("key.der").read_bytes()
        self.openssl("pkey -inform der -noout", key)
        flipped = [key[:i] + bytes([key[i] ^ 1]) + key[i + 1 :] for i in (3, 23, 24, 500, 2000)]
        for damaged in (*flipped, key[:3], key[:-1]):
            self.assertEqual(self.try_openssl("pkey -inform der -noout", damaged).returncode, 1)
