"""Draws Terrace's sample art and writes the sample maps. The output is the same on every run."""
