#include "core/run/run_decisions.h"

#include "core/numerics/descriptive.h"
#include "core/run/run_overview.h"
#include "core/run/specimen_results.h"

#include <QSet>

#include <QHash>
#include <algorithm>
#include <iterator>
#include <map>
#include <set>

namespace decant::run {

using background::FindingIndex;

namespace {

/// The taxa that a specimen lists and of which `holds` is true.
QSet<int> taxaWhere(const ReviewedRun& run, const specimen::Specimen& specimen, const auto& holds) {
    QSet<int> taxa;
    for (const int sample : specimen.libraries) {
        for (const FindingIndex index : run.listedIn(sample)) {
            if (holds(index)) {
                taxa << run.finding(index).taxon;
            }
        }
    }
    return taxa;
}

/// By taxon, the median RPM of the patients' detected findings, where there are three or more.
QHash<int, double> usualDetectedLevels(const ReviewedRun& run) {
    std::map<int, std::vector<double>> levels;
    for (int sample = 0; sample < std::ssize(run.result().samples); ++sample) {
        for (const FindingIndex index : run.shownIn(sample)) {
            if (const background::Finding& finding = run.finding(index);
                finding.rpm && finding.isFirm() && run.specimenOf(sample).isPatient) {
                levels[finding.taxon].push_back(finding.rpm.value_or(0));
            }
        }
    }
    QHash<int, double> usual;
    for (const auto& [taxon, all] : levels) {
        if (all.size() >= 3) {
            usual.insert(taxon, numerics::median(all));
        }
    }
    return usual;
}

/// The median RPM of the patients that hold a taxon. One must.
double usualLevelOf(const ReviewedRun& run, int taxon) {
    std::vector<double> levels;
    for (int sample = 0; const io::Library& library : run.result().run.libraries) {
        const qint64 reads = background::readsOf(library, taxon);
        if (run.specimenOf(sample++).isPatient && reads > 0 && library.totalReads) {
            levels.push_back(background::rpmOf(reads, library));
        }
    }
    return numerics::median(levels);
}

std::vector<FindingIndex> gravestFirst(const ReviewedRun& run, std::vector<FindingIndex> findings) {
    std::stable_sort(findings.begin(), findings.end(), [&](FindingIndex a, FindingIndex b) {
        return std::pair(run.finding(a).isGrave(), run.finding(a).isFirm()) >
               std::pair(run.finding(b).isGrave(), run.finding(b).isFirm());
    });
    return findings;
}

bool isDetectedFirstTier(const background::Finding& finding) {
    return finding.isFirm() && finding.tier == background::Tier::NeverBackground;
}

} // namespace

std::vector<review::Decision> decisionsOn(const ReviewedRun& run, const std::vector<FindingIndex>& chosen,
                                          Standing standing) {
    std::set<std::pair<int, int>> all;
    std::map<int, QSet<int>> taxaOfSample;
    for (const FindingIndex index : chosen) {
        all.emplace(index.sample, index.finding);
        for (const int sample : run.specimenOf(index.sample).libraries) {
            taxaOfSample[sample] << run.finding(index).taxon;
        }
    }
    for (const auto& [sample, taxa] : taxaOfSample) {
        for (const FindingIndex index : run.shownIn(sample)) {
            if (taxa.contains(run.finding(index).taxon)) {
                all.emplace(index.sample, index.finding);
            }
        }
    }
    std::vector<review::Decision> decisions;
    decisions.reserve(all.size());
    for (const auto& [sample, finding] : all) {
        decisions.emplace_back(run.decision({sample, finding}, standing)).label = fullNameOf(run, {sample, finding});
    }
    return decisions;
}

bool needsReason(const ReviewedRun& run, const std::vector<FindingIndex>& chosen, Standing standing) {
    using specimen::Answer;
    const Answer answer = standing == Standing::Reported        ? Answer::Detected
                          : standing == Standing::Indeterminate ? Answer::Indeterminate
                          : standing == Standing::NormalFlora   ? Answer::NormalFlora
                                                                : Answer::NotDetected;
    const std::vector<review::Decision> decisions = decisionsOn(run, chosen, standing);
    return isDecided(standing) &&
           std::any_of(decisions.begin(), decisions.end(), [&](const review::Decision& decision) {
               return standing == Standing::Dismissed || decision.automatic != io::keyOf(answer);
           });
}

std::vector<FindingIndex> restOf(const ReviewedRun& run, const std::vector<int>& specimens) {
    std::vector<FindingIndex> rest;
    for (const int place : specimens) {
        const specimen::Specimen& specimen = run.specimens()[place];
        const QSet<int> spared = taxaWhere(run, specimen, [&](FindingIndex index) {
            return isDecided(run.standingOf(index)) || isDetectedFirstTier(run.finding(index));
        });
        for (const int sample : specimen.isPatient ? specimen.libraries : std::vector<int>()) {
            const std::vector<FindingIndex> undecided = run.undecidedIn(sample);
            std::copy_if(undecided.begin(), undecided.end(), std::back_inserter(rest),
                         [&](FindingIndex index) { return !spared.contains(run.finding(index).taxon); });
        }
    }
    return gravestFirst(run, std::move(rest));
}

bool canBeSignedNegative(const ReviewedRun& run, const std::vector<int>& specimens) {
    return !specimens.empty() && std::all_of(specimens.begin(), specimens.end(), [&](int place) {
        const specimen::Specimen& specimen = run.specimens()[place];
        const QSet<int> standing = taxaWhere(run, specimen, [&](FindingIndex index) {
            return run.standingOf(index) == Standing::Reported || run.standingOf(index) == Standing::Indeterminate ||
                   (isDetectedFirstTier(run.finding(index)) && run.standingOf(index) == Standing::Open);
        });
        return specimen.isPatient && !run.review().signatures(run.nameOf(specimen.libraries.front())).locked() &&
               standing.isEmpty() && conclusionOf(run, specimen.libraries).isComplete();
    });
}

std::vector<FindingIndex> commonFindings(const ReviewedRun& run, const std::vector<int>& taxa) {
    std::vector<bool> wanted(run.result().run.taxa.size());
    for (const int taxon : taxa) {
        wanted[taxon] = true;
    }
    constexpr double mostAboveUsual = 10;
    const QHash<int, double> usual = usualDetectedLevels(run);
    std::vector<FindingIndex> found;
    for (const specimen::Specimen& specimen : run.specimens()) {
        if (!specimen.isPatient || run.review().signatures(run.nameOf(specimen.libraries.front())).locked()) {
            continue;
        }
        const QSet<int> spared = taxaWhere(run, specimen, [&](FindingIndex index) {
            const background::Finding& finding = run.finding(index);
            return isDecided(run.standingOf(index)) || finding.isGrave() ||
                   (finding.isFirm() && finding.rpm.value_or(1) > mostAboveUsual * usual.value(finding.taxon));
        });
        for (const int sample : specimen.libraries) {
            // Format 1 folded what was run-wide, and left it to a person.
            const bool folds = run.outcomeOf(sample) == SampleOutcome::RunWideOnly;
            for (const FindingIndex index :
                 folds ? background::findingsOf(run.result(), sample) : run.undecidedIn(sample)) {
                const background::Finding& finding = run.finding(index);
                if (wanted[finding.taxon] && !spared.contains(finding.taxon) && !isDecided(run.standingOf(index)) &&
                    (!folds || finding.section == background::Section::RunWide)) {
                    found.push_back(index);
                }
            }
        }
    }
    return gravestFirst(run, std::move(found));
}

std::vector<review::Decision> commentAndMark(const ReviewedRun& run, int specimen, const QString& comment,
                                             specimen::Mark mark) {
    std::vector<review::Decision> decisions;
    for (const int sample : run.specimens()[specimen].libraries) {
        decisions.push_back({run.nameOf(sample),
                             io::keyOf(RunTopic::Comment),
                             {},
                             comment.trimmed(),
                             io::termOf(RunTopic::Comment).label});
        decisions.push_back({run.nameOf(sample),
                             io::keyOf(RunTopic::Mark),
                             {},
                             mark == specimen::Mark::None ? QString() : io::keyOf(mark),
                             io::termOf(RunTopic::Mark).label,
                             io::keyOf(specimen::Mark::None)});
    }
    return decisions;
}

std::vector<StandingDismissal> standingDismissalsOf(const ReviewedRun& run, const std::vector<FindingIndex>& chosen,
                                                    const QString& reason, const review::Stamp& made) {
    std::map<int, std::set<QString>> typesOfTaxon;
    for (const FindingIndex index : chosen) {
        const background::Finding& finding = run.finding(index);
        if (finding.tier != background::Tier::NeverBackground && finding.rpm &&
            run.specimenOf(index.sample).isPatient) {
            typesOfTaxon[finding.taxon].insert(run.specimenOf(index.sample).details.type);
        }
    }

    std::vector<StandingDismissal> dismissals;
    for (const auto& [taxon, types] : typesOfTaxon) {
        const io::Taxon& organism = run.result().run.taxa[taxon];
        for (const QString& type : types) {
            dismissals.push_back({{organism.taxid, organism.name}, type, usualLevelOf(run, taxon), reason, made});
        }
    }
    return dismissals;
}

} // namespace decant::run
