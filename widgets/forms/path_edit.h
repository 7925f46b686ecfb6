#pragma once

#include <QWidget>

#include <functional>

class QLineEdit;

namespace terrace {

/// A path to type, with a button to browse for it.
class PathEdit : public QWidget {
    Q_OBJECT

public:
    /// Gets the present path and gives another, or nothing.
    using Browse = std::function<QString(const QString&)>;

    /// A relative path that is typed counts from the folder that holds `path`.
    PathEdit(const QString& label, const QString& path, const Browse& browse);

    /// Absolute, or empty.
    QString path() const;

signals:
    void changed();

private:
    QString m_base;
    QLineEdit* m_text;
};

} // namespace terrace
