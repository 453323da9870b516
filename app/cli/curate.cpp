#include "app/cli/command.h"
#include "core/io/output/tsv_writer.h"
#include "core/io/tr.h"
#include "core/plate/plate_actions.h"
#include "core/plate/plate_document.h"
#include "core/plate/plate_tables.h"
#include "core/plate/sequence_copies.h"

#include <algorithm>

namespace decant::cli {
namespace {

class CurateCommand : public Command {
public:
    [[nodiscard]] QString name() const override { return "curate"; }
    [[nodiscard]] QString summary() const override {
        return Tr::tr("Record decisions and genome quality in a plate's analysis, and print its summary.");
    }

    [[nodiscard]] std::vector<Option> options() override {
        return {{"PLATE", Tr::tr("The plate's .decant file, which is updated."), &m_plate, true},
                {"--reviewer", Tr::tr("The name under which decisions are recorded."), &m_reviewer},
                {"--accept", Tr::tr("The samples to accept."), &m_accepted},
                {"--accept-settled",
                 Tr::tr("Accept every undecided cell that is clean, or cleaned with nothing left to review."),
                 &m_acceptSettled},
                {"--reject", Tr::tr("The samples to reject."), &m_rejected},
                {"--note", Tr::tr("A note on the samples that are accepted or rejected."), &m_note},
                {"--remove-everywhere",
                 Tr::tr("Contigs, each as SAMPLE:CONTIG, to remove with their copies in all other wells."),
                 &m_sequences},
                {"--quality", Tr::tr("Tables of CheckM, CheckM2 or GTDB-Tk."), &m_qualityTables}};
    }

    ExitStatus run() override {
        const bool decides = m_acceptSettled || !(m_accepted + m_rejected + m_sequences).isEmpty();
        if (decides && m_reviewer.trimmed().isEmpty()) {
            throw UsageError{Tr::tr("A decision needs --reviewer.")};
        }
        if (std::ranges::any_of(m_accepted, [this](const QString& sample) { return m_rejected.contains(sample); })) {
            throw UsageError{Tr::tr("A sample cannot be both accepted and rejected.")};
        }
        plate::PlateDocument document;
        document.open(m_plate);
        if (decides) {
            decide(document);
        }
        for (const QString& path : std::as_const(m_qualityTables)) {
            say(document.addQuality(plate::readQualityTable(path)));
        }
        if (document.isModified()) {
            document.save(m_plate, m_qualityTables);
        }
        print(io::toTsv(plate::plateTable(document.curated())));
        return ExitStatus::Done;
    }

private:
    void decide(plate::PlateDocument& document) const {
        document.setReviewer(m_reviewer.trimmed());
        for (const QString& sequence : m_sequences) {
            removeEverywhere(document, sequence);
        }
        document.decide(plate::judgeCells(cellsNamed(document, m_rejected), plate::Acceptance::Rejected, m_note), {});
        const plate::CuratedPlate accepted =
            cellsNamed(document, m_accepted + (m_acceptSettled ? plate::namesOf(plate::settledCells(document.curated()))
                                                               : QStringList()));
        document.decide(plate::judgeCells(accepted, plate::Acceptance::Accepted, m_note), {});
    }

    [[nodiscard]] plate::CuratedPlate cellsNamed(const plate::PlateDocument& document, QStringList names) const {
        names.removeDuplicates();
        plate::CuratedPlate cells;
        for (const QString& sample : std::as_const(names)) {
            const qsizetype row = document.samples().indexOf(sample);
            if (row < 0 || !document.curated()[row]->isCell()) {
                throw io::InputError({m_plate, {}, Tr::tr("The plate has no screened cell \"%1\".").arg(sample)});
            }
            cells.push_back(document.curated()[row]);
        }
        return cells;
    }

    void removeEverywhere(plate::PlateDocument& document, const QString& sequence) const {
        for (const plate::SharedCuration& sample : document.curated()) {
            const std::vector<singlecell::ContigFacts>& contigs = sample->screening->contigs;
            const auto contig =
                std::ranges::find(contigs, sequence.mid(sample->name.size() + 1), &singlecell::ContigFacts::name);
            if (sequence.startsWith(sample->name + ':') && contig != contigs.end()) {
                const std::vector<plate::SequenceCopy> copies =
                    plate::findCopies(document.curated(), sample, {static_cast<int>(contig - contigs.begin())});
                document.decide(plate::removeCopies(copies), {});
                say(Tr::tr("%1: %n contig(s) removed.", nullptr, static_cast<int>(copies.size())).arg(sequence));
                return;
            }
        }
        throw io::InputError({m_plate,
                              {},
                              Tr::tr("The plate has no contig \"%1\".").arg(sequence),
                              Tr::tr("Give it as SAMPLE:CONTIG.")});
    }

    QString m_plate;
    QString m_reviewer;
    QStringList m_accepted;
    bool m_acceptSettled = false;
    QStringList m_rejected;
    QString m_note;
    QStringList m_sequences;
    QStringList m_qualityTables;
};

DECANT_COMMAND(CurateCommand)

} // namespace
} // namespace decant::cli
