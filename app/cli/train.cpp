#include "app/cli/background_options.h"
#include "app/cli/inputs.h"
#include "app/cli/outputs.h"
#include "core/background/model/model_file.h"
#include "core/background/model/model_tables.h"
#include "core/background/training/training.h"
#include "core/background/vocabulary.h"
#include "core/io/output/tsv_writer.h"
#include "core/io/tr.h"

#include <algorithm>

namespace decant::cli {

class TrainCommand : public Command {
public:
    [[nodiscard]] QString name() const override { return "train"; }
    [[nodiscard]] QString summary() const override {
        return Tr::tr("Train a background model on a dilution series or on blanks");
    }

    [[nodiscard]] std::vector<Option> options() override {
        return m_inputs.options(withWorkflowOptions(
            {{"--out", Tr::tr("The model to write (.decant-model)"), &m_out, true},
             {"--table", Tr::tr("A table of every taxon's fit to write (TSV)"), &m_table},
             {"--covariate",
              Tr::tr("What contaminant reads fall with"),
              &m_covariate,
              false,
              {io::keyOf(background::Covariate::Concentration), io::keyOf(background::Covariate::InputMass)}},
             {"--from", Tr::tr("What to learn from; by default a series where the libraries make one"), &m_kind, false,
              io::keysOf<background::ModelKind>()},
             {"--leave-out", Tr::tr("A library to leave out, as NAME=REASON"), &m_leftOut},
             {"--depth",
              Tr::tr("The linear range ends at one read in this many"),
              &m_options.depth,
              false,
              {},
              {{1e3, 1e12}}},
             {"--min-occurrences",
              Tr::tr("The libraries that a taxon needs for a regression"),
              &m_options.minimumOccurrences,
              false,
              {},
              {{8, 100000}}},
             {"--lab", Tr::tr("The laboratory"), &m_identity.laboratory}},
            m_identity.workflow, m_watchlist));
    }

    ExitStatus run() override {
        if (mayBeOneFile(m_out, m_table)) {
            throw UsageError{Tr::tr("--out and --table need different names.")};
        }
        const background::Watchlist watchlist = chosenWatchlist(m_watchlist);
        m_options.kind = io::fromKey<background::ModelKind>(m_kind);
        if (m_options.kind == background::ModelKind::Blanks) {
            m_inputs.doWithoutConcentrations();
        } else if (!m_options.kind) {
            m_inputs.letBlanksSuffice();
        }
        io::Cohort series = m_inputs.read();
        protectFiles({m_out, m_table}, io::pathsOf(series.sources) << m_watchlist);
        m_options.covariate = io::fromKey<background::Covariate>(m_covariate).value();
        m_options.leftOut = leftOutOf(series);

        const auto model =
            std::make_shared<const background::Model>(background::train(std::move(series), m_options, m_identity));
        say(background::trainingWarnings(*model, watchlist));
        background::saveModel(m_out, *model);
        if (!m_table.isEmpty()) {
            io::writeTsv(m_table, background::modelTable(model));
        }
        const auto regressions = std::count_if(model->taxa.begin(), model->taxa.end(), [](const auto& taxon) {
            return taxon.status == background::TaxonStatus::Regression;
        });
        say(model->kind == background::ModelKind::Blanks
                ? Tr::tr("Trained on %1 negative controls, which need no concentrations: %2 taxa, scaled by %3.")
                      .arg(model->libraries.size())
                      .arg(model->taxa.size())
                      .arg(background::scaleName(model->options.covariate))
                : Tr::tr("Trained on %1 libraries: %2 taxa, of which the regression models %3.")
                      .arg(model->libraries.size())
                      .arg(model->taxa.size())
                      .arg(regressions));
        say(Tr::tr("Cross-validation: %1").arg(background::crossValidationSummary(*model)));
        return statusAfter(model->series);
    }

private:
    [[nodiscard]] std::vector<background::LeftOutLibrary> leftOutOf(const io::Cohort& series) const {
        std::vector<background::LeftOutLibrary> leftOut;
        for (const QString& given : m_leftOut) {
            const auto named = std::find_if(series.libraries.begin(), series.libraries.end(), [&](const auto& library) {
                return given.startsWith(library.name + '=') &&
                       !given.sliced(library.name.size() + 1).trimmed().isEmpty();
            });
            if (named == series.libraries.end()) {
                throw UsageError{
                    Tr::tr("--leave-out takes a library of the series and a reason, as NAME=REASON, and not “%1”.")
                        .arg(given)};
            }
            leftOut.push_back({named->name, given.sliced(named->name.size() + 1).trimmed()});
        }
        return leftOut;
    }

    Inputs m_inputs;
    QString m_out;
    QString m_table;
    QString m_covariate = io::keyOf(background::Covariate::Concentration);
    QString m_kind;
    QStringList m_leftOut;
    QString m_watchlist;
    background::TrainingOptions m_options;
    background::ModelIdentity m_identity;
};

DECANT_COMMAND(TrainCommand)

} // namespace decant::cli
