#include "ui/filtering/specimen_headline.h"

#include "core/background/filtering/run_wording.h"
#include "core/background/model/model_wording.h"
#include "core/background/vocabulary.h"
#include "core/io/quoting.h"
#include "core/io/sheet/measurements.h"
#include "core/review/trail_table.h"
#include "core/run/run_decisions.h"
#include "core/run/run_overview.h"
#include "core/run/specimen_results.h"
#include "core/specimen/specimen_wording.h"
#include "ui/common/dialogs/dialogs.h"
#include "ui/common/frame/analysis_tab.h"
#include "ui/common/look/widgets.h"
#include "ui/common/tables/table_view.h"

#include <QButtonGroup>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QRadioButton>
#include <limits>

namespace decant::ui {
namespace {

QString libraryLine(const background::RunResult& result, int sample, bool named, int mostReasons) {
    const io::Library& library = result.run.libraries[sample];
    QStringList facts;
    if (background::isControl(library)) {
        facts << io::termOf(library.type).label;
    }
    if (library.totalReads) {
        facts << SpecimenHeadline::tr("%1 reads").arg(io::displayText(*library.totalReads));
    }
    if (const background::Model* model = result.modelOf(sample);
        model != nullptr && !background::covariateUnit(*model).isEmpty()) {
        if (const std::optional<double> input = background::covariateOf(library, model->options.covariate)) {
            facts << io::displayText(*input) + ' ' + background::covariateUnit(*model);
        }
    }
    facts << SpecimenHeadline::tr("QC: %1").arg(io::termOf(run::qualityOf(result, {sample})).label);
    facts << io::someOf(background::qualityReasons(result, sample), mostReasons, " ");
    facts.removeAll(QString());
    const QString line = facts.join(" · ");
    return named ? SpecimenHeadline::tr("%1: %2").arg((library.name + ' ' + library.protocol).trimmed(), line) : line;
}

} // namespace

SpecimenHeadline::SpecimenHeadline(AnalysisTab& tab, QWidget* parent)
    : Headline("sampleAnswer", parent), m_tab(tab), m_typeCovariate(pushButton("typeCovariate", {})),
      m_comment(pushButton("commentOrMark", tr("Comment or mark…"))),
      m_report(pushButton("specimenReport", tr("Report PDF…"))), m_more(pushButton("specimenMore", tr("More"))),
      m_menu(new QMenu(tr("More"), this)) {
    setKey(*m_comment, Qt::CTRL | Qt::Key_K, tr("Add a comment, or mark the specimen invalid or for repeat"));
    m_report->setToolTip(tr("The one-page report for the physician"));
    m_more->setMenu(m_menu);
    for (QPushButton* button : {m_typeCovariate, m_comment, m_report, m_more}) {
        addButton(button);
    }
    connect(m_typeCovariate, &QPushButton::clicked, this, &SpecimenHeadline::askForCovariate);
    connect(m_comment, &QPushButton::clicked, this, &SpecimenHeadline::askForComment);
    connect(m_report, &QPushButton::clicked, this, &SpecimenHeadline::reportRequested);
}

void SpecimenHeadline::setSpecimens(const run::ReviewedRun& run, const std::vector<int>& specimens) {
    m_run = run;
    m_specimen = specimens.front();
    m_typable = -1;
    m_menu->clear();
    setToolTip({});
    const specimen::Specimen& specimen = run.specimens()[m_specimen];
    const bool one = specimens.size() == 1;
    if (one) {
        describe(run, specimen);
    } else {
        setAnswer(tr("%n specimen(s) chosen", nullptr, static_cast<int>(specimens.size())), io::Tone::Plain,
                  tr("Choose one alone to see its QC and what is folded."));
    }
    m_typeCovariate->setVisible(m_typable >= 0);
    m_comment->setVisible(one && specimen.isPatient);
    m_report->setVisible(one && specimen.isPatient);
    m_more->setVisible(one);
}

void SpecimenHeadline::describe(const run::ReviewedRun& run, const specimen::Specimen& specimen) {
    const background::RunResult& result = run.result();
    const int first = specimen.libraries.front();
    const bool several = specimen.libraries.size() > 1;
    const review::Signatures signatures = run.review().signatures(run.nameOf(first));
    QStringList about{specimen.details.patientName,
                      specimen.details.patientId,
                      specimen.details.type,
                      signatures.locked() || signatures.awaitsNewSignature() ? review::signOffTerm(signatures).label
                                                                             : QString(),
                      run.markOf(first) == specimen::Mark::None ? QString() : io::termOf(run.markOf(first)).label,
                      run.commentOf(first)};
    about.removeAll(QString());
    QStringList lines{about.join(" · ")};
    QStringList whole;
    for (const int sample : specimen.libraries) {
        lines << libraryLine(result, sample, several, several ? 2 : 3);
        whole << libraryLine(result, sample, several, std::numeric_limits<int>::max());
        if (run.takesTypedCovariate(sample) && (m_typable < 0 || !run.covariateOf(sample))) {
            m_typable = sample;
            m_typeCovariate->setText(result.covariateOf(sample) == background::Covariate::InputMass
                                         ? tr("Enter input mass…")
                                         : tr("Enter concentration…"));
        }
        const QString& name = run.nameOf(sample);
        m_menu
            ->addAction(plainCaption(tr("Technical annex of %1…").arg(name)), this,
                        [this, name] { Q_EMIT m_tab.reportRequested(name); })
            ->setObjectName("sampleReport");
        if (result.samples[sample].status != background::SampleStatus::Invalid) {
            m_menu
                ->addAction(plainCaption(tr("Reads needed in %1…").arg(name)), this,
                            [this, sample] { showReadsNeeded(sample); })
                ->setObjectName("readsNeeded");
        }
    }
    lines.removeAll(QString());
    setToolTip(plainToolTip(whole.join('\n')));
    const io::Term answer = run::resultOf(run, specimen.libraries);
    const specimen::Conclusion conclusion = run::conclusionOf(run, specimen.libraries);
    const bool byParts = several && conclusion.answer() == specimen::Answer::Invalid;
    setAnswer(tr("%1 – %2").arg(specimen.name, byParts ? specimen::headlineOf(conclusion) : answer.label), answer.tone,
              lines.join('\n'));
}

void SpecimenHeadline::askForComment() {
    const run::ReviewedRun& run = m_run.value();
    const int first = run.specimens()[m_specimen].libraries.front();
    auto* comment = new QLineEdit(run.commentOf(first));
    comment->setObjectName("answer");
    comment->setPlaceholderText(tr("It is printed in the report"));
    auto* form = new QFormLayout;
    form->addRow(tr("&Comment:"), comment);
    auto* marks = new QButtonGroup(form);
    for (const auto& [mark, text] :
         {std::pair(specimen::Mark::None, tr("The result &stands")),
          std::pair(specimen::Mark::Repeat, tr("For &repeat: findings stand, but it is not negative")),
          std::pair(specimen::Mark::Invalid, tr("&Invalid: nothing is reported"))}) {
        auto* button = new QRadioButton(text);
        button->setObjectName("mark_" + io::keyOf(mark));
        button->setChecked(mark == run.markOf(first));
        marks->addButton(button, static_cast<int>(mark));
        form->addRow(button);
    }
    askForm(this, run.specimens()[m_specimen].name, form, {}, [this, run, comment, marks, specimen = m_specimen] {
        m_tab.decide(tr("Comment or mark"), run::commentAndMark(run, specimen, comment->text(),
                                                                static_cast<specimen::Mark>(marks->checkedId())));
    });
}

void SpecimenHeadline::showReadsNeeded(int sample) {
    const run::ReviewedRun& run = m_run.value();
    auto* table = new TableView("needed", tr("Reads needed in %1").arg(run.nameOf(sample)));
    table->setHiddenColumns({"sample"});
    table->setTable(background::readsNeededTable(run.sharedResult(), sample, false));
    auto* layout = new QVBoxLayout;
    layout->addWidget(plainLabel(
        tr("An organism with fewer reads than this cannot be told from background in this sample."), TextRole::Note));
    layout->addWidget(table, 1);
    m_tab.serveExports(*showDialog(this, tr("Reads needed"), layout, {720, 520}));
}

void SpecimenHeadline::askForCovariate() {
    const run::ReviewedRun& run = m_run.value();
    auto* field = new QLineEdit;
    field->setObjectName("answer");
    const auto value = [field] {
        const io::Measurement typed = io::typedMeasurement(io::Role::Concentration, field->text());
        return typed.unit ? 0 : typed.value.value_or(0);
    };
    auto* form = new QFormLayout;
    form->addRow(tr("%1:").arg(background::covariateTitle(*run.result().modelOf(m_typable))), field);
    form->addRow(plainLabel(tr("Type the measured value, without thousands separators. The audit trail records it, and "
                               "this sample's dismissals are withdrawn."),
                            TextRole::Note));
    if (!run.review().signedSamples().isEmpty()) {
        form->addRow(plainLabel(tr("A signed sample whose result this changes needs a new signature.")));
    }
    askForm(
        this, run.nameOf(m_typable), form, tr("Filter again"),
        [this, value, run, sample = m_typable] {
            m_tab.decide(tr("Enter a value"), run.typedCovariate(sample, value()));
        },
        [value] { return value() > 0; });
}

} // namespace decant::ui
