#include "ui/window/manual_viewer.h"

#include "core/io/tr.h"
#include "ui/common/dialogs/dialogs.h"
#include "ui/common/look/widgets.h"

#include <QBoxLayout>
#include <QDialog>
#include <QTextBrowser>
#include <QTextTable>

namespace decant::ui {
namespace {

class ManualBrowser : public QTextBrowser {
public:
    /// Markdown cannot size an image, so screenshots are scaled to the page as they load.
    QVariant loadResource(int type, const QUrl& name) override {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource) {
            return resource;
        }
        constexpr int widest = 880;
        QImage image = QImage::fromData(resource.toByteArray())
                           .scaledToWidth(qRound(widest * devicePixelRatio()), Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatio());
        return image;
    }
};

void loosenTables(const QTextBrowser& browser) {
    for (QTextFrame* frame : browser.document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(browser.palette().mid());
            format.setCellPadding(5);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
}

} // namespace

void showManual(QWidget* parent, const QString& page) {
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("manual");
    dialog->setWindowTitle(Tr::tr("Decant manual"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    resizeWithinScreen(*dialog, {980, 680});
    auto* browser = new ManualBrowser;
    browser->setAccessibleName(dialog->windowTitle());
    browser->setOpenExternalLinks(true);
    browser->document()->setDocumentMargin(20);

    QObject::connect(browser, &QTextBrowser::sourceChanged, browser, [browser] { loosenTables(*browser); });

    QPushButton* back = pushButton("back", Tr::tr("&Back"));
    back->setEnabled(false);
    QObject::connect(back, &QPushButton::clicked, browser, &QTextBrowser::backward);
    QObject::connect(browser, &QTextBrowser::backwardAvailable, back, &QPushButton::setEnabled);
    QPushButton* contents = pushButton("contents", Tr::tr("&Contents"));
    QObject::connect(contents, &QPushButton::clicked, browser,
                     [browser] { browser->setSource(QUrl("qrc:/docs/README.md")); });

    auto* bar = new QHBoxLayout;
    bar->addWidget(back);
    bar->addWidget(contents);
    bar->addStretch();
    auto* layout = new QVBoxLayout(dialog);
    layout->addLayout(bar);
    layout->addWidget(browser);
    browser->setSource(QUrl("qrc:/docs/" + page));
    browser->setFocus();
    dialog->show();
}

} // namespace decant::ui
