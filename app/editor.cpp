#include "editor.h"

#include "english_plurals.h"
#include "theme/theme.h"
#include "window/main_window.h"

#include <QApplication>

namespace terrace {

int runEditor(int argc, char** argv)
{
    const QApplication application(argc, argv);
    EnglishPlurals plurals;
    QCoreApplication::installTranslator(&plurals);
    applyTheme();
    MainWindow window;
    window.show();
    window.openFiles(QApplication::arguments().mid(1));
    return QApplication::exec();
}

} // namespace terrace
