#include "ntru-compare/contenders/peer_library.hpp"

#include <dlfcn.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <csignal>
#include <cstring>
#include <filesystem>

#include "common/timing.hpp"
#include "ntru-compare/contenders/contender.hpp"
#include "ntru/text.hpp"

namespace ntru::app {
namespace {

namespace fs = std::filesystem;

// NIST's API has no argument for it, so the source of the call in progress waits here.
thread_local RandomSource* lent_random = nullptr;

std::string built_in_name(const ParameterSet& set) {
    const auto found = std::ranges::find(ParameterSet::catalogue(), set);
    return found == ParameterSet::catalogue().end() ? "" : found->name();
}

std::vector<std::string> symbol_prefixes(const ParameterSet& set) {
    const std::string name = built_in_name(set);
    std::string upper = name;
    for (char& letter : upper) letter = static_cast<char>(std::toupper(letter));
    std::vector<std::string> prefixes{"", name + "_"};
    for (const char* variant : {"AVX2", "AARCH64", "CLEAN"}) {
        prefixes.push_back(fmt::format("PQCLEAN_{}_{}_", upper, variant));
    }
    return prefixes;
}

using Lengths = std::array<std::size_t, 4>;
using Trial = std::function<void(std::vector<Bytes>&, RandomSource&)>;

// How far a trial writes into each of its outputs. Two fillers, since a byte can equal one.
Lengths written_lengths(const std::vector<TrialOutput>& outputs, const Trial& trial) {
    Lengths written{};
    for (const std::uint8_t filler : std::array<std::uint8_t, 2>{0x5a, 0xa5}) {
        std::vector<Bytes> out;
        out.reserve(outputs.size());
        for (const TrialOutput& output : outputs) out.emplace_back(output.size + 65536, filler);
        BenchmarkRandom random;
        trial(out, random);
        for (std::size_t i = 0; i < out.size(); ++i) {
            while (!out[i].empty() && out[i].back() == filler) out[i].pop_back();
            written.at(i) = std::max(written.at(i), out[i].size());
        }
    }
    return written;
}

bool cpu_has_avx2() {
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
#else
    return false;
#endif
}

}  // namespace

PeerLibrary::PeerLibrary(const std::string& path, const ParameterSet& set,
                         const std::array<const char*, 3>& names)
    : path_(printable(path)),
      names_(names),
      library_(dlopen(fs::absolute(path).c_str(), RTLD_NOW | RTLD_LOCAL)) {
    if (library_ == nullptr) {
        throw Error(fmt::format("{}: cannot load it: {}\n  give a library built with -shared",
                                path_, printable(dlerror())));
    }
    for (const std::string& prefix : symbol_prefixes(set)) {
        for (std::size_t i = 0; i < names.size(); ++i)
            functions_[i] = dlsym(library_, (prefix + names[i]).c_str());
        if (std::ranges::count(functions_, nullptr) == 0) return;
    }
    throw Error(fmt::format(
        "{}: it lacks NIST's API for {}\n  export {}, {} and {}, bare or with PQClean's prefix",
        path_, set.name(), names[0], names[1], names[2]));
}

const void* PeerLibrary::symbol(const std::string& name) const {
    return dlsym(library_, name.c_str());
}

void PeerLibrary::lend(RandomSource* random) { lent_random = random; }

void PeerLibrary::require(std::size_t function, int status) const {
    if (status == 0) return;
    throw Error(fmt::format("{}: {} returned {}\n  NIST's API returns 0 on success", path_,
                            names_[function], status));
}

void try_in_child(const std::string& path, const ParameterSet& set,
                  const std::vector<TrialOutput>& outputs, const Trial& trial) {
    struct Report {
        Lengths written;
        std::array<char, 1024> error;
    };
    constexpr unsigned patience_seconds = 60;
    void* const page =
        mmap(nullptr, sizeof(Report), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (page == MAP_FAILED) throw std::bad_alloc{};
    auto* const shared = static_cast<Report*>(page);
    const pid_t child = fork();
    if (child == 0) {
        const rlimit no_core{};
        setrlimit(RLIMIT_CORE, &no_core);
        alarm(patience_seconds);
        try {
            shared->written = written_lengths(outputs, trial);
        } catch (const std::exception& error) {
            std::strncpy(shared->error.data(), error.what(), shared->error.size() - 1);
        }
        _exit(0);
    }
    int status = 0;
    if (child > 0) waitpid(child, &status, 0);
    const Report report = *shared;
    munmap(page, sizeof(Report));

    if (child < 0) throw Error("cannot start a process to try a peer\n  raise the process limit");
    if (report.error[0] != '\0') throw Error(report.error.data());
    const std::string cure =
        fmt::format("\n  check that it is built for {} and for this CPU", set.name());
    if (WIFEXITED(status) && WEXITSTATUS(status) != 0) {
        throw Error(fmt::format("{}: a trial exchange crashed (exit code {}){}", printable(path),
                                WEXITSTATUS(status), cure));
    }
    if (WIFSIGNALED(status)) {
        throw Error(fmt::format("{}: a trial exchange {}{}", printable(path),
                                WTERMSIG(status) == SIGALRM
                                    ? fmt::format("took over {} s", patience_seconds)
                                    : fmt::format("crashed ({})", strsignal(WTERMSIG(status))),
                                cure));
    }
    for (std::size_t i = 0; i < outputs.size(); ++i) {
        const auto [name, size, may_be_shorter] = outputs[i];
        // A library with randomness of its own may end in the filler both times.
        if (report.written[i] <= size && (may_be_shorter || report.written[i] + 2 >= size))
            continue;
        throw Error(fmt::format("{}: its {} has {} bytes, not {}{}", printable(path), name,
                                report.written[i], size, cure));
    }
}

std::string peer_name(const std::string& path) { return printable(fs::path{path}.stem().string()); }

std::string peer_folder(const Arguments& arguments) {
    if (arguments.has("peers")) {
        const std::string& folder = arguments.get("peers");
        if (fs::is_directory(folder)) return folder;
        throw Error(
            fmt::format("--peers: {} is not a folder\n  give the one that holds SET/NAME.so",
                        printable(folder)));
    }
    std::error_code ignored;
    const fs::path build = fs::read_symlink("/proc/self/exe", ignored).parent_path().parent_path();
    // An installed program must not run whatever happens to lie near it.
    if (build.empty() || !fs::exists(build / "CMakeCache.txt", ignored)) return "";
    return build.parent_path() / "peers" / "lib";
}

std::vector<std::string> peer_paths(const std::string& folder, const ParameterSet& set) {
    std::vector<std::string> paths;
    const std::string name = built_in_name(set);
    if (folder.empty() || name.empty() || !fs::exists(fs::path{folder} / name)) return paths;
    for (const auto& entry : fs::directory_iterator{fs::path{folder} / name}) {
        const fs::path& path = entry.path();
        if (path.extension() != ".so" || (path.stem() == "avx2" && !cpu_has_avx2())) continue;
        paths.push_back(path);
    }
    std::ranges::sort(paths);
    return paths;
}

}  // namespace ntru::app

// The program exports these two, so that a peer draws on the generator that our engines use.
extern "C" int PQCLEAN_randombytes(std::uint8_t* out, std::size_t size) {
    ntru::SystemRandom system;
    (ntru::app::lent_random != nullptr ? *ntru::app::lent_random : system).draw({out, size});
    return 0;
}

extern "C" int randombytes(std::uint8_t* out, unsigned long long size) {
    return PQCLEAN_randombytes(out, static_cast<std::size_t>(size));
}
