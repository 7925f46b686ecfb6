// What scripts can use in Terrace. The names are Tiled's, so that its extensions run unchanged; a member marked
// "Terrace only" is our own. docs/scripts.md is the manual, and docs/scripts-lacking.md lists what Tiled has besides.

interface point { x: number; y: number }
interface size { width: number; height: number }
interface rect extends point, size {}
/** It prints as `#rrggbb` or `#aarrggbb`. Wherever a colour is wanted, such a text or a name will do. */
type color = string | { toString(): string };
interface Signal<Value = void> { connect(callback: (value: Value) => void): void; disconnect(callback: (value: Value) => void): void }
interface FilePath { url: string; localFile: string }
interface ObjectRef { id: number }
/** A value of one of the project's types. For an enum, `value` is a place in its list. */
interface PropertyValue { value: number | PropertyMap; typeId: number; readonly typeName: string }
type Property = string | number | boolean | color | FilePath | ObjectRef | MapObject | PropertyValue | PropertyMap | Property[];
interface PropertyMap { [name: string]: Property }
type Setting = string | number | boolean | undefined;
type Bytes = ArrayBuffer | string;
/** `tileId` is -1 in an empty one. */
interface cell { tileId: number; readonly empty: boolean; flags: number; flippedHorizontally: boolean; flippedVertically: boolean; flippedAntiDiagonally: boolean; rotatedHexagonal120: boolean }
interface frame { tileId: number; duration: number }
interface Font { family: string; pixelSize: number; bold: boolean; italic: boolean; readonly underline: boolean; readonly strikeOut: boolean; readonly kerning: boolean }
/** The footprint is in cells, and the rest in pixels. */
interface ArtSolid { footprint: point; height: number; pivot: point; guessed: boolean }
/** A tile or an object, or one piece of it. `ground` is the middle of its footprint, in cells. */
interface Drawn { layer: Layer; object: MapObject | null; cell: point | null; solid: { ground: point; footprint: point; bottom: number; top: number } }
/** What scene.json holds; see docs/bundle.md. */
type Bundle = Record<string, unknown>;

/** `write` returns nothing, or a text that says what went wrong. */
interface ScriptedFormat<Kind> { name: string; extension: string; read?(fileName: string): Kind; write?(asset: Kind, fileName: string): string | void; outputFiles?(asset: Kind, fileName: string): string[] }
/** Positions are in the space of objects. Whatever a tool changes between press and release is one undo step. */
interface ToolDefinition {
  name: string; icon?: string; shortcut?: string; targetLayerType?: number;
  activated?(this: Tool): void; deactivated?(this: Tool): void; mouseEntered?(this: Tool): void;
  keyPressed?(this: Tool, key: number, modifiers: number): void;
  mouseMoved?(this: Tool, x: number, y: number, modifiers: number): void;
  mousePressed?(this: Tool, button: number, x: number, y: number, modifiers: number): void;
  mouseReleased?(this: Tool, button: number, x: number, y: number, modifiers: number): void;
  modifiersChanged?(this: Tool, modifiers: number): void;
  mapChanged?(this: Tool, before: TileMap | null, now: TileMap | null): void;
  tilePositionChanged?(this: Tool, x: number, y: number): void; updateStatusInfo?(this: Tool): void;
}
interface Tool extends ToolDefinition { readonly map: TileMap | null; readonly selectedTile: Tile | null; readonly tilePosition: point; preview: TileMap | null; statusInfo: string; enabled: boolean }
/** A click on the problem shows its object or its cell. `fix` gives it a button. */
interface Finding { message: string; object?: MapObject; cell?: point; fix?(): void }
interface Check { name: string; check(map: TileMap): Finding[] }
/** `write` returns files by their names in the export's folder. The atlases are written beside them. */
interface Target { name: string; write(bundle: Bundle, map: TileMap): Record<string, Bytes> }
/** A control of a dialog. Which of these it has depends on its kind. */
interface Control extends Widget {
  text: string; placeholderText: string; plainText: string; html: string; markdown: string; readOnly: boolean;
  value: number; minimum: number; maximum: number; singleStep: number; decimals: number; prefix: string; suffix: string;
  checked: boolean; currentIndex: number; currentText: string; color: color; image: Image;
  fileName: string; fileUrl: string; isDirectory: boolean; filter: string;
  addItems(texts: string[]): void; clear(): void;
  clicked: Signal; stateChanged: Signal<number>; valueChanged: Signal<number>; textChanged: Signal<string>; editingFinished: Signal;
  currentIndexChanged: Signal<number>; currentTextChanged: Signal<string>; colorChanged: Signal<color>; fileUrlChanged: Signal<string>;
}

/** The file that is being run, while its top level runs. */
declare const __filename: string;

declare namespace tiled {
  /** That of the Tiled whose interface this follows. */
  const version: string; const qtVersion: string; const platform: string; const arch: string;
  const applicationDirPath: string; const extensionsPath: string; const projectFilePath: string;
  const scriptArguments: string[]; const actions: string[]; const menus: string[]; const mapFormats: string[];
  const tilesetFormats: string[];
  /** Always a map. Setting it to a new one opens that in a tab. */
  let activeAsset: TileMap | null;
  const openAssets: TileMap[];
  const project: Project;
  const mapEditor: MapEditor;
  const assetCreated: Signal<TileMap>; const assetOpened: Signal<TileMap>; const assetAboutToBeSaved: Signal<TileMap>;
  const assetSaved: Signal<TileMap>; const assetAboutToBeClosed: Signal<TileMap>;
  const activeAssetChanged: Signal<TileMap | null>;
  function versionLessThan(a: string, b?: string): boolean;
  function trigger(action: string): void;
  /** A tileset gets no tab. */
  function open(fileName: string): TileMap | Tileset | null;
  function close(asset: Asset): boolean;
  function log(text: string): void; function warn(text: string): void; function error(text: string): void;
  function alert(text: string, title?: string): void;
  function confirm(text: string, title?: string): boolean;
  function prompt(label: string, text?: string, title?: string): string;
  function promptDirectory(folder?: string, title?: string): string;
  function promptOpenFile(folder?: string, filters?: string, title?: string): string;
  function promptSaveFile(folder?: string, filters?: string, title?: string): string;
  function promptOpenFiles(folder?: string, filters?: string, title?: string): string[];
  function registerAction(id: string, callback: (action: Action) => void): Action;
  function extendMenu(menu: string, items: ({ action: string; before?: string } | { separator: boolean })[]): void;
  function registerTool(id: string, tool: ToolDefinition): Tool;
  function registerMapFormat(id: string, format: ScriptedFormat<TileMap>): void;
  function registerTilesetFormat(id: string, format: ScriptedFormat<Tileset>): void;
  function mapFormat(name: string): FileFormat<TileMap> | null;
  function mapFormatForFile(name: string): FileFormat<TileMap> | null;
  function tilesetFormat(name: string): FileFormat<Tileset> | null;
  function tilesetFormatForFile(name: string): FileFormat<Tileset> | null;
  /** By its name, or by channels from 0 to 1. */
  function color(nameOrRed: string | number, green?: number, blue?: number, alpha?: number): color;
  function cell(tile?: Tile | null, flags?: number): cell;
  function filePath(path: string): FilePath;
  function objectRef(id: number): ObjectRef;
  function propertyValue(type: string, value: number | string | PropertyMap): PropertyValue;
  function compress(data: Bytes, method?: number, level?: number): ArrayBuffer;
  function decompress(data: Bytes, method?: number): ArrayBuffer;
}

/** Terrace only. */
declare namespace terrace {
  const version: string;
  function registerCheck(id: string, check: Check): void;
  function registerTarget(id: string, target: Target): void;
}

declare namespace Tiled {
  const Gzip: number; const Zlib: number; const Zstandard: number;
}

/** It also has Qt's constants, such as `Qt.LeftButton` and `Qt.Key_Escape`. */
declare namespace Qt {
  const LeftButton: number; const RightButton: number; const ShiftModifier: number; const ControlModifier: number;
  const AltModifier: number; const Key_Escape: number; const Key_Return: number; const AlignLeft: number;
  const AlignRight: number; const AlignHCenter: number; const AlignTop: number; const AlignBottom: number;
  const AlignVCenter: number;
  const platform: { os: string };
  function point(x: number, y: number): point;
  function size(width: number, height: number): size;
  function rect(x: number, y: number, width: number, height: number): rect;
  function rgba(red: number, green: number, blue: number, alpha?: number): color;
  function btoa(text: string): string; function atob(text: string): string; function md5(text: string): string;
}

declare namespace console {
  function log(...parts: unknown[]): void; function info(...parts: unknown[]): void;
  function debug(...parts: unknown[]): void; function warn(...parts: unknown[]): void;
  function error(...parts: unknown[]): void;
  function assert(holds: unknown, ...parts: unknown[]): void;
  function time(name: string): void; function timeEnd(name: string): void;
}

declare enum AssetType { TileMap = 1, Tileset, Project, World }

declare enum StorageType { StringValue, IntValue }

declare enum BlendMode { Normal, Add, Multiply, Screen, Overlay, Darken, Lighten, ColorDodge, ColorBurn, HardLight, SoftLight, Difference, Exclusion }

declare enum WangIndex { Top, TopRight, Right, BottomRight, Bottom, BottomLeft, Left, TopLeft, NumCorners = 4, NumEdges = 4, NumIndexes = 8 }

interface TiledObject {
  readonly asset: Asset | null;
  readonly readOnly: boolean;
  className: string;
  property(name: string): Property | undefined;
  properties(): PropertyMap;
  /** These two also have what it gets from its type, its tile and its template. */
  resolvedProperty(name: string): Property | undefined;
  resolvedProperties(): PropertyMap;
  setProperty(nameOrPath: string | string[], value: Property): void;
  setColorProperty(name: string, colourOrRed: color | number, green?: number, blue?: number, alpha?: number): void;
  setFloatProperty(name: string, value: number): void;
  setProperties(values: PropertyMap): void;
  removeProperty(name: string): void;
  /** Terrace only: any setting by its key in a `.terrace` file, such as `elevation`, `role` or `depth.order`. */
  setting(key: string): Setting;
  setSetting(key: string, value: Setting | null): void;
}

interface Asset extends TiledObject {
  readonly modified: boolean; readonly isTileMap: boolean; readonly isTileset: boolean;
  readonly assetType: AssetType;
  readonly modifiedChanged: Signal;
  readonly fileNameChanged: Signal<string>;
  /** Names the undo step that the script makes. */
  macro<Result>(text: string, callback: () => Result): Result;
  undo(): void; redo(): void;
}

interface LayerHolder {
  readonly layerCount: number;
  /** From the bottom up. */
  readonly layers: Layer[];
  layerAt(index: number): Layer;
  addLayer(layer: Layer): void; removeLayer(layer: Layer): void;
  insertLayerAt(index: number, layer: Layer): void;
  removeLayerAt(index: number): void;
}

interface TileMap extends Asset, LayerHolder {}
declare class TileMap {
  static readonly Unknown: number; static readonly Orthogonal: number; static readonly Isometric: number;
  static readonly Staggered: number; static readonly Hexagonal: number; static readonly XML: number;
  static readonly Base64: number; static readonly Base64Gzip: number; static readonly Base64Zlib: number;
  static readonly Base64Zstandard: number; static readonly CSV: number; static readonly RightDown: number;
  static readonly RightUp: number; static readonly LeftDown: number; static readonly LeftUp: number;
  static readonly StaggerX: number; static readonly StaggerY: number; static readonly StaggerOdd: number;
  static readonly StaggerEven: number;
  readonly fileName: string;
  width: number; height: number; tileWidth: number; tileHeight: number; hexSideLength: number; orientation: number;
  renderOrder: number; staggerAxis: number; staggerIndex: number;
  size: size;
  infinite: boolean;
  parallaxOrigin: point;
  backgroundColor: color;
  /** Setting it changes nothing: a layer is saved as it was read. */
  layerDataFormat: number;
  readonly compressionLevel: number;
  readonly chunkSize: size;
  readonly tilesets: Tileset[];
  readonly selectedArea: SelectedArea;
  currentLayer: Layer | null;
  /** At most one. */
  selectedLayers: Layer[];
  selectedObjects: MapObject[];
  readonly currentLayerChanged: Signal; readonly selectedLayersChanged: Signal;
  readonly selectedObjectsChanged: Signal;
  setSize(width: number, height: number): void; setTileSize(width: number, height: number): void;
  resize(size: size, offset?: point, removesObjects?: boolean): void;
  addTileset(tileset: Tileset): boolean; removeTileset(tileset: Tileset): boolean;
  replaceTileset(tileset: Tileset, other: Tileset): boolean;
  usedTilesets(): Tileset[];
  removeObjects(objects: MapObject[]): void;
  merge(other: TileMap): void;
  autoMap(areaOrRules?: Region | rect | string, rules?: string): void;
  toImage(size?: size): Image;
  save(): boolean;
  /** Tiles count cells, pixels are the space of objects, and the screen is the picture of the map. */
  screenToTile(pointOrX: point | number, y?: number): point;
  screenToPixel(pointOrX: point | number, y?: number): point;
  tileToScreen(pointOrX: point | number, y?: number): point; tileToPixel(pointOrX: point | number, y?: number): point;
  pixelToScreen(pointOrX: point | number, y?: number): point;
  pixelToTile(pointOrX: point | number, y?: number): point;
  /** From here on, Terrace only. Cells are columns and rows, on every grid. */
  neighbours(cell: point): point[];
  distance(from: point, to: point): number;
  line(from: point, to: point): point[];
  cellsAround(cell: point, radius: number): point[];
  cellCentre(cell: point): point;
  cellAtPixel(screen: point): point;
  heightAt(cell: point): number;
  setHeightAt(cell: point, pixels: number): void;
  /** Its name, or ''. */
  terrainAt(cell: point): string;
  visibleFrom(cell: point, radius: number, eyeHeight?: number): point[];
  /** The cheapest first. */
  range(cell: point, budget: number): (point & { cost: number })[];
  /** With both of its ends; empty if there is no way. */
  path(from: point, to: point): point[];
  /** What the sorted layers hold, from the back to the front. */
  drawingOrder(): Drawn[];
  bundle(): Bundle;
}

interface Layer extends TiledObject {}
declare abstract class Layer {
  static readonly TileLayerType: number; static readonly ObjectGroupType: number;
  static readonly ImageLayerType: number; static readonly GroupLayerType: number;
  readonly id: number;
  name: string;
  opacity: number;
  visible: boolean; locked: boolean; selected: boolean;
  tintColor: color;
  offset: point; parallaxFactor: point;
  blendMode: BlendMode;
  readonly map: TileMap | null;
  readonly parentLayer: GroupLayer | null;
  readonly isTileLayer: boolean; readonly isObjectLayer: boolean; readonly isImageLayer: boolean;
  readonly isGroupLayer: boolean;
  /** From here on, Terrace only. A derived layer catches up when the script has ended. */
  readonly derived: boolean;
  readonly rules: Rule[];
  bake(): void;
}

/** Terrace only. */
interface Rule {
  setting(key: string): Setting;
  setSetting(key: string, value: Setting): void;
}

interface GroupLayer extends LayerHolder {}
declare class GroupLayer extends Layer {
  constructor(name?: string);
}

declare class TileLayer extends Layer {
  constructor(name?: string);
  /** Those of its map, once it has one. */
  width: number; height: number;
  size: size;
  cellAt(x: number, y: number): cell;
  tileAt(x: number, y: number): Tile | null;
  flagsAt(x: number, y: number): number;
  region(): Region;
  resize(size: size, offset?: point): void;
  edit(): TileLayerEdit;
  wangEdit(wangSet: WangSet): TileLayerWangEdit;
  /** Terrace only: covers the cells with a terrain, and gives their neighbours the transitions. */
  paintTerrain(name: string, cells: point[]): void;
}

/** Nothing changes before `apply`. */
interface TileLayerEdit {
  readonly target: TileLayer;
  mergeable: boolean;
  setTile(x: number, y: number, tile: Tile | null, flags?: number): void;
  setCell(x: number, y: number, cell: cell): void;
  apply(): void;
}

/** The three flags are only kept: neighbours always get their transitions. */
interface TileLayerWangEdit {
  readonly target: TileLayer;
  readonly wangSet: WangSet;
  mergeable: boolean; correctionsEnabled: boolean; erasingEnabled: boolean;
  setWangIndex(...placeIndexAndColour: [point, WangIndex, number] | [number, number, WangIndex, number]): void;
  setEdge(...placeIndexAndColour: [point, WangIndex, number] | [number, number, WangIndex, number]): void;
  setCorner(...placeAndColour: [point, number] | [number, number, number]): void;
  apply(): void;
}

declare class ObjectGroup extends Layer {
  static readonly UnknownOrder: number; static readonly TopDownOrder: number; static readonly IndexOrder: number;
  constructor(name?: string);
  readonly objects: MapObject[];
  readonly objectCount: number;
  color: color;
  drawOrder: number;
  objectAt(index: number): MapObject;
  addObject(object: MapObject): void; removeObject(object: MapObject): void;
  insertObjectAt(index: number, object: MapObject): void;
  removeObjectAt(index: number): void;
}

declare class ImageLayer extends Layer {
  constructor(name?: string);
  imageFileName: string; imageSource: string;
  image: Image;
  readonly transparentColor: color;
  repeatX: boolean; repeatY: boolean;
  setImage(image: Image, source?: string): void;
}

interface MapObject extends TiledObject {}
declare class MapObject {
  static readonly Rectangle: number; static readonly Polygon: number; static readonly Polyline: number;
  static readonly Ellipse: number; static readonly Capsule: number; static readonly Text: number;
  static readonly Point: number;
  constructor(shapeOrName?: number | string, name?: string);
  readonly id: number;
  name: string; type: string; text: string;
  shape: number; x: number; y: number; width: number; height: number; rotation: number; opacity: number;
  textAlignment: number;
  pos: point;
  size: size;
  polygon: point[];
  font: Font;
  textColor: color;
  visible: boolean; selected: boolean; wordWrap: boolean; tileFlippedHorizontally: boolean;
  tileFlippedVertically: boolean;
  tile: Tile | null;
  readonly layer: ObjectGroup | null;
  readonly map: TileMap | null;
  resolvedClassName(): string;
  /** Terrace only. Change it through `setSetting`, with `footprintX`, `footprintY` and `solidHeight`. */
  readonly solid: ArtSolid | null;
}

interface Tileset extends Asset {}
declare class Tileset {
  static readonly Unspecified: number; static readonly TopLeft: number; static readonly Top: number;
  static readonly TopRight: number; static readonly Left: number; static readonly Center: number;
  static readonly Right: number; static readonly BottomLeft: number; static readonly Bottom: number;
  static readonly BottomRight: number; static readonly Orthogonal: number; static readonly Isometric: number;
  static readonly TileSize: number; static readonly GridSize: number; static readonly Stretch: number;
  static readonly PreserveAspectFit: number; static readonly NoTransformation: number;
  static readonly AllowFlipHorizontally: number; static readonly AllowFlipVertically: number;
  static readonly AllowRotate: number; static readonly PreferUntransformed: number;
  constructor(name?: string);
  readonly fileName: string;
  name: string; image: string; imageFileName: string;
  tileWidth: number; tileHeight: number; tileSpacing: number; margin: number; objectAlignment: number;
  tileRenderSize: number; fillMode: number; orientation: number;
  readonly tileCount: number; readonly columnCount: number; readonly nextTileId: number; readonly imageWidth: number;
  readonly imageHeight: number; readonly transformationFlags: number;
  tileSize: size;
  readonly imageSize: size;
  tileOffset: point;
  backgroundColor: color;
  readonly transparentColor: color;
  readonly isCollection: boolean; readonly collection: boolean;
  readonly tiles: Tile[];
  selectedTiles: Tile[];
  readonly wangSets: WangSet[];
  /** It throws for an id that has no tile. */
  tile(id: number): Tile;
  findTile(id: number): Tile | null;
  setTileSize(width: number, height: number): void;
  loadFromImage(image: Image, source?: string): void;
  addTile(): Tile;
  removeTiles(tiles: Tile[]): void;
  addWangSet(name: string, type: number): WangSet;
  save(): boolean;
}

interface Tile extends TiledObject {}
declare class Tile {
  static readonly FlippedHorizontally: number; static readonly FlippedVertically: number;
  static readonly FlippedAntiDiagonally: number; static readonly RotatedHexagonal120: number;
  readonly id: number; readonly width: number; readonly height: number;
  readonly size: size;
  readonly tileset: Tileset;
  type: string; imageFileName: string;
  image: Image;
  readonly imageRect: rect;
  probability: number;
  /** Its collision shapes. */
  objectGroup: ObjectGroup | null;
  frames: frame[];
  readonly animated: boolean;
  setImage(image: Image, source?: string): void;
  /** Terrace only. */
  readonly solid: ArtSolid;
}

/** A terrain set. Its colours are its terrains, counted from 1. */
interface WangSet extends TiledObject {}
declare class WangSet {
  static readonly Corner: number; static readonly Edge: number; static readonly Mixed: number;
  name: string;
  readonly type: number;
  colorCount: number;
  readonly tileset: Tileset;
  readonly imageTile: Tile | null;
  wangId(tile: Tile): number[];
  setWangId(tile: Tile, marks: number[]): void;
  colorName(index: number): string;
  setColorName(index: number, name: string): void;
}

interface Region {
  readonly rects: rect[];
  readonly boundingRect: rect;
  contains(pointOrX: point | number, y?: number): boolean;
  add(area: Region | rect): void; subtract(area: Region | rect): void; intersect(area: Region | rect): void;
  contiguousRegions(): Region[];
}

interface SelectedArea {
  readonly boundingRect: rect;
  get(): Region;
  set(area: Region | rect): void; add(area: Region | rect): void; subtract(area: Region | rect): void;
  intersect(area: Region | rect): void;
}

declare namespace Geometry {
  function pointsOnLine(from: point, to: point, manhattan?: boolean): point[];
}

/** Its middle is in the pixels of the screen. */
interface MapView {
  scale: number;
  center: point;
  centerOn(x: number, y: number): void;
}

interface MapEditor {
  readonly currentMapView: MapView | null;
  currentBrush: TileMap;
  readonly tilesetsView: TilesetsView;
  readonly currentWangSet: WangSet | null;
  readonly currentWangColorIndex: number;
  readonly currentBrushChanged: Signal; readonly currentWangSetChanged: Signal;
  readonly currentWangColorIndexChanged: Signal<number>;
}

interface TilesetsView {
  currentTileset: Tileset | null;
  selectedTiles: Tile[];
}

interface Project {
  readonly fileName: string; readonly extensionsPath: string;
  readonly folders: string[];
  /** Terrace only: the paths of its maps. */
  readonly maps: string[];
  readonly propertyTypes: PropertyType[];
  findTypeByName(name: string): PropertyType | null;
}

/** A class has `members` and a `color`, and an enum the rest. */
interface PropertyType {
  readonly name: string;
  readonly isClass: boolean; readonly isEnum: boolean;
  readonly defaultValue: PropertyValue;
  readonly members: PropertyMap;
  readonly color: color;
  readonly values: string[];
  readonly storageType: StorageType;
  nameOf(value: number | PropertyValue): string;
}

interface Action {
  readonly id: string;
  text: string; icon: string; shortcut: string;
  checkable: boolean; checked: boolean; enabled: boolean; visible: boolean; iconVisibleInMenu: boolean;
  readonly toggled: Signal<boolean>;
  trigger(): void; toggle(): void;
}

interface FileFormat<Kind> {
  readonly canRead: boolean; readonly canWrite: boolean;
  readonly nameFilter: string;
  supportsFile(fileName: string): boolean;
  read(fileName: string): Kind;
  write(asset: Kind, fileName: string): string;
}

/** A file that is only written appears on `commit`. */
declare class TextFile {
  static readonly ReadOnly: number; static readonly WriteOnly: number; static readonly ReadWrite: number;
  static readonly Append: number;
  constructor(path: string, mode?: number);
  readonly filePath: string;
  readonly atEof: boolean;
  codec: string;
  readLine(): string; readAll(): string;
  write(text: string): void; writeLine(text: string): void;
  truncate(): void; commit(): void; close(): void;
}

declare class BinaryFile {
  static readonly ReadOnly: number; static readonly WriteOnly: number; static readonly ReadWrite: number;
  constructor(path: string, mode?: number);
  readonly filePath: string;
  readonly atEof: boolean;
  size: number; pos: number;
  read(size: number): ArrayBuffer;
  readAll(): ArrayBuffer;
  write(data: Bytes): void;
  resize(bytes: number): void; seek(bytes: number): void;
  commit(): void; close(): void;
}

declare namespace File {
  const Dirs: number; const Files: number; const Drives: number; const NoSymLinks: number; const AllEntries: number;
  const TypeMask: number; const Readable: number; const Writable: number; const Executable: number;
  const PermissionMask: number; const Modified: number; const Hidden: number; const System: number;
  const AccessMask: number; const AllDirs: number; const CaseSensitive: number; const NoDot: number;
  const NoDotDot: number; const NoDotAndDotDot: number; const NoFilter: number; const Name: number;
  const Time: number; const Size: number; const Unsorted: number; const SortByMask: number; const DirsFirst: number;
  const Reversed: number; const IgnoreCase: number; const DirsLast: number; const LocaleAware: number;
  const Type: number; const NoSort: number;
  function exists(path: string): boolean; function makePath(path: string): boolean;
  function remove(path: string): boolean;
  function copy(from: string, to: string): boolean;
  function move(from: string, to: string, overwrites?: boolean): boolean;
  function directoryEntries(path: string, filters?: number, sorting?: number): string[];
  function lastModified(path: string): Date;
}

declare namespace FileInfo {
  function baseName(path: string): string; function completeBaseName(path: string): string;
  function suffix(path: string): string; function completeSuffix(path: string): string;
  function fileName(path: string): string; function path(path: string): string;
  function cleanPath(path: string): string; function canonicalPath(path: string): string;
  function fromNativeSeparators(path: string): string; function toNativeSeparators(path: string): string;
  function isAbsolutePath(path: string): boolean;
  function joinPaths(...paths: string[]): string;
  function relativePath(folder: string, path: string): string;
}

declare namespace Base64 {
  function encode(data: Bytes): string;
  function encodeAsBytes(data: Bytes): ArrayBuffer; function decode(data: Bytes): ArrayBuffer;
}

declare class Image {
  static readonly Format_Invalid: number; static readonly Format_Mono: number; static readonly Format_MonoLSB: number;
  static readonly Format_Indexed8: number; static readonly Format_RGB32: number;
  static readonly Format_ARGB32: number; static readonly Format_ARGB32_Premultiplied: number;
  static readonly Format_RGB16: number; static readonly Format_ARGB8565_Premultiplied: number;
  static readonly Format_RGB666: number; static readonly Format_ARGB6666_Premultiplied: number;
  static readonly Format_RGB555: number; static readonly Format_ARGB8555_Premultiplied: number;
  static readonly Format_RGB888: number; static readonly Format_RGB444: number;
  static readonly Format_ARGB4444_Premultiplied: number; static readonly Format_RGBX8888: number;
  static readonly Format_RGBA8888: number; static readonly Format_RGBA8888_Premultiplied: number;
  static readonly Format_BGR30: number; static readonly Format_A2BGR30_Premultiplied: number;
  static readonly Format_RGB30: number; static readonly Format_A2RGB30_Premultiplied: number;
  static readonly Format_Alpha8: number; static readonly Format_Grayscale8: number;
  static readonly Format_RGBX64: number; static readonly Format_RGBA64: number;
  static readonly Format_RGBA64_Premultiplied: number; static readonly Format_Grayscale16: number;
  static readonly Format_BGR888: number; static readonly IgnoreAspectRatio: number;
  static readonly KeepAspectRatio: number; static readonly KeepAspectRatioByExpanding: number;
  static readonly FastTransformation: number; static readonly SmoothTransformation: number;
  constructor(fileName?: string, format?: string);
  constructor(width: number, height: number, format: number);
  constructor(data: ArrayBuffer, width: number, height: number, ...perhapsBytesPerLineThenFormat: number[]);
  readonly width: number; readonly height: number; readonly depth: number; readonly format: number;
  readonly size: size;
  pixel(x: number, y: number): number;
  pixelColor(x: number, y: number): color;
  setPixel(x: number, y: number, value: number): void;
  setPixelColor(x: number, y: number, colour: color): void;
  fill(value: number | color): void;
  load(fileName: string, format?: string): void;
  loadFromData(data: ArrayBuffer, format?: string): void;
  save(fileName: string, format?: string, quality?: number): boolean;
  saveToData(format?: string, quality?: number): ArrayBuffer;
  color(index: number): number;
  colorTable(): number[];
  setColor(index: number, colour: number | color): void;
  setColorTable(colours: (number | color)[]): void;
  copy(rectOrX?: rect | number, y?: number, width?: number, height?: number): Image;
  scaled(width: number, height: number, aspectMode?: number, transformationMode?: number): Image;
  mirrored(across: boolean, down: boolean): Image;
}

interface Widget {
  toolTip: string; styleSheet: string;
  visible: boolean; enabled: boolean;
  minimumWidth: number; minimumHeight: number;
}

interface Dialog extends Widget {}
declare class Dialog {
  static readonly Rejected: number; static readonly Accepted: number; static readonly SameWidgetRows: number;
  static readonly ManualRows: number; static readonly SingleWidgetRows: number;
  constructor(title?: string);
  windowTitle: string;
  newRowMode: number;
  readonly accepted: Signal; readonly rejected: Signal;
  readonly finished: Signal<number>;
  addHeading(text: string, wraps?: boolean): Control;
  addLabel(text: string, toolTip?: string): Control; addButton(text: string, toolTip?: string): Control;
  addSeparator(label?: string): Control;
  addImage(label: string, image: Image, toolTip?: string): Control;
  addNumberInput(label?: string, value?: number, toolTip?: string): Control;
  addSlider(label?: string, value?: number, toolTip?: string): Control;
  addCheckBox(text?: string, checked?: boolean, toolTip?: string): Control;
  addTextInput(label?: string, value?: string, toolTip?: string): Control;
  addTextEdit(label?: string, value?: string, toolTip?: string): Control;
  addColorButton(label?: string, value?: string, toolTip?: string): Control;
  addFilePicker(label?: string, value?: string, toolTip?: string): Control;
  addComboBox(label: string, values: string[], index?: number, toolTip?: string): Control;
  addNewRow(): void; clear(): void; show(): void; accept(): void; reject(): void;
  exec(): number;
  done(result: number): void;
}
