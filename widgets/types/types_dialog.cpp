#include "types/types_dialog.h"

#include "edit/types.h"
#include "forms/form.h"
#include "theme/theme.h"
#include "types/enum_page.h"
#include "types/type_icons.h"
#include "types/type_page.h"

#include <QFileInfo>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace terrace {

TypesDialog::TypesDialog(Document& document, QWidget* parent)
    : FormDialog(tr("Types"), tr("OK"), parent)
    , m_document(document)
    , m_draft(*document.committed().types)
    , m_list(new QListWidget)
    , m_sides(new QHBoxLayout)
{
    m_list->setObjectName("typeList");
    m_list->setAccessibleName(tr("Types and enums"));
    m_list->setIconSize({28, 28});
    m_list->setFixedWidth(12 * fontMetrics().height());
    auto* left = new QVBoxLayout;
    left->addWidget(m_list, 1);
    const auto addButton = [&](const char* name, const char* picture, const QString& text,
                               const std::function<void()>& run) {
        auto* button = new QPushButton(icon(picture), text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [run] {
            finishTyping();
            run();
        });
        left->addWidget(button);
    };
    addButton("addType", "add", tr("New &Type"), [this] { showType(m_draft.addType(tr("Type").toStdString()).name); });
    addButton("addEnum", "add", tr("New &Enum"), [this] { showType(m_draft.addEnum(tr("Enum").toStdString()).name); });
    addButton("removeType", "delete", tr("&Delete"), [this] {
        const std::string name = shownName();
        delete std::exchange(m_page, nullptr);
        m_draft.remove(name);
        showType({});
        setOutcome(tr("Its things stay on their maps, with the values that they set themselves."));
    });
    m_sides->setSpacing(16);
    m_sides->addLayout(left);
    content()->addLayout(m_sides);
    resize(62 * fontMetrics().height(), 40 * fontMetrics().height());

    connect(m_list, &QListWidget::currentRowChanged, this, &TypesDialog::showPage);
    showType({});
}

void TypesDialog::addType()
{
    const Selection& selection = m_document.selection();
    TileRef tile;
    if (selection.subject == Selection::Subject::Props)
        tile = m_document.scene().prop(selection.propIds.front())->tile;
    else if (selection.subject == Selection::Subject::Tiles)
        tile = TileRef::of(selection.tilesetId, selection.tileIds.front());
    ThingType& type = m_draft.addType(tr("Type").toStdString());
    type.picture = typePictureOf(m_document.scene(), tile);
    showType(type.name);
}

std::string TypesDialog::shownName() const
{
    return m_list->currentItem() ? m_list->currentItem()->text().toStdString() : std::string();
}

void TypesDialog::listTypes()
{
    const QSignalBlocker blocker(m_list);
    const TypeBook& book = m_draft.book();
    // Items are kept, since a click on one may be what has ended a rename.
    while (m_list->count() > std::ssize(book.types) + std::ssize(book.enums))
        delete m_list->takeItem(m_list->count() - 1);
    int row = 0;
    const auto list = [&](const std::string& name, const QIcon& picture) {
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(QString::fromStdString(name));
        item->setIcon(picture);
        ++row;
    };
    for (const ThingType& type : book.types)
        list(type.name, iconOfType(type, *m_document.art()));
    for (const EnumType& type : book.enums)
        list(type.name, icon("note"));
}

void TypesDialog::showType(const std::string& name)
{
    listTypes();
    const QList<QListWidgetItem*> found = m_list->findItems(QString::fromStdString(name), Qt::MatchExactly);
    {
        const QSignalBlocker blocker(m_list);
        m_list->setCurrentItem(found.value(0, m_list->item(0)));
    }
    showPage();
    m_page->setFocus();
}

void TypesDialog::showPage()
{
    delete m_page;
    const std::string name = shownName();
    const auto follow = [this]<typename Page>(Page* page) {
        connect(page, &Page::relabelled, this, &TypesDialog::listTypes);
        connect(page, &Page::refused, this, [this](const QString& why) { setOutcome(why); });
        return page;
    };
    const std::string& project = m_draft.book().sourcePath;
    const QString file = project.empty() ? m_document.path() : QString::fromStdString(project);
    if (m_draft.book().type(name))
        m_page = follow(
            new TypePage(m_draft, name, m_document.stage(), file.isEmpty() ? file : QFileInfo(file).absolutePath()));
    else if (m_draft.book().enumType(name))
        m_page = follow(new EnumPage(m_draft, name));
    else
        m_page = makeHint(tr("A type, such as Chest or Door, gives all its things one picture and the same fields."));
    m_sides->addWidget(m_page, 1);
    setOutcome(project.empty() ? tr("These types belong to this scene. In a project, all maps share them.")
                               : tr("All maps of %1 share these types.").arg(QFileInfo(file).completeBaseName()));
}

void TypesDialog::keyPressEvent(QKeyEvent* event)
{
    // Enter ends the typing in a box; it would be too easy to close the dialog halfway through a type.
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && event->modifiers().testFlag(Qt::ControlModifier))
        accept();
    else if (!isEnter)
        FormDialog::keyPressEvent(event);
}

void TypesDialog::accept()
{
    finishTyping();
    m_document.edit(
        tr("Change types"), [this](Scene& scene) { m_draft.applyTo(scene); }, m_draft.renames());
    FormDialog::accept();
}

} // namespace terrace
