#include "core/io/sheet/sample_names.h"

#include "core/io/tables/headers.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>

namespace decant::io {
namespace {

/// Words that tools add to a file's name, and that no sample is told apart by.
constexpr auto toolWords = "gz|bz2|xz|zip|txt|tsv|csv|tab|xlsx|out|output|[kb]?report2?|k2report|kraken[12]?|k2|"
                           "krakenuniq|bracken|centrifuge|kaiju|taxon_report|bracken_(species|genus|genuses|[SG])|tre|"
                           "ganon(_report)?|motus|rel-abundance(-threshold-[0-9.e-]+)?(-species|-genus|-family)?";

/// How long the suffix is that a pattern finds at the end of a name; 0 if it finds none.
qsizetype suffixLength(const QString& name, const QRegularExpression& suffix) {
    constexpr qsizetype longest = 64;
    return suffix.match(name.right(longest)).capturedLength();
}

using NameForms = QStringList (*)(const QString&);

QStringList asItIs(const QString& name) {
    return {name};
}

QStringList foldedForm(const QString& name) {
    return {foldedName(name)};
}

QStringList strippedForms(const QString& name) {
    return withoutPipelineSuffixes(foldedName(name));
}

/// One side of the join.
struct NameList {
    const QStringList& names;
    std::vector<int> partners = std::vector<int>(names.size(), -1);
};

/// Pairs each free name of `from` with the name of `to` that its longest fitting form equals, if that is unique.
void pairNames(NameList& from, NameForms formsOfFrom, NameList& to, NameForms formOfTo) {
    constexpr int several = -2;
    QHash<QString, int> targets;
    for (int index = 0; index < to.names.size(); ++index) {
        const QString form = formOfTo(to.names[index]).front();
        const int known = targets.value(form, -1);
        if (known == -1 || (known >= 0 && to.partners[known] >= 0)) {
            targets[form] = index;
        } else if (to.partners[index] < 0) {
            targets[form] = several;
        }
    }
    QHash<int, int> suitors;
    for (int index = 0; index < from.names.size(); ++index) {
        for (const QString& form : from.partners[index] < 0 ? formsOfFrom(from.names[index]) : QStringList()) {
            if (const int target = targets.value(form, -1); target != -1) {
                suitors[target] = suitors.contains(target) ? several : index;
                break;
            }
        }
    }
    for (auto pair = suitors.cbegin(); pair != suitors.cend(); ++pair) {
        if (pair.key() != several && pair.value() != several && to.partners[pair.key()] < 0) {
            to.partners[pair.key()] = pair.value();
            from.partners[pair.value()] = pair.key();
        }
    }
}

} // namespace

QString sampleNameOfFile(const QString& path) {
    static const QRegularExpression suffix(QString("(^|[._-])(%1)$|\\.rep$").arg(toolWords),
                                           QRegularExpression::CaseInsensitiveOption);
    const QFileInfo file(path);
    QString name = file.fileName();
    while (const qsizetype length = suffixLength(name, suffix)) {
        name.chop(length);
    }
    name = name.isEmpty() ? file.absoluteDir().dirName() : name;
    return name.isEmpty() ? file.fileName() : name;
}

QStringList withoutPipelineSuffixes(const QString& name) {
    static const QRegularExpression suffix(
        QString(R"(([._-](%1|json|biom|fastq|fq|bam|trimmed|clean|filtered|nonhost|unmapped|classified|species|profile)"
                R"(|reads|counts?|pe|se)|_(se|pe)_[^.]+|_s\d+|_l\d{3}|_r[12]_001|:\d+)$)")
            .arg(toolWords),
        QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype mostSuffixes = 16;
    QStringList forms{name};
    while (const qsizetype length = forms.size() < mostSuffixes ? suffixLength(forms.back(), suffix) : 0) {
        forms << forms.back().chopped(length);
    }
    return forms;
}

std::vector<int> matchSampleNames(const QStringList& sheetNames, const QStringList& countNames) {
    NameList sheet{sheetNames};
    NameList counts{countNames};
    pairNames(counts, asItIs, sheet, asItIs);
    pairNames(counts, foldedForm, sheet, foldedForm);
    pairNames(counts, strippedForms, sheet, foldedForm);
    pairNames(sheet, strippedForms, counts, foldedForm);
    return sheet.partners;
}

} // namespace decant::io
