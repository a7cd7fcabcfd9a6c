/** The studio: the editors and the running game in one window. */
package vblank.studio;
