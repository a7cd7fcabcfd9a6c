/** Input scripts on disk, recordings and random input. */
package vblank.host.script;
