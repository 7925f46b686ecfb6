"""A small ray caster: one sun in the upper left, sky light, and a soft shadow on the ground."""
from dataclasses import dataclass

import numpy as np

from . import palette as c
from .model import Model
from .noise import Array, blur, unit
from .pictures import over, pixel_centres, shrink, with_alpha

ISOMETRIC = np.array([[1, -1, 0], [0.5, 0.5, -1]])
SUN = unit((-0.42, 0.62, 0.8))
NOON = unit((-0.27, 0.13, 1))  # Steeper than the sun, to keep ground shadows close.
SKY = [unit((np.cos(i * 2.4), np.sin(i * 2.4), 0.45 + 0.16 * i)) for i in range(9)]
SUNLIGHT, SKYLIGHT = np.array([0.56, 0.48, 0.33]), np.array([0.66, 0.67, 0.76])
SAMPLES = 3

Frame = tuple[int, int, int, int]  # Width, height and the pivot.


@dataclass
class Sprite:
    picture: Array
    pivot: tuple[int, int]


class View:
    """The nearest surface at each sample of a parallel projection. Depth is the height z."""

    def __init__(self, model: Model, camera: Array, corner: Array, size: Array) -> None:
        self.camera, self.corner = camera, corner
        back = np.linalg.inv(camera[:, :2])
        self.ray = np.r_[-back @ camera[:, 2], 1]
        x, y = pixel_centres(size[0], size[1], (-corner[0], -corner[1]))
        self.ground = np.dstack([np.dstack([x, y]) @ back.T, 0 * x])
        self.z = np.full(x.shape, -np.inf)
        self.normal = np.zeros(x.shape + (3,))
        self.part = np.full(x.shape, -1)
        for index, part in enumerate(model.parts):
            seen: Array = np.subtract(part.corners @ camera.T, corner)
            low, high = np.maximum(seen.min(0), 0).astype(int), np.maximum(seen.max(0) + 1, 0).astype(int)
            area = np.s_[low[1]:high[1], low[0]:high[0]]
            z, normal = part.shape((self.ground[area] - part.origin) @ part.inverse.T, part.inverse @ self.ray)
            nearer = (z > self.z[area]) & (z >= 0)
            self.z[area][nearer] = z[nearer]
            self.normal[area][nearer] = normal[nearer] @ part.inverse
            self.part[area][nearer] = index

    def reaches(self, points: Array) -> Array:
        """Whether nothing hides these points."""
        seen: Array = np.subtract(points @ self.camera.T, self.corner)
        at = np.clip(seen, 0, np.array(self.z.shape[::-1]) - 1).astype(int)
        return self.z[at[..., 1], at[..., 0]] <= points[..., 2] + 0.3


def extent(model: Model, camera: Array, margin: int) -> tuple[Array, Array]:
    seen = np.vstack([part.corners for part in model.parts]) @ camera.T
    corner = np.floor(seen.min(0)).astype(int) - margin
    return corner, np.ceil(seen.max(0)).astype(int) + margin - corner


def light(model: Model, towards: Array, detail: float) -> View:
    camera = np.c_[np.eye(2), -towards[:2] / towards[2]] * detail
    return View(model, camera, *extent(model, camera, 2))


def shade(model: Model, view: View, occlusion: bool) -> Array:
    hit = view.part >= 0
    p, n, parts = view.ground[hit] + view.z[hit][:, None] * view.ray, unit(view.normal[hit]), view.part[hit]
    colour, alpha, glow, bent = np.zeros_like(p), np.ones(len(p)), np.zeros((len(p), 1), bool), n.copy()
    for index in np.unique(parts):
        part, mine = model.parts[index], parts == index
        colour[mine] = part.material.colour(p[mine], n[mine])
        alpha[mine], glow[mine] = part.material.alpha, part.material.glows
        if part.facing is not None:
            bent[mine] = unit(n[mine] * 0.55 + part.facing)
    sun, sky = np.clip(bent @ SUN + 0.08, 0, 1), 0.93 + 0.07 * bent[:, 2]
    if occlusion:
        sun_view = light(model, SUN, 2)
        sun = sun * (0.18 + 0.82 * np.mean([sun_view.reaches(p + n * k) for k in (0.6, 1.1, 1.7)], axis=0))
        weights = [np.maximum(n @ d, 0) + 1e-3 for d in SKY]
        seen = np.sum([w * light(model, d, 1).reaches(p + n * 1.3) for w, d in zip(weights, SKY)], axis=0)
        sky = sky * (0.7 + 0.3 * seen / np.sum(weights, axis=0))
    out = np.zeros(hit.shape + (4,))
    lit = colour * (sun[:, None] * SUNLIGHT + sky[:, None] * SKYLIGHT)
    out[hit] = np.c_[np.clip(np.where(glow, colour, lit), 0, 1), alpha]
    return out


def ground_shadow(model: Model, view: View, softness: float) -> Array:
    ground = view.ground[SAMPLES // 2::SAMPLES, SAMPLES // 2::SAMPLES]
    cast = blur(1.0 - light(model, NOON, 1).reaches(ground), softness)
    feet = (view.z < 3) & (view.part >= 0)
    contact = blur(feet[1::SAMPLES, 1::SAMPLES] * 1.0, softness)
    return with_alpha(c.SHADOW, np.minimum(cast * 0.28 + contact * 0.35, 0.37))


def trim(sprite: Sprite) -> Sprite:
    """Cuts the empty margin and leaves an even width, so that the bottom centre is a whole pixel."""
    rows, columns = np.nonzero(sprite.picture[..., 3] >= 0.012)
    picture = sprite.picture[rows.min():rows.max() + 1, columns.min():columns.max() + 1]
    picture = np.pad(picture, ((0, 0), (0, picture.shape[1] % 2), (0, 0)))
    return Sprite(picture, (sprite.pivot[0] - int(columns.min()), sprite.pivot[1] - int(rows.min())))


def render(model: Model, camera: Array = ISOMETRIC, frame: Frame | None = None, shadow: float = 2,
           outline: float = 0.5, occlusion: bool = True) -> Sprite:
    """`shadow` is the blur of the ground shadow in pixels, or 0 for none."""
    if frame:
        corner, size = -np.array(frame[2:]), np.array(frame[:2])
    else:
        corner, size = extent(model, camera, 36 if shadow else 2)
    view = View(model, camera * SAMPLES, corner * SAMPLES, size * SAMPLES)
    picture = shade(model, view, occlusion)
    if outline:
        rim = np.clip(2.4 * (1 - blur((view.part >= 0) * 1.0, SAMPLES * 0.6)), 0, 1)
        picture[..., :3] *= 1 - outline * rim[..., None] * (0.95, 1, 0.85)
    picture = shrink(picture, SAMPLES)
    if shadow:
        picture = over(picture, ground_shadow(model, view, shadow))
    sprite = Sprite(picture, (-int(corner[0]), -int(corner[1])))
    return sprite if frame else trim(sprite)
