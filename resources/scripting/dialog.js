// Dialogs. Each control is a widget of widgets/scripts/script_dialogs.cpp, known by a number.

import { defineMembers, native, numbered } from './native.js';
import { forgetCaches } from './store.js';
import { colourOf, FilePath, signal } from './values.js';

/** By their numbers. @type {Record<number, Any>} */
export const widgets = {};

/** Members that are Qt properties, and signals. @param {Any} target @param {string} properties @param {string} signals */
function addQtMembers(target, properties, signals) {
  for (const name of properties.split(' '))
    defineMembers(target, { [name]: [(widget) => native.widgetValue(widget._id, name), (widget, value) => native.setWidgetValue(widget._id, name, value)] });
  for (const name of signals.split(' ').filter((word) => word)) defineMembers(target, { [name]: signal(name) });
}

export class Widget {
  /** @param {number} id */
  constructor(id) {
    this._id = id;
    widgets[id] = this;
  }
}
addQtMembers(Widget.prototype, 'toolTip visible enabled styleSheet minimumWidth minimumHeight', '');

/** The properties and the signals of each kind of control. @type {Record<string, [string, string]>} */
const controls = {
  label: ['text wordWrap', ''],
  separator: ['enabled', ''],
  image: ['enabled', ''],
  number: ['minimum maximum singleStep decimals value prefix suffix', 'valueChanged'],
  slider: ['minimum maximum tickInterval value', 'valueChanged'],
  checkBox: ['text checked checkable tristate', 'clicked stateChanged toggled'],
  button: ['text checked checkable', 'clicked'],
  line: ['text placeholderText', 'textChanged editingFinished'],
  text: ['readOnly plainText html markdown', 'textChanged'],
  choice: ['currentIndex currentText', 'currentIndexChanged currentTextChanged'],
  colour: ['enabled', 'colorChanged'],
  file: ['isDirectory filter', 'fileUrlChanged'],
};

export class Dialog extends Widget {
  constructor(title = '') {
    super(native.makeDialog(title));
    this._rowMode = 0;
    this._lastKind = '';
  }
  /** @param {string} kind @param {string} label @param {string} toolTip @param {Any} values @returns {Any} */
  _add(kind, label, toolTip, values) {
    const staysInRow = this._lastKind !== '' && (this.newRowMode === 1 || (this.newRowMode === 0 && (this._lastKind === kind || this._lastKind === 'label')));
    const widget = new Widget(native.addWidget(this._id, kind, label || '', staysInRow));
    this._lastKind = kind;
    addQtMembers(widget, ...controls[kind]);
    return Object.assign(widget, { toolTip: toolTip || '' }, values);
  }
  get newRowMode() { return this._rowMode; }
  set newRowMode(mode) { this._rowMode = mode; }
  addNewRow() { this._lastKind = ''; }
  addHeading(text = '', wraps = false) {
    this.addNewRow();
    const label = this._add('label', '', '', { text, wordWrap: wraps });
    this.addNewRow();
    return label;
  }
  addLabel(text = '', toolTip = '') { return this._add('label', '', toolTip, { text }); }
  addSeparator(label = '') {
    this.addNewRow();
    const line = this._add('separator', label, '', {});
    this.addNewRow();
    return line;
  }
  /** @param {string} label @param {Any} image */
  addImage(label, image, toolTip = '') {
    const widget = this._add('image', label, toolTip, {});
    defineMembers(widget, { image: [() => image, (_, other) => native.setWidgetImage(widget._id, (image = other)._pixels)] });
    return Object.assign(widget, { image });
  }
  addNumberInput(label = '', value = 0, toolTip = '') { return this._add('number', label, toolTip, { value }); }
  addSlider(label = '', value = 0, toolTip = '') { return this._add('slider', label, toolTip, { value }); }
  addCheckBox(text = '', checked = false, toolTip = '') { return this._add('checkBox', '', toolTip, { text, checked }); }
  addButton(text = '', toolTip = '') { return this._add('button', '', toolTip, { text }); }
  addTextInput(label = '', text = '', toolTip = '') { return this._add('line', label, toolTip, { text }); }
  addTextEdit(label = '', plainText = '', toolTip = '') { return this._add('text', label, toolTip, { plainText }); }
  /** @param {string} label @param {string[]} values */
  addComboBox(label, values, currentIndex = 0, toolTip = '') {
    const box = this._add('choice', label, toolTip, {});
    box.addItems = (/** @type {string[]} */ texts) => native.setWidgetItems(box._id, texts.map(String), false);
    box.clear = () => native.setWidgetItems(box._id, [], true);
    box.addItems(values || []);
    return Object.assign(box, { currentIndex });
  }
  addColorButton(label = '', colour = '#000000', toolTip = '') {
    const button = this._add('colour', label, toolTip, {});
    defineMembers(button, { color: [() => colourOf(native.widgetValue(button._id, 'text')), (_, value) => native.setWidgetValue(button._id, 'text', String(colourOf(value)))] });
    return Object.assign(button, { color: colour, _relay: () => button.colorChanged._emit(button.color) });
  }
  addFilePicker(label = '', path = '', toolTip = '') {
    const edit = this._add('file', label, toolTip, {});
    defineMembers(edit, {
      fileName: [() => native.widgetValue(edit._id, 'text'), (_, value) => native.setWidgetValue(edit._id, 'text', String(value))],
      fileUrl: [() => FilePath.of(edit.fileName).url, (_, url) => { edit.fileName = new FilePath(String(url)); }],
    });
    return Object.assign(edit, { fileName: path, _relay: () => edit.fileUrlChanged._emit(edit.fileUrl) });
  }
  clear() {
    native.clearDialog(this._id);
    this.addNewRow();
  }
  show() { native.showDialog(this._id, false); }
  exec() {
    const result = native.showDialog(this._id, true);
    forgetCaches();
    return result;
  }
  accept() { this.done(1); }
  reject() { this.done(0); }
  /** @param {number} result */
  done(result) { native.endDialog(this._id, result); }
}
addQtMembers(Dialog.prototype, 'windowTitle', 'accepted rejected finished');
numbered(Dialog, 'Rejected Accepted');
numbered(Dialog, 'SameWidgetRows ManualRows SingleWidgetRows');
