#include "project/recovery_offer.h"

#include "canvas/scene_tabs.h"
#include "forms/background_job.h"
#include "forms/messages.h"
#include "forms/notice_bar.h"
#include "images/art_loader.h"
#include "session/session.h"

namespace terrace {
namespace {

void recoverInto(SceneTabs& tabs, const RecoveryStore::Orphan& orphan)
{
    const std::shared_ptr<ArtLibrary> art = makeArtLibrary();
    RecoveryCopy copy;
    const auto work = [&](Progress&) { copy = RecoveryStore::read(orphan, *art); };
    if (!runJob(tabs.window(),
                {RecoveryKeeper::tr("Recovering %1…").arg(orphan.title),
                 RecoveryKeeper::tr("%1 can't be recovered.").arg(orphan.title), work}))
        return;
    if (const Document* twin = tabs.session().documentAt(copy.path); twin && twin->isModified())
        copy.path.clear();
    else if (twin)
        tabs.take(*twin);
    tabs.add(tabs.session().recovery()->recover(orphan, copy, art));
}

} // namespace

void offerRecovery(SceneTabs& tabs, NoticeBar& notice)
{
    RecoveryKeeper& keeper = *tabs.session().recovery();
    QObject::connect(
        &keeper, &RecoveryKeeper::failed, &notice, [&notice, hasWarned = false](const QString& cause) mutable {
            if (!std::exchange(hasWarned, true) && notice.isHidden())
                notice.offer(RecoveryKeeper::tr("No recovery copy can be kept, so save often. %1").arg(cause),
                             {{"dismiss", RecoveryKeeper::tr("OK")}});
        });
    const std::vector<RecoveryStore::Orphan> orphans = keeper.orphans();
    if (orphans.empty())
        return;
    QStringList titles;
    for (const RecoveryStore::Orphan& orphan : orphans)
        titles << RecoveryKeeper::tr("%1 (%2)").arg(orphan.title,
                                                    QLocale().toString(orphan.written, QLocale::ShortFormat));
    const auto recoverAll = [&tabs, orphans] {
        for (const RecoveryStore::Orphan& orphan : orphans)
            recoverInto(tabs, orphan);
    };
    const auto discardAll = [&tabs, &notice, orphans, titles] {
        if (confirm(tabs.window(), RecoveryKeeper::tr("Discard this unsaved work for good?"), titles.join('\n'),
                    RecoveryKeeper::tr("&Discard")))
            std::ranges::for_each(orphans, RecoveryStore::discard);
        else
            notice.show();
    };
    notice.offer(RecoveryKeeper::tr("Terrace ended with unsaved work in: %1").arg(titles.join(", ")),
                 {{.id = "recover",
                   .text = RecoveryKeeper::tr("Recover"),
                   .help = RecoveryKeeper::tr("Opens it. No file is changed until you save."),
                   .run = recoverAll},
                  {.id = "discard", .text = RecoveryKeeper::tr("Discard…"), .run = discardAll},
                  {.id = "later",
                   .text = RecoveryKeeper::tr("Later"),
                   .help = RecoveryKeeper::tr("It is offered again at the next start.")}});
}

} // namespace terrace
