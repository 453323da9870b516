#include "core/history/simulated_history.h"

#include "core/run/run_document.h"

#include <QDir>
#include <QFileInfo>

namespace decant::history {

void writeSimulatedHistory(const QString& folder, const example::SimulatedMonths& months,
                           const numerics::Progress& progress) {
    for (int number = 0; number < months.runs; ++number) {
        progress.advance(1.0 / months.runs);
        const auto cohort = std::make_shared<const io::Cohort>(example::simulatedPastRun(months, number));
        const QString path = QDir(folder).filePath(cohort->libraries.front().run + '.' + review::analysisSuffix);
        if (QFileInfo::exists(path)) {
            continue;
        }
        run::RunDocument document;
        document.filter({.run = cohort});
        if (number + 2 < months.runs) {
            document.sign(document.offerToSign(document.samples()), "Simulation", path);
        } else {
            document.save(path);
        }
    }
}

} // namespace decant::history
