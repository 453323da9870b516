#include "app/cli/inputs.h"

#include "core/io/cohort/cohort_reader.h"
#include "core/io/files/encoding.h"
#include "core/io/sheet/units.h"
#include "core/io/taxonomy/taxonomy.h"
#include "core/io/tr.h"

#include <QSet>

#include <algorithm>
#include <tuple>

namespace decant::cli {
namespace {

std::pair<QString, QString> splitAtEquals(const QString& option, const QString& text) {
    const qsizetype equals = text.indexOf('=');
    if (equals <= 0) {
        throw UsageError{Tr::tr("%1 takes NAME=VALUE, not \"%2\".").arg(option, text)};
    }
    return {text.left(equals).trimmed(), text.mid(equals + 1).trimmed()};
}

QString optionThatAnswers(const io::Question& question) {
    using Topic = io::Question::Topic;
    switch (question.topic) {
    case Topic::Sheet:
        return "--sheet NAME";
    case Topic::CountsSheet:
        return "--counts-sheet NAME";
    case Topic::Column:
        return "--column " + io::keyOf(question.role) + "=HEADER";
    case Topic::DecimalMark:
        return "--decimal-mark point|comma";
    case Topic::Unit:
        return "--unit UNIT";
    case Topic::TaxaIn:
        return "--taxa-in rows|columns";
    case Topic::DateOrder:
        return "--date-order day-first|month-first";
    case Topic::Type:
        return "--type \"" + question.subject + '=' + question.choices.join('|') + '"';
    case Topic::Encoding:
        return "--encoding NAME";
    }
    return {};
}

/// Says each problem once, though many libraries may share it.
void sayProblems(const io::Cohort& cohort, bool withFaults) {
    std::vector<io::Problem> problems = cohort.notices;
    problems.insert(problems.end(), cohort.failures.begin(), cohort.failures.end());
    for (const io::Library& library : cohort.libraries) {
        if (withFaults) {
            problems.insert(problems.end(), library.faults.begin(), library.faults.end());
        }
    }
    QSet<QString> said;
    for (const io::Problem& problem : problems) {
        if (const QString text = problem.text(); !said.contains(text)) {
            said.insert(text);
            say(text);
        }
    }
}

} // namespace

std::vector<Option> Inputs::options(const std::vector<Option>& own, SampleSheet sheet) {
    std::vector<Option> all{
        {"--counts", Tr::tr("Classifier reports or count tables, or folders of them"), &m_request.counts, true},
        {"--samples", Tr::tr("The sample sheet: xlsx, CSV or TSV"), &m_request.samples, sheet == SampleSheet::Required},
        {"--sheet", Tr::tr("The worksheet that lists the samples"), &m_request.sheet},
        {"--where", Tr::tr("COLUMN=VALUE: use only these rows of the sample sheet"), &m_where},
        {"--names", Tr::tr("A table of taxids and names, or an NCBI taxdump folder"), &m_request.names},
        {"--taxonomy", Tr::tr("A file from the taxonomy command, in place of the built-in taxonomy"), &m_taxonomy},
        {"--encoding", Tr::tr("The encoding of text files that are not UTF-8, such as windows-1252 or gb18030"),
         &m_request.encoding},
        {"--unit", Tr::tr("The unit of concentrations that have none: pM, nM or ng/uL"), &m_request.unit},
        {"--column", Tr::tr("ROLE=HEADER: the column for one of %1").arg(io::keysOf<io::Role>().join(", ")),
         &m_columns},
        {"--counts-sheet", Tr::tr("The worksheet that holds the counts"), &m_request.countsSheet},
        {"--decimal-mark", Tr::tr("Decides numbers such as 1,234"), &m_decimalMark, false, {"point", "comma"}},
        {"--taxa-in", Tr::tr("Which way round a wide table lies"), &m_taxaIn, false, {"rows", "columns"}},
        {"--type", Tr::tr("WORD=KIND: what a sample type stands for: sample, negative_control or positive_control"),
         &m_types},
        {"--date-order",
         Tr::tr("Decides dates such as 03/04/2025"),
         &m_dateOrder,
         false,
         {"day-first", "month-first"}}};
    all.insert(all.end(), own.begin(), own.end());
    return all;
}

io::CohortRequest Inputs::request() const {
    io::CohortRequest request = m_request;
    for (const QString& condition : m_where) {
        const auto [column, value] = splitAtEquals("--where", condition);
        request.where.push_back({column, value});
    }
    for (const QString& mapping : m_columns) {
        const auto [key, header] = splitAtEquals("--column", mapping);
        const std::optional<io::Role> role = io::fromKey<io::Role>(key);
        if (!role) {
            throw UsageError{Tr::tr("--column knows these roles: %1.").arg(io::keysOf<io::Role>().join(", "))};
        }
        request.columns[*role] = header;
    }
    for (const QString& mapping : m_types) {
        const auto [word, key] = splitAtEquals("--type", mapping);
        request.types[word] = io::fromKey<io::LibraryType>(key).value_or(io::LibraryType::Unstated);
        if (request.types[word] == io::LibraryType::Unstated) {
            throw UsageError{Tr::tr("--type knows these kinds: sample, negative_control, positive_control.")};
        }
    }
    if (request.samples.isEmpty() && !(m_where + m_columns).isEmpty()) {
        throw UsageError{Tr::tr("--where and --column need --samples.")};
    }
    if (!request.unit.isEmpty() && !io::isConcentrationUnit(io::parseUnit(request.unit))) {
        throw UsageError{Tr::tr("--unit takes a unit of concentration, such as pM, nM or ng/uL.")};
    }
    if (!request.encoding.isEmpty()) {
        std::ignore = io::asUtf8({}, request.encoding);
    }
    io::answer(request, {io::Question::Topic::DecimalMark}, m_decimalMark);
    io::answer(request, {io::Question::Topic::TaxaIn}, m_taxaIn);
    io::answer(request, {io::Question::Topic::DateOrder}, m_dateOrder);
    return request;
}

io::Cohort Inputs::read(io::ConcentrationUnit defaultUnit) const {
    io::CohortRequest request = this->request();
    request.defaultUnit = defaultUnit;
    io::useTaxonomy(m_taxonomy);
    std::shared_ptr<const io::CohortFiles> files;
    while (true) {
        try {
            files = files ? files : io::readCohortFiles(request);
            io::Cohort cohort = io::joinCohort(*files, request);
            sayProblems(cohort, !request.samples.isEmpty());
            return cohort;
        } catch (const io::OpenQuestion& open) {
            const io::Question& question = open.question();
            io::Problem problem = open.problem();
            problem.remedy += ' ' + Tr::tr("Use %1.").arg(optionThatAnswers(question));
            if (question.topic == io::Question::Topic::Type && !m_typesNeeded) {
                request.types[question.subject] = io::LibraryType::Unstated;
            } else if (question.harmless) {
                io::answer(request, question, *question.harmless);
            } else {
                throw io::InputError(problem);
            }
            say(problem.text());
        }
    }
}

ExitStatus statusAfter(const io::Cohort& cohort) {
    return cohort.failures.empty() ? ExitStatus::Done : ExitStatus::UnusableFile;
}

} // namespace decant::cli
