#include "tests/ui/filtering/filtering_fixture.h"

#include "core/background/model/model_file.h"
#include "core/background/training/training.h"
#include "core/io/cohort/cohort_reader.h"
#include "tests/support/test.h"
#include "tests/ui/support/user.h"

#include <QSettings>
#include <QTabWidget>

namespace decant::tests {

void FilteringFixture::initTestCase() {
    m_files = example::writeExample(m_exampleFolder.path());
    background::saveModel(model(),
                          background::train(io::readCohort({{{m_files.seriesCounts}, m_files.seriesSamples}})));
}

void FilteringFixture::init() {
    QSettings().clear();
    QSettings().setValue("reviewer", "Reviewer A");
    m_scratch = std::make_unique<Scratch>();
    restart();
}

void FilteringFixture::cleanup() {
    tab().clear(); // Or it would leave a copy for recovery.
    m_window.reset();
}

void FilteringFixture::restart() {
    m_window.reset();
    m_window = std::make_unique<ui::MainWindow>();
    showWindow(*m_window);
    m_window->showTab(tab());
}

ui::FilteringTab& FilteringFixture::tab() const {
    return find<ui::FilteringTab>(*m_window, "filtering");
}

ui::TableView& FilteringFixture::table(const QString& name) const {
    return find<ui::TableView>(tab(), name);
}

ui::Headline& FilteringFixture::headline(const QString& name) const {
    return find<ui::Headline>(tab(), name);
}

void FilteringFixture::dropRun(const QString& sheet) const {
    drop(*m_window, {model(), m_files.runCounts, sheet.isEmpty() ? m_files.runSamples : sheet});
}

void FilteringFixture::dropCsfRun() const {
    const auto data = [](const QString& name) { return sharedPath("data/beclean/" + name); };
    io::CohortRequest series{{{data("labs-ab/counts.json")}, data("labs-ab/samples.tsv")}};
    series.where = {{"lab", "labA"}};
    background::saveModel(m_scratch->path("a.decant-model"), background::train(io::readCohort(series)));
    drop(*m_window,
         {m_scratch->path("a.decant-model"), data("csf/counts.json"), data("csf/samples.xlsx"), data("names.tsv")});
}

void FilteringFixture::showPage(int page) const {
    find<QTabWidget>(tab(), "runPages").setCurrentIndex(page);
    settle(*m_window);
}

void FilteringFixture::decide(const QString& button, const QString& reason) const {
    click(tab(), button);
    answerDialog(reason);
    settle(*m_window);
}

void FilteringFixture::answerWithFile(const QString& button, const QString& name) const {
    click(tab(), button);
    answerFileDialog(m_scratch->path(name));
    settle(*m_window);
}

} // namespace decant::tests
