#pragma once

#include "core/io/files/wildcards.h"

#include <QCoreApplication>
#include <QString>

#include <cstdio>

/// What both programs take from the shell, and tell it.
namespace decant::app {

enum class ExitStatus { Done = 0, UnusableFile = 1, WrongUsage = 2 };

/// The command line, after the program's name, with wildcards expanded whatever the shell.
inline QStringList givenArguments() {
#ifdef Q_OS_WIN
    return io::expandWildcards(QCoreApplication::arguments().mid(1));
#else
    return QCoreApplication::arguments().mid(1);
#endif
}

/// Writes a line to standard error.
inline void say(const QString& message) {
    std::fputs((message + '\n').toUtf8().constData(), stderr);
}

} // namespace decant::app
