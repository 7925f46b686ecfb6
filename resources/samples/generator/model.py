"""A model is a list of shapes. A cell is 32 x 32 units; x runs down-right, y down-left, z up in pixels."""
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import product
from typing import Any, Iterator

import numpy as np

from . import shapes
from .materials import Material
from .noise import Array, unit

CORNERS = np.array(list(product((-1.0, 1.0), repeat=3)))


@dataclass
class Part:
    shape: shapes.Shape
    inverse: Array
    origin: Array
    corners: Array
    material: Material
    facing: Array | None = None  # Bends the normals, so that leaves shade as one mass.


def rotation(axis: int, degrees: float) -> Array:
    i, j = (axis + 1) % 3, (axis + 2) % 3
    out = np.eye(3)
    out[i, i] = out[j, j] = np.cos(np.radians(degrees))
    out[j, i] = np.sin(np.radians(degrees))
    out[i, j] = -out[j, i]
    return out


class Model:
    def __init__(self) -> None:
        self.parts: list[Part] = []
        self.matrix: Array = np.eye(3)
        self.origin: Array = np.zeros(3)

    @contextmanager
    def at(self, where: Any = (0, 0, 0), turn: float = 0, pitch: float = 0, roll: float = 0, scale: float = 1,
           swap: bool = False) -> Iterator[None]:
        """Moves what is added inside; `swap` exchanges x and y."""
        saved = self.matrix, self.origin
        local = rotation(2, turn) @ rotation(1, pitch) @ rotation(0, roll) * scale
        self.origin = self.origin + self.matrix @ where
        self.matrix = self.matrix @ (local[[1, 0, 2]] if swap else local)
        yield
        self.matrix, self.origin = saved

    def add(self, shape: shapes.Shape, matrix: Array, where: Any, corners: Array, material: Material) -> Part:
        matrix, origin = self.matrix @ matrix, self.origin + self.matrix @ where
        self.parts.append(Part(shape, np.linalg.inv(matrix), origin, corners @ matrix.T + origin, material))
        return self.parts[-1]

    def box(self, base: Any, size: Any, material: Material) -> None:
        """`base` is the middle of the underside."""
        self.add(shapes.CUBE, np.diag(size) / 2, np.add(base, (0, 0, size[2] / 2)), CORNERS, material)

    def ball(self, centre: Any, radii: Any, material: Material) -> Part:
        return self.add(shapes.sphere, np.diag(np.ones(3) * radii), centre, CORNERS, material)

    def rod(self, a: Any, b: Any, radius: float, material: Material, tip: float | None = None) -> None:
        tip = radius if tip is None else tip
        axis = np.subtract(b, a)
        side = unit(np.cross(axis, (0.13, 0.97, 0.21)))
        reach = max(radius, tip)
        self.add(shapes.frustum(radius, tip), np.c_[side, unit(np.cross(axis, side)), axis], a,
                 CORNERS * (reach, reach, 0.5) + (0, 0, 0.5), material)

    def drum(self, base: Any, radius: float, height: float, material: Material, tip: float | None = None) -> None:
        self.rod(base, np.add(base, (0, 0, height)), radius, material, tip)

    def cut(self, base: Any, size: Any, planes: Any, material: Material) -> None:
        """A box cut by planes, in coordinates where x and y span -1..1 and z spans 0..1."""
        walls = [(1, 0, 0, 1), (-1, 0, 0, 1), (0, 1, 0, 1), (0, -1, 0, 1), (0, 0, 1, 1), (0, 0, -1, 0)]
        self.add(shapes.hull(np.array(walls + list(planes), float)), np.diag(np.multiply(size, (0.5, 0.5, 1))),
                 base, CORNERS * (1, 1, 0.5) + (0, 0, 0.5), material)

    def mound(self, base: Any, radius: float, height: float, material: Material) -> None:
        self.add(shapes.mound, np.diag((radius, radius, height)), base, CORNERS, material)

    def gable(self, base: Any, size: Any, material: Material) -> None:
        """A prism whose ridge runs along x."""
        self.cut(base, size, [(0, 1, 1, 1), (0, -1, 1, 1)], material)

    def pyramid(self, base: Any, size: Any, material: Material) -> None:
        self.cut(base, size, [(0, 1, 1, 1), (0, -1, 1, 1), (1, 0, 1, 1), (-1, 0, 1, 1)], material)
