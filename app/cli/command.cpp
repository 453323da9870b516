#include "app/cli/command.h"

#include "core/io/tr.h"

#include <QFile>

#include <cstdio>

namespace decant::cli {

std::vector<std::unique_ptr<Command>>& commands() {
    static std::vector<std::unique_ptr<Command>> all;
    return all;
}

void say(const std::vector<io::Problem>& problems) {
    for (const io::Problem& problem : problems) {
        say(problem.text());
    }
}

void print(const QByteArray& result) {
    QFile out;
    if (!out.open(stdout, QIODevice::WriteOnly) || out.write(result) != result.size() || !out.flush()) {
        throw io::InputError({{},
                              {},
                              Tr::tr("The result cannot be written to standard output (%1).").arg(out.errorString()),
                              Tr::tr("Send it to a disk with free space.")});
    }
}

} // namespace decant::cli
