// Line and scatter plots as SVG.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ntru::app {

struct Axis {
    std::string label;
    bool logarithmic = false;
    /// For y only: rows in place of numbers. The top one is at y = 0, the next at 1.
    std::vector<std::string> names{};
};

struct Series {
    enum class Style { line, dashed, scatter };
    struct Point {
        double x, y;
    };

    std::string name;
    std::vector<Point> points;
    Style style = Style::line;
};

struct Plot {
    std::string title;
    Axis x, y;
    std::vector<Series> series{};
};

/// Any bytes as the text of an SVG or HTML element. What either forbids is shown as `\xNN`.
std::string xml_escaped(std::string_view text);

/// One image with the plots one above the other. A name keeps its colour across them. Points that
/// an axis cannot show, such as zero on a logarithmic one, are left out.
std::string to_svg(const std::vector<Plot>& plots);

}  // namespace ntru::app
