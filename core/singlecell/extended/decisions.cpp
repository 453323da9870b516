#include "core/io/tr.h"
#include "core/singlecell/extended/separation.h"

#include <QLocale>
#include <QStringList>

#include <algorithm>

namespace decant::singlecell::extended {
namespace {

/// The probability that two groups are different organisms.
double probabilityApart(const Separation& separation, int first, int second) {
    const auto fromHost = [&](int group) { return group == 0 ? 1 : separation.groups.at(group).probability; };
    return first == second ? 0 : std::min(fromHost(first), fromHost(second));
}

double expectedHousekeepingGenes(const Group& group, const Group& first) {
    return first.housekeepingGenes * static_cast<double>(group.bases) / std::max(1.0, static_cast<double>(first.bases));
}

QString percentText(double share) {
    return QLocale().toString(100 * share, 'f', 1);
}

} // namespace

double foreignProbability(const Separation& separation, int contig, int cell) {
    const Placement& placed = separation.contigs[contig];
    if (placed.flags.lowComplexity || placed.flags.tooShort) {
        return 0;
    }
    return placed.membership * probabilityApart(separation, placed.group, cell) +
           (1 - placed.membership) * probabilityApart(separation, placed.rival, cell);
}

bool isLikeAChromosome(const Group& group, const Group& first) {
    return 2 * group.housekeepingGenes > expectedHousekeepingGenes(group, first);
}

QString reasonFor(const Group& group, const Group& first) {
    if (group.probability == 0) {
        return Tr::tr("This is the largest group, with GC %1%.").arg(percentText(group.gc));
    }
    QStringList sentences{
        Tr::tr("Its group's use of short words and codons is %1 standard deviations from the largest group's, and "
               "its GC is %2% against %3%.")
            .arg(QLocale().toString(group.distance, 'f', 1), percentText(group.gc), percentText(first.gc))};
    if (group.lookAlikeShare < 0.002) {
        sentences << Tr::tr("Almost nothing inside the largest group's contigs resembles it.");
    } else {
        sentences << Tr::tr("%1% of the sequence inside the largest group's contigs resembles it.")
                         .arg(percentText(group.lookAlikeShare));
    }
    if (group.redundantShare >= 0.03) {
        sentences << Tr::tr(
                         "%1% of it consists of diverged copies of that group's genes, as a relative's genome would.")
                         .arg(percentText(group.redundantShare));
    }
    if (const double expected = expectedHousekeepingGenes(group, first); expected >= 1) {
        sentences << Tr::tr("Housekeeping genes: %1, where as much of the largest group has %2.")
                         .arg(qRound(group.housekeepingGenes))
                         .arg(qRound(expected));
    }
    sentences << (group.probability >= 0.5
                      ? Tr::tr("The group is probably another organism.")
                      : Tr::tr(
                            "The group may be another organism, but is more likely an island, prophage or plasmid."));
    return sentences.join(' ');
}

} // namespace decant::singlecell::extended
