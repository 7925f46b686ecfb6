"""The two hex shapes."""
from dataclasses import dataclass

import numpy as np

from .noise import Array

SIDE = 12  # Pixels of earth under the top face.
SEA_DROP = 6  # Water lies this much lower, so that the land's side shows at the coast.
APOTHEM = 3 ** 0.5 / 2


@dataclass(frozen=True)
class Hex:
    name: str
    width: int
    height: int
    first_edge: int  # Degrees clockwise from east.

    @property
    def radii(self) -> tuple[float, float]:
        """Pixels for each unit of a regular hexagon with radius 1."""
        if self.first_edge:
            return self.width / 2, self.height / 2 / APOTHEM
        return self.width / 2 / APOTHEM, self.height / 2

    def regular(self, x: Array, y: Array) -> tuple[Array, Array]:
        return x / self.radii[0], y / self.radii[1]

    def direction(self, edge: float) -> Array:
        angle = np.radians(self.first_edge + 60 * edge)
        return np.array([np.cos(angle), np.sin(angle)])

    def depth(self, x: Array, y: Array, centre: Array | None = None) -> Array:
        """How far inside the hexagon a pixel offset lies, in regular units; negative outside."""
        points = np.dstack(self.regular(x, y)) - (0 if centre is None else centre)
        return APOTHEM - np.max([points @ self.direction(edge) for edge in range(6)], axis=0)


POINTY, FLAT = Hex("pointy", 64, 56, 0), Hex("flat", 72, 48, 30)
