#include "core/run/run_signing.h"

#include "core/background/vocabulary.h"
#include "core/io/tr.h"
#include "core/run/run_overview.h"
#include "core/run/specimen_results.h"

#include <QSet>

#include <algorithm>
#include <memory>

namespace decant::run {
namespace {

struct SigningRow {
    QString specimen;
    QString patient;
    io::Term quality;
    io::Term result;
    QString organism;
    io::Cell reads;
    io::Cell state;
    QString comment;
    bool undecided = false;
};

std::vector<SigningRow> signingRows(const ReviewedRun& run, const specimen::Specimen& specimen) {
    const io::SpecimenDetails& details = specimen.details;
    const specimen::Mark mark = run.markOf(specimen.libraries.front());
    const SigningRow own{.specimen = specimen.name,
                         .patient = (details.patientName + ' ' + details.patientId).trimmed(),
                         .quality = io::termOf(qualityOf(run.result(), specimen.libraries)),
                         .result = resultOf(run, specimen.libraries)};
    std::vector<SigningRow> rows;
    for (const int sample : specimen.libraries) {
        const std::vector<background::FindingIndex> undecided = run.undecidedIn(sample);
        for (const background::FindingIndex index : run.shownIn(sample)) {
            if (run.standingOf(index) != Standing::Dismissed && run.answerOn(index) != specimen::Answer::Invalid) {
                SigningRow& row = rows.emplace_back(own);
                row.organism = fullNameOf(run, index);
                row.reads = run.finding(index).reads;
                row.state = run.stateOf(index);
                row.undecided =
                    specimen.isPatient && std::find(undecided.begin(), undecided.end(), index) != undecided.end();
            }
        }
    }
    if (rows.empty()) {
        rows.push_back(own);
    }
    const QString comment = run.commentOf(specimen.libraries.front());
    rows.front().comment = mark == specimen::Mark::None ? comment : (io::termOf(mark).label + ". " + comment).trimmed();
    return rows;
}

} // namespace

review::SigningSummary signingSummary(const ReviewedRun& run, const QStringList& samples) {
    const QSet<QString> chosen(samples.begin(), samples.end());
    const auto rows = std::make_shared<std::vector<SigningRow>>();
    int invalid = 0;
    for (const int index : specimensByUrgency(run)) {
        const specimen::Specimen& specimen = run.specimens()[index];
        if (chosen.contains(run.nameOf(specimen.libraries.front()))) {
            const std::vector<SigningRow> own = signingRows(run, specimen);
            rows->insert(rows->end(), own.begin(), own.end());
            invalid += own.front().result.key == io::keyOf(specimen::Answer::Invalid) ? 1 : 0;
        }
    }
    const auto decided =
        std::stable_partition(rows->begin(), rows->end(), [](const SigningRow& row) { return row.undecided; });
    const auto open = static_cast<int>(decided - rows->begin());
    QStringList sentences;
    if (open > 0) {
        sentences << Tr::tr("%n undecided finding(s), listed first, will be reported.", nullptr, open);
    }
    if (invalid > 0) {
        sentences << Tr::tr("%n invalid sample(s) will be signed as having no result.", nullptr, invalid);
    }
    const auto field = [rows](auto member) {
        return [rows, member](int row) { return io::Cell((*rows)[row].*member); };
    };
    io::Table table{static_cast<int>(rows->size()),
                    {{"sample", Tr::tr("Specimen"), field(&SigningRow::specimen)},
                     {"patient", Tr::tr("Patient"), field(&SigningRow::patient)},
                     {"status", Tr::tr("QC"), field(&SigningRow::quality)},
                     {"outcome", Tr::tr("Specimen’s result"), field(&SigningRow::result)},
                     {"name", Tr::tr("Organism"), field(&SigningRow::organism), io::Look::Species},
                     {"reads", Tr::tr("Reads"), field(&SigningRow::reads)},
                     {"decision", Tr::tr("Finding"), field(&SigningRow::state)},
                     {"comment", Tr::tr("Comment"), field(&SigningRow::comment), io::Look::Prose}}};
    const auto noneHas = [&](QString SigningRow::*member) {
        return std::all_of(rows->begin(), rows->end(), [&](const SigningRow& row) { return (row.*member).isEmpty(); });
    };
    std::erase_if(table.columns, [&](const io::Column& column) {
        return (column.key == "patient" && noneHas(&SigningRow::patient)) ||
               (column.key == "comment" && noneHas(&SigningRow::comment));
    });
    return {table, open, sentences.join(' ')};
}

review::Review::ContentOf signedContentOf(const ReviewedRun& run) {
    return [run, names = run.names()](const review::Review& review, const QString& name) {
        const auto sample = static_cast<int>(names.indexOf(name));
        return sample < 0 ? QJsonObject() : specimen::toJson(contentOf(run.withReview(review), run.specimenOf(sample)));
    };
}

} // namespace decant::run
