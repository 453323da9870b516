#include "ui/singlecell/single_cell_tab.h"

#include "core/example/example.h"
#include "core/plate/plate_folder.h"
#include "core/plate/plate_words.h"
#include "ui/common/look/widgets.h"
#include "ui/singlecell/export_menu.h"
#include "ui/singlecell/options_dialog.h"
#include "ui/singlecell/plate_page.h"

#include <QDir>
#include <QVBoxLayout>

#include <algorithm>
#include <mutex>

namespace decant::ui {

/// The plate as it stands, for the threads that save it while more samples arrive.
struct SharedPlate {
    std::mutex mutex;
    plate::Plate plate;

    plate::Plate copy() {
        const std::lock_guard lock(mutex);
        return plate;
    }
};

namespace {

constexpr int refreshMilliseconds = 150;
/// Noting results rewrites the copy that survives a crash, which is too much work to do for every sample.
constexpr int notingMilliseconds = 30'000;

Invitation singleCellInvitation() {
    return {SingleCellTab::tr("Drop one assembly or a whole plate"),
            SingleCellTab::tr("FASTA files, plain or compressed, or a folder that holds them. Kraken 2's output or "
                              "tables of contig and taxon may come with them."),
            {}};
}

} // namespace

SingleCellTab::SingleCellTab(QWidget* parent)
    : AnalysisTab("singleCell", singleCellInvitation(), review::AnalysisKind::Plate, parent),
      m_optionsNote(plainLabel({}, TextRole::Note)) {
    setWindowTitle(tr("Single-cell inspection"));
    QPushButton* options = pushButton("screeningOptions", tr("Control, taxonomy and other options…"));
    connect(options, &QPushButton::clicked, this, &SingleCellTab::askForOptions);
    m_optionsNote->setAlignment(Qt::AlignCenter);
    auto* extras = new QWidget;
    auto* layout = new QVBoxLayout(extras);
    layout->addWidget(options, 0, Qt::AlignCenter);
    layout->addWidget(m_optionsNote);
    dropZone().addWidget(extras);

    m_refresh.setSingleShot(true);
    m_refresh.setInterval(refreshMilliseconds);
    connect(&m_refresh, &QTimer::timeout, this, &SingleCellTab::showPlate);
    connect(&document(), &AnalysisDocument::reviewChanged, this, &SingleCellTab::recurate);
}

void SingleCellTab::open(const QStringList& paths) {
    if (m_screening) {
        m_queued << paths;
        return;
    }
    jobs().run(
        {tr("Looking for assemblies…")}, [paths](const numerics::Progress&) { return plate::sortPlateInputs(paths); },
        [this, paths](const plate::PlateInputs& found) {
            if (m_screening) {
                m_queued << paths;
            } else {
                take(found);
            }
        });
}

void SingleCellTab::take(const plate::PlateInputs& found) {
    const bool empty = m_plate.samples.empty();
    singlecell::Settings settings = m_plate.settings;
    settings.labelFiles << found.labels;
    if (found.assemblies.isEmpty() && empty) {
        m_plate.settings = settings;
        showOptionsNote();
    } else if (found.assemblies.isEmpty()) {
        settings.labelFiles = found.labels;
        screenAgain(settings);
    } else if (empty || m_showsExample || !savedPath().isEmpty()) {
        settings = empty ? settings : singlecell::Settings{.labelFiles = found.labels};
        settings.kraken = rememberedKraken();
        whenSafeToDiscard([this, found, settings] { startPlate(io::nameAssemblies(found.assemblies), settings, {}); });
    } else {
        m_plate.settings = settings;
        addToPlate(found.assemblies);
    }
}

void SingleCellTab::addToPlate(const QStringList& assemblies) {
    const plate::PlateAddition addition = plate::planAddition(m_plate, review(), assemblies);
    problems().add(addition.refusals, io::Tone::Caution);
    screen(addition.files, m_plate.samples);
}

void SingleCellTab::screenFailedSamples() {
    QStringList paths;
    for (const singlecell::Sample& sample : m_plate.samples) {
        if (sample.screening->failure) {
            paths << sample.screening->source.path;
        }
    }
    problems().clear();
    addToPlate(paths);
}

void SingleCellTab::openExample(const QString& folder) {
    whenSafeToDiscard([this, folder] {
        startPlate(io::nameAssemblies(example::exampleFiles(folder).assemblies()), {}, {});
        markAsExample();
        m_showsExample = true;
    });
}

void SingleCellTab::askForOptions() {
    const auto isEmpty = [this] { return m_plate.samples.empty() && m_waiting.empty(); };
    const auto adopt = [this, isEmpty](const singlecell::Settings& settings) {
        if (isEmpty()) {
            m_plate.settings = settings;
            showOptionsNote();
        } else {
            screenAgain(settings);
        }
    };
    // A mistyped path must not cost the results that are open.
    const auto check = [this, adopt](const singlecell::Settings& settings) {
        jobs().run(
            {tr("Checking the options…")},
            [settings](const numerics::Progress& progress) { singlecell::checkInputs(settings, progress); },
            [adopt, settings] { adopt(settings); });
    };
    askScreeningOptions(this, m_plate.settings, isEmpty() ? tr("OK") : tr("Screen again"), check);
}

/// Other results make another analysis, since decisions and signatures belong to the results that a person saw.
void SingleCellTab::screenAgain(const singlecell::Settings& settings) {
    const auto start = [this, settings] {
        const bool sameMethod =
            settings.method == m_plate.settings.method && settings.published == m_plate.settings.published;
        Files files;
        for (const singlecell::Sample& sample : m_plate.samples) {
            files.push_back({sample.name, m_page->exports().placeOf(sample.screening->source)});
        }
        for (const io::AssemblyFile& file : m_waiting) {
            if (!samples().contains(file.sample)) {
                files.push_back(file);
            }
        }
        const std::vector<singlecell::Sample> earlier =
            sameMethod ? m_plate.samples : std::vector<singlecell::Sample>();
        plate::Plate before = m_plate;
        startPlate(files, settings, earlier);
        m_beforeRescreening = std::move(before);
    };
    if (review().trail().empty()) {
        start();
    } else {
        whenSafeToDiscard(start);
    }
}

void SingleCellTab::startPlate(const Files& files, const singlecell::Settings& settings,
                               const std::vector<singlecell::Sample>& earlier) {
    const QStringList queued = m_queued;
    clear();
    m_queued = queued;
    m_plate.settings = settings;
    screen(files, earlier);
}

void SingleCellTab::screen(const Files& files, const std::vector<singlecell::Sample>& earlier) {
    if (files.empty()) {
        return;
    }
    m_screening = true;
    m_waiting = files;
    m_ranks.clear();
    QStringList order = samples();
    for (const io::AssemblyFile& file : files) {
        order << file.sample;
    }
    for (const QString& name : order) {
        m_ranks.insert(name, m_ranks.value(name, static_cast<int>(m_ranks.size())));
    }
    const auto deliver =
        jobs().relay<singlecell::Sample>([this](const singlecell::Sample& sample) { receive(sample); });
    const auto failed = [this](const io::Problem& problem) { finishScreening(problem); };
    const auto cancelled = [this] {
        m_queued.clear();
        finishScreening({{}, {}, tr("Screening was cancelled."), tr("Press “Screen the rest” to go on.")});
    };
    jobs().run(
        {.title = m_plate.settings.runsKraken() ? tr("Running Kraken 2, then screening…") : tr("Screening…"),
         .failed = failed,
         .cancelled = cancelled},
        [files, earlier, deliver, settings = m_plate.settings](const numerics::Progress& progress) {
            singlecell::screenBatch(
                files, settings, [&](int, const singlecell::Sample& sample, const io::Assembly&) { deliver(sample); },
                progress, earlier);
        },
        [this] { finishScreening({}); });
    showPlate();
}

void SingleCellTab::receive(const singlecell::Sample& sample) {
    std::erase_if(m_waiting, [&](const io::AssemblyFile& file) { return file.sample == sample.name; });
    auto& all = m_plate.samples;
    const auto place = std::partition_point(all.begin(), all.end(), [&](const singlecell::Sample& other) {
        return m_ranks.value(other.name) < m_ranks.value(sample.name);
    });
    const std::ptrdiff_t row = place - all.begin();
    if (place == all.end() || place->name != sample.name) {
        all.insert(place, sample);
        m_curated.emplace(m_curated.begin() + row);
    }
    all[row] = sample;
    m_curated[row] = plate::curate(sample, review());
    if (!m_shared) {
        m_shared = std::make_shared<SharedPlate>();
    }
    {
        const std::lock_guard lock(m_shared->mutex);
        m_shared->plate = m_plate;
    }
    if (!document().isModified() || m_sinceNoted.elapsed() > notingMilliseconds) {
        noteResults();
    }
    if (!m_refresh.isActive()) {
        m_refresh.start();
    }
}

/// A sample that was not reached gets a row that says so, and is not forgotten.
void SingleCellTab::finishScreening(const io::Problem& whyNotAll) {
    m_screening = false;
    if (const auto before = std::exchange(m_beforeRescreening, {});
        before && !m_waiting.empty() && review().trail().empty()) {
        m_waiting.clear();
        m_plate = {before->settings, {}};
        m_curated.clear();
        std::for_each(before->samples.begin(), before->samples.end(), [this](const auto& sample) { receive(sample); });
        problems().add({{}, {}, whyNotAll.what, tr("The earlier results are shown again.")}, io::Tone::Caution);
    }
    std::vector<io::Problem> found = plate::problemsOf(m_plate);
    if (!m_waiting.empty()) {
        found.push_back(whyNotAll);
    }
    const QStringList done = samples();
    for (const io::AssemblyFile& file : std::exchange(m_waiting, {})) {
        if (!done.contains(file.sample)) {
            receive({file.sample,
                     std::make_shared<const singlecell::Screening>(singlecell::Screening{{file.path, {}}, whyNotAll})});
        }
    }
    problems().add(found, io::Tone::Caution);
    noteResults();
    showPlate();
    if (!m_queued.isEmpty()) {
        open(std::exchange(m_queued, {}));
    }
}

void SingleCellTab::noteResults() {
    m_sinceNoted.start();
    if (m_shared) {
        document().setResults([shared = m_shared] { return plate::plateToJson(shared->copy()); });
    }
}

void SingleCellTab::recurate(const QStringList& samples) {
    for (std::size_t row = 0; row < m_plate.samples.size(); ++row) {
        if (samples.contains(m_plate.samples[row].name)) {
            m_curated[row] = plate::curate(m_plate.samples[row], review());
        }
    }
    showPlate();
    if (samples.size() == 1) {
        m_page->showSample(samples.first()); // An undo may have changed a sample that was out of sight.
    }
}

void SingleCellTab::showPlate() {
    m_refresh.stop();
    if (m_page == nullptr) {
        m_page = new PlatePage(*this);
    }
    m_page->setPlate(m_curated, static_cast<int>(m_waiting.size()));
    showPage(m_page);
}

void SingleCellTab::showOptionsNote() {
    m_optionsNote->setText(m_plate.settings == singlecell::Settings{.kraken = m_plate.settings.kraken}
                               ? QString()
                               : tr("The options or labels that you gave will be used for the next assemblies."));
}

AnalysisTab::Decoder SingleCellTab::decoder() {
    return [this](const review::AnalysisFile& analysis, const QString& path) -> std::function<void()> {
        const plate::Plate plate = plate::plateFromJson(analysis.result, path);
        return [this, plate, curated = plate::curate(plate, analysis.review)] {
            m_plate = plate;
            m_curated = curated;
            problems().add(plate::problemsOf(plate), io::Tone::Caution);
            showPlate();
        };
    };
}

void SingleCellTab::clearViews() {
    m_beforeRescreening.reset();
    m_plate = {};
    m_curated.clear();
    m_waiting.clear();
    m_queued.clear();
    m_shared.reset();
    m_screening = false;
    m_showsExample = false;
    m_refresh.stop();
    showOptionsNote();
    if (m_page != nullptr) {
        m_page->setPlate({}, 0);
    }
}

QStringList SingleCellTab::inputs() const {
    QStringList paths = plate::inputsOf(m_plate);
    for (const io::AssemblyFile& file : m_waiting) {
        paths << file.path;
    }
    return m_page != nullptr ? paths + m_page->exports().locatedFiles() : paths;
}

QStringList SingleCellTab::samples() const {
    QStringList names;
    for (const singlecell::Sample& sample : m_plate.samples) {
        names << sample.name;
    }
    return names;
}

QString SingleCellTab::currentSample() const {
    return m_page != nullptr ? m_page->currentSample() : QString();
}

QString SingleCellTab::signingRemark(const QStringList& samples) const {
    return plate::signingRemark(m_curated, samples);
}

QString SingleCellTab::suggestedName() const {
    const singlecell::Sample& first = m_plate.samples.front();
    return m_plate.samples.size() == 1 ? first.name : QFileInfo(first.screening->source.path).dir().dirName();
}

SettingsPage SingleCellTab::settingsPage() {
    return krakenSettingsPage();
}

} // namespace decant::ui
