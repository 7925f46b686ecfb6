#include "play/characters_dialog.h"

#include "edit/new_scene.h"
#include "forms/action_bar.h"
#include "forms/art_files.h"
#include "forms/background_job.h"
#include "forms/field_form.h"
#include "forms/file_kind.h"
#include "images/art_loader.h"
#include "images/loose_frames.h"
#include "images/picture_files.h"
#include "model/fields.h"
#include "play/character_preview.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QFileInfo>
#include <QListWidget>

namespace terrace {

namespace {

/// Shows the names, and keeps the current row where it can.
template <typename Named>
void showNames(QListWidget& list, const std::vector<Named>& items)
{
    const QSignalBlocker blocker(list);
    const int row = list.currentRow();
    list.clear();
    for (const Named& item : items)
        list.addItem(QString::fromStdString(item.name));
    list.setCurrentRow(std::min(std::max(row, 0), list.count() - 1));
}

template <typename Item>
std::vector<const Item*> itemAt(const std::vector<Item>& items, int row)
{
    return row >= 0 && row < std::ssize(items) ? std::vector{&items[row]} : std::vector<const Item*>();
}

} // namespace

CharactersDialog::CharactersDialog(const Document& source, QWidget* parent)
    : FormDialog(tr("Characters"), tr("Apply"), parent)
    , m_document({.characters = source.scene().characters}, source.art())
    , m_folder(QFileInfo(source.path()).path())
    , m_figureScale(figureScale(source.scene()))
    , m_characters(new QListWidget)
    , m_clips(new QListWidget)
    , m_preview(new CharacterPreview)
{
    for (const Character& character : *source.scene().characters)
        m_oldNames.push_back(character.name);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(14);
    columns->addLayout(makeLists());
    columns->addLayout(makeForms());
    columns->addWidget(m_preview, 1);
    content()->addLayout(columns);
    resize(940, 520);
    for (Form* form : findChildren<Form*>())
        form->setDocument(&m_document);
    connect(&m_document, &Document::sceneChanged, this, &CharactersDialog::refresh);
    for (QListWidget* list : {m_characters, m_clips})
        connect(list, &QListWidget::currentRowChanged, this, &CharactersDialog::refresh);
    refresh();
}

QLayout* CharactersDialog::makeLists()
{
    const auto needsCharacter = [this] { return current() ? QString() : tr("Add a character first."); };
    const auto addSheet = [this] {
        if (const std::optional<ImageRef> sheet = askForPicture(m_document, this)) {
            Character character = presetCharacter();
            character.name = QFileInfo(QString::fromStdString(sheet->path)).completeBaseName().toStdString();
            character.sheet = *sheet;
            add(character);
        }
    };
    const auto remove = [this] {
        const int row = m_characters->currentRow();
        m_oldNames.erase(m_oldNames.begin() + row);
        m_document.edit({}, [&](Scene& scene) {
            std::vector<Character>& characters = scene.characters.edit();
            characters.erase(characters.begin() + row);
        });
    };
    const auto addClip = [this] {
        editCurrent([](Character& character) {
            character.clips.push_back({"clip" + std::to_string(character.clips.size() + 1)});
        });
        m_clips->setCurrentRow(m_clips->count() - 1);
    };
    const auto removeClip = [this] {
        editCurrent(
            [&](Character& character) { character.clips.erase(character.clips.begin() + m_clips->currentRow()); });
    };

    ActionRows sources{
        {.id = "addSheet",
         .text = tr("From a Sheet…"),
         .icon = "image",
         .help = tr("It begins with a common layout: 32 frames of 128 x 128 for each of eight directions."),
         .run = addSheet},
        {.id = "addFrames",
         .text = tr("From Loose Frames…"),
         .icon = "image",
         .help = tr("Pictures that are named like hero_walk_ne_03 or hero_2_run3."),
         .run =
             [this] {
                 addFromFrames(QFileDialog::getOpenFileNames(this, tr("Choose the Frames"), m_folder, picturePatterns(),
                                                             nullptr, QFileDialog::HideNameFilterDetails));
             }},
        {.id = "addFolder",
         .text = tr("From a Folder of Frames…"),
         .icon = "open",
         .help = tr("Its subfolders may be named after clips and directions."),
         .run =
             [this] { addFromFrames({QFileDialog::getExistingDirectory(this, tr("Choose the Frames"), m_folder)}); }},
        {}};
    for (const Character& builtIn : builtInCharacters(m_figureScale))
        sources.push_back({.id = "addBuiltIn",
                           .text = tr("Built-in: %1").arg(QString::fromStdString(builtIn.name)),
                           .run = [this, builtIn] { add(builtIn); }});
    auto* characterBar =
        new ActionBar({{}, {"removeCharacter", tr("Remove Character"), "delete", "", {}, remove, needsCharacter}},
                      ActionBar::Look::Icons);
    characterBar->addMenuButton({.id = "addCharacter", .text = tr("Add Character"), .icon = "add"}, sources);
    auto* clipBar =
        new ActionBar({{"addClip", tr("Add Clip"), "add", "", {}, addClip, needsCharacter},
                       {},
                       {"removeClip",
                        tr("Remove Clip"),
                        "delete",
                        "",
                        {},
                        removeClip,
                        [this] { return m_clips->count() > 1 ? QString() : tr("A character needs one clip."); }}},
                      ActionBar::Look::Icons);

    m_characters->setAccessibleName(tr("Characters"));
    m_clips->setAccessibleName(tr("Clips"));
    auto* column = new QVBoxLayout;
    column->setSpacing(2);
    for (QWidget* part : std::initializer_list<QWidget*>{m_characters, characterBar, m_clips, clipBar}) {
        part->setFixedWidth(170);
        column->addWidget(part);
    }
    return column;
}

QLayout* CharactersDialog::makeForms()
{
    const Owners<Character> character{
        [this](const Scene& scene, const Selection&) { return itemAt(*scene.characters, m_characters->currentRow()); },
        [this](Scene& scene, const Selection&, const auto& change) {
            change(scene.characters.edit().at(m_characters->currentRow()));
        }};
    const Owners<Clip> clip{
        [=, this](const Scene& scene, const Selection& selection) {
            const std::vector<const Character*> found = character.find(scene, selection);
            return found.empty() ? std::vector<const Clip*>() : itemAt(found.front()->clips, m_clips->currentRow());
        },
        [=, this](Scene& scene, const Selection& selection, const auto& change) {
            character.edit(scene, selection, [&](Character& each) { change(each.clips.at(m_clips->currentRow())); });
        }};
    auto* column = new QVBoxLayout;
    for (QWidget* form :
         {new FieldForm(characterFields(), character,
                        {"name", "frameWidth", "frameHeight", "footX", "footY", "directions", "firstDirection",
                         "framesInDirection", "scale"}),
          new FieldForm(clipFields(), clip, {"name", "first", "count", "seconds", "shortestPause", "longestPause"})}) {
        form->setFixedWidth(320);
        column->addWidget(form);
        column->addStretch();
    }
    return column;
}

const Character* CharactersDialog::current() const
{
    const std::vector<const Character*> found = itemAt(*m_document.scene().characters, m_characters->currentRow());
    return found.empty() ? nullptr : found.front();
}

void CharactersDialog::add(Character character)
{
    m_document.edit({}, [&](Scene& scene) {
        addCharacter(scene, std::move(character));
        m_oldNames.resize(scene.characters->size());
    });
    m_characters->setCurrentRow(m_characters->count() - 1);
}

void CharactersDialog::addFromFrames(const QStringList& paths)
{
    Character character;
    const auto read = [&, art = m_document.art()](Progress& progress) {
        std::vector<ImageRef> frames;
        for (const QString& path : pictureFilesOf(paths, &progress)) {
            report(&progress, 0);
            frames.push_back({path.toStdString(), loadPicture(path).size()});
        }
        character = characterOfFrames(frames, *art);
    };
    if (!paths.value(0).isEmpty() && runJob(this, {tr("Reading the frames…"), tr("The frames can't be used."), read}))
        add(character);
}

void CharactersDialog::editCurrent(const std::function<void(Character&)>& change)
{
    m_document.edit({}, [&](Scene& scene) { change(scene.characters.edit().at(m_characters->currentRow())); });
}

QString CharactersDialog::whyNot() const
{
    for (const Character& character : *m_document.scene().characters) {
        if (m_document.scene().character(character.name) != &character)
            return tr("Each character needs a name of its own.");
    }
    return {};
}

void CharactersDialog::refresh()
{
    showNames(*m_characters, *m_document.scene().characters);
    const Character* character = current();
    showNames(*m_clips, character ? character->clips : std::vector<Clip>());
    for (Form* form : findChildren<Form*>())
        form->catchUp();
    if (!character) {
        m_preview->clear();
        return setOutcome(tr("Add a character with the + button: from your own sheet or frames, or a built-in one."));
    }
    m_preview->play(*character, m_clips->currentItem() ? m_clips->currentItem()->text().toStdString() : "",
                    *m_document.art());
    if (const int wanted = character->directions * character->framesInDirection;
        !character->frames.empty() && wanted > std::ssize(character->frames))
        return setOutcome(
            tr("These settings need %1 pictures, and it has %2.").arg(wanted).arg(character->frames.size()), whyNot());
    const bool fits = !character->frames.empty()
        || Rect::at({0, 0}, character->sheet.size)
               .contains(character->frameOf(character->directions - 1, character->framesInDirection - 1));
    setOutcome(fits ? tr("Place it with the Actor tool.")
                    : tr("The sheet, %1 x %2, is too small for these frames.")
                          .arg(character->sheet.size.x)
                          .arg(character->sheet.size.y),
               whyNot());
}

void CharactersDialog::applyTo(Scene& scene) const
{
    scene.characters = m_document.scene().characters;
    for (Layer& layer : scene.layers) {
        PropList(layer.props).forEach([&](const Prop& prop) {
            const auto index = std::ranges::find(m_oldNames, prop.actor.character) - m_oldNames.begin();
            if (!prop.actor.character.empty() && index < std::ssize(m_oldNames))
                layer.props.edit(prop.id)->actor.character = scene.characters->at(index).name;
        });
    }
}

void editCharacters(Document& document, QWidget* parent)
{
    CharactersDialog dialog(document, parent);
    if (dialog.exec() == QDialog::Accepted)
        document.edit(CharactersDialog::tr("Change characters"), [&](Scene& scene) { dialog.applyTo(scene); });
}

} // namespace terrace
