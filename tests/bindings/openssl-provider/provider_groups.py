"""The provider's KEMs as TLS 1.3 groups."""

import hashlib
import hmac
import json
import re
import socket
import threading
from pathlib import Path

from programs import SOURCE, exported_symbols
from provider import MODULE, ProviderTest

PAGE = (SOURCE / "docs" / "tls.md").read_text()
# The documented code points are the promise, so they are what is tested.
CODE_POINTS = {
    name: int(point, 16) for name, point in re.findall(r"`([\w-]+)` \| (0xfe[4-9ab].) ", PAGE)
}
ALERT, HANDSHAKE = 21, 22
# Since X25519(k, 9) is k's public key, the other side's share is then the secret.
BASE_POINT = bytes([9]) + bytes(31)
OWN_SET = 'family = "ntru-hps"\nn = 557\nq = 2048\n'


def number(value: int, size: int = 2) -> bytes:
    return value.to_bytes(size, "big")


def sized(content: bytes, size: int = 2) -> bytes:
    return number(len(content), size) + content


def hello(kind: int, middle: bytes, extensions: dict[int, bytes]) -> bytes:
    listed = b"".join(number(key) + sized(value) for key, value in extensions.items())
    return bytes([kind]) + sized(b"\3\3" + bytes(32) + middle + sized(listed), 3)


def client_hello(group: int, share: bytes) -> bytes:
    """RFC 8446, 4.1.2: TLS 1.3, AES-128-GCM with SHA-256, Ed25519, and one key share."""
    extensions = {
        43: sized(b"\3\4", 1),
        13: sized(b"\x08\x07"),
        10: sized(number(group)),
        51: sized(number(group) + sized(share)),
    }
    return hello(1, b"\0" + sized(b"\x13\x01") + b"\1\0", extensions)


def send_and_receive(peer: socket.socket, message: bytes) -> tuple[int, bytes]:
    """Sends a handshake message, if any, and returns the next record's type and content."""
    if message:
        peer.sendall(bytes([HANDSHAKE]) + b"\3\3" + sized(message))
    header = peer.recv(5, socket.MSG_WAITALL)
    return header[0], peer.recv(int.from_bytes(header[3:], "big"), socket.MSG_WAITALL)


def ask(port: int, message: bytes) -> tuple[int, bytes]:
    with socket.create_connection(("127.0.0.1", port)) as server:
        return send_and_receive(server, message)


def server_traffic_secret(shared_secret: bytes, transcript: bytes) -> bytes:
    """RFC 8446, 7.1."""

    def derive(secret: bytes, label: bytes, messages: bytes) -> bytes:
        context = sized(hashlib.sha256(messages).digest(), 1)
        info = number(32) + sized(b"tls13 " + label, 1) + context
        return hmac.digest(secret, info + b"\1", "sha256")

    salt = derive(hmac.digest(bytes(32), bytes(32), "sha256"), b"derived", b"")
    return derive(hmac.digest(salt, shared_secret, "sha256"), b"s hs traffic", transcript)


class Groups(ProviderTest):
    def serve(self, *groups: str) -> int:
        self.make_chain("ed25519", "ed25519")
        return self.start_server(f"-groups {':'.join(groups)} -keylogfile secrets.log")

    def offered(self) -> list[str]:
        return re.findall(r"(\S+) @ ntru", self.openssl("list -kem-algorithms"))

    def test_the_module_exports_only_its_entry_point(self) -> None:
        self.assertEqual(exported_symbols(MODULE), {"OSSL_provider_init"})

    def test_each_group_completes_a_handshake_at_its_documented_code_point(self) -> None:
        sets = {row["set"]: row for row in json.loads(self.output("list --json"))}
        names = list(CODE_POINTS)
        self.assertGreaterEqual(len(names), 21)
        hybrids = [f"x25519_{name}" for name in names]
        self.assertCountEqual(self.offered(), names + hybrids)
        for groups, first, step in ((names, b"", 0), (hybrids, BASE_POINT, 1)):
            port = self.serve(*groups)
            for name, group in zip(names, groups, strict=True):
                with self.subTest(group):
                    self.fetch(port, f"-groups {group}")
                    share = first + bytes(sets[name]["public_key_bytes"])
                    kind, reply = ask(port, client_hello(CODE_POINTS[name] + step, share))
                    self.assertEqual(kind, HANDSHAKE)
                    size = len(first) + sets[name]["ciphertext_bytes"]
                    self.assertIn(number(CODE_POINTS[name] + step) + number(size), reply)

    def test_a_hybrid_puts_x25519_first_in_both_shares_and_in_the_secret(self) -> None:
        self.output("keygen -p sntrup761 --pk pk --sk sk --format raw")
        sent = client_hello(0xFE4F, BASE_POINT + Path("pk").read_bytes())
        port = self.serve("x25519_sntrup761")
        _, reply = ask(port, sent)
        share = reply.split(number(0xFE4F) + number(32 + 1039), 1)[1][: 32 + 1039]
        Path("ct").write_bytes(share[32:])
        secret = share[:32] + bytes.fromhex(self.output("decaps -p sntrup761 --sk sk --ct ct"))
        expected = server_traffic_secret(secret, sent + reply).hex()
        self.assertIn(expected, Path("secrets.log").read_text())

    def test_a_malformed_client_share_gets_an_alert_and_the_server_goes_on(self) -> None:
        port = self.serve("sntrup761", "x25519_sntrup761")
        shares = [(0xFE4E, b"\1" * size) for size in (0, 1, 1157, 1159, 1190, 10000)]
        shares += [(0xFE4F, b"\1" * size) for size in (0, 31, 32, 1158, 1189, 1191)]
        shares.append((0xFE4F, bytes(1190)))  # X25519's secret would be zero.
        for group, share in shares:
            with self.subTest(group=group, size=len(share)):
                kind, content = ask(port, client_hello(group, share))
                self.assertEqual((kind, content[0]), (ALERT, 2))
        self.fetch(port, "-groups x25519_sntrup761")

    def test_a_malformed_server_share_gets_an_alert(self) -> None:
        self.make_chain("ed25519", "ed25519")
        listener = self.enterContext(socket.create_server(("127.0.0.1", 0)))
        listener.settimeout(30)
        answers: list[int] = []

        def answer_with(share: bytes) -> None:
            with listener.accept()[0] as client:
                session = send_and_receive(client, b"")[1][38:71]
                extensions = {43: b"\3\4", 51: number(0xFE4F) + sized(share)}
                answers.append(
                    send_and_receive(client, hello(2, session + b"\x13\1\0", extensions))[0]
                )

        for share in (b"\1", b"\1" * 1070, b"\1" * 1072, bytes(1071)):
            server = threading.Thread(target=answer_with, args=(share,))
            server.start()
            result = self.try_fetch(listener.getsockname()[1], "-groups x25519_sntrup761")
            server.join()
            self.assertEqual((result.returncode, answers.pop()), (1, ALERT))

    def test_a_group_declares_the_strength_of_its_nist_level(self) -> None:
        self.make_chain("ed448", "ed448")
        port = self.start_server("-groups sntrup761:ntruhps2048677")
        needs_192_bits = "-cipher DEFAULT@SECLEVEL=4"
        self.fetch(port, f"-groups ntruhps2048677 {needs_192_bits}")
        self.fetch(port, "-groups sntrup761 -cipher DEFAULT@SECLEVEL=3")
        self.assertEqual(self.try_fetch(port, f"-groups sntrup761 {needs_192_bits}").returncode, 1)

    def test_a_set_of_your_own_is_a_group_with_its_estimated_strength(self) -> None:
        Path("my file.toml").write_text(OWN_SET + 'name = "mine"\nnist_level = 5\n')
        Path("other.toml").write_text(OWN_SET.replace("557", "653"))
        self.configure("sets = 0xfec0 my file.toml ; 0xfefe other.toml")
        port = self.serve("mine", "x25519_mine", "x25519_other")
        for group in ("mine", "x25519_mine", "x25519_other"):
            self.fetch(port, f"-groups {group}")
        self.assertEqual(ask(port, client_hello(0xFEC0, bytes(765)))[0], HANDSHAKE)
        needs_128_bits = "-groups mine -cipher DEFAULT@SECLEVEL=3"
        self.assertEqual(self.try_fetch(port, needs_128_bits).returncode, 1)

    def test_an_overstretched_set_loads_with_a_warning(self) -> None:
        Path("wide.toml").write_text('family = "ntru-hps"\nn = 653\nq = 65536\nw = 434\n')
        self.configure("sets = 0xfec0 wide.toml")
        result = self.try_openssl("list -kem-algorithms")
        self.assert_says(result, 0, "wide is labelled overstretched")
        self.assertIn(b"x25519_wide", result.stdout)

    def test_a_bad_configuration_is_named_and_offers_nothing(self) -> None:
        files = {
            "mine": OWN_SET,
            "toy": 'family = "ntru-hps"\nn = 101\nq = 512\n',
            "cpa": 'family = "newhope"\nn = 512\nq = 12289\ntransform = "cpa"\n',
            "signer": 'family = "falcon"\nn = 512\n',
            "wrong": OWN_SET.replace("557", "512"),
            "sntrup761": OWN_SET,
            "ed25519": OWN_SET,
            "a:b": OWN_SET,
        }
        for name, text in files.items():
            Path(f"{name}.toml").write_text(text)
        for setting, phrase in {
            "0xfec0 toy.toml": "labelled toy",
            "0xfec0 cpa.toml": "labelled cpa-only",
            "0xfec0 signer.toml": "not a KEM",
            "0xfec0 wrong.toml": "wrong.toml:2: n = 512",
            "0xfec0 absent.toml": "absent.toml",
            "0xfec0 sntrup761.toml": 'cannot be called "sntrup761"',
            "0xfec0 ed25519.toml": 'cannot be called "ed25519"',
            "0xfec0 a:b.toml": 'cannot be called "a:b"',
            "0xfec0 mine.toml; 0xfec2 mine.toml": 'cannot be called "mine"',
            "0xfec0 mine.toml; 0xfec0 toy.toml": "0xfec0 cannot be the code point of toy",
            "0xfec1 mine.toml": "even one, from 0xfec0 to 0xfefe",
            "0x1d mine.toml": "0x1d cannot be",
            "mine.toml": "write sets = 0xfec0 FILE",
        }.items():
            with self.subTest(setting):
                self.configure(f"sets = {setting}")
                result = self.try_openssl("list -kem-algorithms")
                self.assertIn(phrase, result.stderr.decode())
                self.assertNotIn(b"@ ntru", result.stdout)


def extensions_of(name: str, said: str) -> list[dict[int, bytes]]:
    """Those of each ClientHello or ServerHello that `s_client -msg` printed."""
    found = []
    for digits in re.findall(name + r"\n((?:    .*\n)+)", said):
        rest = bytes.fromhex(digits)[38:]
        rest = rest[1 + rest[0] :]
        # The ciphers and the compressions, of which a server names one each; then a length.
        rest = rest[5:] if name == "ServerHello" else rest[int.from_bytes(rest[:2]) + 6 :]
        found.append(tagged(rest))
    return found


def tagged(listed: bytes) -> dict[int, bytes]:
    entries = {}
    while listed:
        end = 4 + int.from_bytes(listed[2:4])
        entries[int.from_bytes(listed[:2])], listed = listed[4:end], listed[end:]
    return entries


class SampleConfiguration(ProviderTest):
    """The text of docs/tls.md for this OpenSSL, against the same OpenSSL with no configuration."""

    def setUp(self) -> None:
        super().setUp()
        self.make_chain("ed25519", "ed25519")
        self.version = tuple(map(int, self.openssl("version").split()[1].split(".")[:2]))
        heading = "# OpenSSL " + ("3.0 to 3.4" if self.version < (3, 5) else "3.5 and later")
        blocks = re.findall(r"```ini\n(.*?)```", PAGE, re.S)
        text = blocks[0] + "".join(block for block in blocks if block.startswith(heading))
        self.sample = re.sub("module = .*", f"module = {MODULE}", text)

    def connect(self, client: str, server: str, client_has: str = "", server_has: str = "") -> str:
        """Each end has the text of its configuration, and perhaps options."""
        Path("openssl.cnf").write_text(server)
        port = self.start_server(server_has)
        Path("openssl.cnf").write_text(client)
        result = self.try_fetch(port, f"-msg {client_has}")
        self.assertIn(b"HTTP/1.0 200 ok", result.stdout, result.stderr.decode())
        return result.stdout.decode()

    def agreed_group(self, said: str) -> int:
        return int.from_bytes(extensions_of("ServerHello", said)[-1][51][:2])

    def test_two_ends_that_have_it_agree_on_the_hybrid_at_once(self) -> None:
        said = self.connect(self.sample, self.sample)
        self.assertEqual(self.agreed_group(said), 0xFE4F)
        self.assertEqual(len(extensions_of("ClientHello", said)), 1)

    def test_a_client_offers_our_group_and_then_all_that_it_did_before(self) -> None:
        before, after = (
            extensions_of("ClientHello", self.connect(client, ""))[0]
            for client in ("", self.sample)
        )
        self.assertEqual(after[10][2:].hex(" ", 2), "fe4f " + before[10][2:].hex(" ", 2))
        kept = [*tagged(before[51][2:])] if self.version >= (3, 5) else []
        self.assertEqual([*tagged(after[51][2:])], [0xFE4F, *kept])

    def test_a_peer_without_it_gets_the_same_group_as_before(self) -> None:
        usual = 0x11EC if self.version >= (3, 5) else 0x1D  # X25519MLKEM768, or X25519.
        for client, server in (("", ""), (self.sample, ""), ("", self.sample)):
            self.assertEqual(self.agreed_group(self.connect(client, server)), usual)

    def test_a_peer_with_one_older_group_still_connects(self) -> None:
        for group, code_point in (("P-256", 0x17), ("P-384", 0x18), ("ffdhe2048", 0x100)):
            for said in (
                self.connect(self.sample, "", server_has=f"-groups {group}"),
                self.connect("", self.sample, client_has=f"-groups {group}"),
            ):
                self.assertEqual(self.agreed_group(said), code_point)

    def test_tls_1_2_still_works_with_an_ecdsa_certificate(self) -> None:
        for curve in ("P-256", "P-384"):
            self.make_chain("ed25519", f"ec -pkeyopt ec_paramgen_curve:{curve}")
            for said in (
                self.connect(self.sample, "", server_has="-tls1_2"),
                self.connect("", self.sample, client_has="-tls1_2"),
            ):
                self.assertIn("New, TLSv1.2, Cipher is ECDHE-ECDSA", said)
