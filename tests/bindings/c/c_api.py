"""ntru.h, called as C calls it."""

import ctypes
import re
import threading
from pathlib import Path

from programs import BUILD, SOURCE, ProgramTest, exported_symbols

LIBRARY = BUILD / "lib" / "libntru-c.so.1"
OK, BAD_ARGUMENT, BAD_LENGTH, BAD_SET, BAD_SIGNATURE, NO_MEMORY, FAILED = range(7)

c = ctypes.CDLL(str(LIBRARY))
for text_function in ("last_error", "scheme_name", "scheme_parameters", "scheme_labels", "version"):
    getattr(c, f"ntru_{text_function}").restype = ctypes.c_char_p
c.ntru_size.restype = ctypes.c_size_t

Buffer = ctypes.Array[ctypes.c_char]
room = ctypes.create_string_buffer


def each_with_size(*buffers: Buffer | bytes) -> list[object]:
    return [part for buffer in buffers for part in (buffer, ctypes.c_size_t(len(buffer)))]


class CApi(ProgramTest):
    program = "ntru-kem"

    def scheme(self, text: bytes, create: str = "ntru_scheme_new") -> ctypes.c_void_p:
        scheme = ctypes.c_void_p()
        self.assertEqual(getattr(c, create)(ctypes.byref(scheme), text), OK, c.ntru_last_error())
        self.addCleanup(c.ntru_scheme_free, scheme)
        return scheme

    def assert_fails(self, status: int, expected: int, phrase: str) -> None:
        self.assertEqual(status, expected)
        self.assertIn(phrase, c.ntru_last_error().decode())

    def test_the_library_exports_the_header_and_nothing_else(self) -> None:
        declared = re.findall(r"\b(ntru_\w+)\(", (SOURCE / "include/ntru/ntru.h").read_text())
        later = {"ntru_is_consistent": "1.1"}
        expected = {f"{name}@@NTRU_{later.get(name, '1.0')}" for name in declared}
        self.assertEqual(exported_symbols(LIBRARY), expected)

    def test_a_damaged_secret_key_is_not_consistent(self) -> None:
        for name in (b"sntrup761", b"falcon512"):
            scheme, answer = self.scheme(name), ctypes.c_int(-1)
            pk, sk = (room(c.ntru_size(scheme, part)) for part in (0, 1))
            self.assertEqual(c.ntru_generate_keys(scheme, *each_with_size(pk, sk)), OK)
            damaged = sk.raw[:9] + bytes([sk.raw[9] ^ 1]) + sk.raw[10:]
            for key, expected in ((b"", (BAD_LENGTH, -1)), (sk.raw, (OK, 1)), (damaged, (OK, 0))):
                status = c.ntru_is_consistent(scheme, ctypes.byref(answer), *each_with_size(key))
                self.assertEqual((status, answer.value), expected)
            status = c.ntru_is_consistent(scheme, None, *each_with_size(sk))
            self.assert_fails(status, BAD_ARGUMENT, "null")

    def test_keys_and_ciphertexts_pass_both_ways_with_the_program(self) -> None:
        kem = self.scheme(b"sntrup761")
        self.assertEqual(
            [c.ntru_size(kem, part) for part in range(-1, 6)], [0, 1158, 1763, 1039, 32, 0, 0]
        )
        pk, sk, ct, secret = room(1158), room(1763), room(1039), room(32)
        self.assertEqual(c.ntru_generate_keys(kem, *each_with_size(pk, sk)), OK)
        Path("pk").write_bytes(pk.raw)
        Path("sk").write_bytes(sk.raw)

        sent = self.output("encaps -p sntrup761 --pk pk --ct ct --format raw").strip()
        theirs = Path("ct").read_bytes()
        self.assertEqual(c.ntru_decapsulate(kem, *each_with_size(secret, sk, theirs)), OK)
        self.assertEqual(secret.raw, bytes.fromhex(sent))

        self.assertEqual(c.ntru_encapsulate(kem, *each_with_size(ct, secret, pk)), OK)
        Path("ct").write_bytes(ct.raw)
        self.assertEqual(
            bytes.fromhex(self.output("decaps -p sntrup761 --sk sk --ct ct")), secret.raw
        )
        c.ntru_wipe(*each_with_size(secret))
        self.assertEqual(secret.raw, bytes(32))

    def test_a_set_comes_from_a_line_or_a_file_with_its_labels(self) -> None:
        toy = self.scheme(b"ntru-hps n=101 q=512")
        self.assertEqual(c.ntru_scheme_parameters(toy), b"ntru-hps n=101 q=512 w=62")
        self.assertRegex(c.ntru_scheme_labels(toy), rb"^toy: .*\noverstretched: .*\n$")
        loaded = self.scheme(bytes(SOURCE / "params/ntruhrss701.toml"), "ntru_scheme_load")
        self.assertEqual(c.ntru_scheme_name(loaded), b"ntruhrss701")
        self.assertEqual(c.ntru_scheme_labels(loaded), b"")

    def test_a_bad_set_gives_a_status_a_cure_and_no_handle(self) -> None:
        for text, status, phrase in (
            (b"sntrup716", BAD_SET, "did you mean sntrup761"),
            (b"ntru-hps n=512 q=2048", BAD_SET, "509, 557"),
            (bytes(SOURCE / "params/sntrup761.toml"), BAD_SET, "no set called"),
            (None, BAD_ARGUMENT, "null"),
        ):
            scheme = ctypes.c_void_p(1)
            self.assert_fails(c.ntru_scheme_new(ctypes.byref(scheme), text), status, phrase)
            self.assertIsNone(scheme.value)
        self.assert_fails(c.ntru_scheme_new(None, b"sntrup761"), BAD_ARGUMENT, "null")

    def test_a_cure_names_nothing_of_cpp_and_no_option(self) -> None:
        for text, cure in (
            (b"nothing", "the programs ntru-kem and ntru-sign list"),
            (b"newhope n=4096 q=40961", "only the fast engine, so choose another set"),
        ):
            status = c.ntru_scheme_new(ctypes.byref(ctypes.c_void_p()), text)
            self.assert_fails(status, BAD_SET, cure)
            self.assertNotRegex(c.ntru_last_error(), rb"::|--\w")

    def test_a_bad_buffer_gives_a_status_and_no_output(self) -> None:
        kem = self.scheme(b"sntrup761")
        pk, ct, secret = room(1158), room(1039), room(32)
        null = (None, ctypes.c_size_t(1158))
        for scheme, buffers, status, phrase in (
            (kem, each_with_size(ct, secret, room(1157)), BAD_LENGTH, "1158 bytes, not 1157"),
            (kem, each_with_size(ct, secret, room(1159)), BAD_LENGTH, "1158 bytes, not 1159"),
            (kem, each_with_size(ct, room(31), pk), BAD_LENGTH, "give one of 32"),
            (kem, [*each_with_size(ct, secret), *null], BAD_ARGUMENT, "public key is null"),
            (kem, [*null, *each_with_size(secret, pk)], BAD_ARGUMENT, "ciphertext is null"),
            (None, each_with_size(ct, secret, pk), BAD_ARGUMENT, "scheme is null"),
        ):
            self.assert_fails(c.ntru_encapsulate(scheme, *buffers), status, phrase)
        self.assertEqual(ct.raw + secret.raw, bytes(1039 + 32))

    def test_each_thread_has_its_own_last_error(self) -> None:
        c.ntru_scheme_new(ctypes.byref(ctypes.c_void_p()), b"here")
        other = threading.Thread(target=c.ntru_scheme_new, args=(None, b"there"))
        other.start()
        other.join()
        self.assertIn(b'"here"', c.ntru_last_error())

    def test_falcon_accepts_its_signature_and_no_other(self) -> None:
        falcon = self.scheme(b"falcon512")
        pk, sk, buffer = room(897), room(1281), room(c.ntru_size(falcon, 4))
        size = ctypes.c_size_t(len(buffer))
        self.assertEqual(c.ntru_generate_keys(falcon, *each_with_size(pk, sk)), OK)
        self.assertEqual(
            c.ntru_sign(falcon, buffer, ctypes.byref(size), *each_with_size(sk, b"hi")), OK
        )
        signature = buffer.raw[: size.value]
        self.assertEqual(c.ntru_verify(falcon, *each_with_size(pk, b"hi", signature)), OK)
        for wrong in (
            (b"ho", signature),
            (b"hi", signature[:-1]),
            (b"hi", b""),
            (b"hi", bytes(9999)),
        ):
            self.assertEqual(c.ntru_verify(falcon, *each_with_size(pk, *wrong)), BAD_SIGNATURE)
        self.assertEqual(
            c.ntru_verify(falcon, *each_with_size(bytes(897), b"hi", signature)), FAILED
        )

        again = (buffer, ctypes.byref(size), *each_with_size(sk, b"hi"))
        self.assert_fails(c.ntru_sign(falcon, *again), BAD_LENGTH, "buffer for the signature")
        self.assert_fails(
            c.ntru_sign(self.scheme(b"sntrup761"), *again), BAD_ARGUMENT, "cannot sign"
        )
