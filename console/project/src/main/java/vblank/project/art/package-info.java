/** What the sprite and map editors share: a grid of cells, and the tools that draw on it. */
package vblank.project.art;
