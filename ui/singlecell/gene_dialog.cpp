#include "ui/singlecell/gene_dialog.h"

#include "core/io/files/output_file.h"
#include "core/io/tr.h"
#include "core/plate/plate_export.h"
#include "core/plate/plate_words.h"
#include "ui/common/dialogs/dialogs.h"
#include "ui/common/frame/tab.h"
#include "ui/common/look/widgets.h"
#include "ui/singlecell/export_menu.h"

#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace decant::ui {

void showGeneDialog(Tab& tab, const plate::CuratedSample& sample, int gene) {
    const QByteArray fasta = plate::geneFasta(*sample.screening, gene);
    auto* text = new QPlainTextEdit(QString::fromUtf8(fasta));
    text->setReadOnly(true);
    text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    text->setAccessibleName(Tr::tr("The gene as FASTA"));

    auto* layout = new QVBoxLayout;
    layout->addWidget(plainLabel(plate::geneName(sample.screening->genes[gene]), TextRole::Heading));
    layout->addWidget(text, 1);
    QDialog* dialog = showDialog(&tab, Tr::tr("16S gene"), layout, {680, 520});
    dialog->setObjectName("geneDialog");
    auto* buttons = dialog->findChild<QDialogButtonBox*>();
    QPushButton* copy = pushButton("copyGene", Tr::tr("Copy"));
    QPushButton* save = pushButton("saveGene", Tr::tr("Save…"));
    buttons->addButton(copy, QDialogButtonBox::AcceptRole);
    buttons->addButton(save, QDialogButtonBox::AcceptRole);
    QObject::connect(copy, &QPushButton::clicked, &tab, [&tab, fasta] {
        QGuiApplication::clipboard()->setText(QString::fromUtf8(fasta));
        tab.announce(Tr::tr("Copied the 16S gene"));
    });
    QObject::connect(save, &QPushButton::clicked, &tab, [&tab, fasta, name = sample.name] {
        exportFasta(tab, name + "_16s", [fasta](const QString& path) { io::writeFile(path, fasta); });
    });
}

} // namespace decant::ui
