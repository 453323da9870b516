#include "core/history/index_file.h"

#include "core/background/vocabulary.h"
#include "core/io/files/output_file.h"
#include "core/io/tr.h"
#include "core/io/version.h"

#include <QDataStream>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QStandardPaths>
#include <QUuid>
#include <QVariant>

#include <algorithm>
#include <array>
#include <cstring>
#include <map>
#include <tuple>
#include <utility>

namespace decant::history {
namespace {

/// One row for each file and taxon, and not for each library too, makes a year's index twenty times as quick to write.
/// An extract repeats a file's sightings of one scope, each after its taxon's key.
constexpr std::array indexSchema{
    "DROP TABLE IF EXISTS files",
    "DROP TABLE IF EXISTS taxa",
    "DROP TABLE IF EXISTS sightings",
    "DROP TABLE IF EXISTS extracts",
    "CREATE TABLE files (key INTEGER PRIMARY KEY, record BLOB)",
    "CREATE TABLE taxa (key INTEGER PRIMARY KEY, taxid TEXT, name TEXT, names TEXT, lineage TEXT)",
    "CREATE TABLE sightings (file INTEGER, taxon INTEGER, packed BLOB, PRIMARY KEY (file, taxon)) WITHOUT ROWID",
    "CREATE TABLE extracts (file INTEGER, scope INTEGER, packed BLOB, PRIMARY KEY (file, scope))"};

/// Raise it when the schema, a record or the meaning of either changes.
constexpr int indexLayout = 2;

struct PackedSighting {
    quint64 reads : 35;
    quint64 library : 20;
    quint64 result : 2;
    quint64 decision : 4;
    quint64 answer : 3;
};

template <typename Plain>
void appendBytesOf(QByteArray& bytes, const Plain& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

template <typename Plain>
void takeBytesOf(QByteArrayView& bytes, Plain& value) {
    std::memcpy(&value, bytes.data(), sizeof value);
    bytes = bytes.sliced(sizeof value);
}

/// Another release has another taxonomy, and may number its enumerations otherwise.
int indexVersion() {
    const QStringList parts = QStringList{QString::number(indexLayout), io::programVersion()} +
                              io::keysOf<run::Standing>() + io::keysOf<specimen::Answer>() +
                              io::keysOf<background::TestResult>();
    return qChecksum(parts.join(' ').toUtf8()) + 1;
}

auto fileFields(auto& file) {
    return std::tie(file.key, file.path, file.id, file.created, file.trail, file.modelLots);
}

auto libraryFields(auto& library) {
    return std::tie(library.name, library.run, library.date, library.dated, library.type, library.lot, library.assay,
                    library.patient, library.specimen, library.specimenType, library.totalReads, library.microbialReads,
                    library.result, library.isSigned, library.failed, library.fingerprint);
}

QByteArray recordBytes(const FileRecord& file) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    const auto write = [&](const auto&... fields) { (stream << ... << fields); };
    std::apply(write, fileFields(file));
    for (const LibraryRecord& library : file.libraries) {
        std::apply(write, libraryFields(library));
    }
    return bytes;
}

FileRecord recordFromBytes(const QByteArray& bytes) {
    FileRecord file;
    QDataStream stream(bytes);
    const auto read = [&](auto&... fields) { (stream >> ... >> fields); };
    std::apply(read, fileFields(file));
    while (!stream.atEnd() && stream.status() == QDataStream::Ok) {
        std::apply(read, libraryFields(file.libraries.emplace_back()));
    }
    return file;
}

/// SQLite gives its journal the permissions of the database.
void makePrivateFile(const QString& path) {
    io::makeFolderFor(path);
    QFile::setPermissions(QFileInfo(path).path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    if (QFile file(path); !file.exists() && !file.open(QIODevice::Append, QFile::ReadOwner | QFile::WriteOwner)) {
        throw io::unwritable(path, file.errorString());
    }
}

} // namespace

class IndexFile::Connection {
public:
    explicit Connection(const QString& folder) : m_folder(folder) {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_name);
        database.setDatabaseName(indexPathOf(folder));
        database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=60000");
    }

    ~Connection() {
        m_prepared.clear();
        QSqlDatabase::removeDatabase(m_name);
    }

    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    /// A query that has rows holds a lock until `next` has returned false.
    QSqlQuery& run(const QString& sql, const QVariantList& values = {}) {
        auto place = m_prepared.find(sql);
        if (place == m_prepared.end()) {
            place = m_prepared.try_emplace(sql, QSqlDatabase::database(m_name)).first;
            place->second.setForwardOnly(true);
            require(place->second.prepare(sql), place->second);
        }
        QSqlQuery& query = place->second;
        for (int index = 0; index < values.size(); ++index) {
            query.bindValue(index, values[index]);
        }
        require(query.exec(), query);
        return query;
    }

    bool next(QSqlQuery& query) {
        if (query.next()) {
            return true;
        }
        require(!query.lastError().isValid(), query);
        query.finish();
        return false;
    }

    qint64 number(const QString& sql, const QVariantList& values = {}) {
        qint64 found = 0;
        for (QSqlQuery& query = run(sql, values); next(query);) {
            found = query.value(0).toLongLong();
        }
        return found;
    }

    /// If `change` throws, closing the connection rolls it back.
    void transact(const std::function<void()>& change) {
        run("BEGIN IMMEDIATE");
        change();
        run("COMMIT");
    }

private:
    void require(bool succeeded, const QSqlQuery& query) {
        if (succeeded) {
            return;
        }
        const QSqlError error = query.lastError();
        const io::Problem problem{indexPathOf(m_folder),
                                  {},
                                  Tr::tr("The history’s index cannot be used: %1.").arg(error.text()),
                                  Tr::tr("It is safe to delete this file, which Decant then makes again.")};
        constexpr int corrupt = 11;
        constexpr int notDatabase = 26;
        if (const int code = error.nativeErrorCode().toInt() & 0xff; code == corrupt || code == notDatabase) {
            m_prepared.clear();
            QSqlDatabase::database(m_name, false).close();
            forgetFolder(m_folder);
            throw DamagedIndex(problem);
        }
        throw io::InputError(problem);
    }

    QString m_folder;
    QString m_name = QUuid::createUuid().toString();
    std::map<QString, QSqlQuery> m_prepared;
};

QString indexPathOf(const QString& folder) {
    return QStringLiteral("%1/history/%2.sqlite")
        .arg(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation),
             QString::number(keyOfBytes(QDir(folder).absolutePath().toUtf8()), 16));
}

void forgetFolder(const QString& folder) {
    QFile::remove(indexPathOf(folder));
    QFile::remove(indexPathOf(folder) + "-journal");
}

qint64 indexKeyOf(const io::TaxonName& taxon) {
    return keyOfBytes((taxon.taxid + '\n' + taxon.name).toUtf8());
}

IndexFile::IndexFile(const QString& folder, Use use) : m_connection(std::make_unique<Connection>(folder)) {
    Connection& sql = *m_connection;
    makePrivateFile(indexPathOf(folder));
    if (use == Use::Read) {
        return;
    }
    sql.number("PRAGMA secure_delete = ON");
    sql.run("PRAGMA synchronous = NORMAL");
    const auto isCurrent = [&] { return sql.number("PRAGMA user_version") == indexVersion(); };
    if (!isCurrent()) {
        sql.transact([&] {
            if (!isCurrent()) {
                std::for_each(indexSchema.begin(), indexSchema.end(), [&](const char* step) { sql.run(step); });
                sql.run(QStringLiteral("PRAGMA user_version = %1").arg(indexVersion()));
            }
        });
    }
}

IndexFile::~IndexFile() = default;

QSet<qint64> IndexFile::fileKeys() {
    QSet<qint64> keys;
    for (QSqlQuery& query = m_connection->run("SELECT key FROM files"); m_connection->next(query);) {
        keys << query.value(0).toLongLong();
    }
    return keys;
}

bool IndexFile::holds(qint64 file) {
    return m_connection->number("SELECT count(*) FROM files WHERE key = ?", {file}) > 0;
}

void IndexFile::add(const FileContent& content) {
    struct TaxonRow {
        int taxon = 0;
        QByteArray packed;
    };
    std::map<qint64, TaxonRow> rows;
    std::vector<std::pair<const qint64, TaxonRow>*> rowOf(content.taxa.size());
    std::array extracts{std::pair(SightingScope::Listed, QByteArray()), std::pair(SightingScope::Blanks, QByteArray())};
    for (const Sighting& sighting : content.sightings) {
        auto*& row = rowOf[sighting.taxon];
        row = row != nullptr ? row : &*rows.try_emplace(indexKeyOf(content.taxa[sighting.taxon])).first;
        const PackedSighting packed{static_cast<quint64>(sighting.reads), static_cast<quint64>(sighting.library),
                                    static_cast<quint64>(sighting.result), static_cast<quint64>(sighting.decision),
                                    static_cast<quint64>(sighting.answer)};
        row->second.taxon = sighting.taxon;
        appendBytesOf(row->second.packed, packed);
        for (auto& [scope, bytes] : extracts) {
            if (isWithin(scope, sighting, content.file)) {
                appendBytesOf(bytes, row->first);
                appendBytesOf(bytes, packed);
            }
        }
    }
    Connection& sql = *m_connection;
    sql.transact([&] {
        if (holds(content.file.key)) {
            return;
        }
        sql.run("INSERT INTO files VALUES (?, ?)", {content.file.key, recordBytes(content.file)});
        for (const auto& [key, row] : rows) {
            if (sql.number("SELECT count(*) FROM taxa WHERE key = ?", {key}) == 0) {
                const TaxonRecord taxon = taxonRecordOf(content.taxa[row.taxon]);
                sql.run("INSERT INTO taxa VALUES (?, ?, ?, ?, ?)",
                        {key, taxon.taxid, taxon.name, taxon.names, taxon.lineage});
            }
            sql.run("INSERT INTO sightings VALUES (?, ?, ?)", {content.file.key, key, row.packed});
        }
        for (const auto& [scope, bytes] : extracts) {
            sql.run("INSERT INTO extracts VALUES (?, ?, ?)", {content.file.key, static_cast<int>(scope), bytes});
        }
    });
}

void IndexFile::remove(const QSet<qint64>& files) {
    Connection& sql = *m_connection;
    sql.transact([&] {
        for (const qint64 file : files) {
            sql.run("DELETE FROM files WHERE key = ?", {file});
            sql.run("DELETE FROM sightings WHERE file = ?", {file});
            sql.run("DELETE FROM extracts WHERE file = ?", {file});
        }
        sql.run("DELETE FROM taxa WHERE key NOT IN (SELECT taxon FROM sightings)");
    });
}

std::vector<FileRecord> IndexFile::files() {
    std::vector<FileRecord> records;
    for (QSqlQuery& query = m_connection->run("SELECT record FROM files"); m_connection->next(query);) {
        records.push_back(recordFromBytes(query.value(0).toByteArray()));
    }
    return records;
}

std::vector<std::pair<qint64, TaxonRecord>> IndexFile::taxa() {
    std::vector<std::pair<qint64, TaxonRecord>> records;
    for (QSqlQuery& query = m_connection->run("SELECT * FROM taxa ORDER BY taxid = '', name, taxid");
         m_connection->next(query);) {
        const auto text = [&](int column) { return query.value(column).toString(); };
        records.emplace_back(query.value(0).toLongLong(), TaxonRecord{{text(1), text(2)}, text(3), text(4)});
    }
    return records;
}

void IndexFile::narrowTo(const std::optional<std::vector<qint64>>& taxa, SightingScope scope) {
    if (scope != SightingScope::All) {
        m_sightingsQuery = QStringLiteral("SELECT NULL, packed FROM extracts WHERE file = ? AND scope = %1")
                               .arg(static_cast<int>(scope));
        return;
    }
    m_sightingsQuery = "SELECT taxon, packed FROM sightings WHERE file = ?";
    if (taxa) {
        QStringList keys;
        for (const qint64 key : *taxa) {
            keys << QString::number(key);
        }
        m_sightingsQuery += QStringLiteral(" AND taxon IN (%1)").arg(keys.join(','));
    }
}

void IndexFile::visitSightings(qint64 file, const std::function<void(qint64, const Sighting&)>& visit) {
    for (QSqlQuery& query = m_connection->run(m_sightingsQuery, {file}); m_connection->next(query);) {
        const bool keyed = query.isNull(0);
        qint64 key = query.value(0).toLongLong();
        const QByteArray bytes = query.value(1).toByteArray();
        const std::size_t size = sizeof(PackedSighting) + (keyed ? sizeof key : 0);
        for (QByteArrayView rest = bytes; std::cmp_greater_equal(rest.size(), size);) {
            if (keyed) {
                takeBytesOf(rest, key);
            }
            PackedSighting packed{};
            takeBytesOf(rest, packed);
            visit(key, {static_cast<int>(packed.library), 0, static_cast<qint64>(packed.reads),
                        static_cast<background::TestResult>(packed.result), static_cast<run::Standing>(packed.decision),
                        static_cast<specimen::Answer>(packed.answer)});
        }
    }
}

} // namespace decant::history
