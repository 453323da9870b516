#include "core/io/cohort/cohort_tables.h"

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

Term libraryState(const Library& library) {
    if (library.faults.empty()) {
        return {"ready", Tr::tr("Ready"), Tone::Good};
    }
    if (!library.hasCounts) {
        return {"no_counts", Tr::tr("No counts"), Tone::Caution};
    }
    if (!library.inSheet) {
        return {"no_row", Tr::tr("Not in the sheet"), Tone::Caution};
    }
    return library.concentration ? Term{"no_total", Tr::tr("No total reads"), Tone::Caution}
                                 : Term{"no_concentration", Tr::tr("No concentration"), Tone::Caution};
}

QString libraryTypeTitle(const Library& library) {
    return library.type == LibraryType::Unstated ? QString() : termOf(library.type).label;
}

QString libraryNote(const Library& library) {
    QStringList sentences;
    if (!library.countsName.isEmpty()) {
        sentences << Tr::tr("Matched to the counts named \"%1\".").arg(library.countsName);
    }
    for (const Problem& fault : library.faults) {
        sentences << fault.what << fault.remedy;
    }
    return sentences.join(' ');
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

Table libraryTable(const std::shared_ptr<const Cohort>& cohort) {
    const auto of = [&](auto cell) { return [cohort, cell](int row) { return Cell(cell(cohort->libraries[row])); }; };
    const auto taxa = [](const Library& library) {
        return library.hasCounts ? Cell(qint64(library.detections.size())) : Cell();
    };
    return {
        static_cast<int>(cohort->libraries.size()),
        {{"sample", Tr::tr("Library"), of([](const Library& library) { return library.name; })},
         {"state", Tr::tr("State"), of(libraryState)},
         {"concentration", Tr::tr("Conc. (%1)").arg(unitSymbol(cohort->unit)),
          of([](const Library& library) { return cellOf(library.concentration); })},
         {"total_reads", Tr::tr("Total reads"), of([](const Library& library) { return cellOf(library.totalReads); })},
         {"taxa", Tr::tr("Taxa"), of(taxa)},
         {"type", Tr::tr("Type"), of(libraryTypeTitle)},
         {"input_mass", Tr::tr("Input (ng)"), of([](const Library& library) { return cellOf(library.inputMass); })},
         {"run", Tr::tr("Run"), of([](const Library& library) { return library.run; })},
         {"note", Tr::tr("Note"), of(libraryNote), Look::Prose}}};
}

} // namespace decant::io
