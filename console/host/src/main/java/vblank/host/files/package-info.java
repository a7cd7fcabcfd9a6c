/** Where Vblank keeps its files, and how it writes them so that a failure loses nothing. */
package vblank.host.files;
