// Doors, storeys, fields and chunks, as Terrace's docs/bundle.md spells them out. The Phaser and Cocos exports share it.

/**
 * @typedef {{ foot: readonly number[], elevation: number }} Spot
 * @typedef {{ prop: number, target: number, map?: string, points: readonly (readonly number[])[],
 *     elevations: readonly number[], arrival: Spot }} Door
 * @typedef {{ points: readonly (readonly number[])[], storeys: number, source: string, prop?: number }} Barrier
 * @typedef {{ kind: string, value: any, map?: string }} Field
 * @typedef {{ id: number, name?: string, class?: string, foot?: readonly number[], elevation?: number,
 *     points?: readonly (readonly number[])[], hidden?: boolean, fields?: Record<string, Field> }} ThingData
 * @typedef {{ name: string, file: string, bounds: readonly number[] }} ChunkEntry
 */

/** 0 is the ground's. @param {readonly number[]} storeys The bundle's @param {number} elevation */
export function storeyAt(storeys, elevation) {
  return storeys.filter((level) => level <= elevation).length;
}

/** Where a prop stands, or the middle of a shape. @param {ThingData} thing @returns {Spot} */
export function spotOf({ foot, points = [], elevation = 0 }) {
  const middle = (/** @type {number} */ axis) =>
    (Math.min(...points.map((point) => point[axis])) + Math.max(...points.map((point) => point[axis]))) / 2;
  return { foot: foot ?? [middle(0), middle(1) + elevation], elevation };
}

/**
 * Where a walker comes out who was sent to a thing.
 * @param {{ doors: readonly Door[], props: readonly ThingData[], shapes: readonly ThingData[], player: Spot }} bundle
 * @param {number} id
 */
export function arrivalAt({ doors, props, shapes, player }, id) {
  const thing = props.concat(shapes).find((each) => each.id === id);
  return doors.find((door) => door.prop === id)?.arrival ?? (thing ? spotOf(thing) : player);
}

/** The names by which a game's prefab for a thing is sought: its `scene` file's, then its class. @param {ThingData} thing */
export function prefabNamesOf(thing) {
  const file = String(thing.fields?.scene?.value ?? '');
  return [file.replace(/^.*\//, '').replace(/\.[^.]*$/, ''), thing.class ?? ''].filter((name) => name !== '');
}

/**
 * Fields as plain values. A reference to another map is `{ map, id }`.
 * @param {Record<string, Field>} fields @param {(id: number) => unknown} resolve Gives a thing of this map
 * @returns {Record<string, unknown>}
 */
export function valuesOf(fields, resolve) {
  /** @param {Field} field @returns {unknown} */
  const valueOf = ({ kind, value, map }) => {
    if (kind === 'reference') return map ? { map, id: value } : (resolve(value) ?? null);
    if (kind === 'list') return value.map(valueOf);
    return kind === 'nested' ? valuesOf(value, resolve) : value;
  };
  /** @type {Record<string, unknown>} */
  const values = Object.create(null);
  for (const name of Object.keys(fields)) values[name] = valueOf(fields[name]);
  return values;
}

/** Says when a walker steps into a door. One that it was put down in counts only once it has left it. */
export class DoorWatch {
  /** @param {readonly Door[]} doors @param {Spot} walker */
  constructor(doors, walker) {
    this.doors = doors;
    /** @type {Door[]} */
    this.inside = [];
    this.entered(walker);
  }

  /** @param {Spot} walker */
  entered({ foot: [x, y], elevation }) {
    const before = this.inside;
    this.inside = this.doors.filter(({ points, elevations }) => {
      const crossed = points.filter((from, index) => {
        const to = points[(index + 1) % points.length];
        return from[1] > y !== to[1] > y && x < from[0] + ((to[0] - from[0]) * (y - from[1])) / (to[1] - from[1]);
      });
      return crossed.length % 2 === 1 && elevation >= elevations[0] && elevation <= elevations[1];
    });
    return this.inside.find((door) => before.indexOf(door) < 0);
  }
}

/**
 * Keeps the chunks round some views loaded.
 * @template Part
 */
export class ChunkLoader {
  /**
   * @param {readonly ChunkEntry[]} list
   * @param {{ load: (entry: ChunkEntry) => Promise<Part>, add: (part: Part) => void, remove: (part: Part) => void }} owner
   */
  constructor(list, owner) {
    this.list = list;
    this.owner = owner;
    /** Pixels beyond a view within which chunks are loaded. They go at twice that distance. */
    this.margin = 640;
    /** Null while it is on its way. @type {Map<ChunkEntry, { part: Part | null }>} */
    this.parts = new Map();
  }

  /** Whether all that was asked for has come. */
  get isSettled() {
    return Array.from(this.parts.values()).every(({ part }) => part !== null);
  }

  /** @param {readonly (readonly number[])[]} views Each is x, y, width and height, in scene pixels. */
  follow(views) {
    for (const entry of this.list) {
      const [x, y, width, height] = entry.bounds;
      let away = Infinity;
      for (const [left, top, across, down] of views)
        away = Math.min(away, Math.max(x - left - across, left - x - width, y - top - down, top - y - height));
      const held = this.parts.get(entry);
      if (!held && away <= this.margin) this.fetch(entry);
      if (held && away > 2 * this.margin) {
        this.parts.delete(entry);
        if (held.part) this.owner.remove(held.part);
      }
    }
  }

  /** @private @param {ChunkEntry} entry */
  async fetch(entry) {
    /** @type {{ part: Part | null }} */
    const held = { part: null };
    this.parts.set(entry, held);
    held.part = await this.owner.load(entry);
    if (this.parts.get(entry) === held) this.owner.add(held.part);
  }
}

/**
 * Left, top, right and bottom, round a sprite as it is seen.
 * @param {{ at: readonly number[], frame: readonly number[], scale?: readonly number[], rotation?: number }} sprite
 * @returns {[number, number, number, number]}
 */
export function edgesOf({ at: [x, y], frame, scale = [1, 1], rotation = 0 }) {
  const [width, height] = [frame[2] * scale[0], frame[3] * scale[1]];
  if (rotation === 0) return [x, y, x + width, y + height];
  const reach = Math.hypot(width, height);
  return [x - reach, y - reach, x + reach, y + reach];
}
