#include "ui/window/preferences.h"

#include "core/io/tr.h"
#include "ui/common/dialogs/dialogs.h"
#include "ui/common/dialogs/reviewer.h"
#include "ui/common/frame/tab.h"
#include "ui/common/import/taxonomy_setting.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/widgets.h"
#include "ui/window/letterhead_page.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QSettings>
#include <QTabWidget>

#include <algorithm>

namespace decant::ui {
namespace {

/// A choice whose object name is its key in the settings.
QComboBox* storedChoice(const QString& key, const std::vector<std::pair<QString, QString>>& labelsAndValues) {
    auto* choice = new QComboBox;
    choice->setObjectName(key);
    choice->addItem(Tr::tr("As the system"), QString());
    for (const auto& [label, value] : labelsAndValues) {
        choice->addItem(label, value);
    }
    choice->setCurrentIndex(std::max(0, choice->findData(QSettings().value(key).toString())));
    return choice;
}

SettingsPage generalPage() {
    auto* name = new QLineEdit(reviewerName());
    name->setObjectName("reviewer");
    QComboBox* theme = storedChoice("theme", {{Tr::tr("Light"), "light"}, {Tr::tr("Dark"), "dark"}});
    QComboBox* language = storedChoice("language", {{"English", "en"}, {"简体中文", "zh_CN"}});
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->addRow(Tr::tr("Your &name:"), name);
    form->addRow(QString(), plainLabel(Tr::tr("The audit trail records it with each decision."), TextRole::Note));
    form->addRow(Tr::tr("&Theme:"), theme);
    form->addRow(Tr::tr("&Language:"), language);
    form->addRow(QString(),
                 plainLabel(Tr::tr("The language changes at the next start. The Chinese text is model-translated."),
                            TextRole::Note));
    return {page, [name, theme, language] {
                setReviewerName(name->text());
                for (const QComboBox* choice : {theme, language}) {
                    QSettings().setValue(choice->objectName(), choice->currentData());
                }
                applyPreferredTheme();
            }};
}

} // namespace

void applyPreferredTheme() {
    static const Theme system = themeOf(QApplication::palette());
    const QString chosen = QSettings().value("theme").toString();
    applyTheme(chosen == "dark" ? Theme::Dark : chosen == "light" ? Theme::Light : system);
}

QString preferredLanguage() {
    return QSettings().value("language").toString();
}

void showSettings(QWidget* parent, const std::vector<Tab*>& tabs) {
    std::vector<SettingsPage> pages{generalPage()};
    auto* book = new QTabWidget;
    book->setObjectName("settingsPages");
    book->addTab(pages.front().widget, Tr::tr("General"));
    for (Tab* tab : tabs) {
        if (const SettingsPage page = tab->settingsPage(); page.widget != nullptr) {
            book->addTab(page.widget, tab->windowTitle());
            pages.push_back(page);
        }
    }
    book->addTab(pages.emplace_back(letterheadPage()).widget, Tr::tr("Letterhead"));
    // The job's progress, or its failure, must show on the tab that is in front.
    const auto shown = std::find_if(tabs.begin(), tabs.end() - 1, [](const Tab* tab) { return tab->isVisible(); });
    book->addTab(pages.emplace_back(taxonomyPage((*shown)->jobs())).widget, Tr::tr("Taxonomy"));
    auto* form = new QVBoxLayout;
    form->addWidget(book);
    book->setMinimumWidth(620);
    askForm(parent, Tr::tr("Settings"), form, {}, [pages] {
        for (const SettingsPage& page : pages) {
            page.apply();
        }
    });
}

} // namespace decant::ui
