#include "ui/common/look/theme.h"

#include <QApplication>
#include <QIcon>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace decant::ui {
namespace {

constexpr auto styleRules = R"(
QTabWidget#tabs::pane { border: 0; border-top: 1px solid palette(mid); }
QTabWidget#tabs > QTabBar::tab { padding: 8px 20px; border: 0; border-bottom: 3px solid transparent; }
QTabWidget#tabs > QTabBar::tab:hover { border-bottom-color: palette(mid); }
QTabWidget#tabs > QTabBar::tab:selected { border-bottom-color: palette(highlight); }
QTabWidget#tabs > QTabBar::tab:focus { background: palette(midlight); }
QPushButton[primary="true"] { background: palette(highlight); color: palette(highlighted-text); padding: 4px 14px;
                              border: 1px solid palette(highlight); border-radius: 3px; }
QPushButton[primary="true"]:focus, QPushButton[primary="true"]:hover { border-color: palette(text); }
QPushButton[primary="true"]:disabled { background: palette(midlight); color: palette(dark); border-color: palette(mid); }
QFrame[card="true"] { background: palette(base); border: 1px solid palette(mid); border-radius: 4px; }
QFrame#dropZone { background: palette(base); border: 2px dashed palette(mid); border-radius: 10px; }
QSplitter::handle { background: transparent; }
QSplitter::handle:pressed { background: palette(mid); }
)";

/// Fusion outlines boxes, fields and menus in a darker shade of the window, which on a dark window cannot be seen.
class OutlinedStyle : public QProxyStyle {
public:
    OutlinedStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* extra) const override {
        if (hint == SH_FocusFrame_AboveWidget) {
            return 1;
        }
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, extra);
    }

    /// Every table has a search field, and Qt would walk the desktop's icon folders again for each one's button.
    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override {
        if (icon != SP_LineEditClearButton) {
            return QProxyStyle::standardIcon(icon, option, widget);
        }
        if (m_clearIcon.isNull()) {
            m_clearIcon = QProxyStyle::standardIcon(icon, option, widget);
        }
        return m_clearIcon;
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        if (button != nullptr && (element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton)) {
            QStyleOptionButton outlined = *button;
            outlined.palette.setColor(QPalette::Window, QColor(0xb4bcc6));
            QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
        } else {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
        const bool framed = element == PE_FrameLineEdit || element == PE_PanelMenu || element == PE_Frame;
        if (framed && themeOf(option->palette) == Theme::Dark && !option->state.testFlag(State_HasFocus)) {
            painter->save();
            painter->setPen(option->palette.color(QPalette::Mid));
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }

private:
    mutable QIcon m_clearIcon;
};

} // namespace

QPalette paletteOf(Theme theme) {
    const auto pick = [theme](QRgb light, QRgb dark) { return QColor(theme == Theme::Light ? light : dark); };
    const QColor text = pick(0x1c2530, 0xe4e8ee);
    const QColor window = pick(0xf3f5f7, 0x23272e);
    QPalette palette(text, pick(0xfbfcfd, 0x343a43), pick(0xffffff, 0x454c57), pick(0x8a94a0, 0x7d8794),
                     pick(0xcdd3da, 0x454c57), text, Qt::white, pick(0xffffff, 0x1a1d22), window);
    palette.setColor(QPalette::Midlight, pick(0xe6eaee, 0x2f353d));
    palette.setColor(QPalette::AlternateBase, pick(0xf7f9fb, 0x1f2329));
    palette.setColor(QPalette::Highlight, pick(0x1a66a8, 0x2f74b5));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, pick(0x1a66a8, 0x74b6f2));
    palette.setColor(QPalette::PlaceholderText, pick(0x5d6875, 0x9ea8b5));
    palette.setColor(QPalette::ToolTipBase, window);
    palette.setColor(QPalette::ToolTipText, text);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, palette.color(QPalette::Dark));
    }
    return palette;
}

void applyTheme(Theme theme) {
    qApp->setStyleSheet({});
    QApplication::setStyle(new OutlinedStyle);
    QApplication::setPalette(paletteOf(theme));
    qApp->setStyleSheet(styleRules);
}

Theme themeOf(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < 128 ? Theme::Dark : Theme::Light;
}

QColor toneColour(io::Tone tone, Theme theme) {
    const bool light = theme == Theme::Light;
    switch (tone) {
    case io::Tone::Good:
        return light ? 0x00795a : 0x3cc49c;
    case io::Tone::Caution:
        return light ? 0xa86a00 : 0xf0b43c;
    case io::Tone::Alert:
        return light ? 0xc23b0a : 0xff8557;
    case io::Tone::Muted:
        return light ? 0x5d6875 : 0x9ea8b5;
    case io::Tone::Plain:
        break;
    }
    return paletteOf(theme).color(QPalette::Text);
}

} // namespace decant::ui
