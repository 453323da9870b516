#include "core/singlecell/published/window_tables.h"

#include "core/io/tr.h"
#include "core/singlecell/kmers.h"

namespace decant::singlecell::published {
namespace {

io::Table placesOf(const io::Assembly& assembly, const std::vector<Window>& windows) {
    return {static_cast<int>(windows.size()),
            {
                {"contig", Tr::tr("Contig"), [&](int row) { return assembly.contigs[windows[row].contig].name; }},
                {"start", Tr::tr("Start"), [&](int row) { return qint64{windows[row].start}; }},
                {"end", Tr::tr("End"), [&](int row) { return qint64{windows[row].end}; }},
            }};
}

} // namespace

io::Table planeTable(const io::Assembly& assembly, const std::vector<Window>& windows, const numerics::Plane& plane) {
    io::Table table = placesOf(assembly, windows);
    table.columns.push_back({"x", Tr::tr("t-SNE 1"), [&](int row) { return double{plane[row].x}; }});
    table.columns.push_back({"y", Tr::tr("t-SNE 2"), [&](int row) { return double{plane[row].y}; }});
    return table;
}

io::Table profileTable(const io::Assembly& assembly, const Profiles& profiles, int kmerLength) {
    io::Table table = placesOf(assembly, profiles.windows);
    const KmerCounter counter(kmerLength);
    for (int column = 0; column < counter.columns(); ++column) {
        const QString word = QString::fromStdString(counter.word(column));
        table.columns.push_back(
            {word, word, [&profiles, column](int row) { return double{profiles.frequencies[row][column]}; }});
    }
    return table;
}

} // namespace decant::singlecell::published
