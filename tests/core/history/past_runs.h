#pragma once

#include "core/history/index_file.h"
#include "core/history/indexing.h"
#include "core/history/search.h"
#include "core/run/run_document.h"
#include "tests/core/background/laboratory.h"
#include "tests/support/scratch.h"

#include <QStandardPaths>

namespace decant::tests {

/// A laboratory's folder, whose index goes with it.
class PastRuns {
public:
    PastRuns() { QStandardPaths::setTestModeEnabled(true); }
    ~PastRuns() { history::forgetFolder(folder()); }
    PastRuns(const PastRuns&) = delete;
    PastRuns& operator=(const PastRuns&) = delete;

    [[nodiscard]] QString folder() const { return scratch.path("lab"); }
    [[nodiscard]] QString path(const QString& name) const { return scratch.path("lab/" + name); }
    [[nodiscard]] history::SharedHistory read() const { return history::readHistory(folder()); }

    /// Three blanks, and a patient with this many reads of Xanthomonas. `day` counts from 1 March 2025.
    static io::Cohort run(int day, const QString& patient, qint64 newcomer = 0, const QString& lot = "A") {
        io::Cohort cohort = laboratory::emptyCohort();
        numerics::Random random(static_cast<std::uint64_t>(day));
        std::map<int, qint64> reads = laboratory::usualReads(8, random);
        if (newcomer > 0) {
            reads[laboratory::Newcomer] = newcomer;
        }
        laboratory::addLibrary(cohort, "S1", 8, reads).specimen = {.patientId = patient, .type = "CSF"};
        for (const char* name : {"NTC1", "NTC2", "NTC3"}) {
            laboratory::addLibrary(cohort, name, 8, laboratory::usualReads(8, random),
                                   io::LibraryType::NegativeControl);
        }
        for (io::Library& library : cohort.libraries) {
            library.run = QString("run%1").arg(day);
            library.runDate = QDate(2025, 3, 1).addDays(day);
            library.lot = lot;
        }
        return cohort;
    }

    QString save(const io::Cohort& cohort, const QString& name = {}) const {
        run::RunDocument document;
        document.filter({.run = std::make_shared<const io::Cohort>(cohort)});
        document.save(path((name.isEmpty() ? cohort.libraries.front().run : name) + ".decant"));
        return document.path();
    }

    Scratch scratch;
};

} // namespace decant::tests
