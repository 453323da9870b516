#include "ui/report/specimen_report.h"

#include "core/io/taxonomy/kinship.h"
#include "core/io/tr.h"
#include "core/specimen/specimen_wording.h"

#include <algorithm>
#include <memory>

namespace decant::ui {
namespace {

using specimen::Answer;
using specimen::ReportedOrganism;
using specimen::ReportStatus;
using specimen::SpecimenResult;

QString joinedIfStated(QStringList texts, const QString& separator) {
    texts.removeAll(QString());
    return texts.join(separator);
}

FactColumns specimenIdentity(const SpecimenResult& result) {
    const io::SpecimenDetails& details = result.details();
    const bool named = !details.patientName.isEmpty() || !details.patientId.isEmpty();
    const QString collected =
        joinedIfStated({io::dateText(details.collectionDate), details.collectionTime.toString("HH:mm")}, " ");
    return {
        {{Tr::tr("Patient"), named ? details.patientName : Tr::tr("Not stated")},
         {Tr::tr("Patient ID"), details.patientId},
         {Tr::tr("Date of birth"), io::dateText(details.birthDate)},
         {Tr::tr("Requested by"), details.requester},
         {Tr::tr("Test"), Tr::tr("Metagenomic sequencing")}},
        {{Tr::tr("Specimen"), result.content.specimenId()},
         {Tr::tr("Specimen type"), details.type},
         {Tr::tr("Collected"), collected},
         {Tr::tr("Analysed"), specimen::localTimeText(result.analysed)},
         {Tr::tr("Report number"), result.status() == ReportStatus::Preliminary ? QString() : result.reportNumber()}}};
}

std::vector<Banner> statusBanners(const SpecimenResult& result) {
    std::vector<Banner> banners;
    if (result.idInDoubt) {
        banners.push_back({Tr::tr("Identity in doubt"),
                           {Tr::tr("The laboratory’s records give this specimen id to more than one patient.")},
                           io::Tone::Alert});
    }
    if (result.status() == ReportStatus::Preliminary) {
        banners.push_back(
            {Tr::tr("Preliminary"),
             {result.signatures.first ? Tr::tr("This result awaits a second signature, and may change.")
                                      : Tr::tr("The laboratory has not signed this result, and it may change.")},
             io::Tone::Caution});
    }
    if (!result.replaced.empty()) {
        banners.push_back({Tr::tr("Amended"), specimen::amendmentOf(result), io::Tone::Caution});
    }
    return banners;
}

io::Table organismsTable(const specimen::Conclusion& conclusion) {
    const auto shared = std::make_shared<const specimen::Conclusion>(conclusion);
    const auto name = [shared](int row) {
        const ReportedOrganism& organism = shared->organisms[row];
        const bool latin =
            organism.taxon.organismClass != io::OrganismClass::Virus && !organism.taxon.unresolved &&
            (organism.name == organism.taxon.name || io::allNamesOf(organism.taxon).contains(organism.name));
        return io::Term{{}, organism.name, io::Tone::Plain, latin};
    };
    const auto reads = [shared](int row) {
        const ReportedOrganism& organism = shared->organisms[row];
        return shared->libraries.size() == 1 ? io::Cell(organism.allReads()) : specimen::readsText(organism, *shared);
    };
    io::Table table{
        static_cast<int>(conclusion.organisms.size()),
        {{"organism", Tr::tr("Organism"), name},
         {"result", Tr::tr("Result"), [shared](int row) { return io::termOf(shared->organisms[row].answer); }},
         {"reads", Tr::tr("Reads"), reads}}};
    if (std::any_of(conclusion.organisms.begin(), conclusion.organisms.end(),
                    [](const ReportedOrganism& organism) { return !organism.doubt.isEmpty(); })) {
        table.columns.push_back({"note", Tr::tr("Note"), [shared](int row) { return shared->organisms[row].doubt; }});
    }
    return table;
}

ReportSection specimenAnswer(const SpecimenResult& result) {
    const specimen::Conclusion& conclusion = result.conclusion();
    ReportSection section;
    for (const Banner& banner : statusBanners(result)) {
        section.parts.emplace_back(banner);
    }
    section.parts.emplace_back(specimenIdentity(result));
    section.parts.emplace_back(Banner{specimen::headlineOf(conclusion), specimen::explanationOf(conclusion),
                                      io::termOf(conclusion.answer()).tone, true});
    if (!conclusion.organisms.empty()) {
        section.parts.emplace_back(organismsTable(conclusion));
    }
    return section;
}

ReportSection specimenSignatures(const SpecimenResult& result) {
    const auto text = [](const std::optional<review::Stamp>& stamp) {
        return stamp ? Tr::tr("%1, %2").arg(stamp->who, specimen::localTimeText(stamp->when)) : QString();
    };
    return {Tr::tr("Signatures"),
            {Facts{{Tr::tr("Reviewer"), result.signatures.first ? text(result.signatures.first) : Tr::tr("Not signed")},
                   {Tr::tr("Second reviewer"), text(result.signatures.second)}}}};
}

ReportSection specimenMethod(const SpecimenResult& result, const QString& statement) {
    const QString method = joinedIfStated(
        {Tr::tr("Nucleic acid from the specimen was sequenced, and the reads were assigned to organisms."),
         result.comparison,
         Tr::tr("Reads are not a measure of the load. A detected organism may be the cause of disease, a coloniser or "
                "a contaminant from collection. A result of “Not detected” does not rule out an infection. Interpret "
                "the result with the clinical findings.")},
        " ");
    const QString origin =
        joinedIfStated({result.run.isEmpty() ? QString() : Tr::tr("%1: %2").arg(Tr::tr("Run"), result.run),
                        "Decant " + result.program},
                       " · ");
    return {Tr::tr("Method and limits"), {SmallPrint{joinedIfStated({method, statement, origin}, "\n")}}};
}

} // namespace

Report specimenReport(const SpecimenResult& result, Letterhead letterhead) {
    const io::SpecimenDetails& details = result.details();
    Report report{io::termOf(result.status()).label,
                  joinedIfStated({result.content.specimenId(), details.patientId, details.patientName}, " · "),
                  {specimenAnswer(result)}};
    if (!result.conclusion().comment.isEmpty()) {
        ReportSection& comment = report.sections.emplace_back(ReportSection{Tr::tr("Comment")});
        for (const QString& paragraph : result.conclusion().comment.split('\n', Qt::SkipEmptyParts)) {
            comment.parts.emplace_back(Statement{paragraph});
        }
    }
    report.sections.push_back({Tr::tr("Quality control"), {Statement{specimen::qualityLine(result.conclusion())}}});
    report.sections.push_back(specimenMethod(result, letterhead.statement));
    report.sections.push_back(specimenSignatures(result));
    if (letterhead.name.isEmpty()) {
        letterhead.name = result.laboratory;
    }
    report.letterhead = std::move(letterhead);
    report.largeType = true;
    return report;
}

} // namespace decant::ui
