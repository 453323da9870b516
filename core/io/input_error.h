#pragma once

#include <QString>

#include <exception>
#include <string>

namespace decant::io {

/// Something that a person should know about a file, in translated plain text. Any part but `what` may be empty.
struct Problem {
    QString file;
    QString place;  ///< Such as "line 12" or "sheet Run 3, row 4".
    QString what;   ///< A whole sentence.
    QString remedy; ///< A whole sentence that says what to do.

    /// "file, place: what remedy".
    [[nodiscard]] QString text() const;

    bool operator==(const Problem&) const = default;
};

/// The one error type for a file that cannot be read, used or written. It is caught at the edge of a job.
class InputError : public std::exception {
public:
    explicit InputError(Problem problem);

    [[nodiscard]] const Problem& problem() const { return m_problem; }
    [[nodiscard]] const char* what() const noexcept override { return m_text.c_str(); }

private:
    Problem m_problem;
    std::string m_text;
};

} // namespace decant::io
