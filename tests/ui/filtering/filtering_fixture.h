#pragma once

#include "core/example/example.h"
#include "tests/support/scratch.h"
#include "ui/common/frame/headline.h"
#include "ui/common/tables/table_view.h"
#include "ui/filtering/filtering_tab.h"
#include "ui/window/main_window.h"

#include <QObject>

#include <memory>

namespace decant::tests {

/// For each test, a new window on the Run filtering tab and an empty folder. The example's run and model are at hand.
class FilteringFixture : public QObject {
    Q_OBJECT

protected:
    [[nodiscard]] QString model() const { return m_exampleFolder.path("simulated.decant-model"); }
    [[nodiscard]] ui::FilteringTab& tab() const;
    [[nodiscard]] ui::TableView& table(const QString& name) const;
    [[nodiscard]] ui::Headline& headline(const QString& name) const;
    [[nodiscard]] QString answer(const QString& name) const { return headline(name).sentence(); }

    /// Ends the window without closing it, as a crash would, and shows another.
    void restart();

    /// The example's run with its model, and its own sheet or another.
    void dropRun(const QString& sheet = {}) const;

    /// The CSF run of the public data, with laboratory A's model.
    void dropCsfRun() const;

    void showPage(int page) const;

    /// Clicks a button, and answers its question with a reason or a file in m_scratch.
    void decide(const QString& button, const QString& reason) const;
    void answerWithFile(const QString& button, const QString& name) const;

    Scratch m_exampleFolder;
    example::ExampleFiles m_files;
    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<ui::MainWindow> m_window;

protected Q_SLOTS:
    void initTestCase();
    void init();
    void cleanup();
};

} // namespace decant::tests
