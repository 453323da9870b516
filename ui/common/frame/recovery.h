#pragma once

#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include <functional>
#include <memory>

class QLockFile;

namespace decant::ui {

/// Keeps a copy of unsaved work in the user's own data folder, until the work is saved or discarded.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// Makes the file of the work as it stands. It is called on a worker thread.
    using Snapshot = std::function<QByteArray()>;

    /// `suffix` is that of the files that it keeps, such as "decant".
    explicit Recovery(QString suffix, QObject* parent = nullptr);
    ~Recovery() override;

    /// Writes the copy shortly. Changes in quick succession are written once.
    void keep(Snapshot snapshot);

    /// Likewise writes a small file of later changes, at supplementOf the copy.
    void supplement(Snapshot snapshot);

    [[nodiscard]] static QString supplementOf(const QString& copy) { return copy + ".later"; }

    /// Deletes the copy and its supplement.
    void discard();

    /// Takes over a copy that abandoned() listed, so that it is updated and deleted as this one's own.
    void adopt(const QString& path);

    /// The copies with this suffix whose program is no longer running.
    [[nodiscard]] static QStringList abandoned(const QString& suffix);

Q_SIGNALS:
    void failed(const QString& message);

private:
    void claim(const QString& path);
    void write();

    QString m_suffix;
    QString m_path;
    std::shared_ptr<QLockFile> m_lock;
    Snapshot m_pending;
    Snapshot m_pendingSupplement;
    QTimer m_delay;
    QThreadPool m_writer;
};

} // namespace decant::ui
