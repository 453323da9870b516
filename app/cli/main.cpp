#include "app/cli/command.h"
#include "app/utf8_output.h"
#include "core/io/tr.h"
#include "core/io/translations.h"
#include "core/io/version.h"

#include <QCoreApplication>

#include <CLI/CLI.hpp>

#include <algorithm>

namespace decant::cli {
namespace {

std::vector<std::string> toStd(const QStringList& texts) {
    std::vector<std::string> converted;
    for (const QString& text : texts) {
        converted.push_back(text.toStdString());
    }
    return converted;
}

/// Declares an option to CLI11 according to the type of its variable.
struct Binding {
    CLI::App& parser;
    std::string name;
    std::string help;

    CLI::Option* operator()(bool* value) const { return parser.add_flag(name, *value, help); }

    CLI::Option* operator()(QString* value) const {
        const auto store = [value](const std::string& text) { *value = QString::fromStdString(text); };
        return parser.add_option_function<std::string>(name, store, help)->default_str(value->toStdString());
    }

    CLI::Option* operator()(QStringList* values) const {
        const auto store = [values](const std::vector<std::string>& texts) {
            for (const std::string& text : texts) {
                *values << app::expandedList({QString::fromStdString(text)});
            }
        };
        return parser.add_option_function<std::vector<std::string>>(name, store, help);
    }

    template <typename Number>
    CLI::Option* operator()(std::optional<Number>* value) const {
        return parser.add_option_function<Number>(
            name, [value](const Number& number) { *value = number; }, help);
    }

    template <typename Number>
    CLI::Option* operator()(Number* value) const {
        return parser.add_option(name, *value, help)->capture_default_str();
    }
};

void declare(Command& command, CLI::App& program) {
    CLI::App& parser = *program.add_subcommand(command.name().toStdString(), command.summary().toStdString());
    for (const Option& option : command.options()) {
        CLI::Option* bound =
            std::visit(Binding{parser, option.name.toStdString(), option.help.toStdString()}, option.value);
        bound->required(option.required);
        if (!option.choices.isEmpty()) {
            bound->transform(CLI::IsMember(toStd(option.choices), CLI::ignore_case));
        }
        if (option.range) {
            const auto [least, greatest] = *option.range;
            const QString span = Tr::tr("%1 to %2").arg(least, 0, 'g', 12).arg(greatest, 0, 'g', 12);
            const auto check = [least = least, greatest = greatest, span](const std::string& text) {
                const double number = QString::fromStdString(text).toDouble();
                return number >= least && number <= greatest ? std::string()
                                                             : Tr::tr("give a number from %1").arg(span).toStdString();
            };
            bound->check(CLI::Validator(check, span.toStdString()));
        }
    }
}

ExitStatus runProgram(const QStringList& arguments) {
    CLI::App program(Tr::tr("Decant tells real sequencing results from contamination.").toStdString(), "decant-cli");
    program.set_version_flag("--version", "decant-cli " + io::programVersion().toStdString());
    program.require_subcommand(1);
    program.allow_windows_style_options(false); // A path may start with a slash on Windows too.
    std::sort(commands().begin(), commands().end(), [](const auto& a, const auto& b) { return a->name() < b->name(); });
    for (const auto& command : commands()) {
        declare(*command, program);
    }
    try {
        std::vector<std::string> reversed = toStd(arguments);
        std::reverse(reversed.begin(), reversed.end());
        program.parse(reversed);
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? ExitStatus::Done : ExitStatus::WrongUsage;
    }
    const auto chosen = std::find_if(commands().begin(), commands().end(), [&](const auto& command) {
        return program.got_subcommand(command->name().toStdString());
    });
    return (*chosen)->run();
}

} // namespace
} // namespace decant::cli

int main(int argc, char** argv) {
    using namespace decant::cli;
    decant::app::useUtf8Output();
    const QCoreApplication application(argc, argv);
    // The window has the same names, so the two share the history's index.
    QCoreApplication::setOrganizationName("Decant");
    QCoreApplication::setApplicationName("Decant");
    decant::io::installTranslations();
    ExitStatus status = ExitStatus::UnusableFile;
    try {
        status = runProgram(QCoreApplication::arguments().mid(1));
    } catch (const UsageError& error) {
        say(error.message);
        status = ExitStatus::WrongUsage;
    } catch (const std::exception& error) {
        say(QString::fromUtf8(error.what()));
    }
    return static_cast<int>(status);
}
