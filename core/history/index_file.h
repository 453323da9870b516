#pragma once

#include "core/history/records.h"

#include <QHash>
#include <QSet>

#include <functional>
#include <memory>
#include <optional>

namespace decant::history {

/// The index was damaged and has been deleted, so the next attempt starts afresh.
struct DamagedIndex : io::InputError {
    using io::InputError::InputError;
};

/// Where this user's index of a folder is. It is never in that folder, since SQLite is not safe on a network share.
[[nodiscard]] QString indexPathOf(const QString& folder);

/// Deletes this user's index of a folder.
void forgetFolder(const QString& folder);

/// The key under which the index holds a taxon.
[[nodiscard]] qint64 indexKeyOf(const io::TaxonName& taxon);

/// One thread's connection to an index in SQLite. A file enters or leaves it whole, and keys depend on nothing but
/// what they stand for, so programs may share it and be killed at any moment. Its functions throw io::InputError.
class IndexFile {
public:
    enum class Use { Read, Update };

    /// To update, it makes the index if there is none, and empties one of another version.
    IndexFile(const QString& folder, Use use);
    ~IndexFile();
    IndexFile(const IndexFile&) = delete;
    IndexFile& operator=(const IndexFile&) = delete;

    [[nodiscard]] QSet<qint64> fileKeys();
    [[nodiscard]] bool holds(qint64 file);
    void add(const FileContent& content);

    /// Overwrites all that came from these files.
    void remove(const QSet<qint64>& files);

    [[nodiscard]] std::vector<FileRecord> files();
    [[nodiscard]] std::vector<std::pair<qint64, TaxonRecord>> taxa();

    /// Makes `visitSightings` keep to a scope. It may also pass over other taxa than these, if they are given.
    void narrowTo(const std::optional<std::vector<qint64>>& taxa, SightingScope scope);

    /// Calls `visit` with each sighting in a file, whose `taxon` is not set, and its taxon's key.
    void visitSightings(qint64 file, const std::function<void(qint64, const Sighting&)>& visit);

private:
    class Connection;

    std::unique_ptr<Connection> m_connection;
    QString m_sightingsQuery;
};

} // namespace decant::history
