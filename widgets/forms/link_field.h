#pragma once

#include "session/selection.h"

#include <QPointer>
#include <QWidget>

class QLabel;
class QPushButton;
class QToolButton;

namespace terrace {

class Document;

/// Shows a reference, a cell or a route in words, with buttons to pick it on the canvas, go to it and clear it.
class LinkField : public QWidget {
    Q_OBJECT

public:
    using Writer = std::function<void(Scene&, const Selection&, const Property& value)>;

    /// `name` is what the user calls the field.
    LinkField(ValueKind kind, const QString& name, QWidget* parent = nullptr);

    /// With `shown`, the name stands before the words.
    void setName(const QString& name, bool shown = false);
    /// With a writer, the field makes its own undo steps and emits nothing. A pick keeps the writer that it began with.
    void setWriter(Writer writer) { m_writer = std::move(writer); }
    /// With a path, a pick for props writes its value there itself, and so needn't be outlived by this widget.
    void setPath(PropertyPath path) { m_path = std::move(path); }
    /// `value` is null where the selected things differ.
    void showValue(Document* document, const Property* value);

signals:
    /// The document is current again, and has the selection that it had. The value has no name.
    void entered(const terrace::Property& value);

private:
    void showEvent(QShowEvent* event) override;
    void refresh();
    void pick();
    void clear();

    ValueKind m_kind;
    QString m_name;
    bool m_showsName = false;
    PropertyPath m_path;
    Writer m_writer;
    QPointer<Document> m_document;
    std::optional<Property> m_value;
    QLabel* m_words;
    QPushButton* m_pick;
    QToolButton* m_goTo;
    QToolButton* m_clear;
};

} // namespace terrace
