/** @import { Character, Footing, Pair } from './types.js' */
/** @import { Walkways } from './walkways.js' */

/** A character that stands somewhere, walks and plays its clips. It needs no engine. */
export class Walker {
  /** @param {Walkways} ways @param {Character} character @param {Footing} start */
  constructor(ways, character, start) {
    this.ways = ways;
    this.character = character;
    /** @type {Pair} */
    this.foot = [...start.foot];
    this.elevation = start.elevation;
    /** Cells a second. */
    this.speed = ways.bundle.walk.speed;
    /** Where it looks: degrees clockwise from east. */
    this.degrees = 90;
    /** @type {Footing[]} The spots that it has yet to walk to. */
    this.path = [];
    this.clip = character.clips[0];
    this.time = 0;
    this.pause = 0;
  }

  /** @param {string} name */
  play(name) {
    const clip = this.character.clips.find((each) => each.name === name) ?? this.character.clips[0];
    if (clip !== this.clip) this.time = 0;
    this.clip = clip;
  }

  /** @param {number} seconds */
  animate(seconds) {
    const { frames, pause } = this.clip;
    const length = frames[0].length * this.clip.seconds + this.pause;
    this.time += seconds;
    if (this.time < length) return;
    this.time %= length;
    this.pause = pause[0] + Math.random() * (pause[1] - pause[0]);
  }

  frame() {
    const { directions } = this.character;
    const turn = Math.round(((this.degrees - directions[0]) * directions.length) / 360);
    const row = this.clip.frames[((turn % directions.length) + directions.length) % directions.length];
    return row[Math.min(Math.floor(this.time / this.clip.seconds), row.length - 1)];
  }

  /**
   * Walks towards a side of the screen, slides along what is in the way, and sidesteps into a door.
   * @param {number} right @param {number} down @param {number} seconds
   */
  steer(right, down, seconds) {
    const { stride } = this.ways.bundle.grid;
    const wanted = Math.atan2(down, right);
    this.degrees = (wanted * 180) / Math.PI;
    this.path = [];
    /** @param {number} ahead @param {number} aside Cells. */
    const spotAt = (ahead, aside) => {
      const x = this.foot[0] + (Math.cos(wanted) * ahead - Math.sin(wanted) * aside) * stride[0];
      const y = this.foot[1] + (Math.sin(wanted) * ahead + Math.cos(wanted) * aside) * stride[1];
      const floor = this.ways.stepTo(x, y, this.elevation);
      return floor === null ? null : { x, y, floor };
    };
    /** @param {number} reach */
    const towardsOpening = (reach) => {
      const aside = [1, 2, 3, 4, 5, 6, 7]
        .flatMap((twentieths) => [twentieths / 20, -twentieths / 20])
        .find((each) => [0, 0.15, 0.3].every((ahead) => spotAt(ahead, each)));
      return aside ? spotAt(0, Math.max(-reach, Math.min(reach, aside))) : null;
    };
    for (let left = this.speed * seconds; left > 0; left -= 0.1) {
      const reach = Math.min(left, 0.1);
      const spot =
        spotAt(reach, 0) ?? spotAt(reach / 2, reach / 2) ?? spotAt(reach / 2, -reach / 2) ?? towardsOpening(reach);
      if (!spot) return;
      this.foot = [spot.x, spot.y];
      this.elevation = spot.floor;
    }
  }

  /**
   * Walks on along `path`.
   * @param {number} seconds
   */
  follow(seconds) {
    const { stride } = this.ways.bundle.grid;
    for (let left = this.speed * seconds; left > 0 && this.path.length > 0; ) {
      const next = this.path[0];
      const [right, down] = [0, 1].map((axis) => (next.foot[axis] - this.foot[axis]) / stride[axis]);
      const away = Math.hypot(right, down);
      const share = away > left ? left / away : 1;
      if (away > 0) this.degrees = (Math.atan2(down, right) * 180) / Math.PI;
      this.foot = [this.foot[0] + right * share * stride[0], this.foot[1] + down * share * stride[1]];
      const between = this.elevation + (next.elevation - this.elevation) * share;
      this.elevation = share < 1 ? (this.ways.stepTo(...this.foot, between) ?? between) : next.elevation;
      if (share === 1) this.path.shift();
      left -= away;
    }
  }
}
