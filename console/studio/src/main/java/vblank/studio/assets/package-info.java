/** What the editors of pictures, maps and sound have in common: their frame, their controls and their icons. */
package vblank.studio.assets;
