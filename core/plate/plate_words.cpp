#include "core/plate/plate_words.h"

#include "core/io/tr.h"
#include "core/plate/contig_reasons.h"
#include "core/singlecell/vocabulary.h"

#include <QLocale>

#include <algorithm>

namespace decant::plate {
namespace {

QString shareText(qint64 part, qint64 whole) {
    return io::displayText(static_cast<double>(part) / static_cast<double>(whole), io::Look::Percent);
}

} // namespace

io::Term termOf(singlecell::Verdict verdict) {
    switch (verdict) {
    case singlecell::Verdict::Clean:
        return {io::keyOf(verdict), Tr::tr("Clean"), io::Tone::Good};
    case singlecell::Verdict::Warning:
        return {io::keyOf(verdict), Tr::tr("Warning"), io::Tone::Caution};
    case singlecell::Verdict::Contaminated:
        return {io::keyOf(verdict), Tr::tr("Contaminated"), io::Tone::Alert};
    case singlecell::Verdict::TooSmall:
        return {io::keyOf(verdict), Tr::tr("Too small"), io::Tone::Muted};
    case singlecell::Verdict::Control:
        return {io::keyOf(verdict), Tr::tr("Control"), io::Tone::Muted};
    case singlecell::Verdict::Failed:
        break;
    }
    return {io::keyOf(verdict), Tr::tr("Not screened"), io::Tone::Alert};
}

io::Term outcomeOf(const CuratedSample& sample) {
    io::Term verdict = termOf(sample.screening->cleansing.verdict);
    return sample.isCleaned() ? io::Term{verdict.key, Tr::tr("Contaminated, now cleaned"), io::Tone::Good} : verdict;
}

io::Term termOf(singlecell::ContigDecision decision) {
    if (decision == singlecell::ContigDecision::Keep) {
        return {io::keyOf(decision), Tr::tr("Kept"), io::Tone::Good};
    }
    return decision == singlecell::ContigDecision::Review
               ? io::Term{io::keyOf(decision), Tr::tr("To review"), io::Tone::Caution}
               : io::Term{io::keyOf(decision), Tr::tr("Removed"), io::Tone::Alert};
}

io::Term termOf(singlecell::ScreenMethod method) {
    return {io::keyOf(method),
            method == singlecell::ScreenMethod::Extended ? Tr::tr("Extended") : Tr::tr("Published (acdc)")};
}

QString reasonLabel(singlecell::Reason reason) {
    using singlecell::Reason;
    switch (reason) {
    case Reason::Cell:
        return Tr::tr("Fits the cell");
    case Reason::Unjudged:
        return Tr::tr("Too short to judge");
    case Reason::Outlier:
        return Tr::tr("Outlier");
    case Reason::Signature:
        return Tr::tr("Foreign signature");
    case Reason::WeakSignature:
        return Tr::tr("Unusual signature");
    case Reason::RivalCell:
        return Tr::tr("Could be the cell");
    case Reason::Chimera:
        return Tr::tr("Possible chimera");
    case Reason::RrnaGene:
        return Tr::tr("Carries a 16S gene");
    case Reason::CellLabel:
        return Tr::tr("The cell's label");
    case Reason::ForeignLabel:
    case Reason::OnlyLabelForeign:
        return Tr::tr("Foreign label");
    case Reason::OnlySignatureForeign:
        return Tr::tr("Label and signature differ");
    case Reason::Control:
        return Tr::tr("In a control");
    case Reason::NotChosenCell:
        return Tr::tr("Not the chosen cell");
    case Reason::UnlikeRrna:
    case Reason::ForeignRrna:
        return Tr::tr("Foreign 16S gene");
    case Reason::Human:
        return Tr::tr("Human DNA");
    case Reason::PhiX:
        return Tr::tr("phiX");
    case Reason::Vector:
        return Tr::tr("Vector");
    case Reason::Adapter:
        return Tr::tr("Adapter");
    case Reason::Leak:
        return Tr::tr("Leak");
    case Reason::Reagent:
        return Tr::tr("Reagent DNA");
    case Reason::Person:
        break;
    }
    return Tr::tr("A person's decision");
}

io::Term basisTerm(const CuratedSample& sample, int contig) {
    const singlecell::Reason reason = sample.calls[contig].reason;
    return {io::keyOf(reason),
            reason == singlecell::Reason::Leak ? contigSource(*sample.screening, contig).label : reasonLabel(reason)};
}

QString qualityText(const CuratedSample& sample) {
    const GenomeQuality& quality = sample.quality;
    QStringList parts;
    if (quality.completeness) {
        parts << Tr::tr("%1 complete, %2 contaminated (%3)")
                     .arg(io::displayText(*quality.completeness, io::Look::Percent),
                          io::displayText(io::cellOf(quality.contamination), io::Look::Percent), quality.tool);
    }
    if (const MisagTier tier = sample.tier(); tier != MisagTier::Unknown) {
        parts << Tr::tr("MISAG: %1").arg(io::termOf(tier).label);
    }
    if (!quality.lineage.isEmpty()) {
        parts << Tr::tr("%1 (GTDB-Tk)").arg(quality.identity());
    }
    return parts.join(" · ");
}

QString publishedConfidenceHelp() {
    return Tr::tr("DIP and CC are how often the published method's dip test and its connected components found more "
                  "than one organism. The extended method's verdict does not rest on them.");
}

QString clusterName(const CuratedSample& sample, int cluster) {
    if (cluster == singlecell::Clusters::none) {
        return Tr::tr("No cluster");
    }
    if (cluster == sample.cell && sample.cellChoice != singlecell::CellChoice::Ambiguous &&
        sample.cellChoice != singlecell::CellChoice::None) {
        return Tr::tr("Cluster %1 (the cell)").arg(cluster + 1);
    }
    return Tr::tr("Cluster %1").arg(cluster + 1);
}

QString basesText(qint64 bases) {
    const auto amount = static_cast<double>(bases);
    if (bases >= 1'000'000) {
        return Tr::tr("%1 Mb").arg(QLocale().toString(amount / 1e6, 'f', 2));
    }
    return bases >= 1000 ? Tr::tr("%1 kb").arg(QLocale().toString(amount / 1e3, 'f', 1)) : Tr::tr("%1 bp").arg(bases);
}

QString tallyText(const singlecell::Tally& tally) {
    const QString size = Tr::tr("%n contig(s), %1", nullptr, tally.contigs).arg(basesText(tally.bases));
    const std::optional<double> gc = tally.composition.gc();
    return gc ? Tr::tr("%1, GC %2").arg(size, io::displayText(*gc, io::Look::Percent)) : size;
}

QString selectionText(const CuratedSample& sample, const std::vector<int>& contigs) {
    std::vector<int> ofCell = contigs;
    std::erase_if(ofCell, [&](int contig) { return sample.clusters.ofContig[contig] != sample.cell; });
    const QString all = tallyText(tallyOf(*sample.screening, contigs));
    if (ofCell.empty() || ofCell.size() == contigs.size()) {
        return Tr::tr("Selected: %1").arg(all);
    }
    return Tr::tr("Selected: %1; %2 of it in the cell's cluster")
        .arg(all, basesText(tallyOf(*sample.screening, ofCell).bases));
}

io::Term contigMarks(const singlecell::Screening& screening, int contig) {
    QStringList keys;
    QStringList labels;
    const auto mark = [&](bool holds, const QString& key, const QString& label) {
        if (holds) {
            keys << key;
            labels << label;
        }
    };
    const auto flags =
        screening.separation ? screening.separation->contigs[contig].flags : singlecell::extended::ContigFlags();
    mark(!screening.genesOf(contig).empty(), "16s", Tr::tr("16S"));
    mark(!screening.adaptersOf(contig).empty(), "adapter", Tr::tr("adapter"));
    const singlecell::suspects::Suspicion* suspicion = screening.suspicionOf(contig);
    mark(suspicion != nullptr && suspicion->kind == singlecell::suspects::SuspectKind::Vector, "vector",
         Tr::tr("vector"));
    mark(screening.contigs[contig].controlShare >= singlecell::wells::controlMatchShare, "in_control",
         Tr::tr("in control"));
    mark(flags.possibleChimera, "possible_chimera", Tr::tr("possible chimera"));
    mark(flags.lowComplexity, "low_complexity", Tr::tr("low complexity"));
    return {keys.join(','), labels.join(", ")};
}

QString geneName(const singlecell::rrna::Gene& gene) {
    const QString length = QLocale().toString(gene.end - gene.start);
    if (gene.domain == singlecell::rrna::Domain::Archaea) {
        return (gene.partial ? Tr::tr("Part of an archaeal 16S gene, %1 bp") : Tr::tr("Archaeal 16S gene, %1 bp"))
            .arg(length);
    }
    return (gene.partial ? Tr::tr("Part of a bacterial 16S gene, %1 bp") : Tr::tr("Bacterial 16S gene, %1 bp"))
        .arg(length);
}

QString findingSentence(const CuratedSample& sample) {
    using singlecell::Ground;
    using singlecell::Verdict;
    if (const std::optional<io::Problem>& failure = sample.screening->failure) {
        return io::Problem{{}, failure->place, failure->what, failure->remedy}.text();
    }
    const singlecell::Cleansing& cleansing = sample.screening->cleansing;
    if (cleansing.verdict == Verdict::TooSmall) {
        return Tr::tr("The assembly is too small or too fragmented to judge.");
    }
    if (cleansing.verdict == Verdict::Control) {
        return Tr::tr("This is a no-template control.");
    }
    if (sample.cellChoice == singlecell::CellChoice::None) {
        return Tr::tr("No cell was found.");
    }
    if (cleansing.verdict == Verdict::Clean) {
        return Tr::tr("One organism was found.");
    }
    if (sample.cellChoice == singlecell::CellChoice::Ambiguous) {
        return singlecell::isMostlyInControl(*sample.screening, cleansing.clusters, 0)
                   ? Tr::tr(
                         "The largest organism is also in the no-template control. Choose which cluster is the cell.")
                   : Tr::tr("Two organisms are of like size. Choose which cluster is the cell.");
    }
    if (isUnseparatedDoublet(*sample.screening, sample.calls)) {
        return Tr::tr("This is probably two related cells: many genes occur as two diverged copies, and their "
                      "contigs cannot all be told apart. Taxon labels may separate them.");
    }
    if (cleansing.ground == Ground::Suspects || cleansing.ground == Ground::Wells) {
        return cleansing.verdict == Verdict::Warning ? Tr::tr("Some contigs may not be the cell's.")
                                                     : Tr::tr("Some contigs are not the cell's.");
    }
    if (cleansing.ground == Ground::Rrna) {
        return Tr::tr("A 16S gene is of another organism than the cell, or than its target.");
    }
    if (cleansing.ground == Ground::Control) {
        return Tr::tr("Some contigs are also in the no-template control.");
    }
    if (cleansing.verdict == Verdict::Warning && cleansing.ground == Ground::Labels &&
        cleansing.cellChoice == singlecell::CellChoice::TargetAbsent) {
        return Tr::tr("The assembly is labelled as another species than the target.");
    }
    if (cleansing.verdict == Verdict::Warning) {
        return cleansing.ground == Ground::Labels ? Tr::tr("The taxon labels and the signature disagree.")
                                                  : Tr::tr("There are weak signs of a second organism.");
    }
    return cleansing.ground == Ground::Labels ? Tr::tr("The taxon labels show more than one species.")
                                              : Tr::tr("More than one organism was found.");
}

QString sampleReason(const CuratedSample& sample) {
    QStringList sentences{findingSentence(sample)};
    if (const QString sources = sourcesOf(*sample.screening).label; !sources.isEmpty()) {
        sentences << Tr::tr("Found: %1.").arg(sources);
    }
    if (sample.removed.contigs > 0) {
        sentences << Tr::tr("Removed: %n contig(s), %1 of the bases.", nullptr, sample.removed.contigs)
                         .arg(shareText(sample.removed.bases, sample.all.bases));
    }
    if (sample.underReview.contigs > 0) {
        sentences << Tr::tr("To review: %n contig(s), %1 of the bases.", nullptr, sample.underReview.contigs)
                         .arg(shareText(sample.underReview.bases, sample.all.bases));
    }
    const singlecell::ContigCall unjudged{singlecell::ContigDecision::Review, singlecell::Reason::Unjudged};
    if (const auto scraps = static_cast<int>(std::count(sample.calls.begin(), sample.calls.end(), unjudged));
        scraps > 0) {
        sentences << Tr::tr("Too short to judge among those: %1.").arg(scraps);
    }
    if (sample.cellChoice == singlecell::CellChoice::TargetAbsent) {
        sentences << Tr::tr("No cluster is named as the target taxon, so the largest is taken for the cell.");
    }
    if (sample.screening->labelProblem && !sample.screening->labels) {
        sentences << Tr::tr("Taxon labels were asked for, but there are none.");
    }
    return sentences.join(' ');
}

PlateAnswer plateAnswer(const CuratedPlate& plate) {
    QMap<singlecell::Verdict, int> verdicts;
    int open = 0;
    int cleaned = 0;
    for (const SharedCuration& sample : plate) {
        ++verdicts[sample->screening->cleansing.verdict];
        open += sample->needsAttention() ? 1 : 0;
        cleaned += sample->isCleaned() ? 1 : 0;
    }
    QStringList counts;
    for (auto verdict = verdicts.cbegin(); verdict != verdicts.cend(); ++verdict) {
        counts << Tr::tr("%1: %2").arg(termOf(verdict.key()).label, QString::number(verdict.value()));
        if (verdict.key() == singlecell::Verdict::Contaminated && cleaned > 0) {
            counts.back() = Tr::tr("%1 (%2 cleaned)").arg(counts.back()).arg(cleaned);
        }
    }
    for (const Acceptance acceptance : {Acceptance::Accepted, Acceptance::Rejected}) {
        if (const auto cells = std::ranges::count(plate, acceptance, &CuratedSample::acceptance); cells > 0) {
            counts << Tr::tr("%1: %2").arg(io::termOf(acceptance).label, QString::number(cells));
        }
    }
    const QString detail = counts.join(" · ");
    const int total = static_cast<int>(plate.size());
    const bool allClean =
        verdicts.value(singlecell::Verdict::Clean) + verdicts.value(singlecell::Verdict::Control) == total;
    if (open > 0) {
        const QString sentence = total == 1  ? Tr::tr("The sample needs attention")
                                 : open == 1 ? Tr::tr("1 of %1 samples needs attention").arg(total)
                                             : Tr::tr("%1 of %2 samples need attention").arg(open).arg(total);
        return {sentence, io::Tone::Caution, detail};
    }
    if (total == 1) {
        const QString sentence = allClean       ? Tr::tr("The sample is clean")
                                 : cleaned == 1 ? Tr::tr("The sample is cleaned")
                                                : Tr::tr("The sample is reviewed");
        return {sentence, io::Tone::Good, detail};
    }
    return {
        (allClean ? Tr::tr("All %1 samples are clean") : Tr::tr("None of the %1 samples needs attention")).arg(total),
        io::Tone::Good, detail};
}

} // namespace decant::plate
