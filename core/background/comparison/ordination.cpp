#include "core/background/comparison/ordination.h"

#include "core/background/model/fact_tables.h"
#include "core/background/model/model.h"
#include "core/background/model/sheet_columns.h"
#include "core/io/taxonomy/kinship.h"
#include "core/io/tr.h"
#include "core/numerics/bray_curtis.h"
#include "core/numerics/pcoa.h"
#include "core/numerics/permanova.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace decant::background {
namespace {

/// Numbers the taxa of several cohorts alike. The taxa of one cohort stay apart.
class SharedTaxa {
public:
    const std::vector<int>& numbersIn(const io::Cohort* cohort) {
        std::vector<int>& numbers = m_numbers[cohort];
        const int firstNew = m_count;
        QSet<int> taken;
        for (std::size_t i = numbers.size(); i < cohort->taxa.size(); ++i) {
            const std::vector<int> same = m_earlier.findAll(cohort->taxa[i]);
            const auto free =
                std::find_if(same.begin(), same.end(), [&](int number) { return !taken.contains(number); });
            taken.insert(numbers.emplace_back(free == same.end() ? m_count++ : *free));
        }
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            if (numbers[i] >= firstNew) {
                m_earlier.add(cohort->taxa[i], numbers[i]);
            }
        }
        return numbers;
    }

private:
    QHash<const io::Cohort*, std::vector<int>> m_numbers;
    io::TaxonIndex m_earlier;
    int m_count = 0;
};

std::vector<numerics::SparseProfile> profilesOf(const std::vector<GroupedLibrary>& libraries) {
    SharedTaxa taxa;
    std::vector<numerics::SparseProfile> profiles;
    const std::vector<int>* numbers = nullptr;
    const io::Cohort* numbered = nullptr;
    for (const GroupedLibrary& entry : libraries) {
        if (numbers == nullptr || entry.cohort != numbered) {
            numbered = entry.cohort;
            numbers = &taxa.numbersIn(numbered);
        }
        numerics::SparseProfile& profile = profiles.emplace_back();
        for (std::size_t i = 0; i < entry.library->detections.size(); ++i) {
            const io::Detection& detection = entry.library->detections[i];
            if (isMicrobial(detection, *entry.cohort)) {
                profile.push_back({(*numbers)[detection.taxon],
                                   entry.amounts.empty() ? rpmOf(detection.reads, *entry.library) : entry.amounts[i]});
            }
        }
    }
    return profiles;
}

void requireOrdinable(qsizetype libraries) {
    if (libraries < 3 || libraries > mostOrdinatedLibraries) {
        throw io::InputError(
            {{},
             {},
             Tr::tr("A comparison takes 3 to %1 libraries with counts, total reads and a group, and there are %2.")
                 .arg(mostOrdinatedLibraries)
                 .arg(libraries),
             Tr::tr("Choose other rows of the sample sheet, or another column.")});
    }
}

} // namespace

Ordination ordinate(const std::vector<GroupedLibrary>& libraries, std::uint64_t seed,
                    const numerics::Progress& progress) {
    requireOrdinable(std::ssize(libraries));
    QHash<QString, int> numbers;
    std::vector<int> groups;
    numerics::PermanovaOptions options{.seed = seed};
    for (const GroupedLibrary& entry : libraries) {
        const QString group = entry.group.toCaseFolded();
        groups.push_back(numbers.value(group, static_cast<int>(numbers.size())));
        numbers.insert(group, groups.back());
        options.strata.push_back(entry.stratum);
    }
    numerics::DistanceMatrix distances = numerics::brayCurtis(profilesOf(libraries));
    const auto test = numerics::permanova(distances, groups, options, progress.part(0.3));
    const auto axes = numerics::pcoa(std::move(distances), progress.part(0.7));

    Ordination ordination{{}, axes[0].explained, axes[1].explained};
    if (test) {
        ordination.pseudoF = test->pseudoF;
        ordination.pValue = test->pValue;
    }
    for (std::size_t i = 0; i < libraries.size(); ++i) {
        const io::Library& library = *libraries[i].library;
        ordination.points.push_back({library.name, libraries[i].group, axes[0].coordinates[i], axes[1].coordinates[i],
                                     library.concentration, library.inputMass});
    }
    return ordination;
}

Ordination compareLibraries(const io::Cohort& cohort, const QString& column, std::uint64_t seed,
                            const numerics::Progress& progress) {
    const QString header = headerOf(cohort, column);
    std::vector<GroupedLibrary> libraries;
    for (const io::Library& library : cohort.libraries) {
        const QString group = cellIn(library, header);
        if (hasProfile(library) && (column.isEmpty() || !group.isEmpty())) {
            libraries.push_back({&cohort, &library, group});
        }
    }
    // By name, so that the permutations do not depend on the order of the sheet's rows.
    std::sort(libraries.begin(), libraries.end(),
              [](const GroupedLibrary& a, const GroupedLibrary& b) { return a.library->name < b.library->name; });
    return ordinate(libraries, seed, progress);
}

QStringList groupingColumns(const io::Cohort& cohort) {
    QStringList columns;
    for (const QString& column : sheetColumns(cohort)) {
        QSet<QString> values;
        bool isRun = true;
        for (const io::Library& library : cohort.libraries) {
            values << cellIn(library, column).toCaseFolded();
            isRun = isRun && cellIn(library, column) == library.run;
        }
        values.remove({});
        if (values.size() > 1 && 2 * values.size() <= std::ssize(cohort.libraries)) {
            columns.insert(isRun ? 0 : columns.size(), column);
        }
    }
    return columns;
}

io::Table pcoaTable(const Ordination& ordination) {
    const auto points = std::make_shared<const std::vector<OrdinationPoint>>(ordination.points);
    const auto of = [points](auto field) {
        return [points, field](int row) { return io::Cell((*points)[row].*field); };
    };
    return {static_cast<int>(points->size()),
            {{"sample", Tr::tr("Library"), of(&OrdinationPoint::library)},
             {"group", Tr::tr("Group"), of(&OrdinationPoint::group)},
             {"pc1", Tr::tr("Axis 1"), of(&OrdinationPoint::pc1)},
             {"pc2", Tr::tr("Axis 2"), of(&OrdinationPoint::pc2)}}};
}

io::Table permanovaTable(const Ordination& ordination) {
    return {1,
            {{"n", Tr::tr("Libraries"), constantCell(qint64(ordination.points.size()))},
             {"pseudo_f", Tr::tr("Pseudo-F"), constantCell(io::cellOf(ordination.pseudoF))},
             {"p_value", Tr::tr("p"), constantCell(io::cellOf(ordination.pValue))},
             {"explained_1", Tr::tr("Axis 1"), constantCell(ordination.explained1), io::Look::Percent},
             {"explained_2", Tr::tr("Axis 2"), constantCell(ordination.explained2), io::Look::Percent}}};
}

} // namespace decant::background
