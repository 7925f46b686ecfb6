// Files, paths and bytes.

import { native } from './native.js';

const modes = { ReadOnly: 1, WriteOnly: 2, ReadWrite: 3 };

class OpenFile {
  /** @param {string} path @param {number} mode @param {boolean} isText */
  constructor(path, mode, isText) { this._file = native.openFile(String(path), mode, isText); }
  get filePath() { return native.fileFacts(this._file).path; }
  get atEof() { return native.atEnd(this._file); }
  commit() { native.commitFile(this._file); }
  close() { native.closeFile(this._file); }
}

export class TextFile extends OpenFile {
  /** @param {string} path */
  constructor(path, mode = modes.ReadOnly) { super(path, mode, true); }
  get codec() { return native.fileFacts(this._file).codec; }
  set codec(name) { native.setCodec(this._file, name); }
  readLine() { return native.readLine(this._file); }
  readAll() { return native.readText(this._file); }
  truncate() { native.resizeFile(this._file, 0); }
  /** @param {Any} text */
  write(text) { native.writeText(this._file, text === undefined || text === null ? '' : String(text)); }
  /** @param {Any} text */
  writeLine(text) {
    this.write(text);
    this.write('\n');
  }
}
Object.assign(TextFile, modes, { Append: 4 });

export class BinaryFile extends OpenFile {
  /** @param {string} path */
  constructor(path, mode = modes.ReadOnly) { super(path, mode, false); }
  get size() { return native.fileFacts(this._file).size; }
  set size(size) { this.resize(size); }
  get pos() { return native.fileFacts(this._file).pos; }
  set pos(place) { this.seek(place); }
  /** @param {number} size */
  resize(size) { native.resizeFile(this._file, size); }
  /** @param {number} place */
  seek(place) { native.seekFile(this._file, place); }
  /** @param {number} size */
  read(size) { return native.readBytes(this._file, size); }
  readAll() { return this.read(-1); }
  /** @param {ArrayBuffer | string} bytes */
  write(bytes) { native.writeBytes(this._file, bytesOf(bytes)); }
}
Object.assign(BinaryFile, modes);

/** @param {Any} data Text stands for its UTF-8. @returns {ArrayBuffer | string} */
export function bytesOf(data) {
  if (ArrayBuffer.isView(data)) return /** @type {ArrayBuffer} */ (data.buffer.slice(data.byteOffset, data.byteOffset + data.byteLength));
  return data instanceof ArrayBuffer || typeof data === 'string' ? data : native.refuse('argument', 'ArrayBuffer');
}

/** Functions that take paths as they are. @param {string} names */
function passedOn(names) {
  /** @type {Record<string, Any>} */
  const functions = {};
  for (const name of names.split(' ')) functions[name] = (/** @type {Any[]} */ ...args) => native[name](...args.map((each) => (typeof each === 'object' ? String(each) : each)));
  return functions;
}

export const FileInfo = Object.assign(
  passedOn('baseName canonicalPath cleanPath completeBaseName completeSuffix fileName fromNativeSeparators isAbsolutePath relativePath suffix toNativeSeparators'),
  {
    path: (/** @type {string} */ path) => native.folderOf(String(path)),
    joinPaths: (/** @type {string[]} */ ...paths) => native.cleanPath(paths.join('/')),
  });

export const File = Object.assign(passedOn('copy exists lastModified makePath move remove'), {
  directoryEntries: (/** @type {string} */ path, filters = -1, sorting = -1) => native.directoryEntries(String(path), filters, sorting),
  // These are QDir's.
  Dirs: 1, Files: 2, Drives: 4, NoSymLinks: 8, AllEntries: 7, TypeMask: 15, Readable: 16, Writable: 32, Executable: 64,
  PermissionMask: 112, Modified: 128, Hidden: 256, System: 512, AccessMask: 1008, AllDirs: 1024, CaseSensitive: 2048,
  NoDot: 8192, NoDotDot: 16384, NoDotAndDotDot: 24576, NoFilter: -1, Name: 0, Time: 1, Size: 2, Unsorted: 3, SortByMask: 3,
  DirsFirst: 4, Reversed: 8, IgnoreCase: 16, DirsLast: 32, LocaleAware: 64, Type: 128, NoSort: -1,
});

export const Base64 = {
  encode: (/** @type {Any} */ data) => native.textOf(native.toBase64(bytesOf(data))),
  encodeAsBytes: (/** @type {Any} */ data) => native.toBase64(bytesOf(data)),
  decode: (/** @type {Any} */ data) => native.fromBase64(bytesOf(data)),
};
