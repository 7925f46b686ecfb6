#pragma once

namespace terrace {

class Document;
class NoticeBar;

/// Asks whether a layer that is named like "collision" should block walkers, if the scene has one that was never
/// answered for. Otherwise it hides the bar.
void offerBlockingLayer(Document& document, NoticeBar& notice);

} // namespace terrace
