// Kem and Signer, from bytes to bytes.
#include "binding.hpp"
#include "ntru/signer.hpp"
#include "ntru/text.hpp"

namespace ntru::python {
namespace {

/// The memory of any bytes-like object, which cannot be resized while this lives.
class Borrowed {
public:
    explicit Borrowed(py::handle object) {
        if (PyObject_GetBuffer(object.ptr(), &buffer_, PyBUF_SIMPLE) != 0) {
            throw py::error_already_set();
        }
    }
    Borrowed(const Borrowed&) = delete;
    ~Borrowed() { PyBuffer_Release(&buffer_); }

    ByteView bytes() const {
        return {static_cast<const std::uint8_t*>(buffer_.buf), static_cast<size_t>(buffer_.len)};
    }

private:
    Py_buffer buffer_{};
};

template <Content content>
py::bytes bytes_of(const Encoded<content>& encoded) {
    return {reinterpret_cast<const char*>(encoded.bytes().data()), encoded.bytes().size()};
}

py::tuple tuple_of(const KeyPair& keys) {
    return py::make_tuple(bytes_of(keys.public_key), bytes_of(keys.secret_key));
}

Engine engine_named(const std::string& name) {
    for (const Engine engine : {Engine::fast, Engine::reference, Engine::automatic}) {
        if (name_of(engine) == name) return engine;
    }
    throw Error("there is no engine \"" + printable(name) + "\"\n  give fast, ntl or auto");
}

void warn_of_risk(const std::string& message) {
    warn(imported("ntru._records", "SecurityWarning"), message);
}

void warn_of_labels(const ParameterSet& set) {
    for (const Label& label : without_gil([&] { return set.labels(); })) {
        warn_of_risk(set.name() + " is labelled " + label.name + ": " + label.reason);
    }
}

template <typename Runner>
Runner make(py::handle source, const std::string& engine_name) {
    const ParameterSet set = set_from(source);
    const Engine engine = engine_named(engine_name);
    const Runner runner = without_gil([&] { return Runner{set, engine}; });
    warn_of_labels(set);
    if (engine == Engine::automatic && runner.engine() != Engine::fast) {
        warn_of_risk(set.name() + " runs on the NTL engine, which is not constant time");
    }
    return runner;
}

Kem make_with_strategy(py::handle source, const std::string& engine, const std::string& name) {
    if (engine_named(engine) != Engine::reference) {
        throw Error("a strategy is for the NTL engine\n  leave it out, or give engine=\"ntl\"");
    }
    const ParameterSet set = set_from(source);
    const Strategy strategy = strategy_named(name);
    const Kem kem = without_gil([&] { return Kem{set, strategy}; });
    warn_of_labels(set);
    return kem;
}

py::tuple recipe_of(const Signer& signer) {
    return recipe<Signer>(signer.set(), name_of(signer.engine()));
}

py::tuple recipe_of(const Kem& kem) {
    const Strategy strategy = kem.strategy().value_or(Strategy::planned);
    return strategy == Strategy::planned
               ? recipe<Kem>(kem.set(), name_of(kem.engine()))
               : recipe<Kem>(kem.set(), name_of(kem.engine()), name_of(strategy));
}

template <typename Runner>
py::class_<Runner> bind_runner(py::module_& module, const char* name, const char* about,
                               const char* about_keys) {
    return bind_class<Runner>(module, name, about)
        .def(py::init(&make<Runner>), "set"_a, "engine"_a = "fast",
             "The engine is 'fast', 'ntl' (not constant time) or 'auto'.\n"
             "A labelled set gives a SecurityWarning.")
        .def_property_readonly(
            "set", [](const Runner& self) { return self.set(); }, "Its ParameterSet.")
        .def_property_readonly(
            "engine", [](const Runner& self) { return name_of(self.engine()); }, "'fast' or 'ntl'.")
        .def(
            "generate_keys",
            [](const Runner& self, py::handle random) {
                return tuple_of(with_random(
                    random, [&](RandomSource& source) { return self.generate_keys(source); }));
            },
            "random"_a = py::none(), about_keys)
        .def(
            "public_key_of",
            [](const Runner& self, py::handle secret_key) -> py::object {
                const SecretKey key{self.set(), Borrowed{secret_key}.bytes()};
                const auto found = without_gil([&] { return self.public_key_of(key); });
                if (!found) return py::none();
                return bytes_of(*found);
            },
            "secret_key"_a, "The public key, or None if the secret key does not determine it.")
        .def(
            "is_consistent",
            [](const Runner& self, py::handle secret_key) {
                const SecretKey key{self.set(), Borrowed{secret_key}.bytes()};
                return without_gil([&] { return self.is_consistent(key); });
            },
            "secret_key"_a, "Whether a stored secret key is well formed, and its parts match.")
        .def("__repr__",
             [name](const Runner& self) { return name + ("('" + self.set().name() + "')"); })
        .def("__reduce__", [](const Runner& self) { return recipe_of(self); });
}

py::tuple encapsulate(const Kem& kem, py::handle public_key, py::handle random) {
    const PublicKey key{kem.set(), Borrowed{public_key}.bytes()};
    const Encapsulation result =
        with_random(random, [&](RandomSource& source) { return kem.encapsulate(key, source); });
    return py::make_tuple(bytes_of(result.ciphertext), bytes_of(result.secret));
}

py::bytes decapsulate(const Kem& kem, py::handle secret_key, py::handle ciphertext) {
    const SecretKey key{kem.set(), Borrowed{secret_key}.bytes()};
    const Ciphertext received{kem.set(), Borrowed{ciphertext}.bytes()};
    return bytes_of(without_gil([&] { return kem.decapsulate(key, received); }));
}

py::bytes sign(const Signer& signer, py::handle secret_key, py::handle message, py::handle random,
               bool padded) {
    const SecretKey key{signer.set(), Borrowed{secret_key}.bytes()};
    const Borrowed text{message};
    const SignatureForm form = padded ? SignatureForm::padded : SignatureForm::compressed;
    return bytes_of(with_random(random, [&](RandomSource& source) {
        return signer.sign(key, text.bytes(), source, form);
    }));
}

bool verify(const Signer& signer, py::handle public_key, py::handle message, py::handle signature) {
    const PublicKey key{signer.set(), Borrowed{public_key}.bytes()};
    const Borrowed text{message}, claimed{signature};
    const std::size_t size = claimed.bytes().size();
    if (size == 0 || size > signer.set().sizes().longest_signature) return false;
    return without_gil([&] {
        return signer.verify(key, text.bytes(), {signer.set(), claimed.bytes()});
    });
}

}  // namespace

void bind_schemes(py::module_& module) {
    bind_class<SeededRandom>(module, "SeededRandom",
                             "NIST's generator for known answers. It is for repeatable "
                             "experiments, not for real keys.\nA call that uses it keeps the GIL.")
        .def(py::init([](py::handle seed) { return SeededRandom{Borrowed{seed}.bytes()}; }),
             "seed"_a, "From 48 bytes.")
        // Without this, protocols 0 and 1 would make an object of pybind11's base class, and abort.
        .def("__reduce__", [](const SeededRandom&) {
            throw py::type_error("cannot pickle a SeededRandom\n  send its seed instead");
        });

    bind_runner<Kem>(module, "Kem", "A key encapsulation mechanism. Threads may share it.",
                     "Return (public_key, secret_key).")
        .def(py::init(&make_with_strategy), "set"_a, "engine"_a, "strategy"_a,
             "With engine='ntl', a strategy such as 'karatsuba' chooses how it multiplies.")
        .def_property_readonly(
            "strategy",
            [](const Kem& self) -> py::object {
                if (!self.strategy()) return py::none();
                return py::str(std::string(name_of(*self.strategy())));
            },
            "How the NTL engine multiplies, or None on the fast engine.")
        .def("encapsulate", &encapsulate, "public_key"_a, "random"_a = py::none(),
             "Return (ciphertext, secret).")
        .def("decapsulate", &decapsulate, "secret_key"_a, "ciphertext"_a,
             "Return the secret. A wrong ciphertext of the right length gives one that nobody "
             "else has.");

    bind_runner<Signer>(module, "Signer",
                        "A signature scheme, such as Falcon (round 3, not FN-DSA). Threads may "
                        "share it.",
                        "Return (public_key, secret_key). This is NOT constant time.")
        .def("sign", &sign, "secret_key"_a, "message"_a, "random"_a = py::none(), py::kw_only(),
             "padded"_a = false, "Return a signature: compressed, or padded to a fixed length.")
        .def("verify", &verify, "public_key"_a, "message"_a, "signature"_a,
             "Whether the signature, in either form, is right. A malformed key raises Error.");
}

}  // namespace ntru::python
