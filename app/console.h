#pragma once

#include "core/io/files/wildcards.h"

#include <QStringList>

#include <cstdio>

/// What both programs take from the shell, and tell it.
namespace decant::app {

enum class ExitStatus { Done = 0, UnusableFile = 1, WrongUsage = 2 };

/// A list from the command line, with wildcards expanded whatever the shell. It is not for single values: Windows has
/// no quoting that would keep a taxon's pattern from matching files.
inline QStringList expandedList(const QStringList& arguments) {
#ifdef Q_OS_WIN
    return io::expandWildcards(arguments);
#else
    return arguments;
#endif
}

/// Writes a line to standard error.
inline void say(const QString& message) {
    std::fputs((message + '\n').toUtf8().constData(), stderr);
}

} // namespace decant::app
