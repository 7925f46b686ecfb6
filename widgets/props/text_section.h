#pragma once

namespace terrace {

class SectionPanel;

/// The words of a text shape, and their style.
void addTextSection(SectionPanel& panel);

} // namespace terrace
