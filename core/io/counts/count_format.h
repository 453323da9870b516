#pragma once

#include "core/io/cohort/cohort_request.h"
#include "core/io/counts/count_file.h"
#include "core/io/tables/headers.h"
#include "core/numerics/progress.h"

#include <QJsonObject>
#include <QSet>

namespace decant::io {

/// What is known besides the file, for the few things that a table can leave open.
struct CountHints {
    QSet<QString> sampleNames; ///< Those of the sample sheet, folded.
    TaxaIn taxaIn = TaxaIn::Unknown;
    DecimalMark decimalMark = DecimalMark::Unknown;
    numerics::Progress progress; ///< Only for cancelling.
};

/// One table or JSON object of a file.
class CountSource {
public:
    CountSource(const Grid& grid, const CountHints& hints);
    CountSource(const QJsonObject& json, QString path, const CountHints& hints);

    /// The first header that has all of these keys, or null. JSON has none.
    [[nodiscard]] const Header* headerWith(const QStringList& keys) const;

    /// The name of the sample in a file that holds one: the file's, without its pipeline's suffixes.
    [[nodiscard]] QString sampleName() const;

    const Grid* grid = nullptr;
    const QJsonObject* json = nullptr;
    QString path;
    const CountHints& hints;
    std::vector<Header> headers; ///< The top rows that are not comments.
};

/// To add a format, write counts/formats/NAME.cpp with `CountFormat decant::io::formats::NAME::format()`.
struct CountFormat {
    /// Formats are tried in this order.
    enum class Kind { Classifier, Unusable, LongTable, OtherTable };

    QString name;
    Kind kind;
    bool (*recognises)(const CountSource&); ///< Looks only at the first rows.
    CountFile (*read)(const CountSource&);  ///< Throws InputError; that of an unusable format always does.
};

/// The format that recognises the source, if any does.
[[nodiscard]] std::optional<CountFormat> formatOf(const CountSource& source);

} // namespace decant::io
