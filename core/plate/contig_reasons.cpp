#include "core/plate/contig_reasons.h"

#include "core/io/tr.h"
#include "core/plate/plate_words.h"
#include "core/singlecell/vocabulary.h"

#include <QLocale>
#include <QMap>

#include <algorithm>
#include <array>

namespace decant::plate {
namespace {

QString asPercent(double share) {
    return io::displayText(share, io::Look::Percent);
}

QString withDecimals(double number, int decimals = 1) {
    return QLocale().toString(number, 'f', decimals);
}

/// Puts the evidence for one of Decant's own calls into words.
class ContigEvidence {
public:
    ContigEvidence(const CuratedSample& sample, int contig)
        : m_sample(sample), m_screening(*sample.screening), m_contig(contig), m_facts(m_screening.contigs[contig]) {}

    [[nodiscard]] QStringList sentences(singlecell::Reason reason) const {
        using singlecell::Reason;
        switch (reason) {
        case Reason::Cell:
            return {Tr::tr("It fits the cell."), signature()};
        case Reason::Unjudged:
            return {Tr::tr("It is too short or too repetitive to judge (%1).").arg(basesText(m_facts.length))};
        case Reason::Outlier:
            return {
                Tr::tr("Its cluster, of %1, is too small or too doubtful to count as an organism.").arg(clusterSize())};
        case Reason::Signature:
            return {Tr::tr("Its signature is not the cell's."), signature(), group()};
        case Reason::WeakSignature:
            return {Tr::tr("Its signature stands apart from the cell's, but the evidence is weak."), signature(),
                    group()};
        case Reason::RivalCell:
            return {Tr::tr("Its cluster has %1 of the assembly's %2, and either it or another could be the cell.")
                        .arg(clusterSize(), basesText(m_sample.all.bases))};
        case Reason::Chimera:
            return {Tr::tr("Its two ends have the signatures of different clusters, so it may be a chimera."),
                    signature()};
        case Reason::RrnaGene:
            return {Tr::tr("Its signature is not the cell's, but it carries a 16S gene, which can explain that."),
                    gene(), signature()};
        case Reason::UnlikeRrna:
            return {Tr::tr("It and another contig carry 16S genes that are too unlike to be of one organism."), gene(),
                    signature()};
        case Reason::ForeignRrna:
            return {m_screening.genesOf(m_contig).empty()
                        ? Tr::tr("Its signature is that of a contig with another organism's 16S gene.")
                        : Tr::tr("It carries another organism's 16S gene, and its signature is not the cell's."),
                    gene(), distance()};
        case Reason::CellLabel:
            return {Tr::tr("Its signature leaves doubt, but it is labelled %1, as the cell is.").arg(label()),
                    signature()};
        case Reason::ForeignLabel:
            return {Tr::tr("It is labelled %1, which is not the cell's species.").arg(label())};
        case Reason::OnlyLabelForeign:
            return {Tr::tr("It is labelled %1, but its signature is the cell's.").arg(label()), signature()};
        case Reason::OnlySignatureForeign:
            return {Tr::tr("Its signature is not the cell's, but it is labelled %1, as the cell is.").arg(label()),
                    signature()};
        case Reason::Control:
            return {inControls(), signature()};
        case Reason::NotChosenCell:
            return {Tr::tr("It is outside the cluster that was chosen as the cell.")};
        case Reason::Human:
        case Reason::PhiX:
        case Reason::Vector:
        case Reason::Adapter:
            return {suspect()};
        case Reason::Leak:
            return {leak()};
        case Reason::Reagent:
            return reagent();
        case Reason::Person:
            break;
        }
        return {Tr::tr("A person decided this.")};
    }

private:
    [[nodiscard]] const singlecell::extended::Placement* placement() const {
        return m_screening.separation ? &m_screening.separation->contigs[m_contig] : nullptr;
    }

    [[nodiscard]] QString distance() const {
        return placement() != nullptr && placement()->distance > 0
                   ? Tr::tr("It lies %1 times as far from the largest group as is usual.")
                         .arg(withDecimals(placement()->distance))
                   : QString();
    }

    [[nodiscard]] QString signature() const {
        const std::optional<double> gc = m_facts.composition.gc();
        const std::optional<double> ofCell =
            m_sample.cell < 0 ? std::nullopt : m_sample.clusterSizes[m_sample.cell].composition.gc();
        if (!gc || !ofCell) {
            return {};
        }
        if (!m_screening.separation || m_sample.cell != 0 ||
            m_screening.cleansing.verdict == singlecell::Verdict::TooSmall) {
            return Tr::tr("GC %1, against the cell's %2.").arg(asPercent(*gc), asPercent(*ofCell));
        }
        return Tr::tr("GC %1, against the cell's %2; foreign with probability %3.")
            .arg(asPercent(*gc), asPercent(*ofCell),
                 asPercent(foreignProbability(*m_screening.separation, m_contig, 0)));
    }

    [[nodiscard]] QString group() const {
        if (!m_screening.separation) {
            return {};
        }
        const singlecell::extended::Separation& separation = *m_screening.separation;
        const singlecell::extended::Placement& placed = separation.contigs[m_contig];
        const int other = placed.group != 0 ? placed.group : placed.rival;
        return other == 0 ? QString() : reasonFor(separation.groups[other], separation.groups.front());
    }

    [[nodiscard]] QString clusterSize() const {
        const int cluster = m_sample.clusters.ofContig[m_contig];
        return basesText(cluster < 0 ? m_facts.length : m_sample.clusterSizes[cluster].bases);
    }

    [[nodiscard]] QString label() const {
        const singlecell::taxonomy::LabelTaxon* taxon = m_screening.taxonOf(m_contig);
        return taxon == nullptr || !m_screening.labels
                   ? QString()
                   : Tr::tr("%1 (support %2)")
                         .arg(taxon->name, asPercent(m_screening.labels->contigs[m_contig].support));
    }

    [[nodiscard]] QString gene() const {
        const auto genes = m_screening.genesOf(m_contig);
        return genes.empty() || genes.front().nearest.lineage.isEmpty()
                   ? QString()
                   : Tr::tr("16S: %1.").arg(nearestText(genes.front()));
    }

    [[nodiscard]] QString inControls() const {
        return Tr::tr("%1 of it is also in a no-template control.").arg(asPercent(m_facts.controlShare));
    }

    [[nodiscard]] QString suspect() const {
        using singlecell::suspects::SuspectKind;
        const singlecell::suspects::Suspicion* found = m_screening.suspicionOf(m_contig);
        if (found == nullptr) {
            return Tr::tr("It is labelled %1.").arg(label());
        }
        const QString share = asPercent(found->share);
        switch (found->kind) {
        case SuspectKind::PhiX:
            return Tr::tr("%1 of it is phiX, the sequencer's control.").arg(share);
        case SuspectKind::Adapter:
            return Tr::tr("%1 of it is adapter or primer (%2).").arg(share, found->reference);
        case SuspectKind::Vector:
            return (found->certainty == singlecell::Certainty::Sure
                        ? Tr::tr("%1 of it is a cloning vector (%2), with a multiple cloning site.")
                        : Tr::tr("%1 of it matches a cloning vector (%2). Natural plasmids share such genes."))
                .arg(share, found->reference);
        case SuspectKind::Human:
            break;
        }
        if (found->reference.isEmpty() && found->probability == 0) {
            return Tr::tr("It is far more like this sample's human contigs than like the cell, and has %1 of the "
                          "expected CpG.")
                .arg(asPercent(found->cpgRatio));
        }
        return found->reference.isEmpty()
                   ? Tr::tr("It is human or another mammal's, with probability %1: it has %2 of the expected CpG, and "
                            "%3 of it is human repeats.")
                         .arg(asPercent(found->probability), asPercent(found->cpgRatio), share)
                   : Tr::tr("%1 of it is the human mitochondrion.").arg(share);
    }

    [[nodiscard]] QString leak() const {
        const singlecell::wells::Sharing* found = m_screening.sharingOf(m_contig);
        if (found == nullptr) {
            return {};
        }
        const QString copy =
            Tr::tr("%1 of it is a copy of %2 in %3, which has %4.")
                .arg(asPercent(found->share), found->sourceContig, found->source, basesText(found->sourceLength));
        return found->sourceCoverage && m_facts.coverage
                   ? copy + ' ' +
                         Tr::tr("Its coverage is %1× here and %2× there, as after leakage.")
                             .arg(withDecimals(*m_facts.coverage), withDecimals(*found->sourceCoverage))
                   : copy;
    }

    [[nodiscard]] QStringList reagent() const {
        const singlecell::wells::Sharing* found = m_screening.sharingOf(m_contig);
        if (found == nullptr) {
            return {Tr::tr("This well had no template, so its DNA came with the reagents.")};
        }
        QStringList sentences{found->controls > 0 ? Tr::tr("%1 of it is also in the no-template control %2.")
                                                  : Tr::tr("%1 of it is also in %2, which is another organism.")};
        sentences[0] = sentences[0].arg(asPercent(found->share), found->source);
        sentences << Tr::tr("Controls that have it: %1. Unrelated organisms that have it: %2.")
                         .arg(found->controls)
                         .arg(found->organisms);
        return found->certainty == singlecell::Certainty::Sure ? sentences : sentences << distance();
    }

    const CuratedSample& m_sample;
    const singlecell::Screening& m_screening;
    int m_contig;
    const singlecell::ContigFacts& m_facts;
};

} // namespace

QString contigReason(const CuratedSample& sample, int contig) {
    const ContigEvidence evidence(sample, contig);
    QStringList sentences = evidence.sentences(sample.calls[contig].reason);
    if (sample.calls[contig].reason == singlecell::Reason::Person) {
        const singlecell::ContigCall automatic = sample.screening->cleansing.calls[contig];
        sentences << Tr::tr("Decant's call: %1.").arg(termOf(automatic.decision).label)
                  << evidence.sentences(automatic.reason);
    }
    sentences.removeAll(QString());
    return sentences.join(' ');
}

io::Term contigSource(const singlecell::Screening& screening, int contig) {
    using singlecell::Reason;
    const Reason reason = screening.cleansing.calls[contig].reason;
    if (const singlecell::wells::Sharing* sharing = screening.sharingOf(contig);
        sharing != nullptr && reason == Reason::Leak) {
        return {sharing->source, Tr::tr("Leak from %1").arg(sharing->source)};
    }
    constexpr std::array named{Reason::Human, Reason::PhiX, Reason::Vector, Reason::Adapter, Reason::Reagent};
    return std::ranges::count(named, reason) > 0 ? io::Term{io::keyOf(reason), reasonLabel(reason)} : io::Term();
}

io::Term sourcesOf(const singlecell::Screening& screening) {
    QMap<QString, QString> labels;
    for (int contig = 0; contig < screening.contigCount(); ++contig) {
        if (const io::Term source = contigSource(screening, contig); !source.key.isEmpty()) {
            labels.insert(source.key, source.label);
        }
    }
    return {labels.keys().join(','), labels.values().join(", ")};
}

QString nearestText(const singlecell::rrna::Gene& gene) {
    const singlecell::rrna::NearestSequence& nearest = gene.nearest;
    if (nearest.lineage.isEmpty()) {
        return Tr::tr("not named");
    }
    return (nearest.isNear() ? Tr::tr("%1, %2 identical") : Tr::tr("nothing is near (%1 is %2 identical)"))
        .arg(nearest.species(), asPercent(nearest.identity));
}

} // namespace decant::plate
