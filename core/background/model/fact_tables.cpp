#include "core/background/model/fact_tables.h"

#include "core/io/tr.h"

#include <QFileInfo>

#include <memory>

namespace decant::background {

using io::Cell;

std::function<Cell(int)> constantCell(Cell value) {
    return [value = std::move(value)](int) { return value; };
}

io::Table factsTable(std::vector<std::pair<QString, io::Cell>> facts, const std::vector<io::SourceFile>& sources) {
    for (const io::SourceFile& source : sources) {
        facts.emplace_back(Tr::tr("SHA-256 of %1").arg(QFileInfo(source.path).fileName()), source.sha256);
    }
    const auto rows = std::make_shared<const decltype(facts)>(std::move(facts));
    return {static_cast<int>(rows->size()),
            {{"item", Tr::tr("Item"), [rows](int row) { return Cell((*rows)[row].first); }},
             {"value", Tr::tr("Value"), [rows](int row) { return (*rows)[row].second; }, io::Look::Prose}}};
}

} // namespace decant::background
