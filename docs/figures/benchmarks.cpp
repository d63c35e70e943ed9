// Draws the first table of docs/benchmarks.md, so that its figures stand in one place.
#include <algorithm>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "apps/picture/canvas.hpp"

namespace {

using namespace footwork::picture;

using TableRow = std::vector<std::string>;

// The heading, the rule under it, then the rows.
std::vector<TableRow> first_table(const std::string& path) {
    std::ifstream page(path);
    std::vector<TableRow> rows;
    for (std::string line; std::getline(page, line) && (rows.empty() || line.starts_with('|'));) {
        if (!line.starts_with('|')) continue;
        std::istringstream cells(line.substr(1));
        TableRow& row = rows.emplace_back();
        for (std::string cell; std::getline(cells >> std::ws, cell, '|');) {
            std::erase(cell, '*');
            row.push_back(cell.substr(0, cell.find_last_not_of(' ') + 1));
        }
    }
    if (rows.size() < 3) throw std::runtime_error(path + " has no table");
    return rows;
}

}  // namespace

int main() {
    // The columns are the workload, our time, and then a ratio for each peer.
    const std::vector<TableRow> table = first_table("docs/benchmarks.md");
    const std::span<const TableRow> rows = std::span(table).subspan(2);
    const TableRow& heading = table[0];
    const std::size_t peers = heading.size() - 2;
    constexpr double left = 170;
    constexpr double bar = 18;
    const double group = static_cast<double>(peers) * bar + 16;
    const auto ratio = [](const std::string& cell) { return cell.empty() ? 0 : std::stod(cell); };
    double most = 1;
    for (const TableRow& row : rows) {
        for (std::size_t peer = 0; peer < peers; ++peer) most = std::max(most, ratio(row.at(peer + 2)));
    }

    Canvas canvas(900, static_cast<int>(90 + group * static_cast<double>(rows.size())));
    canvas.text({20, 24}, "How many times faster Footwork is than");
    for (std::size_t peer = 0; peer < peers; ++peer) {
        const double x = left + 170 * static_cast<double>(peer);
        canvas.fill({x, 46, 14, 14}, palette::series(peer));
        canvas.text({x + 22, 53}, heading[peer + 2]);
    }
    for (double top = 82; const TableRow& row : rows) {
        canvas.text({left - 12, top + group / 2 - 8}, row[0], {.align = Align::right});
        for (std::size_t peer = 0; peer < peers; ++peer) {
            const std::string& cell = row[peer + 2];
            const Rect rect{left, top + bar * static_cast<double>(peer), ratio(cell) / most * 660, bar - 2};
            if (cell.empty()) continue;
            canvas.fill(rect, palette::series(peer));
            canvas.text({rect.x + rect.width + 8, rect.y + 8},
                        cell.substr(0, cell.find_first_not_of("0123456789.")));
        }
        top += group;
    }
    canvas.write_png("docs/pictures/benchmarks.png");
}
