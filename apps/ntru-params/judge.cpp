// The commands that judge one set: its rules, and its security.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "commands.hpp"
#include "common/console.hpp"
#include "common/ring_options.hpp"
#include "common/set_options.hpp"

namespace ntru::app {
namespace {

template <typename Items>
Json json_list(const Items& items) {
    return Json::array({items.begin(), items.end()});
}

Status check(const Arguments& arguments) {
    const auto [checks, set] = with_progress("checking the parameters",
                                             [&] { return check_set(arguments.get("params")); });
    Table table;
    std::vector<Json> rules;
    for (const RuleCheck& rule : checks) {
        constexpr std::array outcomes{"pass", "fail", "waived", "skipped"};
        const char* outcome = outcomes.at(static_cast<std::size_t>(rule.outcome));
        table.push_back(
            {outcome, rule.value.empty() ? rule.key : rule.key + " = " + rule.value, rule.rule});
        if (!rule.nearest.empty()) {
            table.push_back(
                {"", "", fmt::format("nearest valid values: {}", fmt::join(rule.nearest, ", "))});
        }
        if (!rule.advice.empty()) table.push_back({"", "", rule.advice});
        rules.push_back(Json::object({{"key", rule.key},
                                      {"value", rule.value},
                                      {"rule", rule.rule},
                                      {"outcome", outcome},
                                      {"nearest", json_list(rule.nearest)},
                                      {"advice", rule.advice}}));
    }
    std::vector<Json> labels;
    std::string verdict = "The set is not valid.";
    if (set) {
        warn_about(*set);
        for (const Label& label : set->labels()) labels.emplace_back(label.name);
        verdict = fmt::format("The set is valid{}. `ntru-params estimate` shows how secure it is.",
                              labels.empty() ? "" : ", but labelled " + label_names(*set));
    }
    const Json report = Json::object({{"valid", set.has_value()},
                                      {"rules", Json::array(rules)},
                                      {"labels", Json::array(labels)}});
    print(arguments.has("json") ? report.text() : laid_out(table) + "\n" + verdict + "\n");
    return set ? success : check_failed;
}

std::vector<Option> problem_options() {
    return {{"problem", "KIND", "without -p: lwe (the default) or ntru"},
            {"degree,n", "N", "the ring's degree, times the rank of a module"},
            {"modulus,q", "Q", "such as 3329 or 2^32"},
            {"secret", "D", "ternary, weight:W, binomial:K, uniform:BOUND or gaussian:SIGMA"},
            {"error", "D", "the same; like the secret by default"},
            {"samples", "M", "how many equations the attacker has; N by default"}};
}

LatticeProblem problem_of(const Arguments& arguments) {
    constexpr int largest = 1 << 20;
    if (!arguments.has("degree"))
        throw Error("there is nothing to estimate\n  give -p SET, or -n N -q Q --secret D");
    const NTL::ZZ q = parse_integer(arguments.get("modulus"), "-q");
    const bool is_ntru = arguments.choice("problem", {"lwe", "ntru"}) == 1;
    LatticeProblem problem{is_ntru ? LatticeProblem::Kind::ntru : LatticeProblem::Kind::lwe,
                           static_cast<int>(arguments.number("degree", 2, largest).value_or(0)),
                           NumBits(q) > 1023 ? HUGE_VAL : NTL::conv<double>(q),
                           arguments.get("secret"),
                           arguments.get(arguments.has("error") ? "error" : "secret")};
    if (const auto samples = arguments.number("samples", 1, largest))
        problem.samples = static_cast<int>(*samples);
    return problem;
}

Json report_of(const Estimate& result, Json::Members members) {
    std::vector<Json> attacks;
    attacks.reserve(result.attacks.size());
    for (const AttackCost& cost : result.attacks) {
        attacks.push_back(Json::object({{"attack", cost.attack},
                                        {"target", cost.target},
                                        {"block_size", cost.block_size},
                                        {"dimension", cost.dimension},
                                        {"guessed", cost.guessed},
                                        {"classical_bits", cost.classical_bits},
                                        {"quantum_bits", cost.quantum_bits}}));
    }
    members.insert(members.end(), {{"cost_model", cost_model},
                                   {"classical_bits", result.classical_bits},
                                   {"quantum_bits", result.quantum_bits},
                                   {"toy", result.toy},
                                   {"attacks", Json::array(attacks)},
                                   {"notes", json_list(result.notes)},
                                   {"warnings", json_list(result.warnings)}});
    return Json::object(members);
}

std::string text_of(const Estimate& result, const std::string& subject) {
    Table table{{"target", "attack", "block size", "dimension", "guessed", "classical", "quantum"}};
    const auto bits = [](double figure) { return std::to_string(static_cast<int>(figure)); };
    for (const AttackCost& cost : result.attacks) {
        table.push_back({cost.target, cost.attack, std::to_string(cost.block_size),
                         std::to_string(cost.dimension), std::to_string(cost.guessed),
                         bits(cost.classical_bits), bits(cost.quantum_bits)});
    }
    std::string text = fmt::format("{}: {}\n\n{}\nmodel: {}\n", subject, security_text(result),
                                   laid_out(table), cost_model);
    for (const std::string& note : result.notes) text += "note: " + note + "\n";
    return text;
}

Status estimate_security(const Arguments& arguments) {
    const std::optional<ParameterSet> set = optional_set(arguments);
    for (const Option& option : problem_options()) {
        const std::string name = option.name.substr(0, option.name.find(','));
        if (set && arguments.has(name))
            throw Error("--" + name + " is for a problem without a set\n  remove it, or -p");
    }
    if (!set && arguments.has("variances"))
        throw Error("--variances is for a set\n  remove it, or give -p SET");
    const bool actual = arguments.choice("variances", {"designers", "actual"}) == 1;
    const Estimate result = set ? estimate(*set, actual ? Variances::actual : Variances::designers)
                                : estimate(problem_of(arguments));
    if (set) warn_about(*set);
    for (const std::string& warning :
         set ? warnings_beside_labels(result, *set) : result.warnings) {
        tell("warning: " + warning);
    }
    print(arguments.has("json") ? report_of(result, set ? json_of(*set) : Json::Members{}).text()
                                : text_of(result, set ? set->name() : "this problem"));
    return success;
}

}  // namespace

Command check_command() {
    return {"check",
            "-p SET",
            "Show each rule's verdict, and the nearest values that pass",
            "-p \"ntru-hps n=512 q=2048\"",
            {params_option(), json_option()},
            check};
}

Command estimate_command() {
    std::vector<Option> options = problem_options();
    options.insert(
        options.begin(),
        {params_option(), {"variances", "V", "for NTRU-HPS: designers (the default) or actual"}});
    options.push_back(json_option());
    return {"estimate",
            "-p SET | -n N -q Q --secret D [--error D] [--problem lwe|ntru]",
            "Estimate the cost of the primal, dual and hybrid attacks",
            "-p ntruhps2048677",
            options,
            estimate_security};
}

}  // namespace ntru::app
