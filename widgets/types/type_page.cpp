#include "types/type_page.h"

#include "edit/types.h"
#include "forms/field_editor.h"
#include "forms/form.h"
#include "model/fields.h"
#include "model/inherited.h"
#include "theme/theme.h"
#include "types/field_row.h"
#include "types/picture_chooser.h"
#include "types/type_icons.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace terrace {

TypePage::TypePage(TypeDraft& draft, std::string name, std::shared_ptr<const Stage> stage, QString folder)
    : m_draft(draft)
    , m_name(std::move(name))
    , m_stage(std::move(stage))
    , m_folder(std::move(folder))
    , m_fields(new QScrollArea)
{
    auto* nameBox = new QLineEdit(QString::fromStdString(m_name));
    nameBox->setObjectName("typeName");
    nameBox->selectAll();
    setFocusProxy(nameBox);
    connect(nameBox, &QLineEdit::editingFinished, this, [this, nameBox] {
        const std::string typed = nameBox->text().trimmed().toStdString();
        if (typed == m_name)
            return;
        if (m_draft.rename({TypeRename::Kind::Type, {}, m_name, typed}))
            m_name = typed;
        else
            emit refused(tr("A type needs a name that no other type or enum has."));
        nameBox->setText(QString::fromStdString(m_name));
        emit relabelled();
    });

    auto* form = new QFormLayout;
    form->setSpacing(8);
    form->addRow(tr("&Name"), nameBox);
    form->addRow(tr("Look"), makeLookRow());
    form->addRow(tr("Solid"), makeSolidRow());
    form->addRow(tr("Use"), makeUseRow());

    auto* add = new QPushButton(icon("add"), tr("Add &Field"));
    add->setObjectName("addField");
    add->setAutoDefault(false);
    connect(add, &QPushButton::clicked, this, [this] {
        finishTyping();
        showFields(QString::fromStdString(m_draft.addField(m_name, "field").name));
    });
    m_fields->setWidgetResizable(true);
    m_fields->setFocusPolicy(Qt::NoFocus);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addLayout(form);
    column->addWidget(m_fields, 1);
    column->addWidget(add, 0, Qt::AlignLeft);
    showLook();
    showFields();
}

QLayout* TypePage::makeLookRow()
{
    auto* picture = new QPushButton(tr("&Picture…"));
    picture->setObjectName("typePicture");
    picture->setAutoDefault(false);
    picture->setIconSize({40, 40});
    connect(picture, &QPushButton::clicked, this, [this] {
        if (PictureChooser chooser(m_stage, this); chooser.exec() == QDialog::Accepted)
            type().picture = typePictureOf(m_stage->scene(), chooser.tile());
        showLook();
    });
    auto* clear = new QToolButton;
    clear->setIcon(icon("close"));
    clear->setAutoRaise(true);
    clear->setToolTip(tr("Use an icon instead of a picture"));
    clear->setAccessibleName(clear->toolTip());
    connect(clear, &QToolButton::clicked, this, [this] {
        type().picture.reset();
        showLook();
    });

    auto* icons = new QComboBox;
    icons->setAccessibleName(tr("Icon"));
    icons->setToolTip(tr("Stands for it in the editor. Games don't show it."));
    icons->addItem(tr("No icon"), QString());
    for (const char* each :
         {"actor", "link", "lock", "note", "eye", "warning", "check", "play", "ring", "path", "fog", "settings"})
        icons->addItem(icon(each), {}, each);
    icons->setCurrentIndex(std::max(0, icons->findData(QString::fromStdString(type().icon))));
    connect(icons, &QComboBox::activated, this, [this, icons] {
        type().icon = icons->currentData().toString().toStdString();
        showLook();
    });
    auto* area = new QCheckBox(tr("An area"));
    area->setToolTip(tr("Its things are rectangles, not points."));
    area->setChecked(type().isArea);
    connect(area, &QCheckBox::clicked, this, [this](bool on) { type().isArea = on; });

    FieldEditor* colour =
        makeEditor({.key = "typeColour", .label = translatable("Fields", "Colour"), .kind = FieldKind::Colour});
    colour->setFixedWidth(8 * fontMetrics().height());
    connect(colour, &FieldEditor::committed, this, [this](const FieldValue& value) {
        type().colour = parseColour(std::get<std::string>(value)).value_or(type().colour);
        showLook();
    });
    m_lookShowers.emplace_back([=, this] {
        picture->setIcon(iconOfType(type(), *m_stage->art()));
        colour->setState({toText(type().colour)});
        clear->setVisible(type().picture.has_value());
        icons->setHidden(type().picture.has_value());
        area->setHidden(type().picture.has_value());
    });

    auto* row = new QHBoxLayout;
    for (QWidget* part : std::array<QWidget*, 5>{picture, clear, icons, colour, area})
        row->addWidget(part);
    row->addStretch();
    return row;
}

QLayout* TypePage::makeSolidRow()
{
    auto* row = new QHBoxLayout;
    for (const Field<Prop>& field : propFields()) {
        const std::string_view property = field.property ? field.property : "";
        if (property != "footprintX" && property != "footprintY" && property != "solidHeight")
            continue;
        FieldEditor* editor = makeEditor(field);
        editor->setToolTip(plainTip(fieldText(field.help)));
        const auto show = [this, editor, &field] { editor->setState({field.get({.solid = solidOf(type())})}); };
        connect(editor, &FieldEditor::committed, this, [this, show, &field](const FieldValue& value) {
            Prop holder{.solid = solidOf(type())};
            field.set(holder, value);
            setSolid(type(), holder.solid);
            show();
        });
        show();
        row->addWidget(new QLabel(fieldText(field.label)));
        row->addWidget(editor, 1);
    }
    return row;
}

QLayout* TypePage::makeUseRow()
{
    auto* number = new QComboBox;
    number->setObjectName("onlyOne");
    number->setAccessibleName(tr("How many"));
    number->addItems({tr("Any number of them"), tr("Only one in a map"), tr("Only one in the project")});
    number->setCurrentIndex(static_cast<int>(type().onlyOne));
    connect(number, &QComboBox::activated, this, [this](int index) { type().onlyOne = static_cast<OnlyOne>(index); });
    auto* placeable = new QCheckBox(tr("Offer it in the Types panel"));
    placeable->setToolTip(tr("Clear this for a type that is only for tiles, layers or the fields of other types."));
    placeable->setChecked(type().isPlaceable);
    connect(placeable, &QCheckBox::clicked, this, [this](bool on) { type().isPlaceable = on; });
    auto* row = new QHBoxLayout;
    row->addWidget(number);
    row->addWidget(placeable, 1);
    return row;
}

void TypePage::showLook()
{
    for (const auto& show : m_lookShowers)
        show();
    emit relabelled();
}

void TypePage::showFields(const QString& newField)
{
    // One of its inputs may be what has asked for the change.
    if (QWidget* old = m_fields->takeWidget()) {
        qDeleteAll(old->findChildren<FieldRow*>());
        old->deleteLater();
    }
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    m_fields->setWidget(sheet);
    int line = 0;
    for (const TypeField& field : type().fields) {
        if (isSolidField(field))
            continue;
        auto* row = new FieldRow(m_draft, m_name, field.name, m_folder, *grid, ++line);
        connect(row, &FieldRow::refused, this, &TypePage::refused);
        connect(
            row, &FieldRow::reordered, this, [this] { showFields(); }, Qt::QueuedConnection);
        if (field.name != newField.toStdString())
            continue;
        QWidget* input = grid->itemAtPosition(line, 0)->widget();
        row->startNaming();
        QMetaObject::invokeMethod(
            input, [this, input] { m_fields->ensureWidgetVisible(input); }, Qt::QueuedConnection);
    }
    if (line > 0)
        FieldRow::addHeadings(*grid);
    else
        grid->addWidget(
            makeHint(tr("A field is a value that each thing of this type has, such as the gold in a chest.")));
    grid->setRowStretch(line + (line > 0 ? 1 : 0), 1);
}

} // namespace terrace
