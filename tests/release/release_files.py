"""Today's programs open every file that the release wrote, and repeat what it made from a seed."""

import csv
import json
import shutil
from pathlib import Path

import release
from release import ReleaseTest, recorded, run

MESSAGE = (release.STORED / "message.txt").read_bytes()


class Keys(ReleaseTest):
    def test_each_familys_ciphertext_gives_its_secret(self) -> None:
        for name, text in release.KEMS.items():
            for option in ("", f"-p '{text}'"):
                with self.subTest(name, option=option):
                    at = f"old/kem/{name}"
                    secret = run(f"ntru-kem decaps --sk {at}.sk --ct {at}.ct {option}")
                    self.assertEqual(secret, Path(f"{at}.ss").read_bytes())

    def test_each_familys_public_key_gives_the_same_file_from_a_seed(self) -> None:
        for name in release.KEMS:
            with self.subTest(name):
                run(f"ntru-kem encaps --pk old/kem/{name}.pk --ct ct --seed 01 --force")
                self.assert_same_file("ct", f"kem/{name}.ct")

    def test_each_familys_signature_verifies_and_its_key_still_signs(self) -> None:
        for name in release.SIGNERS:
            with self.subTest(name):
                at = f"old/sign/{name}"
                run(f"ntru-sign verify --pk {at}.pk --sig {at}.sig old/message.txt")
                run(f"ntru-sign sign --sk {at}.sk --sig sig --seed 01 --force old/message.txt")
                self.assert_same_file("sig", f"sign/{name}.sig")

    def test_a_seed_gives_the_same_keys_for_each_built_in_set(self) -> None:
        for program in ("ntru-kem", "ntru-sign"):
            for name, digest in recorded(f"{program}-seeds").items():
                with self.subTest(name):
                    self.assertEqual(release.seeded_digest(program, name), digest)

    def test_a_seed_gives_the_same_key_files_for_each_family(self) -> None:
        for folder, sets in (("kem", release.KEMS), ("sign", release.SIGNERS)):
            for name, text in sets.items():
                with self.subTest(name):
                    run(f"ntru-{folder} keygen -p '{text}' --pk pk --sk sk --seed 01 --force")
                    self.assert_same_file("pk", f"{folder}/{name}.pk")
                    self.assert_same_file("sk", f"{folder}/{name}.sk")

    def test_raw_and_hex_files_convert_both_ways(self) -> None:
        for folder, name, text, form, parts in (
            ("kem", "sntrup761", "sntrup761", "raw", "pk sk ct"),
            ("kem", "hrss", release.KEMS["hrss"], "hex", "pk sk ct"),
            ("sign", "falcon512", "falcon512", "raw", "pk sk sig"),
        ):
            for part in parts.split():
                pem, convert = f"{folder}/{name}.{part}", f"ntru-{folder} convert --force"
                run(f"{convert} old/{pem}.{form} new -p '{text}' --type {part} --format pem")
                self.assert_same_file("new", pem)
                run(f"{convert} old/{pem} new --format {form}")
                self.assert_same_file("new", f"{pem}.{form}")

    def test_a_secret_key_gives_its_public_key(self) -> None:
        for folder, name in (("kem", "sntrup761"), ("sign", "falcon512")):
            run(f"ntru-{folder} pubkey --sk old/{folder}/{name}.sk --pk {name}")
            self.assert_same_file(name, f"{folder}/{name}.pk")

    def test_falcons_other_forms_verify(self) -> None:
        verify = "ntru-sign verify --pk old/sign/falcon512.pk --sig old/sign/falcon512"
        run(f"{verify}.padded old/message.txt")
        run(f"{verify}.sm --form nist --inside")
        self.assertEqual(release.attempt(f"{verify}.padded old/ring-profile")[0], 1)

    def test_encrypted_files_open_and_their_keys_take_new_ones(self) -> None:
        for name in release.ENCRYPTED:
            with self.subTest(name):
                at = f"old/kem/{name}"
                self.assertEqual(run(f"ntru-kem decrypt --sk {at}.sk {at}.enc"), MESSAGE)
                run(f"ntru-kem encrypt --pk {at}.pk -o {name} old/message.txt")
                self.assertEqual(run(f"ntru-kem decrypt --sk {at}.sk {name}"), MESSAGE)

    def test_short_messages_open(self) -> None:
        for name in release.MESSAGES:
            at = f"old/kem/{name}"
            message = run(f"ntru-kem decrypt-message --sk {at}.sk --ct {at}.message")
            self.assertEqual(message, MESSAGE)

    def test_parameter_files_give_the_same_sets(self) -> None:
        for file, (program, name, line) in recorded("params").items():
            with self.subTest(file):
                about = json.loads(run(f"{program} info -p old/params/{file} --json"))
                self.assertEqual((about["set"], about["parameters"]), (name, line))


class Results(ReleaseTest):
    def test_saved_results_give_the_same_figures_and_every_format(self) -> None:
        for kind in ("kem", "sign", "tls"):
            run(f"ntru-compare report old/results/{kind}.json --out {kind}.csv")
            old, new = (
                list(csv.DictReader(Path(path).read_text().splitlines()))
                for path in (f"old/results/{kind}.csv", f"{kind}.csv")
            )
            for row in old:
                self.assertTrue(any(row.items() <= other.items() for other in new), row)
            for form in ("html", "md", "latex", "text"):
                text = run(f"ntru-compare report old/results/{kind}.json --format {form}")
                self.assertIn(old[0]["set"].encode(), text)
        plot = run("ntru-compare report old/results/kem.json --format svg --plot times")
        self.assertIn(b"ntruhps2048509", plot)

    def test_a_sweep_resumes_in_both_formats(self) -> None:
        for file, read in (
            ("sweep.csv", lambda lines: list(csv.DictReader(lines))),
            ("sweep.jsonl", lambda lines: [json.loads(line) for line in lines]),
        ):
            shutil.copyfile(f"old/{file}", file)
            ranges = release.SWEEP.format(149)
            run(f"ntru-params sweep '{ranges}' -o {file} --time-ms 0 --shard 1/1 --plot {file}.svg")
            old, new = (read(Path(path).read_text().splitlines()) for path in (f"old/{file}", file))
            self.assertEqual(len(new), len(old) + 2)
            for before, after in zip(old, new, strict=False):
                self.assertLessEqual(before.items(), after.items())
            self.assertEqual(new[-1]["parameters"], "ntru-hps n=149 q=512 w=40")
            self.assertLessEqual(old[-1].keys(), new[-1].keys())
            self.assertIn("<svg", Path(f"{file}.svg").read_text())
