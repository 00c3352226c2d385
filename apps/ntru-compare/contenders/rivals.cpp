#include "ntru-compare/contenders/rivals.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <sstream>

#include "ntru-compare/commands.hpp"
#include "ntru-compare/contenders/child_program.hpp"
#include "ntru-compare/contenders/contender.hpp"
#include "ntru-compare/instruments/statistics.hpp"
#include "ntru-compare/instruments/workload.hpp"
#include "ntru/text.hpp"

namespace ntru::app {
namespace {

enum class Source { c, jvm, none };

struct KnownRival {
    const char *name, *family, *parameters;
    bool signs;
    Source source;
    const char* broken_by;  // Short enough to follow the name everywhere, or null.
    const char* note;
};

constexpr const char* decoded =
    "Bernstein, Lange and Peters (2008) decode McEliece's original code in about 2^60 steps.";
constexpr const char* sike_note =
    "Stands in for SIDH. Castryck and Decru (2022) recover a key in hours on one core.";

constexpr KnownRival known_rivals[] = {
    {"mceliece-m10t50", "mceliece", "m=10 t=50", false, Source::jvm, "decoding", decoded},
    {"mceliece-m12t41", "mceliece", "m=12 t=41", false, Source::jvm, "resent messages",
     "Without a conversion, a message that is sent twice can be read (Berson, 1997)."},
    {"kobara-imai-m10t50", "kobara-imai", "m=10 t=50", false, Source::jvm, "decoding", decoded},
    {"kobara-imai-m12t41", "kobara-imai", "m=12 t=41", false, Source::jvm, nullptr,
     "McEliece with Kobara and Imai's conversion against chosen ciphertexts."},
    {"mceliece348864", "classic-mceliece", "m=12 n=3488 t=64", false, Source::c, nullptr,
     "Classic McEliece. Stands in for Niederreiter and McBits, from which it descends."},
    {"frodokem640aes", "frodokem", "n=640 q=32768", false, Source::c, nullptr,
     "FrodoKEM. Stands in for Frodo of 2016, from which it descends."},
    {"sikep751", "sike", "p=2^372*3^239-1", false, Source::jvm, "key recovery", sike_note},
    {"sikep751-compressed", "sike", "p=2^372*3^239-1", false, Source::jvm, "key recovery",
     sike_note},
    {"xmss-sha2-10-256", "xmss", "h=10 n=32", true, Source::jvm, nullptr,
     "RFC 8391. A key has state, and signs 1024 times."},
    {"rainbow-36-21-22", "rainbow", "q=256 v1=36 o1=21 o2=22", true, Source::jvm, "key recovery",
     "Beullens's attacks (2020, 2022) use Rainbow's two layers, which every set has."},
    {"rainbow1-classic", "rainbow", "q=16 v1=36 o1=32 o2=32", true, Source::c, "key recovery",
     "Beullens (2022) breaks Rainbow's sets of level 1: round 2's in a weekend on a laptop."},
    {"cfs", "cfs", "", true, Source::none, nullptr,
     "Courtois, Finiasz and Sendrier's signatures. Signing takes about t! decodings."},
};

SetResult described(const KnownRival& known) {
    std::string labels =
        known.broken_by != nullptr ? std::string{"broken: "} + known.broken_by : "";
    if (known.source == Source::jvm) labels += labels.empty() ? "JVM" : ", JVM";
    return {.name = known.name,
            .family = known.family,
            .parameters = known.parameters,
            .labels = labels,
            .note = known.note,
            .rival = RivalCheck{}};
}

struct Printout {
    std::string about;
    Sizes sizes{};
    std::array<std::vector<double>, 4> times{};  // In the order of `plain_operations`.
    std::uint64_t failures = 0;
};

// Other lines are passed over, since a JVM may print warnings among these.
Printout read_printout(const std::string& text, bool signs) {
    Printout out;
    auto& [keygens, sends, receipts, exchanges] = out.times;
    std::istringstream lines{text};
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words{line};
        std::string kind;
        if (!(words >> kind)) continue;
        bool passed = true;
        if (kind == "about") {
            std::getline(words >> std::ws, out.about);
        } else if (kind == "bytes") {
            words >> out.sizes.public_key >> out.sizes.secret_key >>
                (signs ? out.sizes.signature : out.sizes.ciphertext);
        } else if (kind == "keys") {
            words >> keygens.emplace_back();
        } else if (kind == "trip") {
            words >> sends.emplace_back() >> receipts.emplace_back() >> passed;
            if (exchanges.size() < keygens.size())
                exchanges.push_back(keygens.back() + sends.back() + receipts.back());
        } else {
            continue;
        }
        if (!passed) ++out.failures;
        if (!words || (kind != "about" && line.find('-') != std::string::npos))
            throw Error(fmt::format("its line \"{}\" is faulty", printable(line.substr(0, 80))));
    }
    if (out.sizes.public_key == 0 || exchanges.empty())
        throw Error("it printed no sizes, or no round trip");
    return out;
}

}  // namespace

std::vector<Rival> chosen_rivals(const Arguments& arguments, bool signing) {
    std::vector<std::string> names{"all"};
    for (const KnownRival& known : known_rivals) {
        if (known.signs == signing) names.emplace_back(known.name);
    }
    require_known(arguments, "rivals", names);
    const std::vector<std::string> wanted = arguments.all("rivals");
    const std::string folder = peer_folder(arguments);

    std::vector<Rival> rivals;
    for (const KnownRival& known : known_rivals) {
        const bool is_named = std::ranges::count(wanted, known.name) > 0;
        if (known.signs != signing || (!is_named && std::ranges::count(wanted, "all") == 0))
            continue;
        Rival rival{described(known), "", signing};
        const std::string program = folder + "/rivals/" + known.name;
        if (known.source == Source::none) {
            rival.about.rival = RivalCheck{.absence = "we found no package that provides it"};
        } else if (!folder.empty() && std::filesystem::exists(program)) {
            rival.program = program;
        } else if (is_named) {
            throw Error(fmt::format("--rivals: {} is not built\n  run bench/peers/build rivals{}",
                                    known.name,
                                    known.source == Source::jvm ? ", with a JDK and Maven" : ""));
        } else {
            rival.about.rival = RivalCheck{.absence = "not built: run bench/peers/build rivals"};
        }
        rivals.push_back(rival);
    }
    return rivals;
}

SetResult run_rival(const Rival& rival, bool timed, std::chrono::seconds patience) {
    SetResult result = rival.about;
    if (rival.program.empty()) return result;
    try {
        const Printout out =
            read_printout(output_of(rival.program, timed ? "1000" : "0", patience), rival.signs);
        result.bytes = {{"public_key", out.sizes.public_key},
                        {"secret_key", out.sizes.secret_key},
                        {rival.signs ? "signature" : "ciphertext",
                         rival.signs ? out.sizes.signature : out.sizes.ciphertext}};
        result.contenders = {{"rival", printable(out.about), "rival"}};
        if (out.failures > 0) {
            throw Error(
                fmt::format("{} of its {} round trips failed", out.failures, out.times[1].size()));
        }
        result.rival = RivalCheck{.round_trips = out.times[1].size()};
        const auto operations = plain_operations(rival.signs);
        for (std::size_t i = 0; timed && i < operations.size(); ++i) {
            result.contenders[0].measurements.push_back(
                {std::string{operations[i]}, distribution_of(out.times.at(i))});
        }
    } catch (const Error& error) {
        result.rival = RivalCheck{.failure = error.what()};
    }
    return result;
}

}  // namespace ntru::app
