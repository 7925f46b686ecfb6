#pragma once

#include "edit/props.h"
#include "engines/export_folder.h"
#include "engines/exported.h"
#include "engines/exporters.h"
#include "formats/safe_file.h"
#include "model/references.h"
#include "support/house.h"

namespace terrace::test {

/// A house with a chest upstairs, a crate in the yard and a door to a cellar, in a game of somebody else's.
struct TownAndCellar : Exported {
    TownAndCellar()
    {
        writeFile(path("project.godot"), "config_version=5\n");
        writeFile(path("chest.gd"), "extends Node2D\n@export var gold := 0\nvar key: Node\n");
        writeFile(path("chest.tscn"),
                  "[gd_scene format=3]\n[ext_resource type=\"Script\" path=\"res://chest.gd\" id=\"1\"]\n[node "
                  "name=\"Chest\" type=\"Node2D\"]\nscript = ExtResource(\"1\")\n");
        TypeBook& book = town.scene.types.edit();
        book.enums = {{"Mood", {"calm", "angry"}}};
        book.types = {
            {.name = "Guard",
             .fields = {
                 {.name = "name", .preset = {.value = "Bo \"B\""}},
                 {.name = "Speed", .kind = ValueKind::Number, .minimum = 0, .maximum = 9, .preset = {.value = "2.5"}},
                 {.name = "mood", .kind = ValueKind::Enum, .typeName = "Mood"},
                 {.name = "coat", .kind = ValueKind::Colour},
                 {.name = "words", .kind = ValueKind::List},
                 {.name = "wards", .kind = ValueKind::List, .itemKind = ValueKind::Reference},
                 {.name = "beat", .kind = ValueKind::Route}}}};

        name(town, town.addBox({8, 8}, {1, 1}, 30), "Crate");
        const int key = addPoint(town, "Key", {8.5, 3.5});
        addPoint(town, "Start", {3.6, 8.5});
        const int chest = town.upperStorey.back();
        name(town, chest, "Chest").className = "Chest";
        town.scene.editProp(chest)->properties = {
            {.name = "scene", .type = "file", .value = path("chest.tscn").toStdString()},
            {.name = "gold", .type = "int", .value = "25"},
            named("key", referenceValue({key}))};
        Prop& guard = name(town, addPoint(town, "", {9.5, 9.5}), "Bo");
        guard.className = "Guard";
        guard.properties = {named("beat", routeValue(std::array{Cell{9, 9}, Cell{9, 4}})),
                            {.name = "wards", .type = "list", .members = {referenceValue({chest})}}};

        const int down = addPoint(town, "Down", {10.5, 1.5});
        const int up = addPoint(cellar, "Up", {2.5, 2.5});
        addPoint(cellar, "Corner", {5.5, 5.5});
        makeDoor(town, down, {up, path("cellar.terrace").toStdString()});
        makeDoor(cellar, up, {down, path("town.terrace").toStdString()});
    }

    static Property named(const char* name, Property value)
    {
        value.name = name;
        return value;
    }

    static Prop& name(Sketch& map, int id, const char* name)
    {
        map.scene.editProp(id)->name = name;
        return *map.scene.editProp(id);
    }

    static int addPoint(Sketch& map, const char* name, Vec2 ground)
    {
        const Grid& grid = map.scene.grid;
        return addProp(
            map.scene, Sketch::propLayer,
            {.name = name, .shape = PropShape::Point, .position = grid.pixelToPlane(grid.groundToPixel(ground))});
    }

    static void makeDoor(Sketch& map, int id, const Reference& target)
    {
        map.scene.editProp(id)->className = "Door";
        map.scene.editProp(id)->properties = {named("to", referenceValue(target))};
    }

    void exportLevels(bool inChunks = false, const char* target = "godot", const QString& into = "levels")
    {
        town.scene.exporting = {.chunks = inChunks, .shadows = true};
        town.scene.sight.fog = true;
        House below;
        static_cast<Sketch&>(below) = cellar;
        ExportFolder folder(path(into));
        exportScene(*town.playable(), *findExporter(target), folder, nullptr, {.name = "town", .hasOwnFolder = true});
        exportScene(*below.playable(), *findExporter(target), folder, nullptr,
                    {.name = "cellar", .hasOwnFolder = true});
        folder.review();
        folder.commit();
    }

    House town;
    Sketch cellar{{.columns = 8, .rows = 8}};
};

} // namespace terrace::test
