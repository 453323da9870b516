#pragma once

#include "core/io/input_error.h"
#include "core/io/output/table.h"

#include <QFrame>

class QListWidget;

namespace decant::ui {

/// Problems shown in place, at the top of a tab. It takes no room while it is empty.
class ProblemList : public QFrame {
    Q_OBJECT

public:
    explicit ProblemList(QWidget* parent = nullptr);

    /// Alert for what could not be done, Caution for what was assumed or left out. A repeat is shown once.
    void add(const io::Problem& problem, io::Tone tone = io::Tone::Alert);
    void add(const std::vector<io::Problem>& problems, io::Tone tone);
    void clear();

    /// Every problem shown, one a line.
    [[nodiscard]] QString text() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitHeight();

    QListWidget* m_list;
};

} // namespace decant::ui
