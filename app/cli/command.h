#pragma once

#include "app/console.h"
#include "core/io/input_error.h"

#include <QStringList>

#include <functional>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

namespace decant::cli {

using app::ExitStatus;
using app::say;

/// One option of a subcommand, and the variable that receives it. A variable's first value is the default.
struct Option {
    QString name; ///< "--out", or a bare word such as "FASTA" for positional arguments.
    QString help;
    std::variant<bool*, int*, double*, quint64*, QString*, QStringList*, std::optional<int>*, std::optional<double>*>
        value;
    bool required = false;
    QStringList choices;                            ///< If not empty, the only values allowed.
    std::optional<std::pair<double, double>> range; ///< The least and greatest number allowed.
};

/// Thrown for options that do not go together.
struct UsageError {
    QString message;
};

/// A subcommand. Its file ends with DECANT_COMMAND(Class), which is all that it takes to add one.
class Command {
public:
    virtual ~Command() = default;

    [[nodiscard]] virtual QString name() const = 0;
    [[nodiscard]] virtual QString summary() const = 0;
    [[nodiscard]] virtual std::vector<Option> options() = 0;

    /// May throw io::InputError or UsageError, which main reports.
    virtual ExitStatus run() = 0;
};

[[nodiscard]] std::vector<std::unique_ptr<Command>>& commands();

/// Writes each problem to standard error.
void say(const std::vector<io::Problem>& problems);

/// Writes a result to standard output. Throws io::InputError if that fails.
void print(const QByteArray& result);

} // namespace decant::cli

#define DECANT_COMMAND(Class)                                                                                          \
    [[maybe_unused]] const bool registered##Class = commands().emplace_back(std::make_unique<Class>()) != nullptr;
