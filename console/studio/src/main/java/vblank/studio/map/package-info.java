/** The editor of Tiled's maps. */
package vblank.studio.map;
