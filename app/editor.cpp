#include "editor.h"

#include "theme/theme.h"
#include "window/main_window.h"

#include <QApplication>

namespace terrace {

int runEditor(int argc, char** argv)
{
    const QApplication application(argc, argv);
    applyTheme();
    MainWindow window;
    window.show();
    window.openFiles(QApplication::arguments().mid(1));
    return QApplication::exec();
}

} // namespace terrace
