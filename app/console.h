#pragma once

#include <QString>

#include <cstdio>

/// What both programs tell the shell.
namespace decant::app {

enum class ExitStatus { Done = 0, UnusableFile = 1, WrongUsage = 2 };

/// Writes a line to standard error.
inline void say(const QString& message) {
    std::fputs((message + '\n').toUtf8().constData(), stderr);
}

} // namespace decant::app
