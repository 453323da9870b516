#include "ui/common/look/keyboard.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QDialog>
#include <QFocusFrame>
#include <QKeyEvent>
#include <QLayout>
#include <QPainter>
#include <QPointer>
#include <QScrollArea>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

namespace decant::ui {
namespace {

constexpr auto startProperty = "isStart";
constexpr auto paneProperty = "isPane";

class FocusRing : public QFocusFrame {
protected:
    void paintEvent(QPaintEvent*) override { QPainter(this).fillRect(rect(), palette().link()); }
};

class KeyboardSupport : public QObject {
public:
    explicit KeyboardSupport(QWidget& window) : QObject(&window) {
        connect(qApp, &QApplication::focusChanged, this, [this](QWidget* before, QWidget* now) {
            if (before != nullptr) {
                before->removeEventFilter(this);
            }
            if (now != nullptr) {
                now->installEventFilter(this);
            }
            ring(now);
        });
    }

    ~KeyboardSupport() override { delete m_ring; }

    bool eventFilter(QObject* watched, QEvent* event) override {
        auto* button = qobject_cast<QAbstractButton*>(watched);
        // In a dialog, Enter belongs to the default button.
        if (event->type() != QEvent::KeyPress || button == nullptr ||
            qobject_cast<QDialog*>(button->window()) != nullptr) {
            return false;
        }
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Return || key == Qt::Key_Enter) {
            button->animateClick();
            return true;
        }
        return false;
    }

private:
    static bool usesKeyboard(const QWidget& window) {
        return window.testAttribute(Qt::WA_KeyboardFocusChange) ||
               (window.parentWidget() != nullptr && usesKeyboard(*window.parentWidget()->window()));
    }

    void ring(QWidget* widget) {
        const bool wanted =
            widget != nullptr && usesKeyboard(*widget->window()) && widget->window()->windowType() != Qt::Popup;
        if (m_ring.isNull()) {
            m_ring = new FocusRing;
        }
        m_ring->setWidget(wanted ? widget : nullptr);
    }

    QPointer<FocusRing> m_ring; ///< It moves into the window of its widget, and may be deleted with that.
};

void collectTabStops(QWidget* widget, QWidgetList& stops);

void collectTabStops(const QLayout& layout, QWidgetList& stops) {
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* item = layout.itemAt(index);
        if (item->layout() != nullptr) {
            collectTabStops(*item->layout(), stops);
        } else {
            collectTabStops(item->widget(), stops);
        }
    }
}

void collectTabStops(QWidget* widget, QWidgetList& stops) {
    if (auto* book = qobject_cast<QTabWidget*>(widget)) {
        stops << book->tabBar();
        collectTabStops(book->cornerWidget(), stops);
        for (int page = 0; page < book->count(); ++page) {
            collectTabStops(book->widget(page), stops);
        }
    } else if (auto* parts = qobject_cast<QSplitter*>(widget)) {
        for (int part = 0; part < parts->count(); ++part) {
            collectTabStops(parts->widget(part), stops);
        }
    } else if (widget != nullptr) {
        if ((widget->focusPolicy() & Qt::TabFocus) != 0) {
            stops << widget;
        }
        if (auto* scroller = qobject_cast<QScrollArea*>(widget)) {
            collectTabStops(scroller->widget(), stops);
        } else if (widget->layout() != nullptr) {
            collectTabStops(*widget->layout(), stops);
        }
    }
}

} // namespace

void supportKeyboard(QWidget& window) {
    new KeyboardSupport(window);
}

QWidgetList usableTabStops(QWidget& page) {
    QWidgetList stops;
    collectTabStops(&page, stops);
    stops.removeIf([](const QWidget* stop) { return !stop->isVisible() || !stop->isEnabled(); });
    return stops;
}

void orderTabStops(QWidget& page) {
    QWidgetList stops;
    collectTabStops(&page, stops);
    for (qsizetype index = 1; index < stops.size(); ++index) {
        QWidget::setTabOrder(stops[index - 1], stops[index]);
    }
}

void markAsStart(QWidget& widget) {
    widget.setProperty(startProperty, true);
}

void focusStart(QWidget& page) {
    for (QWidget* stop : usableTabStops(page)) {
        if (stop->property(startProperty).toBool()) {
            stop->setFocus();
            return;
        }
    }
}

void markAsPane(QWidget& widget) {
    widget.setProperty(paneProperty, true);
}

void focusNextPane(QWidget& page, bool forwards) {
    QWidgetList stops = usableTabStops(page);
    if (!forwards) {
        std::reverse(stops.begin(), stops.end());
    }
    const qsizetype current = stops.indexOf(QApplication::focusWidget());
    for (qsizetype step = 1; step <= stops.size(); ++step) {
        QWidget* stop = stops[(current + step) % stops.size()];
        if (qobject_cast<QAbstractItemView*>(stop) != nullptr || stop->property(paneProperty).toBool()) {
            stop->setFocus(Qt::ShortcutFocusReason);
            return;
        }
    }
}

} // namespace decant::ui
