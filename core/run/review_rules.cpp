#include "core/run/review_rules.h"

#include "core/background/watchlist/watchlist.h"
#include "core/io/files/input_file.h"
#include "core/io/output/tsv_writer.h"
#include "core/io/quoting.h"
#include "core/io/saved/fields.h"
#include "core/io/tables/numbers.h"
#include "core/io/tables/small_table.h"
#include "core/io/tr.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <memory>

namespace decant::io {

static void describe(auto& fields, Is<TaxonName> auto& organism) {
    fields("taxid", organism.taxid);
    fields("name", organism.name);
}

static void describe(auto& fields, Is<run::FloraList> auto& list) {
    fields("specimen_types", list.specimenTypes);
    fields("organisms", list.organisms);
}

static void describe(auto& fields, Is<run::StandingDismissal> auto& dismissal) {
    fields("organism", dismissal.organism);
    fields("specimen_type", dismissal.specimenType);
    fields("usual_rpm", dismissal.usualRpm);
    fields("reason", dismissal.reason);
    fields("made_by", dismissal.made.who);
    fields("made_on", dismissal.made.when);
}

static void describe(auto& fields, Is<run::ReviewRules> auto& rules) {
    fields("flora", rules.flora);
    fields("standing_dismissals", rules.dismissals);
    fields("needs_second_signature", rules.needsSecondSignature);
}

} // namespace decant::io

namespace decant::run {
namespace {

constexpr QLatin1String defaultFloraPath(":/flora.tsv");
constexpr QLatin1String rulesMember("review_rules");

std::vector<FloraList> readFlora(const QString& path) {
    std::vector<FloraList> lists;
    for (const io::SmallTableRow& row :
         io::readSmallTable(path, {{{"specimen_types", "specimen_type"}}, {{"organisms", "organism", "name"}}})) {
        static const QRegularExpression separator(R"(\s*[;；]\s*)");
        const FloraList& list =
            lists.emplace_back(FloraList{row.cells[0].split(separator, Qt::SkipEmptyParts),
                                         background::typedOrganisms(QString(row.cells[1]).replace(separator, ";"))});
        if (list.specimenTypes.isEmpty()) {
            throw io::InputError({path, row.place, Tr::tr("This row names no specimen type."),
                                  Tr::tr("Give the types as the sample sheet writes them, between semicolons.")});
        }
    }
    return lists;
}

} // namespace

bool isSameSpecimenType(const QString& first, const QString& second) {
    const auto bare = [](QString type) { return type.removeIf([](QChar c) { return !c.isLetterOrNumber(); }); };
    return bare(first).compare(bare(second), Qt::CaseInsensitive) == 0;
}

ReviewRules readReviewRules(const QString& floraPath, const QString& dismissalsPath) {
    return {readFlora(floraPath.isEmpty() ? defaultFloraPath : floraPath),
            dismissalsPath.isEmpty() ? std::vector<StandingDismissal>() : readStandingDismissals(dismissalsPath)};
}

QByteArray defaultFloraFile() {
    return io::openInput(defaultFloraPath)->readAll();
}

std::vector<StandingDismissal> readStandingDismissals(const QString& path) {
    std::vector<StandingDismissal> dismissals;
    for (const io::SmallTableRow& row : io::readSmallTable(path, {{io::taxidHeaders(), false},
                                                                  {io::taxonNameHeaders(), false},
                                                                  {{"specimen_type"}, false},
                                                                  {{"usual_rpm"}},
                                                                  {{"reason"}},
                                                                  {{"made_by"}},
                                                                  {{"made_on"}}})) {
        const StandingDismissal& read = dismissals.emplace_back(
            StandingDismissal{{row.cells[0], row.cells[1]},
                              row.cells[2],
                              io::parseNumber(row.cells[3].toStdString()).value({}).value_or(0),
                              row.cells[4],
                              {row.cells[5], QDateTime::fromString(row.cells[6], Qt::ISODate)}});
        if (read.organism.key().isEmpty() || !(read.usualRpm > 0) || read.reason.isEmpty() || read.made.who.isEmpty() ||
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
             {"made_on", Tr::tr("When"), cell([](const auto& one) { return one.made.when; })}}};
}

void addStandingDismissals(const QString& path, const std::vector<StandingDismissal>& added) {
    std::vector<StandingDismissal> all =
        QFileInfo::exists(path) ? readStandingDismissals(path) : std::vector<StandingDismissal>();
    for (const StandingDismissal& dismissal : added) {
        std::erase_if(all, [&](const StandingDismissal& other) {
            return other.organism.key() == dismissal.organism.key() &&
                   isSameSpecimenType(other.specimenType, dismissal.specimenType);
        });
        all.push_back(dismissal);
    }
    io::writeTsv(path, standingDismissalsTable(all));
}

QJsonObject withRules(QJsonObject result, const ReviewRules& rules) {
    result.insert(rulesMember, io::savedFields(rules));
    return result;
}

ReviewRules rulesIn(const QJsonObject& result, const QString& path) {
    return result.contains(rulesMember) ? io::loadedFields<ReviewRules>(result.value(rulesMember).toObject(), path)
                                        : ReviewRules();
}

} // namespace decant::run
