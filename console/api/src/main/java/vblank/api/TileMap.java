package vblank.api;

/** A grid of tiles. */
public final class TileMap {}
