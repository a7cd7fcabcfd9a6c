/** The editor of sprites, animations and tile sheets. */
package vblank.studio.sprite;
