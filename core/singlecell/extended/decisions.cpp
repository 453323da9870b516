#include "core/io/tr.h"
#include "core/singlecell/extended/separation.h"

#include <QLocale>
#include <QStringList>

#include <algorithm>

namespace decant::singlecell::extended {
namespace {

constexpr double reviewedFrom = 0.2;
constexpr double removedFrom = 0.6;

/// The probability that two groups are different organisms.
double probabilityApart(const Separation& separation, int first, int second) {
    const auto fromHost = [&](int group) { return group == 0 ? 1 : separation.groups.at(group).probability; };
    return first == second ? 0 : std::min(fromHost(first), fromHost(second));
}

ContigCall callFor(const Separation& separation, const Placement& contig, int cell) {
    const bool contaminated = separation.verdict == Verdict::Contaminated;
    if (contig.flags.lowComplexity || contig.flags.tooShort) {
        return {contaminated || contig.flags.lowComplexity ? Decision::Review : Decision::Keep};
    }
    const double foreign = contig.membership * probabilityApart(separation, contig.group, cell) +
                           (1 - contig.membership) * probabilityApart(separation, contig.rival, cell);
    if (contaminated && foreign > removedFrom && contig.group != cell && !contig.flags.possibleChimera) {
        return {Decision::Remove, foreign};
    }
    return {foreign >= reviewedFrom || contig.flags.possibleChimera ? Decision::Review : Decision::Keep, foreign};
}

QString percentText(double share) {
    return QLocale().toString(100 * share, 'f', share < 0.095 ? 1 : 0);
}

} // namespace

bool rivalsFirst(const Separation& separation, int group) {
    std::int64_t firstOrganism = 0;
    for (const Group& other : separation.groups) {
        firstOrganism += other.probability < 0.5 ? other.bases : 0;
    }
    return separation.groups[group].probability >= 0.5 && 3 * separation.groups[group].bases >= 2 * firstOrganism;
}

std::vector<ContigCall> decide(const Separation& separation, std::optional<int> cell) {
    std::vector<ContigCall> calls;
    calls.reserve(separation.contigs.size());
    for (const Placement& contig : separation.contigs) {
        ContigCall& call = calls.emplace_back(callFor(separation, contig, cell.value_or(0)));
        if (!cell && separation.cellIsAmbiguous && (contig.group == 0 || rivalsFirst(separation, contig.group))) {
            call = {Decision::Review, 0.5};
        }
    }
    return calls;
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
        sentences << Tr::tr("%1% of it repeats that group's genes in another spelling, as a relative's genome would.")
                         .arg(percentText(group.redundantShare));
    }
    sentences << (group.probability >= 0.5
                      ? Tr::tr("It is probably another organism.")
                      : Tr::tr("It may be another organism, but is more likely an island, prophage or plasmid."));
    return sentences.join(' ');
}

} // namespace decant::singlecell::extended
