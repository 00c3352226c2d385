#include "common/plot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "ntru/text.hpp"

namespace ntru::app {
namespace {

constexpr double width = 820, right = 620, legend_left = right + 52, top = 40;
constexpr std::array colours{"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9",
                             "#7a3db8", "#8c564b", "#808080", "#9aa300", "#000000"};

double left_of(const Plot& plot) { return plot.y.names.empty() ? 80 : 200; }

double bottom_of(const Plot& plot) {
    return plot.y.names.empty() ? 325 : top + 18 * std::max(6.0, double(plot.y.names.size()));
}

double height_of(const Plot& plot) {
    return std::max(bottom_of(plot) + 55, top + 16 * static_cast<double>(plot.series.size()));
}

// The length of the noncharacter that starts this UTF-8, or 0. XML forbids U+FFFE and U+FFFF even
// as references, and HTML also U+FDD0 to U+FDEF and the last two of every other plane.
std::size_t noncharacter_length(std::string_view text) {
    const auto byte = [text](std::size_t i) {
        return i < text.size() ? static_cast<unsigned char>(text[i]) : 0;
    };
    if (byte(0) == 0xef && byte(1) == 0xbf && byte(2) >= 0xbe) return 3;
    if (byte(0) == 0xef && byte(1) == 0xb7 && byte(2) >= 0x90 && byte(2) <= 0xaf) return 3;
    return byte(0) >= 0xf0 && (byte(1) & 15) == 15 && byte(2) == 0xbf && byte(3) >= 0xbe ? 4 : 0;
}

std::string visible(std::string_view text) {
    const std::string utf8 = printable(text);
    std::string shown;
    std::size_t escape_until = 0;
    for (std::size_t i = 0; i < utf8.size(); ++i) {
        escape_until =
            std::max(escape_until, i + noncharacter_length(std::string_view{utf8}.substr(i)));
        shown += i < escape_until ? fmt::format("\\x{:02x}", static_cast<unsigned char>(utf8[i]))
                                  : utf8.substr(i, 1);
    }
    return shown;
}

// A generous guess, since the viewer chooses the font.
double width_of(std::string_view text) { return 8 * static_cast<double>(visible(text).size()); }

std::string text_at(double x, double y, std::string_view text, std::string_view attributes) {
    return fmt::format("<text x='{:.1f}' y='{:.1f}' {}>{}</text>\n", x, y, attributes,
                       xml_escaped(text));
}

std::string grid_line(double x1, double y1, double x2, double y2) {
    return fmt::format("<path d='M{:.1f} {:.1f}L{:.1f} {:.1f}' stroke='#ddd'/>\n", x1, y1, x2, y2);
}

/// From values to positions, over a range that ends on round numbers.
class Scale {
public:
    Scale(const Plot& plot, bool is_x)
        : log_((is_x ? plot.x : plot.y).logarithmic),
          from_(is_x ? left_of(plot) : bottom_of(plot)),
          to_(is_x ? right : top) {
        if (!is_x && !plot.y.names.empty()) {
            low_ = static_cast<double>(plot.y.names.size()) - 0.5;
            high_ = -0.5;
            return;
        }
        for (const Series& series : plot.series) {
            for (const auto [x, y] : series.points) {
                const double value = warped(is_x ? x : y);
                if (std::isfinite(value))
                    low_ = std::min(low_, value), high_ = std::max(high_, value);
            }
        }
        if (low_ > high_) low_ = high_ = 0;
        if (high_ - low_ <= 1e-9 * std::abs(high_)) high_ += std::max(1.0, std::abs(high_) / 10);
        const double rough = std::max((high_ - low_) / 8, log_ ? 1.0 : 1e-300);
        const double unit = std::pow(10, std::floor(std::log10(rough)));
        step_ = unit * (rough <= unit ? 1 : rough <= 2 * unit ? 2 : rough <= 5 * unit ? 5 : 10);
        low_ = std::floor(low_ / step_) * step_;
        high_ = std::ceil(high_ / step_) * step_;
    }

    /// Not finite for a value that the axis cannot show.
    double operator()(double value) const {
        return from_ + (to_ - from_) * (warped(value) - low_) / (high_ - low_);
    }

    std::vector<double> ticks() const {
        std::vector<double> values;
        for (int i = 0; i <= 12 && i < (high_ - low_) / step_ + 0.5; ++i) {
            const double tick = (std::round(low_ / step_) + i) * step_;
            values.push_back(log_ ? std::pow(10, tick) : tick);
        }
        return values;
    }

private:
    double warped(double value) const { return log_ ? std::log10(value) : value; }

    bool log_;
    double from_, to_;
    double low_ = HUGE_VAL, high_ = -HUGE_VAL, step_ = 1;
};

// When the colours run out, they come round again in another shape.
std::string dot(double x, double y, std::size_t series) {
    const char* const colour = colours[series % colours.size()];
    const std::size_t shape = series / colours.size() % 3;
    if (shape == 0)
        return fmt::format("<circle cx='{:.1f}' cy='{:.1f}' r='3' fill='{}'/>\n", x, y, colour);
    return fmt::format("<path d='M{:.1f} {:.1f}{}' fill='none' stroke='{}' stroke-width='1.5'/>\n",
                       x - 3, y - 3, shape == 1 ? "h6v6h-6z" : "l6 6m0 -6l-6 6", colour);
}

std::string marks(Series::Style style, std::size_t series,
                  const std::vector<Series::Point>& positions) {
    std::string points, dots;
    for (const auto [x, y] : positions) {
        if (!std::isfinite(x) || !std::isfinite(y)) continue;
        points += fmt::format("{:.1f},{:.1f} ", x, y);
        dots += dot(x, y, series);
    }
    if (style == Series::Style::scatter || positions.size() == 1) return dots;
    return fmt::format("<polyline points='{}' fill='none' stroke='{}' stroke-width='2'{}/>\n",
                       points, colours[series % colours.size()],
                       style == Series::Style::dashed ? " stroke-dasharray='3 4'" : "");
}

std::string drawn(const Plot& plot, std::map<std::string, std::size_t>& colour_of) {
    const Scale x_of(plot, true), y_of(plot, false);
    const double left = left_of(plot), bottom = bottom_of(plot), height = height_of(plot);
    const char* const centred = "text-anchor='middle'";
    std::string svg = text_at(left, top - 14, plot.title, "font-weight='bold'") +
                      text_at((left + right) / 2, bottom + 38, plot.x.label, centred) +
                      text_at(-(top + bottom) / 2, 20, plot.y.label,
                              "text-anchor='middle' transform='rotate(-90)'");
    for (const double tick : x_of.ticks()) {
        svg += grid_line(x_of(tick), top, x_of(tick), bottom) +
               text_at(x_of(tick), bottom + 18, fmt::format("{:g}", tick), centred);
    }
    const auto add_row = [&](double y, const std::string& text) {
        svg += grid_line(left, y_of(y), right, y_of(y)) +
               text_at(left - 8, y_of(y) + 4, text, "text-anchor='end'");
    };
    for (std::size_t i = 0; i < plot.y.names.size(); ++i) add_row(double(i), plot.y.names[i]);
    if (plot.y.names.empty()) {
        for (const double tick : y_of.ticks()) add_row(tick, fmt::format("{:g}", tick));
    }
    double legend_y = top;
    for (const Series& series : plot.series) {
        const std::size_t index = colour_of.emplace(series.name, colour_of.size()).first->second;
        std::vector<Series::Point> positions = series.points;
        for (auto& [x, y] : positions) x = x_of(x), y = y_of(y);
        svg += marks(series.style, index, positions) +
               marks(series.style, index, {{right + 20, legend_y}, {right + 44, legend_y}}) +
               text_at(legend_left, legend_y + 4, series.name, "");
        legend_y += std::min(20.0, (height - top) / static_cast<double>(plot.series.size()));
    }
    return svg;
}

}  // namespace

std::string xml_escaped(std::string_view text) {
    static const std::map<char, const char*> entities{
        {'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}, {'"', "&quot;"}};
    std::string safe;
    for (const char c : visible(text))
        safe += entities.contains(c) ? entities.at(c) : std::string{c};
    return safe;
}

std::string to_svg(const std::vector<Plot>& plots) {
    std::map<std::string, std::size_t> colour_of;
    std::string body;
    double y = 0;
    // The picture grows sideways for long names, which end in a set's labels.
    double first_x = 0, last_x = width;
    for (const Plot& plot : plots) {
        for (const std::string& name : plot.y.names)
            first_x = std::min(first_x, left_of(plot) - 8 - width_of(name));
        for (const Series& series : plot.series)
            last_x = std::max(last_x, legend_left + width_of(series.name));
        body += fmt::format("<g transform='translate(0 {})'>\n{}</g>\n", y, drawn(plot, colour_of));
        y += height_of(plot);
    }
    return fmt::format(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{0}' height='{1}' "
        "viewBox='{3} 0 {0} {1}' font-family='sans-serif' font-size='13'>\n"
        "<rect x='{3}' width='{0}' height='{1}' fill='white'/>\n{2}</svg>\n",
        last_x - first_x, y, body, first_x);
}

}  // namespace ntru::app
