#include "play/blocking_offer.h"

#include "analysis/checks/blocking_layers.h"
#include "analysis/suggestions.h"
#include "forms/notice_bar.h"
#include "reports/problem_report.h"
#include "session/document.h"

#include <QCoreApplication>
#include <QPointer>

namespace terrace {

void offerBlockingLayer(Document& document, NoticeBar& notice)
{
    notice.hide();
    const std::vector<Problem> suggestions = suggestBlockingLayers(document.committed());
    const auto open = std::ranges::find_if(
        suggestions, [&](const Problem& each) { return !isDismissed(document.committed(), each); });
    if (open == suggestions.end())
        return;
    const auto answer = [target = QPointer(&document), suggestion = *open](bool accepted) {
        if (!target || !target->committed().layer(suggestion.fix.layerIds.front()))
            return;
        target->edit(accepted ? ProblemReport::fixName(suggestion.fix)
                              : QCoreApplication::translate("BlockingOffer", "Dismiss Suggestion"),
                     [&](Scene& scene) {
                         accepted ? applyFix(scene, *target->stage(), suggestion.fix) : dismiss(scene, suggestion);
                     });
    };
    notice.offer(
        ProblemReport::message(document.committed(), *open),
        {{.id = "blocking.accept", .text = ProblemReport::fixName(open->fix), .run = [answer] { answer(true); }},
         {.id = "blocking.dismiss", .text = QCoreApplication::translate("BlockingOffer", "Dismiss"), .run = [answer] {
              answer(false);
          }}});
}

} // namespace terrace
