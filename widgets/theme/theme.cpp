#include "theme/theme.h"

#include "theme/flat_style.h"

#include <QApplication>
#include <QPalette>
#include <QSettings>
#include <QToolTip>

namespace terrace {
namespace {

constexpr const char* themeKey = "window/theme";

struct Swatch {
    QPalette::ColorRole role;
    QRgb dark;
    QRgb light;
};

constexpr Swatch swatches[] = {
    {QPalette::Window, 0x272a30, 0xf0f1f4},      {QPalette::WindowText, 0xdde1e7, 0x23272e},
    {QPalette::Base, 0x1e2025, 0xffffff},        {QPalette::AlternateBase, 0x23262b, 0xf6f7f9},
    {QPalette::Text, 0xdde1e7, 0x23272e},        {QPalette::PlaceholderText, 0x939ba8, 0x646c79},
    {QPalette::Button, 0x353941, 0xfcfcfd},      {QPalette::ButtonText, 0xdde1e7, 0x23272e},
    {QPalette::BrightText, 0xff8a80, 0xc0362c},  {QPalette::Light, 0x4b515c, 0xffffff},
    {QPalette::Midlight, 0x353941, 0xe3e5ea},    {QPalette::Mid, 0x3d424b, 0xcdd1d9},
    {QPalette::Dark, 0x17181c, 0xd9dce2},        {QPalette::Shadow, 0x0d0e10, 0x8a909b},
    {QPalette::Highlight, 0x3574d0, 0x2a6fd0},   {QPalette::HighlightedText, 0xffffff, 0xffffff},
    {QPalette::Link, 0x6cb0ff, 0x2a6fd0},        {QPalette::LinkVisited, 0x6cb0ff, 0x2a6fd0},
    {QPalette::ToolTipBase, 0x353941, 0xffffff}, {QPalette::ToolTipText, 0xdde1e7, 0x23272e},
};

QPalette paletteOf(Theme theme)
{
    const bool dark = theme == Theme::Dark;
    QPalette palette;
    for (const Swatch& swatch : swatches)
        palette.setColor(swatch.role, QColor(dark ? swatch.dark : swatch.light));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, QColor(dark ? 0x6c737f : 0x9ba1ac));
    for (const auto role : {QPalette::Base, QPalette::Button})
        palette.setColor(QPalette::Disabled, role, palette.color(QPalette::Window));
    palette.setColor(QPalette::Disabled, QPalette::Highlight, palette.color(QPalette::Mid));
    return palette;
}

} // namespace

QColor dangerColour(const QPalette& palette)
{
    return palette.color(QPalette::Window).lightness() < 128 ? QColor(0xFF7A7A) : QColor(0xC62828);
}

Theme savedTheme()
{
    return QSettings().value(themeKey).toString() == "light" ? Theme::Light : Theme::Dark;
}

void saveTheme(Theme theme)
{
    QSettings().setValue(themeKey, theme == Theme::Light ? "light" : "dark");
}

void applyTheme(Theme theme)
{
    if (!dynamic_cast<FlatStyle*>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    const QPalette palette = paletteOf(theme);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace terrace
