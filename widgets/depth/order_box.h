#pragma once

#include <QPointer>
#include <QWidget>

class QComboBox;

namespace terrace {

class Document;

/// Shows and sets the depth order of a scene.
class OrderBox : public QWidget {
    Q_OBJECT

public:
    explicit OrderBox(QWidget* parent = nullptr);

    void setDocument(Document* document);

private:
    void showOrder();

    QComboBox* m_choice;
    QPointer<Document> m_document;
};

} // namespace terrace
