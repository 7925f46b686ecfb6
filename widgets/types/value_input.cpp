#include "types/value_input.h"

#include "edit/properties.h"
#include "forms/form.h"
#include "forms/link_field.h"
#include "model/references.h"
#include "model/value_text.h"
#include "theme/theme.h"

#include <QDir>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace terrace {
namespace {

FieldInfo infoFor(const Value& value, const char* name)
{
    FieldInfo info{.key = name, .label = name, .kind = FieldKind::Text};
    if (value.kind == ValueKind::Flag) {
        info.kind = FieldKind::Flag;
    } else if (value.kind == ValueKind::Colour) {
        info.kind = FieldKind::Colour;
        info.optional = true;
    } else if (value.kind != ValueKind::Text && value.kind != ValueKind::File) {
        const TypeField limits = value.field ? *value.field : TypeField();
        Range& range = info.range;
        range.minimum = limits.minimum.value_or(value.kind == ValueKind::Radius ? 0 : range.minimum);
        range.maximum = std::max(range.minimum, limits.maximum.value_or(range.maximum));
        info.kind = value.kind == ValueKind::Whole ? FieldKind::Whole : FieldKind::Number;
        if (info.kind == FieldKind::Number)
            range.step = range.maximum - range.minimum <= 1 ? 0.01 : 0.1;
    }
    return info;
}

} // namespace

ValueInput::ValueInput(const Value& value, const QString& name, const ValueContext& context, QWidget* label)
    : m_kind(value.kind)
    , m_blank{.type = value.property.type, .customType = value.property.customType}
    , m_context(context)
    , m_name(name.toStdString())
{
    const bool isPicked = m_kind == ValueKind::Cell || m_kind == ValueKind::Route || m_kind == ValueKind::Reference;
    QWidget* input = nullptr;
    if (isPicked && context.document) {
        auto* field = new LinkField(m_kind, name);
        m_show = [field, document = QPointer(context.document)](const Property* shown) {
            field->showValue(document, shown);
        };
        input = field;
    } else if (isPicked) {
        input = makeNote(tr("Picked on the map"));
    } else if (const EnumType* type =
                   m_kind == ValueKind::Enum ? context.book->enumType(m_blank.customType) : nullptr) {
        input = makeChoices(*type);
    } else {
        input = makeFieldEditor(value, label);
    }
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(input);
    setFocusProxy(input);
}

QWidget* ValueInput::makeFieldEditor(const Value& value, QWidget* label)
{
    m_editor = makeEditor(infoFor(m_kind == ValueKind::Enum ? Value() : value, m_name.c_str()));
    if (label)
        m_editor->setDragHandle(label);
    connect(m_editor, &FieldEditor::previewed, this,
            [this](const FieldValue& tried) { emit previewed(propertyOf(tried)); });
    connect(m_editor, &FieldEditor::committed, this,
            [this](const FieldValue& given) { emit committed(propertyOf(given)); });
    connect(m_editor, &FieldEditor::cancelled, this, &ValueInput::cancelled);
    if (m_kind == ValueKind::File) {
        QAction* browse = m_editor->findChild<QLineEdit*>()->addAction(icon("open"), QLineEdit::TrailingPosition);
        browse->setText(tr("Choose…"));
        connect(browse, &QAction::triggered, this, [this] {
            if (const QString path = QFileDialog::getOpenFileName(this, {}, m_context.folder); !path.isEmpty())
                emit committed(propertyOf(path.toStdString()));
        });
    }
    m_show = [this](const Property* shown) {
        FieldValue held = shown ? shown->value : std::string();
        if (const FieldKind kind = m_editor->info().kind; kind == FieldKind::Flag)
            held = shown && shown->value == "true";
        else if (kind == FieldKind::Whole || kind == FieldKind::Number)
            held = shown ? numberIn(*shown).value_or(0) : 0;
        else if (m_kind == ValueKind::File && shown && QDir::isAbsolutePath(shown->value.c_str())
                 && !m_context.folder.isEmpty())
            held = QDir(m_context.folder).relativeFilePath(QString::fromStdString(shown->value)).toStdString();
        m_editor->setState({held, !shown});
    };
    return m_editor;
}

QWidget* ValueInput::makeChoices(const EnumType& type)
{
    auto* button = new QPushButton;
    button->setObjectName(QString::fromStdString(m_name));
    button->setAccessibleName(button->objectName());
    button->setAutoDefault(false);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setMenu(new QMenu(button));
    for (int place = 0; place < std::ssize(type.values); ++place) {
        QAction* choice = button->menu()->addAction(QString::fromStdString(type.values[place]).replace('&', "&&"));
        choice->setCheckable(true);
        connect(choice, &QAction::triggered, this, [this, type, place, button] {
            std::vector<int> places;
            for (int each = 0; each < std::ssize(type.values); ++each) {
                if (type.isFlags ? button->menu()->actions()[each]->isChecked() : each == place)
                    places.push_back(each);
            }
            Property chosen = m_blank;
            chosen.value = storedChoice(type, places);
            emit committed(chosen);
        });
    }
    m_show = [type, button](const Property* shown) {
        const std::optional<std::vector<int>> places = shown ? chosenValues(type, shown->value) : std::nullopt;
        QStringList names;
        for (int place = 0; QAction * choice : button->menu()->actions()) {
            choice->setChecked(places && std::ranges::count(*places, place) > 0);
            names << (choice->isChecked() ? QStringList{choice->text()} : QStringList());
            ++place;
        }
        button->setText(!shown                ? tr("mixed")
                            : !places         ? QString::fromStdString(shown->value).replace('&', "&&")
                            : names.isEmpty() ? tr("none")
                                              : names.join(", "));
    };
    return button;
}

Property ValueInput::propertyOf(const FieldValue& value) const
{
    Property property = m_blank;
    const std::string text = propertyTextOf(value);
    property.value = propertyValue(property.type, text).value_or(text);
    if (const QString file = QDir::fromNativeSeparators(QString::fromStdString(text).trimmed());
        m_kind == ValueKind::File && !file.isEmpty() && !file.contains("://"))
        property.value = QDir::cleanPath(QDir(m_context.folder).absoluteFilePath(file)).toStdString();
    return property;
}

void ValueInput::showValue(const Property* value)
{
    if (m_show)
        m_show(value);
}

void ValueInput::abandonInput()
{
    if (m_editor)
        m_editor->abandonInput();
}

void ValueInput::setPickWriter(std::function<void(Scene&, const Selection&, const Property&)> writer)
{
    if (auto* field = findChild<LinkField*>())
        field->setWriter(std::move(writer));
}

} // namespace terrace
