#include "core/run/standing_dismissals.h"

#include "core/io/output/tsv_writer.h"
#include "core/io/quoting.h"
#include "core/io/sheet/dates.h"
#include "core/io/tables/numbers.h"
#include "core/io/tables/small_table.h"
#include "core/io/tr.h"
#include "core/review/analysis_file.h"

#include <QFileInfo>

#include <algorithm>
#include <memory>

namespace decant::run {
namespace {

enum DismissalCell {
    TaxidCell,
    NameCell,
    TypeCell,
    LevelCell,
    ReasonCell,
    MadeByCell,
    MadeOnCell,
    EndedByCell,
    EndedOnCell
};

/// Of the two meanings of "1.125" or "1,125" it takes the lower, which dismisses less. 0 for no number.
double levelOf(const QString& cell) {
    const io::WrittenNumber number = io::parseNumber(cell.toStdString());
    return number.withPoint && number.withComma ? std::min(*number.withPoint, *number.withComma)
                                                : number.value({}).value_or(0);
}

/// As Decant wrote it, or as a spreadsheet saved it again.
QDateTime momentOf(const QString& cell, io::DateOrder order) {
    const QDateTime exact = QDateTime::fromString(cell, Qt::ISODate);
    const io::WrittenDate written = io::parseDate(cell);
    return exact.isValid() ? exact
                           : QDateTime(written.value(order), written.time.isValid() ? written.time : QTime(0, 0));
}

/// Workstations may share the file, so it is read again under its lock.
void reviseDismissals(const QString& path, const std::function<void(std::vector<StandingDismissal>&)>& revise) {
    review::underLock(path, [&] {
        std::vector<StandingDismissal> all =
            QFileInfo::exists(path) ? readStandingDismissals(path) : std::vector<StandingDismissal>();
        revise(all);
        io::writeTsv(path, standingDismissalsTable(all));
    });
}

void endThoseLike(const StandingDismissal& like, std::vector<StandingDismissal>& all, const review::Stamp& ended) {
    for (StandingDismissal& other : all) {
        if (other.isInForce() && other.organism.key() == like.organism.key() &&
            isSameSpecimenType(other.specimenType, like.specimenType)) {
            other.ended = ended;
        }
    }
}

} // namespace

std::vector<StandingDismissal> readStandingDismissals(const QString& path) {
    const std::vector<io::SmallTableRow> rows = io::readSmallTable(path, {{io::taxidHeaders(), false},
                                                                          {io::taxonNameHeaders(), false},
                                                                          {{"specimen_type"}, false},
                                                                          {{"usual_rpm"}},
                                                                          {{"reason"}},
                                                                          {{"made_by"}},
                                                                          {{"made_on"}},
                                                                          {{"ended_by"}, false},
                                                                          {{"ended_on"}, false}});
    QStringList dates;
    for (const io::SmallTableRow& row : rows) {
        dates << row.cells[MadeOnCell] << row.cells[EndedOnCell];
    }
    const io::DateOrder order = io::dateOrderShownBy({}, dates);
    std::vector<StandingDismissal> dismissals;
    for (const io::SmallTableRow& row : rows) {
        const auto momentIn = [&](DismissalCell cell) {
            const QString& text = row.cells[cell];
            const QDateTime moment = momentOf(text, order);
            if (!text.isEmpty() && !moment.isValid()) {
                throw io::InputError({path, row.place, Tr::tr("The date “%1” is not clear.").arg(io::excerpt(text)),
                                      Tr::tr("Write it as YYYY-MM-DD.")});
            }
            return moment;
        };
        const StandingDismissal& read =
            dismissals.emplace_back(StandingDismissal{{row.cells[TaxidCell], row.cells[NameCell]},
                                                      row.cells[TypeCell],
                                                      levelOf(row.cells[LevelCell]),
                                                      row.cells[ReasonCell],
                                                      {row.cells[MadeByCell], momentIn(MadeOnCell)},
                                                      {row.cells[EndedByCell], momentIn(EndedOnCell)}});
        if (!(read.usualRpm > 0)) {
            throw io::InputError(
                {path, row.place,
                 Tr::tr("The usual RPM “%1” is not a number above zero.").arg(io::excerpt(row.cells[LevelCell]))});
        }
        if (read.organism.key().isEmpty() || read.reason.isEmpty() || read.made.who.isEmpty() ||
            !read.made.when.isValid()) {
            throw io::InputError({path, row.place, Tr::tr("This standing dismissal is incomplete."),
                                  Tr::tr("Give an organism, its usual RPM, a reason, who made it, and the date as "
                                         "YYYY-MM-DD.")});
        }
    }
    return dismissals;
}

io::Table standingDismissalsTable(const std::vector<StandingDismissal>& dismissals) {
    const auto rows = std::make_shared<const std::vector<StandingDismissal>>(dismissals);
    const auto cell = [rows](auto of) { return [rows, of](int row) { return io::Cell(of((*rows)[row])); }; };
    return {static_cast<int>(rows->size()),
            {{"taxid", Tr::tr("Taxid"), cell([](const auto& one) { return one.organism.taxid; })},
             {"name", Tr::tr("Organism"), cell([](const auto& one) { return one.organism.name; }), io::Look::Species},
             {"specimen_type", Tr::tr("Specimen type"), cell([](const auto& one) { return one.specimenType; })},
             {"usual_rpm", Tr::tr("Usual RPM"), cell([](const auto& one) { return one.usualRpm; })},
             {"reason", Tr::tr("Reason"), cell([](const auto& one) { return one.reason; }), io::Look::Prose},
             {"made_by", Tr::tr("Who"), cell([](const auto& one) { return one.made.who; })},
             {"made_on", Tr::tr("When"), cell([](const auto& one) { return one.made.when; })},
             {"ended_by", Tr::tr("Ended by"), cell([](const auto& one) { return one.ended.who; })},
             {"ended_on", Tr::tr("Ended on"),
              cell([](const auto& one) { return one.ended.when.isValid() ? one.ended.when : io::Cell(); })}}};
}

void addStandingDismissals(const QString& path, const std::vector<StandingDismissal>& added) {
    reviseDismissals(path, [&](std::vector<StandingDismissal>& all) {
        for (const StandingDismissal& dismissal : added) {
            endThoseLike(dismissal, all, dismissal.made);
            all.push_back(dismissal);
        }
    });
}

void endStandingDismissals(const QString& path, const std::vector<StandingDismissal>& chosen,
                           const review::Stamp& ended) {
    reviseDismissals(path, [&](std::vector<StandingDismissal>& all) {
        for (const StandingDismissal& dismissal : chosen) {
            endThoseLike(dismissal, all, ended);
        }
    });
}

} // namespace decant::run
