#include "core/specimen/specimens.h"

#include "core/io/quoting.h"
#include "core/io/tables/headers.h"
#include "core/io/tr.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace decant::specimen {
namespace {

bool isOfAPatient(const io::Library& library) {
    return library.type == io::LibraryType::Unstated || library.type == io::LibraryType::Sample;
}

/// Empty for a library that is joined to no other.
QString joiningKey(const io::Library& library) {
    return isOfAPatient(library) ? io::foldedName(library.specimen.id) : QString();
}

/// Names are spelt in many ways, so they count only where a row has no patient id.
bool areOfOnePatient(const std::vector<int>& libraries, const io::Cohort& cohort) {
    QSet<QString> ids;
    QSet<QString> names;
    QSet<QDate> births;
    bool nameWithoutId = false;
    for (const int library : libraries) {
        const io::SpecimenDetails& details = cohort.libraries[library].specimen;
        ids << io::foldedName(details.patientId);
        names << io::foldedName(details.patientName).simplified();
        births << details.birthDate;
        nameWithoutId = nameWithoutId || (details.patientId.isEmpty() && !details.patientName.isEmpty());
    }
    ids.remove({});
    names.remove({});
    births.remove({});
    return ids.size() <= 1 && births.size() <= 1 && (names.size() <= 1 || !nameWithoutId);
}

io::SpecimenDetails joinedDetails(const std::vector<int>& libraries, const io::Cohort& cohort) {
    io::SpecimenDetails joined;
    for (const int library : libraries) {
        const auto fill = [&](auto... members) {
            const io::SpecimenDetails blank;
            const io::SpecimenDetails& stated = cohort.libraries[library].specimen;
            ((joined.*members = joined.*members == blank.*members ? stated.*members : joined.*members), ...);
        };
        using Details = io::SpecimenDetails;
        fill(&Details::patientId, &Details::patientName, &Details::birthDate, &Details::id, &Details::type,
             &Details::collectionDate, &Details::collectionTime, &Details::requester);
    }
    return joined;
}

/// Library names differ, so the first library's tells two specimens of one name apart.
void makeNamesDistinct(std::vector<Specimen>& specimens, const io::Cohort& cohort) {
    QHash<QString, int> uses;
    for (const Specimen& specimen : specimens) {
        ++uses[io::foldedName(specimen.name)];
    }
    for (Specimen& specimen : specimens) {
        if (!joiningKey(cohort.libraries[specimen.libraries[0]]).isEmpty() && uses[io::foldedName(specimen.name)] > 1) {
            specimen.name += " (" + cohort.libraries[specimen.libraries[0]].name + ')';
        }
    }
}

} // namespace

std::vector<Specimen> specimensOf(const io::Cohort& cohort) {
    QHash<QString, std::vector<int>> byId;
    for (int library = 0; library < std::ssize(cohort.libraries); ++library) {
        byId[joiningKey(cohort.libraries[library])].push_back(library);
    }
    byId.remove({});
    QSet<QString> inDoubt;
    for (auto group = byId.cbegin(); group != byId.cend(); ++group) {
        if (!areOfOnePatient(group.value(), cohort)) {
            inDoubt << group.key();
        }
    }
    std::vector<Specimen> specimens;
    for (int index = 0; index < std::ssize(cohort.libraries); ++index) {
        const io::Library& library = cohort.libraries[index];
        const QString key = joiningKey(library);
        const bool alone = key.isEmpty() || inDoubt.contains(key);
        if (alone || byId[key].front() == index) {
            const std::vector<int> libraries = alone ? std::vector{index} : byId[key];
            specimens.push_back({key.isEmpty() ? library.name : library.specimen.id, libraries,
                                 joinedDetails(libraries, cohort), isOfAPatient(library), inDoubt.contains(key)});
        }
    }
    makeNamesDistinct(specimens, cohort);
    return specimens;
}

QStringList libraryNames(const Specimen& specimen, const io::Cohort& cohort) {
    QStringList names;
    for (const int library : specimen.libraries) {
        names << cohort.libraries[library].name;
    }
    return names;
}

std::vector<io::Problem> identityProblems(const io::Cohort& cohort) {
    QMap<QString, std::pair<QString, QStringList>> doubts;
    for (const Specimen& specimen : specimensOf(cohort)) {
        if (specimen.idInDoubt) {
            auto& [id, libraries] = doubts[io::foldedName(specimen.details.id)];
            id = specimen.details.id;
            libraries << libraryNames(specimen, cohort);
        }
    }
    std::vector<io::Problem> problems;
    for (const auto& [id, libraries] : std::as_const(doubts)) {
        problems.push_back({{},
                            {},
                            Tr::tr("%1 have the specimen id “%2”, but not the same patient. They are kept apart, and "
                                   "cannot be released.")
                                .arg(io::someOf(libraries), io::excerpt(id)),
                            Tr::tr("Correct the sample sheet.")});
    }
    return problems;
}

} // namespace decant::specimen
