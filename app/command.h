#pragma once

#include "projects/project_maps.h"

#include <QCommandLineParser>
#include <QCoreApplication>

namespace terrace {

enum ExitStatus { Done = 0, Failed = 1, WrongUsage = 2, ProblemsFound = 3 };

/// Ends a command early. The message goes to standard output if the status is `Done`, else to standard error.
struct CommandExit : std::exception {
    CommandExit(ExitStatus exitStatus, QString text)
        : status(exitStatus)
        , message(std::move(text))
    {
    }

    ExitStatus status;
    QString message;
};

/// The arguments of one command. Wrong ones throw CommandExit.
class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    CommandLine(QStringList words, const QString& summary);

    void addArgument(const QString& name, const QString& help);
    /// After the others; `argument` is empty if it isn't given.
    void addOptionalArgument(const QString& name, const QString& help);
    /// Sets the words after `--` aside, for `rest`.
    void takeRest();
    /// An option without `valueName` is a flag.
    void addOption(const QString& name, const QString& help, const QString& valueName = {});
    void addOrderOption();
    /// Call it once everything is declared. It also answers `--help`.
    void parse();

    QString argument(int index) const { return m_parser.positionalArguments().value(index); }
    const QStringList& rest() const { return m_rest; }
    bool has(const QString& option) const { return m_parser.isSet(option); }
    /// The option must be given.
    QString text(const QString& option) const;
    double number(const QString& option, double minimum, double maximum) const;
    int whole(const QString& option, int minimum, int maximum) const;
    /// Two whole numbers with `separator` between them.
    Point pair(const QString& option, QChar separator, int minimum, int maximum) const;
    /// The index of the option's value.
    int choice(const QString& option, const QStringList& values) const;

    /// Reads a scene, prints its warnings, and applies `--order`.
    std::unique_ptr<Stage> loadStage(const QString& path) const;
    /// The same for the maps of a project, its folder or a world; null if the path names none of those.
    std::unique_ptr<ProjectMaps> loadMaps(const QString& path) const;

    [[noreturn]] void refuse(const QString& why) const;

private:
    QStringList m_words;
    QCommandLineParser m_parser;
    QStringList m_rest;
    int m_argumentCount = 0;
    int m_optionalCount = 0;
    bool m_takesOrder = false;
};

void printResult(const QString& text);
void printMessage(const QString& text);
void printWarning(const QString& text);

ExitStatus runRender(CommandLine& line);
ExitStatus runConvert(CommandLine& line);
ExitStatus runGenerate(CommandLine& line);
ExitStatus runCalibrate(CommandLine& line);
ExitStatus runCheck(CommandLine& line);
ExitStatus runSight(CommandLine& line);
ExitStatus runMark(CommandLine& line);
ExitStatus runAutomap(CommandLine& line);
ExitStatus runExport(CommandLine& line);
ExitStatus runScript(CommandLine& line);

} // namespace terrace
