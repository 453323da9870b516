#include "core/io/cohort_tables.h"

#include "core/io/tr.h"

namespace decant::io {
namespace {

QString strainList(const Detection& detection) {
    QStringList strains;
    for (const StrainReads& strain : detection.strains) {
        strains << QString("%1 (%2)").arg(strain.strain.label(), QString::number(strain.reads));
    }
    return strains.join("; ");
}

QString detectionFlags(const Taxon& taxon, const Detection& detection) {
    QStringList flags{taxon.host ? "host" : "", taxon.unresolved ? "unresolved" : "",
                      detection.proteinOnly ? "protein_only" : ""};
    flags.removeAll(QString());
    return flags.join(',');
}

} // namespace

Table detectionTable(const std::shared_ptr<const Cohort>& cohort) {
    const auto rows = std::make_shared<std::vector<std::pair<const Library*, const Detection*>>>();
    for (const Library& library : cohort->libraries) {
        for (const Detection& detection : library.detections) {
            rows->emplace_back(&library, &detection);
        }
        if (library.hasCounts && library.detections.empty()) {
            rows->emplace_back(&library, nullptr);
        }
    }
    const auto ofLibrary = [=](auto cell) {
        return [cohort, rows, cell](int row) { return Cell(cell(*(*rows)[row].first)); };
    };
    const auto ofDetection = [=](auto cell) {
        return [cohort, rows, cell](int row) {
            const Detection* detection = (*rows)[row].second;
            return detection == nullptr ? Cell() : Cell(cell(cohort->taxa[detection->taxon], *detection));
        };
    };
    return {static_cast<int>(rows->size()),
            {{"sample", Tr::tr("Sample"), ofLibrary([](const Library& library) { return library.name; })},
             {"taxid", Tr::tr("Taxid"), ofDetection([](const Taxon& taxon, const Detection&) { return taxon.taxid; })},
             {"name", Tr::tr("Taxon"), ofDetection([](const Taxon& taxon, const Detection&) { return taxon.name; }),
              Look::Species},
             {"reads", Tr::tr("Reads"), ofDetection([](const Taxon&, const Detection& found) { return found.reads; })},
             {"total_reads", Tr::tr("Total reads"),
              ofLibrary([](const Library& library) { return cellOf(library.totalReads); })},
             {"concentration", Tr::tr("Concentration"),
              ofLibrary([](const Library& library) { return cellOf(library.concentration); })},
             {"flags", Tr::tr("Flags"), ofDetection(detectionFlags)},
             {"strains", Tr::tr("Strains"),
              ofDetection([](const Taxon&, const Detection& found) { return strainList(found); })}}};
}

} // namespace decant::io
