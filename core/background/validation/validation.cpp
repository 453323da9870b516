#include "core/background/validation/validation.h"

#include "core/background/vocabulary.h"
#include "core/io/tables/small_table.h"
#include "core/io/tr.h"

#include <QDir>

#include <algorithm>

namespace decant::background {
namespace {

/// Absent for a diagnosis that is not known yet.
std::optional<Diagnosis> diagnosisIn(const io::SmallTableRow& row, const Watchlist& reportable, const QString& path) {
    static const QStringList positive{"positive", "pos", "+", "yes", "true", "1", "detected"};
    static const QStringList negative{"negative", "neg", "-", "no", "false", "0", "none", "not detected"};
    static const QStringList unknown{"", "unknown", "pending", "na", "n/a", "?", "indeterminate"};
    const QString& word = row.cells[1];
    if (negative.contains(word, Qt::CaseInsensitive)) {
        return Diagnosis{row.cells[0], false};
    }
    const bool namesOrganism = !(positive + unknown).contains(word, Qt::CaseInsensitive);
    const QString named = !row.cells[2].isEmpty()   ? row.cells[2]
                          : !row.cells[3].isEmpty() ? row.cells[3]
                          : namesOrganism           ? word
                                                    : QString();
    if (unknown.contains(word, Qt::CaseInsensitive) && (named.isEmpty() || !word.isEmpty())) {
        return std::nullopt;
    }
    Diagnosis diagnosis{row.cells[0], true};
    for (const io::TaxonName& organism : typedOrganisms(named)) {
        if (named == word && !reportable.find({organism}) && !defaultWatchlist().find({organism})) {
            throw io::InputError({path, row.place, Tr::tr("The diagnosis “%1” is not understood.").arg(word),
                                  Tr::tr("Write positive, negative, or the name or taxid of a reportable organism.")});
        }
        diagnosis.organisms.push_back(organism);
    }
    return diagnosis;
}

/// By its exact name, or else in any letter case if that is unique.
std::optional<int> sampleNamed(const std::vector<CalledSample>& samples, const QString& name) {
    std::vector<int> alike;
    for (int i = 0; i < std::ssize(samples); ++i) {
        if (samples[i].name == name) {
            return i;
        }
        if (samples[i].name.compare(name, Qt::CaseInsensitive) == 0) {
            alike.push_back(i);
        }
    }
    return alike.size() == 1 ? std::optional(alike.front()) : std::nullopt;
}

void judgeSample(ValidatedSample& judged, const CalledSample& sample, const Diagnosis& diagnosis,
                 const Watchlist& reportable) {
    std::vector<Watchlist> wanted;
    for (const io::TaxonName& organism : diagnosis.organisms) {
        const Watchlist& knows = reportable.find({organism}) ? reportable : defaultWatchlist();
        wanted.push_back(knows.narrowedTo({organism}));
    }
    std::vector<bool> found(wanted.size());
    for (const io::Taxon& taxon : sample.surviving) {
        if (!reportable.find(taxon)) {
            continue;
        }
        bool confirmed = diagnosis.positive && wanted.empty();
        for (std::size_t i = 0; i < wanted.size(); ++i) {
            if (wanted[i].find(taxon)) {
                found[i] = confirmed = true;
            }
        }
        (confirmed ? judged.confirmed : judged.unconfirmed).push_back(taxon);
    }
    if (diagnosis.positive) {
        const bool complete = !judged.confirmed.empty() && std::count(found.begin(), found.end(), false) == 0;
        judged.agreement = complete ? Agreement::TruePositive : Agreement::FalseNegative;
    } else {
        judged.agreement = judged.unconfirmed.empty() ? Agreement::TrueNegative : Agreement::FalsePositive;
    }
}

} // namespace

std::vector<CalledSample> calledSamples(const RunResult& result) {
    std::vector<CalledSample> samples;
    for (std::size_t i = 0; i < result.samples.size(); ++i) {
        const io::Library& library = result.run.libraries[i];
        CalledSample& sample =
            samples.emplace_back(CalledSample{library.name, result.samples[i].status == SampleStatus::Invalid});
        for (const Finding& finding : result.samples[i].findings) {
            if (finding.survives()) {
                io::Taxon& taxon = sample.surviving.emplace_back(result.run.taxa[finding.taxon]);
                taxon.ancestors = relativesOf(taxon, library.detections[finding.detection]);
            }
        }
    }
    return samples;
}

std::vector<CalledSample> readCalledSamples(const QString& folder) {
    std::vector<CalledSample> samples;
    QHash<QString, std::size_t> byName;
    for (const auto& row : io::readOwnTable(QDir(folder).filePath("samples.tsv"), {{{"sample"}}, {{"status"}}})) {
        byName.insert(row.cells[0], samples.size());
        samples.push_back({row.cells[0], row.cells[1] == io::keyOf(SampleStatus::Invalid)});
    }
    const QString path = QDir(folder).filePath("calls.tsv");
    for (const auto& row :
         io::readOwnTable(path, {{{"sample"}}, {{"taxid"}}, {{"name"}, false}, {{"call"}}, {{"related"}, false}})) {
        const std::optional<Call> call = io::fromKey<Call>(row.cells[3]);
        if (!call || !byName.contains(row.cells[0])) {
            throw io::InputError({path, row.place,
                                  Tr::tr("This row has an unknown call, or a sample that samples.tsv lacks."),
                                  Tr::tr("Give a folder as the filter command wrote it.")});
        }
        if (Finding{.call = *call}.survives()) {
            samples[byName[row.cells[0]]].surviving.push_back(
                {{row.cells[1], row.cells[2]}, typedOrganisms(row.cells[4])});
        }
    }
    return samples;
}

std::vector<Diagnosis> readDiagnoses(const QString& path, const Watchlist& reportable) {
    std::vector<Diagnosis> diagnoses;
    for (const auto& row : io::readSmallTable(path, {{io::sampleHeaders()},
                                                     {{"diagnosis", "result", "truth"}},
                                                     {io::taxidHeaders(), false},
                                                     {{"organism", "pathogen", "species"}, false}})) {
        const std::optional<Diagnosis> diagnosis = diagnosisIn(row, reportable, path);
        if (!diagnosis) {
            continue;
        }
        const auto earlier = std::find_if(diagnoses.begin(), diagnoses.end(),
                                          [&](const Diagnosis& other) { return other.sample == diagnosis->sample; });
        if (earlier == diagnoses.end()) {
            diagnoses.push_back(*diagnosis);
        } else if (earlier->positive == diagnosis->positive) {
            earlier->organisms.insert(earlier->organisms.end(), diagnosis->organisms.begin(),
                                      diagnosis->organisms.end());
        } else {
            throw io::InputError({path, row.place,
                                  Tr::tr("%1 is listed as both positive and negative.").arg(diagnosis->sample),
                                  Tr::tr("Keep the row that is right.")});
        }
    }
    return diagnoses;
}

int Validation::count(Agreement agreement) const {
    return static_cast<int>(std::count_if(
        samples.begin(), samples.end(), [&](const ValidatedSample& sample) { return sample.agreement == agreement; }));
}

Validation validate(const std::vector<CalledSample>& samples, const Reference& reference) {
    Validation validation;
    std::vector<bool> diagnosed(samples.size());
    for (const Diagnosis& diagnosis : reference.diagnoses) {
        ValidatedSample& judged =
            validation.samples.emplace_back(ValidatedSample{diagnosis.sample, sampleNamed(samples, diagnosis.sample)});
        if (judged.sample) {
            diagnosed[*judged.sample] = true;
            if (!samples[*judged.sample].invalid) {
                judgeSample(judged, samples[*judged.sample], diagnosis, reference.reportable);
            }
        }
    }
    for (std::size_t i = 0; i < samples.size(); ++i) {
        if (!diagnosed[i]) {
            validation.undiagnosed << samples[i].name;
        }
    }
    if (validation.undiagnosed.size() == std::ssize(samples)) {
        throw io::InputError({{},
                              {},
                              Tr::tr("None of the diagnoses names a sample of this run."),
                              Tr::tr("Use the names of the sample sheet.")});
    }
    return validation;
}

} // namespace decant::background
