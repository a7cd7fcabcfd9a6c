/** The files that are open in the studio: one way to change, undo and save them, and to notice outside changes. */
package vblank.project.documents;
