#pragma once

#include "core/io/cohort/cohort_reader.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

namespace decant::tests {

/// A request for counts, and a sample sheet unless that is empty, written into `scratch`.
inline io::CohortRequest requestFor(const Scratch& scratch, const QByteArray& counts, const QByteArray& sheet = {}) {
    io::CohortRequest request;
    request.counts = {scratch.write("s.txt", counts)};
    request.samples = sheet.isEmpty() ? QString() : scratch.write("sheet.txt", sheet);
    return request;
}

inline io::Cohort cohortOf(const QByteArray& counts, const QByteArray& sheet = {}) {
    return io::readCohort(requestFor(Scratch(), counts, sheet));
}

inline QString refusalOf(const io::CohortRequest& request) {
    return refusal([&] { std::ignore = io::readCohort(request); });
}

inline QString refusalOf(const QByteArray& counts, const QByteArray& sheet = {}) {
    return refusalOf(requestFor(Scratch(), counts, sheet));
}

/// Comma-separated lines, as a file of NCBI's taxdump has them.
inline QByteArray taxdumpLines(QByteArray text) {
    return text.replace(",", "\t|\t").replace("\n", "\t|\n");
}

/// Such as "a/100: 562=7 77643?=10; b: 9606h=3": each library by name with its total, and its detections by key, marked
/// as unresolved (?), host (h) or protein-only (p).
inline QString countsIn(const io::Cohort& cohort) {
    QStringList libraries;
    for (const io::Library& library : io::sortedByName(cohort).libraries) {
        QString text =
            library.name + (library.totalReads ? '/' + QString::number(*library.totalReads) : QString()) + ':';
        for (const io::Detection& detection : library.detections) {
            const io::Taxon& taxon = cohort.taxa[detection.taxon];
            text += ' ' + taxon.key() + (taxon.unresolved ? "?" : "") + (taxon.host ? "h" : "") +
                    (detection.proteinOnly ? "p" : "") + '=' + QString::number(detection.reads);
        }
        libraries << text;
    }
    return libraries.join("; ");
}

inline QString noticesIn(const io::Cohort& cohort) {
    QStringList texts;
    for (const io::Problem& notice : cohort.notices) {
        texts << notice.text();
    }
    return texts.join('\n');
}

/// The question that a request raises. Throws if it raises none.
inline io::Question questionOf(const io::CohortRequest& request) {
    try {
        std::ignore = io::readCohort(request);
    } catch (const io::OpenQuestion& open) {
        return open.question();
    }
    throw std::runtime_error("no question was asked");
}

inline constexpr const char* smallKrakenReport = "90.0\t900\t900\tU\t0\tunclassified\n"
                                                 "10.0\t100\t1\tR\t1\troot\n"
                                                 "3.0\t30\t30\tS\t9606\t  Homo sapiens\n"
                                                 "6.9\t69\t4\tD\t2\t  Bacteria\n"
                                                 "6.5\t65\t5\tG\t1763\t    Mycobacterium\n"
                                                 "6.0\t60\t10\tG1\t77643\t      Mycobacterium tuberculosis complex\n"
                                                 "5.0\t50\t0\tS\t1773\t        Mycobacterium tuberculosis\n"
                                                 "5.0\t50\t50\tS1\t83332\t          Mycobacterium tuberculosis H37Rv\n";

} // namespace decant::tests
