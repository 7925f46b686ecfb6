#pragma once

#include <QString>

class QWidget;

namespace terrace {

/// Both texts are shown as they are, never as markup.
void showError(QWidget* parent, const QString& headline, const QString& detail);

/// Whether the user chose the button that says `consent`, rather than Cancel.
bool confirm(QWidget* parent, const QString& question, const QString& detail, const QString& consent);

enum class UnsavedWork { Save, Discard, Cancel };
UnsavedWork askAboutUnsavedWork(QWidget* parent, const QString& title);

void showAbout(QWidget* parent);

} // namespace terrace
