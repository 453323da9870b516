#include "core/specimen/specimen_result.h"

#include "core/io/saved/specimen_fields.h"

#include <QCryptographicHash>
#include <QSet>

namespace decant::io {

static void describe(auto& fields, Is<specimen::TestedLibrary> auto& library) {
    fields("name", library.name);
    fields("protocol", library.protocol);
    fields("quality", library.quality);
    fields("total_reads", library.totalReads);
}

static void describe(auto& fields, Is<specimen::ReportedOrganism> auto& organism) {
    fields("taxid", organism.taxon.taxid);
    fields("name", organism.taxon.name);
    fields("result", organism.answer);
    fields("reads", organism.reads);
}

static void describe(auto& fields, Is<specimen::ReportContent> auto& content) {
    fields("specimen", content.details);
    fields("libraries", content.conclusion.libraries);
    fields("organisms", content.conclusion.organisms);
    fields("comment", content.conclusion.comment);
    fields("mark", content.conclusion.mark);
}

} // namespace decant::io

namespace decant::specimen {
namespace {

QString orderNumberOf(const ReportContent& content, const QString& runId) {
    const io::SpecimenDetails& details = content.details;
    const QStringList whose{runId, details.patientId.isEmpty() ? details.patientName : details.patientId,
                            content.specimenId()};
    return QCryptographicHash::hash(whose.join('\n').toUtf8(), QCryptographicHash::Sha256).toHex().left(10).toUpper();
}

} // namespace

QString ReportContent::specimenId() const {
    return details.id.isEmpty() && !conclusion.libraries.empty() ? conclusion.libraries.front().name : details.id;
}

ReportStatus SpecimenResult::status() const {
    if (!signatures.first || (needsSecondSignature && !signatures.second)) {
        return ReportStatus::Preliminary;
    }
    return replaced.empty() ? ReportStatus::Final : ReportStatus::Corrected;
}

QString SpecimenResult::orderNumber() const {
    return orderNumberOf(content, runId);
}

QString SpecimenResult::reportNumber() const {
    return orderNumber() + '-' + QString::number(replaced.size() + 1);
}

QString SpecimenResult::replacedNumber() const {
    return replaced.empty() ? QString()
                            : orderNumberOf(replaced.back().content, runId) + '-' + QString::number(replaced.size());
}

std::vector<ReportedOrganism> SpecimenResult::withdrawn() const {
    QSet<QString> seen;
    for (const ReportedOrganism& organism : conclusion().organisms) {
        seen << organism.taxon.key();
    }
    std::vector<ReportedOrganism> organisms;
    for (const ReplacedReport& report : replaced) {
        for (const ReportedOrganism& organism : report.content.conclusion.organisms) {
            if (!seen.contains(organism.taxon.key())) {
                seen << organism.taxon.key();
                organisms.push_back(organism);
            }
        }
    }
    return organisms;
}

io::Word wordOf(ReportStatus value) {
    switch (value) {
    case ReportStatus::Preliminary:
        return {"preliminary", QT_TRANSLATE_NOOP("Tr", "Preliminary report"), io::Tone::Caution};
    case ReportStatus::Final:
        return {"final", QT_TRANSLATE_NOOP("Tr", "Final report")};
    case ReportStatus::Corrected:
        return {"corrected", QT_TRANSLATE_NOOP("Tr", "Amended report"), io::Tone::Caution};
    }
    return {};
}

QJsonObject toJson(const ReportContent& content) {
    return io::savedFields(content);
}

ReportContent reportContentFromJson(const QJsonObject& json, const QString& path) {
    auto content = io::loadedFields<ReportContent>(json, path);
    for (ReportedOrganism& organism : content.conclusion.organisms) {
        io::requireIntact(organism.reads.size() == content.conclusion.libraries.size(), path);
        organism.name = organism.taxon.label();
    }
    return content;
}

} // namespace decant::specimen
