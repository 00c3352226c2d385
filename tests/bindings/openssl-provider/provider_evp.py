"""The provider's KEMs through OpenSSL's EVP functions, in a library context of their own."""

import ctypes
from ctypes import byref, c_size_t, c_void_p, create_string_buffer
from pathlib import Path

from programs import ProgramTest
from provider import MODULE

crypto = ctypes.CDLL("libcrypto.so.3")


def make(function: str, *arguments: object) -> c_void_p:
    getattr(crypto, function).restype = c_void_p
    return c_void_p(getattr(crypto, function)(*arguments))


class Evp(ProgramTest):
    program = "ntru-kem"

    def setUp(self) -> None:
        super().setUp()
        self.library = make("OSSL_LIB_CTX_new")
        self.addCleanup(crypto.OSSL_LIB_CTX_free, self.library)
        module = make("OSSL_PROVIDER_load", self.library, bytes(MODULE))
        self.addCleanup(crypto.OSSL_PROVIDER_unload, module)
        self.output("keygen -p sntrup761 --pk pk --sk sk --format raw")

    def key_from(self, part: str, data: bytes) -> c_void_p:
        function = f"EVP_PKEY_new_raw_{part}_key_ex"
        key = make(function, self.library, b"sntrup761", None, data, c_size_t(len(data)))
        self.addCleanup(crypto.EVP_PKEY_free, key)
        return key

    def begin(self, operation: str, key: c_void_p) -> c_void_p:
        context = make("EVP_PKEY_CTX_new_from_pkey", self.library, key, None)
        self.addCleanup(crypto.EVP_PKEY_CTX_free, context)
        self.assertEqual(getattr(crypto, f"EVP_PKEY_{operation}_init")(context, None), 1)
        return context

    def test_raw_keys_exchange_secrets_both_ways_with_the_program(self) -> None:
        public = self.key_from("public", Path("pk").read_bytes())
        secret = self.key_from("private", Path("sk").read_bytes())
        self.assertEqual(crypto.EVP_PKEY_eq(public, secret), 1)

        ct, ss = create_string_buffer(1039), create_string_buffer(32)
        outputs = ct, byref(c_size_t(1039)), ss, byref(c_size_t(32))
        self.assertEqual(
            crypto.EVP_PKEY_encapsulate(self.begin("encapsulate", public), *outputs), 1
        )
        Path("ct").write_bytes(ct.raw)
        self.assertEqual(bytes.fromhex(self.output("decaps -p sntrup761 --sk sk --ct ct")), ss.raw)

        sent = self.output("encaps -p sntrup761 --pk pk --ct ct --format raw --force")
        theirs = Path("ct").read_bytes(), c_size_t(1039)
        for key, room, status in ((secret, 31, 0), (public, 32, 0), (secret, 32, 1)):
            context = self.begin("decapsulate", key)
            size = c_size_t(room)
            self.assertEqual(crypto.EVP_PKEY_decapsulate(context, ss, byref(size), *theirs), status)
        self.assertEqual(ss.raw, bytes.fromhex(sent))

    def test_a_damaged_key_is_refused(self) -> None:
        self.assertFalse(self.key_from("public", Path("pk").read_bytes()[1:]))
        self.assertFalse(self.key_from("private", bytes(100) + Path("sk").read_bytes()[100:]))
