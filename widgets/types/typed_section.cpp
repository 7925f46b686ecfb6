#include "types/typed_section.h"

#include "types/value_rows.h"

#include <QFileInfo>
#include <QVBoxLayout>

namespace terrace {
namespace {

struct TypedOwners {
    /// Those of each owner.
    std::function<std::vector<Values>(const Scene&, const Selection&)> values;
    /// Resets the value if it is given none.
    std::function<void(Scene&, const Selection&, const PropertyPath&, const Property*)> write;
};

template <typename Owner>
Values valuesOfAny(const Scene& scene, const Owner& owner)
{
    if constexpr (std::is_same_v<Owner, Scene>)
        return valuesOf(scene);
    else
        return valuesOf(scene, owner);
}

template <typename Owner>
TypedOwners typedOwners(const Owners<Owner>& owners)
{
    const auto values = [owners](const Scene& scene, const Selection& selection) {
        std::vector<Values> all;
        const std::vector<const Owner*> found = owners.find(scene, selection);
        const std::set<std::string> names =
            scene.types->isEmpty() ? std::set<std::string>() : commonFieldNames(scene, found);
        for (const Owner* owner : names.empty() ? std::vector<const Owner*>() : found) {
            std::erase_if(all.emplace_back(valuesOfAny(scene, *owner)),
                          [&](const Value& value) { return !names.contains(value.property.name); });
        }
        return all;
    };
    const auto write = [owners](Scene& scene, const Selection& selection, const PropertyPath& path,
                                const Property* value) {
        if constexpr (std::is_same_v<Owner, Prop>) {
            for (const int id : selection.propIds)
                value ? setValue(scene, id, path, *value) : resetValue(scene, id, path);
        } else {
            owners.edit(scene, selection, [&](Owner& owner) {
                value ? setValue(owner.properties, valuesOfAny(scene, owner), path, *value)
                      : resetValue(owner.properties, path);
            });
        }
    };
    return {values, write};
}

TypedOwners typedOwnersOf(Subject subject)
{
    switch (subject) {
    case Subject::Scene:
        return typedOwners(theScene());
    case Subject::Layer:
        return typedOwners(theCurrentLayer());
    case Subject::Tileset:
        return typedOwners(theCurrentTileset());
    case Subject::Tiles:
        return typedOwners(theSelectedTiles());
    case Subject::Props:
        break;
    }
    return typedOwners(theSelectedProps());
}

class TypedForm final : public Form {
public:
    explicit TypedForm(const TypedOwners& owners)
        : m_owners(owners)
        , m_rows(new ValueRows(true,
                               [owners](Scene& scene, const Selection& selection, const PropertyPath& path,
                                        const Property& value) { owners.write(scene, selection, path, &value); }))
    {
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addWidget(m_rows);
        connect(m_rows, &ValueRows::previewed, this, [this](const PropertyPath& path, const Property& value) {
            if (isCurrent())
                document()->preview(writing(path, &value));
        });
        connect(m_rows, &ValueRows::committed, this, [this](const PropertyPath& path, const Property& value) {
            edit(ValueRows::tr("Change “%1”"), path, &value);
        });
        connect(m_rows, &ValueRows::resetRequested, this,
                [this](const PropertyPath& path) { edit(ValueRows::tr("Reset “%1”"), path, nullptr); });
        connect(m_rows, &ValueRows::cancelled, this, [this] { document() ? document()->dropDraft() : void(); });
    }

private:
    Document::Change writing(const PropertyPath& path, const Property* value) const
    {
        return [this, path, value](Scene& scene) { m_owners.write(scene, document()->selection(), path, value); };
    }

    void edit(const QString& name, const PropertyPath& path, const Property* value)
    {
        if (!isCurrent())
            return;
        document()->edit(name.arg(QString::fromStdString(path.front())), writing(path, value));
        refresh();
    }

    void refresh() override
    {
        const std::vector<Values> all = m_owners.values(document()->scene(), document()->selection());
        Values shown = all.empty() ? Values() : all.front();
        std::set<PropertyPath> mixed;
        forEachValue(shown, [&](const Value& value, const PropertyPath& path) {
            if (std::ranges::any_of(all, [&](const Values& others) {
                    const Value* other = findValue(others, path);
                    return !other || other->property != value.property;
                }))
                mixed.insert(path);
        });
        for (Value& value : shown) {
            value.overridden = std::ranges::any_of(
                all, [&](const Values& others) { return findValue(others, {value.property.name})->overridden; });
        }
        const QString path = document()->path();
        m_rows->showValues(
            std::move(shown), mixed,
            {document()->scene().types, document(), path.isEmpty() ? path : QFileInfo(path).absolutePath()});
    }

    void abandonInput() override { m_rows->abandonInput(); }

    TypedOwners m_owners;
    ValueRows* m_rows;
};

} // namespace

void addTypedSection(SectionPanel& panel, Subject subject)
{
    const TypedOwners owners = typedOwnersOf(subject);
    const auto hasFields = [owners](const Document& document) {
        return !owners.values(document.scene(), document.selection()).empty();
    };
    panel.addSection({SectionPanel::tr("Fields"), inspecting(subject, hasFields), {new TypedForm(owners)}});
}

} // namespace terrace
