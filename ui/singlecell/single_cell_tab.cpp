#include "ui/singlecell/single_cell_tab.h"

#include "core/example/example.h"
#include "ui/common/look/widgets.h"
#include "ui/singlecell/options_dialog.h"
#include "ui/singlecell/plate_page.h"

#include <QVBoxLayout>

namespace decant::ui {

SingleCellTab::SingleCellTab(QWidget* parent)
    : AnalysisTab(
          "singleCell",
          {tr("Drop one assembly or a whole plate"),
           tr("FASTA files, plain or compressed, or a folder that holds them. A sheet of wells and controls, and taxon "
              "labels, may come with them."),
           {}},
          std::make_unique<plate::PlateDocument>(), parent),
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

    constexpr int refreshMilliseconds = 150;
    m_refresh.setSingleShot(true);
    m_refresh.setInterval(refreshMilliseconds);
    connect(&m_refresh, &QTimer::timeout, this, &SingleCellTab::showPlate);
    connect(&document(), &review::Document::resultsChanged, this, &SingleCellTab::followResults);
    connect(&document(), &review::Document::reviewChanged, this, [this](const QStringList& samples) {
        showPlate();
        if (samples.size() == 1) {
            m_page->showSample(samples.first()); // An undo may have changed a sample that was out of sight.
        }
    });
}

void SingleCellTab::open(const QStringList& paths) {
    jobs().run(
        {tr("Looking for assemblies…")}, [paths](const numerics::Progress&) { return plate::sortPlateInputs(paths); },
        [this](const plate::PlateInputs& found) { take(found); });
}

void SingleCellTab::take(const plate::PlateInputs& found) {
    const auto hand = [this, found] { document().take(found); };
    const bool empty = document().isEmpty();
    const bool startsAnew = empty || showsExample() || !savedPath().isEmpty();
    if (!found.assemblies.isEmpty() && startsAnew) {
        singlecell::Settings settings = empty ? plate().settings : singlecell::Settings();
        settings.kraken = rememberedKraken();
        whenSafeToDiscard([this, settings, hand] {
            clear();
            document().setSettings(settings);
            hand();
        });
    } else if (found.sheet || (found.assemblies.isEmpty() && !found.labels.isEmpty())) {
        replaceResults(hand);
    } else {
        attempt(hand);
    }
}

void SingleCellTab::screenFailedSamples() {
    problems().clear();
    attempt([this] { document().screenTheRest(); });
}

void SingleCellTab::markControls(const QStringList& samples, bool areControls) {
    if (document().isComputing()) {
        announce(tr("Wait until the screening is done."));
        return;
    }
    replaceResults(
        [this, samples, areControls] { document().setSettings(plate::withControls(plate(), samples, areControls)); });
}

void SingleCellTab::openExample(const QString& folder) {
    whenSafeToDiscard([this, folder] {
        clear();
        markAsExample();
        document().take({example::exampleFiles(folder).assemblies()});
    });
}

void SingleCellTab::askForOptions() {
    const auto check = [this](const singlecell::Settings& settings) {
        jobs().run(
            {tr("Checking the options…")},
            [settings, listed = plate().settings.sheet.path](const numerics::Progress& progress) {
                singlecell::Settings checked = settings;
                if (const QString& sheet = settings.sheet.path; sheet != listed) {
                    checked.sheet =
                        sheet.isEmpty() ? singlecell::wells::WellSheet() : singlecell::wells::readWellSheet(sheet);
                }
                singlecell::checkInputs(checked, progress);
                return checked;
            },
            [this](const singlecell::Settings& checked) {
                replaceResults([this, checked] { document().setSettings(checked); });
            });
    };
    askScreeningOptions(this, plate().settings, document().isEmpty() ? tr("OK") : tr("Screen again"), check);
}

/// Samples of a large plate arrive faster than its table is worth drawing.
void SingleCellTab::followResults() {
    if (document().waiting() == 0 || curated().empty()) {
        showPlate();
    } else if (!m_refresh.isActive()) {
        m_refresh.start();
    }
}

void SingleCellTab::showPlate() {
    m_refresh.stop();
    const bool plain = plate().settings == singlecell::Settings{.kraken = plate().settings.kraken};
    m_optionsNote->setText(
        plain ? QString() : tr("The sheet, labels or options that you gave will be used for the next assemblies."));
    if (m_page == nullptr && !document().isEmpty()) {
        m_page = new PlatePage(*this);
    }
    if (m_page != nullptr) {
        m_page->setPlate(curated(), document().waiting());
    }
    if (!document().isEmpty()) {
        showPage(m_page);
    }
}

QString SingleCellTab::currentSample() const {
    return m_page != nullptr ? m_page->currentSample() : QString();
}

SettingsPage SingleCellTab::settingsPage() {
    return krakenSettingsPage();
}

} // namespace decant::ui
