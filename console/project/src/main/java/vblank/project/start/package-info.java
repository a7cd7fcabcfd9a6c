/** Starts a project from a template or a built-in game. */
package vblank.project.start;
