#include "core/validation/diagnoses.h"

#include "core/io/quoting.h"
#include "core/io/tables/headers.h"
#include "core/io/tables/numbers.h"
#include "core/io/tables/small_table.h"
#include "core/io/taxonomy/kinship.h"
#include "core/io/tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <tuple>

namespace decant::validation {
namespace {

enum DiagnosisColumn { SampleCell, VerdictCell, TaxidCell, OrganismCell, RunCell, LevelCell, UnitCell, ReplicateCell };

using Lists = std::vector<const background::Watchlist*>;

/// The number and the unit in a cell such as "1,000 CFU/mL", "10³" or "2.5 × 10^3 copies/mL".
std::pair<io::WrittenNumber, QString> levelParts(const QString& cell) {
    static const QRegularExpression powerOfTen(R"(^(?:([\d.,]+)\s*[x×*]\s*)?10\s*\^\s*(-?\d+))");
    static const QRegularExpression parts(R"(^([\d.,'’\s]*(?:[eE][-+]?\d+)?)\s*(|[^\d\s^×*:/<>~-].*)$)");
    static const QRegularExpression raised(R"((?<=\d)(?=[⁻⁰¹²³⁴-⁹]))");
    QString text = QString(cell).replace(raised, "^").normalized(QString::NormalizationForm_KC).replace(u'−', '-');
    if (const auto power = powerOfTen.match(text); power.hasMatch()) {
        const QString factor = power.capturedLength(1) > 0 ? power.captured(1) : "1";
        text.replace(0, power.capturedLength(), factor + 'e' + power.captured(2));
    }
    const auto match = parts.match(text);
    return {io::parseNumber(match.captured(1).trimmed().toStdString()), match.captured(2)};
}

class DiagnosisReader {
public:
    DiagnosisReader(QString path, Lists lists) : m_path(std::move(path)), m_lists(std::move(lists)) {}

    std::vector<Diagnosis> read() && {
        const std::vector<io::SmallTableRow> rows =
            io::readSmallTable(m_path, {{io::sampleHeaders()},
                                        {{"diagnosis", "diagnoses", "clinical_diagnosis", "result", "truth"}},
                                        {io::taxidHeaders(), false},
                                        {{"organism", "pathogen", "species"}, false},
                                        {{"run", "run_id", "run_name"}, false},
                                        {{"spike_level", "spiked_level"}, false},
                                        {{"unit", "units"}, false},
                                        {{"replicate_of", "replicate_group"}, false}});
        for (const io::SmallTableRow& row : rows) {
            m_decimals.add(levelParts(row.cells[LevelCell]).first);
        }
        for (const io::SmallTableRow& row : rows) {
            if (io::isSummaryLabel(row.cells[SampleCell])) {
                continue;
            }
            Diagnosis diagnosis{row.cells[SampleCell], row.cells[RunCell]};
            diagnosis.replicateOf = row.cells[ReplicateCell];
            readVerdict(diagnosis, row);
            readLevel(diagnosis, row);
            if (diagnosis.positive || !diagnosis.replicateOf.isEmpty()) {
                add(std::move(diagnosis), row);
            }
        }
        return std::move(m_diagnoses);
    }

private:
    [[noreturn]] void refuse(const io::SmallTableRow& row, const QString& what, const QString& remedy) const {
        throw io::InputError({m_path, row.place, what, remedy});
    }

    void readVerdict(Diagnosis& diagnosis, const io::SmallTableRow& row) const {
        static const QStringList positive{"positive", "pos", "+", "yes", "true", "1", "detected", "阳性"};
        static const QStringList negative{"negative", "neg", "-", "no", "false", "0", "none", "not detected", "阴性"};
        static const QStringList unknown{"", "unknown", "pending", "na", "n/a", "?", "indeterminate"};
        const QString word = row.cells[VerdictCell].normalized(QString::NormalizationForm_KC).simplified();
        const auto isAmong = [&](const QStringList& words) { return words.contains(word, Qt::CaseInsensitive); };
        if (isAmong(negative)) {
            diagnosis.positive = false;
            return;
        }
        const QString named = row.cells[row.cells[TaxidCell].isEmpty() ? OrganismCell : TaxidCell];
        if (isAmong(unknown) && (named.isEmpty() || !word.isEmpty())) {
            return;
        }
        const bool wordNames = named.isEmpty() && !isAmong(positive);
        diagnosis.positive = true;
        diagnosis.organisms = background::typedOrganisms(wordNames ? word : named);
        for (const io::TaxonName& organism : diagnosis.organisms) {
            const auto knows = [&](const background::Watchlist* list) { return list->find({organism}).has_value(); };
            if (wordNames && std::none_of(m_lists.begin(), m_lists.end(), knows) &&
                io::described({organism}).rank == io::TaxonRank::Unknown) {
                refuse(row, Tr::tr("The diagnosis “%1” is not understood.").arg(io::excerpt(word)),
                       Tr::tr("Write positive, negative, or the name or taxid of an organism."));
            }
        }
    }

    void readLevel(Diagnosis& diagnosis, const io::SmallTableRow& row) const {
        const QString& cell = row.cells[LevelCell];
        if (io::meansNoValue(cell.toStdString())) {
            return;
        }
        const auto [number, unit] = levelParts(cell);
        const std::optional<double> level = number.value(m_decimals.mark());
        if (!level) {
            refuse(row,
                   (number.isNumber() ? Tr::tr("The mark in the level “%1” may separate thousands or decimals.")
                                      : Tr::tr("The level “%1” is no number."))
                       .arg(io::excerpt(cell)),
                   Tr::tr("Write it as 1000, 0.5 or 1e3."));
        }
        if (*level == 0) {
            diagnosis.positive = false;
            diagnosis.organisms.clear();
            return;
        }
        if (diagnosis.organisms.empty()) {
            refuse(row, Tr::tr("This row has a spike level, but names no organism."),
                   Tr::tr("Give the spiked organism as the diagnosis."));
        }
        diagnosis.spikeLevel = level;
        diagnosis.unit = unit.isEmpty() ? row.cells[UnitCell] : unit;
    }

    void add(Diagnosis diagnosis, const io::SmallTableRow& row) {
        if (diagnosis.sample.isEmpty()) {
            refuse(row, Tr::tr("This row names no sample."), Tr::tr("Use the names of the sample sheet."));
        }
        if (diagnosis.spikeLevel) {
            addSpikes(diagnosis, row);
            return;
        }
        const auto [place, isNew] =
            m_places.try_emplace({io::foldedName(diagnosis.run), diagnosis.sample, {}}, m_diagnoses.size());
        if (isNew) {
            m_diagnoses.push_back(std::move(diagnosis));
            return;
        }
        Diagnosis& earlier = m_diagnoses[place->second];
        if (earlier.positive && diagnosis.positive && earlier.positive != diagnosis.positive) {
            refuse(row, Tr::tr("%1 is listed as both positive and negative.").arg(diagnosis.sample),
                   Tr::tr("Keep the row that is right."));
        }
        earlier.positive = earlier.positive ? earlier.positive : diagnosis.positive;
        earlier.replicateOf = earlier.replicateOf.isEmpty() ? diagnosis.replicateOf : earlier.replicateOf;
        earlier.organisms.insert(earlier.organisms.end(), diagnosis.organisms.begin(), diagnosis.organisms.end());
    }

    void addSpikes(const Diagnosis& diagnosis, const io::SmallTableRow& row) {
        for (const io::TaxonName& organism : diagnosis.organisms) {
            if (!m_places.try_emplace({io::foldedName(diagnosis.run), diagnosis.sample, organism.key()}, 0).second) {
                refuse(row, Tr::tr("%1 has two levels of %2.").arg(diagnosis.sample, organism.label()),
                       Tr::tr("Keep the row that is right, or tell the samples apart in a column “run”."));
            }
            m_diagnoses.emplace_back(diagnosis).organisms = {organism};
        }
    }

    QString m_path;
    Lists m_lists;
    io::DecimalEvidence m_decimals;
    std::vector<Diagnosis> m_diagnoses;
    std::map<std::tuple<QString, QString, QString>, std::size_t> m_places; ///< By run, sample and spiked organism.
};

} // namespace

std::vector<Diagnosis> readDiagnoses(const QString& path, const Lists& lists) {
    return DiagnosisReader(path, lists).read();
}

} // namespace decant::validation
