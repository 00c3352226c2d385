"""No call kills the interpreter, and Ctrl-C stops a long one. Each case runs in a child."""

import os
import subprocess
import sys
import textwrap
import unittest

from programs import BUILD, SANITIZED

PRELUDE = """
import itertools, pickle, resource, signal, sys, threading, time, unittest
import ntru
raises = unittest.TestCase().assertRaisesRegex
ring = ntru.Ring.cyclic(7, 41)
seeded = ntru.SeededRandom(bytes(48))
"""
LONG_POWER = "ntru.Ring.cyclic(4096, 12289).uniform() ** (2**10**7 - 1)"
LONG_PROOF = "ntru.ParameterSet('sntrup p=16381 q=11173 w=500')"


class Survival(unittest.TestCase):
    def run_python(self, code: str, status: int = 0) -> str:
        result = subprocess.run(
            [sys.executable, "-B", "-c", PRELUDE + textwrap.dedent(code)],
            env={**os.environ, "PYTHONPATH": str(BUILD / "python")},
            capture_output=True,
            text=True,
            timeout=60,
            check=False,
        )
        self.assertEqual((result.returncode, result.stderr), (status, ""))
        return result.stdout

    def test_it_exits_with_its_own_status_while_daemon_threads_are_in_calls(self) -> None:
        for call in (
            "kem.generate_keys()",
            "ntru.Kem('sntrup761', 'ntl').generate_keys()",
            "ntru.estimate('sntrup761')",
            "ring.poly(time.sleep(0.001) or 1 for _ in itertools.count())",
            "ntru.ParameterSet.load(f'/dev/fd/{silent_pipe}')",
            LONG_POWER,
            LONG_PROOF,
        ):
            with self.subTest(call):
                script = f"""
                    import os
                    kem, silent_pipe = ntru.Kem("sntrup761"), os.pipe()[0]
                    def work():
                        while True:
                            {call}
                    class Lingers:  # So that the threads wake while Python shuts down.
                        def __del__(self, sleep=time.sleep):
                            sleep(0.15)
                    sys.lingers = Lingers()
                    for _ in range(2):
                        threading.Thread(target=work, daemon=True).start()
                    time.sleep(0.1)
                    print("done")
                    sys.exit(7)
                """
                self.assertEqual(self.run_python(script, status=7), "done\n")

    def test_an_object_without_its_value_raises(self) -> None:
        self.run_python("""
            for kind in (ntru.Kem, ntru.Signer, ntru.ParameterSet, ntru.Ring, ntru.Poly):
                raises(TypeError, "__init__ has not run", repr, kind.__new__(kind))
                for member in vars(kind).values():
                    if isinstance(member, property):
                        raises(TypeError, "__init__", member.fget, kind.__new__(kind))
                        raises(TypeError, "incompatible", member.fget, None)
            raises(TypeError, "__init__", ntru.Kem.__new__(ntru.Kem).generate_keys)
            raises(TypeError, "__init__", ntru.Kem, ntru.ParameterSet.__new__(ntru.ParameterSet))
            raises(TypeError, "__init__", ring.uniform, type(seeded).__new__(type(seeded)))
            for use in (ring.poly, ring.lift, ring.poly("x").__mul__):
                raises(TypeError, "__init__", use, ntru.Poly.__new__(ntru.Poly))
        """)

    def test_an_object_cannot_change_its_class(self) -> None:
        self.run_python('raises(AttributeError, "__class__", setattr, ring, "__class__", ntru.Kem)')

    def test_no_protocol_pickles_a_seeded_generator(self) -> None:
        self.run_python("""
            for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
                raises(TypeError, "send its seed", pickle.dumps, seeded, protocol)
        """)

    @unittest.skipIf(SANITIZED, "a sanitizer needs unlimited addresses")
    def test_a_huge_polynomial_is_reduced_or_refused_in_little_memory(self) -> None:
        self.run_python("""
            resource.setrlimit(resource.RLIMIT_AS, (2**29, 2**29))
            raises(ntru.Error, "too long", ring.poly, range(10**8))
            raises(ntru.Error, "too long", ring.poly, {10**30: 1})
            raises(ntru.Error, "too long", ring.with_q(2**999).poly, itertools.count())
            raises(ntru.Error, "too long", ntru.Ring, itertools.count(), 41)
            raises(ntru.Error, "bits", ntru.Ring, itertools.repeat(2**10**6), 41)
            assert ring.poly([2**10**6] * 7000) == ring.poly([2**10**6 * 1000] * 7)
            count = 3_000_000
            assert list(ring.poly(range(count))) == [sum(range(i, count, 7)) % 41 for i in range(7)]
        """)

    def test_ctrl_c_stops_a_long_call_and_the_next_one_works(self) -> None:
        for call in (
            LONG_POWER,
            LONG_PROOF,
            "ntru.Ring.cyclic(2**20, 3).with_strategy('schoolbook').poly([1, 2]) ** 2",
            "ntru.Ring.cyclic(2**20, 3).binomial(65536, seeded)",
            "ring.with_q(2).poly(itertools.repeat(1))",
        ):
            with self.subTest(call):
                # Both timers count processor time, so a busy machine changes nothing.
                self.run_python(f"""
                    resource.setrlimit(resource.RLIMIT_CPU, (6, 6))
                    signal.signal(signal.SIGVTALRM, signal.default_int_handler)
                    signal.setitimer(signal.ITIMER_VIRTUAL, 0.5)
                    raises(KeyboardInterrupt, "", lambda: {call})
                    assert ring.poly("x") ** 8 == ring.poly("x")
                """)

    def test_a_signal_handler_may_use_the_library_during_a_call(self) -> None:
        self.run_python("""
            large = ntru.Ring.prime(761, 2**127 - 1)
            x, seen = large.poly("x"), []
            def handler(*_):
                seen.append(ring.with_q(2**89 - 1).poly("x") ** -7 == 1 and x**-1 * x == 1)
            signal.signal(signal.SIGVTALRM, handler)
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.01, 0.1)
            power = x ** 2**500
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            assert power == x ** 2**500 and seen and all(seen)
        """)
