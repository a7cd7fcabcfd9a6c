/** The code editor: the text, its margin, completion, and numbers that can be dragged. */
package vblank.studio.code;
