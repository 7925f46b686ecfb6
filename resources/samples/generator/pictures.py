"""Float RGBA pictures with straight alpha: compositing, shrinking and saving."""
from pathlib import Path

import numpy as np
from PIL import Image

from .noise import Array

ROOT = Path(__file__).resolve().parent.parent


def with_alpha(colour: Array, alpha: Array) -> Array:
    return np.dstack([np.broadcast_to(colour, alpha.shape + (3,)), alpha])


def over(top: Array, under: Array) -> Array:
    a, b = top[..., 3:], under[..., 3:] * (1 - top[..., 3:])
    return np.dstack([(top[..., :3] * a + under[..., :3] * b) / np.maximum(a + b, 1e-6), a + b])


def shrink(picture: Array, by: int) -> Array:
    height, width = picture.shape[0] // by, picture.shape[1] // by
    weighted = np.dstack([picture[..., :3] * picture[..., 3:], picture[..., 3]])
    out = weighted.reshape(height, by, width, by, 4).mean((1, 3))
    out[..., :3] /= np.maximum(out[..., 3:], 1e-6)
    return out


def pixel_centres(width: int, height: int, pivot: tuple[float, float], by: int = 1) -> tuple[Array, Array]:
    """The offset of every sample from the pivot, at `by` samples a pixel."""
    y, x = np.mgrid[:height * by, :width * by]
    return (x + 0.5) / by - pivot[0], (y + 0.5) / by - pivot[1]


def sheet(frames: list[Array], columns: int) -> Array:
    frames = frames + [np.zeros_like(frames[0])] * (-len(frames) % columns)
    return np.vstack([np.hstack(frames[i:i + columns]) for i in range(0, len(frames), columns)])


def save(picture: Array, name: str) -> str:
    """Writes art/<name>.png and returns that path."""
    data = np.rint(np.clip(picture, 0, 1) * 255).astype(np.uint8)
    data[..., :3] = data[..., :3] // 3 * 3  # Too fine to see, and it packs much better.
    data[data[..., 3] < 3] = 0
    path = f"art/{name}.png"
    (ROOT / path).parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(data).save(ROOT / path, optimize=True)
    return path
