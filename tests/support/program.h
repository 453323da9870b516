#pragma once

#include <QStringList>

namespace decant::tests {

struct Outcome {
    int status = -1; ///< -1 when the program crashed or did not start.
    QByteArray out;
    QString errors;
};

/// Runs a program to its end.
Outcome runProgram(const QString& program, const QStringList& arguments);

/// The path of a program of this build, such as "decant-cli".
[[nodiscard]] QString builtProgram(const QString& name);

/// Runs this build's decant-cli.
Outcome runCli(const QStringList& arguments);

} // namespace decant::tests
