#pragma once

#include "types/value_input.h"

#include <set>

class QGridLayout;
class QLabel;

namespace terrace {

/// Labelled inputs for values and their members. What is overridden is bold, and has a button that resets it.
class ValueRows final : public QWidget {
    Q_OBJECT

public:
    using PickWriter = std::function<void(Scene&, const Selection&, const PropertyPath&, const Property&)>;

    /// Without `namesRoots`, only members have labels.
    explicit ValueRows(bool namesRoots = true, PickWriter pickWriter = {});

    /// Keeps the inputs, and what is typed in them, unless the values have another shape. `mixed` are those in which
    /// the selected things differ.
    void showValues(Values values, const std::set<PropertyPath>& mixed, const ValueContext& context);
    void abandonInput();

signals:
    void previewed(const terrace::PropertyPath& path, const terrace::Property& value);
    void committed(const terrace::PropertyPath& path, const terrace::Property& value);
    void cancelled();
    void resetRequested(const terrace::PropertyPath& path);

private:
    struct Row {
        PropertyPath path;
        ValueKind kind;
        QLabel* label = nullptr;
        ValueInput* input = nullptr;
        QWidget* reset = nullptr;
    };

    void focusOn(const PropertyPath& path);
    void rebuild(const std::vector<Row>& wanted);
    void addRow(Row row, QGridLayout& grid);
    QWidget* makeButton(const char* name, const char* picture, const QString& text, const std::function<void()>& run);

    bool m_namesRoots;
    PickWriter m_pickWriter;
    Values m_values;
    ValueContext m_context;
    QWidget* m_sheet = nullptr;
    std::vector<Row> m_rows;
};

} // namespace terrace
