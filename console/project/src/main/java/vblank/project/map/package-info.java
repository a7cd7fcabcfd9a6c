/** Tiled maps, changed in place so that all else in them is kept. */
package vblank.project.map;
