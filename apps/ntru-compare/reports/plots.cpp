#include "ntru-compare/reports/plots.hpp"

#include <algorithm>

#include "common/plot.hpp"
#include "ntru-compare/reports/sections.hpp"

namespace ntru::app {
namespace {

using Words = std::vector<std::string>;

std::size_t position_in(Words& words, const std::string& word) {
    if (std::ranges::count(words, word) == 0) words.push_back(word);
    return std::ranges::find(words, word) - words.begin();
}

void add_point(Plot& plot, const std::string& name, Series::Point point) {
    auto series = std::ranges::find(plot.series, name, &Series::name);
    if (series == plot.series.end()) {
        series = plot.series.insert(series, {name, {}, Series::Style::scatter});
    }
    series->points.push_back(point);
}

double row_of(Plot& plot, const SetResult& set) {
    return static_cast<double>(position_in(plot.y.names, labelled_name(set)));
}

// A plot for each peer that `engine` met, or each set's first engine if that is empty. The
// reference C, whose ratios are of another order, is shown only where there is no other peer.
std::vector<Plot> ratio_plots(const Run& run, const std::string& engine, const Words& operations) {
    Words peers;
    std::vector<Plot> plots;
    for (const SetResult& set : run.sets) {
        if (set.contenders.empty()) continue;
        const std::string& ours = engine.empty() ? set.contenders.front().name : engine;
        for (const Comparison& c : set.comparisons) {
            if (c.ours != ours || std::ranges::count(operations, c.operation) == 0) continue;
            const std::size_t index = position_in(peers, c.peer);
            if (index == plots.size()) {
                plots.push_back({"Our " + ours + " engine against " + c.peer,
                                 {"their time / our time: above 1, we are faster", ours == "ntl"},
                                 {}});
            }
            add_point(plots[index], c.operation, {c.ratio.value, row_of(plots[index], set)});
        }
    }
    const auto reference = std::ranges::find(peers, "reference-c");
    if (peers.size() > 1 && reference != peers.end()) {
        plots.erase(plots.begin() + (reference - peers.begin()));
    }
    for (Plot& plot : plots) {
        const auto rows = static_cast<double>(plot.y.names.size());
        plot.series.push_back({"equal speed", {{1, -0.5}, {1, rows - 0.5}}, Series::Style::dashed});
    }
    return plots;
}

// Calls `add` with each contender's median time for an exchange.
template <typename Add>
void each_exchange(const Run& run, Add add) {
    for (const SetResult& set : run.sets) {
        for (const ContenderResult& contender : set.contenders) {
            const Measurement* const found = find_measurement(contender, "exchange");
            if (found != nullptr) add(set, contender, found->time.median);
        }
    }
}

Axis exchange_axis() { return {"keygen + encaps + decaps (microseconds)", true}; }

Plot times_plot(const Run& run) {
    Plot plot{"A whole exchange", exchange_axis(), {}};
    each_exchange(run, [&](const SetResult& set, const ContenderResult& contender, double time) {
        add_point(plot, contender.name, {time, row_of(plot, set)});
    });
    return plot;
}

Plot sizes_plot(const Run& run) {
    Plot plot{"Time against size, on the fastest engine that ran",
              {"public key + ciphertext (bytes)"},
              exchange_axis()};
    // A rival's key can be a thousand times the size of ours.
    plot.x.logarithmic =
        std::ranges::any_of(run.sets, [](const SetResult& set) { return set.rival.has_value(); });
    each_exchange(run, [&](const SetResult& set, const ContenderResult& contender, double time) {
        if (&contender != &set.contenders.front()) return;
        const std::string name = contender.role == "baseline" || set.rival ? set.name : set.family;
        add_point(plot, set.labels.empty() ? name : name + " (" + set.labels + ")",
                  {static_cast<double>(wire_bytes(set)), time});
    });
    return plot;
}

Plot machines_plot(const std::vector<Run>& runs) {
    Plot plot{"A whole exchange, on the fastest engine that ran", exchange_axis(), {}};
    const Words titles = run_titles(runs);
    for (std::size_t i = 0; i < runs.size(); ++i) {
        each_exchange(runs[i], [&](const SetResult& set, const auto& contender, double time) {
            if (&contender != &set.contenders.front()) return;
            add_point(plot, titles[i], {time, row_of(plot, set)});
        });
    }
    return plot;
}

}  // namespace

std::vector<std::string> figure_names() {
    return {"ratios", "shortcuts", "portable", "ntl", "times", "sizes", "machines"};
}

std::vector<Figure> figures_of(const std::vector<Run>& runs) {
    std::vector<Figure> figures;
    const auto add = [&figures](const char* name, const std::vector<Plot>& plots) {
        if (!plots.empty() && !plots[0].series.empty()) figures.push_back({name, to_svg(plots)});
    };
    if (runs.size() > 1) {
        add("machines", {machines_plot(runs)});
        return figures;
    }
    const Run& run = runs.at(0);
    const Words plain{"keygen", "encaps", "decaps", "exchange", "sign", "verify"};
    add("ratios", ratio_plots(run, "", plain));
    add("shortcuts",
        ratio_plots(run, "",
                    {"batch_keygen", "prepared_encaps", "prepared_decaps", "prepared_sign"}));
    for (const char* engine : {"portable", "ntl"}) {
        const std::vector<Plot> plots = ratio_plots(run, engine, plain);
        // Without a vector back end, "ratios" has drawn it already.
        if (figures.empty() || figures[0].svg != to_svg(plots)) add(engine, plots);
    }
    add("times", {times_plot(run)});
    add("sizes", {sizes_plot(run)});
    return figures;
}

}  // namespace ntru::app
