#include "tests/support/program.h"

#include <QCoreApplication>
#include <QProcess>

namespace decant::tests {

Outcome runProgram(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

QString builtProgram(const QString& name) {
#ifdef Q_OS_MACOS
    if (name == "decant") {
        return QCoreApplication::applicationDirPath() + "/decant.app/Contents/MacOS/decant";
    }
#endif
    return QCoreApplication::applicationDirPath() + '/' + name;
}

Outcome runCli(const QStringList& arguments) {
    return runProgram(builtProgram("decant-cli"), arguments);
}

} // namespace decant::tests
