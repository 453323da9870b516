#include "core/io/cohort/cohort_files.h"
#include "core/io/cohort/cohort_reader.h"
#include "core/io/counts/detections.h"
#include "core/io/quoting.h"
#include "core/io/sheet/library_types.h"
#include "core/io/sheet/row_choice.h"
#include "core/io/sheet/sample_names.h"
#include "core/io/sheet/sheet_libraries.h"
#include "core/io/tables/numbers.h"
#include "core/io/tr.h"

#include <algorithm>
#include <cmath>

namespace decant::io {
namespace {

ConcentrationUnit concentrationUnitOf(const Unit& unit) {
    return unit.quantity == Quantity::Molar ? ConcentrationUnit::Picomolar : ConcentrationUnit::NanogramPerMicrolitre;
}

Unit baseUnitOf(ConcentrationUnit unit) {
    return {unit == ConcentrationUnit::Picomolar ? Quantity::Molar : Quantity::MassPerVolume};
}

std::optional<qint64> totalOf(const Measurement& total) {
    const double value = total.value.value_or(-1);
    return wholeReads(total.unit ? total.unit->toBase(value) : value);
}

class CohortJoin {
public:
    CohortJoin(const CohortFiles& files, const CohortRequest& request) : m_counts(files.counts), m_request(request) {
        m_cohort.rank = m_counts.rank;
        m_cohort.classifier = m_counts.classifier;
        m_cohort.database = m_counts.database;
        m_cohort.sources = files.sources;
        m_cohort.notices = m_counts.notices;
        m_cohort.failures = m_counts.failures;
        if (!files.sheets.empty()) {
            m_sheet = readSheetLibraries(chooseSheet(files.sheets, request), request);
            m_cohort.notices.insert(m_cohort.notices.end(), m_sheet.notices.begin(), m_sheet.notices.end());
        }
    }

    Cohort run(const numerics::Progress& progress) {
        pairRowsWithCounts();
        for (std::size_t index = 0; index < m_rows.size(); ++index) {
            m_cohort.libraries.push_back(described(index));
        }
        typeByName();
        addDetections(m_cohort, m_counts, m_samples, progress);
        settleConcentrations();
        settleTotals();
        return std::move(m_cohort);
    }

private:
    void pairRowsWithCounts() {
        m_rows = std::move(m_sheet.chosen);
        QStringList sheetNames;
        QStringList countNames;
        for (const SheetLibrary& row : m_rows) {
            sheetNames << row.library.name;
        }
        for (const SampleCounts& sample : m_counts.samples) {
            countNames << sample.name;
        }
        const std::vector<int> partners = matchSampleNames(sheetNames + m_sheet.namesNotChosen, countNames);
        std::vector<bool> paired(countNames.size());
        for (std::size_t row = 0; row < partners.size(); ++row) {
            if (partners[row] >= 0) {
                paired[partners[row]] = true;
            }
            if (row < m_rows.size()) {
                m_samples.push_back(partners[row] < 0 ? nullptr : &m_counts.samples[partners[row]]);
            }
        }
        for (std::size_t index = 0; index < paired.size(); ++index) {
            if (!paired[index]) {
                m_rows.push_back({{m_counts.samples[index].name}});
                m_samples.push_back(&m_counts.samples[index]);
            }
        }
        noteLooseMatches();
    }

    void noteLooseMatches() {
        QStringList pairs;
        for (std::size_t index = 0; index < m_rows.size(); ++index) {
            if (m_samples[index] != nullptr && m_samples[index]->name != m_rows[index].library.name) {
                m_rows[index].library.countsName = m_samples[index]->name;
                pairs << m_samples[index]->name + " → " + m_rows[index].library.name;
            }
        }
        if (!pairs.isEmpty()) {
            note(Tr::tr("These names differ only in case, spaces or a suffix, and were matched: %1.")
                     .arg(listed(pairs)));
        }
    }

    /// The library with all but its detections, concentration and total.
    Library described(std::size_t index) {
        Library library = std::move(m_rows[index].library);
        const SampleCounts* sample = m_samples[index];
        const QString name = excerpt(library.name);
        library.hasCounts = sample != nullptr && !sample->fault;
        library.inSheet = library.inSheet || !m_request.typed.value(library.name).concentration.trimmed().isEmpty();
        if (library.hasCounts) {
            library.reportReads = sample->totalReads;
            library.unclassifiedReads = sample->unclassifiedReads;
            library.explainedReads = sample->explainedReads;
        }
        if (sample == nullptr) {
            library.faults.push_back({m_request.samples, m_rows[index].place, Tr::tr("\"%1\" has no counts.").arg(name),
                                      Tr::tr("Add its report, or check the spelling of its name.")});
        } else if (sample->fault) {
            library.faults.push_back(*sample->fault);
        } else if (!library.inSheet) {
            library.faults.push_back({sample->path,
                                      {},
                                      Tr::tr("\"%1\" has no row in the sample sheet.").arg(name),
                                      Tr::tr("Add its row, or check the spelling of its name.")});
        }
        return library;
    }

    void typeByName() {
        QStringList names;
        for (Library& library : m_cohort.libraries) {
            if (const std::optional<LibraryType> control =
                    library.type == LibraryType::Unstated ? controlNamed(library.name) : std::nullopt) {
                library.type = *control;
                names << library.name;
            }
        }
        if (!names.isEmpty()) {
            m_cohort.notices.push_back(
                {{},
                 {},
                 Tr::tr("These libraries have no type, and are taken for controls by their names: %1.")
                     .arg(listed(names)),
                 Tr::tr("If one is a patient's, say so in a column \"sample_type\".")});
        }
    }

    /// The unit of the sheet's bare numbers. Asks where those beside them carry another.
    [[nodiscard]] Unit unitOfBareNumbers() const {
        if (const std::optional<Unit> given = parseUnit(m_request.unit)) {
            return *given;
        }
        const Unit usual = baseUnitOf(m_request.defaultUnit);
        const auto bare = std::find_if(m_rows.begin(), m_rows.end(), [](const SheetLibrary& row) {
            return row.concentration.value && !row.concentration.unit;
        });
        const auto other = std::find_if(m_rows.begin(), m_rows.end(), [&](const SheetLibrary& row) {
            return row.concentration.value && row.concentration.unit.value_or(usual) != usual;
        });
        if (bare != m_rows.end() && other != m_rows.end()) {
            throw OpenQuestion({m_request.samples, bare->place,
                                Tr::tr("The concentration \"%1\" has no unit, while others do, such as that in %2.")
                                    .arg(excerpt(bare->concentration.text), other->place),
                                Tr::tr("Say which unit the bare numbers are in.")},
                               {Question::Topic::Unit, {"pM", "nM", "ng/µL"}});
        }
        return usual;
    }

    void settleConcentrations() {
        const Unit bare = unitOfBareNumbers();
        m_cohort.unit = concentrationUnitOf(bare);
        const auto first = std::find_if(m_rows.begin(), m_rows.end(),
                                        [](const auto& row) { return row.concentration.value.has_value(); });
        if (first != m_rows.end()) {
            m_cohort.unit = concentrationUnitOf(first->concentration.unit.value_or(bare));
        }
        bool assumed = false;
        bool stated = false;
        const bool byBlanks =
            m_request.blanksSuffice &&
            std::any_of(m_cohort.libraries.begin(), m_cohort.libraries.end(),
                        [](const Library& library) { return library.type == LibraryType::NegativeControl; });
        for (std::size_t index = 0; index < m_rows.size(); ++index) {
            Library& library = m_cohort.libraries[index];
            const QString typed = m_request.typed.value(library.name).concentration.trimmed();
            const Measurement given =
                typed.isEmpty() ? m_rows[index].concentration : typedMeasurement(Role::Concentration, typed);
            const Unit unit = given.unit.value_or(typed.isEmpty() ? bare : baseUnitOf(m_cohort.unit));
            if (given.value && concentrationUnitOf(unit) == m_cohort.unit) {
                library.concentration = unit.toBase(*given.value);
                // A typed number is in the sheet's unit, and says nothing of it.
                const bool tellsUnit = typed.isEmpty() || first == m_rows.end();
                assumed = assumed || (tellsUnit && !given.unit && m_request.unit.isEmpty());
                stated = stated || (tellsUnit && given.unit);
            } else if (given.value && typed.isEmpty()) {
                throw InputError(
                    {m_request.samples, m_rows[index].place,
                     Tr::tr("Some concentrations are molar and others are by mass, and these do not convert."),
                     Tr::tr("Give them all in pM or nM, or all in ng/µL.")});
            } else if (library.inSheet && m_request.concentrationsNeeded &&
                       (!byBlanks || library.type == LibraryType::Unstated || library.inputMass)) {
                library.faults.push_back(concentrationFault(index, given.text));
            }
            if (!typed.isEmpty()) {
                note(Tr::tr("The concentration of \"%1\" was typed in as %2.")
                         .arg(excerpt(library.name), excerpt(typed)));
            }
        }
        m_cohort.unitStated = stated || !assumed;
        if (assumed) {
            note(Tr::tr("Concentrations with no unit are taken to be in %1.").arg(unitSymbol(m_cohort.unit)));
        }
    }

    [[nodiscard]] Problem concentrationFault(std::size_t index, const QString& text) const {
        if (!m_sheet.hasConcentrations && text.isEmpty()) {
            return {m_request.samples,
                    {},
                    Tr::tr("The sample sheet has no column of library concentrations."),
                    Tr::tr("Add one with the header \"library_concentration\".")};
        }
        const QString name = excerpt(m_cohort.libraries[index].name);
        return {m_request.samples, m_rows[index].place,
                text.isEmpty() ? Tr::tr("\"%1\" has no concentration.").arg(name)
                               : Tr::tr("The concentration of \"%1\" is \"%2\", which is not a usable number in %3.")
                                     .arg(name, excerpt(text), unitSymbol(m_cohort.unit)),
                Tr::tr("Give its measured concentration, above zero.")};
    }

    [[nodiscard]] std::optional<qint64> reportTotal(std::size_t index) const {
        return m_samples[index] == nullptr ? std::nullopt : m_samples[index]->totalReads;
    }

    void settleTotals() {
        bool inSheet = false;
        bool inReports = false;
        bool agree = true;
        bool rounded = false;
        for (std::size_t index = 0; index < m_rows.size(); ++index) {
            const Measurement& total = m_rows[index].totalReads;
            inSheet = inSheet || total.value;
            inReports = inReports || reportTotal(index);
            agree = agree && (!total.value || m_samples[index] == nullptr || totalOf(total) == reportTotal(index));
            rounded = rounded || (total.value && total.text.contains("E+"));
        }
        m_cohort.denominator = inReports && !inSheet ? Denominator::Report : Denominator::SampleSheet;
        if (rounded) {
            note(Tr::tr("Some total reads are written like 1.2E+07, so a spreadsheet may have rounded them."));
        }
        for (std::size_t index = 0; index < m_rows.size(); ++index) {
            // A report may count only what was left after host depletion, so it fills a gap only if the two agree.
            settleTotal(index, agree ? reportTotal(index) : std::nullopt, inSheet || inReports);
        }
        noteOtherTotals();
    }

    /// Says where the sheet and the reports count in different ways.
    void noteOtherTotals() {
        QStringList subsampled;
        int compared = 0;
        int doubled = 0;
        int halved = 0;
        for (std::size_t index = 0; index < m_rows.size(); ++index) {
            const auto inSheet = static_cast<double>(totalOf(m_rows[index].totalReads).value_or(0));
            const auto inReport = static_cast<double>(reportTotal(index).value_or(0));
            if (inSheet <= 0 || inReport <= 0) {
                continue;
            }
            if (m_samples[index]->subsampled) {
                subsampled += std::abs(inSheet / inReport - 1) > 0.01 ? QStringList{m_cohort.libraries[index].name}
                                                                      : QStringList();
                continue;
            }
            // Trimming takes a few reads more.
            const auto twice = [](double ratio) { return ratio > 1.98 && ratio < 2.25 ? 1 : 0; };
            ++compared;
            doubled += twice(inSheet / inReport);
            halved += twice(inReport / inSheet);
        }
        if (!subsampled.isEmpty()) {
            note(Tr::tr("CZ ID's own totals allow for its subsampling, and take the place of the sheet's for %1.")
                     .arg(listed(subsampled)));
        }
        if (2 * std::max(doubled, halved) > compared) {
            m_cohort.notices.push_back(
                {m_request.samples,
                 {},
                 doubled > halved ? Tr::tr("The sheet's total reads are about twice those of the reports, as if the "
                                           "sheet counted reads and the classifier pairs. That halves every RPM.")
                                  : Tr::tr("The sheet's total reads are about half those of the reports, as if the "
                                           "sheet counted pairs and the classifier reads. That doubles every RPM."),
                 Tr::tr("Count them as the classifier does, in training and in runs alike.")});
        }
    }

    void settleTotal(std::size_t index, std::optional<qint64> fromReport, bool othersHaveOne) {
        Library& library = m_cohort.libraries[index];
        const QString name = excerpt(library.name);
        const QString typed = m_request.typed.value(library.name).totalReads.trimmed();
        const Measurement given =
            typed.isEmpty() ? m_rows[index].totalReads : typedMeasurement(Role::TotalReads, typed);
        std::optional<qint64> total = given.text.isEmpty() ? fromReport : totalOf(given);
        if (const qint64 own = reportTotal(index).value_or(0);
            own > 0 && m_samples[index]->subsampled && typed.isEmpty()) {
            // The spike-in is counted before the subsampling, and its reads are no part of the report's total.
            const qint64 spikeIn = library.spikeInReads.value_or(0);
            if (const qint64 others = total.value_or(0) - spikeIn; spikeIn > 0 && others > own) {
                library.spikeInReads =
                    std::llround(static_cast<double>(spikeIn) * static_cast<double>(own) / static_cast<double>(others));
            }
            total = own;
        }
        if (!typed.isEmpty()) {
            note(Tr::tr("The total reads of \"%1\" were typed in as %2.").arg(name, excerpt(typed)));
        }
        qint64 classified = 0;
        for (const Detection& detection : library.detections) {
            classified += detection.proteinOnly ? 0 : detection.reads;
        }
        if (total > 0 && total >= classified) {
            library.totalReads = total;
            return;
        }
        if (!library.inSheet || !library.hasCounts) {
            return;
        }
        Problem fault{m_request.samples,
                      m_rows[index].place,
                      {},
                      Tr::tr("Give all of the library's reads, host included, in a column \"total_reads\".")};
        if (total > 0) {
            fault.what = Tr::tr("The total reads of \"%1\", %2, are fewer than its %3 classified reads.")
                             .arg(name, QString::number(*total), QString::number(classified));
        } else if (!given.text.isEmpty()) {
            fault.what = Tr::tr("The total reads of \"%1\" are \"%2\", which is not a whole number above zero.")
                             .arg(name, excerpt(given.text));
        } else if (othersHaveOne) {
            fault.what = Tr::tr("\"%1\" has no total reads.").arg(name);
        } else {
            fault.place.clear();
            fault.what = Tr::tr("Neither the sample sheet nor the counts give total reads.");
        }
        library.faults.push_back(fault);
    }

    void note(const QString& what) { m_cohort.notices.push_back({{}, {}, what}); }

    const CountBatch& m_counts;
    const CohortRequest& m_request;
    SheetLibraries m_sheet;
    std::vector<SheetLibrary> m_rows;           ///< One for each library of the cohort.
    std::vector<const SampleCounts*> m_samples; ///< Beside them; null where there are no counts.
    Cohort m_cohort;
};

} // namespace

Cohort joinCohort(const CohortFiles& files, const CohortRequest& request, const numerics::Progress& progress) {
    if (!request.unit.isEmpty() && !isConcentrationUnit(parseUnit(request.unit))) {
        throw OpenQuestion({{},
                            {},
                            Tr::tr("\"%1\" is not a unit of concentration.").arg(excerpt(request.unit)),
                            Tr::tr("Give it in pM, nM or ng/µL.")},
                           {Question::Topic::Unit, {"pM", "nM", "ng/µL"}});
    }
    return CohortJoin(files, request).run(progress);
}

} // namespace decant::io
