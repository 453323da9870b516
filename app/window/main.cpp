#include "core/io/tr.h"
#include "core/io/version.h"
#include "ui/window/main_window.h"
#include "ui/window/preferences.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    using namespace decant;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Decant");
    QApplication::setApplicationName("Decant");
    QApplication::setApplicationVersion(io::programVersion());

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE|FOLDER", Tr::tr("Inputs, models or analyses to open."), "[FILE|FOLDER...]");
    const QCommandLineOption example("example", Tr::tr("Open the simulated example in every tab."));
    parser.addOption(example);
    parser.process(application);

    ui::applyPreferredTheme();
    ui::MainWindow window;
    window.show();
    window.recoverAbandonedWork();
    if (parser.isSet(example)) {
        window.tryExample(window.tabs());
    } else if (!parser.positionalArguments().isEmpty()) {
        window.open(parser.positionalArguments());
    }
    return QApplication::exec();
}
