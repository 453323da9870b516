#include "app/cli/command.h"
#include "core/history/history_tables.h"
#include "core/history/indexing.h"
#include "core/io/output/tsv_writer.h"
#include "core/io/tr.h"

#include <algorithm>

namespace decant::cli {
namespace {

class HistoryCommand : public Command {
public:
    [[nodiscard]] QString name() const override { return "history"; }
    [[nodiscard]] QString summary() const override { return Tr::tr("Search the analyses in a laboratory’s folder"); }

    [[nodiscard]] std::vector<Option> options() override {
        return {{"FOLDER", Tr::tr("The laboratory’s folder"), &m_folder, true},
                {"--organism", Tr::tr("A name or taxid, with its descendants and former names"), &m_query.organism},
                {"--patient", Tr::tr("A patient’s whole id"), &m_query.patient},
                {"--listed", Tr::tr("Leave out what was explained and folded away"), &m_listed}};
    }

    ExitStatus run() override {
        const history::SharedHistory past = history::readHistory(m_folder);
        say(past->problems());
        const std::vector<history::Sighting> hits = history::search(*past, m_query, m_listed).hits;
        constexpr std::ptrdiff_t rowsAtOnce = 100'000;
        auto first = hits.begin();
        do {
            const auto last = first + std::min(rowsAtOnce, hits.end() - first);
            const QByteArray text = io::toTsv(history::hitsTable(past, {first, last})
                                                  .withColumns({"run", "date", "sample", "type", "patient_id", "taxid",
                                                                "name", "reads", "rpm", "result", "decision"}));
            print(first == hits.begin() ? text : text.mid(text.indexOf('\n') + 1));
            first = last;
        } while (first != hits.end());
        return ExitStatus::Done;
    }

private:
    QString m_folder;
    history::HistoryQuery m_query;
    bool m_listed = false;
};

DECANT_COMMAND(HistoryCommand)

} // namespace
} // namespace decant::cli
