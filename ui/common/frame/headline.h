#pragma once

#include "core/io/output/table.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace decant::ui {

/// The answer in a sentence, with a line of detail below it and the next steps beside it.
class Headline : public QWidget {
    Q_OBJECT

public:
    explicit Headline(const QString& objectName, QWidget* parent = nullptr);

    void setAnswer(const QString& sentence, io::Tone tone, const QString& detail = {});
    void addButton(QWidget* button);

    /// Adds a button before the others.
    void insertButton(QWidget* button);

    [[nodiscard]] QString sentence() const;
    [[nodiscard]] QString detail() const;

protected:
    void changeEvent(QEvent* event) override;

private:
    void showTone();

    io::Tone m_tone = io::Tone::Plain;
    QLabel* m_icon;
    QLabel* m_sentence;
    QLabel* m_detail;
    QHBoxLayout* m_row;
};

} // namespace decant::ui
