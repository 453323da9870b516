#include "core/io/counts/count_format.h"
#include "core/io/counts/read_cells.h"
#include "core/io/tr.h"

#include <QHash>

#include <cmath>
#include <map>

/// CZ ID's taxon report. Level 1 is species, and level 2 repeats their reads by genus. Negative taxids are catch-alls.
namespace decant::io::formats::czid_report {
namespace {

const Header* headerOf(const CountSource& source) {
    return source.headerWith({"taxid", "taxlevel", "name", "ntcount"});
}

struct Row {
    QString name;
    qint64 genus = 0;
    qint64 nucleotide = 0;
    qint64 protein = 0;
};

struct CzidRows {
    std::map<qint64, Row> species;
    std::map<qint64, Row> genera;
    std::map<qint64, Row> withoutSpecies; ///< By genus.
    std::optional<qint64> totalReads;
};

CzidRows readRows(const CountSource& source, const Header& header) {
    const Grid& grid = *source.grid;
    grid.checkRowsFit(header.row);
    ReadCells cells(grid, source.hints.decimalMark);
    CzidRows report;
    qint64 mostReads = 0;
    for (const int row : rowsBelow(grid, header.row)) {
        const auto column = [&](const char* key) { return header.find({key}); };
        bool valid = false;
        const qint64 taxid = grid.text(row, column("taxid")).toLongLong(&valid);
        const qint64 level = parseDigits(grid.cell(row, column("taxlevel"))).value_or(0);
        const Row values{grid.text(row, column("name")), grid.text(row, column("genustaxid")).toLongLong(),
                         cells.orZero(row, column("ntcount")), cells.orZero(row, column("nrcount"))};
        const bool cutOff = grid.origin().delimiter != 0 && grid.width(row) <= column("ntcount");
        auto& rows = level == 2 ? report.genera : report.species;
        if (!valid || cutOff || (level != 1 && level != 2) || (taxid > 0 && !rows.emplace(taxid, values).second)) {
            throw InputError(grid.problem(row, Tr::tr("This row is incomplete, or repeats a taxon."),
                                          Tr::tr("Download the sample's taxon report again.")));
        }
        if (taxid < 0 && level == 1 && values.genus > 0) {
            report.withoutSpecies[values.genus] = values;
        }
        // The largest count suffers least from rounding in the rPM.
        if (const double rpm = cells.number(row, column("ntrpm")).value_or(0);
            rpm > 0 && values.nucleotide > mostReads) {
            mostReads = values.nucleotide;
            report.totalReads = wholeReads(std::round(static_cast<double>(mostReads) / rpm * 1e6));
        }
    }
    return report;
}

void addCount(CountFile& file, int taxon, const Row& row) {
    if (row.nucleotide > 0 || row.protein > 0) {
        const bool proteinOnly = row.nucleotide <= 0;
        file.samples.front().counts.push_back(
            {taxon, taxon, proteinOnly ? row.protein : row.nucleotide, 0, proteinOnly});
    }
}

CountFile read(const CountSource& source) {
    CzidRows report = readRows(source, *headerOf(source));
    CountFile file{{}, {{source.sampleName(), report.totalReads}}, TaxonRank::Species, true, "CZ ID"};
    for (const auto& [taxid, row] : report.species) {
        if (const auto genus = report.genera.find(row.genus); genus != report.genera.end()) {
            genus->second.nucleotide -= row.nucleotide;
            genus->second.protein -= row.protein;
        }
    }
    report.genera.merge(report.withoutSpecies);
    QHash<qint64, int> genera;
    for (const auto& [taxid, row] : report.genera) {
        genera[taxid] = file.add({{QString::number(taxid), row.name}, TaxonRank::Genus});
        addCount(file, genera[taxid], row);
    }
    for (const auto& [taxid, row] : report.species) {
        addCount(file, file.add({{QString::number(taxid), row.name}, TaxonRank::Species, genera.value(row.genus, -1)}),
                 row);
    }
    return file;
}

} // namespace

CountFormat format() {
    return {Tr::tr("CZ ID taxon report"), CountFormat::Kind::Classifier,
            [](const CountSource& source) { return headerOf(source) != nullptr; }, read};
}

} // namespace decant::io::formats::czid_report
