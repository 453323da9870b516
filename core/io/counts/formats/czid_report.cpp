#include "core/io/counts/count_format.h"
#include "core/io/counts/read_cells.h"
#include "core/io/tr.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <map>

/// CZ ID's taxon report. Level 1 is species, and level 2 repeats their reads by genus. A negative taxid is a catch-all:
/// for the reads that stop at a genus or a family, whose taxid is its last eight digits, or for those with neither.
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
    std::map<qint64, Row> genera;         ///< With the catch-alls of level 2.
    std::map<qint64, Row> withoutSpecies; ///< By genus.
    std::optional<qint64> totalReads;
};

/// 0 for what is none.
qint64 signedTaxid(const Grid& grid, int row, int column) {
    const QString text = grid.text(row, column);
    return text.startsWith('-') ? -wholeNumberIn(text.mid(1)).value_or(0) : wholeNumberIn(text).value_or(0);
}

CzidRows readRows(const CountSource& source, const Header& header) {
    const Grid& grid = *source.grid;
    grid.checkRowsFit(header.row);
    ReadCells cells(grid, source.hints.decimalMark);
    CzidRows report;
    qint64 mostReads = 0;
    for (const int row : rowsBelow(grid, header.row)) {
        const auto column = [&](const char* key) { return header.find({key}); };
        if (isSummaryLabel(grid.text(row, 0))) {
            continue;
        }
        const qint64 taxid = signedTaxid(grid, row, column("taxid"));
        const qint64 level = parseDigits(grid.cell(row, column("taxlevel"))).value_or(0);
        const Row values{grid.usedText(row, column("name")), signedTaxid(grid, row, column("genustaxid")),
                         cells.orZero(row, column("ntcount")), cells.orZero(row, column("nrcount"))};
        const bool cutOff = grid.origin().delimiter != 0 && grid.width(row) <= column("ntcount");
        auto& rows = level == 2 ? report.genera : report.species;
        if (taxid == 0 || cutOff || (level != 1 && level != 2) ||
            ((taxid > 0 || level == 2) && !rows.emplace(taxid, values).second)) {
            throw InputError(grid.problem(row, Tr::tr("This row is incomplete, or repeats a taxon."),
                                          Tr::tr("Download the sample's taxon report again.")));
        }
        if (taxid < 0 && level == 1) {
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
    // A divergent virus aligns as protein, and a few of its reads as nucleotides too.
    constexpr qint64 farMore = 10;
    const bool proteinOnly = row.protein > farMore * std::max<qint64>(row.nucleotide, 0);
    if (proteinOnly || row.nucleotide > 0) {
        file.samples.front().counts.push_back(
            {taxon, taxon, proteinOnly ? row.protein : row.nucleotide, 0, proteinOnly});
    }
}

/// What a row of level 2 stands for. Reads with neither genus nor family are of no organism.
TaxonNode upperTaxon(qint64 taxid, const Row& row) {
    static const QRegularExpression catchAll(R"(^non-\w+-specific reads in\s+(?:(?:genus|family) )?(?:taxon \d+$)?)",
                                             QRegularExpression::CaseInsensitiveOption);
    constexpr qint64 catchAllBase = 100'000'000;
    const QString name = QString(row.name).remove(catchAll);
    if (taxid > 0) {
        return {{QString::number(taxid), name}, TaxonRank::Genus};
    }
    return taxid < -catchAllBase ? TaxonNode{{QString::number(-taxid % catchAllBase), name}, TaxonRank::AboveGenus}
                                 : TaxonNode{{"0", {}}};
}

CountFile read(const CountSource& source) {
    CzidRows report = readRows(source, *headerOf(source));
    CountFile file{{}, {{source.sampleName(), report.totalReads}}, TaxonRank::Species, true, "CZ ID"};
    file.samples.front().subsampled = true;
    for (const auto& [taxid, row] : report.species) {
        if (const auto genus = report.genera.find(row.genus); genus != report.genera.end()) {
            genus->second.nucleotide -= row.nucleotide;
            genus->second.protein -= row.protein;
        }
    }
    report.genera.merge(report.withoutSpecies);
    QHash<qint64, int> parents;
    for (const auto& [taxid, row] : report.genera) {
        const int taxon = file.add(upperTaxon(taxid, row));
        parents[taxid] = file.taxa[taxon].taxid == "0" ? -1 : taxon;
        addCount(file, taxon, row);
    }
    for (const auto& [taxid, row] : report.species) {
        addCount(file, file.add({{QString::number(taxid), row.name}, TaxonRank::Species, parents.value(row.genus, -1)}),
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
