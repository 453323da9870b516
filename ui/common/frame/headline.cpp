#include "ui/common/frame/headline.h"

#include "ui/common/look/tone_icon.h"
#include "ui/common/look/widgets.h"

#include <QBoxLayout>
#include <QEvent>

namespace decant::ui {

Headline::Headline(const QString& objectName, QWidget* parent)
    : QWidget(parent), m_icon(new QLabel), m_sentence(plainLabel({}, TextRole::Title)),
      m_detail(plainLabel({}, TextRole::Note)), m_row(new QHBoxLayout(this)) {
    setObjectName(objectName);
    auto* text = new QVBoxLayout;
    text->setSpacing(1);
    text->addWidget(m_sentence);
    text->addWidget(m_detail);
    m_row->setContentsMargins({});
    m_row->addWidget(m_icon);
    m_row->addLayout(text, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void Headline::setAnswer(const QString& sentence, io::Tone tone, const QString& detail) {
    m_tone = tone;
    m_sentence->setText(sentence);
    m_detail->setText(detail);
    m_detail->setHidden(detail.isEmpty());
    showTone();
}

void Headline::addButton(QWidget* button) {
    m_row->addWidget(button);
}

void Headline::insertButton(QWidget* button) {
    m_row->insertWidget(2, button);
}

QString Headline::sentence() const {
    return m_sentence->text();
}

QString Headline::detail() const {
    return m_detail->text();
}

void Headline::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        showTone();
    }
    QWidget::changeEvent(event);
}

void Headline::showTone() {
    m_icon->setPixmap(toneIcon(m_tone).pixmap(26));
    m_icon->setHidden(m_tone == io::Tone::Plain);
}

} // namespace decant::ui
