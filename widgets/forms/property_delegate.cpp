#include "forms/property_delegate.h"

#include "theme/theme.h"

#include <QColorDialog>
#include <QComboBox>
#include <QFileDialog>
#include <QKeyEvent>
#include <QLineEdit>

namespace terrace {

PropertyDelegate::PropertyDelegate(PropertyTree* tree)
    : QStyledItemDelegate(tree)
    , m_tree(tree)
{
}

QWidget* PropertyDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex& index) const
{
    const MergedProperty& property = *m_tree->propertyAt(PropertyTree::pathOf(index));
    if (index.column() == PropertyTree::Type)
        return makeTypeBox(parent, property);
    const MergedProperty* holder = m_tree->propertyAt(PropertyTree::pathOf(index.parent()));
    if (index.column() == PropertyTree::Name ? holder && holder->type == "list" : property.type == "list")
        return nullptr;
    auto* box = new QLineEdit(parent);
    box->setMaxLength(std::numeric_limits<int>::max());
    if (index.column() == PropertyTree::Name) {
        box->setText(QString::fromStdString(property.key));
    } else if (property.type == "class") {
        box->setPlaceholderText(PropertyTree::tr("class name"));
        box->setText(QString::fromStdString(property.customType));
    } else if (!property.mixedValue) {
        box->setText(QString::fromStdString(property.value));
    }
    if (index.column() == PropertyTree::Value && property.type == "object")
        box->setPlaceholderText(PropertyTree::tr("its id"));
    if (index.column() == PropertyTree::Value && (property.type == "file" || property.type == "color"))
        addChooser(box, PropertyTree::pathOf(index), property.type == "file");
    return box;
}

QSize PropertyDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    return {QStyledItemDelegate::sizeHint(option, index).width(), m_tree->rowPitch()};
}

void PropertyDelegate::setModelData(QWidget* editor, QAbstractItemModel*, const QModelIndex& index) const
{
    const auto column = static_cast<PropertyTree::Column>(index.column());
    if (const auto* types = qobject_cast<QComboBox*>(editor); types && types->currentIndex() >= 0)
        emit m_tree->entered(PropertyTree::pathOf(index), column, types->currentData().toString());
    if (auto* box = qobject_cast<QLineEdit*>(editor); box && box->isModified()) {
        box->setModified(false);
        emit m_tree->entered(PropertyTree::pathOf(index), column, box->text());
    }
}

bool PropertyDelegate::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && PropertyTree::claims(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Tab && key != Qt::Key_Backtab)
        return QStyledItemDelegate::eventFilter(watched, event);

    // Enter stops here: the window would take it as the end of typing, and give the next keys to the tools.
    auto* editor = static_cast<QWidget*>(watched);
    m_tree->m_isRefused = false;
    emit commitData(editor);
    if (auto* box = qobject_cast<QLineEdit*>(editor); box && m_tree->m_isRefused) {
        box->setModified(true);
        box->selectAll();
        return true;
    }
    emit closeEditor(editor, NoHint);
    if (key == Qt::Key_Backtab)
        m_tree->startEditing(m_tree->currentPath(), PropertyTree::Name);
    else if (m_tree->currentColumn() != PropertyTree::Value)
        m_tree->startEditing(m_tree->currentPath(), PropertyTree::Value);
    return true;
}

QWidget* PropertyDelegate::makeTypeBox(QWidget* parent, const MergedProperty& property) const
{
    auto* types = new QComboBox(parent);
    for (const auto& [type, title] : propertyTypes())
        types->addItem(title, type);
    types->setCurrentIndex(property.mixedType ? -1 : types->findData(QString::fromStdString(property.type)));
    types->view()->setMinimumWidth(types->sizeHint().width());
    connect(types, &QComboBox::activated, m_tree, [tree = m_tree, types] {
        tree->commitData(types);
        tree->closeEditor(types, NoHint);
    });
    return types;
}

void PropertyDelegate::addChooser(QLineEdit* box, const PropertyPath& path, bool file) const
{
    QAction* choose = box->addAction(icon(file ? "open" : "fill"), QLineEdit::TrailingPosition);
    choose->setText(PropertyTree::tr("Choose…"));
    // Queued: the dialog takes the focus, and that ends the editor.
    connect(
        choose, &QAction::triggered, m_tree,
        [tree = m_tree, path, file, start = box->text()] {
            if (file) {
                if (const QString name = QFileDialog::getOpenFileName(tree, {}, start); !name.isEmpty())
                    emit tree->entered(path, PropertyTree::Value, name);
            } else if (const QColor colour = QColorDialog::getColor(start, tree, {}, QColorDialog::ShowAlphaChannel);
                       colour.isValid()) {
                emit tree->entered(path, PropertyTree::Value, colour.name(QColor::HexArgb));
            }
        },
        Qt::QueuedConnection);
}

} // namespace terrace
