#include "tests/ui/support/user.h"

#include "ui/common/frame/tab.h"
#include "ui/common/look/theme.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QTableView>
#include <QTest>
#include <QTimer>

namespace decant::tests {
namespace {

void require(bool condition, const QString& otherwise) {
    if (!condition) {
        qWarning().noquote() << otherwise;
        throw std::runtime_error(otherwise.toStdString());
    }
}

int columnOf(const ui::TableView& table, const QString& key) {
    const std::vector<io::Column>& columns = table.model().table().columns;
    const auto found = std::find_if(columns.begin(), columns.end(), [&](const io::Column& c) { return c.key == key; });
    require(found != columns.end(), "no column " + key);
    return static_cast<int>(found - columns.begin());
}

void sendMouse(ui::PlotView& plot, QEvent::Type type, QPointF point, Qt::KeyboardModifiers modifiers = {}) {
    const QPointF pixel = plot.pixelOf(point);
    QMouseEvent event(type, pixel, plot.canvas().mapToGlobal(pixel),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, modifiers);
    QApplication::sendEvent(&plot.canvas(), &event);
}

} // namespace

void waitUntil(const QString& what, const std::function<bool()>& condition) {
    constexpr int patienceInMilliseconds = 300'000;
    require(QTest::qWaitFor(condition, patienceInMilliseconds), "waited in vain for " + what);
}

void showWindow(QWidget& window) {
    ui::applyTheme(ui::Theme::Light);
    window.resize(1366, 768);
    window.show();
    window.activateWindow();
    require(QTest::qWaitForWindowExposed(&window), "the window did not appear");
}

void settle(QWidget& window) {
    QList<ui::Tab*> tabs = window.findChildren<ui::Tab*>();
    if (auto* itself = qobject_cast<ui::Tab*>(&window)) {
        tabs << itself;
    }
    waitUntil("the jobs to end", [&] {
        QApplication::processEvents();
        return std::none_of(tabs.begin(), tabs.end(), [](ui::Tab* tab) { return tab->jobs().isBusy(); });
    });
    QApplication::processEvents();
}

void drop(QWidget& window, const QStringList& paths) {
    QList<QUrl> urls;
    for (const QString& path : paths) {
        urls << QUrl::fromLocalFile(path);
    }
    QMimeData files;
    files.setUrls(urls);
    QDragEnterEvent enter(window.rect().center(), Qt::CopyAction, &files, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    require(enter.isAccepted(), "the window refused the drag");
    QDropEvent release(window.rect().center(), Qt::CopyAction, &files, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &release);
    settle(window);
}

void click(QWidget& root, const QString& objectName) {
    auto& button = find<QAbstractButton>(root, objectName);
    require(button.isVisible() && button.isEnabled(), objectName + " cannot be clicked");
    QTest::mouseClick(&button, Qt::LeftButton, {}, QPoint(8, button.height() / 2));
}

void trigger(QWidget& root, const QString& objectName) {
    auto& action = find<QAction>(root, objectName);
    require(action.isEnabled(), objectName + " is disabled");
    action.trigger();
}

QWidget& openDialog() {
    constexpr int patienceInMilliseconds = 30'000;
    require(QTest::qWaitFor([] { return QApplication::activeModalWidget() != nullptr; }, patienceInMilliseconds),
            "no dialog opened");
    return *QApplication::activeModalWidget();
}

void answerFileDialog(const QString& path) {
    auto* dialog = qobject_cast<QFileDialog*>(&openDialog());
    require(dialog != nullptr, "the open dialog asks for no file");
    auto& name = find<QLineEdit>(*dialog, "fileNameEdit");
    name.setText(path);
    // Qt asks about a file that exists, or a folder that does not, in an event loop that nothing here would end.
    QString objection;
    QTimer guard;
    QObject::connect(&guard, &QTimer::timeout, &guard, [&] {
        if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
            objection = box->text();
            box->reject();
        }
    });
    guard.start(100);
    static_cast<QDialog*>(dialog)->accept();
    require(objection.isEmpty(), objection);
}

void answerDialog(const QString& text) {
    QWidget& dialog = openDialog();
    if (!text.isEmpty()) {
        find<QLineEdit>(dialog, "answer").setText(text);
    }
    click(dialog, "accept");
}

void signAs(const QString& name, const QString& file) {
    find<QAbstractButton>(openDialog(), "confirmUndecided").setChecked(true);
    QWidget& window = *openDialog().parentWidget()->window();
    answerDialog(name);
    if (!file.isEmpty()) {
        answerFileDialog(file);
    }
    settle(window);
}

QStringList shownColumn(const ui::TableView& table, const QString& key) {
    const ui::TableModel& model = table.model();
    QStringList cells;
    for (int line = 0; line < model.rowCount(); ++line) {
        if (model.rowAt(line) >= 0) {
            cells << model.index(line, columnOf(table, key)).data().toString();
        }
    }
    return cells;
}

void clickRow(ui::TableView& table, const QString& key, const QString& text, Qt::KeyboardModifiers modifiers) {
    const ui::TableModel& model = table.model();
    const QModelIndexList found =
        model.match(model.index(0, columnOf(table, key)), Qt::DisplayRole, text, 1, Qt::MatchExactly);
    require(!found.isEmpty(), "no line shows " + text);
    QTableView& view = table.view();
    view.scrollTo(found.front());
    QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers, view.visualRect(found.front()).center());
}

void clickPlot(ui::PlotView& plot, QPointF point, Qt::KeyboardModifiers modifiers) {
    QTest::qWait(1);
    sendMouse(plot, QEvent::MouseButtonPress, point, modifiers);
    sendMouse(plot, QEvent::MouseButtonRelease, point, modifiers);
}

void dragInPlot(ui::PlotView& plot, const std::vector<QPointF>& points) {
    QTest::qWait(1);
    sendMouse(plot, QEvent::MouseButtonPress, points.front());
    for (const QPointF point : points) {
        sendMouse(plot, QEvent::MouseMove, point);
    }
    sendMouse(plot, QEvent::MouseButtonRelease, points.back());
}

} // namespace decant::tests
