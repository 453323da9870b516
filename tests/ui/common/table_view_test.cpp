#include "tests/support/test.h"
#include "tests/ui/support/user.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTableView>
#include <QTextDocument>

namespace decant::tests {

class TableViewTest : public QObject {
    Q_OBJECT

    static io::Table cases() {
        const QStringList names{"Case10", "case9", "<b>x", "Case2"};
        const std::vector<std::optional<qint64>> reads{20, std::nullopt, 100, 3};
        return {4, {{"name", "Name", [names](int row) { return names[row]; }}, {"reads", "Reads", [reads](int row) {
                                                                                    return io::cellOf(reads[row]);
                                                                                }}}};
    }

    std::unique_ptr<ui::TableView> m_table;

private Q_SLOTS:
    void init() {
        m_table = std::make_unique<ui::TableView>("table", "Cases");
        m_table->setTable(cases());
        showWindow(*m_table);
    }

    void cleanup() { m_table.reset(); }

    void namesSortNaturallyAndMissingNumbersLast() {
        m_table->view().sortByColumn(0, Qt::AscendingOrder);
        QCOMPARE(shownColumn(*m_table, "name"), QStringList({"<b>x", "Case2", "case9", "Case10"}));
        m_table->view().sortByColumn(1, Qt::DescendingOrder);
        QCOMPARE(shownColumn(*m_table, "reads"), QStringList({"100", "20", "3", ""}));
    }

    void theSelectionFollowsItsRowThroughASort() {
        const QSignalSpy selections(m_table.get(), &ui::TableView::selectionChanged);
        clickRow(*m_table, "name", "Case2");
        m_table->view().sortByColumn(1, Qt::AscendingOrder);
        QCOMPARE(m_table->currentRow(), 3);
        QCOMPARE(m_table->view().selectionModel()->selectedRows().value(0).row(), 0);
        QCOMPARE(selections.size(), 1);
    }

    void aSelectedRowComesIntoViewThoughLinesWrapAndTheFirstColumnIsHidden() {
        const auto words = [](int) { return io::Cell(QString("many words ").repeated(60)); };
        m_table->setWrapping(true);
        m_table->setHiddenColumns({"id"});
        m_table->setTable({500, {{"id", "Id", words}, {"reason", "Reason", words, io::Look::Prose}}});
        const QTableView& view = m_table->view();
        for (const int row : {400, 499, 30}) {
            m_table->selectRows({row});
            QVERIFY(view.rowViewportPosition(row) >= 0);
            QVERIFY(view.rowViewportPosition(row) + view.rowHeight(row) <= view.viewport()->height());
        }
    }

    void aSearchLooksInsideFoldedGroups() {
        m_table->setTable(cases(), {{{}, {0}}, {"Background", {1, 2, 3}, true}});
        QCOMPARE(shownColumn(*m_table, "name"), QStringList{"Case10"});
        QTest::keyClicks(&find<QLineEdit>(*m_table, "search"), "CASE9");
        QCOMPARE(shownColumn(*m_table, "name"), QStringList{"case9"});
    }

    void aRowThatTheSearchHidesIsNoLongerSelected() {
        clickRow(*m_table, "name", "Case2");
        const QSignalSpy selections(m_table.get(), &ui::TableView::selectionChanged);
        QTest::keyClicks(&find<QLineEdit>(*m_table, "search"), "case9");
        QVERIFY(m_table->selectedRows().empty());
        QCOMPARE(selections.size(), 1);
    }

    void aHeadingUnfoldsByClickAndFoldsByKey() {
        m_table->setTable(cases(), {{"Background", {1, 3}, true}});
        clickRow(*m_table, "name", "▸  Background (2)");
        QCOMPARE(shownColumn(*m_table, "name"), QStringList({"case9", "Case2"}));
        QTest::keyClick(&m_table->view(), Qt::Key_Space);
        QCOMPARE(shownColumn(*m_table, "name"), QStringList());
    }

    void copyGivesTheSelectedRowsUnderAHeader() {
        m_table->selectRows({3});
        m_table->view().actions().front()->trigger();
        QCOMPARE(QApplication::clipboard()->text(), "name\treads\nCase2\t3\n");
    }

    void aTooltipShowsMarkupAsText() {
        QTextDocument tooltip;
        tooltip.setHtml(m_table->model().index(2, 0).data(Qt::ToolTipRole).toString());
        QCOMPARE(tooltip.toPlainText(), "<b>x");
    }
};

DECANT_TEST(TableViewTest)

} // namespace decant::tests

#include "table_view_test.moc"
