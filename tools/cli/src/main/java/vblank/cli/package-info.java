/** The {@code vblank} command: a class for each subcommand. */
package vblank.cli;
