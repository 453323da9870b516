#include "core/io/files/output_file.h"
#include "core/io/input_error.h"
#include "tests/fuzz/target.h"

#include <QFile>
#include <QTemporaryDir>

#include <tbb/global_control.h>

#include <cstdio>

namespace decant::fuzz {
namespace {

Target chosenTarget{};

std::vector<Target> allTargets() {
    std::vector<Target> targets = inputTargets();
    for (const Target& target : savedFileTargets()) {
        targets.push_back(target);
    }
    return targets;
}

void writeSeeds(const QString& folder) {
    int number = 0;
    for (const QByteArray& seed : chosenTarget.makeSeeds()) {
        io::writeFile(folder + "/seed-" + QString::number(++number), seed);
    }
}

} // namespace

QString scratchFile(const QString& name, const QByteArray& bytes) {
    static const QTemporaryDir folder;
    QFile file(folder.filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        qFatal("The temporary folder cannot be written.");
    }
    return file.fileName();
}

void readEveryCell(const io::Table& table) {
    for (const io::Column& column : table.columns) {
        for (int row = 0; row < table.rows; ++row) {
            std::ignore = io::displayText(column.cell(row), column.look);
        }
    }
}

} // namespace decant::fuzz

/// DECANT_FUZZ_TARGET names the target; without it the names are listed. Made seeds go in DECANT_FUZZ_CORPUS.
extern "C" int LLVMFuzzerInitialize(int*, char***) {
    using namespace decant::fuzz;
    static const tbb::global_control oneThread(tbb::global_control::max_allowed_parallelism, 1);
    const QByteArray wanted = qgetenv("DECANT_FUZZ_TARGET");
    for (const Target& target : allTargets()) {
        if (wanted.isEmpty()) {
            std::puts(target.name);
        } else if (wanted == target.name) {
            chosenTarget = target;
        }
    }
    if (chosenTarget.parse == nullptr) {
        std::exit(wanted.isEmpty() ? 0 : 2);
    }
    if (chosenTarget.makeSeeds != nullptr && qEnvironmentVariableIsSet("DECANT_FUZZ_CORPUS")) {
        writeSeeds(qEnvironmentVariable("DECANT_FUZZ_CORPUS"));
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    try {
        decant::fuzz::chosenTarget.parse(QByteArray(data, static_cast<qsizetype>(size)));
    } catch (const decant::io::InputError&) {
        return 0;
    }
    return 0;
}
