"""The one palette of all the samples."""
import numpy as np

from .noise import Array


def rgb(code: str) -> Array:
    return np.array(list(bytes.fromhex(code))) / 255


GRASS, GRASS_LIGHT, GRASS_DARK = rgb("82ad48"), rgb("a9c75c"), rgb("598c3e")
PATH, SAND, EARTH = rgb("cfa872"), rgb("eed9a0"), rgb("8d6140")
WATER, SHALLOW, DEEP, FOAM = rgb("3f9fb8"), rgb("7bd0c8"), rgb("2f80a8"), rgb("f0fbf2")
STONE, PALE_STONE, ROCK, SNOW = rgb("c4b69e"), rgb("e0d2b4"), rgb("a59c94"), rgb("f8f9ff")
WOOD, DARK_WOOD, PALE_WOOD = rgb("a9743f"), rgb("68432b"), rgb("cfa066")
PLASTER, STRAW, IRON, STEEL = rgb("f7e8c6"), rgb("e3b856"), rgb("44424e"), rgb("d5dde6")
RED, BLUE, TEAL, GOLD = rgb("d0533c"), rgb("4b78b8"), rgb("3f9688"), rgb("f5c444")
TERRACOTTA, SLATE, PLUM, PINK = rgb("d06a3e"), rgb("5d7fa3"), rgb("95588f"), rgb("f5a9b8")
LEAF, NEEDLE, LIME, AMBER = rgb("68a43c"), rgb("3a8357"), rgb("aac94e"), rgb("ea9634")
CREAM, GLOW, GLASS, SKIN = rgb("fff6e0"), rgb("ffdd85"), rgb("a8e4f2"), rgb("f6c69c")
SHADOW = rgb("1d2238")
