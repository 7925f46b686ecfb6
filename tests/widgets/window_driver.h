#pragma once

#include "session/document.h"
#include "window/main_window.h"

#include <QDialogButtonBox>
#include <QSet>
#include <QTemporaryDir>

#include <deque>

namespace terrace {
class Canvas;
}

namespace terrace::test {

/// A main window with a scratch folder and fresh settings, worked by mouse and keys as a user would.
class WindowDriver : public QObject {
public:
    using Answer = std::function<void(QWidget& dialog)>;

    WindowDriver();
    ~WindowDriver() override;

    MainWindow& window() { return *m_window; }
    Document& document();
    Canvas& canvas();
    /// In the scratch folder.
    QString path(const QString& name) const { return m_folder.filePath(name); }

    /// Sends keys such as "Ctrl+S" to whatever has the focus.
    void press(const char* keys);
    /// Opens the menu that holds the action, and clicks it.
    void chooseFromMenu(const char* actionId);
    void clickCell(Cell cell);
    void dragCells(Cell from, Cell to);
    void clickTile(int tileId);
    void clickDockTab(const QString& title);
    /// On the middle of `target`, or of the window.
    void dropFiles(const QStringList& paths, const QWidget* target = nullptr);

    /// Queues what to do with the next dialog. A dialog that has no answer, or an answer left over, fails the test.
    void expect(Answer answer) { m_answers.push_back(std::move(answer)); }
    /// For a file dialog, or one with a PathEdit.
    void expectPathDialog(const QString& typed);
    void expectMessage(const QString& containing, QDialogButtonBox::StandardButton button);

private:
    void answerDialogs();
    void activate();

    QTemporaryDir m_folder;
    std::unique_ptr<MainWindow> m_window;
    std::deque<Answer> m_answers;
    QSet<const QObject*> m_answered;
};

/// Replaces the text of a field by keys.
void typeInto(QWidget* field, const QString& text);
void clickButton(QWidget& dialog, QDialogButtonBox::StandardButton button);

} // namespace terrace::test
