#include "forms/picker.h"

#include <QWidget>

namespace terrace {

Picker* Picker::of(const QWidget& widget)
{
    // A floating dock is a window of its own, but keeps its parent.
    for (const QObject* each = &widget; each; each = each->parent()) {
        if (auto* picker = each->findChild<Picker*>(QString(), Qt::FindDirectChildrenOnly))
            return picker;
    }
    return nullptr;
}

LinkTarget targetFor(const QWidget& form, const Document& document, const Reference& reference)
{
    if (Picker* picker = Picker::of(form))
        return picker->targets().find(document, reference);
    if (reference.map.empty())
        return targetIn(document.scene(), reference.propId);
    return {LinkTarget::State::Reading, '#' + QString::number(reference.propId),
            mapTitle(QString::fromStdString(reference.map))};
}

QString pathText(const PropertyPath& path)
{
    QStringList steps;
    for (const std::string& step : path)
        steps << QString::fromStdString(step);
    return steps.join(" › ");
}

} // namespace terrace
