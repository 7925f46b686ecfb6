#pragma once

#include "core/file_bench.h"
#include "formats/project_file.h"
#include "model/references.h"
#include "model/values.h"

namespace terrace::test {

/// A project of `town.tmx` and `maps/cellar.tmx`, which share `sheet.tsx`. Each has door 1, which leads to the other's,
/// and chest 2.
struct ProjectBench : FileBench {
    ProjectBench()
    {
        write("game.terrace-project", R"({"format": "terrace-project", "version": 1, "folders": ["."], "types": [
            {"name": "Door", "fields": [{"name": "to", "kind": "reference", "door": true}]},
            {"name": "Hero", "onlyOne": "project"},
            {"name": "Chest", "fields": [{"name": "gold", "kind": "whole", "minimum": 0, "maximum": 99, "default": "5"},
                                         {"name": "sound", "kind": "file", "default": "sheet.png"}]}]})");
        write("sheet.tsx", sheetTileset({}));
        for (const auto& [name, other] : {std::pair("town.tmx", "maps/cellar.tmx"), {"maps/cellar.tmx", "town.tmx"}}) {
            const QByteArray up = name == std::string_view("town.tmx") ? "" : "../";
            write(name,
                  tmxMap(
                      "<tileset firstgid='1' source='" + up + "sheet.tsx'/>" + csvLayer("1,2,3,4")
                      + objectLayer("<object id='1' type='Door' x='16' y='16'><point/></object>"
                                    "<object id='2' type='Chest' gid='5' x='64' y='64' width='64' height='32'>"
                                    "<properties><property name='gold' type='int' value='7'/></properties></object>")));
            change(name, [&, map = path(other).toStdString()](Scene& scene) {
                setValue(scene, 1, {"to"}, referenceValue({1, map}));
            });
        }
    }

    void change(const QString& name, const std::function<void(Scene&)>& edit) const
    {
        Scene scene = load(name).scene;
        edit(scene);
        save(scene, name);
    }

    Project project() const { return loadProject(path("game.terrace-project")).project; }
};

} // namespace terrace::test
