#pragma once

#include "core/io/output/table.h"
#include "core/plate/plate_curation.h"

/// A plate's results in the user's language.
namespace decant::plate {

[[nodiscard]] io::Term termOf(singlecell::Verdict verdict);
[[nodiscard]] io::Term termOf(singlecell::ContigDecision decision);
[[nodiscard]] io::Term termOf(singlecell::ScreenMethod method);

/// The verdict, and that the cell is cleaned if it is.
[[nodiscard]] io::Term outcomeOf(const CuratedSample& sample);

/// A reason in two or three words.
[[nodiscard]] QString reasonLabel(singlecell::Reason reason);

/// What a contig's decision rests on, in two or three words, with the source of a leak.
[[nodiscard]] io::Term basisTerm(const CuratedSample& sample, int contig);

/// Such as "92.4% complete, 1.1% contaminated (CheckM2) · Medium quality · Bacillus subtilis (GTDB-Tk)", or empty.
[[nodiscard]] QString qualityText(const CuratedSample& sample);

/// What the columns DIP and CC stand for.
[[nodiscard]] QString publishedConfidenceHelp();

/// Such as "Cluster 1 (the cell)".
[[nodiscard]] QString clusterName(const CuratedSample& sample, int cluster);

/// Such as "840 bp", "12.5 kb" or "3.21 Mb".
[[nodiscard]] QString basesText(qint64 bases);

/// Such as "12 contigs, 84.1 kb, GC 41.2%".
[[nodiscard]] QString tallyText(const singlecell::Tally& tally);

/// The size of a selection, and how much of it is the cell's if it reaches beyond the cell.
[[nodiscard]] QString selectionText(const CuratedSample& sample, const std::vector<int>& contigs);

/// Such as "16S, chimera"; empty for an ordinary contig.
[[nodiscard]] io::Term contigMarks(const singlecell::Screening& screening, int contig);

/// Such as "Bacterial 16S gene, 1,530 bp".
[[nodiscard]] QString geneName(const singlecell::rrna::Gene& gene);

/// What was found in a sample, or why it was not screened.
[[nodiscard]] QString findingSentence(const CuratedSample& sample);

/// That finding with its numbers: what is removed, and what is left to do.
[[nodiscard]] QString sampleReason(const CuratedSample& sample);

struct PlateAnswer {
    QString sentence; ///< Such as "3 of 96 samples need attention".
    io::Tone tone = io::Tone::Plain;
    QString detail; ///< The count of each verdict.
};

[[nodiscard]] PlateAnswer plateAnswer(const CuratedPlate& plate);

} // namespace decant::plate
