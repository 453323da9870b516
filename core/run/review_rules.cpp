#include "core/run/review_rules.h"

#include "core/background/watchlist/watchlist.h"
#include "core/io/files/input_file.h"
#include "core/io/saved/fields.h"
#include "core/io/tables/small_table.h"
#include "core/io/tr.h"
#include "core/run/standing_dismissals.h"

#include <QRegularExpression>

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
    const auto bare = [](const QString& type) {
        QString letters = type.normalized(QString::NormalizationForm_KC);
        letters.removeIf([](QChar c) { return !c.isLetterOrNumber(); });
        return letters;
    };
    return bare(first).compare(bare(second), Qt::CaseInsensitive) == 0;
}

ReviewRules readReviewRules(const QString& floraPath, const QString& dismissalsPath) {
    ReviewRules rules{readFlora(floraPath.isEmpty() ? defaultFloraPath : floraPath)};
    if (!dismissalsPath.isEmpty()) {
        rules.dismissals = readStandingDismissals(dismissalsPath);
        std::erase_if(rules.dismissals, [](const StandingDismissal& dismissal) { return !dismissal.isInForce(); });
    }
    return rules;
}

QByteArray defaultFloraFile() {
    return io::openInput(defaultFloraPath)->readAll();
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
