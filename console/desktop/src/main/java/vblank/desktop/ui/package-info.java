/** What all the windows share: the look, widgets, notices and preferences. */
package vblank.desktop.ui;
