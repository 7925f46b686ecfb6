// A check: the Problems panel lists each point that has no name, with a button that gives it one.

terrace.registerCheck('named-points', {
  name: 'Name the point',
  check(map) {
    /** @type {Finding[]} */
    const findings = [];
    /** @param {Layer} layer */
    const visit = (layer) => {
      if (layer instanceof GroupLayer) layer.layers.forEach(visit);
      for (const object of layer instanceof ObjectGroup ? layer.objects : []) {
        if (object.shape === MapObject.Point && object.name === '')
          findings.push({ message: `Point ${object.id} has no name.`, object, fix() { object.name = `point${object.id}`; } });
      }
    };
    map.layers.forEach(visit);
    return findings;
  },
});
