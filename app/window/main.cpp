#include "app/console.h"
#include "app/utf8_output.h"
#include "core/background/model/model_file.h"
#include "core/io/tr.h"
#include "core/io/translations.h"
#include "core/io/version.h"
#include "ui/common/import/taxonomy_setting.h"
#include "ui/common/look/animations.h"
#include "ui/report/report_files.h"
#include "ui/window/main_window.h"
#include "ui/window/preferences.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QFileOpenEvent>
#include <QFont>

#include <algorithm>

namespace decant {
namespace {

using app::ExitStatus;
using app::say;

/// A model that is double-clicked is to be shown. In Run filtering it would become the model of later runs instead.
void openFromSystem(ui::MainWindow& window, const QStringList& paths) {
    if (std::ranges::all_of(paths, [](const QString& path) { return path.endsWith(background::modelSuffix); })) {
        window.showTab(window.tab(ui::Destination::Training));
    }
    window.open(paths);
}

/// macOS hands over a double-clicked file as an event, not as an argument.
class FileOpener : public QObject {
public:
    explicit FileOpener(ui::MainWindow& window) : m_window(window) { qApp->installEventFilter(this); }

    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::FileOpen) {
            openFromSystem(m_window, {static_cast<QFileOpenEvent*>(event)->file()});
        }
        return false;
    }

private:
    ui::MainWindow& m_window;
};

ExitStatus writeReports(const QString& file, const QString& folder, bool withAnnexes) {
    try {
        const QStringList written = ui::writeReportsOfFile(file, folder, withAnnexes);
        say(Tr::tr("Wrote %n report(s) into %1.", nullptr, static_cast<int>(written.size()))
                .arg(QDir::toNativeSeparators(folder)));
        return ExitStatus::Done;
    } catch (const std::exception& error) {
        say(QString::fromUtf8(error.what()));
        return ExitStatus::UnusableFile;
    }
}

int runWindow(const QStringList& paths, bool example) {
    ui::applyPreferredTheme();
    ui::MainWindow window;
    const FileOpener opener(window);
    window.showLastTab();
    window.show();
    window.recoverAbandonedWork();
    if (example) {
        window.tryExample(window.tabs());
    } else if (!paths.isEmpty()) {
        openFromSystem(window, paths);
    }
    return QApplication::exec();
}

[[maybe_unused]] bool needsNoDisplay(const char* argument) {
    const QByteArray text(argument);
    return text.startsWith("--report") || text.startsWith("--help") || text == "-h" || text == "--version" ||
           text == "-v";
}

} // namespace
} // namespace decant

int main(int argc, char** argv) {
    using namespace decant;
#ifdef Q_OS_LINUX
    if (std::any_of(argv + 1, argv + argc, needsNoDisplay)) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
#endif
    const QApplication application(argc, argv);
    ui::stopAnimationsAtExit();
    QApplication::setOrganizationName("Decant");
    QApplication::setApplicationName("Decant");
    QApplication::setApplicationVersion(io::programVersion());
    QApplication::setDesktopFileName("decant");
#ifdef Q_OS_WIN
    // Wine names the system's font by this alias, for which Qt would take whichever font comes first.
    QFont::insertSubstitutions("MS Shell Dlg", {"Tahoma", "DejaVu Sans"});
#endif
    io::installTranslations(ui::preferredLanguage());
    ui::useStoredTaxonomy();

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    const QCommandLineOption example("example", Tr::tr("Open the simulated example in every tab."));
    const QCommandLineOption report(
        "report", Tr::tr("Write the PDF reports of a model, analysis or dossier, with no window."), "FILE");
    const QCommandLineOption out("out", Tr::tr("The folder for the reports."), "DIR");
    const QCommandLineOption specimensOnly("specimens-only",
                                           Tr::tr("Of a run’s reports, write only those for physicians."));
    parser.addOptions({example, report, out, specimensOnly});
    parser.addPositionalArgument("FILE|FOLDER", Tr::tr("Inputs, models or analyses to open."), "[FILE|FOLDER...]");
    if (!parser.parse(QApplication::arguments())) {
        app::useUtf8Output();
        say(parser.errorText());
        return static_cast<int>(ExitStatus::WrongUsage);
    }
    if (parser.isSet("help") || parser.isSet("help-all") || parser.isSet("version")) {
        parser.process(application);
    }
    if (!parser.isSet(report) && !parser.isSet(out)) {
        return runWindow(app::expandedList(parser.positionalArguments()), parser.isSet(example));
    }
    app::useUtf8Output();
    if (parser.values(report).size() != 1 || parser.value(out).isEmpty() || !parser.positionalArguments().isEmpty()) {
        say(Tr::tr("--report takes one file, and needs --out."));
        return static_cast<int>(ExitStatus::WrongUsage);
    }
    return static_cast<int>(writeReports(parser.value(report), parser.value(out), !parser.isSet(specimensOnly)));
}
