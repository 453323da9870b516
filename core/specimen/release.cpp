#include "core/specimen/release.h"

#include "core/io/files/output_file.h"
#include "core/io/output/tsv_writer.h"
#include "core/io/quoting.h"
#include "core/io/tr.h"
#include "core/specimen/hl7_message.h"

#include <QDir>
#include <QSet>

#include <memory>

namespace decant::specimen {
namespace {

struct ReleasedRow {
    const SpecimenResult& result;
    const ReportedOrganism* organism;
};

io::Cell partsThatFailed(const SpecimenResult& result) {
    QStringList names;
    for (const SpecimenPart& part : result.conclusion().parts()) {
        if (!part.valid) {
            names << part.name;
        }
    }
    return names.join("; ");
}

io::Cell librariesOf(const SpecimenResult& result) {
    QStringList names;
    for (const TestedLibrary& library : result.conclusion().libraries) {
        names << library.name;
    }
    return names.join("; ");
}

/// A correction under other identifiers would leave the first report standing in the wrong record. Each such record
/// gets a correction of its own, which says nothing of the right one.
std::vector<SpecimenResult> retractionsOf(const SpecimenResult& result) {
    std::vector<SpecimenResult> retractions;
    QSet<QString> orders{result.orderNumber()};
    for (std::size_t count = result.replaced.size(); count > 0; --count) {
        SpecimenResult retraction = result;
        retraction.replaced.resize(count);
        retraction.replaced.back().reason = Tr::tr("It was issued under the wrong patient or specimen id.");
        retraction.content = retraction.replaced.back().content;
        retraction.content.conclusion = {retraction.conclusion().libraries, {}, {}, Mark::Invalid};
        if (!orders.contains(retraction.orderNumber())) {
            orders << retraction.orderNumber();
            retractions.push_back(std::move(retraction));
        }
    }
    return retractions;
}

} // namespace

Release releaseOf(std::vector<SpecimenResult> results) {
    Release release;
    QStringList inDoubt;
    QStringList amended;
    QStringList signedOnce;
    QStringList notSigned;
    for (SpecimenResult& result : results) {
        if (result.idInDoubt) {
            inDoubt << result.name;
        } else if (result.status() != ReportStatus::Preliminary) {
            const std::vector<SpecimenResult> retractions = retractionsOf(result);
            release.results.insert(release.results.end(), retractions.begin(), retractions.end());
            release.results.push_back(std::move(result));
        } else {
            (!result.replaced.empty() ? amended : result.signatures.first ? signedOnce : notSigned) << result.name;
        }
    }
    const auto withhold = [&](const QStringList& names, const QString& why, const QString& remedy = {}) {
        if (!names.isEmpty()) {
            release.withheld.push_back({{}, {}, why.arg(io::someOf(names)), remedy});
        }
    };
    withhold(inDoubt, Tr::tr("Not released, since another patient has the same specimen id: %1."),
             Tr::tr("Correct the sample sheet."));
    withhold(amended, Tr::tr("Not released, since they are amended and not yet signed again: %1."),
             Tr::tr("A result that was sent earlier stands until you sign and release again."));
    withhold(signedOnce, Tr::tr("Not released, for want of the second signature: %1."));
    withhold(notSigned, Tr::tr("Not released, for want of a signature: %1."));
    return release;
}

io::Table releaseTable(const Release& release) {
    const auto results = std::make_shared<const std::vector<SpecimenResult>>(release.results);
    const auto rows = std::make_shared<std::vector<ReleasedRow>>();
    for (const SpecimenResult& result : *results) {
        for (const ReportedOrganism& organism : result.conclusion().organisms) {
            rows->push_back({result, &organism});
        }
        if (result.conclusion().organisms.empty()) {
            rows->push_back({result, nullptr});
        }
    }
    io::Table table{static_cast<int>(rows->size())};
    const auto add = [&](const QString& key, auto cellOf) {
        table.columns.push_back(
            {key, key, [results, rows, cellOf](int row) { return io::Cell(cellOf((*rows)[row].result)); }});
    };
    const auto addOfOrganism = [&](const QString& key, auto cellOf) {
        table.columns.push_back({key, key, [results, rows, cellOf](int row) {
                                     const ReportedOrganism* organism = (*rows)[row].organism;
                                     return organism != nullptr ? io::Cell(cellOf(*organism)) : io::Cell();
                                 }});
    };
    const auto addSignature = [&](const QString& prefix, std::optional<review::Stamp> review::Signatures::*which) {
        add(prefix + "signer", [which](const auto& r) { return (r.signatures.*which).value_or(review::Stamp()).who; });
        add(prefix + "signed",
            [which](const auto& r) { return r.signatures.*which ? (r.signatures.*which)->when : io::Cell(); });
    };
    add("patient_id", [](const auto& r) { return r.details().patientId; });
    add("patient_name", [](const auto& r) { return r.details().patientName; });
    add("date_of_birth", [](const auto& r) { return r.details().birthDate.toString(Qt::ISODate); });
    add("specimen_id", [](const auto& r) { return r.content.specimenId(); });
    add("specimen_type", [](const auto& r) { return r.details().type; });
    add("collection_date", [](const auto& r) { return r.details().collectionDate.toString(Qt::ISODate); });
    add("collection_time", [](const auto& r) { return r.details().collectionTime.toString("HH:mm"); });
    add("requester", [](const auto& r) { return r.details().requester; });
    add("run", [](const auto& r) { return r.run; });
    add("libraries", librariesOf);
    add("result", [](const auto& r) { return io::termOf(r.conclusion().answer()); });
    add("invalid_parts", partsThatFailed);
    add("mark", [](const auto& r) { return io::termOf(r.conclusion().mark); });
    addOfOrganism("taxid", [](const auto& organism) { return organism.taxon.taxid; });
    addOfOrganism("organism", [](const auto& organism) { return organism.name; });
    addOfOrganism("organism_result", [](const auto& organism) { return io::termOf(organism.answer); });
    addOfOrganism("reads", [](const auto& organism) { return organism.allReads(); });
    add("comment", [](const auto& r) { return r.conclusion().comment.simplified(); });
    addSignature({}, &review::Signatures::first);
    addSignature("second_", &review::Signatures::second);
    add("report", [](const auto& r) { return r.reportNumber(); });
    add("status", [](const auto& r) { return io::termOf(r.status()); });
    add("replaces", [](const auto& r) { return r.replacedNumber(); });
    add("amendment_reason", [](const auto& r) { return r.replaced.empty() ? QString() : r.replaced.back().reason; });
    return table;
}

std::optional<io::Problem> Release::objection() const {
    if (!results.empty()) {
        return std::nullopt;
    }
    QStringList why;
    for (const io::Problem& problem : withheld) {
        why << problem.text();
    }
    return io::Problem{{}, {}, Tr::tr("No patient’s result is ready for release."), why.join(' ')};
}

io::FolderPlan releasePlan(const QString& folder) {
    return {folder, {QDir(folder).filePath("release.tsv"), QDir(folder).filePath("release.hl7")}};
}

void writeRelease(io::FolderDraft& draft, const QString& folder, const Release& release) {
    if (const std::optional<io::Problem> objection = release.objection()) {
        throw io::InputError(*objection);
    }
    QByteArray messages;
    for (const SpecimenResult& result : release.results) {
        messages += hl7Message(result);
    }
    const QStringList paths = releasePlan(folder).paths;
    draft.write(paths[0], [&](const QString& path) { io::writeTsv(path, releaseTable(release)); });
    draft.write(paths[1], [&](const QString& path) { io::writeFile(path, messages); });
}

} // namespace decant::specimen
