"""Character sheets: a row for each of eight directions, 32 frames a row. A figure faces +x."""
from dataclasses import dataclass
from math import cos, pi, sin

import numpy as np

from . import materials as mat, palette as c
from .model import Model
from .noise import Array, step
from .pictures import over, pixel_centres, save, sheet, with_alpha
from .render import ISOMETRIC, render

CAMERA = ISOMETRIC * (0.72, 0.72, 0.9)
TURNS = [135 + 45 * row for row in range(8)]  # W, NW, N, NE, E, SE, S, SW on screen.


@dataclass
class Outfit:
    name: str
    coat: Array
    legs: Array
    hair: Array
    skin: Array
    style: str


@dataclass
class Pose:
    """Angles in degrees; limbs swing forward from hanging."""
    stride: float = 0
    left: float = 4
    right: float = 8
    bob: float = 0
    lean: float = 0
    twist: float = 0
    fall: float = 0  # From 0, upright, to 1, lying on the back.
    armed: bool = False
    draw: float | None = None  # How far the bow is drawn.


OUTFITS = [
    Outfit("hero", c.BLUE, c.SAND * 0.8, c.AMBER * 0.8, c.SKIN, "cape"),
    Outfit("villager_a", c.TEAL, c.EARTH, c.DARK_WOOD, c.SKIN * (0.95, 0.9, 0.85), "hat"),
    Outfit("villager_b", c.RED, c.CREAM, c.IRON * 0.9, c.SKIN * (0.76, 0.64, 0.56), "dress"),
    Outfit("villager_c", c.PLUM, c.IRON, c.STEEL, c.SKIN, "beard"),
]


def poses() -> list[Pose]:
    idle = [Pose(bob=-0.8 * b, left=4 + 4 * b, right=8 + 4 * b) for b in (0, 0.5, 1, 0.55)]
    walk = [Pose(34 * sin(t), -36 * sin(t), 36 * sin(t), 0.7 * cos(2 * t) - 0.7, 4, 6 * cos(t))
            for t in (i * pi / 4 for i in range(8))]
    attack = [Pose(stride, -stride, right, 0, lean, twist, armed=True) for stride, right, lean, twist in (
        (4, 35, 0, 0), (8, 95, -4, -14), (10, 145, -8, -26), (16, 120, 0, -8), (24, 55, 12, 18), (24, 15, 15, 28),
        (16, 15, 8, 16), (6, 22, 2, 4))]
    die = [Pose(14 * f, arms, arms + 12, lean=lean, fall=f) for f, arms, lean in (
        (0, 30, -12), (0.06, 60, -14), (0.2, 75, -8), (0.42, 80, 0), (0.72, 65, 6), (1, 40, 2), (0.94, 16, 4),
        (1, 0, 0))]
    shoot = [Pose(14, left, right, twist=-12, draw=draw) for left, right, draw in (
        (65, 55, 0.1), (88, 85, 0.6), (90, 95, 1), (86, 40, 0))]
    return idle + walk + attack + die + shoot


def head(m: Model, who: Outfit, awake: bool) -> None:
    skin, hair = mat.plain(who.skin, 0), mat.plain(who.hair, 0)
    m.ball((0, 0, 0), (6.6, 6.8, 6.8), skin)
    m.ball((-1.6, 0, 1.3), (6.6, 7.4, 6.8), hair)
    m.ball((6.5, 0, -1.2), 1.1, skin)
    for side in (-1, 1):
        m.ball((5.7, side * 2.7, 0.4), (0.9, 0.95, 1.5 if awake else 0.4), mat.plain(c.SHADOW, 0))
        m.ball((2.8, side * 2.4, 5), (3.2, 3.2, 2.2), hair)
    if who.style == "hat":
        straw = mat.plain(c.STRAW, 0)
        with m.at((-0.5, 0, 4), pitch=-16):
            m.drum((0, 0, 0), 10, 1.6, straw, 6)
            m.drum((0, 0, 1.4), 6, 1.6, mat.plain(c.RED, 0))
            m.ball((0, 0, 2.6), (5.6, 5.6, 3.4), straw)
    elif who.style == "dress":
        m.ball((-5.5, 0, 6), 3.6, hair)
        m.ball((-3.8, 0, 5), (1.6, 4.4, 3.8), mat.plain(c.GOLD, 0))
    elif who.style == "beard":
        m.ball((3.8, 0, -5), (3.4, 4.6, 4), hair)
        m.ball((-1, 0, 5.6), (6.6, 7, 3), mat.plain(who.coat, 0))


def hand_tool(m: Model, who: Outfit, pose: Pose, side: int) -> None:
    wood = mat.plain(c.WOOD, 0)
    if pose.armed and side > 0:
        with m.at(pitch=125):
            if who.style == "cape":
                m.rod((0, 0, 2), (0, 0, 16), 1.4, mat.plain(c.STEEL * 1.15, 0), 0.6)
                m.box((0, 0, 1.6), (6, 2, 1.4), mat.plain(c.GOLD, 0))
            else:
                m.rod((0, 0, -3), (0, 0, 15), 0.9, wood, 1.5)
    if pose.draw is not None and side < 0:
        limb = [(10 * t, 0, 4 * t * t - 1) for t in np.linspace(-1, 1, 7)]
        nock = (0, 0, 3 + 6 * pose.draw)
        for a, b in zip(limb, limb[1:]):
            m.rod(a, b, 0.9, wood)
        for end in (limb[0], limb[-1]):
            m.rod(end, nock, 0.35, mat.plain(c.CREAM, 0))
        if pose.draw:
            m.rod(nock, (0, 0, nock[2] - 15), 0.55, mat.plain(c.CREAM, 0))


def torso(m: Model, who: Outfit, pose: Pose) -> None:
    coat = mat.plain(who.coat, 0)
    m.ball((0, 0, 9), (4.6, 5.8, 7.4), coat)
    hem = 9 if who.style == "dress" else 2.5
    m.drum((0, 0, -hem), 5.6 + hem * 0.25, hem + 5, coat, 4.6)
    m.drum((0, 0, 3.6), 5.3, 1.8, mat.plain(c.DARK_WOOD, 0))
    m.ball((5, 0, 4.5), 1.2, mat.plain(c.GOLD, 0))
    m.ball((0, 0, 15), (4.4, 5, 1.8), mat.plain(c.RED if who.style == "cape" else c.CREAM, 0))
    if who.style == "dress":
        m.ball((4.4, 0, -2), (2.8, 4.2, 6.4), mat.plain(c.CREAM, 0))
    if who.style == "cape":
        with m.at((-3.6, 0, 15), pitch=(13 + abs(pose.stride) * 0.3) * (1 - pose.fall)):
            m.ball((0, 0, -9.5), (1.8, 6.6, 11.5), mat.plain(c.RED, 0))
    for side, swing in ((-1, pose.left), (1, pose.right)):
        with m.at((0, side * 6, 13), pitch=-swing, roll=side * (10 + 30 * pose.fall)):
            m.ball((0, 0, -4), (2.3, 2.2, 5.8), coat)
            with m.at((0, 0, -10.5)):
                m.ball((0, 0, 0), 2, mat.plain(who.skin, 0))
                hand_tool(m, who, pose, side)
    with m.at((0.4, 0, 22), pitch=-8):
        head(m, who, pose.fall < 0.4)


def figure(who: Outfit, pose: Pose, turn: float) -> Model:
    m = Model()
    with m.at((-5 * pose.fall, -5 * pose.fall, 0), turn=turn, scale=1 - 0.08 * pose.fall):
        with m.at((22 * pose.fall, 0, 4.5 * pose.fall), pitch=-88 * pose.fall), m.at((0, 0, 16.5 + pose.bob)):
            for side in (-1, 1):
                with m.at((0, side * 2.8, 0), pitch=side * pose.stride):
                    m.rod((0, 0, 1), (0, 0, -11), 2.5, mat.plain(who.legs, 0), 2)
                    m.drum((0, 0, -15), 2.2, 5, mat.plain(c.DARK_WOOD, 0))
                    m.ball((1.2, 0, -14.6), (3.5, 2.3, 2), mat.plain(c.DARK_WOOD, 0))
            with m.at(turn=-pose.twist, pitch=pose.lean):
                torso(m, who, pose)
    return m


def write() -> None:
    x, y = pixel_centres(64, 64, (32, 54))
    shadow = with_alpha(c.SHADOW, 0.33 * step(1.2, 0.5, np.hypot((x - 1) / 11, y / 5)))
    for who in OUTFITS:
        frames = [over(render(figure(who, pose, turn), CAMERA, (64, 64, 32, 54), 0, 0.6, False).picture, shadow)
                  for turn in TURNS for pose in poses()]
        save(sheet(frames, 32), who.name)
