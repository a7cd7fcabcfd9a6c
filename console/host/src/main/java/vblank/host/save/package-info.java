/** Keeps each cartridge's save RAM between runs, in a file that is always whole and is never destroyed. */
package vblank.host.save;
