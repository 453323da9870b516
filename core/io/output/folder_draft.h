#pragma once

#include <QMap>
#include <QStringList>

#include <functional>
#include <memory>
#include <mutex>

class QLockFile;
class QTemporaryDir;

namespace decant::io {

/// Files that belong together in one folder.
struct FolderPlan {
    QString folder;

    /// Every file that the set is in charge of. One that is not written this time is removed.
    QStringList paths;

    /// A word for the kind of set, such as "reports". The files that the last set of this kind left in the folder are
    /// removed too, unless somebody has changed them. With none, only `paths` are touched.
    QString kind;
};

/// The existing files that the plan would replace or may remove.
[[nodiscard]] QStringList filesAtStake(const FolderPlan& plan);

/// A set of files, written in a hidden folder and then put in place of the earlier set, whole or not at all.
/// Other files in the folder are left alone. Every function throws InputError.
class FolderDraft {
public:
    /// Refuses a plan that would replace one of `inputs`, and never removes one.
    FolderDraft(FolderPlan plan, QStringList inputs);
    ~FolderDraft();

    /// Calls `write` with the place that stands for `path`, one of the plan's. Safe on several threads at once.
    void write(const QString& path, const std::function<void(const QString& draft)>& write);

    /// All of the earlier set leaves before any of the new comes, so that even a crash leaves no mixture of the two.
    void commit();

private:
    /// Makes the hidden folder, unless that is done. An error names `path`.
    void begin(const QString& path);

    [[nodiscard]] QString nameOf(const QString& path) const;
    [[nodiscard]] QStringList namesToRemove() const;

    FolderPlan m_plan;
    QStringList m_inputs;
    std::unique_ptr<QTemporaryDir> m_hidden;
    std::unique_ptr<QLockFile> m_inUse;
    std::mutex m_mutex;
    QMap<QString, QString> m_written; ///< Each file's size and checksum, by its name within the folder.
};

} // namespace decant::io
