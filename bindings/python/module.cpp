// ntru._core: its entry point, parameter sets and estimates.
#include "binding.hpp"
#include "ntru/analysis.hpp"

namespace ntru::python {
namespace {

template <typename... Fields>
py::object record(const char* name, const Fields&... fields) {
    return call(imported("ntru._records", name), fields...);
}

template <typename Item, typename Convert>
py::tuple tuple_of(const std::vector<Item>& items, Convert convert) {
    py::list list;
    for (const Item& item : items) list.append(convert(item));
    return list;
}

py::tuple tuple_of(const std::vector<std::string>& lines) {
    return tuple_of(lines, [](const std::string& line) { return py::str(line); });
}

ParameterSet read_set(py::handle source, ParameterSet (*read)(const std::string&)) {
    const auto text = call(imported("os", "fsencode"), source).cast<std::string>();
    if (text.find('\0') != text.npos) throw Error("the set's text holds a zero byte");
    return without_gil([&] { return read(text); });
}

ParameterSet load_set(py::handle path) { return read_set(path, ParameterSet::load); }

ParameterSet parse_set(const std::string& text) {
    return without_gil([&] {
        return text.find('=') == text.npos ? ParameterSet::named(text) : ParameterSet::parse(text);
    });
}

// A line that gives an equal set, with the same name and level. A value cannot hold "=",
// and the final space keeps a name from looking like a file's ending.
std::string line_of(const ParameterSet& set) {
    std::string line = set.to_string();
    if (set.name().find('=') == std::string::npos) line += " name=" + set.name();
    if (const auto level = set.nist_level()) line += " nist_level=" + std::to_string(*level);
    return line + " ";
}

py::dict labels_of(const ParameterSet& set) {
    py::dict labels;
    for (const Label& label : without_gil([&] { return set.labels(); })) {
        labels[label.name.c_str()] = label.reason;
    }
    return labels;
}

py::object sizes_of(const ParameterSet& set) {
    const Sizes& s = set.sizes();
    return record("Sizes", s.public_key, s.secret_key, s.ciphertext, s.shared_secret, s.signature,
                  s.longest_signature);
}

py::object estimate_of(py::handle source) {
    const ParameterSet set = set_from(source);
    const Estimate result = without_gil([&] { return estimate(set); });
    const py::tuple attacks = tuple_of(result.attacks, [](const AttackCost& a) {
        return record("AttackCost", a.attack, a.target, a.block_size, a.dimension, a.classical_bits,
                      a.quantum_bits);
    });
    return record("Estimate", result.classical_bits, result.quantum_bits, attacks, cost_model,
                  tuple_of(result.notes), tuple_of(result.warnings));
}

py::object failure_rate_of(py::handle source) {
    const ParameterSet set = set_from(source);
    const FailureRate rate = without_gil([&] { return failure_rate(set); });
    return record("FailureRate", or_none(rate.log2), rate.method);
}

bool obeys_rules(const std::string& line) {
    for (const RuleCheck& check : without_gil([&] { return check_rules(line); })) {
        if (check.outcome == RuleCheck::Outcome::failed) return false;
    }
    return true;
}

std::string_view cure_in_python(ErrorCode code) {
    switch (code) {
        case ErrorCode::unknown_set:
            return "ntru.ParameterSet.catalogue() lists the built-in sets";
        case ErrorCode::set_signs:
            return "use it with ntru.Signer, or choose a set for key encapsulation";
        case ErrorCode::set_does_not_sign:
            return "use it with ntru.Kem, or choose a set for signatures";
        case ErrorCode::needs_ntl_engine:
            return "ask for that engine with engine=\"ntl\"";
        case ErrorCode::no_such_engine:
            return "ask for engine=\"auto\"";
        case ErrorCode::factors_not_found:
            return "choose a q whose primes are smaller";
        case ErrorCode::different_rings:
            return "move one with Ring.lift";
        case ErrorCode::stuck_random:
            return "give a SeededRandom with another seed, or None";
        default:
            return {};
    }
}

// pybind11 hands what this throws to the translator that was registered before it.
void reword_cure(std::exception_ptr thrown) try {
    std::rethrow_exception(std::move(thrown));
} catch (const Error& error) {
    throw Error(error.with_cure(cure_in_python(error.code())));
}

void bind_sets(py::module_& module) {
    using Set = ParameterSet;
    bind_class<Set>(module, "ParameterSet",
                    "A family and values that obey its rules. Equality ignores the name.\n\n"
                    "A pickle keeps the values, the name and the level.")
        .def(py::init(&set_from), "source"_a,
             "From a built-in name, the one-line form ('ntru-hps n=557 q=2048') or a file.")
        .def_static("parse", &parse_set, "text"_a, "A name or the one-line form. It opens no file.")
        .def_static("load", &load_set, "path"_a, "Read a parameter file.")
        .def_static(
            "catalogue",
            [] { return tuple_of(Set::catalogue(), [](const Set& set) { return py::cast(set); }); },
            "The built-in sets, by family and then by degree.")
        .def_property_readonly("name", &Set::name, "The built-in name, or the file's.")
        .def_property_readonly("family", &Set::family, "Such as 'sntrup'.")
        .def_property_readonly("description", &Set::description, "Free text.")
        .def_property_readonly("reference", &Set::reference, "Where it was published.")
        .def_property_readonly("ring", &Set::ring, "For people: 'Z_2048[x]/(x^509 - 1)'.")
        .def_property_readonly("signs", &Set::signs, "Whether it is for a Signer, not a Kem.")
        .def_property_readonly("is_published", &Set::is_published, "Whether it is built in.")
        .def_property_readonly("sizes", &sizes_of, "Lengths in bytes.")
        .def_property_readonly("labels", &labels_of, "Reasons not to protect real data with it.")
        .def_property_readonly(
            "nist_level", [](const Set& set) { return or_none(set.nist_level()); },
            "What the designers or the file claim, not an estimate.")
        .def("value", &Set::value, "key"_a, "A whole number, given or derived, such as 'q'.")
        .def("__eq__", &Set::operator==, py::is_operator())
        .def("__hash__", [](const Set& set) { return py::hash(py::str(set.to_string())); })
        .def("__str__", &Set::to_string)
        .def("__repr__", [](const Set& set) { return "ParameterSet('" + set.to_string() + "')"; })
        .def("__reduce__", [](const Set& set) { return recipe<Set>(line_of(set)); });

    module.def("estimate", &estimate_of, "set"_a,
               "The cost of known attacks on a set: an estimate, not a proof.");
    module.def("failure_rate", &failure_rate_of, "set"_a, "How often an exchange fails.");
    module.def("obeys_rules", &obeys_rules, "line"_a);
}

}  // namespace

ParameterSet set_from(py::handle source) {
    if (py::isinstance<ParameterSet>(source)) return source.cast<ParameterSet>();
    if (py::isinstance<py::str>(source)) return read_set(source, ParameterSet::resolve);
    if (py::hasattr(source, "__fspath__")) return load_set(source);
    throw py::type_error("a set must be a ParameterSet, a str or a pathlib.Path");
}

}  // namespace ntru::python

PYBIND11_MODULE(_core, module) {
    using namespace ntru::python;
    module.attr("__version__") = NTRU_VERSION;
    py::register_exception<ntru::Error>(module, "Error", PyExc_ValueError).doc() =
        "Bad input, or a resource that failed. The message gives the cure.";
    py::register_exception_translator(reword_cure);
    prepare_for_exit();
    bind_sets(module);
    bind_schemes(module);
    bind_rings(module);
}
