#include "core/plate/plate_document.h"

#include "core/io/tr.h"
#include "core/io/version.h"
#include "core/plate/plate_carry_over.h"
#include "core/plate/plate_signing.h"
#include "core/plate/quality_import.h"
#include "core/review/trail_table.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <span>
#include <utility>

namespace decant::plate {

void PlateDocument::setSettings(const singlecell::Settings& settings) {
    if (!isEmpty()) {
        screenAgain(settings);
        return;
    }
    m_plate.settings = settings;
    showResults();
}

void PlateDocument::take(const PlateInputs& inputs) {
    if (isComputing()) {
        m_queue.push_back(inputs);
        return;
    }
    if (inputs.assemblies.isEmpty() && inputs.labels.isEmpty() && !inputs.sheet) {
        addQualityTables(inputs.qualityTables);
        endScreening();
        return;
    }
    if (!inputs.qualityTables.empty()) {
        m_queue.push_front({.qualityTables = inputs.qualityTables});
    }
    singlecell::Settings settings = m_plate.settings;
    settings.sheet = inputs.sheet.value_or(settings.sheet);
    if (inputs.assemblies.isEmpty()) {
        settings.labelFiles =
            isEmpty() || inputs.labels.isEmpty() ? settings.labelFiles + inputs.labels : inputs.labels;
        setSettings(settings);
    } else if (!isEmpty() && settings.sheet != m_plate.settings.sheet) {
        m_queue.push_front({inputs.assemblies, inputs.labels});
        screenAgain(settings);
    } else {
        settings.labelFiles << inputs.labels;
        m_plate.settings = settings;
        add(inputs.assemblies);
    }
}

void PlateDocument::addQualityTables(const std::vector<QualityTable>& tables) {
    for (const QualityTable& table : tables) {
        try {
            for (const io::Problem& remark : addQuality(table)) {
                Q_EMIT noticed(remark, io::Tone::Caution);
            }
        } catch (const io::InputError& error) {
            Q_EMIT noticed(error.problem(), io::Tone::Alert);
        }
    }
}

std::vector<io::Problem> PlateDocument::addQuality(const QualityTable& table) {
    requireNoSigning();
    std::vector<io::Problem> remarks = enterQualities(m_plate.qualities, table, m_curated);
    m_curated = curate(m_plate, review());
    noteAddition();
    showResults();
    return remarks;
}

void PlateDocument::screenTheRest() {
    PlateInputs failed;
    for (const singlecell::Sample& sample : m_plate.samples) {
        if (sample.screening->failure) {
            failed.assemblies << sample.screening->source.path;
        }
    }
    if (!failed.assemblies.isEmpty()) {
        take(failed);
    }
}

std::vector<singlecell::Sample> PlateDocument::reusableFor(const singlecell::Settings& settings) const {
    const bool same = settings.method == m_plate.settings.method && settings.published == m_plate.settings.published &&
                      withoutResult().program == io::programVersion();
    return same ? m_plate.samples : std::vector<singlecell::Sample>();
}

static QString screeningTitle(const singlecell::Settings& settings) {
    return settings.runsKraken() ? Tr::tr("Running Kraken 2, then screening…") : Tr::tr("Screening…");
}

void PlateDocument::add(const QStringList& assemblies) {
    requireNoSigning();
    const PlateAddition addition = planAddition(m_plate, review(), assemblies);
    for (const io::Problem& refusal : addition.refusals) {
        Q_EMIT noticed(refusal, io::Tone::Caution);
    }
    if (addition.files.empty()) {
        endScreening();
        return;
    }
    m_waiting = addition.files;
    QStringList order = samples();
    for (const io::AssemblyFile& file : m_waiting) {
        order << file.sample;
    }
    m_ranks.clear();
    for (const QString& name : std::as_const(order)) {
        m_ranks.insert(name, m_ranks.value(name, static_cast<int>(m_ranks.size())));
    }
    const auto work = [this, files = withTheirPlates(m_waiting), joining = std::ssize(m_waiting),
                       settings = m_plate.settings, earlier = reusableFor(m_plate.settings), observer = m_observer](
                          const numerics::Progress& progress, const review::Relay& relay) -> review::Step {
        const auto deliver = [&](int index, const singlecell::Sample& sample, const io::Assembly& assembly) {
            if (observer) {
                observer(index, sample, assembly);
            }
            relay([this, sample, isNew = index < joining] {
                if (isNew) {
                    receive(sample);
                } else {
                    receiveComparison(sample);
                }
            });
        };
        singlecell::screenBatch(files, settings, deliver, progress, earlier);
        return [this] { endScreening(); };
    };
    compute({screeningTitle(m_plate.settings), work, [this](const std::optional<io::Problem>& problem) {
                 stopScreening(problem, Tr::tr("Press “Screen the rest” to go on."));
             }});
}

PlateDocument::Files PlateDocument::withTheirPlates(Files files) const {
    const std::size_t joining = files.size();
    QStringList names;
    for (const io::AssemblyFile& file : files) {
        names << file.sample;
    }
    for (const singlecell::Sample& sample : m_plate.samples) {
        if (const io::SourceFile& source = sample.screening->source; !names.contains(sample.name)) {
            names << sample.name;
            files.push_back({sample.name, m_moved.value(source.sha256, source.path)});
        }
    }
    const auto layout = singlecell::wells::layOut(names, m_plate.settings.sheet);
    const bool joinPlate =
        std::ranges::any_of(std::span(layout).first(joining), [](const auto& well) { return well.has_value(); });
    files.resize(joinPlate ? files.size() : joining);
    return files;
}

void PlateDocument::receiveComparison(const singlecell::Sample& sample) {
    const auto open = std::ranges::find(m_plate.samples, sample.name, &singlecell::Sample::name);
    if (open == m_plate.samples.end() || sample.screening->failure ||
        open->screening->source.sha256 != sample.screening->source.sha256) {
        return;
    }
    if (!review().signatures(sample.name).locked()) {
        receive(sample);
    } else if (open->screening->cleansing.calls != sample.screening->cleansing.calls) {
        Q_EMIT noticed({{},
                        {},
                        Tr::tr("The new wells would change the result of %1, which is signed and stays as it is.")
                            .arg(sample.name),
                        Tr::tr("To amend it, screen the plate again from Options.")},
                       io::Tone::Caution);
    }
}

void PlateDocument::receive(const singlecell::Sample& sample) {
    std::erase_if(m_waiting, [&](const io::AssemblyFile& file) { return file.sample == sample.name; });
    auto& all = m_plate.samples;
    stampResults(all.empty());
    const auto place = std::partition_point(all.begin(), all.end(), [&](const singlecell::Sample& other) {
        return m_ranks.value(other.name) < m_ranks.value(sample.name);
    });
    const std::ptrdiff_t row = place - all.begin();
    if (place == all.end() || place->name != sample.name) {
        all.insert(place, sample);
        m_curated.emplace(m_curated.begin() + row);
    } else if (isReviewed(sample.name, review())) {
        carryOver(carryOverTo({sample}, {m_curated[row]}, review()), Tr::tr("Screened again"));
    }
    all[row] = sample;
    m_curated[row] = curate(sample, review(), m_plate.qualities);
    showResults();
}

void PlateDocument::screenAgain(const singlecell::Settings& settings) {
    Files files;
    for (const singlecell::Sample& sample : m_plate.samples) {
        const io::SourceFile& source = sample.screening->source;
        files.push_back({sample.name, m_moved.value(source.sha256, source.path)});
    }
    const QStringList done = samples();
    std::copy_if(m_waiting.begin(), m_waiting.end(), std::back_inserter(files),
                 [&](const io::AssemblyFile& file) { return !done.contains(file.sample); });
    const auto work = [this, files, settings, before = m_plate.samples, earlier = reusableFor(settings)](
                          const numerics::Progress& progress, const review::Relay&) -> review::Step {
        Plate plate{settings, std::vector<singlecell::Sample>(files.size())};
        const auto deliver = [&](int index, const singlecell::Sample& sample, const io::Assembly&) {
            plate.samples[index] = sample;
        };
        singlecell::screenBatch(files, settings, deliver, progress, earlier);
        // An assembly that has moved must not cost the result that it had.
        for (std::size_t row = 0; row < before.size(); ++row) {
            if (const auto& failure = plate.samples[row].screening->failure;
                failure && !before[row].screening->failure) {
                throw io::InputError(*failure);
            }
        }
        return [this, plate] { replacePlate(plate); };
    };
    compute({screeningTitle(settings), work, [this](const std::optional<io::Problem>& problem) {
                 Q_EMIT noticed({{}, {}, Tr::tr("The plate was not screened again, and keeps its earlier results.")},
                                io::Tone::Caution);
                 stopScreening(problem, {});
             }});
}

void PlateDocument::replacePlate(const Plate& plate) {
    stampResults(true);
    carryOver(carryOverTo(plate.samples, m_curated, review()), Tr::tr("Screened again with other options"));
    m_plate = {plate.settings, plate.samples, m_plate.qualities};
    m_curated = curate(m_plate, review());
    m_waiting.clear();
    endScreening();
}

void PlateDocument::stopScreening(const std::optional<io::Problem>& problem, const QString& remedy) {
    const io::Problem why = problem.value_or(io::Problem{{}, {}, Tr::tr("Screening was cancelled."), remedy});
    if (!problem) {
        m_queue.clear();
    }
    Q_EMIT noticed(why, problem ? io::Tone::Alert : io::Tone::Caution);
    endScreening(why);
}

/// A sample that was not reached gets a row that says so, and is not forgotten.
void PlateDocument::endScreening(const io::Problem& whyNotAll) {
    for (const io::Problem& problem : problemsOf(m_plate)) {
        Q_EMIT noticed(problem, io::Tone::Caution);
    }
    const QStringList done = samples();
    for (const io::AssemblyFile& file : std::exchange(m_waiting, {})) {
        if (!done.contains(file.sample)) {
            receive({file.sample,
                     std::make_shared<const singlecell::Screening>(singlecell::Screening{{file.path, {}}, whyNotAll})});
        }
    }
    showResults();
    if (!m_queue.empty()) {
        const PlateInputs next = m_queue.front();
        m_queue.pop_front();
        take(next);
    }
}

void PlateDocument::locateAssembliesIn(const QString& folder, const std::function<void(int)>& then) {
    const auto work = [this, folder, then, plate = m_plate](const numerics::Progress& progress,
                                                            const review::Relay&) -> review::Step {
        return [this, then, found = locateAssemblies(plate, folder, progress)] {
            m_moved.insert(found);
            if (then) {
                then(static_cast<int>(found.size()));
            }
        };
    };
    start({Tr::tr("Looking for the assemblies…"), work, [this](const std::optional<io::Problem>& problem) {
               if (problem) {
                   Q_EMIT noticed(*problem, io::Tone::Alert);
               }
           }});
}

void PlateDocument::followReview(const QStringList& samples, const std::vector<review::Change>&) {
    for (std::size_t row = 0; row < m_plate.samples.size(); ++row) {
        if (samples.contains(m_plate.samples[row].name)) {
            m_curated[row] = curate(m_plate.samples[row], review(), m_plate.qualities);
        }
    }
}

review::Document::Decoder PlateDocument::decoder() {
    return [this](review::AnalysisFile analysis, const QString& path, const numerics::Progress&) -> review::Step {
        const Plate plate = plateFromJson(std::exchange(analysis.result, {}), path);
        const std::vector<review::Decision> decisions = analysis.review.decisions();
        io::requireIntact(std::all_of(decisions.begin(), decisions.end(), isPlateDecision), path);
        analysis.review = review::Review(analysis.review.trail(), signedContentOf(plate));
        return [this, analysis, path, plate, curated = curate(plate, analysis.review)] {
            adopt(analysis, path);
            m_plate = plate;
            m_curated = curated;
            endScreening();
        };
    };
}

void PlateDocument::clearResults() {
    m_plate = {};
    m_curated.clear();
    m_waiting.clear();
    m_queue.clear();
    m_moved.clear();
}

std::function<QJsonObject()> PlateDocument::serialiser() const {
    return [plate = m_plate] { return plateToJson(plate); };
}

review::SigningSummary PlateDocument::summaryOf(const QStringList& samples) const {
    return signingSummary(m_curated, samples);
}

review::Review::ContentOf PlateDocument::signedContent() const {
    return signedContentOf(m_plate);
}

QStringList PlateDocument::samples() const {
    return namesOf(m_plate);
}

QStringList PlateDocument::inputs() const {
    QStringList paths = inputsOf(m_plate) + m_moved.values();
    for (const io::AssemblyFile& file : m_waiting) {
        paths << file.path;
    }
    return paths;
}

QString PlateDocument::suggestedName() const {
    const singlecell::Sample& first = m_plate.samples.at(0);
    return m_plate.samples.size() == 1 ? first.name : QFileInfo(first.screening->source.path).dir().dirName();
}

io::Table PlateDocument::trailTable() const {
    return review::trailTable(review(), plateWording);
}

} // namespace decant::plate
