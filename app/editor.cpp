#include "editor.h"

#include <QApplication>

namespace terrace {

int runEditor(int argc, char** argv)
{
    const QApplication application(argc, argv);
    return QApplication::exec();
}

} // namespace terrace
