"""Today's programs have the release's commands, options, exit codes and JSON fields.

They may have more of each, and may word their messages in another way.
"""

import re
from typing import Any

import release
from release import ReleaseTest, recorded, run

# These must be there, but are prose, or depend on the machine or on the details of an estimate.
FREE = re.compile(
    r"(\w+_)?(us|runs)|seconds|energy_uj|(heap|stack|random)_bytes|client_sent|server_sent"
    r"|certificate|cpu|cores|system|compiler|openssl|commit|date"
    r"|description|reference|cost_model|method|reason|why_not|rule|advice|notes?|warnings"
    r"|(predicted_)?block_size|dimension|guessed"
)
# An estimate may be revised a little.
ESTIMATE = re.compile(r"\w+_bits|log2_failure")
# What these hold depends on the number of threads, or on the planner's formulas.
FREE_IN = {
    "ntru-params failure": {"failures", "measured_rate", "interval_95"},
    "ntru-ring inv": {"strategy"},
    "ntru-ring plan": {"strategy"},
}


def difference(old: Any, new: Any, free: set[str], key: str = "") -> str | None:
    """What `new` has lost of `old`, if anything."""
    if isinstance(old, dict) and isinstance(new, dict):
        for name, value in old.items():
            if name not in new:
                return f"{name} is missing"
            if found := difference(value, new[name], free, name):
                return found
        return None
    if key in free or FREE.fullmatch(key):
        kinds = {float if type(value) is int else type(value) for value in (old, new)}
        same = len(kinds - {type(None)}) <= 1
    elif key == "labels":
        names = re.findall(r"[\w-]+", old) if isinstance(old, str) else old
        same = type(old) is type(new) and all(name in new for name in names)
    elif isinstance(old, list) and isinstance(new, list) and all(type(x) is dict for x in old):
        lost = [one for one in old if all(difference(one, other, free) for other in new)]
        return f"{key or 'the list'} has nothing like {lost[0]}" if lost else None
    elif ESTIMATE.fullmatch(key) and old is not None and new is not None:
        same = abs(new - old) <= abs(old) / 10
    else:
        same = old == new
    return None if same else f"{key} was {old!r}, and is {new!r}"


class Commands(ReleaseTest):
    def test_each_command_still_has_its_options(self) -> None:
        for command, options in recorded("options").items():
            with self.subTest(command):
                words = re.findall(r"[\w-]+", run(f"{command} --help").decode())
                self.assertEqual([option for option in options if option not in words], [])

    def test_each_report_still_has_its_exit_code_fields_and_values(self) -> None:
        for line, old in recorded("reports").items():
            with self.subTest(line):
                free = FREE_IN.get(" ".join(line.split()[:2]), set())
                self.assertIsNone(difference(old, release.report(line), free))

    def test_a_report_may_gain_but_not_lose(self) -> None:
        old = [{"set": "a", "labels": ["toy"], "keygen_us": 1, "f": [1, 2]}]
        new = {"set": "a", "labels": ["new", "toy"], "keygen_us": 2.5, "f": [1, 2], "new": 0}
        self.assertIsNone(difference(old, [{"set": "b"}, new], set()))
        changes: dict[str, Any] = {"set": "b", "labels": [], "keygen_us": "1", "f": [2, 1]}
        for name, value in changes.items():
            self.assertIsNotNone(difference(old, [{**new, name: value}], set()))
            self.assertIsNotNone(difference(old, [{k: new[k] for k in new if k != name}], set()))

    def test_plain_results_are_printed_as_before(self) -> None:
        for line, result in {
            "ntru-ring mul --ring negacyclic -n 8 -q 17 'x^7 + 2' 1,1": "x^7 + 2x + 1",
            "ntru-ring inv -n 7 -q 41 x": "x^6",
            "ntru-ring lattice -n 1 -q 5 2 --format fplll": "[[1 2] [0 5]]",
        }.items():
            self.assertEqual("".join(run(line).decode().split()), result.replace(" ", ""))

    def test_the_benchmarks_keep_their_names(self) -> None:
        names = run("ntru-bench -p sntrup761 --benchmark_list_tests").decode().split()
        for operation in ("keygen", "encaps", "decaps", "exchange"):
            self.assertIn(f"kem/sntrup761/portable/{operation}", names)

    def test_bad_input_exits_with_2_and_a_failed_check_with_1(self) -> None:
        for line, status in {
            "ntru-kem info -p 'ntru-hps n=512 q=2048'": 2,
            "ntru-kem decaps --sk old/kem/hrss.sk --ct old/kem/boringssl.ct": 2,
            "ntru-kem decrypt --sk old/kem/sntrup761.sk old/kem/ees439ep1.enc -o out": 1,
            "ntru-kem encrypt --pk old/kem/newhope-cpa.pk old/message.txt": 2,
        }.items():
            self.assertEqual(release.attempt(line)[:2], (status, b""), line)
