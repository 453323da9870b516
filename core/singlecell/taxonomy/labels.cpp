#include "core/singlecell/taxonomy/labels.h"

#include <QRegularExpression>

#include <algorithm>

namespace decant::singlecell::taxonomy {

bool LabelTaxon::overlaps(const LabelTaxon& other) const {
    return name == other.name || ancestors.contains(other.name) || other.ancestors.contains(name);
}

bool LabelTaxon::mayHold(const LabelTaxon& other) const {
    return overlaps(other) || (!isSpecies && other.ancestors.size() <= 1);
}

bool LabelTaxon::matches(const QString& pattern) const {
    const QString wanted = QString(pattern).replace('_', ' ').simplified();
    if (taxid != 0 && wanted == QString::number(taxid)) {
        return true;
    }
    const QString words = QRegularExpression::escape(wanted).replace("\\*", ".*").replace("\\?", ".");
    const QRegularExpression expression("(^| )" + words + "( |$)", QRegularExpression::CaseInsensitiveOption);
    const auto fits = [&](const QString& text) { return text.contains(expression); };
    return !wanted.isEmpty() && (fits(name) || std::any_of(ancestors.begin(), ancestors.end(), fits));
}

LabelTaxon taxonNamed(const QString& text) {
    static const QRegularExpression rankPrefix("^[a-z]__");
    static const QRegularExpression gap("_(?![A-Z]{1,2}\\b)"); // GTDB's "coli_D" is one word.
    static const QRegularExpression binomial(
        R"(^((?:Candidatus )?\[?[A-Z]\w[\w.\]-]*) (?:(?:sp\.|bacterium|archaeon) .+|[a-z][\w-]{2,}))");
    static const QRegularExpression higherRank(R"(\b(group|subgroup|complex|clade|cluster|incertae sedis|spp?\.?)"
                                               R"(|un(classified|cultured|known)|bacterium|archaeon)$)");
    LabelTaxon taxon;
    for (const QString& rank : text.split(';')) {
        if (const QString name = rank.trimmed().remove(rankPrefix).replace(gap, " ").simplified(); !name.isEmpty()) {
            taxon.ancestors << name;
        }
    }
    taxon.name = taxon.ancestors.isEmpty() ? QString() : taxon.ancestors.takeLast();
    const QRegularExpressionMatch species = binomial.match(taxon.name);
    taxon.isSpecies = species.hasMatch() && !taxon.name.contains(higherRank);
    if (taxon.isSpecies) {
        taxon.name = species.captured();
    }
    if (species.hasMatch() && !taxon.ancestors.contains(species.captured(1))) {
        taxon.ancestors << species.captured(1);
    }
    return taxon;
}

int TaxonList::add(const LabelTaxon& taxon) {
    if (!m_indices.contains(taxon.name)) {
        m_indices.insert(taxon.name, static_cast<int>(m_taxa.size()));
        m_taxa.push_back(taxon);
    }
    return indexOf(taxon.name);
}

} // namespace decant::singlecell::taxonomy
