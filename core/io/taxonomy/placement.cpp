#include "core/io/taxonomy/placement.h"

#include <QRegularExpression>

#include <algorithm>

namespace decant::io {
namespace {

/// "s__Bacillus_A anthracis" as "Bacillus anthracis".
QString withoutGtdbMarks(QString name) {
    static const QRegularExpression marks("^[a-z]__|(?<=[a-z])_[A-Z]{1,2}(?=[ _]|$)");
    return name.contains('_') ? name.remove(marks) : name;
}

std::vector<int> nodesNamed(const Taxonomy& taxonomy, const QString& name) {
    std::vector<int> nodes = taxonomy.named(name);
    if (!nodes.empty() || !name.contains('_')) {
        return nodes;
    }
    nodes = taxonomy.named(name.mid(1, 2) == "__" ? name.mid(3) : QString());
    return nodes.empty() ? taxonomy.named(withoutGtdbMarks(name)) : nodes;
}

bool areInLine(const Taxonomy& taxonomy, int a, int b) {
    return taxonomy.isWithin(a, b) || taxonomy.isWithin(b, a);
}

/// Whether a name that the taxonomy lacks is plainly not one that the node once had.
bool isStrangeName(const Taxonomy& taxonomy, int node, const QString& name) {
    static const QRegularExpression gtdbPlaceholder(R"([ _]sp\d{9}$)");
    if (name.contains(gtdbPlaceholder)) {
        return true;
    }
    const int above = nodeAbove(taxonomy, name);
    if (above < 0 || node < 0) {
        return above >= 0;
    }
    // A species seldom leaves its domain when it is renamed.
    return std::ranges::any_of(std::initializer_list<qint64>{2, 2157, 2759, 10239, 33208}, [&](qint64 taxid) {
        const int clade = taxonomy.withTaxid(taxid);
        return taxonomy.isWithin(node, clade) != taxonomy.isWithin(above, clade);
    });
}

} // namespace

TaxidCheck checkTaxid(const Taxonomy& taxonomy, const TaxonName& taxon) {
    if (taxon.taxid.isEmpty() || taxon.name.isEmpty()) {
        return TaxidCheck::Open;
    }
    const int node = taxonomy.withTaxid(taxon.taxid);
    if (node >= 0 && taxonomy.goesBy(node, taxon.name)) {
        return TaxidCheck::Confirmed;
    }
    const bool unclassified = taxon.taxid == u"0";
    if (unclassified && taxon.name.contains(u"unclassified", Qt::CaseInsensitive)) {
        return TaxidCheck::Open;
    }
    const std::vector<int> named = nodesNamed(taxonomy, taxon.name);
    if (node < 0 && !unclassified) {
        return named.size() == 1 ? TaxidCheck::Unlisted : TaxidCheck::Open;
    }
    if (named.empty()) {
        return isStrangeName(taxonomy, node, taxon.name) ? TaxidCheck::Contradicted : TaxidCheck::Open;
    }
    const int genus = taxonomy.at(TaxonRank::Genus, node);
    const auto fits = [&](int other) {
        // A taxid that is no organism's, such as the root's, stands above every name.
        if (taxonomy.isWithin(other, node) && genus < 0 && taxonomy.at(TaxonRank::Species, node) < 0) {
            return taxonomy.at(TaxonRank::Genus, other) < 0 && taxonomy.at(TaxonRank::Species, other) < 0;
        }
        const bool current = taxonomy.nameOf(other) == taxon.name && !taxon.name.contains(u" sp. ");
        return areInLine(taxonomy, node, other) || (!current && genus >= 0 && taxonomy.isWithin(other, genus));
    };
    if (std::any_of(named.begin(), named.end(), fits)) {
        return TaxidCheck::Confirmed;
    }
    // Viruses are renamed and renumbered within their families all the time.
    int family = node;
    while (family >= 0 && !taxonomy.nameOf(family).endsWith(u"viridae")) {
        family = taxonomy.parentOf(family);
    }
    // Many taxa share a name such as "environmental samples".
    return named.size() > 2 || taxonomy.isWithin(named.front(), family) ? TaxidCheck::Open : TaxidCheck::Contradicted;
}

int nodeNamed(const Taxonomy& taxonomy, const QString& name) {
    const std::vector<int> nodes = nodesNamed(taxonomy, name);
    // A genus shares its name with one of its subgenera.
    const auto holdsAll = [&](int node) {
        return std::all_of(nodes.begin(), nodes.end(), [&](int other) { return taxonomy.isWithin(other, node); });
    };
    const auto found = std::find_if(nodes.begin(), nodes.end(), holdsAll);
    return found == nodes.end() ? -1 : *found;
}

int nodeOf(const Taxonomy& taxonomy, const TaxonName& taxon) {
    const int node = taxonomy.withTaxid(taxon.taxid);
    return node >= 0 && checkTaxid(taxonomy, taxon) != TaxidCheck::Contradicted ? node
                                                                                : nodeNamed(taxonomy, taxon.name);
}

int nodeAbove(const Taxonomy& taxonomy, const QString& name) {
    constexpr qsizetype mostWords = 8;
    const QString plain = QString::fromStdString(plainName(withoutGtdbMarks(name.left(255)).toStdString()));
    const QStringList words = plain.split(' ');
    for (qsizetype count = std::min(words.size() - 1, mostWords); count > 0; --count) {
        if (const int node = nodeNamed(taxonomy, words.first(count).join(' ')); node >= 0) {
            return namesVirus(name) && !isVirus(taxonomy, node) ? -1 : node;
        }
    }
    return -1;
}

bool namesVirus(const QString& name) {
    static const QRegularExpression word(R"((virus(es)?|phages?|viridae|virinae|virales|viricetes|viroid)(\b|_))",
                                         QRegularExpression::CaseInsensitiveOption);
    return name.contains(word);
}

bool isVirus(const Taxonomy& taxonomy, int node) {
    constexpr qint64 viruses = 10239;
    return taxonomy.isWithin(node, taxonomy.withTaxid(viruses));
}

} // namespace decant::io
