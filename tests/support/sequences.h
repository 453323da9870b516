#pragma once

#include <QByteArrayList>
#include <QString>

namespace decant::tests {

/// Independent bases, of which about `gc` are G or C.
[[nodiscard]] QByteArray randomBases(int length, int seed, double gc = 0.5);

/// With about `share` of the bases replaced by others.
[[nodiscard]] QByteArray mutated(QByteArray sequence, double share, int seed);

[[nodiscard]] QByteArray reverseComplement(const QByteArray& sequence);

/// The consensus that HMMER wrote into the 16S profile of "bacteria" or "archaea".
[[nodiscard]] QByteArray consensus16s(const QString& domain);

/// FASTA that cuts `genome` into contigs of `length` bases, named `prefix`1, `prefix`2 and so on.
[[nodiscard]] QByteArray cutIntoContigs(const QByteArray& genome, int length, const QByteArray& prefix);

/// Moves the first record of FASTA text to its end, under `header`, and adds a bacterial 16S gene to it.
[[nodiscard]] QByteArray with16sGene(const QByteArray& fasta, const QByteArray& header);

/// The records of FASTA text as "header\nsequence", sorted. It is independent of the product's reader.
[[nodiscard]] QByteArrayList fastaRecords(const QByteArray& text);

} // namespace decant::tests
