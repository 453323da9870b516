#include "core/background/training/coverage.h"
#include "core/background/watchlist/watchlist.h"
#include "core/io/cohort/cohort_json.h"
#include "core/io/cohort/cohort_preview.h"
#include "core/io/cohort/cohort_tables.h"
#include "core/io/files/file_kind.h"
#include "core/io/files/text_pieces.h"
#include "core/io/sequences/fasta.h"
#include "core/io/taxonomy/placement.h"
#include "core/plate/quality_table.h"
#include "core/run/review_rules.h"
#include "core/singlecell/taxonomy/label_file.h"
#include "core/singlecell/taxonomy/taxon_tree.h"
#include "core/singlecell/wells/layout.h"
#include "core/validation/diagnoses.h"
#include "tests/fuzz/target.h"

#include <QFileInfo>

#include <archive.h>
#include <archive_entry.h>

namespace decant::fuzz {
namespace {

/// Where a parser takes several files, a form feed separates them in the input.
QByteArray partOf(const QByteArray& input, int index) {
    return input.split('\f').value(index);
}

/// Reads as the window does, taking the first choice at each question. What is read must survive being saved.
void readAsWindow(io::CohortRequest request) {
    constexpr int mostQuestions = 4;
    io::CohortPreview preview = io::previewCohort(request, nullptr);
    for (int asked = 0; asked < mostQuestions && preview.question; ++asked) {
        io::answer(request, *preview.question, preview.question->choices.value(0));
        preview = io::previewCohort(request, nullptr);
    }
    if (!preview.cohort) {
        return;
    }
    readEveryCell(io::detectionTable(preview.cohort));
    readEveryCell(io::libraryTable(preview.cohort));
    try {
        if (io::cohortFromJson(io::toJson(*preview.cohort)) != *preview.cohort) {
            qFatal("A cohort changed on being saved.");
        }
    } catch (const io::InputError&) {
        qFatal("A cohort that was read could not be opened again.");
    }
}

void fuzzCounts(const QByteArray& input) {
    io::CohortRequest request;
    request.counts = {scratchFile("counts", input)};
    std::ignore = io::fileKind(request.counts.front());
    readAsWindow(request);
}

void fuzzSampleSheet(const QByteArray& input) {
    static const QString counts = scratchFile("fixed", R"({"a": {"562": 3}, "b_S1": {}})");
    io::CohortRequest request;
    request.counts = {counts};
    request.samples = scratchFile("sheet", input);
    readAsWindow(request);
}

/// Packs the input's parts into an archive, since random changes to one would only break its checksums.
QByteArray workbookOfParts(const QByteArray& input) {
    const QByteArrayList names{"xl/workbook.xml", "xl/_rels/workbook.xml.rels",
                               "xl/styles.xml",   "xl/sharedStrings.xml",
                               "xl/a.xml",        "xl/b.xml"};
    QByteArray bytes(2 * input.size() + 16384, '\0');
    std::size_t used = 0;
    archive* zip = archive_write_new();
    archive_write_set_format_zip(zip);
    archive_write_zip_set_compression_store(zip);
    archive_write_set_bytes_in_last_block(zip, 1);
    archive_write_open_memory(zip, bytes.data(), bytes.size(), &used);
    archive_entry* entry = archive_entry_new();
    archive_entry_set_filetype(entry, AE_IFREG);
    for (int index = 0; index < names.size(); ++index) {
        const QByteArray part = partOf(input, index);
        archive_entry_set_pathname(entry, names[index].constData());
        archive_entry_set_size(entry, part.size());
        archive_write_header(zip, entry);
        archive_write_data(zip, part.constData(), part.size());
    }
    archive_entry_free(entry);
    archive_write_free(zip);
    return bytes.left(static_cast<qsizetype>(used));
}

void fuzzWorkbook(const QByteArray& input) {
    io::CohortRequest request;
    request.samples = scratchFile("workbook", workbookOfParts(input));
    request.counts = {request.samples};
    readAsWindow(request);
}

void fuzzList(const QByteArray& input) {
    std::ignore = background::readWatchlist(scratchFile("list", input)).find({{"1639", "Listeria monocytogenes"}});
}

void fuzzOrganisms(const QByteArray& input) {
    std::ignore = background::readOrganisms(scratchFile("organisms", input), background::defaultWatchlist());
}

void fuzzNames(const QByteArray& input) {
    io::CohortRequest request;
    request.counts = {scratchFile("fixed", R"({"a": {"562": 3, "900001": 2, "Novel virus": 1}})")};
    request.names = scratchFile("names", input);
    readAsWindow(request);
}

void fuzzDiagnoses(const QByteArray& input) {
    std::ignore = validation::readDiagnoses(scratchFile("diagnoses", input), {&background::defaultWatchlist()});
}

void fuzzFlora(const QByteArray& input) {
    std::ignore = run::readReviewRules(scratchFile("flora", input));
}

void fuzzDismissals(const QByteArray& input) {
    static const QString flora = scratchFile("no-flora", "specimen_types,organisms\n");
    std::ignore = run::readReviewRules(flora, scratchFile("dismissals", input));
}

void fuzzWells(const QByteArray& input) {
    const QString path = scratchFile("wells", input);
    const QStringList samples{"a", "p1_B07", "ntc"};
    std::ignore = singlecell::wells::looksLikeWellSheet(path);
    const singlecell::wells::WellSheet sheet = singlecell::wells::readWellSheet(path);
    std::ignore = singlecell::wells::layOut(samples, sheet);
    std::ignore = singlecell::wells::sheetProblems(samples, sheet);
}

void fuzzKrakenTaxonomy(const QByteArray& input) {
    const singlecell::taxonomy::TaxonTree tree(QFileInfo(scratchFile("taxo.k2d", input)).path());
    for (const qint64 taxid : {1, 561, 562}) {
        if (const std::vector<qint64> lineage = tree.lineage(taxid); !lineage.empty()) {
            std::ignore = tree.taxon(lineage);
        }
    }
}

void fuzzCompressed(const QByteArray& input) {
    constexpr qint64 mostBytes = 10'000'000;
    std::ignore = io::readTextInPieces(scratchFile("compressed", input), mostBytes, [](QByteArrayView) {});
}

void fuzzTaxdump(const QByteArray& input) {
    io::CohortRequest request;
    request.names = scratchFile("nodes.dmp", partOf(input, 0));
    scratchFile("names.dmp", partOf(input, 1));
    scratchFile("merged.dmp", partOf(input, 2));
    request.counts = {scratchFile("counts", partOf(input, 3))};
    readAsWindow(request);
}

/// Compresses the input, since random changes to a packed file would only break its checksum.
void fuzzPackedTaxonomy(const QByteArray& input) {
    const io::Taxonomy taxonomy = io::Taxonomy::read(scratchFile("packed", "Decant taxonomy 1\n" + qCompress(input)));
    for (int node = 0; node < taxonomy.size(); ++node) {
        std::ignore = io::nodeOf(taxonomy, {taxonomy.taxidOf(taxonomy.size() - 1 - node), taxonomy.nameOf(node)});
    }
}

void fuzzDepth(const QByteArray& input) {
    const QString lengths = input.contains('\f') ? scratchFile("lengths", partOf(input, 1)) : QString();
    std::ignore = background::reasonFor(
        background::checkCoverage(io::readDepth(scratchFile("depth", partOf(input, 0)), lengths)));
}

void fuzzFasta(const QByteArray& input) {
    std::ignore = io::readAssembly(scratchFile("assembly", input));
}

void fuzzLabels(const QByteArray& input) {
    static const io::Assembly assembly{{}, {{"a", "a", std::string(134, 'A')}, {"b", "b", std::string(60, 'C')}}};
    std::ignore = singlecell::taxonomy::importLabels(scratchFile("labels", input), assembly, nullptr);
}

void fuzzQuality(const QByteArray& input) {
    const QString path = scratchFile("quality", input);
    std::ignore = plate::looksLikeQualityTable(path);
    std::ignore = plate::readQualityTable(path);
}

} // namespace

std::vector<Target> inputTargets() {
    return {{"counts", fuzzCounts},
            {"sample_sheet", fuzzSampleSheet},
            {"workbook", fuzzWorkbook},
            {"list", fuzzList},
            {"organisms", fuzzOrganisms},
            {"names", fuzzNames},
            {"diagnoses", fuzzDiagnoses},
            {"flora", fuzzFlora},
            {"dismissals", fuzzDismissals},
            {"wells", fuzzWells},
            {"kraken_taxonomy", fuzzKrakenTaxonomy},
            {"compressed", fuzzCompressed},
            {"taxdump", fuzzTaxdump},
            {"depth", fuzzDepth},
            {"packed_taxonomy", fuzzPackedTaxonomy},
            {"fasta", fuzzFasta},
            {"labels", fuzzLabels},
            {"quality", fuzzQuality}};
}

} // namespace decant::fuzz
