#include "core/run/specimen_results.h"

#include "core/background/model/model_wording.h"
#include "core/background/vocabulary.h"
#include "core/io/tr.h"

#include <QHash>

#include <algorithm>

namespace decant::run {
namespace {

using specimen::Answer;
using specimen::ReportedOrganism;

/// `organismOf` names a finding's organism.
specimen::Conclusion conclusionFrom(const ReviewedRun& run, const std::vector<int>& libraries, const auto& organismOf) {
    specimen::Conclusion conclusion{.comment = run.commentOf(libraries.front()), .mark = run.markOf(libraries.front())};
    QHash<int, std::size_t> places;
    for (const int sample : libraries) {
        for (const background::FindingIndex index : run.listedIn(sample)) {
            const Answer answer = run.answerOn(index);
            if (answer == Answer::Invalid) {
                continue;
            }
            const background::Finding& finding = run.finding(index);
            if (!places.contains(finding.taxon)) {
                places.insert(finding.taxon, conclusion.organisms.size());
                ReportedOrganism& first = conclusion.organisms.emplace_back(organismOf(index));
                first.answer = answer;
                first.reads.resize(libraries.size());
            }
            ReportedOrganism& organism = conclusion.organisms[places[finding.taxon]];
            organism.answer = specimen::strongerOf(organism.answer, answer);
            organism.reads[conclusion.libraries.size()] = finding.reads;
        }
        const io::Library& library = run.result().run.libraries[sample];
        conclusion.libraries.push_back(
            {library.name, library.protocol, qualityOf(run.result(), {sample}), library.totalReads});
    }
    return conclusion;
}

/// For a physician, so it names no other organism and no other library.
QString doubtOf(const background::Finding& finding) {
    using background::Cause;
    switch (finding.explanation.cause) {
    case Cause::Background:
    case Cause::NearBackground:
    case Cause::DoubtfulInput:
        return Tr::tr("Near the reagent background");
    case Cause::NegativeControl:
        return Tr::tr("Also in a negative control");
    case Cause::Leak:
        return Tr::tr("Possible carry-over");
    case Cause::Relative:
        return Tr::tr("May be a close relative");
    case Cause::Community:
        return Tr::tr("Possible contaminant");
    case Cause::FewReads:
    case Cause::Strays:
        return Tr::tr("Few reads");
    case Cause::ControlOrganism:
        return Tr::tr("Also used as a control");
    case Cause::Unscored:
        return Tr::tr("Not compared with the background");
    case Cause::None:
    case Cause::Format1:
        break;
    }
    return {};
}

/// Puts into the user's language what a signature does not store.
void addWords(specimen::Conclusion& conclusion, const background::RunResult& result,
              const std::vector<int>& libraries) {
    QHash<QString, ReportedOrganism*> unworded;
    for (ReportedOrganism& organism : conclusion.organisms) {
        unworded.insert(organism.taxon.key(), &organism);
    }
    for (const int sample : libraries) {
        const io::Library& library = result.run.libraries[sample];
        for (specimen::TestedLibrary& tested : conclusion.libraries) {
            for (const background::QualityReason& reason : result.samples[sample].reasons) {
                if (const QString label = io::termOf(reason.concern).label;
                    tested.name == library.name && !tested.concerns.contains(label)) {
                    tested.concerns << label;
                }
            }
        }
        const std::vector<background::Finding>& findings = result.samples[sample].findings;
        for (auto finding = findings.begin(); finding != findings.end() && !unworded.isEmpty(); ++finding) {
            const io::Taxon& taxon = result.run.taxa[finding->taxon];
            if (ReportedOrganism* organism = unworded.take(taxon.key())) {
                const QString common =
                    result.options.laboratory.watchlist.commonNameOf(taxon, library.detections[finding->detection]);
                organism->taxon = taxon;
                organism->name = common.isEmpty() ? background::displayName(taxon) : common;
                organism->doubt = organism->answer == Answer::Indeterminate ? doubtOf(*finding) : QString();
            }
        }
    }
}

/// Those of any of its libraries, which may have been specimens of their own under an earlier sheet.
std::vector<specimen::ReplacedReport> replacedReports(const ReviewedRun& run, const specimen::Specimen& specimen) {
    std::vector<review::LapsedSignature> lapsed;
    for (const int library : specimen.libraries) {
        for (const review::LapsedSignature& one : run.review().signatures(run.nameOf(library)).lapsed) {
            if (std::none_of(lapsed.begin(), lapsed.end(), [&](const review::LapsedSignature& other) {
                    return other.stamp == one.stamp && other.content == one.content;
                })) {
                lapsed.push_back(one);
            }
        }
    }
    std::stable_sort(lapsed.begin(), lapsed.end(),
                     [](const auto& a, const auto& b) { return a.stamp.when < b.stamp.when; });
    std::vector<specimen::ReplacedReport> reports;
    reports.reserve(lapsed.size());
    for (const review::LapsedSignature& one : lapsed) {
        reports.push_back({specimen::reportContentFromJson(one.content, {}), one.stamp.when, one.reason});
        addWords(reports.back().content.conclusion, run.result(), specimen.libraries);
    }
    return reports;
}

QString comparisonOf(const background::RunResult& result, const std::vector<int>& libraries) {
    const bool compared = std::all_of(libraries.begin(), libraries.end(), [&](int library) {
        return result.modelOf(library) != nullptr && !result.samples[library].has(background::Consequence::NotScored);
    });
    return compared ? Tr::tr("Each organism was compared with the background of the laboratory’s reagents.")
                    : QString();
}

} // namespace

specimen::Quality qualityOf(const background::RunResult& result, const std::vector<int>& libraries) {
    using specimen::Quality;
    Quality worst = Quality::Passed;
    for (const int library : libraries) {
        const background::SampleResult& judged = result.samples[library];
        worst = std::max(worst, judged.status == background::SampleStatus::Invalid ? Quality::Invalid
                                : !judged.canBeNegative()                          ? Quality::Failed
                                : judged.status == background::SampleStatus::Ok    ? Quality::Passed
                                                                                   : Quality::Caution);
    }
    return worst;
}

specimen::Conclusion conclusionOf(const ReviewedRun& run, const std::vector<int>& libraries) {
    specimen::Conclusion conclusion = conclusionFrom(run, libraries, [&](background::FindingIndex index) {
        io::Taxon taxon = run.taxonOf(index);
        taxon.ancestors = background::relativesOf(
            taxon, run.result().run.libraries[index.sample].detections[run.finding(index).detection]);
        return ReportedOrganism{taxon, taxon.label()};
    });
    std::stable_sort(conclusion.organisms.begin(), conclusion.organisms.end(),
                     [](const auto& a, const auto& b) { return specimen::strongerOf(a.answer, b.answer) != b.answer; });
    return conclusion;
}

Answer answerFor(const ReviewedRun& run, const std::vector<int>& libraries) {
    return conclusionFrom(run, libraries, [](background::FindingIndex) { return ReportedOrganism(); }).answer();
}

specimen::ReportContent contentOf(const ReviewedRun& run, const specimen::Specimen& specimen) {
    return {specimen.details, conclusionOf(run, specimen.libraries)};
}

specimen::SpecimenResult specimenResult(const ReviewedRun& run, const specimen::Specimen& specimen,
                                        const review::AnalysisFile& origin) {
    const background::RunResult& result = run.result();
    const int first = specimen.libraries.front();
    const background::Model* model = result.modelOf(first);
    const review::Signatures signatures = run.review().signatures(run.nameOf(first));
    specimen::SpecimenResult made{.name = specimen.name,
                                  .content = signatures.locked()
                                                 ? specimen::reportContentFromJson(signatures.content, {})
                                                 : contentOf(run, specimen),
                                  .idInDoubt = specimen.idInDoubt,
                                  .run = result.run.libraries[first].run,
                                  .runId = origin.id,
                                  .analysed = origin.created,
                                  .program = origin.program,
                                  .laboratory = model != nullptr ? model->identity.laboratory : QString(),
                                  .comparison = comparisonOf(result, specimen.libraries),
                                  .signatures = signatures,
                                  .needsSecondSignature = run.rules().needsSecondSignature,
                                  .replaced = replacedReports(run, specimen)};
    addWords(made.content.conclusion, result, specimen.libraries);
    return made;
}

std::vector<specimen::SpecimenResult> specimenResults(const ReviewedRun& run, const review::AnalysisFile& origin) {
    std::vector<specimen::SpecimenResult> results;
    for (const specimen::Specimen& specimen : run.specimens()) {
        if (specimen.isPatient) {
            results.push_back(specimenResult(run, specimen, origin));
        }
    }
    return results;
}

} // namespace decant::run
