#pragma once

#include "core/review/document.h"

#include <deque>

namespace decant::tests {

/// Holds a document's work back, so that a test can act while it is under way, and collects what the document notices.
class DeferredWork {
public:
    explicit DeferredWork(review::Document& document) {
        document.setExecutor([this](const review::Work& work) { m_waiting.push_back(work); });
        QObject::connect(&document, &review::Document::noticed, &m_listener,
                         [this](const io::Problem& problem) { notices += problem.text() + '\n'; });
    }

    /// Does all the work, and any that it leads to. A failure is only noticed.
    void finish() {
        while (!m_waiting.empty()) {
            try {
                review::atOnce()(next());
            } catch (const io::InputError&) {
                ++failures;
            }
        }
    }

    void cancel() { next().stopped(std::nullopt); }

    QString notices;
    int failures = 0;

private:
    review::Work next() {
        review::Work work = m_waiting.at(0);
        m_waiting.pop_front();
        return work;
    }

    std::deque<review::Work> m_waiting;
    QObject m_listener;
};

} // namespace decant::tests
